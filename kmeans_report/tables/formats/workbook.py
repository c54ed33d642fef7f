"""Excel and OpenDocument sheets."""

import datetime
import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.tables import arrays
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.names import choose
from kmeans_report.tables.numbers import kind_of


def read_sheet(raw: bytes, data: DataConfig) -> Grid:
    path = data.path
    if raw.startswith(b"PK"):
        _check_archive(raw, path)
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if data.sheet == "auto":
        visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        name, rows = _only_table({name: _rows(book, name, path) for name in visible}, path)
    else:
        name = choose([sheet.name for sheet in sheets], data.sheet, "data.sheet", "sheet", path)
        rows = _rows(book, name, path)
    if not rows:
        raise InputError(f"{path}: the sheet {name} is empty. Choose another with data.sheet.")
    decimal = "," if data.decimal == "," else "."
    columns = [
        arrays.cells([_spell(value, decimal) for value in column])
        for column in zip(*rows, strict=True)
    ]
    fractions = any(type(value) is float and value % 1 for row in rows for value in row)
    reading = {"format": "workbook", "sheet": name, "sheets": len(sheets)}
    return Grid(path, columns, reading, decimal=decimal if fractions else None)


def _check_archive(raw: bytes, path: Path) -> None:
    members = zipfile.ZipFile(io.BytesIO(raw)).infolist()
    if not any(member.filename.startswith(("xl", "content.xml")) for member in members):
        raise InputError(f"{path} is a ZIP archive but no workbook. Unpack the table from it.")
    if sum(member.file_size for member in members) > limits.WORKBOOK_BYTES:
        raise InputError(
            f"{path} unpacks to more than the limit of {limits.WORKBOOK_BYTES >> 20:,} MB. "
            "Save the sheet as CSV."
        )


def _rows(book: CalamineWorkbook, name: str, path: Path) -> list[list[Any]]:
    # Newer releases warn of a changing default for merged cells, which we do not ask for.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        sheet = book.get_sheet_by_name(name)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.SHEET_CELLS:
        raise InputError(
            f"{path}: the sheet {name} spans more than the limit of {limits.SHEET_CELLS:,} cells. "
            "Delete stray cells far from the table, or save it as CSV."
        )
    # Empty rows are kept, so that row numbers are the ones that the spreadsheet shows.
    return sheet.to_python(skip_empty_area=False)


def _only_table(sheets: dict[str, list[list[Any]]], path: Path) -> tuple[str, list[list[Any]]]:
    """Empty sheets, covers and notes aside, there must be just one."""
    sizes = {name: sum(map(_has_number, rows[:1000])) for name, rows in sheets.items() if rows}
    if not sizes:
        raise InputError(f"{path} is empty: no visible sheet holds a cell. Save the table again.")
    largest = max(sizes, key=lambda name: sizes[name])
    tables = [name for name, size in sizes.items() if size >= max(min(4, sizes[largest]), 1)]
    if len(tables) > 1:
        raise InputError(
            f"{path} has tables on several sheets: {listing(tables)}. Choose one with data.sheet, "
            f'such as --set "data.sheet={tables[0]}".'
        )
    return largest, sheets[largest]


def _has_number(row: list[Any]) -> bool:
    return any(kind_of(_spell(value, ".")) == "number" for value in row)


def _spell(value: Any, decimal: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        if value.is_integer() and abs(value) < 1e20:
            return str(int(value))
        return repr(value).replace(".", decimal)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)
