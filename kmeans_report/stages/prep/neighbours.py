"""Filling a row's gaps from the rows that are most like it in its other features."""

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.threads import blocks, parallel_map

NEIGHBOURS = 5
_UNKNOWN_COST = 2.0  # the mean squared difference between two rows in a z-scored feature


def neighbour_medians(X: Floats, donors: Floats, values: Floats) -> Floats:
    """For each gap in X, the median value of the nearest donors that have one.

    X is (n, d) and `donors` (m, d), both z-scored; `values` holds the donors in any units. Gaps are
    NaN, and so is the result wherever X has a value or no donor has one. Of donors that are
    equally near, the first counts.
    """
    by_feature, offered = np.ascontiguousarray(donors.T), np.ascontiguousarray(values.T)
    found = np.full(X.shape, np.nan)

    def fill(block: tuple[int, int]) -> None:
        rows = slice(*block)
        _fill(np.ascontiguousarray(X[rows]), by_feature, offered, found[rows])

    parallel_map(fill, blocks(len(X), 2048))
    return found


@kernel
def _fill(X: Floats, donors: Floats, values: Floats, found: Floats) -> None:
    d, m = donors.shape
    costs, lowest, chosen = np.empty(m), np.empty(NEIGHBOURS), np.empty(NEIGHBOURS)
    for i in range(len(X)):
        for t in range(m):
            costs[t] = 0.0
        for j in range(d):
            x, column = X[i, j], donors[j]
            if not np.isnan(x):
                for t in range(m):
                    square = (x - column[t]) * (x - column[t])
                    costs[t] += _UNKNOWN_COST if np.isnan(square) else square
        for j in range(d):
            if np.isnan(X[i, j]):
                count = _keep_nearest(costs, values[j], lowest, chosen)
                if count:
                    found[i, j] = _median(chosen, count)


@kernel
def _keep_nearest(costs: Floats, values: Floats, lowest: Floats, chosen: Floats) -> int:
    """Put the values of the nearest donors in `chosen`, and return how many there are."""
    count, limit = 0, np.inf
    for t in range(len(costs)):
        if costs[t] < limit and not np.isnan(values[t]):
            count = min(count + 1, NEIGHBOURS)
            at = count - 1
            while at and lowest[at - 1] > costs[t]:
                lowest[at], chosen[at] = lowest[at - 1], chosen[at - 1]
                at -= 1
            lowest[at], chosen[at] = costs[t], values[t]
            if count == NEIGHBOURS:
                limit = lowest[count - 1]
    return count


@kernel
def _median(values: Floats, count: int) -> float:
    # Sorted here, since NumPy's sort takes seconds to compile.
    for last in range(1, count):
        for at in range(last, 0, -1):
            if values[at - 1] > values[at]:
                values[at - 1], values[at] = values[at], values[at - 1]
    return float((values[(count - 1) // 2] + values[count // 2]) / 2)
