"""Rows that summarise or annotate the data, and are no part of them."""

import re

import numpy as np
from numpy.typing import NDArray

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.layout.header import filled
from kmeans_report.tables.numbers import Notation, kind_of, read_numbers, value_of

LONGEST_FOOTER = 40
LONGEST_WITH_SUBTOTALS = 100_000  # longer tables come from programs, not from sheets

Rows = NDArray[np.intp]


class Summaries:
    """Checks a row's numbers against the rows that it would summarise."""

    def __init__(self, grid: Grid, body: Rows, numeric: list[int], notation: Notation) -> None:
        self.grid, self.body, self.numeric, self.decimal = grid, body, numeric, notation.decimal
        self._values: dict[int, NDArray[np.float64]] = {}

    def column(self, j: int, rows: Rows) -> NDArray[np.float64]:
        if j not in self._values:
            mask = np.zeros(len(self.grid), bool)
            mask[self.body] = True
            self._values[j] = np.full(len(mask), np.nan)
            try:
                cells = arrays.keep(self.grid.columns[j], mask)
                self._values[j][mask] = read_numbers(cells, Notation(self.decimal, True), "").values
            except InputError:
                pass  # said later, and only if the column is used
        values = self._values[j][rows]
        return values[np.abs(values) < 1e150]

    def stated(self, row: list[str]) -> list[tuple[int, float, float]]:
        """(column, value, the rounding that its digits allow) for the row's first numbers."""
        found = []
        for j in self.numeric[:12]:
            if kind_of(row[j]) == "number":
                decimals = row[j].partition(self.decimal)[2]
                value = value_of(row[j], self.decimal)
                slack = 0.51 * 0.1 ** sum(map(str.isdigit, decimals)) + 1e-9 * abs(value)
                found.append((j, value, slack))
        return found

    def adds_up(self, row: list[str], others: Rows) -> bool:
        """Without a telling word, only sums that cannot be chance will do."""
        stated, sums, misses = self.stated(row), 0, 0
        if not any(self._towers(j, value, others) for j, value, _ in stated):
            return False
        for j, value, slack in stated:
            values = self.column(j, others)
            if np.count_nonzero(values) >= 4 and abs(values.sum() - value) <= slack:
                sums += abs(value) > 1.5 * np.abs(values).max()
            elif values.any():
                misses += 1
            if misses > max(sums, 1):
                return False
        unnamed = len(filled(row)) == len(stated) < len(filled(self.grid.row(others[0])))
        # In a toy table of small integers, 10 may follow 1, 2, 3 and 4 by chance.
        telling = len(others) >= 8 or sum(abs(value) for _, value, _ in stated) > 100
        return sums > 2 * misses and (unnamed or (sums > 1 and telling))

    def is_unnamed_mean(self, row: list[str], others: Rows) -> bool:
        """A row of =AVERAGE() cells, with nothing where the other rows have their ID."""
        if row[0].strip() or len(others) < 5 or not self.grid.row(others[0])[0].strip():
            return False
        stated = self.stated(row)
        if len(stated) < 2 or any(kind_of(cell) == "word" for cell in row):
            return False
        columns = ((self.column(j, others), value, slack) for j, value, slack in stated)
        means = all(len(v) and abs(v.mean() - value) <= slack for v, value, slack in columns)
        # Small integers equal a rounded mean by chance.
        return means and any(slack < 0.1 or abs(value) > 20 for _, value, slack in stated)

    def _towers(self, j: int, value: float, others: Rows) -> bool:
        """A look at a few rows spares an ordinary table the sums."""
        some = others[:: max(len(others) // 50, 1)].tolist()
        cells = (self.grid.columns[j][index].as_py() for index in some)
        return not any(1.5 * abs(value_of(cell, self.decimal)) >= abs(value) for cell in cells)

    def agrees(self, row: list[str], others: Rows, total: bool) -> bool:
        """Whether the row holds one statistic of most columns. A total need only be too large."""
        stated, hits = self.stated(row), np.zeros(8)
        for j, value, slack in stated:
            v = self.column(j, others)
            if len(v) < 2:
                continue
            if total and (value > v.max() or value < v.min()):
                return True
            found = [v.sum(), v.mean(), np.median(v), v.min(), v.max(), len(v)]
            hits += np.abs(np.array([*found, v.std(ddof=1), v.var(ddof=1)]) - value) <= slack
        return bool(2 * hits.max() >= len(stated) if total else hits.max() == len(stated))


def find_footer(grid: Grid, body: Rows, numeric: list[int], notation: Notation) -> dict[int, str]:
    """The totals and notes at the end of `body`, and a total at its start, with what each is."""
    if not numeric:
        return {}
    summaries = Summaries(grid, body, numeric, notation)
    subtotals = _subtotals(summaries)
    body = np.setdiff1d(body, subtotals) if subtotals else body
    first = grid.row(body[0])
    if len(body) > 2 and _label(first, patterns.YARDSTICK) and not _recurs(grid, body[1:], first):
        subtotals, body = [*subtotals, int(body[0])], body[1:]
    found: dict[int, str] = {}
    end = len(body)
    while end > max(len(body) - LONGEST_FOOTER, 1):
        index = int(body[end - 1])
        row = grid.row(index)
        if any(
            _label(row, name) for name in (patterns.TOTAL, patterns.STATISTIC, patterns.YARDSTICK)
        ):
            if _recurs(grid, body[: end - 1], row):
                break
            found[index] = "total"
        elif _is_note(grid, body[:end], row, numeric):
            found[index] = "note"
        else:
            break
        end -= 1

    for index in sorted(found):
        row = grid.row(index)
        total = _label(row, patterns.TOTAL)
        if found[index] == "note" or _label(row, patterns.YARDSTICK) or not summaries.stated(row):
            continue
        if summaries.agrees(row, body[:end], total) or index - 1 not in body[end - 1 : end]:
            continue
        if total:
            raise InputError(
                f"{grid.where(index)} is named like a total, but its numbers do not add up. Set "
                f"data.footer to {len(body) - end} to leave it out, or to 0 to cluster it."
            )
        del found[index]
        end += 1

    if end > 2:
        last, first = grid.row(body[end - 1]), grid.row(body[0])
        above = body[: end - 1]
        if summaries.adds_up(last, above) or summaries.is_unnamed_mean(last, above):
            found[int(body[end - 1])] = "total"
        elif summaries.adds_up(first, body[1:end]) or (
            _label(first, patterns.TOTAL)
            and not _recurs(grid, body[1:end], first)
            and summaries.agrees(first, body[1:end], total=True)
        ):
            found[int(body[0])] = "total"
    return found | dict.fromkeys(subtotals, "total")


def _subtotals(summaries: Summaries) -> list[int]:
    """Rows such as `East Total` that add up the rows since the last one."""
    grid, body = summaries.grid, summaries.body
    if len(body) > LONGEST_WITH_SUBTOTALS:
        return []
    named = np.logical_or.reduce(
        [arrays.matches(c, patterns.ENDS_IN_TOTAL) for c in grid.columns[:3]]
    )
    found, start = [], 0
    for position in np.flatnonzero(named[body])[:1000].tolist():
        group = body[start:position]
        row = grid.row(body[position])
        stated = summaries.stated(row)
        sums = [abs(summaries.column(j, group).sum() - v) <= slack for j, v, slack in stated]
        if len(group) and (_label(row, patterns.SUBTOTAL) or 2 * sum(sums) >= max(len(sums), 1)):
            found.append(int(body[position]))
        start = position + 1
    return found


def _label(row: list[str], pattern: re.Pattern[str]) -> bool:
    texts = [cell for cell in row if kind_of(cell) == "word"]
    return bool(texts and pattern.fullmatch(patterns.squeeze(texts[0])))


def _recurs(grid: Grid, others: Rows, row: list[str]) -> bool:
    """A word that other rows have too, such as `average` for a rating, is a category."""
    j = next(j for j, cell in enumerate(row) if kind_of(cell) == "word")
    return bool(arrays.among(grid.columns[j], [row[j]])[others].any())


def _is_note(grid: Grid, body: Rows, row: list[str], numeric: list[int]) -> bool:
    """`body` ends with the row. An ID whose measurements are all missing is no note."""
    cells = filled(row)
    text = patterns.fold(cells[0])
    if kind_of(cells[0]) != "word" or patterns.DATE.fullmatch(text):
        return False
    j = next(j for j, cell in enumerate(row) if cell.strip())
    some = body[:-1][:5]
    top = [grid.row(index) for index in some]
    fewer = len(cells) < max(len(filled(other)) for other in top)
    # Where the IDs look like #12, a # marks nothing.
    marked = bool(patterns.FOOTNOTE.match(text)) and not patterns.FOOTNOTE.match(
        patterns.fold(top[0][j])
    )
    if any(kind_of(row[k]) == "number" for k in numeric):
        return marked and ":" in text and fewer
    if marked:
        return fewer or j in numeric or text.endswith(":")
    if len(cells) > 1 or not fewer:
        return False
    short = grid.widths is not None and grid.widths[body[-1]] < grid.widths[some].max()
    longest = max(map(len, arrays.sample(grid.columns[j].slice(body[0], len(body) - 1), 200)))
    room = longest if body[-1] - body[-2] > 1 else max(2 * longest, 12)
    return bool(short or j in numeric or len(cells[0]) > room)
