"""The top of a grid: titles, the row of names, units, and where the data start."""

from dataclasses import dataclass
from itertools import takewhile

from kmeans_report.tables import patterns
from kmeans_report.tables.grid import Grid, filled
from kmeans_report.tables.layout import words
from kmeans_report.tables.layout.head import Head, Row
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
    rows = indices[:1]
    if isinstance(setting, str | bool):
        rows = _header_rows(head, table, required=setting is True) if setting else []
    if not rows:  # a whole line with numbers in their places is data, however many gaps it has
        sparse = (i for i in indices if head.is_data(i) and not _is_preamble(head, i))
        whole = (
            i for i in sparse if grid.widths is None or grid.widths[i] >= grid.widths[table[0]]
        )
        return Top(None, [], min(table[0], next(whole, table[0])), head.numeric)
    described = takewhile(lambda index: _describes_columns(head, index), head.below(rows[-1]))
    return Top(_join(head, rows), rows, max([*rows, *described]) + 1, head.numeric)


def _is_preamble(head: Head, index: int) -> bool:
    """A comment, or an export's detail such as `Rows: 150`, that is as wide as the table."""
    row, widths = head.rows[index], head.grid.widths
    if widths is not None and words.COMMENT.match(row[0]) and not head.is_data(index):
        extra = row[0] in ("#", "%") and head.grid.reading["separator"] == "whitespace"
        return int(widths[index] - widths[head.wide[-1]]) not in (0, extra)
    # Without a colon it takes a blank row, and then names, to show it.
    names = (i for i in head.wide[:4] if i > index and i - 1 not in head.rows)
    return (len(filled(row)) == 2 and kind_of(row[0]) == "word") and (
        row[0].rstrip().endswith((":", "："))
        or any(head.names_every_column(i) and head.cells(i, "word") for i in names)
    )


def _header_rows(head: Head, table: list[int], required: bool) -> list[int]:
    if not head.numeric:
        return table[:1] if required or not any(head.recurs(table[0], j) for j in head.used) else []
    first = next(filter(head.is_data, table), table[-1] + 1)
    above = [index for index in table if index < first and head.cells(index, "word")]
    if not above and head.has_blank_corner(table[0]):
        if head.numeric == [0]:
            return table[:1]
        first = table[0]
    # Below a row that names every column, a row of numbers is data.
    unnamed = first in head.rows and not any(map(head.names_every_column, above))
    if unnamed and numbers_are_names(head, first, has_header=bool(above) or required):
        above.append(first)
    above = above[:1] + [index for index in above[1:] if not _is_units(head.rows[index])]
    if not above or len(head.used) == 1:  # above one column, titles look like names
        return above[-1:] or (table[:1] if required else [])

    def rank(index: int) -> tuple[bool, bool, int]:
        """Titles stand apart from the data, and descriptions follow the names."""
        gaps = sum(other - 1 not in head.rows for other in above if other <= index)
        return head.names_every_column(index), head.has_telling_name(index), gaps

    # Merged cells spread names over two rows. Those are joined if more columns then differ.
    best = max(above, key=rank)
    choices, lower, upper = [[best]], head.rows.get(best + 1), filled(head.rows.get(best - 1, []))
    wordy = lower and not _is_units(lower) and not head.cells(best + 1, "number")
    lacking = len({*filled([head.rows[best][j] for j in head.numeric])}) < len(head.numeric)
    if lacking and (wordy or best + 1 in above):
        choices.append([best, best + 1])
    if len(upper) > 1 and not any(":" in patterns.fold(cell) for cell in upper):
        choices.append([best - 1, best])
    return max(choices, key=lambda rows: len({*filled(_join(head, rows))}))


def _is_units(row: Row) -> bool:
    cells = [patterns.fold(cell) for cell in row if kind_of(cell) != "missing"]
    return 2 * sum(bool(words.UNITS.fullmatch(cell)) for cell in cells) > len(cells)


def _describes_columns(head: Head, index: int) -> bool:
    """Units, types or longer names below the header. `Li, absent, absent` is data."""
    row, found = head.rows[index], head.cells(index, "word")
    dashes = all(cell.startswith(("-", "–", "—")) for cell in filled(row))
    if head.cells(index, "number") or not (found or dashes):
        return False
    unnamed = {kind_of(row[j]) for j in head.used if j not in head.numeric} == {"missing"}
    index_name = filled(row) == found == [row[0]] and len(head.numeric) > 1  # as pandas writes it
    return _is_units(found) or unnamed or index_name or len(set(found)) == len(head.numeric) > 1


def _join(head: Head, rows: list[int]) -> Row:
    """A name that is blank or repeated borrows its group's name from the row above."""
    if len(rows) == 1:
        return head.rows[rows[0]]
    upper, lower = ([cell.strip() for cell in head.rows[index]] for index in rows)
    names, group = [], ""
    for above, name in zip(upper, lower, strict=True):
        group = above or group
        names.append(f"{group} {name}".strip() if name and lower.count(name) > 1 else name or above)
    return names
