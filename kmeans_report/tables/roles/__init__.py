"""Gives each column its role. A wrong guess changes the result, so the guesses are narrow."""

import re
from itertools import combinations

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.columns import Column, Notice, NoticeCode, Reason, Role
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.explain import reason_of
from kmeans_report.tables.names import resolve_column, resolve_columns
from kmeans_report.tables.read import read_table
from kmeans_report.tables.roles.traits import FEW_VALUES, Traits
from kmeans_report.tables.table import Category, Table

__all__ = ["assign_roles", "load_dataset", "resolve_column", "resolve_columns"]

CELLS_NAMED = 20
ID_PREFERENCE = ["telling_name", "long_number", "unique_text", "row_names", "counter"]

Roles = dict[str, tuple[Role, Reason]]


def load_dataset(data: DataConfig) -> Dataset:
    return assign_roles(read_table(data), data)


def assign_roles(table: Table, data: DataConfig) -> Dataset:
    traits = {name: Traits(table, name) for name in table.names}
    given = _given(table, data)
    roles = _decide(table, traits, given, data)
    columns = [Column(name=n, role=roles[n][0], reason=roles[n][1]) for n in table.names]

    def having(role: Role) -> list[str]:
        return [column.name for column in columns if column.role == role]

    if not having("feature"):
        raise _no_features(table, columns)
    notices = table.name_notices()
    id_column, label_column = (next(iter(having(role)), None) for role in ("id", "label"))
    if id_column:
        notices += _id_notices(traits[id_column])
    features: dict[str, NDArray[np.float64] | Category] = {}
    for name in given["features"] or having("feature"):
        column = traits[name]
        if name not in given["categorical"] and (column.is_numeric or column.is_empty):
            features[name] = table.finite(name, column.numbers.values)
            notices += _notice("stray_text", column, column.numbers.stray)
        else:
            features[name] = _levels(column, "data.features")
    return Dataset(
        table=table,
        columns=columns,
        notices=notices,
        id_column=id_column,
        ids=table.column(id_column) if id_column else arrays.as_text(np.arange(1, len(table) + 1)),
        label_column=label_column,
        labels=_levels(traits[label_column], "data.label") if label_column else None,
        features=features,
        categories={name: _levels(traits[name], "data.categorical") for name in having("category")},
    )


def _given(table: Table, data: DataConfig) -> dict[str, list[str]]:
    """The columns that each key of `data` names."""
    given: dict[str, list[str]] = {}
    for key in ("id", "label", "features", "categorical", "exclude"):
        value = getattr(data, key)
        if isinstance(value, list):
            given[key] = resolve_columns(table, value, f"data.{key}")
        elif _keyword(table, value):
            given[key] = []
        else:
            given[key] = [resolve_column(table, value, f"data.{key}")]
    # A range of features may well span a column that is excluded.
    listed = given["features"]
    given["features"] = [name for name in listed if name not in given["exclude"]]
    for one, other in combinations(given, 2):
        both = [name for name in given[one] if name in given[other]]
        if both and (one, other) != ("features", "categorical"):
            raise InputError(
                f"{table.where(both[0])} is named in both data.{one} and data.{other}. "
                "Take it out of one."
            )
    return given


def _keyword(table: Table, value: str) -> str | None:
    """`None` is the keyword too, unless a column has that name."""
    folded = patterns.fold(value)
    is_word = folded in ("auto", "none") and (value == folded or value not in table.positions)
    return folded if is_word else None


def _decide(
    table: Table, traits: dict[str, Traits], given: dict[str, list[str]], data: DataConfig
) -> Roles:
    roles: Roles = dict.fromkeys(given["exclude"], ("ignored", "excluded"))
    roles |= dict.fromkeys(given["categorical"], ("category", "configured"))
    roles |= dict.fromkeys(given["features"], ("feature", "configured"))
    roles |= dict.fromkeys(given["id"], ("id", "configured"))
    roles |= dict.fromkeys(given["label"], ("label", "configured"))
    for name in table.names:
        if patterns.EARLIER_RESULT.fullmatch(patterns.fold(name)):
            roles.setdefault(name, ("ignored", "earlier_result"))

    def free() -> list[Traits]:
        return [column for name, column in traits.items() if name not in roles]

    if _keyword(table, data.label) == "auto":
        roles |= _find_label(table, free())
    id_setting = _keyword(table, data.id)
    identifiers = [column for column in free() if column.id_reason]
    if id_setting == "none" or len(table.names) == 1:
        # Numbers that merely look like an ID are then measurements.
        identifiers = [c for c in identifiers if c.id_reason not in ("counter", "long_number")]
    if id_setting == "auto":
        roles |= _find_id(identifiers)
    for column in identifiers:
        if column.is_numeric and column.id_reason:
            roles.setdefault(column.name, ("ignored", column.id_reason))
    return roles | {column.name: _by_content(column, data) for column in free()}


def _find_label(table: Table, free: list[Traits]) -> Roles:
    for column in free:
        if column.position == table.class_index and column.has_levels(limits.LEVELS):
            return {column.name: ("label", "class_column")}
    named = [column for column in free if column.has_label_name]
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
            if column.name in ("x1", unnamed[-1]) and column.looks_like_classes:
                return {column.name: ("label", "class_column")}
    return {}


def _find_id(identifiers: list[Traits]) -> Roles:
    # A key that mostly repeats, such as store_id in a table of sales, names no row.
    fit = [c for c in identifiers if c.position == 0 or 2 * c.repeats < len(c.cells)]
    fit = fit or [column for column in identifiers if column.words == "id"]
    if not fit:
        return {}
    best = min(
        fit,
        key=lambda c: (
            not c.is_unique,
            c.id_reason == "unique_text" and c.position > 1,
            ID_PREFERENCE.index(str(c.id_reason)),
            bool(patterns.NAME_NAME.fullmatch(c.words)),
        ),
    )
    assert best.id_reason
    return {best.name: ("id", best.id_reason)}


def _by_content(column: Traits, data: DataConfig) -> tuple[Role, Reason]:
    if column.is_empty:
        return "ignored", "empty"
    if column.is_date:
        return "ignored", "date"
    if column.is_numeric:
        if patterns.CONTACT_NAME.fullmatch(column.words) and np.nanmax(column.numbers.values) > 999:
            return "ignored", "telling_name"
        if patterns.CLASSROOM_NAME.fullmatch(column.words) and column.has_levels(limits.LEVELS):
            listed = data.categorical == "auto"
            return ("category", "telling_name") if listed else ("ignored", "not_listed")
        return ("feature", "numeric") if data.features == "auto" else ("ignored", "not_listed")
    if column.has_levels(FEW_VALUES):
        return (
            ("category", "few_values") if data.categorical == "auto" else ("ignored", "not_listed")
        )
    return "ignored", "free_text"


def _levels(column: Traits, key: str) -> Category:
    count = pc.count_distinct(column.cells).as_py()
    if count > limits.LEVELS:
        raise InputError(
            f"{column.table.where(column.name)} has {count:,} different values, such as "
            f"{listing(column.sample[:3])}. The limit for a category is {limits.LEVELS:,}: "
            f"take it out of {key}."
        )
    if not column.category.levels:
        raise InputError(f"{column.table.where(column.name)} is empty. Take it out of {key}.")
    return column.category


def _id_notices(column: Traits) -> list[Notice]:
    notices = _notice("blank_ids", column, np.flatnonzero(column.blank))
    if column.repeats:
        codes = arrays.to_numpy(pc.index_in(column.cells, value_set=column.cells.unique()))
        shared = (np.bincount(codes)[codes] > 1) & ~column.blank
        notices += _notice("repeated_ids", column, np.flatnonzero(shared))
    return notices


def _notice(code: NoticeCode, column: Traits, rows: NDArray[np.intp]) -> list[Notice]:
    if not len(rows):
        return []
    first = rows[:CELLS_NAMED].tolist()
    cells = [column.cells[row].as_py()[:80] for row in first]
    numbers = [row + 1 for row in first]
    return [Notice(code=code, column=column.name, count=len(rows), rows=numbers, cells=cells)]


def _no_features(table: Table, columns: list[Column]) -> InputError:
    found = [f"{column.name} ({reason_of(column)})" for column in columns[:12]]
    return InputError(
        f"{table.path} has no numeric column to cluster. It has: {', '.join(found)}. "
        "Name the columns to use in data.features or, if they were split wrongly, set "
        "data.separator, data.decimal or data.header."
    )
