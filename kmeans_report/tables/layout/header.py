"""The top of a grid: titles, the row of names, units, and where the data start."""

from dataclasses import dataclass

from kmeans_report.tables import patterns
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.layout import words
from kmeans_report.tables.layout.head import Head, Row, filled
from kmeans_report.tables.layout.numeric_names import numbers_are_names
from kmeans_report.tables.numbers import kind_of


@dataclass(frozen=True)
class Top:
    names: Row | None
    rows: list[int]  # that gave the names
    start: int  # the first row of data
    numeric: list[int]  # the columns that mostly hold numbers


def find_top(grid: Grid, indices: list[int], setting: str | bool | int) -> Top:
    """`indices` are the first rows that are not blank, from data.header's row if it gives one."""
    head = Head(grid, indices)
    table = [index for index in head.wide if not _is_preamble(head, index)] or head.wide
    if not isinstance(setting, str | bool):
        rows = indices[:1]
    elif setting is False:
        rows = []
    else:
        rows = _header_rows(head, table, required=setting is True)
    if not rows:
        start = min([table[0], *(i for i in head.rows if _is_sparse_data(head, i))])
        return Top(None, [], start, head.numeric)
    start = rows[-1] + 1
    for index in head.below(rows[-1]):
        if not _describes_columns(head, index):
            break
        start = index + 1
    return Top(_join([head.rows[index] for index in rows]), rows, start, head.numeric)


def _is_preamble(head: Head, index: int) -> bool:
    """A comment, or an export's detail such as `Rows: 150`, that is as wide as the table."""
    row, widths = head.rows[index], head.grid.widths
    if widths is not None and words.COMMENT.match(row[0]) and not head.is_data(index):
        extra = row[0] in ("#", "%") and head.grid.reading["separator"] == "whitespace"
        return int(widths[index] - widths[head.wide[-1]]) not in (0, extra)
    if len(filled(row)) != 2 or kind_of(row[0]) != "word":
        return False
    # Without a colon it takes a blank row, and then names, to show it.
    names = (i for i in head.wide[:4] if i > index and i - 1 not in head.rows)
    return row[0].rstrip().endswith((":", "：")) or any(
        head.names_every_column(i) and not head.cells(i, "number") and head.cells(i, "word")
        for i in names
    )


def _header_rows(head: Head, table: list[int], required: bool) -> list[int]:
    if not head.numeric:
        repeated = any(head.recurs(table[0], j) for j in head.used)
        return table[:1] if required or not repeated else []
    first = next((index for index in table if head.is_data(index)), table[-1] + 1)
    above = [index for index in table if index < first and head.cells(index, "word")]
    if not above and head.has_blank_corner(table[0]):
        if head.numeric == [0]:
            return table[:1]
        first = table[0]
    # Below a row that names every column, a row of numbers is data.
    unnamed = first in head.rows and not any(map(head.names_every_column, above))
    if unnamed and numbers_are_names(head, first, has_header=bool(above) or required):
        above.append(first)
    if not above:
        return table[:1] if required else []
    above = above[:1] + [index for index in above[1:] if not _is_units(head.rows[index])]
    if len(head.used) == 1:  # titles look like names here
        return above[-1:]
    return _with_neighbour(head, _best_row(head, above), above)


def _best_row(head: Head, above: list[int]) -> int:
    """Titles stand apart from the data, and descriptions follow the names."""
    return max(
        above,
        key=lambda index: (
            head.names_every_column(index),
            head.has_telling_name(index),
            sum(other - 1 not in head.rows for other in above if other <= index),
            -index,
        ),
    )


def _with_neighbour(head: Head, best: int, above: list[int]) -> list[int]:
    """Merged cells spread names over two rows. Those are joined if more columns then differ."""

    def named(rows: list[int], columns: list[int]) -> int:
        names = _join([head.rows[index] for index in rows])
        return len(set(filled([names[j] for j in columns])))

    lower, upper = head.rows.get(best + 1), filled(head.rows.get(best - 1, []))
    wordy = lower and not _is_units(lower) and not head.cells(best + 1, "number")
    if (wordy or best + 1 in above) and (
        named([best, best + 1], head.numeric) > named([best], head.numeric)
    ):
        return [best, best + 1]
    groups = len(upper) > 1 and not any(":" in patterns.fold(cell) for cell in upper)
    if groups and named([best - 1, best], head.used) > named([best], head.used):
        return [best - 1, best]
    return [best]


def _is_units(row: Row) -> bool:
    cells = [patterns.fold(cell) for cell in row if kind_of(cell) != "missing"]
    return 2 * sum(bool(words.UNITS.fullmatch(cell)) for cell in cells) > len(cells)


def _describes_columns(head: Head, index: int) -> bool:
    """Units, types or longer names below the header. `Li, absent, absent` is data."""
    row, found = head.rows[index], head.cells(index, "word")
    dashes = all(cell.startswith(("-", "–", "—")) for cell in filled(row))
    if head.cells(index, "number") or not (found or dashes):
        return False
    texts = [row[j] for j in head.used if j not in head.numeric]
    unnamed = bool(texts) and all(kind_of(cell) == "missing" for cell in texts)
    index_name = filled(row) == found == [row[0]] and len(head.numeric) > 1  # as pandas writes it
    return _is_units(found) or unnamed or index_name or len(set(found)) == len(head.numeric) > 1


def _is_sparse_data(head: Head, index: int) -> bool:
    """Mostly gaps, but a whole line with numbers in their places."""
    widths = head.grid.widths
    short = widths is not None and widths[index] < widths[head.wide[len(head.wide) // 2]]
    numbers = head.cells(index, "number") and not head.cells(index, "word")
    return bool(numbers) and not short and not _is_preamble(head, index)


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
