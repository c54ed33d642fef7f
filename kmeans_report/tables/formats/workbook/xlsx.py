"""The look of a sheet in Excel's XML format.

A sheet's XML is searched with patterns, since parsing it would cost more than reading its values.
"""

import posixpath
import re
from xml.etree import ElementTree
from zipfile import ZipFile

from kmeans_report import limits
from kmeans_report.records.reading import NAMED
from kmeans_report.tables.formats.workbook.look import ROWS_SEEN, Cell, Look, is_percent
from kmeans_report.tables.formats.workbook.strays import FAR_COLUMNS, FAR_ROWS, Strays, beyond_gap

PERCENT_FORMATS = {"9", "10"}  # built in

ROW = re.compile(rb'<(?:\w+:)?row [^>]*?\br="(\d+)"')
CELL = re.compile(rb"<(?:\w+:)?c ([^>]*?)(?:/>|>(.*?)</(?:\w+:)?c>)", re.DOTALL)
FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
VALUE = re.compile(rb"<(?:\w+:)?[vt](?: [^>]*)?(?<!/)>([^<]+)")
BEYOND_Z = re.compile(rb' r="([A-Z]{2,3})\d')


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


def xlsx_without_strays(archive: ZipFile) -> tuple[dict[str, bytes], Strays]:
    """The parts that change, and the cells that they lose."""
    changed, strays = {}, {}
    for name, part in sheet_parts(archive).items():
        xml = archive.read(part) if part in archive.namelist() else b""
        last = {int(row[1]): row.start() for row in ROW.finditer(xml, max(len(xml) - 2**16, 0))}
        below = last.get(beyond_gap(last, FAR_ROWS), len(xml))
        wide = {text: _place(f"{text.decode()}1")[1] for text in {*BEYOND_Z.findall(xml)}}
        right = beyond_gap([25, *wide.values()], FAR_COLUMNS)
        start = 0 if any(j >= right for j in wide.values()) else below
        far = {
            place: cell
            for cell in CELL.finditer(xml, start)
            if (VALUE.search(cell[2] or b"") or FORMULA.search(cell[2] or b""))
            and (place := _place(_attributes(cell[1]).get("r", "A1")))
            if cell.start() > below or place[1] >= right
        }
        if 0 < len(far) <= NAMED:
            for cell in reversed(far.values()):
                xml = xml[: cell.start()] + xml[cell.end() :]
            changed[part], strays[name] = xml, [*far]
    return changed, strays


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
