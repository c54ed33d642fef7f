"""Stage 3: the best partition for one K, and the record of how it was found."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from kmeans_report.config import Config, start_is_given
from kmeans_report.config.restarts import RestartsConfig
from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Fit, Round, Rules, cost_of, replay
from kmeans_report.engine.nearest import member_distances
from kmeans_report.engine.polish import Polished
from kmeans_report.engine.search import RestartResults, best_partition, size_order
from kmeans_report.engine.seeding import FROM_ROWS, start_centers, start_rows
from kmeans_report.engine.space import require_distinct
from kmeans_report.engine.streams import stream
from kmeans_report.errors import InputError
from kmeans_report.records.model import Model
from kmeans_report.records.results import Restart, Search
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.transform import to_original, to_prepared
from kmeans_report.stages.restarts.clustering import Clustering
from kmeans_report.stages.restarts.given import listed_centers, rows_named, table_centers

_ROUNDS_KEPT = 11
_TRACED_CELLS = 10_000


def cluster(prepared: Prepared, k: int, config: Config) -> Clustering:
    settings, given = config.restarts, start_is_given(config)
    space = prepared.space(settings.distance)
    method = str(settings.start)
    rules = rules_of(settings)
    given_centers = _given_centers(prepared, config) if given else None

    def rng(index: int) -> np.random.Generator:
        return stream(config.seed, "restarts", k, index)

    @cache  # the winner's are needed again
    def first_rows(index: int) -> Indices:
        return start_rows(space, k, method, rng(index))

    def start(index: int) -> Floats:
        if given_centers is not None:
            return space.embed(to_prepared(prepared.transform, given_centers))
        if method not in FROM_ROWS:
            return start_centers(space, k, method, rng(index))
        return space.X[first_rows(index)]

    def start_values(index: int) -> Floats:
        if given_centers is not None:
            return given_centers
        if method not in FROM_ROWS:
            return to_original(prepared.transform, start(index))
        return prepared.values[first_rows(index)]

    count = 1 if given else settings.count
    restarted, polished, fit = best_partition(
        space, start, count, rules, settings.polish, config.seed, given
    )

    first, first_values = start(restarted.winner), start_values(restarted.winner)
    again = replay(space, first, rules, _ROUNDS_KEPT if wants_trace(config, prepared) else 0)
    start_sse = cost_of(space, first)
    shown = again.rounds
    if not given and len(restarted.fit.centers) == k:
        order = size_order(restarted.fit, space.weights)
        first, first_values = first[order], first_values[order]
        shown = {number: _renumbered(one, order) for number, one in shown.items()}

    return Clustering(
        space=space,
        model=Model(
            transform=prepared.transform, distance=settings.distance, centers=fit.centers.tolist()
        ),
        rows=prepared.rows,
        fit=fit,
        distances=member_distances(space, fit.labels, fit.centers),
        centroids=member_centers(
            prepared.values, fit.members, len(fit.centers), space.distance, space.weights
        ),
        search=search_record(config, k, restarted, polished, fit, start_sse, again.history),
        rules=rules,
        winner=restarted.fit,
        start=first,
        start_values=first_values,
        replayed=again.fit.labels,
        replay=shown,
    )


def wants_trace(config: Config, prepared: Prepared) -> bool:
    """An exercise with a given start is checked round by round, unless it is far too long."""
    if config.studies.trace == "auto":
        return start_is_given(config) and prepared.values.size <= _TRACED_CELLS
    return config.studies.trace


def rules_of(settings: RestartsConfig) -> Rules:
    return Rules(settings.max_iter, settings.tol, settings.empty)


def given_k(prepared: Prepared, config: Config) -> int | None:
    """The K that the settings fix, if any, once it is known to be possible."""
    k = None if config.k == "auto" else config.k
    if start_is_given(config):
        count = len(_given_centers(prepared, config))
        if k not in (None, count):
            raise InputError(
                f"k is {k}, but restarts.start gives {count} centres. Make them agree, or set k "
                "to auto."
            )
        k = count
    X = prepared.space(config.restarts.distance).X
    for key, wanted in [("k", k or 1), ("studies.k", max(config.studies.k, default=1))]:
        require_distinct(X, wanted, key)
    return k


def _given_centers(prepared: Prepared, config: Config) -> Floats:
    """In original units."""
    start = config.restarts.start
    if isinstance(start, Path):
        return table_centers(start, prepared, config.data)
    if ids := [item for item in start if isinstance(item, str)]:
        return prepared.values[rows_named(ids, prepared.dataset, prepared.rows)]
    return listed_centers([item for item in start if isinstance(item, list)], prepared.features)


def _renumbered(one: Round, order: np.ndarray) -> Round:
    labels = np.argsort(order).astype(np.int32)[one.labels]
    return replace(one, start=one.start[order], labels=labels, centers=one.centers[order])


def search_record(
    config: Config,
    k: int,
    restarted: RestartResults,
    polished: Polished | None,
    fit: Fit,
    start_sse: float,
    history: list[float],
) -> Search:
    inertias = np.array([attempt.inertia for attempt in restarted.attempts])
    # Measured from the best, so that restarts which all agree have no spread at all.
    excess = inertias - restarted.fit.inertia
    start = config.restarts.start
    return Search(
        start=start if isinstance(start, str) else "given",
        restarts=[
            Restart(
                restart=number,
                sse=attempt.inertia,
                n_iter=attempt.n_iter,
                converged=attempt.converged,
                refills=attempt.refills,
            )
            for number, attempt in enumerate(restarted.attempts, 1)
        ],
        winner=restarted.winner + 1,
        best=restarted.fit.inertia,
        worst=inertias.max(),
        mean=restarted.fit.inertia + portable.mean(excess),
        std=np.sqrt(portable.variance(excess)) if len(excess) > 1 else 0.0,
        reached_best=restarted.reached_best,
        start_sse=start_sse,
        history=history,
        polished=polished is not None,
        polish_gain=restarted.fit.inertia - fit.inertia if polished else 0.0,
        relocations_tried=polished.tried if polished else 0,
        relocations_kept=polished.kept if polished else 0,
        dropped_clusters=k - len(fit.centers),
    )
