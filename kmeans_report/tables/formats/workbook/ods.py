"""The look of an OpenDocument sheet."""

from collections.abc import Iterator
from itertools import product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from kmeans_report import limits
from kmeans_report.records.reading import NAMED
from kmeans_report.tables.formats.workbook.look import ROWS_SEEN, Look
from kmeans_report.tables.formats.workbook.strays import FAR_COLUMNS, FAR_ROWS, Strays, beyond_gap

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def ods_look(archive: ZipFile, name: str) -> Look:
    sheets = ElementTree.fromstring(archive.read("content.xml")).iter(f"{TABLE}table")
    sheet = next(sheet for sheet in sheets if sheet.get(f"{TABLE}name") == name)
    look = Look()
    for columns, column in _spans(sheet.iter(f"{TABLE}table-column"), "columns"):
        if column.get(f"{TABLE}visibility", "visible") != "visible":
            look.hidden.update(columns[: limits.COLUMNS])
    for rows, row in _spans(sheet.iter(f"{TABLE}table-row"), "rows"):
        for columns, cell in _spans(iter(row), "columns"):
            i, j = rows[0], columns[0]
            kind = cell.get(f"{OFFICE}value-type")
            if kind == "percentage" and i < ROWS_SEEN:
                look.percent.update((i, j) for j in columns[: limits.COLUMNS])
            if cell.get(f"{TABLE}formula") and not kind and not len(cell):
                look.uncalculated.add((i, j))
            if (height := int(cell.get(f"{TABLE}number-rows-spanned", 1))) > 1:
                look.merged.append(((i, j), (i + height - 1, j)))
    return look


def ods_without_strays(archive: ZipFile) -> tuple[dict[str, bytes], Strays]:
    """The parts that change, and the cells that they lose."""
    root = ElementTree.fromstring(archive.read("content.xml"))
    strays: Strays = {}
    for sheet in root.iter(f"{TABLE}table"):
        cells = [
            (rows, columns, cell)
            for rows, row in _spans(sheet.iter(f"{TABLE}table-row"), "rows")
            for columns, cell in _spans(iter(row), "columns")
            if len(cell) or cell.get(f"{OFFICE}value-type")
        ]
        below = beyond_gap((i for rows in {c[0] for c in cells} for i in rows), FAR_ROWS)
        right = beyond_gap((j for columns in {c[1] for c in cells} for j in columns), FAR_COLUMNS)
        far = [cell for cell in cells if cell[0][0] >= below or cell[1][0] >= right]
        if 0 < sum(len(rows) * len(columns) for rows, columns, _ in far) <= NAMED:
            for rows, columns, cell in far:
                strays.setdefault(sheet.get(f"{TABLE}name", ""), []).extend(product(rows, columns))
                cell.clear()
    for prefix in ("office", "table", "text") if strays else ():  # calamine knows only these
        ElementTree.register_namespace(prefix, TABLE.replace("table", prefix).strip("{}"))
    return {"content.xml": ElementTree.tostring(root)} if strays else {}, strays


def _spans(elements: Iterator[Element], what: str) -> Iterator[tuple[range, Element]]:
    """One element stands for a run of equal rows or columns."""
    start = 0
    for element in elements:
        count = int(element.get(f"{TABLE}number-{what}-repeated", 1))
        yield range(start, start := start + count), element
