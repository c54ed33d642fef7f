"""A graph of near neighbours, and the groups into which it falls."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices


@dataclass(frozen=True)
class Graph:
    size: int
    first: Indices  # each link's two ends, the lower first
    second: Indices
    weights: Floats


def neighbor_graph(neighbors: Indices) -> Graph:
    """Link each row to its neighbours, given as (rows, count) with the nearest first.

    Near neighbours weigh more than far ones. A link that is not returned weighs little, since
    rows in a sparse region reach into dense ones that they are no part of.
    """
    n, count = neighbors.shape
    own, other = np.repeat(np.arange(n), count), neighbors.ravel()
    nearness = np.tile(np.square(np.arange(count, 0, -1) / count), n)
    first, second, link = _links(n, own, other)
    weaker = np.ones(len(first))
    np.minimum.at(weaker, link, nearness)
    mutual = np.bincount(link) == 2
    return Graph(n, first, second, 3 * weaker * mutual + 0.05 * np.bincount(link, nearness))


def groupings(graph: Graph, count: int) -> Iterator[Indices]:
    """Each row's group: first the connected components, then split seam by seam, weakest first."""
    keeper, joiner = _merges(graph)
    for undone in range(min(count, len(keeper))):
        root = np.arange(graph.size)
        root[joiner[undone:]] = keeper[undone:]
        while not np.array_equal(root, above := root[root]):
            root = above
        yield np.unique(root, return_inverse=True)[1]


def _merges(graph: Graph) -> tuple[Indices, Indices]:
    """Average linkage: which group joined which, the weakest merge first.

    Groups that are each other's best partner merge all at once, which builds the same tree as
    merging one pair at a time.
    """
    n, first, second, weights = graph.size, graph.first, graph.second, graph.weights
    sizes = np.ones(n)
    keeper, strength = np.full(n, -1), np.zeros(n)
    while len(weights):
        scores = weights / (sizes[first] * sizes[second])
        best = np.zeros(n)
        np.maximum.at(best, first, scores)
        np.maximum.at(best, second, scores)
        tops = np.flatnonzero((scores == best[first]) & (scores == best[second]))
        # Among equal links, each group takes the earliest.
        earliest = np.full(n, len(weights))
        np.minimum.at(earliest, first[tops], tops)
        np.minimum.at(earliest, second[tops], tops)
        chosen = tops[(earliest[first[tops]] == tops) & (earliest[second[tops]] == tops)]
        stay, leave = first[chosen], second[chosen]
        keeper[leave], strength[leave] = stay, scores[chosen]
        sizes[stay] += sizes[leave]
        renamed = np.arange(n)
        renamed[leave] = stay
        apart = renamed[first] != renamed[second]
        first, second, link = _links(n, renamed[first[apart]], renamed[second[apart]])
        weights = np.bincount(link, weights[apart]).astype(float)
    joiners = np.flatnonzero(keeper >= 0)
    joiners = joiners[np.argsort(strength[joiners], kind="stable")]
    return keeper[joiners], joiners


def _links(n: int, a: Indices, b: Indices) -> tuple[Indices, Indices, Indices]:
    """The distinct pairs among (a, b) in either order, and which of them each given pair is."""
    keys, link = np.unique(np.minimum(a, b) * n + np.maximum(a, b), return_inverse=True)
    return keys // n, keys % n, link
