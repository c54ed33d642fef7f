"""Pairing the rows of two partitions, one to one."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.errors import InputError
from kmeans_report.tables.partitions import Partition, places

Rows = NDArray[np.integer]


@dataclass(frozen=True)
class Join:
    """The rows that both sides clustered: `a[i]` and `b[i]` are the same one."""

    on: Literal["id", "row"]
    a: Rows
    b: Rows


def join(a: Partition, b: Partition, *, same_input: bool) -> Join:
    if a.ids is None or b.ids is None:
        return _clustered("row", a, b, _by_position(a, b), _by_position(b, a))
    every_row = np.arange(len(a.labels))
    same_ids = a.ids.equals(b.ids)
    if same_input and a.id_column != b.id_column and len(a.labels) == len(b.labels):
        return _clustered("row", a, b, every_row, every_row)
    fault = _id_fault(a.name, a.ids) or (None if same_ids else _id_fault(b.name, b.ids))
    if fault and not (same_input and same_ids):
        raise InputError(
            f"{fault}, so its rows cannot be matched by ID, and only runs on the same input can "
            "be matched by row. Give every row an ID of its own, or use a bare column of labels."
        )
    if same_ids:
        return _clustered("row" if fault else "id", a, b, every_row, every_row)
    place = places(a.ids, b.ids)
    return _clustered("id", a, b, every_row[place >= 0], place[place >= 0])


def _clustered(
    on: Literal["id", "row"], a: Partition, b: Partition, rows_a: Rows, rows_b: Rows
) -> Join:
    both = (a.labels[rows_a] >= 0) & (b.labels[rows_b] >= 0)
    return Join(on, rows_a[both], rows_b[both])


def _by_position(side: Partition, other: Partition) -> Rows:
    """A bare column may cover every row of the other side, or only those that it clustered."""
    if len(side.labels) <= len(other.labels):
        return np.arange(len(side.labels))
    clustered = np.flatnonzero(side.labels >= 0)
    if len(clustered) != len(other.labels):
        raise InputError(
            f"{side.name} has {len(side.labels):,} rows and {other.name} has "
            f"{len(other.labels):,}. Labels without IDs are matched by row, so the counts must "
            "agree. Add a column of IDs, or check for a missing or extra line."
        )
    return clustered


def _id_fault(name: str, ids: pa.ChunkedArray) -> str | None:
    blank = pc.index(pc.utf8_trim_whitespace(ids), "").as_py()
    if blank >= 0:
        return f"{name} has a blank ID in row {blank + 1}"
    values, counts = pc.value_counts(ids).flatten()
    if len(values) == len(ids):
        return None
    worst = int(np.argmax(counts.to_numpy()))
    return f"{name} has repeated IDs ({values[worst].as_py()} is on {counts[worst].as_py()} rows)"
