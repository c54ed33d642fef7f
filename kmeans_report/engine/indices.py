"""Validity indices from centres and spreads. Both are Euclidean under every distance."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import costs_to
from kmeans_report.engine.space import SQEUCLIDEAN


def calinski_harabasz(X: Floats, labels: Labels, k: int) -> float | None:
    """Variance between clusters over variance within them; higher is better."""
    sizes, means, costs = _summarise(X, labels, k)
    within, used = portable.total(costs), np.count_nonzero(sizes)
    if used < 2 or within == 0:
        return None
    offsets = means - portable.total(means * sizes[:, None], axis=0) / len(X)
    between = portable.total(sizes * portable.total(offsets * offsets, axis=1))
    return float(between / (used - 1) / (within / (len(X) - used)))


def davies_bouldin(X: Floats, labels: Labels, k: int) -> float | None:
    """Each cluster's spread against its most similar rival's, averaged; lower is better."""
    sizes, means, costs = _summarise(X, labels, k)
    used = sizes > 0
    if used.sum() < 2:
        return None
    spreads, means = np.bincount(labels, np.sqrt(costs), k)[used] / sizes[used], means[used]
    apart = np.sqrt([portable.total(np.square(means - mean), axis=1) for mean in means])
    ratios = (spreads + spreads[:, None]) / np.where(apart > 0, apart, np.inf)
    return float(portable.mean(ratios.max(axis=1)))


def _summarise(X: Floats, labels: Labels, k: int) -> tuple[Floats, Floats, Floats]:
    means = member_centers(X, labels, k, "sqeuclidean")
    sizes = np.bincount(labels, minlength=k).astype(np.float64)
    return sizes, means, costs_to(SQEUCLIDEAN, X, labels, means)
