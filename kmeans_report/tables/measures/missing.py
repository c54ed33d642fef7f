"""Numbers that stand for a missing value, such as -999."""

import re
from collections.abc import Collection, Mapping

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.tables import patterns

FAR = 3  # times the largest of the other values
LONGEST_RATING = 11

_NINES = re.compile(r"-?9+|(?:-9|-?99)9*\.9+")
_BESIDE_NINES = re.compile(r"9+[78]")  # 98 for "don't know" beside 99 for "refused"


def find_codes(columns: Mapping[str, Floats]) -> dict[str, list[float]]:
    """Each column's codes. One that two columns prove needs less proof in the others."""
    codes = {name: _own_codes(name, values) for name, values in columns.items()}
    proven = [code for found in codes.values() for code in found if code < 0]
    for code in sorted({code for code in proven if proven.count(code) > 1}):
        for name, values in columns.items():
            if code not in codes[name] and _also_here(code, name, values):
                codes[name].append(code)
    return codes


def _own_codes(name: str, values: Floats) -> list[float]:
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    if not (low < 0 and low.is_integer()) and not _may_be_code(low) and not _may_be_code(high):
        return []  # most columns, and without sorting them
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    recurring = set(distinct[counts > 1].tolist())
    lows = _leading(distinct[distinct < 0])
    # In a few rows, any value may lie far from the rest.
    highs = _leading(distinct[distinct > 0][::-1]) if len(values) >= 10 else []
    # A lone 9 is a code among ones and twos, but an ordinary answer below a 99.
    for tried in (highs, [code for code in highs if code > 9]):
        others = distinct[len(lows) : len(distinct) - len(tried)]
        codes = [code for code in tried if _is_far(code, others, code in recurring)]
        if codes == tried:
            break
    else:
        codes = []
    others = distinct[len(lows) : len(distinct) - len(codes)]
    codes += [code for code in lows if _is_far(code, others, code in recurring)]
    rest = distinct[~np.isin(distinct, codes)]
    if len(rest) and rest[0] in recurring and _is_odd_negative(name, rest):
        codes.append(float(rest[0]))
    return sorted(codes)


def _may_be_code(value: float) -> bool:
    text = f"{value:.15g}"
    return bool(_NINES.fullmatch(text) or _BESIDE_NINES.fullmatch(text))


def _leading(values: Floats) -> list[float]:
    first = values[:4].tolist()
    return first[: [*map(_may_be_code, first), False].index(False)]


def _is_far(code: float, others: Floats, recurs: bool) -> bool:
    if len(others) < 2:
        return False
    low, high = others[0], others[-1]
    is_rating = len(others) <= LONGEST_RATING and _is_whole(others) and high - low < LONGEST_RATING
    if is_rating and low <= 1 and code > 0:
        return bool(code - high >= (high - low if recurs else 2 * LONGEST_RATING))
    if not _NINES.fullmatch(f"{code:.15g}") or code == 9:
        return False
    if code < 0:
        return bool((low >= 0 and (recurs or code < -9)) or low - code > max(high - low, 9))
    # Among a few prices, 99 is one more.
    return len(others) >= 5 and bool(code > FAR * max(high, -low))


def _is_whole(values: Floats) -> bool:
    return bool((values == np.floor(values)).all())


def _is_odd_negative(name: str, distinct: Floats) -> bool:
    """The one negative value among ratings or counts. -1, 0, 1 is a scale, and so is a change."""
    if len(distinct) < 3 or not distinct[0] < 0 <= distinct[1] or not _is_whole(distinct):
        return False
    signed = patterns.SIGNED_NAME.search(patterns.name_words(name))
    return not signed and distinct.tolist() != [-distinct[-1], 0, distinct[-1]]


def _also_here(code: float, name: str, values: Floats) -> bool:
    if not (values == code).any():
        return False
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    if code < -9 and _may_be_code(code):  # even within the range of a trade balance
        return len(distinct) > 1 and (code == distinct[0] or code == distinct[counts.argmax()])
    return code == distinct[0] and _is_odd_negative(name, distinct)


def blank_codes(values: Floats, codes: Collection[float]) -> tuple[Floats, dict[str, int]]:
    """The values with gaps in place of the codes, and how many cells each code had."""
    if not codes:
        return values, {}
    counts = {f"{code:.15g}": int(np.count_nonzero(values == code)) for code in codes}
    return np.where(np.isin(values, list(codes)), np.nan, values), counts
