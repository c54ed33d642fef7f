"""Numbers that tell how a row was recorded or filed, and not what it is like."""

import re
from collections import Counter

import numpy as np

from kmeans_report import limits
from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.records.columns import Reason
from kmeans_report.tables import patterns
from kmeans_report.tables.measures.scales import scale_of
from kmeans_report.tables.roles.traits import FEW_VALUES, Roles, Traits
from kmeans_report.tables.table import Table

FEW_YEARS = 10
MOST_SMALL_CODES = 4  # five values may well be a rating
NEARLY_ALL = 0.98
BATTERY = 4  # columns on one scale, for them to be a questionnaire's items


def find_bookkeeping(table: Table, free: list[Traits]) -> Roles:
    exported = any(patterns.PLATFORM_NAME.fullmatch(patterns.name_words(n)) for n in table.names)
    own = (patterns.PLATFORM_NAME, patterns.BESIDE_PLATFORM_NAME)
    scales = _scales(free)
    roles: Roles = {}
    for column in free:
        if exported and any(names.fullmatch(column.words) for names in own):
            roles[column.name] = ("ignored", "platform")
        elif column.is_numeric and _is_sampling_weight(column):
            roles[column.name] = ("ignored", "sampling_weight")
        elif reason := _filed_under(column, scales):
            most = FEW_VALUES if reason != "code" else 2 * FEW_VALUES
            profiled = reason != "key" and column.has_levels(most)
            roles[column.name] = ("category" if profiled else "ignored", reason)
    return roles


def _is_sampling_weight(column: Traits) -> bool:
    """A car's weight is told from a respondent's by its mean, which is not 1."""
    if patterns.SAMPLING_WEIGHT_NAME.fullmatch(column.words):
        return not column.reading.unit
    if not patterns.WEIGHT_NAME.fullmatch(column.words) or column.reading.unit:
        return False
    values = column.values[~np.isnan(column.values)]
    in_units = re.search(rf"[ (]{patterns.UNIT}\)?$", column.words)
    return bool(
        not in_units
        and len(values)
        and values.min() >= 0
        and 2 * np.count_nonzero(values == 1) <= len(values)  # portions of one ounce
        and 0.9 <= portable.mean(values) <= 1.1
    )


def _scales(columns: list[Traits]) -> Counter[float]:
    """How many columns of few values reach up to each number."""
    return Counter(column.few[-1] for column in columns if len(column.few) > 2)


def _filed_under(column: Traits, scales: Counter[float]) -> Reason | None:
    """Why a column of whole numbers is no measurement, if it is none."""
    if column.whole is None or column.is_date:
        return None
    words, few = column.words, 1 < len(column.few) <= len(column.cells) // 2
    if column.name in column.table.nominal and not column.is_two_valued:
        return "code"
    if patterns.CONTACT_NAME.fullmatch(words) and np.nanmax(column.values) > 999:
        return "key"
    if patterns.CLUSTERING_NAME.fullmatch(words) and few:
        return "earlier_result"
    if _is_year_of_collection(column):
        return "period"
    if patterns.PERIOD_NAME.fullmatch(words) and few and len(column.few) <= 12:
        return "period"
    if patterns.CLASSROOM_NAME.fullmatch(words) and column.has_levels(limits.LEVELS):
        return "code"
    if column.is_named_as_measure or column.is_two_valued or column.reading.unit:
        return None
    if patterns.CODE_NAME.fullmatch(words) and few and column.few[-1] < 100:
        # Among ratings of music, Country is one more.
        return "code" if scales[column.few[-1]] < BATTERY else None
    if sum(bool(re.fullmatch(r"0\d+", cell)) for cell in column.sample) > len(column.sample) / 10:
        return "code" if few else "key"  # nobody pads a measurement with zeros
    if patterns.KEY_NAME.fullmatch(words):
        return "key"
    return "code" if _is_like_postcodes(column.whole) else None


def _is_like_postcodes(values: Floats) -> bool:
    """Long numbers of one width that recur exactly, though they are not round as prices are."""
    low, high = values.min(), values.max()
    if low < 10_000 or len(f"{low:.0f}") != len(f"{high:.0f}"):
        return False
    distinct = np.unique(values)
    recur = 2 < len(distinct) <= min(100, len(values) // 5)
    return recur and not np.isin(distinct % 100, [0, 50, 90, 95, 99]).all()


def _is_year_of_collection(column: Traits) -> bool:
    """A few recent years, or as many rows for each year as for the others."""
    years = column.whole
    if years is None or not 1950 <= years.min() < years.max() <= 2100:
        return False
    if patterns.OWN_YEAR_NAME.search(column.words) or column.is_named_as_measure:
        return False
    counts = np.unique(years, return_counts=True)[1]
    if len(counts) <= FEW_YEARS:
        return len(years) >= 3 * len(counts)
    return bool(np.median(counts) >= max(0.8 * counts.max(), 2))


def find_small_codes(numbers: list[Traits]) -> Roles:
    """0, 1, 2 beside real measurements: clustered, such columns cut the rows into a grid."""
    small = [column for column in numbers if _is_small_code(column)]
    scales = _scales(numbers)
    stems = Counter(_stem(column) for column in numbers if len(column.few))
    codes = [c for c in small if scales[c.few[-1]] < BATTERY and stems[_stem(c)] < BATTERY]
    measured = sum(not 0 < len(column.few) <= 10 for column in numbers)
    return {column.name: ("category", "small_numbers") for column in codes if measured >= 2}


def find_nearly_constant(numbers: list[Traits]) -> Roles:
    """Scaled, the few other values of such a column lie so far out that they take a cluster."""
    flat = [column for column in numbers if 2 < len(column.few) <= 10 and _is_flat(column.values)]
    if 2 * len(flat) >= len(numbers):  # a table of rare events is about them
        return {}
    return {column.name: ("profile", "nearly_constant") for column in flat}


def _is_flat(values: Floats) -> bool:
    known = values[~np.isnan(values)]
    usual = np.median(known[:: max(len(known) // 1000, 1)])
    return int(np.count_nonzero(known == usual)) >= NEARLY_ALL * len(known)


def _is_small_code(column: Traits) -> bool:
    few = column.few.tolist()
    if not column.is_numeric or not 2 < len(few) <= MOST_SMALL_CODES or len(column.cells) < 30:
        return False
    labels = column.table.value_labels.get(column.name, {}).values()
    counted = column.is_named_as_measure or patterns.COUNT_NAME.search(column.words)
    in_a_row = any(few == list(range(first, first + len(few))) for first in (0, 1))
    return in_a_row and not counted and not column.reading.unit and not scale_of(labels)


def _stem(column: Traits) -> str:
    return re.sub(r"\d.*", "", column.words)
