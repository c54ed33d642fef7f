"""Gives each column its role, and each role its values."""

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.engine.arrays import Floats
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.columns import Column, Notice, NoticeCode, Reading, Role
from kmeans_report.records.reading import NAMED
from kmeans_report.tables import arrays
from kmeans_report.tables.baskets import as_baskets
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.explain import reason_of
from kmeans_report.tables.measures import measure_columns
from kmeans_report.tables.read import read_table
from kmeans_report.tables.roles.decide import decide
from kmeans_report.tables.roles.given import named_codes, named_columns
from kmeans_report.tables.roles.levels import in_order, tick_levels
from kmeans_report.tables.roles.traits import FEW_VALUES, Traits
from kmeans_report.tables.roles.weights import read_weights
from kmeans_report.tables.table import Category, Table
from kmeans_report.tables.transactions import as_customers, check_settled


def load_dataset(data: DataConfig) -> Dataset:
    table = read_table(data)
    if data.baskets:
        table = as_baskets(table, data.baskets)
        roles = {"id": table.names[0], "label": "none"}
        return assign_roles(table, data.model_copy(update=roles))
    check_settled(table, data)
    if data.purchases:
        table, data = as_customers(table, data, named_codes(table, data))
    return assign_roles(table, data)


def assign_roles(table: Table, data: DataConfig) -> Dataset:
    given, codes = named_columns(table, data), named_codes(table, data)
    unread = {*given["exclude"], *given["id"], *given["label"], *given["weight"]}
    names = [name for name in table.names if name not in unread]
    measures = measure_columns(table, names, codes, optional=given["categorical"])
    traits = {n: Traits(table, n, measures.get(n), codes.get(n, [])) for n in table.names}
    roles = decide(table, traits, given, data)

    def having(role: Role) -> list[str]:
        return [name for name in table.names if roles[name][0] == role]

    notices = table.name_notices()
    id_column, label_column, weight_column = (
        next(iter(having(role)), None) for role in ("id", "label", "weight")
    )
    if label_column:  # a class may well be called -1 or 99
        traits[label_column] = Traits(table, label_column, None, codes.get(label_column, []))
    if id_column:
        notices += _id_notices(traits[id_column])
    features: dict[str, Floats | Category] = {}
    flags = {}
    readings = {name: traits[name].reading for name in having("profile")}
    for name in given["features"] or having("feature"):
        column = traits[name]
        if roles[name][1] == "mostly_two_valued":
            features[name], flags[name], readings[name] = _flag(column)
        elif name not in given["categorical"] and (column.measure or column.is_empty):
            features[name], readings[name] = table.finite(name, column.values), column.reading
        else:
            features[name] = _encoded(column, asked=name in given["categorical"])
        if name in readings and column.measure:
            notices += _notice("stray_text", column, column.measure.stray)
    for name in table.names:
        if name not in readings and roles[name][0] in ("feature", "category", "label"):
            ticks = traits[name].reading.answers if "" in traits[name].reading.answers else {}
            readings[name] = Reading(answers=ticks, missing=traits[name].missing_levels)

    columns = [
        Column(name=name, role=roles[name][0], reason=roles[name][1], reading=readings.get(name))
        for name in table.names
    ]
    columns += [Column(name=name, role="ignored", reason="hidden") for name in table.hidden]
    if not features:
        raise _no_features(table, columns)
    return Dataset(
        table=table,
        columns=columns,
        notices=notices,
        id_column=id_column,
        ids=table.ids(id_column),
        label_column=label_column,
        labels=_ordered(traits[label_column], "data.label") if label_column else None,
        features=features,
        categories={
            name: in_order(
                _levels(traits[name], "data.categorical"),
                table.value_labels.get(name),
                table.orders.get(name, ()),
            )
            for name in having("category")
        },
        profiled_numbers={
            name: np.where(np.isinf(traits[name].values), np.nan, traits[name].values)
            for name in having("profile")
        },
        flags=flags,
        weight_column=weight_column,
        weights=read_weights(table, weight_column) if weight_column else np.empty(0),
    )


def _flag(column: Traits) -> tuple[Floats, tuple[str, str], Reading]:
    """A two-valued feature as 0 and 1, what they stand for, and how new rows are to be read."""
    if column.measure:
        values = np.where(np.isnan(column.values), np.nan, column.values == column.few[1])
        said = column.reading.answers
        numbers = said | {
            f"{value:.15g}": value for value in column.few if value not in said.values()
        }
        answers = {
            text: float(n == column.few[1]) for text, n in numbers.items() if n in column.few
        }
    else:
        category = in_order(column.category)
        values = np.where(category.codes < 0, np.nan, category.codes)
        answers = {level: float(code) for code, level in enumerate(category.levels)}
    labels = column.table.value_labels.get(column.name, {})
    words = {number: labels.get(text, text) for text, number in answers.items()}
    reading = Reading(answers=answers, missing=column.missing_levels)
    return values, tick_levels(reading) if "" in answers else (words[0], words[1]), reading


def _encoded(column: Traits, asked: bool) -> Category:
    category = _ordered(column, "data.features")
    if len(category.levels) > FEW_VALUES and not asked:
        raise InputError(
            f"{column.table.where(column.name)} is text with {len(category.levels):,} different "
            f"values, such as {listing(category.levels[:3])}. If they are numbers, write them in "
            "one unit. Otherwise take it out of data.features, or name it in data.categorical too "
            "for a 0/1 feature per value."
        )
    return category


def _ordered(column: Traits, key: str) -> Category:
    return in_order(_levels(column, key), None, column.table.orders.get(column.name, ()))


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
        codes = arrays.encoded(column.cells)[1]
        shared = (np.bincount(codes)[codes] > 1) & ~column.blank
        notices += _notice("repeated_ids", column, np.flatnonzero(shared))
    return notices


def _notice(code: NoticeCode, column: Traits, rows: NDArray[np.intp]) -> list[Notice]:
    if not len(rows):
        return []
    first = rows[:NAMED].tolist()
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
