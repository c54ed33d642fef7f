"""report.xlsx: how its sheets are written. sheets.py says what they hold."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_rowcol_to_cell
from xlsxwriter.worksheet import Worksheet

from kmeans_report.errors import InputError
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.fonts import ems
from kmeans_report.stages.render.formats.document import Document, plain
from kmeans_report.stages.render.formats.sheets import (
    Percentage,
    Sheet,
    TableColumn,
    Values,
    sheets,
)
from kmeans_report.stages.render.formats.xlsx_rows import MAX_TEXT, Shorten, put_rows

MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384  # of a sheet

_FIRST_SHADED = 3  # the columns before it name the row
_FULL_SHARE = 0.4  # the difference in a share that is shaded fully
_SHADES = {
    "type": "3_color_scale",
    "min_type": "num",
    "mid_type": "num",
    "max_type": "num",
    "min_color": "#92C5DE",
    "mid_color": "#FFFFFF",
    "max_color": "#F4A582",
}


def write(document: Document, run: Run, folder: Path) -> list[str]:
    words, path = Wording.of(run), folder / "report.xlsx"
    with Workbook(path, {"constant_memory": True}) as book:
        book.set_properties({"title": plain(document.title), "created": run.manifest.time})
        writer = _SheetWriter(book, words)
        for sheet in sheets(run, words):
            writer.add(sheet)
    put_rows(path, writer.bodies, writer.formats["0.0%", False].xf_index)
    return [words.say("sheets.cut", count=len(cut), place=cut[0])] if (cut := writer.cut) else []


class _SheetWriter:
    def __init__(self, book: Workbook, words: Wording) -> None:
        self.book, self.words = book, words
        self.cut: list[str] = []  # the cells that were too long
        self.bodies: dict[int, tuple[list[TableColumn], Shorten]] = {}
        self.head = book.add_format(
            {"bold": True, "bottom": 1, "align": "center", "bg_color": "#EEF1F5"}
        )
        self.formats = {
            (digits, bold): book.add_format({"num_format": digits, "bold": bold})
            for digits in ("General", "0.0%", "0.000", "0.0")
            for bold in (False, True)
        }

    def add(self, sheet: Sheet) -> None:
        if len(sheet.header) > MAX_COLUMNS:
            raise InputError(f"a sheet holds {MAX_COLUMNS:,} columns; open the CSV files instead")
        title = self.words.pick("sheets.names", sheet.name)
        if sheet.columns:
            self._add_table(title, sheet)
        elif rows := list(sheet.rows):
            last = len(rows)
            page = self._page(title, sheet.header, zip(*rows[:100], strict=True), last)
            for number, row in enumerate(rows, 1):
                self._row(page, number, row)
                if sheet.shares:
                    cells = (number, _FIRST_SHADED, number, len(row) - 1)
                    _shade(page, cells, row[_FIRST_SHADED - 1], _FULL_SHARE)
            # Apart from the others, so that sorting them leaves it in place.
            self._row(page, last + 2, sheet.overall, bold=True)
            for column, deviation in enumerate(sheet.deviations, _FIRST_SHADED):
                _shade(page, (1, column, last, column), sheet.overall[column], deviation or 1)

    def _add_table(self, title: str, sheet: Sheet) -> None:
        """One worksheet, and further ones for the rows that it cannot hold."""
        for part, start in enumerate(range(0, len(sheet.columns[0].cells), MAX_ROWS - 1), 1):
            columns = [one.take(slice(start, start + MAX_ROWS - 1)) for one in sheet.columns]
            first = (one.cells[:100].to_pylist() if one.numbers is None else [0] for one in columns)
            name = title if part == 1 else f"{title} {part}"
            page = self._page(name, sheet.header, first, len(columns[0].cells))
            self.bodies[page.index] = columns, partial(self._shortened, page)

    def _page(
        self, title: str, header: Sequence[str], first: Iterable[Values], rows: int
    ) -> Worksheet:
        """With its headings and filters. The `first` values of each column give its width."""
        page = self.book.add_worksheet(title)
        page.freeze_panes(1, 1)
        page.autofilter(0, 0, rows, len(header) - 1)
        for column, (head, values) in enumerate(zip(header, first, strict=True)):
            widest = max(ems(cell[:99]) if isinstance(cell, str) else 4.5 for cell in values)
            # A heading shares its cell with the filter's button.
            page.set_column(column, column, min(2 * max(widest, ems(head) + 2) + 2, 60))
            self._text(page, 0, column, head, self.head)
        return page

    def _row(self, page: Worksheet, row: int, cells: Values, bold: bool = False) -> None:
        """Rounding changes what is shown, never the value."""
        general = self.formats["General", True] if bold else None
        for column, cell in enumerate(cells):
            if isinstance(cell, Percentage):
                page.write_number(row, column, cell, self.formats["0.0%", bold])
            elif isinstance(cell, float) and 0.01 <= abs(cell) < 1e9:
                digits = "0.000" if abs(cell) < 1000 else "0.0"
                page.write_number(row, column, cell, self.formats[digits, bold])
            elif isinstance(cell, str):
                self._text(page, row, column, cell, general)
            elif cell is not None:
                page.write(row, column, cell, general)

    def _shortened(self, page: Worksheet, text: str, row: int, column: int) -> str:
        # Excel counts in UTF-16, where a character takes two bytes or four.
        if len(units := text.encode("utf-16-le")) <= 2 * MAX_TEXT:
            return text
        self.cut.append(f"{page.name}!{xl_rowcol_to_cell(row, column)}")
        mark = self.words.entry("sheets.cut_mark")
        return units[: 2 * (MAX_TEXT - len(mark))].decode("utf-16-le", "ignore") + mark

    def _text(self, page: Worksheet, row: int, column: int, text: str, look: Format | None) -> None:
        text = self._shortened(page, text, row, column)
        if text.startswith("<r>") and text.endswith("</r>"):
            # xlsxwriter takes such a string for its own markup, unless it comes in pieces.
            page.write_rich_string(row, column, text[:1], text[1:2], text[2:])
        elif text:
            page.write_string(row, column, text, look)


def _shade(page: Worksheet, cells: tuple[int, ...], overall: Any, reach: float) -> None:
    """On a fixed scale, so that a slight difference is a slight shade."""
    ends = {"min_value": overall - reach, "mid_value": overall, "max_value": overall + reach}
    page.conditional_format(*cells, _SHADES | ends)
