"""Whether the rows form shapes that k-means cannot fit, such as rings or long bands.

The sign of it is a better way to divide the rows: along gaps in the graph of near neighbours,
where the clusters cut through crowded places and join rows from both sides of the gaps.
"""

from collections import Counter
from functools import cache

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import contingency
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import nearest_labels
from kmeans_report.engine.pairs import neighbors
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.records.findings import WrongModel
from kmeans_report.stages.analyse.graph import Graph, groupings, neighbor_graph
from kmeans_report.stages.analyse.plane import sampled_axes

_NEIGHBORS = 16
_FEWEST_ROWS = 50
_GROUP_ROWS, _GROUP_SHARE = 15, 0.02  # anything smaller is a few stray rows, not a group
_MISPLACED = 0.05
_MISSED = 0.12  # of the rows, by k-means when it is given the number of groups
_FLAT, _NESTED = 0.99, 0.4
_CONTRAST = 6  # how many times more links the clusters must sever than the gaps do
_MOST_PAVED, _ENTWINED, _ARBITRARY = 3, 0.16, 0.5
_MOST_GROUPINGS = 12
_IN_LINE = 0.95
_BAND = 8  # times longer along one feature than along another


def find_wrong_model(space: Space, labels: Labels, seed: int) -> WrongModel | None:
    """`space` holds a few thousand rows at most, with their ties spread."""
    n, k = len(labels), int(labels.max()) + 1
    if k == 1 or n < _FEWEST_ROWS or space.X.shape[1] == 1:
        return None
    graph = neighbor_graph(neighbors(space, _NEIGHBORS)[0])
    candidates = []
    for groups in groupings(graph, min(k + 3, _MOST_GROUPINGS)):
        large = np.bincount(groups) >= max(_GROUP_ROWS, _GROUP_SHARE * n)
        large &= ~_bands(space.X, groups, large)
        if large.sum() > 1:
            candidates.append((int(large.sum()), np.where(large[groups], groups, -1)))

    @cache
    def refit(count: int) -> Labels:
        return best_fit(space, count, seed, "shape", count=5, effort=0.02).labels

    flat = bool(candidates) and _is_flat(space.X, seed)
    for count, groups in sorted(candidates, key=lambda candidate: candidate[0] != k):
        # In many dimensions, neighbours and centres divide almost any table a little differently.
        if not flat and _entwined(space, groups) <= _NESTED:
            continue
        cut, mixed = _misplaced(groups, labels)
        if crosses := _crosses(graph, groups, labels):
            # If k-means finds the groups when given their number, only K or the start was wrong.
            wrong = min(_misplaced(groups, refit(count))) > _MISSED
        else:
            # Enough small clusters can pave any shape without mixing it with another. They also
            # suit round groups that touch by chance, so only a few, plainly entwined groups count.
            wrong = (
                count <= min(k - 1, _MOST_PAVED)
                and cut > _MISPLACED
                and _entwined(space, groups) > _ENTWINED
                and _arbitrary(space, graph, groups, labels, seed)
                and min(_misplaced(groups, refit(count))) > _ENTWINED
                and _crosses(graph, groups, refit(count))
            )
        if wrong and not _in_line(space.X, groups):
            return WrongModel(groups=count, cut=cut, mixed=mixed, rows=n, paved=not crosses)
    return None


def _bands(X: Floats, groups: Indices, large: np.ndarray) -> np.ndarray:
    """The groups that share one level of a feature, as a tariff's customers do, beside a crowd.

    Where every group is such a band, the bands are the table's shape, and none is returned.
    """
    bands, deviations = np.zeros_like(large), np.sqrt(portable.variance(X, axis=0))
    for group in np.flatnonzero(large):
        own = X[groups == group][:, deviations > 0] / deviations[deviations > 0]
        widths = np.median(np.abs(own - np.median(own, axis=0)), axis=0)
        bands[group] = widths.max() > _BAND * widths.min()
    return bands if (large & ~bands).any() else np.zeros_like(large)


def _crosses(graph: Graph, groups: Indices, labels: Labels) -> bool:
    """Whether the clusters cut and mix the groups, and the groups are the better division."""
    cut, mixed = _misplaced(groups, labels)
    if min(cut, mixed) <= _MISPLACED:
        return False
    # With many clusters, few of their borders are at fault: only as many as rows are mixed.
    return _contrast(graph, groups, labels) * min(1, mixed / cut) >= _CONTRAST


def _is_flat(X: Floats, seed: int) -> bool:
    """Whether three dimensions show nearly all of the rows' spread."""
    variances = sampled_axes(X, seed)[0].variances
    return portable.total(variances[:3]) >= _FLAT * portable.total(variances)


def _entwined(space: Space, groups: Indices) -> float:
    """The share of rows that lie nearer to the centre of another group than to their own."""
    rows = np.flatnonzero(groups >= 0)
    names, own = np.unique(groups[rows], return_inverse=True)
    centers = member_centers(space.X[rows], own.astype(np.int32), len(names), space.distance)
    return int(np.count_nonzero(nearest_labels(space, centers)[rows] != own)) / len(rows)


def _arbitrary(space: Space, graph: Graph, groups: Indices, labels: Labels, seed: int) -> bool:
    """Whether the clusters' borders are about as crowded as borders drawn at random.

    They are not in a chain of round groups that touch, where each border lies in a dip.
    """

    def severed(partition: Labels) -> float:
        return portable.total(graph.weights[partition[graph.first] != partition[graph.second]])

    # Each group gets as many centres as it has clusters: a dense core left whole stays whole.
    homes = contingency(labels, groups + 1).argmax(axis=1) - 1
    shares = [(space.X[groups == home], count) for home, count in Counter(homes.tolist()).items()]

    def centers(index: int) -> Floats:
        rng = stream(seed, "borders", index=index)
        return np.vstack([X[sample_rows(rng, len(X), count)] for X, count in shares])

    at_random = [severed(nearest_labels(space, centers(index))) for index in range(5)]
    return severed(labels) > _ARBITRARY * portable.mean(at_random)


def _in_line(X: Floats, groups: Indices) -> bool:
    """Whether the rows keep to the line through the groups, as those of a single feature do.

    There every group is an interval, which is the shape of a cluster, and gaps come by chance.
    """
    first, second = (
        portable.mean(X[groups == group], axis=0) for group in np.unique(groups[groups >= 0])[:2]
    )
    along = portable.total((X - first) * (second - first), axis=1)
    spread = portable.total(portable.variance(X, axis=0))
    return portable.variance(along) > _IN_LINE * spread * portable.total(np.square(second - first))


def _misplaced(groups: Indices, labels: Labels) -> tuple[float, float]:
    """Shares of rows outside their group's main cluster, and outside their cluster's main group."""
    table = contingency(groups + 1, labels)[1:]
    cut, mixed = (int(table.sum() - table.max(axis=axis).sum()) for axis in (1, 0))
    return cut / len(labels), mixed / len(labels)


def _contrast(graph: Graph, groups: Indices, labels: Labels) -> float:
    """The links that only the clusters sever, over those that only the groups sever."""
    a, b = graph.first, graph.second
    grouped = (groups[a] >= 0) & (groups[b] >= 0)
    same_group, same_cluster = groups[a] == groups[b], labels[a] == labels[b]
    by_clusters = portable.total(graph.weights[grouped & same_group & ~same_cluster])
    by_groups = portable.total(graph.weights[grouped & ~same_group & same_cluster])
    # One link is added, since a gap that no link crosses may still be narrow.
    return by_clusters / (by_groups + 1)
