"""Finds the table in a grid, and leaves out what surrounds it."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.records.reading import NAMED, RowKind, SkippedRow, SkippedRows
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.grid import BLANK, Grid, Rows, filled, is_empty, without
from kmeans_report.tables.layout.footer import find_footer
from kmeans_report.tables.layout.header import Top, find_top
from kmeans_report.tables.layout.hidden import drop_hidden
from kmeans_report.tables.layout.lines import check_not_decimals, fit_names
from kmeans_report.tables.numbers import Notation, find_decimal, kind_of
from kmeans_report.tables.table import Table


def find_table(grid: Grid, data: DataConfig) -> Table:
    rows = np.flatnonzero(~_blank_rows(grid))
    if not len(rows):
        raise InputError(f"{grid.path} is empty. Save the table again.")
    _check_no_scale_factor(grid, rows)
    top = find_top(grid, _first_rows(grid, rows, data), data.header)
    skipped: dict[int, RowKind] = {
        index: "title" if index < max(top.rows, default=top.start) else "units"
        for index in rows[rows < top.start].tolist()
        if index not in top.rows
    }
    body = rows[rows >= top.start]
    if data.footer != "auto" and data.footer:
        skipped |= dict.fromkeys(body[-data.footer :].tolist(), "footer")
    skipped |= _interruptions(grid, top, body)
    body = without(body, list(skipped))
    if not len(body):
        raise InputError(f"{grid.path} has column names but no rows of data. Check the file.")

    notation = _notation(grid, body, data)
    if data.footer == "auto":
        skipped |= find_footer(grid, body, top.numeric, notation.decimal)
        body = without(body, list(skipped))
    _check_one_table(grid, top, body)
    columns = _take(grid.columns, body)
    if data.header == "auto" and not top.names and grid.reading.get("separator") == ",":
        check_not_decimals(grid, top, columns)
    names = top.names if grid.widths is None else fit_names(grid, top, body, columns)

    used = [j for j, c in enumerate(columns) if (names and names[j].strip()) or not is_empty(c)]
    table = Table(
        grid.path,
        [names[j] for j in used] if names else None,
        [columns[j] for j in used],
        notation,
        reading=grid.reading | {"decimal": notation.decimal, "header": [i + 1 for i in top.rows]},
        skipped=_listed(grid, skipped),
    )
    place = dict(zip(table.names, used, strict=True))
    table = replace(table, percent=[name for name, j in place.items() if j in grid.percent])
    table = drop_hidden(table, [name for name, j in place.items() if j in grid.hidden], data)
    read = {place[name] for name in table.names if name not in data.exclude}
    _check_calculated(grid, body, read)
    return table


def _check_calculated(grid: Grid, body: Rows, columns: set[int]) -> None:
    rows = [i for i, j in grid.uncalculated if j in columns]
    if rows and len(found := np.intersect1d(rows, body)):
        raise InputError(
            f"{grid.where(int(found[0]))} has formulas whose values are not stored, as when a "
            "program wrote the file. Open it in a spreadsheet, recalculate and save it, or name "
            "those columns in data.exclude."
        )


def _listed(grid: Grid, skipped: dict[int, RowKind]) -> SkippedRows:
    first = [
        SkippedRow(row=index + 1, kind=skipped[index], text=grid.excerpt(index))
        for index in sorted(skipped)[:NAMED]
    ]
    return SkippedRows(count=len(skipped) + len(grid.strays), first=[*first, *grid.strays][:NAMED])


def _blank_rows(grid: Grid) -> NDArray[np.bool_]:
    # A pattern is slow on millions of cells, and most end in a digit.
    last = pc.binary_slice(grid.columns[0].cast(pa.binary()), -1).cast(pa.string(), safe=False)
    blank = ~arrays.to_numpy(pc.ascii_is_decimal(last))
    for column in grid.columns:
        if not blank.any():
            break
        blank[blank] = arrays.matches(column if blank.all() else column.filter(blank), BLANK)
    return blank


def _check_no_scale_factor(grid: Grid, rows: Rows) -> None:
    """MATLAB's command window shows a matrix divided by a factor that it prints above."""
    for index in rows[:3].tolist():
        if re.fullmatch(r"1\.0e[-+]\d+ ?\*", " ".join(filled(grid.row(index)))):
            raise InputError(
                f"{grid.where(index)} is the scale factor of MATLAB's display, which also rounds "
                "the numbers. Save the matrix with writematrix instead."
            )


def _first_rows(grid: Grid, rows: Rows, data: DataConfig) -> list[int]:
    if not isinstance(data.header, str | bool):
        if data.header - 1 not in rows:
            raise InputError(
                f"data.header is {data.header}, but that row of {grid.path} is empty. Give the "
                "number of the row that holds the column names, counting from 1."
            )
        rows = rows[rows >= data.header - 1]
    return rows[: max(30, min(300, 20_000 // len(grid.columns)))].tolist()


def _take(columns: list[Cells], body: Rows) -> list[Cells]:
    if body[-1] - body[0] + 1 == len(body):
        return [column.slice(int(body[0]), len(body)) for column in columns]
    mask = np.zeros(len(columns[0]), bool)
    mask[body] = True
    return [column.filter(mask) for column in columns]


def _notation(grid: Grid, body: Rows, data: DataConfig) -> Notation:
    if data.decimal != "auto":
        return Notation(data.decimal, fixed=True)
    size = max(30, min(1000, 20_000 // len(grid.columns)))
    samples = (arrays.sample(column.slice(int(body[0])), size) for column in grid.columns)
    separator = grid.reading.get("separator", "")
    return Notation(grid.decimal or find_decimal(samples, separator, str(grid.path)))


def _interruptions(grid: Grid, top: Top, body: Rows) -> dict[int, RowKind]:
    """Comments, and the header again where files were joined."""
    found: dict[int, RowKind] = {}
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
