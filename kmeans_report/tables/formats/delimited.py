"""Text files: find the separator, and split the lines into a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import csv as arrow_csv

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.numbers import kind_of
from kmeans_report.tables.table import check_size

SEPARATORS = [",", ";", "tab", "|", "，", "；", "whitespace", "aligned"]
# In aligned text, one space may stand inside a cell, as in New York.
SPACED_CELL = {
    "whitespace": re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\S+)'),
    "aligned": re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\S+(?: \S+)*)'),
}
HEAD_BYTES = 2**18
BATCH_CELLS = 2**19

Split = tuple[list[Cells], NDArray[np.int32]]


@dataclass(frozen=True)
class Dialect:
    separator: str
    padded: bool = False  # spaces follow each separator and are no part of the cells

    @property
    def character(self) -> str:
        return {"tab": "\t", "whitespace": " "}.get(self.separator, self.separator)

    def records(self, lines: Iterable[str]) -> Iterator[list[str]]:
        if self.separator in SPACED_CELL:
            return map(self._split_spaced, lines)
        # No cell of a one-column file holds the unit separator.
        delimiter = "\x1f" if self.separator == "none" else self.character
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=self.padded)

    def _split_spaced(self, line: str) -> list[str]:
        if self.separator == "whitespace" and '"' not in line:
            return line.split()
        found = SPACED_CELL[self.separator].findall(line)
        return [bare or quoted.replace('""', '"') for quoted, bare in found]


def read_delimited(text: bytes, path: Path, separator: str, encoding: str) -> Grid:
    """`text` is UTF-8."""
    csv.field_size_limit(2**30)
    if declared := re.match(rb'"?sep=([^\w\r\n])"?[,;]*(?=[\r\n])', text):  # Excel's hint
        text = text[declared.end() :]
        separator = separator if separator != "auto" else declared[1].decode().replace("\t", "tab")
    lines = _head(text)
    check_size(path, 0, max(lines[-1].count(mark) for mark in ",;\t") if len(lines) < 50 else 0)
    dialect = _find_dialect(lines) if separator == "auto" else _dialect(separator, lines)
    split = _split_in_bulk(text, lines, dialect) if len(text) > HEAD_BYTES else None
    columns, widths = split or split_records(dialect.records(_lines(text)), path)
    check_size(path, len(widths), len(columns))
    reading = {"format": "text", "encoding": encoding, "separator": dialect.separator}
    grid = Grid(path, columns, reading, widths)
    if b'"' in text:
        _check_quotes(grid, dialect)
    return grid


def _lines(text: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(text), encoding="utf-8", newline="")


def _head(text: bytes) -> list[str]:
    lines, size = [], 0
    for line in islice(_lines(text), 500):
        lines.append(line)
        size += len(line)
        if size > HEAD_BYTES // 4 and len(lines) >= 30:
            break
    return lines


def _dialect(separator: str, lines: list[str]) -> Dialect:
    marks = [line.rstrip() for line in lines[len(lines) // 2 :] if separator in line]
    unpadded = re.compile(re.escape(separator) + r"[^ ]")
    bare = sum(bool(unpadded.search(re.sub(r'"[^"]*"', '""', line))) for line in marks)
    return Dialect(separator, padded=len(separator) == 1 and 2 * bare < len(marks))


def _find_dialect(lines: list[str]) -> Dialect:
    """The separator under which most of the text is numbers in rows of one length."""
    head = "".join(lines)
    candidates = [
        _dialect(separator, lines)
        for separator in SEPARATORS
        if separator in SPACED_CELL or Dialect(separator).character in head
    ]
    fits = {dialect: _fit(list(dialect.records(lines))) for dialect in candidates}
    fits = {dialect: fit for dialect, fit in fits.items() if fit.rows}
    if (tabs := fits.get(Dialect("tab"))) and tabs.score > 0:
        # Spaces inside cells stay there unless the tabs fail to line up.
        fits = {
            d: f for d, f in fits.items() if d.separator not in SPACED_CELL or f.rows > tabs.rows
        }
    # A column of words is not to be cut at its spaces.
    fits = {d: f for d, f in fits.items() if d.separator not in SPACED_CELL or f.score > 0}
    return max(fits, key=lambda d: (fits[d].named, fits[d].score), default=Dialect("none"))


@dataclass(frozen=True)
class _Fit:
    rows: int = 0
    score: int = 0
    named: bool = False  # a row of names splits the same way, above cells that are plain numbers


def _fit(records: list[list[str]]) -> _Fit:
    numeric = [any(kind_of(cell) == "number" for cell in record[:40]) for record in records]
    body = [record for record, has in zip(records, numeric, strict=True) if has]
    body = body or [record for record in records if record]
    if not body:
        return _Fit()
    width, rows = max(Counter(map(len, body)).items(), key=lambda item: item[::-1])
    if width < 2:
        return _Fit()
    score = numbers = unfreed = 0
    for record in body:
        for cell in record[:40] if len(record) == width else ():
            if kind_of(cell) == "number":
                score += len(cell.strip()) + 1
                numbers += 1
            elif re.search(r"[,;|\t，]\s*[-.]?\d|\d[,;|\t，]", cell):
                unfreed += 1  # numbers that another separator would have freed
    above = records[: numeric.index(True)] if any(numeric) else []
    named = any(len(record) in (width, max(width - 1, 2)) for record in above)
    return _Fit(rows, score - 2 * unfreed, named and numbers > unfreed)


def split_records(records: Iterator[list[str]], path: Path) -> Split:
    """Takes rows of any length, in batches so that few Python strings are alive at once."""
    chunks: list[list[pa.Array]] = [[]]
    widths: list[int] = []
    while batch := list(
        islice(records, min(max(BATCH_CELLS // len(chunks), 1), len(widths) + 500))
    ):
        width = max(map(len, batch))
        check_size(path, len(widths) + len(batch), max(width, len(chunks)))
        chunks += [[arrays.texts([""] * len(widths))] for _ in range(width - len(chunks))]
        parts = zip_longest(*batch, fillvalue="")
        for column, part in zip_longest(chunks, parts, fillvalue=[""] * len(batch)):
            column.append(arrays.texts(part))
        widths += map(len, batch)
    return [pa.chunked_array(column, pa.string()) for column in chunks], np.array(widths, np.int32)


def _split_in_bulk(text: bytes, lines: list[str], dialect: Dialect) -> Split | None:
    """The same split by pyarrow, where all rows below the first few have one length."""
    head = list(dialect.records(lines))[:-1]
    mark = dialect.character
    if not head or not head[-1] or len(mark.encode()) != 1 or dialect.padded:
        return None
    if dialect.separator == "whitespace" and re.search(rb"\t|  |[\r\n] | [\r\n]", text):
        return None
    width = len(head[-1])
    top = max((index + 1 for index, row in enumerate(head) if len(row) != width), default=0)
    remaining = iter(lines)
    above, widths = split_records(islice(dialect.records(remaining), top), Path())
    offset = len("".join(lines).encode()) - len("".join(remaining).encode())
    names = [str(index) for index in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(pa.py_buffer(text)[offset:]),
            arrow_csv.ReadOptions(column_names=names, block_size=max(2**22, width * 2**13)),
            arrow_csv.ParseOptions(
                delimiter=mark, newlines_in_values=b'"' in text, ignore_empty_lines=False
            ),
            arrow_csv.ConvertOptions(
                check_utf8=False, column_types=dict.fromkeys(names, pa.string())
            ),
        )
    except pa.ArrowInvalid:
        return None
    columns = table.columns
    if top:
        above += [arrays.cells([""] * top)] * (width - len(above))
        if len(above) > width:
            columns += [arrays.cells([""] * len(table))] * (len(above) - width)
        columns = [
            pa.chunked_array(a.chunks + b.chunks) for a, b in zip(above, columns, strict=True)
        ]
    return columns, np.concatenate([widths, np.full(len(table), width, np.int32)])


def _check_quotes(grid: Grid, dialect: Dialect) -> None:
    """A quote that is never closed swallows the rows below it into one cell."""
    assert grid.widths is not None
    marks = max(int(np.median(grid.widths)), int(grid.widths[0])) - 1
    if marks < 1 or len(dialect.character) > 1:
        return
    mark = re.escape(dialect.character).replace("\\\t", "\t").replace("\\ ", " ")
    cell = rf"[^{mark}\r\n]*"
    # A whole line with the table's number of cells, of which one is a number.
    swallowed = re.compile(rf"[\r\n]((?:{cell}{mark}){{{marks}}}{cell})(?![^\r\n])")
    for column in grid.columns:
        if not any(b"\n" in arrays.chunk_bytes(chunk).to_pybytes() for chunk in column.chunks):
            continue
        for index in np.flatnonzero(arrays.matches(column, r"\n")):
            value = column[int(index)].as_py()
            inner = (line.split(dialect.character) for line in swallowed.findall(value))
            if any(kind_of(part) == "number" for parts in inner for part in parts):
                raise InputError(
                    f'{grid.where(int(index))} opens a quote (") that swallows the rows below it. '
                    "Close the quote or delete it."
                )
