"""Finds the table in a grid, and leaves out what surrounds it."""

import re
from itertools import pairwise

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.records.reading import SkippedRows
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.layout.footer import Rows, find_footer
from kmeans_report.tables.layout.header import Top, filled, find_top
from kmeans_report.tables.numbers import Notation, find_decimal, kind_of
from kmeans_report.tables.table import Table

SKIPPED_LISTED = 20
# Spaces, or a rule drawn across the table.
BLANK = r"^[\s\x{a0}\x{3000}\x{1a}\x{0}]*(:?[-=_+]{3,}:?|```\w*)?\s*$"


def find_table(grid: Grid, data: DataConfig) -> Table:
    rows = np.flatnonzero(~_blank_rows(grid))
    if not len(rows):
        raise InputError(f"{grid.path} is empty. Save the table again.")
    _check_no_scale_factor(grid, rows)
    top = find_top(grid, _first_rows(grid, rows, data), data.header)
    skipped = {
        int(index): "title" if index < max(top.rows, default=top.start) else "units"
        for index in rows[rows < top.start]
        if index not in top.rows
    }
    body = rows[rows >= top.start]
    if data.footer != "auto" and data.footer:
        skipped |= dict.fromkeys(body[-data.footer :].tolist(), "footer")
    skipped |= _interruptions(grid, top, body)
    body = _without(body, skipped)
    if not len(body):
        raise InputError(f"{grid.path} has column names but no rows of data. Check the file.")

    notation = _notation(grid, body, data)
    if data.footer == "auto":
        skipped |= find_footer(grid, body, top.numeric, notation)
        body = _without(body, skipped)
    _check_one_table(grid, top, body)
    columns = _take(grid.columns, body)
    if data.header == "auto" and not top.names and grid.reading.get("separator") == ",":
        _check_not_decimals(grid, top, columns)
    names = top.names if grid.widths is None else _fit_names(grid, top, body, columns)

    used = [j for j, c in enumerate(columns) if (names and names[j].strip()) or not _is_empty(c)]
    reading = grid.reading | {
        "decimal": notation.decimal,
        "header": [index + 1 for index in top.rows],
        "rows_skipped": len(skipped),
        "skipped": [
            {"row": index + 1, "kind": skipped[index], "text": grid.excerpt(index)}
            for index in sorted(skipped)[:SKIPPED_LISTED]
        ],
    }
    header = [names[j] for j in used] if names else None
    return Table(
        grid.path,
        header,
        [columns[j] for j in used],
        notation,
        reading=reading,
        skipped=SkippedRows(count=len(skipped), first=reading["skipped"]),
    )


def _blank_rows(grid: Grid) -> NDArray[np.bool_]:
    blank = ~arrays.ends_in_digit(grid.columns[0])
    for column in grid.columns:
        if not blank.any():
            break
        blank[blank] = arrays.matches(column if blank.all() else arrays.keep(column, blank), BLANK)
    return blank


def _check_no_scale_factor(grid: Grid, rows: Rows) -> None:
    """MATLAB's command window shows a matrix divided by a factor that it prints above."""
    for index in rows[:3].tolist():
        if re.fullmatch(r"1\.0e[-+]\d+ ?\*", " ".join(filled(grid.row(index)))):
            raise InputError(
                f"{grid.where(index)} is the scale factor of MATLAB's display, which also rounds "
                "the numbers. Save the matrix with writematrix instead."
            )


def _is_empty(column: Cells) -> bool:
    return not column[0].as_py().strip() and bool(arrays.matches(column, BLANK).all())


def _first_rows(grid: Grid, rows: Rows, data: DataConfig) -> list[int]:
    if not isinstance(data.header, str | bool):
        if data.header - 1 not in rows:
            raise InputError(
                f"data.header is {data.header}, but that row of {grid.path} is empty. Give the "
                "number of the row that holds the column names, counting from 1."
            )
        rows = rows[rows >= data.header - 1]
    return rows[: max(30, min(300, 20_000 // len(grid.columns)))].tolist()


def _without(body: Rows, skipped: dict[int, str]) -> Rows:
    return body[~np.isin(body, list(skipped))] if skipped else body


def _take(columns: list[Cells], body: Rows) -> list[Cells]:
    if body[-1] - body[0] + 1 == len(body):
        return [column.slice(int(body[0]), len(body)) for column in columns]
    mask = np.zeros(len(columns[0]), bool)
    mask[body] = True
    return [arrays.keep(column, mask) for column in columns]


def _notation(grid: Grid, body: Rows, data: DataConfig) -> Notation:
    if data.decimal != "auto":
        return Notation(data.decimal, fixed=True)
    size = max(30, min(1000, 20_000 // len(grid.columns)))
    samples = (arrays.sample(column.slice(int(body[0])), size) for column in grid.columns)
    separator = grid.reading.get("separator", "")
    return Notation(grid.decimal or find_decimal(samples, separator, str(grid.path)))


def _interruptions(grid: Grid, top: Top, body: Rows) -> dict[int, str]:
    """Comments, and the header again where files were joined."""
    found: dict[int, str] = {}
    if top.rows and top.numeric:
        j, header = top.numeric[0], grid.row(top.rows[-1])
        again = body[arrays.among(grid.columns[j], filled([header[j]]))[body]]
        for index in again[:10_000].tolist():
            if grid.row(index)[1:] == header[1:] and kind_of(header[j]) == "word":
                found[index] = "header"
    if grid.widths is not None and len(body):
        commented = arrays.to_numpy(pc.starts_with(grid.columns[0], "#"))[body]
        odd = grid.widths[body] != grid.widths[body[len(body) // 2]]
        for index in body[commented & odd][:10_000].tolist():
            if not _has_data(top, grid.row(index)):
                found[index] = "note"
    return found


def _has_data(top: Top, row: list[str]) -> bool:
    return any(kind_of(row[j]) == "number" for j in top.numeric)


def _check_one_table(grid: Grid, top: Top, body: Rows) -> None:
    """Refuses a second set of names below a gap."""
    for position in (np.flatnonzero(np.diff(body) > 1) + 1)[:50].tolist():
        for index in body[position : position + 2].tolist():  # a title may come first
            row = grid.row(index)
            if _has_data(top, row):
                break
            if len({row[j] for j in top.numeric if kind_of(row[j]) == "word"}) > 1:
                raise InputError(
                    f"{grid.where(index)} starts a second table. Set data.footer to "
                    f"{len(body) - position} to read the first, or data.header to {index + 1} "
                    "to read the second."
                )


def _fit_names(grid: Grid, top: Top, body: Rows, columns: list[Cells]) -> list[str] | None:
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
        if width == usual - 1 and not _is_empty(columns[width]) and _has_row_names(names, columns):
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


def _check_not_decimals(grid: Grid, top: Top, columns: list[Cells]) -> None:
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
