"""In a text file, cells can slip into the wrong column. This lines them up, or refuses."""

import re
from itertools import pairwise

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.grid import BLANK, Grid, Rows, filled, is_empty
from kmeans_report.tables.layout.header import Top
from kmeans_report.tables.numbers import kind_of


def fit_names(grid: Grid, top: Top, body: Rows, columns: list[Cells]) -> list[str] | None:
    """Lines the names up with the cells, and refuses rows whose cells may have shifted."""
    assert grid.widths is not None
    widths, names = grid.widths[body], top.names
    usual = int(np.bincount(widths).argmax())
    spaced = grid.reading["separator"] in ("whitespace", "aligned")
    width = usual
    if names:
        width = int(grid.widths[top.rows].max())
        if names[0] in ("#", "%") and width == usual + 1:
            names, width = [*names[1:], ""], usual
        elif names[0].startswith("# "):  # as NumPy's savetxt writes it
            names = [names[0][2:], *names[1:]]
        if width == usual - 1 and not is_empty(columns[width]) and _has_row_names(names, columns):
            names, width = ["", *names[:-1]], usual
        if spaced and width != usual:
            raise _uneven(grid, top.rows[-1], usual)
    for column in columns[width:]:
        if len(beyond := np.flatnonzero(~arrays.matches(column, BLANK))):
            raise _uneven(grid, body[beyond[0]], width)
    # Programs drop empty cells from a line's end. We believe it of a column with other gaps.
    for j in range(int(widths.min()), width):
        short, cells = widths <= j, columns[j]
        gaps = arrays.matches(cells, BLANK)
        whole = not (gaps & ~short).any() and short.sum() <= max(len(body) // 10, 1)
        shifted = j not in top.numeric and any(
            kind_of(grid.row(index)[k]) == "word" for index in body[short][:50] for k in top.numeric
        )
        if spaced or shifted or (whole and j in top.numeric):
            raise _uneven(grid, body[short][0], width)
    return names


def check_not_decimals(grid: Grid, top: Top, columns: list[Cells]) -> None:
    """One name above rows such as 1,5 may head one column, or be the title of two."""
    named = len(columns) == 2 and top.start and filled(grid.row(top.start - 1))
    if named and all(arrays.matches(column, r"^-?[0-9]*$").all() for column in columns):
        raise InputError(
            f"{grid.where(top.start)} could be two numbers, or one with a decimal comma. Set "
            "data.header to false for two, or data.separator to none for one."
        )


def _has_row_names(names: list[str], columns: list[Cells]) -> bool:
    """R's write.table gives the first column, of row names, no cell in the header."""
    first = [cell.strip() for cell in columns[0].slice(0, 1000).to_pylist()]
    if len(set(first)) < len(first) or patterns.ID_NAME.fullmatch(patterns.name_words(names[0])):
        return False
    if all(re.fullmatch(r"[0-9]{1,18}", cell) for cell in first):
        return len(filled(names)) > 1 or all(int(b) == int(a) + 1 for a, b in pairwise(first))
    return any(kind_of(cell) == "word" for cell in first)


def _uneven(grid: Grid, index: int, width: int) -> InputError:
    assert grid.widths is not None
    return InputError(
        f"{grid.where(index)} has {grid.widths[index]} cells where the table has {width}, so "
        "values may be in the wrong columns. Mark each missing value and put quotes around cells "
        f"that hold the separator ({grid.reading['separator']}), or set data.separator, "
        "data.header or data.footer."
    )
