"""Checks a row's numbers against the rows that it would summarise."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.errors import InputError
from kmeans_report.tables.grid import Grid, Rows
from kmeans_report.tables.numbers import Notation, kind_of, read_numbers, value_of

# The lowest and highest value that each statistic may have, rounding aside.
STATISTICS: dict[str, Callable[[Floats], list[float]]] = {
    "sum": lambda x: [portable.total(x)],
    "mean": lambda x: [portable.mean(x)],
    "median": lambda x: [float(np.median(x))],
    "max": lambda x: [x.max()],
    "min": lambda x: [x.min()],
    "count": lambda x: [len(x)],
    "variance": lambda x: [portable.variance(x, ddof=d) for d in range(min(len(x), 2))],
    "sd": lambda x: np.sqrt(STATISTICS["variance"](x)).tolist(),
    "whole": lambda x: [0.9 * portable.total(np.abs(x)), np.inf] if (x != 0).sum() > 3 else [],
    "ceiling": lambda x: [x.max(), np.inf],
    "rate": lambda x: [0, 1] if np.median(x) > 2 else [],
}
COLUMNS_CHECKED = 12


class Arithmetic:
    def __init__(self, grid: Grid, body: Rows, numeric: list[int], decimal: str) -> None:
        self.grid, self.body, self.numeric, self.decimal = grid, body, numeric, decimal
        self._values: dict[int, Floats] = {}

    def stated(self, index: int) -> dict[int, float]:
        """The row's first numbers, by column."""
        row = self.grid.row(index)
        columns = [j for j in self.numeric if kind_of(row[j]) == "number"]
        return {j: value_of(row[j], self.decimal) for j in columns[:COLUMNS_CHECKED]}

    def holds(self, index: int, statistic: str, others: Rows) -> set[int]:
        """The columns in which the row has this statistic of the others."""
        found = set()
        for j, value in self.stated(index).items():
            cell, values = self.grid.row(index)[j], self._column(j, others)
            digit = 0.1 ** sum(map(str.isdigit, cell.partition(self.decimal)[2]))
            slack = 0.51 * digit + 1e-9 * abs(value)
            if statistic == "sum":  # each term was rounded too
                slack = max(slack, min(slack * len(values), 1e-3 * abs(value)))
            below = 0.99 * digit if statistic == "mean" else slack  # a mean may be cut off
            value /= 100 if statistic == "rate" and "%" in cell else 1
            ends = STATISTICS[statistic](values) if len(values) else []
            if ends and min(ends) - below <= value <= max(ends) + slack:
                found.add(j)
        return found

    def towers(self, index: int, others: Rows) -> set[int]:
        """The columns in which the row is far above a sample of the others, as a sum would be."""
        some = others[:: max(len(others) // 50, 1)].tolist()

        def rivals(j: int, value: float) -> bool:
            cells = (self.grid.columns[j][other].as_py() for other in some)
            return any(1.5 * abs(value_of(cell, self.decimal)) >= abs(value) for cell in cells)

        return {j for j, value in self.stated(index).items() if value and not rivals(j, value)}

    def _column(self, j: int, rows: Rows) -> Floats:
        if j not in self._values:
            self._values[j] = np.full(len(self.grid), np.nan)
            with suppress(InputError):  # said later, and only if the column is used
                cells, notation = self.grid.columns[j], Notation(self.decimal, fixed=True)
                self._values[j][self.body] = read_numbers(
                    cells.take(self.body), notation, ""
                ).values
        values = self._values[j][rows]
        return values[np.abs(values) < 1e150]
