"""Every combination of some settings, each run just as a config with those settings would be."""

from collections.abc import Iterator
from itertools import combinations as pairs
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_report.config import Config, start_is_given
from kmeans_report.config.grid import START, combinations
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import cost_curve
from kmeans_report.errors import InputError
from kmeans_report.records.details import GridPicture
from kmeans_report.records.grid import Contrast, GridRun, GridStudy, grouped
from kmeans_report.stages.analyse.classes import known_classes
from kmeans_report.stages.analyse.plane import PlotPlane
from kmeans_report.stages.analyse.silhouette import measure_silhouette
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.transform import to_prepared
from kmeans_report.stages.restarts import cluster, given_k
from kmeans_report.stages.restarts.clustering import Clustering
from kmeans_report.stages.select_k import select_k
from kmeans_report.tables.roles import load_dataset

_ABSENT = -1  # the label of a row that a run left out


def study_grid(
    prepared: Prepared, main: Clustering, config: Config, plane: PlotPlane
) -> tuple[GridStudy, list[GridPicture]]:
    runs: list[GridRun] = []
    labels, pictures, scales, used = [], [], [], []
    for chosen, settings, own, found in _fits(prepared, main, config):
        scale = (own.transform, len(own.rows), found.space.distance)
        scales += [scale] * (scale not in scales)
        used.append(chosen)
        runs.append(
            GridRun(
                number=len(runs) + 1,
                settings={key: _recorded(value, config) for key, value in chosen.items()},
                k=found.k,
                distance=found.space.distance,
                scale=scales.index(scale),
                restarts=len(found.search.restarts),
                polished=found.search.polished,
                curve=cost_curve(found.space, found.start, found.rules),
                converged=found.winner.converged and found.winner.settled,
                sse=found.fit.inertia,
                silhouette=measure_silhouette(
                    found.space, found.fit.labels, found.k, settings.seed
                ).mean,
                sizes=np.bincount(found.fit.labels).tolist(),
                centroids=found.centroids.tolist(),
                ari_with_classes=known_classes(own).ari(found.fit.labels),
            )
        )
        labels.append(np.full(len(prepared.dataset.table), _ABSENT, np.int32))
        labels[-1][own.rows] = found.fit.labels
        pictures.append(_picture(prepared, main, plane, labels[-1][prepared.rows], own, found))
    _require_every_value(config, used)
    varied = [key for key, values in config.studies.grid.items() if key != "k" and len(values) > 1]
    contrasts = {key: some for key in varied if (some := _contrasts(key, runs, labels))}
    return GridStudy(runs=runs, contrasts=contrasts), pictures


def _fits(
    prepared: Prepared, main: Clustering, config: Config
) -> Iterator[tuple[dict[str, Any], Config, Prepared, Clustering]]:
    """The combinations whose settings go together, one at a time: each may be as large as a run."""
    base = config.model_copy(update={"k": main.k}) if start_is_given(config) else config
    for chosen, settings in combinations(base):
        if settings.prep.whiten and settings.prep.pca == "none":
            continue
        try:
            own = _prepared(prepared, config, settings)
            if start_is_given(settings):
                k = given_k(own, settings.model_copy(update={"k": "auto"}))
                if chosen.get("k", k) not in (k, "auto"):
                    continue
            else:
                k = given_k(own, settings)
            found = cluster(own, k or select_k(own, settings).k, settings)
        except InputError as error:
            where = ", ".join(f"{key}: {value!s:.80}" for key, value in chosen.items())
            raise InputError(f"studies.grid, with {where}. {error}") from None
        yield chosen, settings, own, found


def _prepared(prepared: Prepared, config: Config, settings: Config) -> Prepared:
    if settings.data != config.data:
        dataset = load_dataset(settings.data)
        if not {*dataset.table.names} <= {*prepared.dataset.table.names}:
            raise InputError("It names a hidden column, which the run does not keep. Unhide it.")
        return prepare(dataset, settings)
    if (settings.prep, start_is_given(settings)) != (config.prep, start_is_given(config)):
        return prepare(prepared.dataset, settings)
    return prepared


def _recorded(value: Any, config: Config) -> Any:
    """No result may depend on where a file lies."""
    return config.studies.grid[START].index(value) + 1 if isinstance(value, Path) else value


def _require_every_value(config: Config, used: list[dict[str, Any]]) -> None:
    for key, values in config.studies.grid.items():
        for value in values:
            if all(chosen[key] != value for chosen in used):
                raise InputError(
                    f"studies.grid has {key}: {value!s:.80}, which fits none of its other "
                    "settings: a given start fixes K, and prep.whiten needs prep.pca. Take the "
                    "value out, or add one that it fits, such as restarts.start: [kmeans++]."
                )


def _contrasts(key: str, runs: list[GridRun], labels: list[Labels]) -> list[Contrast]:
    def others(run: GridRun) -> str:
        k = run.k if key == START else None  # a given start brings its own
        return repr([k, *(value for name, value in run.settings.items() if name != key)])

    def contrast(a: GridRun, b: GridRun) -> Contrast:
        first, second = labels[a.number - 1], labels[b.number - 1]
        shared = (first != _ABSENT) & (second != _ABSENT)
        ari = adjusted_rand(first[shared], second[shared])
        return Contrast(runs=(a.number, b.number), ari=ari)

    return [
        min((contrast(*pair) for pair in pairs(group, 2)), key=lambda one: one.ari)
        for group in grouped(runs, others)
        if len(group) > 1 and max(run.k for run in group) > 1
    ]


def _picture(
    prepared: Prepared,
    main: Clustering,
    plane: PlotPlane,
    labels: Labels,
    own: Prepared,
    found: Clustering,
) -> GridPicture:
    """On the main run's plane and rows, whatever this run's preparation, so that panels compare."""
    groups = labels + 1
    centers = (
        member_centers(values, groups, found.k + 1, found.space.distance, prepared.weights)[1:]
        for values in (prepared.values, main.space.X)
    )
    first = []
    if found.search.start == "given" and own.transform == prepared.transform:
        coordinates = main.space.embed(to_prepared(prepared.transform, found.start_values))
        first = plane.place(found.start_values, coordinates)
    return GridPicture(
        clusters=groups[plane.rows].tolist(), centers=plane.place(*centers), first=first
    )
