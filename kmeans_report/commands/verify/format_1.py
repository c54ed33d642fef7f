"""Holding a run of format 1 against its repetition, in all that is still defined as it was."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kmeans_report.commands.verify.differences import departures, partition_difference
from kmeans_report.language.lists import listing
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.clustered import read_clustered

_TOLERANCE = 1e-6  # sums have changed their order since
_KEPT: dict[str, Any] = {
    **dict.fromkeys(
        ("seed", "k", "sizes", "rows_in", "rows_clustered", "converged", "n_iter"), True
    ),
    **dict.fromkeys(("silhouette", "calinski_harabasz", "davies_bouldin"), True),
    "agreement": {"correct", "accuracy", "purity", "ari", "nmi"},
    "profiles": {"__all__": {"size", "sse", "silhouette"}},
    "search": {"restarts", "best", "worst", "mean"},
}


def reading_differences(folder: Path, saved: Results, again: Run) -> Iterator[str]:
    """How today's reader takes the same bytes otherwise."""
    now = again.results
    if saved.rows_in != now.rows_in:
        yield f"it finds {now.rows_in:,} rows, where the run had {saved.rows_in:,}"
    old, new = read_clustered(folder), read_clustered(again.path)
    if old.keys() != new.keys():
        yield f"these columns are not on both sides: {listing(sorted(old.keys() ^ new.keys()), 6)}"
    first, _, _, *others = old
    if changed := [name for name in (first, *others) if old[name] != new.get(name)]:
        yield f"the cells differ in {listing(changed, 6)}"
    before, after = (
        {one.name: [one.missing_rate, one.minimum, one.maximum] for one in results.quality.features}
        for results in (saved, now)
    )
    if changed := [
        n for n in before | after if any(departures(before.get(n), after.get(n), _TOLERANCE))
    ]:
        yield f"it finds other numbers or gaps in {listing(changed, 6)}"
    if saved.agreement and now.agreement and {*saved.agreement.classes} != {*now.agreement.classes}:
        yield f"it finds other classes in {now.label_column}"


def result_differences(folder: Path, saved: Results, model: Model, again: Run) -> Iterator[str]:
    if problem := partition_difference(folder, again):
        yield problem
    if not np.allclose(_distances(folder), _distances(again.path), _TOLERANCE, equal_nan=True):
        yield f"{layout.CLUSTERED} holds other distances"
    old, new = _facts(folder, saved, model), _facts(again.path, again.results, again.model)
    # Today's scan over K is another, so that file is held against the run's own record.
    curves = [point.model_dump() for point in saved.selection.curves]
    new[layout.K_SELECTION] = [
        {name: point.get(name) for name in row}
        for row, point in zip(old[layout.K_SELECTION], curves, strict=False)
    ]
    for name in old:
        yield from (f"{name}, {one}" for one in departures(old[name], new[name], _TOLERANCE))


def _facts(folder: Path, results: Results, model: Model) -> dict[str, Any]:
    """By file, and by feature name, since a category's values now come in another order."""

    def by_name(rows: list[list[Any]]) -> Any:
        return [dict(zip(results.features, row, strict=False)) for row in rows]

    features = model.transform.features
    return {
        layout.RESULTS: results.model_dump(include=_KEPT)
        | {
            "centroids": by_name(results.centroids),
            "means": by_name([profile.means for profile in results.profiles]),
        },
        layout.MODEL: {
            "features": {one.name: [one.fill, one.offset, one.scale] for one in features},
            "centers": model.centers if model.transform.pca else by_name(model.centers),
        },
        **{
            name: _rows(folder, name)
            for name in (layout.CENTROIDS, layout.RESTARTS, layout.K_SELECTION)
        },
    }


def _rows(folder: Path, name: str) -> list[dict[str, Any]]:
    with layout.existing(folder, name).open(
        encoding="utf-8-sig", errors="replace", newline=""
    ) as file:
        return [
            {key: _value(str(cell)) for key, cell in row.items()} for row in csv.DictReader(file)
        ]


def _value(cell: str) -> float | str | None:
    try:
        return float(cell)
    except ValueError:
        return cell or None


def _distances(folder: Path) -> np.ndarray:
    (cells,) = read_clustered(folder, slice(2, 3)).values()
    return pd.to_numeric(cells.to_pandas(), errors="coerce").to_numpy()
