"""How far two labelings of the same rows agree. Labels are integers from 0, and may skip some."""

import numpy as np
from numpy.typing import NDArray

from kmeans_report.engine.portable import log, total

Labels = NDArray[np.integer]
Counts = NDArray[np.int64]


def contingency(a: Labels, b: Labels, shape: tuple[int, int] | None = None) -> Counts:
    """Rows counted by label in `a` (down) and in `b` (across), up to the largest or to `shape`."""
    height, width = shape or (int(a.max()) + 1, int(b.max()) + 1)
    cells = a.astype(np.int64) * width + b
    return np.bincount(cells, minlength=height * width).reshape(height, width)


def adjusted_rand(a: Labels, b: Labels) -> float:
    """Hubert and Arabie's index: 1 for the same partition, about 0 for unrelated ones."""
    table = contingency(a, b)
    both, in_a, in_b = _pairs(table), _pairs(table.sum(axis=1)), _pairs(table.sum(axis=0))
    in_all = len(a) * (len(a) - 1) // 2
    # Python's integers: these products pass 64 bits from about 100,000 rows.
    above_chance = 2 * (both * in_all - in_a * in_b)
    room = (in_a + in_b) * in_all - 2 * in_a * in_b
    return above_chance / room if room else 1.0


def nmi(a: Labels, b: Labels) -> float:
    """Mutual information over the mean of the two entropies."""
    table = contingency(a, b)
    apart = _entropy(table.sum(axis=1)) + _entropy(table.sum(axis=0))
    return max(0.0, 2 * (apart - _entropy(table)) / apart) if apart else 1.0


def purity(table: Counts) -> float:
    """The share of rows in their cluster's largest class. `table` is (classes, clusters)."""
    return int(table.max(axis=0).sum()) / int(table.sum())


def match_clusters(table: Counts) -> NDArray[np.intp]:
    """Each column's row in the one-to-one matching that holds the most counts; -1 if left over."""
    height, width = table.shape
    if height <= width:
        return _cheapest_matching(-table)
    column_of_row = _cheapest_matching(-table.T)
    matched = np.flatnonzero(column_of_row >= 0)
    return matched[np.argsort(column_of_row[matched], kind="stable")]


def _cheapest_matching(cost: Counts) -> NDArray[np.intp]:
    """The Hungarian method, for no more rows than columns. Returns each column's row, or -1.

    SciPy has it, but takes longer to import than a small run takes, and does not promise how it
    breaks ties.
    """
    height, width = cost.shape
    row_price, column_price = np.zeros(height), np.zeros(width + 1)
    owner = np.full(width + 1, -1)  # the spare last column holds the row being placed
    for new_row in range(height):
        column, owner[width] = width, new_row
        slack = np.full(width, np.inf)
        came_from = np.full(width, width)
        visited = np.zeros(width + 1, dtype=bool)
        while (row := owner[column]) >= 0:
            visited[column] = True
            reduced = cost[row] - row_price[row] - column_price[:width]
            better = ~visited[:width] & (reduced < slack)
            slack[better], came_from[better] = reduced[better], column
            column = int(np.argmin(np.where(visited[:width], np.inf, slack)))
            step = slack[column]
            row_price[owner[visited]] += step
            column_price[visited] -= step
            slack -= step
        while column != width:
            owner[column] = owner[came_from[column]]
            column = came_from[column]
    return owner[:width]


def _pairs(counts: Counts) -> int:
    return int((counts * (counts - 1) // 2).sum())


def _entropy(counts: Counts) -> float:
    shares = counts[counts > 0] / counts.sum()
    return -float(total(shares * log(shares)))
