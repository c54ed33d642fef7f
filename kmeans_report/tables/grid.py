"""Every cell of a text file or a sheet, before we know where its table is."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_report.language.lists import clipped
from kmeans_report.records.reading import SkippedRow
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells

Rows = NDArray[np.intp]  # indices into a grid, in order
# Spaces, or a rule drawn across the table.
BLANK = r"^[\s\x{a0}\x{3000}\x{1a}\x{0}]*(:?[-=_+]{3,}:?|```\w*)?\s*$"


@dataclass(frozen=True)
class Grid:
    path: Path
    columns: list[Cells]  # short rows are filled up with ""
    reading: dict[str, Any]
    widths: NDArray[np.int32] | None = None  # cells in each record of a text file
    decimal: str | None = None  # known where a sheet stores fractions as numbers
    hidden: Collection[int] = ()  # columns, whose cells no message may show
    percent: Collection[int] = ()  # columns
    uncalculated: Collection[tuple[int, int]] = ()  # formulas without a stored value
    strays: Sequence[SkippedRow] = ()  # cells far from the rest, which were never loaded
    _rows: dict[int, list[str]] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.columns[0])

    def rows(self, indices: Iterable[int]) -> list[list[str]]:
        return [self.row(index) for index in indices]

    def row(self, index: int) -> list[str]:
        if index not in self._rows:
            self._rows[index] = [column[int(index)].as_py() for column in self.columns]
        return self._rows[index]

    def excerpt(self, index: int) -> str:
        shown = (cell for j, cell in enumerate(self.row(index)) if j not in self.hidden)
        text = " | ".join(" ".join(cell.split()) for cell in shown if cell.strip())
        return clipped(text)

    def where(self, index: int) -> str:
        noun = "row" if self.widths is None else "line"
        return f"{self.path}, {noun} {index + 1} ({self.excerpt(index)})"


def is_empty(column: Cells) -> bool:
    return not column[0].as_py().strip() and bool(arrays.matches(column, BLANK).all())


def filled(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def without(rows: Rows, skipped: list[int]) -> Rows:
    return rows[~np.isin(rows, skipped)] if skipped else rows
