"""The CSV files of a run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from kmeans_report.records.base import Record
from kmeans_report.records.image import ImageResults
from kmeans_report.records.results import Results
from kmeans_report.records.run import Placement
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.table import Table
from kmeans_report.tables.write import write_csv


def write_clustered(path: Path, dataset: Dataset, placed: Placement) -> None:
    """A row that was left out gets empty cells."""
    clusters = np.zeros(len(dataset.table), np.int32)
    lengths = np.full(len(dataset.table), np.nan)
    clusters[placed.rows], lengths[placed.rows] = placed.labels + 1, placed.distances
    added = {"cluster": pa.array(clusters, mask=clusters == 0), "dist2centroid": lengths}
    write_csv(path, *with_added(dataset.table, dataset.id_column, dataset.ids, added))


def with_added(
    table: Table, id_column: str | None, ids: pa.ChunkedArray, added: Mapping[str, Any]
) -> tuple[list[str], list[Any]]:
    """Names and columns: the ID, the added columns, then the table's others unchanged."""
    others = {
        name: column
        for name, column in zip(table.names, table.columns, strict=True)
        if name != id_column
    }
    if id_column is None:
        names = ["id", *added, *_set_apart(list(others), ["id", *added])]
    else:
        first, *rest = _set_apart([id_column, *others], list(added))
        names = [first, *added, *rest]
    return names, [ids, *added.values(), *others.values()]


def write_centroids(path: Path, results: Results | ImageResults) -> None:
    ours = ["cluster", "size"]
    columns = [np.arange(1, results.k + 1), results.sizes, *np.array(results.centroids).T]
    write_csv(path, [*ours, *_set_apart(results.features, ours)], columns)


def write_records(path: Path, records: Sequence[Record]) -> None:
    names = list(type(records[0]).model_fields)
    write_csv(path, names, [[getattr(record, name) for record in records] for name in names])


def _set_apart(names: list[str], ours: list[str]) -> list[str]:
    """The names, with `_input` added to any that is also one of ours."""
    taken, result = {*names, *ours}, []
    for name in names:
        if name in ours:
            while name in taken:
                name += "_input"
            taken.add(name)
        result.append(name)
    return result
