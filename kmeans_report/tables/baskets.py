"""A list of who took what becomes a table of 0 and 1, with a column for each item."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays
from kmeans_report.tables.names import resolve_column
from kmeans_report.tables.table import Table, check_size
from kmeans_report.tables.transactions.ledger import identify


def as_baskets(table: Table, columns: Sequence[str], known: Sequence[str] = ()) -> Table:
    """`columns` name the owner and the item. The `known` items get a column even if not taken."""
    owner, item = (resolve_column(table, name, "data.baskets") for name in columns)
    (ids, owners), items = identify(table.column(owner)), table.category(item)
    whole = (owners >= 0) & (items.codes >= 0)
    if owner == item or not whole.any():
        raise InputError(
            f"data.baskets: no row of {table.path} pairs {owner} with another column's item. "
            "Name two columns: who, and then what."
        )
    spelled = {name.casefold(): name for name in known}
    # A bare number would be taken for a column's position.
    names = [f"{item} {level}" if level.isdecimal() else level for level in items.levels]
    names = [spelled.get(name.casefold(), name) for name in names]
    in_order = sorted({*names, *known}, key=lambda name: _natural(name.removeprefix(f"{item} ")))
    check_size(table.path, len(ids), len(in_order) + 1)
    place = {name: at for at, name in enumerate(in_order)}
    taken = np.zeros((len(in_order), len(ids)), np.int8)
    taken[np.array([place[name] for name in names])[items.codes[whole]], owners[whole]] = 1
    counts = {"rows": len(table), "incomplete": int(np.count_nonzero(~whole))}
    return replace(
        table,
        header=[owner, *in_order],
        columns=[arrays.as_text(column) for column in (ids, *taken)],
        class_index=None,
        index_width=0,
        reading=table.reading | {"baskets": {"owner": owner, "item": item, **counts}},
        origin=table,
    )


def _natural(level: str) -> tuple[int, str]:
    """Numbers by their size, and then words."""
    return (len(level) if level.isdecimal() else 1 << 30), level
