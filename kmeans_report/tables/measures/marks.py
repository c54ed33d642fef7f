"""Numbers with marks: 100+, <0.5, 41.3 p, €1.5M, 3.2万, 0:35:12, or a unit on some cells only."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.numbers import Numbers, kind_of, read_cell, value_of
from kmeans_report.tables.table import Table

DURATION = "h:m:s"  # the unit of times, which are read in seconds
MOST_BANDS = 12

_POWERS = {"k": 3, "thousand": 3, "千": 3, "万": 4, "m": 6, "mn": 6, "million": 6, "百万": 6}
_POWERS |= {"千万": 7, "亿": 8, "b": 9, "bn": 9, "billion": 9, "万亿": 12, "trillion": 12}
_SAME_UNIT = {"元": "¥", "cny": "¥", "rmb": "¥", "usd": "$", "us$": "$", "美元": "$", "eur": "€"}
_SAME_UNIT |= {"gbp": "£", "千克": "kg", "公斤": "kg", "厘米": "cm", "yr": "year", "hr": "hour"}

_BOUND = re.compile(r"(?i)(?:[<>≤≥]=?|over|under|(?:less|more) than|[大小]于|超过|不足) ?")
_ABOUT = re.compile(r"(?i)(?:[~≈]|about|approx\.?|ca\.|大?约) ?")
# The letters are those that statistical offices set after a figure: p for provisional.
_NOTE = re.compile(
    r"(?: ?\+|\*+| ?\[\w+\]| ?\(\D+\)| or (?:more|less)|及?以[上下]|左右"
    r"|(?<=\d) (?!in$)[bcdefinpruz]{1,3})$"
)
_ABBREVIATED = re.compile(rf"(?i)(.*\d) ?({'|'.join(_POWERS)})(元|美元|人|吨| ?[$€£])?")
_WITH_WORD = re.compile(r"(.*\d) ([^\W\d][^\s\d]{0,11})")
_RANGE = re.compile(r"(.*?\d) ?(?:[-–~]|to|至|到) ?(\D?\d.*)")
_TIME = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)")


class MarkedNumber(NamedTuple):
    value: float
    unit: str = ""
    abbreviated: bool = False
    is_bound: bool = False
    is_range: bool = False  # read as its middle


@dataclass(frozen=True)
class MarkedColumn:
    numbers: Numbers
    units: list[str]
    abbreviated: bool = False
    marked: int = 0  # cells that are numbers only once their marks are read
    examples: dict[str, float] = field(default_factory=dict)
    is_one_quantity: bool = True  # and no set of bands, nor a mix of units


@lru_cache(maxsize=2**16)
def read_marked(cell: str, decimal: str = ".", abbreviated: bool = False) -> MarkedNumber | None:
    """`abbreviated` tells that the column holds the like of 500k, so that 2m is millions."""
    text = " ".join(unicodedata.normalize("NFKC", cell).split())
    if len(text) > 40:
        return None
    if time := _TIME.fullmatch(text):
        hours, minutes, seconds = (float(part or 0) for part in time.groups())
        return MarkedNumber(3600 * hours + 60 * minutes + seconds, DURATION)
    bound = _BOUND.match(text)
    if prefix := bound or _ABOUT.match(text):
        text = text[prefix.end() :]
    bare = text if read_cell(text) else _NOTE.sub("", text)
    if number := _quantity(bare, decimal, abbreviated):
        return number._replace(is_bound=bool(bound))
    if ends := _RANGE.fullmatch(bare):
        low, high = (_quantity(end, decimal, abbreviated) for end in ends.groups())
        if low and high and low.value < high.value:
            return high._replace(value=(low.value + high.value) / 2, is_range=True)
    return None


def _quantity(text: str, decimal: str, abbreviated: bool) -> MarkedNumber | None:
    if (short := _ABBREVIATED.fullmatch(text)) and (written := read_cell(short[1])):
        unit = written.unit or (short[3] or "").strip()
        if short[2] not in ("m", "b") or unit or abbreviated:
            # In decimal, since 4.1 * 10**6 is not 4100000.
            value = float(
                Decimal(repr(value_of(short[1], decimal))).scaleb(_POWERS[short[2].lower()])
            )
            return MarkedNumber(value, _standard(unit), abbreviated=True)
    if written := read_cell(text):
        return MarkedNumber(value_of(text, decimal), _standard(written.unit))
    if (worded := _WITH_WORD.fullmatch(text)) and read_cell(worded[1]):
        return MarkedNumber(value_of(worded[1], decimal), _standard(worded[2]))
    return None


def _standard(unit: str) -> str:
    unit = patterns.fold(unit)
    singular = re.sub(r"(?<=[a-z]{2})s$", "", unit)
    return _SAME_UNIT.get(singular, singular)


def read_column(table: Table, name: str, abbreviated: bool = False) -> MarkedColumn:
    plain = table.read_numbers(name)
    if not len(plain.stray) and not any(re.match("m$|[万亿千]", unit) for unit in plain.units):
        return MarkedColumn(plain, sorted(set(map(_standard, plain.units)) - {""}))
    cells, decimal = table.column(name), table.notation.decimal
    spellings, codes = arrays.distinct(cells.take(plain.written))
    counts = np.bincount(codes).tolist()
    before = np.empty(len(spellings))
    before[codes] = plain.values[plain.written]
    found = [read_marked(cell, decimal) for cell in spellings]
    abbreviated = abbreviated or any(number and number.abbreviated for number in found)
    numbers = {
        index: number
        for index, cell in enumerate(spellings)
        if (number := read_marked(cell, decimal, abbreviated))
        # 1,2 among ticked options has no mark, and was turned down for a reason.
        and not (np.isnan(before[index]) and re.fullmatch(r"[-\d.,]+", cell) and read_cell(cell))
    }
    after = np.array([numbers[i].value if i in numbers else np.nan for i in range(len(spellings))])
    is_word = np.isnan(after) & [kind_of(cell) != "missing" for cell in spellings]
    values = plain.values.copy()
    values[plain.written] = after[codes]
    changed = [
        index for index in numbers if np.isfinite(after[index]) and after[index] != before[index]
    ]

    def share(quality: str) -> float:
        having = sum(counts[index] for index, number in numbers.items() if getattr(number, quality))
        return having / max(int(np.count_nonzero(~np.isnan(values))), 1)

    units = sorted({number.unit for number in numbers.values()} - {""})
    bands = share("is_range") > 0.2 or (
        share("is_bound") > 0.5 and len(cells.unique()) <= MOST_BANDS
    )
    return MarkedColumn(
        numbers=Numbers(values, plain.written[is_word[codes]]),
        units=units,
        abbreviated=abbreviated,
        marked=sum(counts[index] for index in changed),
        examples={spellings[index].strip(): numbers[index].value for index in changed[:5]},
        is_one_quantity=not bands and (len(units) < 2 or share("unit") <= 0.2),
    )
