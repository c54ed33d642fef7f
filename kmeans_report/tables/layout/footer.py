"""Totals and notes. A row is skipped only if its numbers or its make-up prove it to be no data."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.records.reading import RowKind
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.grid import Grid, Rows, filled, without
from kmeans_report.tables.layout import words
from kmeans_report.tables.layout.arithmetic import Arithmetic
from kmeans_report.tables.numbers import kind_of

LONGEST_FOOTER = 40
LONGEST_WITH_SUBTOTALS = 100_000  # longer tables come from programs, not from sheets
STRAY_GAP = 5  # blank rows, below which a lone cell belongs to no table


def find_footer(grid: Grid, body: Rows, numeric: list[int], decimal: str) -> dict[int, RowKind]:
    if not numeric:
        return {}
    notes = []
    for end in range(len(body), max(len(body) - LONGEST_FOOTER, 1), -1):
        if not _summary_name(grid, body[end - 1]):
            if not _is_note(grid, body[:end], numeric):
                break
            notes.append(int(body[end - 1]))
    rows = without(body, notes)
    named = _named_rows(grid, rows)
    plain = without(rows, [i for i in named if not words.ALSO_A_NAME.fullmatch(named[i])])
    sums = Arithmetic(grid, plain, numeric, decimal)
    totals = _named_totals(sums, named, body)
    totals += _unnamed_totals(sums, without(plain, totals))
    return {**dict.fromkeys(notes, "note"), **dict.fromkeys(totals, "total")}


def _is_note(grid: Grid, body: Rows, numeric: list[int]) -> bool:
    """Of the last row of `body`. An ID whose measurements are all missing is no note."""
    row, top = grid.row(body[-1]), grid.rows(body[:-1][:20])
    j, cells = next(j for j, cell in enumerate(row) if cell.strip()), filled(row)
    fewer, text = len(cells) < max(len(filled(other)) for other in top), patterns.fold(row[j])
    if kind_of(text) != "word" or patterns.DATE.fullmatch(text):
        return fewer and len(cells) == 1 and body[-1] - body[-2] > STRAY_GAP
    # Where the IDs look like #12, a # marks nothing.
    marked = bool(words.FOOTNOTE.match(text)) and not words.FOOTNOTE.match(patterns.fold(top[0][j]))
    if any(kind_of(row[k]) == "number" for k in numeric):
        return marked and fewer and ":" in text
    apart = body[-1] - body[-2] > 1 or len(text) > max(12, *(2 * len(other[j]) for other in top))
    return marked or (fewer and (j in numeric or (len(cells) == 1 and apart and text[0] != "#")))


def _summary_name(grid: Grid, index: int) -> str:
    """The row's first word, if it is one such as Total or 平均分."""
    name = patterns.squeeze(next((c for c in grid.row(index) if kind_of(c) == "word"), ""))
    return name if any(names.fullmatch(name) for names in words.SUMMARIES) else ""


def _named_rows(grid: Grid, rows: Rows) -> dict[int, str]:
    suspects = {*rows[:3].tolist(), *rows[-LONGEST_FOOTER:].tolist()}
    for column in grid.columns[:3] if len(rows) <= LONGEST_WITH_SUBTOTALS else []:
        suspects.update(rows[arrays.matches(column, words.MAY_SUMMARISE)[rows]][:2000].tolist())
    return {index: name for index in sorted(suspects) if (name := _summary_name(grid, index))}


def _unnamed_totals(sums: Arithmetic, rows: Rows) -> Iterator[int]:
    """Only a first or last row that lacks its ID or towers over the others, and not by chance."""
    for index, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])) if len(rows) > 4 else ():
        stated, (own, other) = sums.stated(index), sums.grid.rows([index, others[0]])
        odd = (other[0].strip() and not own[0].strip()) or len(sums.towers(index, others)) > 1
        telling = (len(others) >= 8 or _fine(stated)) and len(stated) >= min(len(sums.numeric), 2)
        if odd and telling and _is_proved(sums, {index: ""}, index, others):
            yield int(index)


def _named_totals(sums: Arithmetic, named: dict[int, str], body: Rows) -> list[int]:
    """Rows of one name go or stay together: `average` may be a rating, and Total a company."""
    plain, totals, doubtful = without(sums.body, [*named]), list[int](), []
    is_proved = partial(_is_proved, sums, named, plain=plain)
    for name in dict.fromkeys(named.values()) if len(plain) else ():
        group = [index for index in named if named[index] == name]
        common = words.ALSO_A_NAME.fullmatch(name)
        if words.YARDSTICK.fullmatch(name):  # the number who passed follows the mean
            totals += [index for index in group if index - 1 in totals or is_proved(index)]
        elif 2 * sum(map(is_proved, group[:20])) > len(group[:20]):
            # Alone, Max may well be a pupil with the top rating in everything.
            if not common or len(named) > 1 or _fine(sums.stated(group[0])):
                totals += filter(is_proved, group)
        elif common or len(group) > 1 or plain[0] < group[0] < plain[-1]:
            continue
        doubtful += group
    # A few rows below a summary may be more of them.
    if totals and len(after := sums.body[sums.body > min(totals)]) <= len(plain) // 5:
        doubtful += after.tolist()
    if doubtful := sorted({*doubtful} - {*totals}):
        first = min([doubtful[0], *(index for index in totals if index > plain[0])])
        fix = f"Set data.footer to {np.count_nonzero(body >= first)}"
        raise InputError(
            f"{sums.grid.where(doubtful[0])} may be a summary, but its numbers do not prove it. "
            f"{fix if first > plain[len(plain) * 3 // 4 - 1] else 'Delete it'} to leave it out, "
            "or set data.footer to 0 to cluster it."
        )
    return totals


def _is_proved(sums: Arithmetic, named: dict[int, str], index: int, plain: Rows) -> bool:
    """Most of its numbers are what its name says: of the block above, that below, or all rows."""
    stated, common = sums.stated(index), words.ALSO_A_NAME.fullmatch(named[index])
    if not stated:
        return not common
    statistics = next(s for names, s in words.SUMMARIES.items() if names.fullmatch(named[index]))
    cuts, at = np.searchsorted(plain, [*named]), np.searchsorted(plain, index)
    above = plain[cuts[cuts < at].max(initial=0) : at]
    below = plain[at : cuts[cuts > at].min(initial=len(plain))]
    for others in (above, below, plain, sums.body[sums.body != index]):
        held = {statistic: sums.holds(index, statistic, others) for statistic in statistics}
        if "sum" in held:
            held["mean"] = held["mean"] if _fine(stated) else set()
            # A yearbook's total may count more than the table lists.
            held["whole"] = set() if common else sums.holds(index, "whole", plain)
            # Beside a sum that cannot be chance, other columns may hold rates.
            towering = sums.towers(index, others) if len(others) > 2 else set()
            if 3 * len(held["sum"] & towering) >= 2 * len(towering) > 0:
                return True
        if len(set().union(*held.values())) > (len(stated) - 1 if common else len(stated) // 2):
            return True
    return False


def _fine(stated: dict[int, float]) -> bool:
    """Small integers equal a rounded mean, or a maximum, by chance."""
    return any(value % 1 or abs(value) > 20 for value in stated.values())
