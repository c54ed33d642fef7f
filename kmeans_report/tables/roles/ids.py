"""The columns that identify rows and measure nothing."""

from collections import Counter

import numpy as np
import pyarrow.compute as pc

from kmeans_report.records.columns import Reason
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.roles.traits import Roles, Traits

LONGEST_ID = 60  # characters on average; longer text is prose
PREFERENCE = ["telling_name", "long_number", "unique_text", "row_names", "counter"]


def find_ids(free: list[Traits], setting: str | None) -> Roles:
    """The ID, where `setting` is auto, and the further numbers of its kind."""
    reasons = {column: reason for column in free if (reason := _id_reason(column))}
    if setting == "none" or any(len(column.table.names) == 1 for column in free):
        # Numbers that merely look like an ID are then measurements.
        reasons = {c: why for c, why in reasons.items() if why not in ("counter", "long_number")}
    roles: Roles = {
        column.name: ("ignored", "key" if reason == "telling_name" else reason)
        for column, reason in reasons.items()
        if column.is_numeric
    }
    # A key that mostly repeats, such as store_id in a table of sales, names no row.
    fit = [c for c in reasons if c.position == 0 or 2 * c.repeats < len(c.cells)]
    fit = fit or [column for column in reasons if column.words == "id"]
    if setting == "auto" and fit:
        best = min(
            fit,
            key=lambda c: (
                not c.is_unique,
                20 * c.repeats > len(c.cells),
                reasons[c] == "unique_text" and c.position > 1,
                PREFERENCE.index(reasons[c]),
                bool(patterns.NAME_NAME.fullmatch(c.words)),
            ),
        )
        roles[best.name] = ("id", reasons[best])
    return roles


def _id_reason(column: Traits) -> Reason | None:
    """Why the column identifies rows and measures nothing, if it does."""
    if column.position < column.table.index_width and not column.is_date:
        return "row_names"
    if column.is_measured or (column.is_empty and column.blank.all()):
        return None
    if patterns.ID_NAME.fullmatch(column.words) and not patterns.LABEL_NAME.fullmatch(column.words):
        return "telling_name"
    leads = column.position == 0
    unnamed = patterns.UNNAMED.fullmatch(column.words) and (leads or column.words)
    if patterns.WEAK_ID_NAME.fullmatch(column.words) and (leads or not column.is_numeric):
        # A catalogue's number may recur for a few variants, but never falls.
        if column.is_unique or _numbers_the_rows(column):
            return "telling_name"
    elif unnamed and (column.is_numeric or column.is_unique):
        return "row_names"  # pandas repeats its index where frames were joined
    if column.is_numeric:
        if column.reading.unit or column.reading.marked:
            return None
        if column.is_named_as_measure or column.is_toy_coordinate:
            return None
        return (
            "counter" if _is_counter(column) else "long_number" if _is_long_number(column) else None
        )
    if (
        column.measure
        or column.is_date
        or sum(map(len, column.sample)) > LONGEST_ID * len(column.sample)
    ):
        return None
    if patterns.NAME_NAME.fullmatch(column.words) and 2 * column.repeats < len(column.cells):
        return "telling_name"
    prose = not leads and sum(cell.count(" ") for cell in column.sample) > 2 * len(column.sample)
    # A list of players or towns may hold a few of them twice.
    differs = column.is_unique or (leads and 0 < 20 * column.repeats <= len(column.cells))
    return "unique_text" if column.sample and not prose and differs else None


def _numbers_the_rows(column: Traits) -> bool:
    rising = column.whole is not None and (np.diff(column.whole) >= 0).all()
    return bool(rising) and 4 * column.repeats < len(column.cells)


def _is_counter(column: Traits) -> bool:
    # In a few rows, a measurement can count up by chance.
    least = 3 if column.position == 0 else 8
    values = column.whole
    if values is None or len(values) < max(least, 0.9 * len(column.cells)):
        return False
    # Sorted by something else, or with rows deleted: still too dense to be unique by chance.
    if column.position == 0 and len(values) >= 20 and np.ptp(values) < 2 * len(values):
        return column.is_unique
    if len(values) >= 20 and np.ptp(values) == len(values) - 1:  # row numbers, shuffled
        return column.is_unique
    rows = np.flatnonzero(~np.isnan(column.values))
    return bool((np.diff(values) == np.diff(rows)).all())


def _is_long_number(column: Traits) -> bool:
    if column.whole is None or len(column.cells) < 3:
        return False
    cells = [cell.strip() for cell in column.sample]
    padded = any(cell.startswith("0") for cell in cells)
    if not all(len(cell) >= (3 if padded else 8) and cell[:-1].isdigit() for cell in cells):
        return False
    # Amounts may share a width too. Keys share their first digits, or take all nine evenly.
    if column.position and not padded and 1.1 * column.whole.min() < column.whole.max() < 1e10:
        firsts = Counter(cell[0] for cell in cells)
        if len(cells) < 50 or len(firsts) < 9 or 4 * max(firsts.values()) > len(cells):
            return False
    lengths = arrays.to_numpy(pc.utf8_length(pc.utf8_trim_whitespace(column.cells)))
    return len(np.unique(lengths[lengths > 0])) == 1 and column.is_unique
