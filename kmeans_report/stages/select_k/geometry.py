"""How the clusters of one fit lie: how close the closest are, and whether ties make them."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pca import product
from kmeans_report.engine.space import Space
from kmeans_report.engine.weights import cluster_weights, weigh


def separation(space: Space, labels: Labels, centers: Floats) -> float | None:
    """The distance between the closest two clusters, in standard deviations along that line.

    The halves of one normal cloud lie 2.7 apart. None where no pair has any spread.
    """
    X, k = space.X, len(centers)
    along = product(X - centers[labels], np.ascontiguousarray((centers - centers[0]).T))
    along -= along[np.arange(len(X)), labels][:, None]  # (x - own centre) . (other - own centre)
    squares = np.array(
        [np.bincount(labels, one, k) for one in weigh(along.T * along.T, space.weights)]
    )
    sizes = cluster_weights(labels, k, space.weights)
    spreads = np.sqrt(squares / np.where(sizes > 0, sizes, 1))
    apart = np.array([portable.total(np.square(centers - one), axis=1) for one in centers])
    pairs = apart > 0
    overlap = np.max((spreads + spreads.T)[pairs] / apart[pairs], initial=0)
    return float(2 / overlap) if overlap > 1e-9 else None


def is_grid(X: Floats, labels: Labels, share: float = 1.0) -> bool:
    """Whether the clusters mostly differ by values, such as codes, that this `share` repeats."""
    order = np.argsort(labels, kind="stable")
    _, firsts, sizes = np.unique(labels[order], return_index=True, return_counts=True)
    clusters = np.split(X[order], firsts[1:])
    means = np.array([portable.mean(rows, axis=0) for rows in clusters])
    between = sizes[:, None] * np.square(means - portable.mean(X, axis=0))
    alike = np.array([(rows == np.median(rows, axis=0)).sum(axis=0) for rows in clusters])
    tied = alike >= np.maximum(share * sizes, 2)[:, None]
    return 2 * portable.total(between[tied]) > portable.total(between)
