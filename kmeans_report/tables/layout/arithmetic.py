"""Checks a row's numbers against the rows that it would summarise."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from kmeans_report.engine import portable
from kmeans_report.errors import InputError
from kmeans_report.tables.grid import Grid, Rows
from kmeans_report.tables.numbers import Notation, kind_of, read_numbers, value_of

Values = NDArray[np.float64]

STATISTICS: dict[str, Callable[[Values], float]] = {
    "sum": portable.total,
    "mean": portable.mean,
    "median": lambda values: float(np.median(values)),
    "max": np.max,
    "min": np.min,
    "count": len,
    "variance": lambda values: portable.variance(values) if len(values) > 1 else np.nan,
    "sd": lambda values: float(np.sqrt(STATISTICS["variance"](values))),
    "population variance": lambda values: portable.variance(values, ddof=0),
    "population sd": lambda values: float(np.sqrt(portable.variance(values, ddof=0))),
}
COLUMNS_CHECKED = 12


class Arithmetic:
    def __init__(self, grid: Grid, body: Rows, numeric: list[int], decimal: str) -> None:
        self.grid, self.body, self.numeric, self.decimal = grid, body, numeric, decimal
        self._values: dict[int, Values] = {}

    def stated(self, index: int) -> dict[int, float]:
        """The row's first numbers, by column."""
        row = self.grid.row(index)
        columns = [j for j in self.numeric if kind_of(row[j]) == "number"]
        return {j: value_of(row[j], self.decimal) for j in columns[:COLUMNS_CHECKED]}

    def holds(self, index: int, statistic: str, others: Rows) -> set[int]:
        """The columns in which the row has this statistic of the others, rounding aside."""
        found, row = set(), self.grid.row(index)
        for j, value in self.stated(index).items():
            if len(values := self._column(j, others)):
                slack = 0.51 * 0.1 ** sum(map(str.isdigit, row[j].partition(self.decimal)[2]))
                excess = STATISTICS[statistic](values) - value
                if statistic == "sum":  # each term was rounded too
                    slack = max(slack, min(slack * len(values), 1e-3 * abs(value)))
                cut_off = statistic == "mean" and 0 < excess < 1.95 * slack
                if cut_off or abs(excess) <= slack + 1e-9 * abs(value):
                    found.add(j)
        return found

    def outweighs(self, index: int, others: Rows) -> set[int]:
        """The columns in which the row is about all the others together, or more.

        So is a yearbook's total, which may count more than the table lists.
        """
        columns = ((j, value, self._column(j, others)) for j, value in self.stated(index).items())
        return {
            j
            for j, value, values in columns
            if np.count_nonzero(values) > 3 and value >= 0.9 * portable.total(np.abs(values))
        }

    def towers(self, index: int, others: Rows) -> set[int]:
        """The columns in which the row is far above a sample of the others, as a sum would be."""
        some = others[:: max(len(others) // 50, 1)].tolist()

        def rivals(j: int, value: float) -> bool:
            cells = (self.grid.columns[j][other].as_py() for other in some)
            return any(1.5 * abs(value_of(cell, self.decimal)) >= abs(value) for cell in cells)

        return {j for j, value in self.stated(index).items() if value and not rivals(j, value)}

    def _column(self, j: int, rows: Rows) -> Values:
        if j not in self._values:
            self._values[j] = np.full(len(self.grid), np.nan)
            with suppress(InputError):  # said later, and only if the column is used
                notation = Notation(self.decimal, fixed=True)
                cells = self.grid.columns[j].take(self.body)
                self._values[j][self.body] = read_numbers(cells, notation, "").values
        values = self._values[j][rows]
        return values[np.abs(values) < 1e150]
