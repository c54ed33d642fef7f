"""Dates as people write them, as days since 1970. The time of day and its zone are passed over."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import get_args

import numpy as np
import pyarrow.compute as pc

from kmeans_report.config.transactions import DateOrder
from kmeans_report.engine.arrays import Floats
from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.table import Table

_EPOCH = date(1970, 1, 1)
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_HOUR = r"(?:[ T,]+|[ T,]*(?:上午|下午) ?|:)\d\d?$"
_NUMBERS = re.compile(r"(\d{4}|\d\d?) ?([-/.年]) ?(\d\d?) ?[-/.月] ?(\d{4}|\d\d?)[日号.]?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:\.0|t?\d{6}z?)?")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\bof\b")
# Ranges of numbers: how many make a day, and the number of 1 January 1970.
_COUNTS = {(2e4, 6e4): (1, 25569), (5e8, 3e9): (86400, 0), (5e11, 3e12): (86400_000, 0)}
_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)
_MANGLED = 10  # different dates of each kind, which chance would not sort so neatly


@dataclass(frozen=True)
class Days:
    values: Floats  # NaN where a cell holds no date
    order: DateOrder | None  # None where no cell needed one


def as_date(day: float) -> date:
    return _EPOCH + timedelta(int(day))


def as_day(value: date) -> int:
    return (value - _EPOCH).days


def read_days(table: Table, name: str, order: str = "auto", usual: str | None = None) -> Days:
    """`order` is the setting. `usual` settles it where the cells themselves do not."""
    if (counted := _counted_days(table, name)) is not None:
        return Days(counted, None)
    spellings, days, codes = possible_days(table.column(name))
    found = None
    if not (np.isnan(days).all(axis=1) | (days == days[:, :1]).all(axis=1)).all():
        found = _find_order(spellings, days, table.where(name), order, usual)
    return Days(days[:, _ORDERS.index(found or "dmy")][codes], found)


def possible_days(cells: Cells) -> tuple[list[str], Floats, np.ndarray]:
    """The different dates as written, their days under each order, and each cell's place."""
    if timed := any(b":" in arrays.chunk_bytes(chunk).to_pybytes() for chunk in cells.chunks):
        cells = pc.list_element(pc.split_pattern(cells, ":", max_splits=1), 0)
    spellings, codes = arrays.encoded(cells)
    if timed:  # the hour is left; a pattern is quick on the different values alone
        hours = pc.replace_substring_regex(spellings, rf"^(.{{6,}}?){_HOUR}", r"\1")
        spellings, merged = arrays.encoded(arrays.as_text(hours))
        codes = merged[codes]
    texts = spellings.to_pylist()
    return texts, np.array([_days_of(text) for text in texts], np.float64), codes


def _counted_days(table: Table, name: str) -> Floats | None:
    """A spreadsheet's day numbers, or seconds or milliseconds since 1970."""
    sample = [cell for cell in arrays.sample(table.column(name), 100) if cell.strip()]
    if not sample or not all(re.fullmatch(r" *\d+(?:[.,]\d+)? *", cell) for cell in sample):
        return None
    middle = sorted(float(cell.replace(",", ".")) for cell in sample)[len(sample) // 2]
    for (low, high), (per_day, start) in _COUNTS.items():
        if low <= middle <= high:
            values = table.read_numbers(name).values
            return np.where((low <= values) & (values <= high), values // per_day - start, np.nan)
    return None


def _days_of(cell: str) -> list[float]:
    """Under each order. A date that spells out its order has the same day under all."""
    text = patterns.fold(cell).lstrip("'")
    if found := _NUMBERS.fullmatch(text):
        a, b, c = found[1], found[3], found[4]
        if len(a) == 4 or found[2] == "年":
            return [_day(a, b, c)] * 3
        return [_day(c, b, a), _day(c, a, b), _day(a, b, c)]
    if found := _COMPACT.fullmatch(text):
        return [_day(*found.groups())] * 3
    parts = re.findall(r"\d+|[^\W\d_]+", _WEEKDAY.sub("", text))
    numbers = [part for part in parts if part.isdecimal()]
    months = [str(_MONTHS.index(part[:3]) + 1) for part in parts if part[:3] in _MONTHS]
    if (len(parts), len(numbers), len(months)) != (3, 2, 1):
        return [np.nan] * 3
    day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
    return [_day(year, months[0], day)] * 3


def _day(year: str, month: str, day: str) -> float:
    number = int(year) + (0 if len(year) > 2 else 2000 if int(year) < 69 else 1900)
    try:
        value = date(number, int(month), int(day))
    except (ValueError, OverflowError):
        return np.nan
    # Systems write 1900-01-01, 1970-01-01 or 9999-12-31 for a date that they do not know.
    return as_day(value) if 1900 < number < 2099 and value != _EPOCH else np.nan


def _find_order(
    spellings: list[str], days: Floats, where: str, setting: str, usual: str | None
) -> DateOrder:
    valid = ~np.isnan(days)
    if setting != "auto":
        return _ORDERS[_ORDERS.index(setting)]
    only = [np.flatnonzero(valid[:, j] & ~valid[:, 1 - j]) for j in (0, 1)]
    # Nearly any date with a short year can be read year first. Only a shorter period speaks for it.
    readable = valid.sum(axis=0)
    spans = [np.ptp(days[valid[:, j], j]) if readable[j] else np.inf for j in range(3)]
    fit = [j for j in range(3) if readable[j] == readable.max()]
    if fit != [2] and spans[2] >= min(spans[j] for j in fit if j < 2):
        fit = [j for j in fit if j < 2]
    if 2 not in fit and all(map(len, only)):
        raise InputError(
            f"{where} mixes dates with the day first, such as {spellings[only[0][0]]}, and with "
            f"the month first, such as {spellings[only[1][0]]}. Write them one way."
        )
    fit = [j for j in fit if _ORDERS[j] == usual] or fit
    doubtful = np.flatnonzero(np.ptp(days[:, fit], axis=1) > 0)
    if len(doubtful):
        raise _two_readings(where, spellings[doubtful[0]], days[doubtful[0]], fit)
    _check_not_mangled(days[:, fit[0]], (days == days[:, :1]).all(axis=1), where)
    return _ORDERS[fit[0]]


def _two_readings(where: str, cell: str, days: Floats, fit: list[int]) -> InputError:
    ways = [
        f"{(day := as_date(days[j])).day} {_MONTHS[day.month - 1].title()} {day.year} "
        f"({_ORDERS[j]})"
        for j in fit
    ]
    return InputError(
        f"{where}: {cell.strip()} could be {' or '.join(ways)}, and no date in the column settles "
        f"it. Say which with date_order under data.transactions, such as "
        f"--set data.transactions.date_order={_ORDERS[fit[0]]}."
    )


def _check_not_mangled(days: Floats, plain: np.ndarray, where: str) -> None:
    """A spreadsheet that expects the other order swaps what it can, and leaves the rest."""
    swapped, left = ([as_date(d).day for d in days[k & ~np.isnan(days)]] for k in (plain, ~plain))
    if min(len(swapped), len(left)) >= _MANGLED and max(swapped) <= 12 < min(left):
        raise InputError(
            f"{where} has real dates up to the 12th of each month and text for the later days, as "
            "when a spreadsheet has swapped day and month. Use the original export or, if the "
            "dates are right, set date_order under data.transactions."
        )
