"""What a column's name and cells say about it. Costly facts are found only when asked for."""

from functools import cached_property

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report import limits
from kmeans_report.records.columns import Reason
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.numbers import Numbers, kind_of
from kmeans_report.tables.table import Category, Table

FEW_VALUES = 30
LONGEST_ID = 60  # characters on average; longer text is prose
# A spreadsheet's day numbers, yyyymm, yyyymmdd, and seconds or milliseconds since 1970.
DATE_RANGES = [(1e4, 6e4), (190001, 210012), (19000101, 21001231), (5e8, 3e9), (5e11, 3e12)]


class Traits:
    def __init__(self, table: Table, name: str) -> None:
        self.table, self.name = table, name
        self.cells = table.column(name)
        self.position = table.positions[name]
        self.words = patterns.name_words(table.written_name(name))

    @cached_property
    def sample(self) -> list[str]:
        size = max(30, min(300, 20_000 // len(self.table.names)))
        return [cell for cell in arrays.sample(self.cells, size) if kind_of(cell) != "missing"]

    @cached_property
    def numbers(self) -> Numbers:
        return self.table.read_numbers(self.name)

    @cached_property
    def category(self) -> Category:
        return self.table.category(self.name)

    @cached_property
    def count(self) -> int:
        """Of the cells that are numbers."""
        return len(self.cells) - int(np.isnan(self.numbers.values).sum())

    @cached_property
    def is_numeric(self) -> bool:
        """Numbers, but for a few stray words or one or two that recur, such as `absent`."""
        found = [cell for cell in self.sample if kind_of(cell) == "word"]
        if len(self.sample) >= 30 and len(found) > 0.8 * len(self.sample):
            return False
        stray = self.numbers.stray
        if len(stray) >= self.count:
            return False
        return len(stray) <= max(self.count // 4, 1) or len(set(found)) in (1, 2)

    @property
    def is_empty(self) -> bool:
        return not self.sample and not self.count and not len(self.numbers.stray)

    @cached_property
    def whole(self) -> NDArray[np.float64] | None:
        """The numbers, if the column is numeric and all are integers."""
        if not self.is_numeric:
            return None
        values = self.numbers.values
        if (values[:100] > np.floor(values[:100])).any():
            return None
        values = values if self.count == len(values) else values[~np.isnan(values)]
        return values if (values == np.floor(values)).all() and np.isfinite(values).all() else None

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
        present = arrays.keep(self.cells, ~self.blank) if self.blank.any() else self.cells
        return len(present) - pc.count_distinct(present).as_py()

    @property
    def is_unique(self) -> bool:
        """Nearly every row has a value, and no two the same."""
        if len(self.cells) > 300 and 2 * len(set(self.sample)) < len(self.sample):
            return False
        return not self.repeats and int(self.blank.sum()) <= max(len(self.cells) // 10, 1)

    @property
    def is_date(self) -> bool:
        if self.is_numeric:
            if len(self.sample) >= 5 and all(map(patterns.COMPACT_DATE.fullmatch, self.sample)):
                return True
            if not patterns.DATE_NAME.search(self.words):
                return False
            low, high = np.nanmin(self.numbers.values), np.nanmax(self.numbers.values)
            ranges = DATE_RANGES[1:] if self.words == "time" else DATE_RANGES  # a duration
            return any(first <= low and high <= last for first, last in ranges)
        dates = sum(bool(patterns.DATE.fullmatch(patterns.fold(cell))) for cell in self.sample)
        return dates > 0.8 * len(self.sample)

    def has_levels(self, most: int) -> bool:
        """Whether there are at most so many different values, and some value recurs."""
        if len(set(self.sample)) > 2 * most or pc.count_distinct(self.cells).as_py() > 3 * most:
            return False
        levels = len(self.category.levels)
        return 0 < levels <= most and levels < int((self.category.codes >= 0).sum())

    @property
    def is_counter(self) -> bool:
        # In a few rows, a measurement can count up by chance.
        least = 3 if self.position == 0 else 8
        values = self.whole
        if values is None or len(values) < max(least, 0.9 * len(self.cells)):
            return False
        # Sorted by something else, or with rows deleted: still too dense to be unique by chance.
        if self.position == 0 and len(values) >= 20 and np.ptp(values) < 2 * len(values):
            return self.is_unique
        rows = np.flatnonzero(~np.isnan(self.numbers.values))
        return bool((np.diff(values) == np.diff(rows)).all())

    @property
    def is_long_number(self) -> bool:
        if self.whole is None or len(self.cells) < 3:
            return False
        cells = [cell.strip() for cell in self.sample]
        padded = any(cell.startswith("0") for cell in cells)
        if not all(len(cell) >= (3 if padded else 8) and cell[:-1].isdigit() for cell in cells):
            return False
        # A few amounts in the millions share a width by chance, but not their first digits.
        if self.position and not padded and len(self.cells) < 50:
            low, high = self.whole.min(), self.whole.max()
            if 1.1 * low < high < 1e10:
                return False
        lengths = arrays.to_numpy(pc.utf8_length(pc.utf8_trim_whitespace(self.cells)))
        return len(np.unique(lengths[lengths > 0])) == 1 and self.is_unique

    @cached_property
    def id_reason(self) -> Reason | None:
        """Why the column identifies rows and measures nothing, if it does."""
        if self.is_measured or (self.is_empty and self.blank.all()):
            return None
        if patterns.ID_NAME.fullmatch(self.words) and not patterns.LABEL_NAME.fullmatch(self.words):
            return "telling_name"
        leads = self.position == 0
        unnamed = patterns.UNNAMED.fullmatch(self.words) and (leads or self.words)
        if patterns.WEAK_ID_NAME.fullmatch(self.words) and (leads or not self.is_numeric):
            if self.is_unique:
                return "telling_name"
        elif unnamed and (self.is_numeric or self.is_unique):
            return "row_names"  # pandas repeats its index where frames were joined
        if self.is_numeric:
            if self.is_named_as_measure or self.is_toy_coordinate:
                return None
            return "counter" if self.is_counter else "long_number" if self.is_long_number else None
        if self.is_date or sum(map(len, self.sample)) > LONGEST_ID * len(self.sample):
            return None
        if patterns.NAME_NAME.fullmatch(self.words) and 2 * self.repeats < len(self.cells):
            return "telling_name"
        prose = not leads and sum(cell.count(" ") for cell in self.sample) > 2 * len(self.sample)
        return "unique_text" if self.sample and not prose and self.is_unique else None

    @property
    def has_label_name(self) -> bool:
        strong = patterns.LABEL_NAME.fullmatch(self.words)
        weak = patterns.WEAK_LABEL_NAME.fullmatch(self.words)
        coded = patterns.CODED_LABEL_NAME.fullmatch(self.words) and self.is_numeric
        if not (strong or weak or coded) or self.is_measured:
            return False
        return self.has_levels(limits.LEVELS if strong else FEW_VALUES)

    @property
    def looks_like_classes(self) -> bool:
        """A few words, or consecutive integers in one block each."""
        if not self.is_numeric:
            if self.is_date or not self.has_levels(FEW_VALUES):
                return False
            levels = set(map(patterns.fold, self.category.levels))
            return len(levels) > 1 and not levels <= patterns.GENDERS
        values = self.whole
        if values is None or len(values) < len(self.cells) or self.is_toy_coordinate:
            return False
        blocks = np.sort(values[np.flatnonzero(np.diff(values, prepend=np.nan))])
        consecutive = blocks[0] in (0, 1) and (np.diff(blocks) == 1).all()
        return bool(consecutive and 2 <= len(blocks) <= len(values) // 3)
