"""Which row is in which cluster, read from anyone's table of labels."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
from numpy.typing import NDArray

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.tables.read import read_table
from kmeans_report.tables.table import Table
from kmeans_report.tables.write import restore_text

_CLUSTER_NAMES = ("cluster", "clusters", "idx", "簇", "聚类", "label", "labels", "类别", "class")
_MOST_CLUSTERS = 5000  # two partitions are crossed in one table


@dataclass(frozen=True)
class Partition:
    name: str
    id_column: str | None
    ids: pa.ChunkedArray | None  # as text; None for a bare column of labels
    clusters: list[str]
    labels: NDArray[np.int32]  # index into clusters; -1 for a row that was left out
    names: dict[str, str] = field(default_factory=dict)  # of the clusters, where they have any


def table_partition(path: Path, id_names: Collection[str]) -> Partition:
    """`id_names` are what the runs beside it call their ID columns."""
    # Labels have no totals: a last row named Total is a row.
    table = read_table(DataConfig(path=path.resolve(), footer=0))
    if len(table) == 1 and table.header is None:  # a row vector
        cells = pa.chunked_array([[column[0].as_py() for column in table.columns]])
        return partition_of(str(path), None, None, cells)
    columns = dict(zip(table.names, table.columns, strict=True))
    cluster = _cluster_column(table, id_names)
    others = [name for name in table.names if name != cluster]
    named = [name for name in others if name in id_names or name.lower() == "id"]
    if not named and cluster not in table.names[:2]:
        return partition_of(str(path), None, None, columns[cluster])  # features, then their cluster
    id_column = next(iter(named + others), None)
    ids = None if id_column is None else restore_text(columns[id_column])
    found = partition_of(str(path), id_column, ids, columns[cluster])
    if "cluster_name" not in columns:
        return found
    labels, rows = np.unique(found.labels, return_index=True)
    names = restore_text(columns["cluster_name"].take(rows[labels >= 0])).to_pylist()
    return replace(found, names=dict(zip(found.clusters, names, strict=True)))


def _cluster_column(table: Table, id_names: Collection[str]) -> str:
    names = [name for name in table.names if name not in id_names] or list(table.names)
    # In two columns, such as idx and label, the order says more than a vague name does.
    for telling in _CLUSTER_NAMES if len(table.names) > 2 else _CLUSTER_NAMES[:1]:
        for name in names:
            if name.lower() == telling:
                return name
    if len(table.names) > 2:
        raise InputError(
            f"{table.path} has {len(table.names)} columns, and none is named cluster. Give one "
            "column of labels, or two of IDs and labels, or name the labels' column cluster."
        )
    return names[-1]


def partition_of(
    name: str, id_column: str | None, ids: pa.ChunkedArray | None, cells: pa.ChunkedArray
) -> Partition:
    cells = pc.utf8_trim_whitespace(cells)
    found = pc.unique(cells)
    if len(found) > _MOST_CLUSTERS:
        raise InputError(
            f"{name} has {len(found):,} different labels, too many to be clusters. "
            "Put the IDs first and the labels second, or name the labels' column cluster."
        )
    clusters = [text for text in found.to_pylist() if text not in ("", "NaN", "nan", "NA")]
    clusters.sort(key=lambda text: (len(text), text))
    return Partition(
        name, id_column, ids, clusters, places(cells, pa.chunked_array([clusters], cells.type))
    )


def places(cells: pa.ChunkedArray, among: pa.ChunkedArray) -> NDArray[np.int32]:
    """Where each cell stands in `among`, or -1."""
    return pc.fill_null(pc.index_in(cells, among.combine_chunks()), -1).to_numpy()
