"""What was left out of a file, or taken for a gap, while it was read."""

from typing import Literal

from pydantic import Field

from kmeans_report.records.base import Record

RowKind = Literal["title", "units", "header", "total", "note", "footer", "stray"]
NAMED = 20  # rows named of one list; the rest are counted


class SkippedRow(Record):
    row: int  # as the spreadsheet or editor numbers it
    kind: RowKind
    text: str  # its first cells


class SkippedRows(Record):
    count: int = 0
    first: list[SkippedRow] = Field(default_factory=list)


class GapCells(Record):
    """Cells of one column that hold the same mark for a missing value, such as `n/a`."""

    column: str
    text: str
    count: int
    rows: list[int]  # the first few, counting data rows from 1
