"""The best partition for one K: restarts, then polish, then stable cluster numbers."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.lloyd import Fit, Rules, lloyd
from kmeans_report.engine.nearest import nearest_labels
from kmeans_report.engine.polish import SAME, Polished, polish
from kmeans_report.engine.seeding import start_centers
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import stream
from kmeans_report.engine.threads import parallel_map, threads_for
from kmeans_report.engine.weights import UNWEIGHTED, cluster_weights

_WORK_FLOOR = 4_000_000_000
_MANY_ROWS = 1000
_PATIENCE = 25  # failed relocations in a row, for each centre

Starts = Callable[[int], Floats]  # a restart's number, from 0, to its first centres


@dataclass(frozen=True)
class Attempt:
    centers: Floats
    inertia: float
    n_iter: int
    converged: bool
    refills: int
    work: int


@dataclass(frozen=True)
class RestartResults:
    attempts: list[Attempt]
    winner: int  # the first of those with the lowest inertia
    fit: Fit

    @property
    def reached_best(self) -> int:
        return sum(one.inertia <= self.fit.inertia * (1 + SAME) for one in self.attempts)


def seeded_starts(space: Space, k: int, method: str, seed: int, stage: str) -> Starts:
    return lambda index: start_centers(space, k, method, stream(seed, stage, k, index))


def run_restarts(space: Space, starts: Starts, count: int, rules: Rules) -> RestartResults:
    return best_of(space, lambda index: lloyd(space, starts(index), rules), count)


def best_of(space: Space, run: Callable[[int], Fit], count: int) -> RestartResults:
    leader: list[tuple[float, int, Fit]] = []  # only the best run's labels are kept in memory
    lock = threading.Lock()

    def attempt(index: int) -> Attempt:
        fit = run(index)
        with lock:
            leader[:] = [min([*leader, (fit.inertia, index, fit)])]
        return Attempt(fit.centers, fit.inertia, fit.n_iter, fit.converged, fit.refills, fit.work)

    with threads_for(space.X.size):
        attempts = parallel_map(attempt, range(count))
    ((_, winner, best),) = leader
    return RestartResults(attempts, winner, best)


def polish_best(
    space: Space, restarted: RestartResults, seed: int, stage: str, effort: float = 1.0
) -> Polished:
    """Polish the best restarts, two at a time, until enough end in the best optimum found."""
    winner, k = restarted.fit, len(restarted.fit.centers)
    ranked = sorted(
        (one for one in restarted.attempts if len(one.centers) == k), key=lambda one: one.inertia
    )
    budget = int(effort * max(_WORK_FLOOR, sum(one.work for one in ranked)))
    # An optimum that a quarter of the restarts find by themselves is rarely beaten.
    near = sum(one.inertia <= winner.inertia * (1 + 1e-6) for one in ranked)
    agreed = near >= max(3, len(ranked) / 4)
    if agreed:
        budget //= 10
    witnesses = 2 if agreed or effort < 1 else 3  # two can share a deep local optimum

    # On many rows, single moves and slow descents gain too little to show in a curve.
    coarse = effort < 1 and len(space.X) > _MANY_ROWS

    def chain(index: int) -> Polished:
        rng = stream(seed, f"{stage} polish", k, index)
        start = ranked[index % len(ranked)].centers
        return polish(space, start, rng, int(effort * _PATIENCE * k), budget // 2, coarse)

    chains: list[Polished] = []
    for first in range(0, len(ranked), 2):
        with threads_for(space.X.size * k // 16):
            chains += parallel_map(chain, (first, first + 1))
        budget -= chains[-1].fit.work + chains[-2].fit.work
        lowest = min(one.fit.inertia for one in chains) * (1 + SAME)
        if coarse or budget <= 0 or sum(one.fit.inertia <= lowest for one in chains) >= witnesses:
            break

    tried = sum(one.tried for one in chains)
    best = next(one for one in chains if one.fit.inertia <= lowest)
    if best.fit.inertia >= winner.inertia * (1 - SAME):
        return Polished(winner, tried, 0)
    return Polished(
        replace(best.fit, n_iter=winner.n_iter, refills=winner.refills), tried, best.kept
    )


def best_fit(
    space: Space, k: int, seed: int, stage: str, count: int = 20, effort: float = 1.0
) -> Fit:
    """k-means++ restarts, then `effort` times the usual polish."""
    restarted = run_restarts(
        space, seeded_starts(space, k, "kmeans++", seed, stage), count, Rules()
    )
    return polish_best(space, restarted, seed, stage, effort).fit if effort else restarted.fit


def size_order(fit: Fit, weights: Floats = UNWEIGHTED) -> Indices:
    """The clusters by falling size or weight, and by their centres' coordinates on a tie."""
    sizes = cluster_weights(fit.labels, len(fit.centers), weights)
    return np.lexsort((*fit.centers.T[::-1], -sizes))


def canonical(fit: Fit, weights: Floats = UNWEIGHTED) -> Fit:
    order = size_order(fit, weights)
    number = np.argsort(order).astype(np.int32)
    return replace(
        fit, labels=number[fit.labels], members=number[fit.members], centers=fit.centers[order]
    )


def numbered(space: Space, fit: Fit) -> Fit:
    """The fit in its final numbering, where a row midway between centres has the lower number.

    That is the rule for new rows, so the run's own rows get their own clusters back.
    """
    while True:
        fit = canonical(fit, space.weights)
        labels = nearest_labels(space, fit.centers)
        if np.array_equal(labels, fit.labels):
            return fit
        if fit.settled:
            fit = replace(lloyd(space, fit.centers), n_iter=fit.n_iter, refills=fit.refills)
        else:
            fit = replace(fit, labels=labels)


def best_partition(
    space: Space,
    starts: Starts,
    count: int,
    rules: Rules,
    polishing: str | bool,
    seed: int,
    given: bool,
    effort: float = 1.0,
) -> tuple[RestartResults, Polished | None, Fit]:
    """The whole search: the restarts, any polish, and the final fit.

    Polish on "auto" leaves alone a `given` start, which also keeps its order, and a run that
    `max_iter` cut short.
    """
    restarted = run_restarts(space, starts, count, rules)
    wanted = restarted.fit.converged and not given if polishing == "auto" else polishing
    polished = polish_best(space, restarted, seed, "restarts", effort) if wanted else None
    fit = polished.fit if polished else restarted.fit
    return restarted, polished, fit if given else numbered(space, fit)
