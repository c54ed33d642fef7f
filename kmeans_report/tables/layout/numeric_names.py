"""Whether a first row of numbers is data, or names such as years, wavelengths or 0, 1, 2."""

import re
from itertools import pairwise
from statistics import median

from kmeans_report.errors import InputError
from kmeans_report.tables import patterns
from kmeans_report.tables.layout.head import Head, has_digit
from kmeans_report.tables.numbers import read_cell, value_of

LONG_ROW = 7  # so many numbers are seldom in order by chance


def numbers_are_names(head: Head, index: int, has_header: bool) -> bool:
    """Two signs make them names, and one stops the run. Below a header only years are names."""
    below = [i for i in head.below(index) if head.is_data(i)][:50]
    first, *rest = ([*map(value_of, head.cells(i, "number"))] for i in [index, *below])
    if not first or not rest:
        return False
    years = _are_years(first) and not _are_years([value for row in rest for value in row])
    if years and len(first) > 1 and (has_header or _is_ordered(first)):
        return True
    if has_header:
        return False
    # Doses or percentiles: each has a unit, and no number below has one.
    units = [list(map(_has_unit, head.cells(i, "number"))) for i in [index, *below]]
    labelled = all(units[0]) and _is_ordered(first) and not any(map(any, units[1:]))
    if labelled or head.has_telling_name(index):
        return True

    corner, *ids = (head.rows[i][0] for i in [index, *below])
    # Above measurements, and not above row names, a blank corner is just a gap.
    measured = any(value_of(cell) % 1 > 0 for cell in ids)
    blank_corner = head.has_blank_corner(index) and 0 in head.used and not measured
    odd_cell = blank_corner or bool(head.cells(index, "word"))
    signs = _signs_of_an_axis(first, rest)
    stands_out = len(first) > 2 and _is_ordered(first) and not any(map(_is_ordered, rest))
    if blank_corner and (first == [0] or stands_out):
        signs += 1
    if odd_cell or (signs and not has_digit(corner) and all(map(has_digit, ids))):
        signs += 1
    if signs == 1 or (years and not signs and not any(_are_years([v]) for r in rest for v in r)):
        raise InputError(
            f"{head.grid.where(index)} could be column names or data. Set data.header to the "
            "number of the row that holds the column names, or to false if none does."
        )
    return signs > 1


def _signs_of_an_axis(first: list[float], rest: list[list[float]]) -> int:
    """In how many ways a row in rising or falling order is unlike all the rows below it."""
    if not _is_ordered(first) or (len(first) == 2 and first != [0, 1]):
        return 0
    others = [value for row in rest for value in row]
    long = len(first) >= LONG_ROW
    fractions = sum(not value.is_integer() for value in others) > 0.8 * len(others)
    even = _is_even(first) and not any(map(_is_even, rest))
    counts = first == list(range(len(first)))  # pandas' names
    return sum(
        [
            fractions and all(value.is_integer() for value in first),
            (even and (fractions or len(first) > 3)) or (counts and first not in rest),
            counts and len(first) > 2 and median(others) > 3 * len(first),
            long and not any(_is_ordered(row) for row in rest),
            long and (min(first) > max(others) or max(first) < min(others)),
        ]
    )


def _has_unit(cell: str) -> bool:
    """A currency does not count: accountants write it in the first row only."""
    written = read_cell(cell)
    return bool(written and written.unit and not re.fullmatch(patterns.MONEY, written.unit))


def _is_ordered(values: list[float]) -> bool:
    pairs = list(pairwise(values))
    return bool(pairs) and (all(a < b for a, b in pairs) or all(a > b for a, b in pairs))


def _is_even(values: list[float]) -> bool:
    steps = {round(b - a, 6) for a, b in pairwise(values)}
    return len(steps) == 1 and steps != {0}


def _are_years(values: list[float]) -> bool:
    return all(value.is_integer() and 1900 <= value <= 2100 for value in values)
