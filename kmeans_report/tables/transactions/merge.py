"""Later transactions added to earlier ones, with any that both files hold counted once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.partitions import places
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.ledger import Ledger, identify

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Merged:
    ledger: Ledger
    repeated: int  # new rows that the old file has too
    corrected: int  # new rows that replace an old one of another amount
    backdated: int  # further new rows from before the old file's last day


def merge(old: Ledger, new: Ledger, id_name: str, carried: Sequence[str], since: int) -> Merged:
    """The ledger's table has the `carried` columns, which both must have.

    Old rows from the day `since` on were left out before, so their twins count as added.
    """
    ids, renumbered = _shared_ids(old.ids, new.ids)
    customers = np.concatenate([old.customers, np.append(renumbered, np.int32(-1))[new.customers]])
    days, amounts = np.concatenate([old.days, new.days]), np.concatenate([old.amounts, new.amounts])
    is_new = np.arange(len(days)) >= len(old.days)
    orders = None
    keys: list[np.ndarray] = [customers, days]
    if old.orders is not None and new.orders is not None:
        orders = _chained(old.orders, new.orders)
        keys.append(identify(orders)[1])

    last = np.nanmax(old.days)
    overlap = (days >= np.fmin.reduce(new.days)) & (days <= last) & (customers >= 0)
    repeated = _twins([*keys, np.nan_to_num(amounts).round(6)], overlap, is_new)
    corrected = _twins([*keys, amounts < 0], overlap & ~repeated, is_new)
    # Only a second export of the same days corrects amounts. Another shop's file adds to them.
    earlier = overlap & is_new & (days < last)
    if 2 * np.count_nonzero(earlier & (repeated | corrected)) <= np.count_nonzero(earlier):
        corrected[:] = False
    kept = is_new | ~(repeated | corrected)

    names = [old.named.customer, *carried]
    columns = [
        _chained(old.table.column(name), new.table.column(other)).filter(kept)
        for name, other in zip(names, [new.named.customer, *carried], strict=True)
    ]
    ledger = replace(
        new,
        table=Table(new.table.path, [id_name, *carried], columns, old.table.notation),
        named=new.named.model_copy(update={"customer": id_name}),
        ids=ids,
        customers=customers[kept],
        days=days[kept],
        amounts=amounts[kept],
        orders=None if orders is None else orders.filter(kept),
    )
    known = is_new & (days < since)
    kinds = (repeated & known, corrected & known, earlier & ~repeated & ~corrected)
    return Merged(ledger, *(int(np.count_nonzero(rows)) for rows in kinds))


def _chained(first: Cells, second: Cells) -> Cells:
    return pa.chunked_array([*first.chunks, *second.chunks], pa.string())


def _shared_ids(old: pa.Array, new: pa.Array) -> tuple[pa.Array, NDArray[np.int32]]:
    """The old IDs and then the further ones, and the place of each new ID among them."""
    sides = [arrays.as_text(old), arrays.as_text(new)]
    # A spreadsheet drops the zeros of 00123.
    bare = [pc.replace_substring_regex(ids, r"^0+(\d+)$", r"\1") for ids in sides]
    one_has_none = any(ids.equals(short) for ids, short in zip(sides, bare, strict=True))
    if one_has_none and all(pc.count_distinct(ids).as_py() == len(ids) for ids in bare):
        sides = bare
    found = places(sides[1], sides[0]).copy()
    further = found < 0
    found[further] = len(old) + np.arange(np.count_nonzero(further))
    return pa.concat_arrays([old, new.filter(further)]), found


def _twins(keys: list[np.ndarray], among: Mask, is_new: Mask) -> Mask:
    """The rows that pair off, one old with one new, on equal keys."""
    rows = np.flatnonzero(among)
    rows = rows[np.lexsort([key[rows] for key in keys])]  # stable, so the old come first
    opens = np.ones(len(rows), bool)
    opens[1:] = np.any([np.diff(key[rows]) != 0 for key in keys], axis=0)
    group = np.cumsum(opens) - 1
    place = np.arange(len(rows)) - np.flatnonzero(opens)[group]
    old, new = (np.bincount(group, side[rows])[group] for side in (~is_new, is_new))
    paired = np.zeros(len(among), bool)
    paired[rows] = np.where(is_new[rows], place - old, place) < np.minimum(old, new)
    return paired
