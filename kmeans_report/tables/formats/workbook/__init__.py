"""Excel and OpenDocument sheets."""

import datetime
import io
import re
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.formats.workbook.look import ROWS_SEEN, Cell, Look
from kmeans_report.tables.formats.workbook.ods import ods_look, ods_without_strays
from kmeans_report.tables.formats.workbook.strays import Strays, as_skipped, repacked
from kmeans_report.tables.formats.workbook.xls import xls_look
from kmeans_report.tables.formats.workbook.xlsx import xlsx_look, xlsx_without_strays
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.names import choose
from kmeans_report.tables.numbers import kind_of

NOTES_NAME = re.compile(
    r"read ?me|notes?|about|cover|info|descriptions?|code ?book|(?:data )?dictionary|metadata.*"
    r"|.*说明|备注|封面|数据字典"
)
Values = list[list[Any]]  # by row


def read_sheet(raw: bytes, data: DataConfig) -> Grid:
    path = data.path
    archive = _archive(raw, path)
    parts = archive.namelist() if archive else []
    is_ods, is_xlsx = "content.xml" in parts, "xl/workbook.xml" in parts
    strays: Strays = {}
    if archive and (is_ods or is_xlsx):
        changed, strays = (ods_without_strays if is_ods else xlsx_without_strays)(archive)
        if changed:
            raw = repacked(archive, changed)
            archive = ZipFile(io.BytesIO(raw))
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    listed = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if data.sheet == "auto":
        names = [sheet.name for sheet in listed if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [choose([sheet.name for sheet in listed], data.sheet, "data.sheet", "sheet", path)]
    sheets = [book.get_sheet_by_name(name, load_merged_cells=not is_ods) for name in names]
    sheet = _only_table([sheet for sheet in sheets if sheet.end], path)
    if archive is None:
        look = xls_look(raw, sheet.name)
    elif is_xlsx:
        look = xlsx_look(archive, sheet.name)
    else:
        look = ods_look(archive, sheet.name) if is_ods else Look()

    rows = _values(sheet, look, path)
    _fill_down(rows, look.merged if is_ods else sheet.merged_cell_ranges)
    decimal = "," if data.decimal == "," else "."
    columns = zip(*rows, strict=True)
    fractions = any(type(value) is float and value % 1 for row in rows for value in row)
    return Grid(
        path,
        [arrays.cells([_spell(value, decimal) for value in column]) for column in columns],
        {"format": "workbook", "sheet": sheet.name, "sheets": len(listed)},
        decimal=decimal if fractions else None,
        hidden=look.hidden,
        percent=_percent_columns(rows, look.percent),
        uncalculated=look.uncalculated,
        strays=as_skipped(strays.get(sheet.name, [])),
    )


def _archive(raw: bytes, path: Path) -> ZipFile | None:
    if not raw.startswith(b"PK"):
        return None
    archive = ZipFile(io.BytesIO(raw))
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise InputError(
            f"{path} unpacks to more than the limit of {limits.WORKBOOK_BYTES >> 20:,} MB. "
            "Save the sheet as CSV."
        )
    return archive


def _only_table(sheets: list[CalamineSheet], path: Path) -> CalamineSheet:
    """Covers, notes and descriptions of the columns aside, there must be just one."""
    if not sheets:
        raise InputError(f"{path} has no cell on the sheet to read. Name another in data.sheet.")
    sheets = [s for s in sheets if not NOTES_NAME.fullmatch(patterns.name_words(s.name))] or sheets
    if len(sheets) == 1:
        return sheets[0]
    counts = {sheet.name: _count(sheet) for sheet in sheets}
    largest = max(sheets, key=lambda sheet: counts[sheet.name]["number"])
    most = counts[largest.name]
    tables = [
        name
        for name, count in counts.items()
        if count["rows"] >= max(min(4, most["rows"]), 1)
        and (2 * count["number"] > count["word"] or 5 * count["number"] > most["number"])
    ]
    if len(tables) > 1:
        raise InputError(
            f"{path} has tables on several sheets: {listing(tables)}. Choose one with data.sheet, "
            f'such as --set "data.sheet={tables[0]}".'
        )
    return largest


def _count(sheet: CalamineSheet) -> Counter[str]:
    """The first rows' cells of each kind, and the rows that hold a number."""
    count: Counter[str] = Counter()
    for row in sheet.to_python(nrows=1000):
        kinds = [kind_of(_spell(value, ".")) for value in row if value != ""]
        count.update(kinds, rows="number" in kinds)
    return count


def _values(sheet: CalamineSheet, look: Look, path: Path) -> Values:
    corners = [sheet.end or (0, 0), *look.uncalculated]
    height, width = (max(axis) + 1 for axis in zip(*corners, strict=True))
    if height * width > limits.SHEET_CELLS:
        raise InputError(
            f"{path}: the sheet {sheet.name} spans more than the limit of {limits.SHEET_CELLS:,} "
            "cells. Delete stray cells far from the table, or save it as CSV."
        )
    # Empty rows are kept, so that row numbers are the ones that the spreadsheet shows.
    rows: Values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    if look.uncalculated:
        rows += [[] for _ in range(height - len(rows))]
        rows = [row + [""] * (width - len(row)) for row in rows]
        for i, j in look.uncalculated:
            rows[i][j] = "#N/A"
    return rows


def _fill_down(rows: Values, merged: list[tuple[Cell, Cell]]) -> None:
    """A cell that is merged downwards holds for all its rows."""
    for (top, j), (bottom, _) in merged:
        if top < len(rows) and j < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[j] = rows[top][j]


def _percent_columns(rows: Values, formatted: set[Cell]) -> set[int]:
    """Those in which most numbers are shown as percentages."""
    votes: Counter[int] = Counter()
    for i, row in enumerate(rows[:ROWS_SEEN] if formatted else []):
        for j, value in enumerate(row):
            if type(value) in (int, float):
                votes[j] += 1 if (i, j) in formatted else -1
    return set(+votes)


def _spell(value: Any, decimal: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if 2**53 < abs(value) < 1e21:  # a spreadsheet shows 15 digits, and zeros after them
            return str(int(Decimal(f"{value:.15g}")))
        return arrays.spell(value).replace(".", decimal)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, CellError):
        return value.value if kind_of(value.value) == "missing" else "#N/A"
    return str(value)
