"""A few cells far from a sheet's table. calamine would set memory aside for all in between."""

import io
import sys
from collections.abc import Iterable
from itertools import pairwise
from zipfile import ZipFile

from kmeans_report.records.reading import SkippedRow
from kmeans_report.tables.formats.workbook.look import Cell

FAR_ROWS, FAR_COLUMNS = 10_000, 100  # that are empty

Strays = dict[str, list[Cell]]  # by sheet


def beyond_gap(places: Iterable[int], gap: int) -> int:
    """The first row or column after such a gap, or else one that no sheet reaches."""
    return next((b for a, b in pairwise(sorted({*places})) if b - a > gap), sys.maxsize)


def repacked(archive: ZipFile, changed: dict[str, bytes]) -> bytes:
    with ZipFile(copy := io.BytesIO(), "w") as trimmed:
        for part in dict.fromkeys(archive.namelist()):
            trimmed.writestr(part, changed.get(part) or archive.read(part))
    return copy.getvalue()


def as_skipped(cells: list[Cell]) -> list[SkippedRow]:
    return [SkippedRow(row=i + 1, kind="stray", text=f"{_letters(j)}{i + 1}") for i, j in cells]


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
