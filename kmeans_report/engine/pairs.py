"""Passes over all pairs of rows: silhouettes and nearest neighbours. Nothing here is n x n."""

import math
from collections.abc import Sequence

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.space import CITYBLOCK, COSINE, SQEUCLIDEAN, Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import blocks, parallel_map
from kmeans_report.engine.weights import cases, weights_at

SILHOUETTE_ROWS = 10_000
_TILE = 64


def silhouette_rows(n: int, seed: int) -> Indices:
    """The rows on which a run's silhouettes are computed."""
    return sample_rows(stream(seed, "silhouette"), n, SILHOUETTE_ROWS)


def silhouettes(space: Space, labelings: Sequence[Labels]) -> Floats:
    """Every row's silhouette under each labelling, shape (labellings, n), in one pass.

    Rows are sorted into cells that agree in all labellings, so a distance is added only once.
    A row that is alone in its cluster scores 0, as does every row of a single cluster.
    With weights, a row leaves one of its own cases out of the mean.
    """
    labels = np.array(labelings, np.int64)
    order = np.lexsort(labels[::-1])
    labels = labels[:, order]
    counts = labels.max(axis=1) + 1
    firsts = np.cumsum(counts) - counts
    slots = labels + firsts[:, None]  # one slot for each cluster of each labelling
    weights = weights_at(space.weights, order)
    sizes = np.bincount(slots.ravel(), np.tile(weights, len(slots)) if len(weights) else None)
    itself = weights / np.maximum(cases(weights), 1) if len(weights) else np.ones(len(order))
    ends = np.flatnonzero(np.append((labels[:, 1:] != labels[:, :-1]).any(axis=0), True)) + 1
    cell_slots = np.ascontiguousarray(slots[:, ends - 1].T)
    X = _padded(space.X[order])
    scores = np.empty(labels.shape)

    def score(block: tuple[int, int]) -> None:
        start, stop = block
        sums = _distance_sums(space.metric, X, weights, start, stop, ends, cell_slots, len(sizes))
        own, place = slots[:, start:stop], np.arange(stop - start)
        with np.errstate(divide="ignore", invalid="ignore"):
            within = sums[own, place] / (sizes[own] - itself[start:stop])
            means = np.where(sizes[:, None] > 0, sums / sizes[:, None], np.inf)
            means[own, place] = np.inf
            between = np.minimum.reduceat(means, firsts)
            values = (between - within) / np.maximum(within, between)
        scores[:, order[start:stop]] = np.where(np.isfinite(values), values, 0)

    parallel_map(score, blocks(len(X), 8 * _TILE))
    return scores


def neighbors(space: Space, count: int) -> tuple[Indices, Floats]:
    """Each row's `count` nearest other rows and their distances; the earlier row wins a tie."""
    X = _padded(space.X)
    indices = np.zeros((len(X), count), np.int64)
    distances = np.full((len(X), count), np.inf)
    parallel_map(
        lambda block: _keep_nearest(space.metric, X, *block, indices, distances),
        blocks(len(X), _TILE),
    )
    return indices, distances


def _padded(X: Floats) -> Floats:
    return np.pad(X, ((0, 0), (0, -X.shape[1] % 4)))


@kernel
def _load(X: Floats, start: int, stop: int) -> Floats:
    tile = np.zeros(X.shape[1] * _TILE)
    for r in range(stop - start):
        for j in range(X.shape[1]):
            tile[j * _TILE + r] = X[start + r, j]
    return tile


@kernel
def _add_distances(
    metric: int,
    tile: Floats,
    X: Floats,
    weights: Floats,
    start: int,
    stop: int,
    costs: Floats,
    sums: Floats,
) -> None:
    """Set sums[r] to the total distance from the tile's row r to the rows start..stop."""
    for r in range(_TILE):
        sums[r] = costs[r] = 0
    for i in range(start, stop):
        for j in range(0, X.shape[1], 4):
            x = tile[j * _TILE :]
            p0, p1, p2, p3 = X[i, j], X[i, j + 1], X[i, j + 2], X[i, j + 3]
            for r in range(_TILE):
                a, b = x[r] - p0, x[_TILE + r] - p1
                c, d = x[2 * _TILE + r] - p2, x[3 * _TILE + r] - p3
                if metric == CITYBLOCK:
                    costs[r] += (abs(a) + abs(b)) + (abs(c) + abs(d))
                else:
                    costs[r] += (a * a + b * b) + (c * c + d * d)
        if metric == SQEUCLIDEAN and not len(weights):  # the usual case, spared a product
            for r in range(_TILE):
                sums[r] += math.sqrt(costs[r])
                costs[r] = 0
            continue
        factor = (0.5 if metric >= COSINE else 1.0) * (weights[i] if len(weights) else 1.0)
        for r in range(_TILE):
            sums[r] += factor * (math.sqrt(costs[r]) if metric == SQEUCLIDEAN else costs[r])
            costs[r] = 0


@kernel
def _distance_sums(
    metric: int,
    X: Floats,
    weights: Floats,
    start: int,
    stop: int,
    ends: Indices,
    cell_slots: Indices,
    slots: int,
) -> Floats:
    """The total distance from each of the rows start..stop to each cluster, shape (slots, rows)."""
    totals = np.zeros((slots, stop - start))
    costs, sums = np.empty(_TILE), np.empty(_TILE)
    for first in range(start, stop, _TILE):
        count = min(_TILE, stop - first)
        tile = _load(X, first, first + count)
        for cell in range(len(ends)):
            begin = ends[cell - 1] if cell else 0
            _add_distances(metric, tile, X, weights, begin, ends[cell], costs, sums)
            for labeling in range(cell_slots.shape[1]):
                total = totals[cell_slots[cell, labeling]][first - start :]
                for r in range(count):
                    total[r] += sums[r]
    return totals


@kernel
def _keep_nearest(
    metric: int, X: Floats, start: int, stop: int, indices: Indices, distances: Floats
) -> None:
    tile = _load(X, start, stop)
    costs, to_row, unweighted = np.empty(_TILE), np.empty(_TILE), np.empty(0)
    last = indices.shape[1] - 1
    for other in range(len(X) if last >= 0 else 0):
        _add_distances(metric, tile, X, unweighted, other, other + 1, costs, to_row)
        for r in range(stop - start):
            i, place = start + r, last
            if to_row[r] < distances[i, last] and i != other:
                while place > 0 and to_row[r] < distances[i, place - 1]:
                    distances[i, place] = distances[i, place - 1]
                    indices[i, place] = indices[i, place - 1]
                    place -= 1
                distances[i, place], indices[i, place] = to_row[r], other
