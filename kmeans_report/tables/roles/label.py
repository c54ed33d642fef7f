"""The column of known classes."""

import re

import numpy as np

from kmeans_report import limits
from kmeans_report.tables import patterns
from kmeans_report.tables.roles.traits import FEW_VALUES, Roles, Traits
from kmeans_report.tables.table import Table


def find_label(table: Table, free: list[Traits]) -> Roles:
    for column in free:
        if column.position == table.class_index and column.has_levels(limits.LEVELS):
            return {column.name: ("label", "class_column")}
    named = [column for column in free if _has_label_name(column)]
    if named:
        best = min(named, key=lambda column: not patterns.LABEL_NAME.fullmatch(column.words))
        # Classes spelled a second way, as in target and target_name, are no feature either.
        others: Roles = {c.name: ("category", "telling_name") for c in named if c.is_numeric}
        return others | {best.name: ("label", "telling_name")}
    # An earlier result of a table without a header still has x1, x2, ... for names.
    unnamed = [name for name in table.names if re.fullmatch(r"x\d+", name)]
    rerun = "dist2centroid" in table.positions and len(unnamed) >= len(table.names) - 3
    if (table.header is None or rerun) and len(unnamed) > 1:
        for column in reversed(free):
            if column.name in ("x1", unnamed[-1]) and _looks_like_classes(column):
                return {column.name: ("label", "class_column")}
    return {}


def _has_label_name(column: Traits) -> bool:
    strong = patterns.LABEL_NAME.fullmatch(column.words)
    weak = patterns.WEAK_LABEL_NAME.fullmatch(column.words)
    coded = patterns.CODED_LABEL_NAME.fullmatch(column.words) and column.is_numeric
    if not (strong or weak or coded) or column.is_measured:
        return False
    return column.has_levels(limits.LEVELS if strong else FEW_VALUES)


def _looks_like_classes(column: Traits) -> bool:
    """A few words, or consecutive integers in one block each."""
    if not column.is_numeric:
        if column.is_date or not column.has_levels(FEW_VALUES):
            return False
        levels = set(map(patterns.fold, column.category.levels))
        return len(levels) > 1 and not levels <= patterns.GENDERS
    values = column.whole
    if values is None or len(values) < len(column.cells) or column.is_toy_coordinate:
        return False
    blocks = np.sort(values[np.flatnonzero(np.diff(values, prepend=np.nan))])
    consecutive = blocks[0] in (0, 1) and (np.diff(blocks) == 1).all()
    return bool(consecutive and 2 <= len(blocks) <= len(values) // 3)
