"""How much a single, unpolished run depends on where it starts and on the order of the rows."""

from typing import Literal

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.engine.arrays import Indices
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Fit, lloyd
from kmeans_report.engine.search import SAME
from kmeans_report.engine.seeding import start_rows
from kmeans_report.engine.streams import permutation, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.details import StartPicture
from kmeans_report.records.single_runs import (
    RowOrderStudy,
    Shuffles,
    StartMethod,
    StartsStudy,
    clearly_higher,
)
from kmeans_report.stages.analyse.plane import PlotPlane
from kmeans_report.stages.analyse.studies.sample import StudySample

Method = Literal["random", "spread", "kmeans++"]
_METHODS: tuple[Method, ...] = ("random", "spread", "kmeans++")
_RUNS, _SHUFFLES = 20, 10


def study_starts(sample: StudySample, plane: PlotPlane) -> tuple[StartsStudy, list[StartPicture]]:
    def single_runs(method: Method) -> list[tuple[Indices, Fit]]:
        def run(index: int) -> tuple[Indices, Fit]:
            rng = stream(sample.seed, f"starts {method}", sample.k, index)
            rows = start_rows(sample.space, sample.k, method, rng)
            return rows, lloyd(sample.space, sample.space.X[rows], sample.rules)

        return parallel_map(run, range(_RUNS))

    runs = {method: single_runs(method) for method in _METHODS}
    lowest = min(fit.inertia for own in runs.values() for _, fit in own)
    methods = [_summary(method, [fit for _, fit in own], lowest) for method, own in runs.items()]
    worse = clearly_higher({one.method: one.sse for one in methods})
    study = StartsStudy(
        rows=len(sample.rows),
        runs=_RUNS,
        methods=methods,
        leaders=[method for method in _METHODS if method not in worse],
    )
    return study, [_picture(sample, plane, method, *own[0]) for method, own in runs.items()]


def _summary(method: Method, fits: list[Fit], lowest: float) -> StartMethod:
    sse = np.array([fit.inertia for fit in fits])
    rounds = [fit.n_iter for fit in fits]
    return StartMethod(
        method=method,
        sse=sse.tolist(),
        rounds=rounds,
        best_sse=sse.min(),
        mean_sse=portable.mean(sse),
        worst_sse=sse.max(),
        mean_rounds=sum(rounds) / len(rounds),
        reached_best=int((sse <= lowest * (1 + SAME)).sum()),
    )


def _picture(
    sample: StudySample, plane: PlotPlane, method: str, rows: Indices, fit: Fit
) -> StartPicture:
    # In the order of the run's clusters, so that the colours mean the same as elsewhere.
    order = match_clusters(contingency(fit.labels, sample.labels, (sample.k, sample.k)))
    centroids = member_centers(
        sample.values, fit.members, sample.k, sample.space.distance, sample.space.weights
    )
    return StartPicture(
        method=method,
        first=plane.place(sample.values[rows[order]], sample.space.X[rows[order]]),
        final=plane.place(centroids[order], fit.centers[order]),
    )


def study_row_order(sample: StudySample) -> RowOrderStudy:
    space, k = sample.space, sample.k
    positions = start_rows(space, k, "random", stream(sample.seed, "row order start", k))
    original = lloyd(space, space.X[positions], sample.rules)

    def shuffle(index: int) -> list[tuple[Fit, float]]:
        order = permutation(stream(sample.seed, "row order", k, index), len(space.X))
        shuffled = space.take(order)
        fits = [lloyd(shuffled, X[positions], sample.rules) for X in (space.X, shuffled.X)]
        return [(fit, adjusted_rand(original.labels[order], fit.labels)) for fit in fits]

    same_centers, same_positions = (
        Shuffles(
            rounds=[fit.n_iter for fit, _ in runs],
            sse=[fit.inertia for fit, _ in runs],
            ari=[ari for _, ari in runs],
            same_partition=sum(ari == 1 for _, ari in runs),
            same_rounds=sum(fit.n_iter == original.n_iter for fit, _ in runs),
        )
        for runs in zip(*parallel_map(shuffle, range(_SHUFFLES)), strict=True)
    )
    return RowOrderStudy(
        rows=len(sample.rows),
        rounds=original.n_iter,
        sse=original.inertia,
        same_centers=same_centers,
        same_positions=same_positions,
    )
