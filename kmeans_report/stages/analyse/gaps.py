"""Whether gaps lie between the clusters, or they are segments of one continuous cloud."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.statistics import representative_rows
from kmeans_report.engine.streams import stream
from kmeans_report.stages.analyse.rows import members, top_up
from kmeans_report.stages.restarts.clustering import Clustering

_ROWS, _CELLS, _FEWEST_ROWS = 10_000, 500_000, 1000
_NEIGHBORS = 8  # a cluster can only touch those that lie near it
# Positions on the line from one centre (0) to the other (1), and the reach of a count around each.
_BETWEEN, _REACH = (0.375, 0.5, 0.625), 0.125


def touching_groups(clustering: Clustering, seed: int) -> list[list[int]]:
    """The clusters, from 1, in groups that have gaps between them and none within."""
    k, X, labels = clustering.k, clustering.space.X, clustering.fit.labels
    size = min(_ROWS, max(_CELLS // X.shape[1], _FEWEST_ROWS))
    drawn = representative_rows(stream(seed, "gaps"), len(X), size, clustering.space.weights)
    rows = top_up(drawn, labels, least=20)
    # Where every cluster is a single point, the grid itself is the grouping.
    sample = _unrounded(X[rows], seed) if clustering.fit.inertia else X[rows]
    clusters = [sample[own] for own in members(labels[rows], k)]
    group = np.arange(k)
    for a, b in _near_pairs(clustering.fit.centers):
        if group[a] != group[b] and not has_gap(clusters[a], clusters[b]):
            group[group == group[b]] = group[a]
    return sorted((np.flatnonzero(group == one) + 1).tolist() for one in np.unique(group))


def has_gap(first: Floats, second: Floats) -> bool:
    """Whether rows are at most half as dense somewhere between two centres as at either."""
    along = np.concatenate([_positions(first, second), 1 - _positions(second, first)])

    def around(position: float) -> int:
        return int(np.count_nonzero(np.abs(along - position) <= _REACH))

    thinnest = min(map(around, _BETWEEN))
    # The root allows for the count's own chance.
    return bool(2 * (thinnest + np.sqrt(thinnest)) <= min(around(0), around(1)))


def _positions(own: Floats, other: Floats) -> Floats:
    """Each row's place on the line from its centre to the other.

    The row is left out of its centre: with many features it would pull the line towards itself,
    and open a gap that is not there.
    """
    start = (portable.total(own, axis=0) - own) / (len(own) - 1) if len(own) > 1 else own
    line = portable.mean(other, axis=0) - start
    length = portable.total(line * line, axis=1)
    return portable.total((own - start) * line, axis=1) / np.where(length > 0, length, 1)


def _unrounded(X: Floats, seed: int) -> Floats:
    """Each column blurred by its smallest step, since the space between ratings is no gap."""
    steps = np.diff(np.sort(X, axis=0), axis=0)
    smallest = np.where(steps > 0, steps, np.ptp(X, axis=0)).min(axis=0)
    return X + (stream(seed, "gap blur").random(X.shape) - 0.5) * smallest


def _near_pairs(centers: Floats) -> list[tuple[int, int]]:
    pairs: set[tuple[int, int]] = set()
    for own, center in enumerate(centers):
        squares = portable.total(np.square(centers - center), axis=1)
        nearest = np.argsort(squares, kind="stable")[: _NEIGHBORS + 1].tolist()
        pairs |= {(min(own, other), max(own, other)) for other in nearest}
    return sorted(pairs)
