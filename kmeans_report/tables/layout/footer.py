"""Totals and notes. A row is skipped only if its numbers or its make-up prove it to be no data."""

from collections import defaultdict

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.records.reading import RowKind
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.grid import Grid, Rows
from kmeans_report.tables.layout import words
from kmeans_report.tables.layout.arithmetic import Arithmetic
from kmeans_report.tables.layout.notes import is_note
from kmeans_report.tables.numbers import kind_of

LONGEST_FOOTER = 40
LONGEST_WITH_SUBTOTALS = 100_000  # longer tables come from programs, not from sheets


def find_footer(grid: Grid, body: Rows, numeric: list[int], decimal: str) -> dict[int, RowKind]:
    if not numeric:
        return {}
    notes = []
    for end in range(len(body), max(len(body) - LONGEST_FOOTER, 1), -1):
        if not _summary_name(grid, body[end - 1]):
            if not is_note(grid, body[:end], numeric):
                break
            notes.append(int(body[end - 1]))
    rows = without(body, notes)
    named = _named_rows(grid, rows)
    plain = without(rows, [index for group in named.values() for index in group])
    totals = []
    if len(plain):
        # Only its own rows: a pass rate's % among marks would make the column unreadable.
        sums = Arithmetic(grid, without(rows, _yardsticks(named)), numeric, decimal)
        for name, group in named.items():
            totals += _named_totals(sums, name, group, plain, body)
        _check_nothing_follows(grid, sorted(totals), plain, body)
        totals += _unnamed_totals(sums, without(rows, totals))
    return {**dict.fromkeys(notes, "note"), **dict.fromkeys(totals, "total")}


def without(rows: Rows, skipped: list[int]) -> Rows:
    return rows[~np.isin(rows, skipped)] if skipped else rows


def _summary_name(grid: Grid, index: int) -> str:
    """The row's first word, if it is one such as Total or 平均分."""
    name = patterns.squeeze(next((c for c in grid.row(index) if kind_of(c) == "word"), ""))
    return name if any(p.fullmatch(name) for p in (*words.SUMMARIES, words.YARDSTICK)) else ""


def _named_rows(grid: Grid, rows: Rows) -> dict[str, list[int]]:
    """The rows that are named like summaries, by name."""
    suspects = {*rows[:3].tolist(), *rows[-LONGEST_FOOTER:].tolist()}
    if len(rows) <= LONGEST_WITH_SUBTOTALS:
        for column in grid.columns[:3]:
            suspects.update(rows[arrays.matches(column, words.MAY_SUMMARISE)[rows]][:2000].tolist())
    named = defaultdict(list)
    for index in sorted(suspects):
        if name := _summary_name(grid, index):
            named[name].append(index)
    return named


def _yardsticks(named: dict[str, list[int]]) -> list[int]:
    return [index for name in named if words.YARDSTICK.fullmatch(name) for index in named[name]]


def _named_totals(
    sums: Arithmetic, name: str, group: list[int], plain: Rows, body: Rows
) -> list[int]:
    """Rows of one name go or stay together: `average` may be a rating, and Total a company."""
    outside = not any(plain[0] < index < plain[-1] for index in group)
    if words.YARDSTICK.fullmatch(name):
        return group if outside or "全" not in name else []
    ends_in_blank = plain[-1] - 1 in body and plain[-1] + 1 not in body
    doubtful = []
    for index in group:
        if not ((ends_in_blank and index > plain[-1]) or _is_proved(sums, name, index, plain)):
            doubtful.append(index)
            if 2 * len(doubtful) >= min(len(group), 20) and len(group) > 1:
                return []
    if doubtful and (words.ALSO_A_NAME.fullmatch(name) or (len(group) == 1 and not outside)):
        return []
    # As the only such row, Max may well be a pupil with the top rating in everything.
    alone = words.ALSO_A_NAME.fullmatch(name) and len(sums.body) == len(plain) + 1
    if alone and not _fine(sums.stated(group[0])):
        doubtful = group
    if not doubtful:
        return group
    last = doubtful[0] > plain[-1]
    fix = f"Set data.footer to {np.count_nonzero(body > plain[-1])}" if last else "Delete it"
    raise InputError(
        f"{sums.grid.where(doubtful[0])} is named like a total, but its numbers do not prove it. "
        f"{fix} to leave it out, or set data.footer to 0 to cluster it."
    )


def _check_nothing_follows(grid: Grid, totals: list[int], plain: Rows, body: Rows) -> None:
    """A few rows below the summary of all the others are likely to be further summaries."""
    after = plain[plain > totals[0]] if totals else plain[:0]
    if 0 < len(after) <= min(len(plain) // 5, LONGEST_FOOTER):
        last = plain[-len(after) - 1]
        raise InputError(
            f"{grid.where(after[0])} stands below the summary in row {totals[0] + 1}. Set "
            f"data.footer to {np.count_nonzero(body > last)} to leave out both and what follows, "
            "or move the summary to the end."
        )


def _is_proved(sums: Arithmetic, name: str, index: int, plain: Rows) -> bool:
    stated = sums.stated(index)
    if not stated:
        return not words.ALSO_A_NAME.fullmatch(name)
    statistics = next(held for names, held in words.SUMMARIES.items() if names.fullmatch(name))
    needed = len(stated) if words.ALSO_A_NAME.fullmatch(name) else len(stated) // 2 + 1
    for others in _summarised(sums.body, index, plain):
        held = {statistic: sums.holds(index, statistic, others) for statistic in statistics}
        if "sum" in held and not _fine(stated):
            del held["mean"]
        if "sum" in held and others is plain:
            held["more"] = sums.outweighs(index, others)
        # Beside a sum that cannot be chance, other columns may hold rates.
        if len(set().union(*held.values())) >= needed or (
            held.get("sum") and len(others) > 2 and held["sum"] & sums.towers(index, others)
        ):
            return True
    return False


def _fine(stated: dict[int, float]) -> bool:
    """Small integers equal a rounded mean, or a maximum, by chance."""
    return any(value % 1 or abs(value) > 20 for value in stated.values())


def _summarised(rows: Rows, index: int, plain: Rows) -> list[Rows]:
    """What a row might summarise: the block above it, the block below it, or all rows."""
    starts = np.flatnonzero(np.diff(np.searchsorted(rows, plain)) > 1) + 1
    edges = np.concatenate([[0], starts, [len(plain)]])
    at = np.searchsorted(edges, np.searchsorted(plain, index))
    blocks = [plain[edges[i] : edges[i + 1]] for i in (at - 1, at) if 0 <= i < len(edges) - 1]
    return [*blocks, plain, rows[rows != index]]


def _unnamed_totals(sums: Arithmetic, rows: Rows) -> list[int]:
    """Without a telling word, only a first or last row whose numbers cannot be chance."""
    if len(rows) < 5:
        return []
    for index, others in ((int(rows[-1]), rows[:-1]), (int(rows[0]), rows[1:])):
        stated, row, other = sums.stated(index), sums.grid.row(index), sums.grid.row(others[0])
        no_id = not row[0].strip() and other[0].strip() and "word" not in map(kind_of, row)
        towering = sums.towers(index, others)
        if len(towering) >= (1 if no_id else 2):
            added = towering & sums.holds(index, "sum", others)
            # In a toy table of small integers, 10 may follow 1, 2, 3 and 4 by chance.
            large = len(others) >= 8 or any(abs(stated[j]) > 50 for j in added)
            if 3 * len(added) >= 2 * len(towering) and (no_id or (len(added) > 1 and large)):
                return [index]
        exact = len(stated) > 1 and _fine(stated)
        if no_id and exact and sums.holds(index, "mean", others) == stated.keys():
            return [index]
    return []
