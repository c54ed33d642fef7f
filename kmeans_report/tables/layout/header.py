"""The top of a grid: titles, the row of names, units, and where the data start."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from kmeans_report.errors import InputError
from kmeans_report.tables import patterns
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.numbers import kind_of, value_of

Row = list[str]
TELLING = (patterns.ID_NAME, patterns.NAME_NAME, patterns.LABEL_NAME, patterns.PLACE_NAME)


@dataclass(frozen=True)
class Top:
    names: Row | None
    rows: list[int]  # that gave the names
    start: int  # the first row of data
    numeric: list[int]  # the columns that mostly hold numbers


def filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


class _Head:
    """The first rows that are not blank, by their index in the grid."""

    def __init__(self, grid: Grid, indices: list[int]) -> None:
        self.grid = grid
        block = grid.rows(indices[0], indices[-1] + 1)
        self.rows = {index: block[index - indices[0]] for index in indices}
        usual = median_high(len(filled(row)) for row in self.rows.values())
        self.wide = [i for i, row in self.rows.items() if 2 * len(filled(row)) > usual]
        # An unnamed index and one column give a header of a single cell.
        if usual == 2 and self.wide[0] - 1 in self.rows and self.has_blank_corner(self.wide[0] - 1):
            self.wide.insert(0, self.wide[0] - 1)
        body = [self.rows[index] for index in self.wide[1:] or self.wide]
        kinds = [list(map(kind_of, column)) for column in zip(*body, strict=True)]
        self.numeric = [
            j for j, k in enumerate(kinds) if k.count("number") >= max(k.count("word"), 1)
        ]
        self.used = [j for j, k in enumerate(kinds) if 2 * k.count("missing") < len(k)]

    def cells(self, index: int, kind: str) -> list[str]:
        """The row's cells of this kind in the numeric columns."""
        row = self.rows[index]
        return [row[j].strip() for j in self.numeric if kind_of(row[j]) == kind]

    def is_data(self, index: int) -> bool:
        return len(self.cells(index, "number")) > len(self.cells(index, "word"))

    def below(self, index: int) -> list[int]:
        return [other for other in self.rows if other > index]

    def has_blank_corner(self, index: int) -> bool:
        """As pandas and R write the header above row names: all but its first cell is filled."""
        corner, *names = self.rows[index]
        ids = [self.rows[other][0].strip() for other in self.below(index)[:10]]
        return not corner.strip() and bool(names and names[0].strip() and ids) and all(ids)

    def recurs(self, index: int, j: int) -> bool:
        return any(self.rows[other][j] == self.rows[index][j] for other in self.below(index))

    def doubt(self, index: int, fault: str) -> InputError:
        return InputError(
            f"{self.grid.where(index)} {fault}. Set data.header to the number of the row that "
            "holds the column names, or to false if none does."
        )


def find_top(grid: Grid, indices: list[int], setting: str | bool | int) -> Top:
    """`indices` are the first rows that are not blank, from data.header's row if it gives one."""
    head = _Head(grid, indices)
    if not isinstance(setting, str | bool):
        rows = [indices[0]]
    elif setting is False:
        rows = []
    else:
        rows = _header_rows(head, required=setting is True)
    if not rows:
        return Top(None, [], _first_unnamed_row(head), head.numeric)
    start = rows[-1] + 1
    for index in head.below(rows[-1]):
        if not _describes_columns(head, index):
            break
        start = index + 1
    return Top(_join([head.rows[index] for index in rows]), rows, start, head.numeric)


def _header_rows(head: _Head, required: bool) -> list[int]:
    wide = _below_preamble(head)
    if not head.numeric:
        repeated = any(head.recurs(wide[0], j) for j in head.used)
        return wide[:1] if required or not repeated else []
    first = next((index for index in wide if head.is_data(index)), wide[-1] + 1)
    above = [index for index in wide if index < first and _may_name(head, index)]
    if not above and head.has_blank_corner(wide[0]):
        first = wide[0]
    if first in head.rows:
        # Below a row that names every column, a row of numbers is data.
        named = any(_is_complete(head, index) for index in above)
        if not named and _numbers_are_names(head, first, sure=bool(above) or required):
            above.append(first)
    if not above:
        return wide[:1] if required else []
    if len(head.used) == 1:  # titles look like names here
        return [next((i for i in above[::-1] if not _is_units(head.rows[i])), above[0])]
    return _best_names(head, above)


def _best_names(head: _Head, above: list[int]) -> list[int]:
    """Of the rows of words above the data, the one or two that name the columns."""
    likeliest = max(above, key=lambda i: (_is_complete(head, i), _has_telling_name(head, i), i))
    block = [likeliest]
    while block[0] - 1 in above:
        block.insert(0, block[0] - 1)
    while block[-1] + 1 in above:
        block.append(block[-1] + 1)
    block = block[:1] + [index for index in block[1:] if not _is_units(head.rows[index])]
    if _has_telling_name(head, block[0]) and len(head.numeric) > 1:
        # Below a cell such as ID, a second row of names is blank or says the same.
        corner = head.used[0]
        same = ("", head.rows[block[0]][corner])
        block = [i for i in block if head.rows[i][corner] in same or _has_telling_name(head, i)]
    for position, index in enumerate(block):
        if _is_complete(head, index):
            later = block[position + 1 :]
            if later and len(head.numeric) == 1 and _has_telling_name(head, later[-1]):
                return later[-1:]
            merged = position and not head.rows[index][head.used[0]].strip()
            return [block[position - 1], index] if merged else [index]
    if _fills_gaps(head, block[-1]):
        return [block[-1], block[-1] + 1]
    # Groups above names, as merged cells leave them.
    lower = [i for i in block[1:] if len(set(head.cells(i, "word") + head.cells(i, "number"))) > 1]
    last = max(lower, default=block[0])
    if last - 1 in block or (last - 1 in head.rows and len(filled(head.rows[last - 1])) > 1):
        return [last - 1, last]
    return [last]


def _fills_gaps(head: _Head, index: int) -> bool:
    """Whether the next row names columns that this one leaves blank."""
    upper, lower = head.rows[index], head.rows.get(index + 1)
    if lower is None or head.cells(index + 1, "number") or _is_units(lower):
        return False
    return any(not upper[j].strip() and kind_of(lower[j]) == "word" for j in head.numeric)


def _below_preamble(head: _Head) -> list[int]:
    """Export details such as `Rows, 150` can look like data, but a blank row and names follow."""
    data = [index for index in head.wide[:60] if head.is_data(index)]
    for index in head.wide[1:30]:
        before = [i for i in data if i < index]
        after = [i for i in data if i > index]
        labelled = all(head.rows[i][0].rstrip().endswith((":", "：")) for i in before)
        if (
            before
            and (labelled or (index - 1 not in head.rows and len(before) < min(3, len(after))))
            and len(head.cells(index, "word")) == len(head.numeric)
            and _is_complete(head, index)
        ):
            return [i for i in head.wide if i >= index]
    return head.wide


def _may_name(head: _Head, index: int) -> bool:
    row = head.rows[index]
    if row[0].rstrip().endswith((":", "：")) and len(filled(row)) == 2:
        return False
    widths = head.grid.widths
    if widths is not None and re.match(r"[#%]|//", row[0]):  # a comment, unless it fits
        extra = row[0] in ("#", "%") and head.grid.reading["separator"] == "whitespace"
        return int(widths[index] - widths[head.wide[-1]]) in (0, extra)
    only_index = head.numeric == [0] and head.has_blank_corner(index)
    return only_index or bool(head.cells(index, "word"))


def _is_complete(head: _Head, index: int) -> bool:
    """Every column has a name of its own, except perhaps a first one of row names."""
    names = [head.rows[index][j].strip() for j in head.used]
    names = names[1:] if names[:1] == [""] and len(names) > 1 else names
    return all(names) and len(set(names)) == len(names)


def _has_telling_name(head: _Head, index: int) -> bool:
    names = {j: patterns.name_words(cell) for j, cell in enumerate(head.rows[index])}
    return any(
        pattern.fullmatch(name) and not _has_digit(name) and not head.recurs(index, j)
        for j, name in names.items()
        for pattern in TELLING
    )


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _numbers_are_names(head: _Head, index: int, sure: bool) -> bool:
    """Whether the first row of numbers holds years, wavelengths or pandas' 0, 1, 2.

    `sure` says that there is a header in any case, so that only years need recognising.
    """
    below = [i for i in head.below(index) if head.is_data(i)]
    if not below or not head.cells(index, "number"):
        return False
    values, *rest = (list(map(value_of, head.cells(i, "number"))) for i in [index, *below[:30]])
    others = [value for numbers in rest for value in numbers]
    whole = all(cell.isdigit() for cell in head.cells(index, "number"))
    years = whole and _are_years(values) and not _are_years(others)
    if years and len(values) > 1 and (sure or _is_ordered(values)):
        return True
    if sure:
        return False

    corner, *ids = (head.rows[i][0].strip() for i in [index, *below])
    has_word = bool(head.cells(index, "word"))
    blank_corner = head.has_blank_corner(index) and 0 in head.used
    odd_corner = has_word or blank_corner
    odd_corner |= not _has_digit(corner) and all(map(_has_digit, ids)) and 0 not in head.numeric
    odd_cells = whole and sum(value.is_integer() for value in others) < 0.2 * len(others)
    steps = {round(b - a, 6) for a, b in pairwise(values)}
    counting = whole and steps == {1} and values[0] in (0, 1)
    series = counting or (_is_ordered(values) and not all(map(_is_ordered, rest[:5])))
    regular = series and len(steps) == 1 and len(values) > 2

    if _has_telling_name(head, index) or (series and len(values) > 12):
        return True
    if blank_corner and (series or values == [0]):
        return True
    if counting and (odd_corner or (odd_cells and values[-1] != 2) or len(values) > 6):
        return True
    if series and len(values) > 2 and odd_cells and (odd_corner or regular):
        return True
    outside = not min(others) <= values[-1] <= max(others)
    if (
        has_word
        or blank_corner
        or (years and not any(_are_years([value]) for value in others))
        or (series and whole and odd_corner)
        or (series and len(values) > 2 and odd_cells)
        or (regular and ((values[0] == 0 and counting) or (len(rest) > 9 and outside)))
        or (regular and len(values) > 3 and not all(map(_is_ordered, rest[:5])))
    ):
        raise head.doubt(index, "could be column names or data")
    return False


def _is_ordered(values: list[float]) -> bool:
    pairs = list(pairwise(values))
    return bool(pairs) and (all(a < b for a, b in pairs) or all(a > b for a, b in pairs))


def _are_years(values: list[float]) -> bool:
    return all(value.is_integer() and 1900 <= value <= 2100 for value in values)


def _is_units(row: Row) -> bool:
    cells = [patterns.fold(cell) for cell in row if kind_of(cell) != "missing"]
    return 2 * sum(bool(patterns.UNITS_CELL.fullmatch(cell)) for cell in cells) > len(cells)


def _describes_columns(head: _Head, index: int) -> bool:
    """Units, types or longer names below the header. `Li, absent, absent` is data."""
    found = head.cells(index, "word")
    dashes = all(cell.startswith(("-", "–", "—")) for cell in filled(head.rows[index]))
    if head.cells(index, "number") or not (found or dashes):
        return False
    row = head.rows[index]
    texts = [row[j] for j in head.used if j not in head.numeric]
    unnamed = bool(texts) and all(kind_of(cell) == "missing" for cell in texts)
    return _is_units(found) or unnamed or len(set(found)) == len(head.numeric) > 1


def _first_unnamed_row(head: _Head) -> int:
    """Without a header, the data start at the first row that is no title or comment."""
    widths = head.grid.widths
    for index, row in head.rows.items():
        short = widths is not None and widths[index] < widths[head.wide[len(head.wide) // 2]]
        comment = re.match(r"[#%]|//|```", row[0]) and not head.is_data(index)
        if index in head.wide and not comment:
            return index
        if not short and head.cells(index, "number") and not head.cells(index, "word"):
            return index
    return head.wide[0]


def _join(rows: list[Row]) -> Row:
    """A name that is blank or repeated borrows its group's name from the row above."""
    if len(rows) == 1:
        return rows[0]
    upper, lower = ([cell.strip() for cell in row] for row in rows)
    names, group = [], ""
    for above, name in zip(upper, lower, strict=True):
        group = above or group
        names.append(f"{group} {name}".strip() if name and lower.count(name) > 1 else name or above)
    return names
