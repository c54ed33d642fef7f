"""A column that its owner hid is left out, unless a setting names it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.tables import patterns
from kmeans_report.tables.table import Table

NAMING_KEYS = {
    "id",
    "label",
    "features",
    "categorical",
    "profile",
    "weight",
    "transactions",
    "baskets",
}


def drop_hidden(table: Table, hidden: list[str], data: DataConfig) -> Table:
    """Only a name counts: a position or a pattern would bring in a column that nobody sees."""
    if not hidden:
        return table
    settings = data.model_dump(include=NAMING_KEYS, exclude_defaults=True)
    asked = set(map(patterns.squeeze, _texts(settings)))
    dropped = [name for name in hidden if patterns.squeeze(name) not in asked]
    kept = [name for name in table.names if name not in dropped]
    if not kept:
        raise InputError(f"{table.path}: every column is hidden. Name some in data.features.")
    # The others keep their names, even those that depend on a position.
    return replace(
        table,
        header=kept if dropped else table.header,
        columns=[table.column(name) for name in kept],
        hidden=dropped,
        percent=[name for name in table.percent if name in kept],
    )


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
