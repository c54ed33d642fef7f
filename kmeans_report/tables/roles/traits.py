"""What a column's name and cells say about it. Costly facts are found only when asked for."""

from functools import cached_property

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.engine.arrays import Floats
from kmeans_report.records.columns import Reading, Reason, Role
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.measures import Measure, sample_of
from kmeans_report.tables.measures.marks import DURATION
from kmeans_report.tables.numbers import kind_of
from kmeans_report.tables.roles.levels import as_ticks, without_codes
from kmeans_report.tables.table import Category, Table

FEW_VALUES = 30
FEW_ROWS = 10
# A spreadsheet's day numbers, yyyymm, yyyymmdd, and seconds or milliseconds since 1970.
DATE_RANGES = [(1e4, 6e4), (190001, 210012), (19000101, 21001231), (5e8, 3e9), (5e11, 3e12)]

Roles = dict[str, tuple[Role, Reason]]


class Traits:
    def __init__(self, table: Table, name: str, measure: Measure | None, codes: list[str]) -> None:
        """`codes` are those that the settings name for a missing value."""
        self.table, self.name, self.measure = table, name, measure
        self.cells = table.column(name)
        self.position = table.positions[name]
        self.words = patterns.name_words(table.written_name(name))
        self.reading = measure.reading if measure else Reading()
        self.codes = [*codes, *self.reading.missing]
        self.is_numeric = measure is not None and not self.reading.answers  # written in digits

    @cached_property
    def sample(self) -> list[str]:
        return sample_of(self.table, self.name)

    @cached_property
    def values(self) -> Floats:
        return self.measure.values if self.measure else np.full(len(self.cells), np.nan)

    @cached_property
    def category(self) -> Category:
        """With its levels sorted as text."""
        if "" in self.reading.answers:
            return as_ticks(self.values, self.reading)
        category = self.table.category(self.name)
        return without_codes(category, self.codes) if self.codes else category

    @property
    def missing_levels(self) -> dict[str, int]:
        """Each code for a gap, and its cells."""
        if self.measure or not self.codes:
            return self.reading.missing
        whole = self.table.category(self.name)
        gone = {code: without_codes(whole, [code]).codes < 0 for code in self.codes}
        return {code: int((gaps & (whole.codes >= 0)).sum()) for code, gaps in gone.items()}

    @cached_property
    def is_empty(self) -> bool:
        if self.measure or self.sample:
            return False
        return all(kind_of(cell) == "missing" for cell in self.cells.unique().to_pylist())

    @cached_property
    def few(self) -> Floats:
        """The different numbers, in order. Empty if there are many."""
        if self.measure is None or len(set(self.sample)) > 2 * FEW_VALUES:
            return np.zeros(0)
        distinct = np.unique(self.values[~np.isnan(self.values)])
        return distinct if len(distinct) <= FEW_VALUES else np.zeros(0)

    @cached_property
    def is_two_valued(self) -> bool:
        if self.measure is None:
            return not self.is_date and self.has_levels(2) and len(self.category.levels) == 2
        # In a few rows, a measurement can have two values by chance.
        enough = len(self.cells) >= FEW_ROWS or not self.is_numeric
        return len(self.few) == 2 and enough and not self.reading.steps

    @cached_property
    def whole(self) -> NDArray[np.float64] | None:
        """The numbers, if the column is numeric and all are integers."""
        if not self.is_numeric:
            return None
        values = self.values
        if (values[:100] > np.floor(values[:100])).any():
            return None
        values = values[~gaps] if (gaps := np.isnan(values)).any() else values
        is_whole = (values == np.floor(values)).all() and np.isfinite(values).all()
        return values if is_whole and len(values) else None

    @property
    def is_measured(self) -> bool:
        return self.is_numeric and self.whole is None

    @property
    def is_named_as_measure(self) -> bool:
        if self.words in ("x", "y"):  # but X before x and y is what R calls an index
            pair = {"x", "y"} if self.name.islower() else {"X", "Y"}
            return pair <= self.table.positions.keys()
        return bool(
            patterns.MEASURE_NAME.search(self.words) and not patterns.DATE_NAME.search(self.words)
        )

    @property
    def is_toy_coordinate(self) -> bool:
        """A textbook's few points in the plane count up and repeat by chance."""
        return len(self.table.names) == 2 and len(self.cells) < 12 and self.table.header is None

    @cached_property
    def blank(self) -> NDArray[np.bool_]:
        return arrays.among(pc.utf8_trim_whitespace(self.cells), [""])

    @cached_property
    def repeats(self) -> int:
        """Cells that equal an earlier one. Blank cells do not count."""
        values = self.whole
        if values is not None and len(values) == len(self.cells) and (np.diff(values) > 0).all():
            return 0
        present = self.cells.filter(~self.blank) if self.blank.any() else self.cells
        return len(present) - pc.count_distinct(present).as_py()

    @property
    def is_unique(self) -> bool:
        """Nearly every row has a value, and no two the same."""
        if len(self.cells) > 300 and 2 * len(set(self.sample)) < len(self.sample):
            return False
        return not self.repeats and int(self.blank.sum()) <= max(len(self.cells) // 10, 1)

    @property
    def is_date(self) -> bool:
        if self.reading.unit == DURATION:
            return self._is_time_of_day
        if self.is_numeric:
            if len(self.sample) >= 5 and all(map(patterns.COMPACT_DATE.fullmatch, self.sample)):
                return True
            if not patterns.DATE_NAME.search(self.words):
                return False
            low, high = np.nanmin(self.values), np.nanmax(self.values)
            ranges = DATE_RANGES[1:] if self.words == "time" else DATE_RANGES  # a duration
            return any(first <= low and high <= last for first, last in ranges)
        dates = sum(bool(patterns.DATE.fullmatch(patterns.fold(cell))) for cell in self.sample)
        return dates > 0.8 * len(self.sample)

    @property
    def _is_time_of_day(self) -> bool:
        """Unlike a duration, it stays within a day and reaches the evening, or follows a date."""
        latest = np.nanmax(self.values) / (3600 if self.sample[0].count(":") == 2 else 60)
        before = sample_of(self.table, self.table.names[self.position - 1]) if self.position else []
        dated = before and all(patterns.DATE.fullmatch(c) and ":" not in c for c in before)
        return bool(latest < 24) and bool(
            latest >= 18 or dated or patterns.CLOCK_NAME.search(self.words)
        )

    def has_levels(self, most: int) -> bool:
        """Whether there are at most so many different values, and some value recurs."""
        if len(set(self.sample)) > 2 * most or pc.count_distinct(self.cells).as_py() > 3 * most:
            return False
        levels = len(self.category.levels)
        return 0 < levels <= most and levels < int((self.category.codes >= 0).sum())
