"""How far partitions agree, and why they differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any, Literal

import numpy as np

from kmeans_report.commands.compare.pixels import (
    PixelPartition,
    pixel_partition,
    require_same_pixels,
)
from kmeans_report.commands.moves import Flow, flows
from kmeans_report.config.data import DataConfig
from kmeans_report.config.schema import settings_by_key
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.errors import InputError
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.clustered import run_partition
from kmeans_report.run_folder.digests import is_unchanged
from kmeans_report.run_folder.find import find_run, locate_all
from kmeans_report.run_folder.load import load_run
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.tables.image import is_image
from kmeans_report.tables.join import Join, Rows, join
from kmeans_report.tables.partitions import Partition, table_partition

_LISTED = 1000  # IDs kept per list; the counts are always complete


@dataclass(frozen=True)
class Side:
    partition: Partition
    run: Run | None  # None for a plain table


@dataclass(frozen=True)
class Match:
    """A cluster of A and what it became in B. None marks a cluster without a partner."""

    a: str | None
    b: str | None
    size_a: int
    size_b: int
    shared: int
    shift: float | None  # between the centroids, in original units, over the shared features
    name_a: str | None
    name_b: str | None
    share_a: float
    share_b: float


@dataclass(frozen=True)
class Move:
    id: str
    a: str
    b: str


@dataclass(frozen=True)
class Ids:
    count: int
    ids: list[str]


@dataclass(frozen=True)
class Causes:
    """What two runs did differently. Each entry holds A's value and B's."""

    same_input: bool
    settings: dict[str, tuple[Any, Any]]
    versions: dict[str, tuple[Any, Any]]
    k_compared: list[int]
    k_curves: dict[int, dict[str, tuple[Any, Any]]]  # only the points that differ


@dataclass(frozen=True)
class Comparison:
    a: str
    b: str
    ari: float | None  # None without a row in common
    rows_compared: int
    joined_on: Literal["id", "row", "pixel"]
    only_in_a: Ids
    only_in_b: Ids
    clusters: list[Match]
    rows_changed: int
    changed: list[Move]
    flows: list[Flow]
    causes: Causes | None

    def passes(self, min_ari: float) -> bool:
        same_rows = not (self.only_in_a.count or self.only_in_b.count)
        return same_rows and self.ari is not None and self.ari >= min_ari


def open_sides(names: Sequence[str]) -> list[Side]:
    paths = locate_all(names)
    if len(paths) < 2:
        raise InputError("compare needs two or more runs. `kmeans-report list` shows them.")
    runs = {path: _run_side(path) for path in paths if path.is_dir() or path.suffix == ".zip"}
    id_names = [side.partition.id_column or "" for side in runs.values()]
    sides = [runs.get(path) or _file_side(path, id_names) for path in paths]
    require_same_pixels([side.partition for side in sides])
    return sides


def _file_side(path: Path, id_names: Sequence[str]) -> Side:
    image = is_image(DataConfig(path=path))
    return Side(pixel_partition(path) if image else table_partition(path, id_names), None)


def _run_side(path: Path) -> Side:
    run = load_run(find_run(path))
    if isinstance(run, ImageRun):
        return Side(pixel_partition(path, run), run)
    names = {str(number): name for number, name in enumerate(cluster_names(run), 1)}
    return Side(replace(run_partition(run.path, str(path)), names=names), run)


def edited(sides: Sequence[Side]) -> list[Path]:
    """The runs' files of clusters that are no longer as they were written."""
    return [
        run.path / name
        for run in (side.run for side in sides if side.run)
        for name in [layout.QUANTISED if isinstance(run, ImageRun) else layout.CLUSTERED]
        if not is_unchanged(run.path / name, run.manifest.files.get(name))
    ]


def compare_all(sides: Sequence[Side]) -> dict[tuple[int, int], Comparison]:
    return {(i, j): compare(sides[i], sides[j]) for i, j in combinations(range(len(sides)), 2)}


def compare(first: Side, second: Side) -> Comparison:
    a, b = first.partition, second.partition
    causes = _causes(first.run, second.run) if first.run and second.run else None
    rows = join(a, b, same_input=bool(causes and causes.same_input))
    labels_a, labels_b = a.labels[rows.a], b.labels[rows.b]
    counts = np.zeros((len(a.clusters), len(b.clusters)), np.int64)
    origin = np.full(len(b.clusters), -1)  # each cluster of B's partner in A
    if len(labels_a):
        counts = contingency(labels_a, labels_b, (len(a.clusters), len(b.clusters)))
        origin = match_clusters(counts)
        origin[counts[origin, np.arange(len(origin))] == 0] = -1  # no row makes it a partner
    # `assign` keeps the run's clusters, however many rows have moved between them.
    if not causes and a.names and b.names and _same_names(a.names, b.names):
        origin = np.array([a.clusters.index(c) if c in a.clusters else -1 for c in b.clusters])
    moved = np.flatnonzero(origin[labels_b] != labels_a)
    return Comparison(
        a=a.name,
        b=b.name,
        ari=adjusted_rand(labels_a, labels_b) if len(labels_a) else None,
        rows_compared=len(labels_a),
        joined_on="pixel" if isinstance(a, PixelPartition) else rows.on,
        only_in_a=_unpaired(a, rows.a),
        only_in_b=_unpaired(b, rows.b),
        clusters=_matches(first, second, counts, origin),
        rows_changed=len(moved),
        changed=_moves(a, b, rows, moved[:_LISTED]),
        flows=flows(counts, origin.tolist(), (a.clusters, b.clusters), (a.names, b.names)),
        causes=causes,
    )


def _same_names(a: dict[str, str], b: dict[str, str]) -> bool:
    return a.items() <= b.items() or b.items() <= a.items()


def _ids_at(side: Partition, rows: Rows) -> list[str]:
    if isinstance(side, PixelPartition):
        return [side.place(pixel) for pixel in rows.tolist()]
    ids = [side.ids[row].as_py() if side.ids is not None else "" for row in rows.tolist()]
    return [text or f"row {row + 1}" for text, row in zip(ids, rows.tolist(), strict=True)]


def _unpaired(side: Partition, paired: Rows) -> Ids:
    alone = side.labels >= 0
    alone[paired] = False
    rows = np.flatnonzero(alone)
    return Ids(len(rows), _ids_at(side, rows[:_LISTED]))


def _moves(a: Partition, b: Partition, rows: Join, moved: Rows) -> list[Move]:
    in_a, in_b = rows.a[moved], rows.b[moved]
    ids = _ids_at(b, in_b) if a.ids is None else _ids_at(a, in_a)
    return [
        Move(text, a.clusters[before], b.clusters[after])
        for text, before, after in zip(ids, a.labels[in_a], b.labels[in_b], strict=True)
    ]


def _matches(first: Side, second: Side, counts: np.ndarray, origin: np.ndarray) -> list[Match]:
    a, b = first.partition, second.partition
    sizes_a, sizes_b = (
        np.bincount(side.labels[side.labels >= 0], minlength=len(side.clusters)).tolist()
        for side in (a, b)
    )
    partner = {i: j for j, i in enumerate(origin.tolist()) if i >= 0}

    def match(i: int | None, j: int | None) -> Match:
        one, size_a = (None, 0) if i is None else (a.clusters[i], sizes_a[i])
        other, size_b = (None, 0) if j is None else (b.clusters[j], sizes_b[j])
        return Match(
            a=one,
            b=other,
            size_a=size_a,
            size_b=size_b,
            shared=0 if i is None or j is None else int(counts[i, j]),
            shift=_shift(_centroid(first, one or ""), _centroid(second, other or "")),
            name_a=a.names.get(one or ""),
            name_b=b.names.get(other or ""),
            share_a=_weighted_share(first, one) or size_a / (sum(sizes_a) or 1),
            share_b=_weighted_share(second, other) or size_b / (sum(sizes_b) or 1),
        )

    new = sorted(set(range(len(b.clusters))) - set(partner.values()))
    return [match(i, partner.get(i)) for i in range(len(a.clusters))] + [
        match(None, j) for j in new
    ]


def _weighted_share(side: Side, cluster: str | None) -> float | None:
    weighting = side.run.results.weighting if side.run else None
    shares = enumerate(weighting.shares if weighting else [], 1)
    return next((share for number, share in shares if str(number) == cluster), None)


def _centroid(side: Side, cluster: str) -> dict[str, float]:
    if side.run is None or not (cluster.isdecimal() and 1 <= int(cluster) <= side.run.results.k):
        return {}
    results = side.run.results
    return dict(zip(results.features, results.centroids[int(cluster) - 1], strict=True))


def _shift(a: dict[str, float], b: dict[str, float]) -> float | None:
    steps = [a[feature] - b[feature] for feature in a if feature in b]
    return math.hypot(*steps) if steps else None


def _causes(a: Run, b: Run) -> Causes:
    curves_a, curves_b = (
        {point.k: point.model_dump() for point in (selection.curves if selection else [])}
        for selection in (a.results.selection, b.results.selection)
    )
    shared = [k for k in curves_a if k in curves_b]
    # These look at the neighbouring K, so at its end a shorter range leaves them undefined.
    derived = ("second_difference", "bend", "score")
    points = {k: _differences(curves_a[k], curves_b[k], derived) for k in shared}
    return Causes(
        same_input=_input_digest(a, a.config.data.path) == _input_digest(b, b.config.data.path),
        settings=_differences(_settings(a), _settings(b)),
        versions=_differences(_versions(a), _versions(b)),
        k_compared=shared,
        k_curves={k: point for k, point in points.items() if point},
    )


def _input_digest(run: Run, path: Path) -> str:
    # The copy's and not the original's: two sheets of one workbook are two inputs.
    return run.manifest.files.get(path.relative_to(run.path).as_posix(), str(path))


def _settings(run: Run) -> dict[str, Any]:
    """Those that bear on the results, under their dotted keys."""
    settings = settings_by_key(run.config)
    del settings["data.path"]
    grid = settings.pop("studies.grid")
    settings |= {f"studies.grid.{key}": values for key, values in grid.items()}

    def by_content(value: Any) -> Any:
        if isinstance(value, Path):
            return f"a table (SHA-256 {_input_digest(run, value)[:12]})"
        return list(map(by_content, value)) if isinstance(value, list) else value

    return {key: by_content(one) for key, one in settings.items() if not key.startswith("report.")}


def _versions(run: Run) -> dict[str, str]:
    return run.manifest.versions | {"system": run.manifest.system}


def _differences(
    a: dict[str, Any], b: dict[str, Any], ignored: Sequence[str] = ()
) -> dict[str, tuple[Any, Any]]:
    keys = [key for key in a | b if key not in ignored]
    return {key: (a.get(key), b.get(key)) for key in keys if a.get(key) != b.get(key)}
