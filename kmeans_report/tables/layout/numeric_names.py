"""Whether a first row of numbers is data, or names such as years, wavelengths or 0, 1, 2."""

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.tables.layout.head import Head, has_digit
from kmeans_report.tables.numbers import value_of


def numbers_are_names(head: Head, index: int, has_header: bool) -> bool:
    """Two signs make them names, and one stops the run. Below a header only years are names."""
    rows = [index, *filter(head.is_data, head.below(index))][:50]
    cells = [head.cells(i, "number") for i in rows]
    first, *rest = (np.array([*map(value_of, row)]).clip(-1e150, 1e150) for row in cells)
    if not len(first) or not rest:
        return False
    others = np.concatenate(rest)
    years = _years(first).all() and not _years(others).all()
    if has_header or head.has_telling_name(index):
        return not has_header or bool(years and len(first) > 1)

    counts = first.tolist() == list(range(len(first))) != [0]  # pandas' names
    axis = _is_ordered(first) and (len(first) > 2 or counts)
    unusual = axis and not any(map(_is_ordered, rest))
    fractions = np.count_nonzero(others % 1) > 0.8 * len(others)
    units = [not cell[-1].isdigit() for row in cells for cell in row]
    even = axis and _is_even(first) and not any(map(_is_even, rest))
    corner, *ids = (head.rows[i][0] for i in rows)
    # Above measurements, and not above row names, a blank corner is just a gap.
    blank = head.has_blank_corner(index) and not any(value_of(cell) % 1 > 0 for cell in ids)
    long = axis and len(first) >= 7  # so many numbers are seldom in order by chance
    signs = [
        years and (_is_ordered(first) or not _years(others).any()),
        years and _is_ordered(first),
        axis and fractions and not np.any(first % 1),
        (even and (fractions or len(first) > 3)) or (counts and cells[0] not in cells[1:]),
        (unusual and (blank or long)) or (blank and first.tolist() == [0]),
        (axis and first.min() > 2 * others.max()) or (long and first.max() < others.min()),
        _is_ordered(first) and all(units[: len(first)]) and not any(units[len(first) :]),
    ]
    word = bool(head.cells(index, "word")) or (blank and 0 in head.used)
    signs.append(word or (any(signs) and not has_digit(corner) and all(map(has_digit, ids))))
    if sum(map(bool, signs)) == 1:
        raise InputError(
            f"{head.grid.where(index)} could be column names or data. Set data.header to the "
            "number of the row that holds the column names, or to false if none does."
        )
    return any(signs)


def _is_ordered(values: np.ndarray) -> bool:
    return len(values) > 1 and abs(np.sign(np.diff(values)).sum()) == len(values) - 1


def _is_even(values: np.ndarray) -> bool:
    return _is_ordered(values) and len(set(np.diff(values).round(6))) == 1


def _years(values: np.ndarray) -> np.ndarray:
    return np.isin(values, range(1900, 2101))
