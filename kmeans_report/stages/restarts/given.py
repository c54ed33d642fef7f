"""Starting centres that the user gives: row IDs, centres, or a table of centres."""

from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from kmeans_report.config.data import DataConfig
from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.read import read_table
from kmeans_report.tables.table import Table


def rows_named(ids: list[str], dataset: Dataset, rows: Indices) -> Indices:
    """The places in `rows` of the rows with these IDs."""
    places = []
    for wanted in ids:
        found = pc.indices_nonzero(pc.equal(dataset.ids, wanted)).to_pylist()
        if len(found) != 1:
            raise InputError(
                f"restarts.start names the ID {wanted!r}, which {len(found) or 'no'} rows have. "
                f"IDs here look like {dataset.ids_at(rows[:1])[0]!r}. Name one row for each "
                "cluster, or give centres as [[x, y], [x, y]]."
            )
        if found[0] not in rows:
            raise InputError(
                f"restarts.start names the ID {wanted!r}, a row that preparation left out. "
                "Name another row, or see data.keep_rows, prep.impute and prep.outliers."
            )
        places.append(rows.searchsorted(found[0]))
    return np.array(places)


def listed_centers(centers: list[list[float]], features: list[str]) -> Floats:
    for number, center in enumerate(centers, 1):
        if len(center) != len(features):
            raise InputError(
                f"Centre {number} of restarts.start has {len(center)} values, but the table has "
                f"{len(features)} features: {listing(features)}. Give one value for each."
            )
    return np.array(centers, np.float64)


def table_centers(path: Path, prepared: Prepared, data: DataConfig) -> Floats:
    table = read_table(DataConfig(path=path))
    guessed = data.features == "auto" and not data.exclude
    if guessed and table.header is None and table.names == prepared.dataset.table.names:
        _require_all_columns(path, prepared.dataset, data)
    return centers_in(table, prepared.features)


def centers_in(table: Table, features: list[str]) -> Floats:
    """Centres by column name, or by position in a table without a header."""
    names, path = list(table.names), table.path
    if names == [f"x{j}" for j in range(1, len(features) + 1)] and set(names) != set(features):
        columns = names
    else:
        # centroids.csv renames a feature that clashes with one of its own columns.
        columns = [f"{name}_input" if f"{name}_input" in names else name for name in features]
    if missing := [name for name in columns if name not in names]:
        raise InputError(
            f"{path.name}, the table of centres in restarts.start, has no column "
            f"{listing(missing)}. It needs a column for each feature: {listing(features)}."
        )
    centers = np.column_stack([table.numbers(name) for name in columns])
    if np.isnan(centers).any():
        row, column = np.argwhere(np.isnan(centers))[0]
        raise InputError(
            f"Centre {row + 1} in {path.name} has no number for {features[column]!r}. Fill it in."
        )
    if "cluster" in names and "cluster" not in columns:
        return centers[np.argsort(table.numbers("cluster"), kind="stable")]
    return centers


def _require_all_columns(path: Path, dataset: Dataset, data: DataConfig) -> None:
    """Bare centres as wide as the table may mean every column, or be whole rows copied from it."""
    roles = {dataset.id_column: data.id, dataset.label_column: data.label}
    unused = [
        name
        for name in dataset.table.names
        if name not in dataset.features
        and roles.get(name, "auto") == "auto"
        and not np.isnan(dataset.table.numbers(name)).any()
    ]
    if unused:
        raise InputError(
            f"The centres in {path.name} have a value for all {len(dataset.table.names)} columns, "
            f"but {listing(unused)} would not be clustered. To cluster every column, set "
            "data.features: [x*]. Otherwise list the features there."
        )
