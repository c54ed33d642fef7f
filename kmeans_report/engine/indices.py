"""Validity indices from centres and spreads. Both are Euclidean under every distance."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import costs_to
from kmeans_report.engine.space import SQEUCLIDEAN
from kmeans_report.engine.weights import UNWEIGHTED, cluster_weights, observations, weigh


def calinski_harabasz(
    X: Floats, labels: Labels, k: int, weights: Floats = UNWEIGHTED
) -> float | None:
    """Variance between clusters over variance within them; higher is better."""
    sizes, means, costs = _summarise(X, labels, k, weights)
    within, used = portable.total(weigh(costs, weights)), np.count_nonzero(sizes)
    if used < 2 or within == 0:
        return None
    offsets = means - portable.total(means * sizes[:, None], axis=0) / portable.total(sizes)
    between = portable.total(sizes * portable.total(offsets * offsets, axis=1))
    return float(between / (used - 1) / (within / (observations(len(X), weights) - used)))


def davies_bouldin(X: Floats, labels: Labels, k: int, weights: Floats = UNWEIGHTED) -> float | None:
    """Each cluster's spread against its most similar rival's, averaged; lower is better."""
    sizes, means, costs = _summarise(X, labels, k, weights)
    used = sizes > 0
    if used.sum() < 2:
        return None
    spreads = np.bincount(labels, weigh(np.sqrt(costs), weights), k)[used] / sizes[used]
    means = means[used]
    apart = np.sqrt([portable.total(np.square(means - mean), axis=1) for mean in means])
    ratios = (spreads + spreads[:, None]) / np.where(apart > 0, apart, np.inf)
    return float(portable.mean(ratios.max(axis=1)))


def _summarise(X: Floats, labels: Labels, k: int, weights: Floats) -> tuple[Floats, Floats, Floats]:
    means = member_centers(X, labels, k, "sqeuclidean", weights)
    sizes = cluster_weights(labels, k, weights)
    return sizes, means, costs_to(SQEUCLIDEAN, X, labels, means)
