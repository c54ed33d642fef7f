"""The look of a sheet in Excel's XML format.

A sheet's XML is searched with patterns, since parsing it would cost more than reading its values.
"""

import io
import posixpath
import re
from itertools import pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

from kmeans_report import limits
from kmeans_report.records.reading import NAMED, SkippedRow
from kmeans_report.tables.formats.workbook.look import ROWS_SEEN, Cell, Look, is_percent

PERCENT_FORMATS = {"9", "10"}  # built in
FAR = 10_000  # empty rows

ROW = re.compile(rb'<(?:\w+:)?row [^>]*?\br="(\d+)"')
CELL = re.compile(rb"<(?:\w+:)?c ([^>]*?)(?:/>|>(.*?)</(?:\w+:)?c>)", re.DOTALL)
FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
VALUE = re.compile(rb"<(?:\w+:)?[vt](?: [^>]*)?(?<!/)>([^<]+)")
END = re.compile(rb"</(?:\w+:)?sheetData>")


def sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Where in the archive each sheet lies, by its name."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    parts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        parts[sheet.get("name", "")] = posixpath.normpath(targets.get(link, "")).lstrip("/")
    return parts


def xlsx_look(archive: ZipFile, name: str) -> Look:
    xml = archive.read(sheet_parts(archive)[name])
    look = Look(uncalculated=_uncalculated(archive, xml))
    for found in re.finditer(rb"<(?:\w+:)?col ([^>]*)>", xml[: 2**22]):
        column = _attributes(found[1])
        if column.get("hidden") in ("1", "true") or float(column.get("width", 1)) == 0:
            last = min(int(column["max"]), limits.COLUMNS)
            look.hidden.update(range(int(column["min"]) - 1, last))
    styles = _percent_styles(archive)
    for found in CELL.finditer(xml if styles else b""):
        cell = _attributes(found[1])
        if "r" not in cell or _place(cell["r"])[0] >= ROWS_SEEN:
            break
        if cell.get("s", "0") in styles:
            look.percent.add(_place(cell["r"]))
    return look


def without_strays(archive: ZipFile) -> tuple[bytes | None, dict[str, list[SkippedRow]]]:
    """The workbook without the few cells that lie far below a sheet's rows, if it has any.

    calamine would set memory aside for every empty cell in between.
    """
    cut, strays = {}, {}
    for name, part in sheet_parts(archive).items():
        xml = archive.read(part) if part in archive.namelist() else b""
        last = list(ROW.finditer(xml, max(len(xml) - 2**16, 0)))
        far = next((b for a, b in pairwise(last) if int(b[1]) - int(a[1]) > FAR), None)
        if far and (end := END.search(xml, far.start())):
            cells = CELL.findall(xml, far.start())
            places = [
                _attributes(cell).get("r", "") for cell, inner in cells if VALUE.search(inner)
            ]
            if len(places) <= NAMED and all(places):
                cut[part] = xml[: far.start()] + xml[end.start() :]
                rows = {_place(place)[0] + 1: place for place in places}
                strays[name] = [SkippedRow(row=n, kind="note", text=rows[n]) for n in rows]
    if not cut:
        return None, {}
    with ZipFile(copy := io.BytesIO(), "w") as trimmed:
        for part in dict.fromkeys(archive.namelist()):
            trimmed.writestr(part, cut.get(part) or archive.read(part))
    return copy.getvalue(), strays


def _uncalculated(archive: ZipFile, xml: bytes) -> set[Cell]:
    if b"</f>" not in xml and b":f>" not in xml:
        return set()
    stored = {}
    for attributes, inner in CELL.findall(xml):
        if FORMULA.search(inner) and "r" in (cell := _attributes(attributes)):
            value = VALUE.search(inner)
            # A formula may well give an empty text.
            stored[_place(cell["r"])] = value[1] if value else cell.get("t") == "str" or None
    # XlsxWriter stores 0 for every formula, and asks for them to be calculated on opening.
    if set(stored.values()) == {b"0"} and b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml"):
        return set(stored)
    return {place for place, value in stored.items() if value is None}


def _percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    root = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = PERCENT_FORMATS | {
        own.get("numFmtId", "")
        for own in root.iterfind("{*}numFmts/{*}numFmt")
        if is_percent(own.get("formatCode", ""))
    }
    styles = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(index) for index, style in styles if style.get("numFmtId") in formats}


def _attributes(text: bytes) -> dict[str, str]:
    return dict(re.findall(r"""(\w+)=["']([^"']*)""", text.decode()))


def _place(reference: str) -> Cell:
    """B7 is (6, 1)."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1
