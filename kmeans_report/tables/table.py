"""A table as it was read: named columns of text."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_report import limits
from kmeans_report.errors import InputError
from kmeans_report.records.columns import Notice
from kmeans_report.records.reading import NAMED, GapCells, SkippedRows
from kmeans_report.records.transactions import Transactions
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.numbers import Notation, Numbers, kind_of, read_numbers

# Beside these, NA is North America or Namibia.
REGION_CODE = re.compile(r"EU|EUR|EMEA|MEA|MENA|APAC|APJ|ASIA|ANZ|LATAM|LAC|ROW")
COUNTRY_CODE = re.compile(r"[A-Z]{2}")


@dataclass(frozen=True)
class Category:
    levels: tuple[str, ...]  # sorted
    codes: NDArray[np.int32]  # index into levels; -1 where missing


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str] | None  # as written; None when the file names no column
    columns: list[Cells]
    notation: Notation = field(default_factory=Notation)
    class_index: int | None = None  # the column that the file itself marks as the class
    reading: dict[str, Any] = field(default_factory=dict)  # how it was read, as plain JSON
    skipped: SkippedRows = field(default_factory=SkippedRows)  # titles, totals and notes
    index_width: int = 0  # so many first columns are a DataFrame's index
    # What the file says of its columns, by name.
    hidden: list[str] = field(default_factory=list)  # not among `columns`
    percent: list[str] = field(default_factory=list)  # shown as 12%, but the cells hold 0.12
    nominal: list[str] = field(default_factory=list)  # declared categories, even if numbers
    orders: dict[str, list[str]] = field(default_factory=dict)  # of an ordered category's values
    variable_labels: dict[str, str] = field(default_factory=dict)
    value_labels: dict[str, dict[str, str]] = field(default_factory=dict)  # by the cell's text
    declared_gaps: list[GapCells] = field(default_factory=list)  # these cells are now empty
    # For customers who were worked out from transactions: the file's own table, and how.
    origin: "Table | None" = None
    transactions: Transactions | None = None

    def __len__(self) -> int:
        return len(self.columns[0])

    @cached_property
    def names(self) -> list[str]:
        """Unique and never blank."""
        if self.header is None:
            return [f"x{position}" for position in range(1, len(self.columns) + 1)]
        tidy = [_tidy(name) for name in self.header]
        reserved = set(tidy)
        names: dict[str, None] = {}
        for position, written in enumerate(tidy, start=1):
            name = stem = written or f"column_{position}"
            copy = 1
            while name in names or (name != written and name in reserved):
                copy += 1
                name = f"{stem}_{copy}"
            names[name] = None
        return list(names)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    def written_name(self, name: str) -> str:
        return name if self.header is None else _tidy(self.header[self.positions[name]])

    def column(self, name: str) -> Cells:
        return self.columns[self.positions[name]]

    def ids(self, id_column: str | None) -> Cells:
        """Without a column of IDs, the rows' numbers from 1."""
        return self.column(id_column) if id_column else arrays.as_text(np.arange(1, len(self) + 1))

    def where(self, name: str) -> str:
        return f"{self.path}, column {name}"

    def read_numbers(self, name: str) -> Numbers:
        return read_numbers(self.column(name), self.notation, self.where(name))

    def numbers(self, name: str) -> NDArray[np.float64]:
        """NaN where a cell is missing or holds a word. An infinite value is refused."""
        return self.finite(name, self.read_numbers(name).values)

    def finite(self, name: str, values: NDArray[np.float64]) -> NDArray[np.float64]:
        if len(rows := np.flatnonzero(np.isinf(values))):
            raise InputError(
                f"{self.where(name)}, data row {rows[0] + 1}: {self.column(name)[int(rows[0])]} is "
                "infinite. Correct or empty the cell, or name the column in data.exclude."
            )
        return values

    def category(self, name: str) -> Category:
        """Spellings such as `Male`, `male` and `Male ` are one level, under the commonest."""
        spellings, codes = arrays.distinct(self.column(name))
        counts = np.bincount(codes).tolist()
        keys = [_level_key(spelling) for spelling in spellings]
        if "NA" in spellings and self._na_is_a_place(name, set(filter(None, keys))):
            keys[spellings.index("NA")] = "NA"
        level_of: dict[str | None, str] = {}
        for index in sorted(range(len(keys)), key=lambda i: (-counts[i], spellings[i])):
            if keys[index] is not None:
                level_of.setdefault(keys[index], _tidy(spellings[index]))
        levels = sorted(set(level_of.values()))
        code_of = {level: code for code, level in enumerate(levels)}
        recode = [-1 if key is None else code_of[level_of[key]] for key in keys]
        return Category(tuple(levels), np.array(recode, np.int32)[codes])

    def _na_is_a_place(self, name: str, levels: set[str]) -> bool:
        codes = [level.upper() for level in levels]
        if any(map(REGION_CODE.fullmatch, codes)):
            return True
        # Two capitals may be any code, so R's NA in another column decides against.
        others = (self.column(other) for other in self.names if other != name)
        return (
            len(levels) > 2
            and all(map(COUNTRY_CODE.fullmatch, levels))
            and not any(arrays.among(column, ["NA"]).any() for column in others)
        )

    def gap_cells(self, name: str, gaps: NDArray[np.bool_]) -> list[GapCells]:
        """The marks, such as `n/a` or `?`, in the rows where the column was read as missing."""
        found = [cells for cells in self.declared_gaps if cells.column == name]
        rows = np.flatnonzero(gaps)
        spellings, codes = arrays.distinct(self.column(name).filter(gaps))
        for code, text in enumerate(spellings):
            if text.strip() and kind_of(text) == "missing":
                found.append(gap_record(name, text.strip(), rows[codes == code]))
        return found

    def name_notices(self) -> list[Notice]:
        """A notice for each column that was given another name than the file's."""
        counts = Counter(map(self.written_name, self.names))
        return [
            Notice(code="repeated_name", column=name, count=counts[written], cells=[written])
            if written
            else Notice(code="blank_name", column=name, count=1)
            for name in self.names
            if (written := self.written_name(name)) != name
        ]


def gaps_in(cells: NDArray[np.float64] | Category) -> NDArray[np.bool_]:
    return cells.codes < 0 if isinstance(cells, Category) else np.isnan(cells)


def gap_record(column: str, text: str, rows: NDArray[np.intp]) -> GapCells:
    return GapCells(column=column, text=text, count=len(rows), rows=(rows[:NAMED] + 1).tolist())


def _tidy(text: str) -> str:
    visible = text.replace("\0", "").replace("\ufeff", "").replace("\u200b", "")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _level_key(cell: str) -> str | None:
    tidy = _tidy(cell)
    folded = patterns.fold(tidy)
    if patterns.MISSING.fullmatch(folded) and tidy != "Na":
        return None
    # In short codes, such as the genotypes AA and Aa, case matters.
    return folded.rstrip(".") if len(folded) > 3 or folded in ("yes", "no") else tidy


def check_size(path: Path, rows: int, columns: int) -> None:
    for count, limit, what in (
        (columns, limits.COLUMNS, "columns"),
        (rows, limits.ROWS, "rows"),
        (rows * columns, limits.CELLS, "cells"),
    ):
        if count > limit:
            raise InputError(
                f"{path} has {count:,} {what}, over the limit of {limit:,}. Cluster a part of it; "
                "`kmeans-report assign` can place further rows afterwards."
            )
