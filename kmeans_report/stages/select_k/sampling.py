"""Large tables: the sample that is scanned, and the check of its leaders on all rows."""

import math
from collections.abc import Sequence

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.lloyd import Fit, Rules, lloyd
from kmeans_report.engine.nearest import costs_to, nearest_labels
from kmeans_report.engine.pairs import silhouette_rows
from kmeans_report.engine.seeding import kmeans_plus_plus
from kmeans_report.engine.space import CITYBLOCK, Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import weighted_mean
from kmeans_report.records.selection import Candidate, KPoint
from kmeans_report.stages.select_k import rule
from kmeans_report.stages.select_k.curves import mean_silhouettes

_CELLS, _FEWEST_ROWS = 3_000_000, 2000  # a wide table is scanned on fewer rows
_LANDMARKS = 24
_FEW = 10  # a group with fewer rows than this in the sample is there, or not, by luck
_GROUPS = 30
_WEIGHTY = 0.01  # the share of the SSE from which a remote group must be in the sample
_REFIT = Rules(max_iter=4)  # the sample's centres are already close


def scan_sample(space: Space, sample: str | int, seed: int) -> Space:
    """A uniform sample, in which each rare and remote group has its due weight."""
    n, rng = len(space.X), stream(seed, "scan sample")
    if sample == "auto":
        rows = silhouette_rows(n, seed)
        rows = rows[sample_rows(rng, len(rows), max(_CELLS // space.X.shape[1], _FEWEST_ROWS))]
    else:
        rows = sample_rows(rng, n, n if sample == "all" else int(sample))
    if len(rows) == n:
        return space
    if len(space.weights):
        return _priority_sample(space, len(rows), rng)
    uniform = space.take(rows)
    landmarks = uniform.X[kmeans_plus_plus(uniform, min(_LANDMARKS, len(rows) // _FEW), rng)]
    landmarks = landmarks[np.flatnonzero(np.bincount(nearest_labels(uniform, landmarks)) >= _FEW)]
    nearest = nearest_labels(space, landmarks)
    costs = costs_to(space.metric, space.X, nearest, landmarks)

    groups = _remote_groups(space, costs, np.sort(costs[rows])[-_FEW:][0])
    if not groups:
        return uniform
    stand_ins = []
    for group in groups:
        due = len(group) * len(rows) / n
        chosen = group[: math.ceil(due)]
        # A whole row may stand for a fraction of one: it is drawn in until its cost is its due.
        weight = due / len(chosen)
        homes = landmarks[nearest[chosen]]
        pull = weight if space.metric == CITYBLOCK else math.sqrt(weight)
        stand_ins.append(homes + pull * (space.X[chosen] - homes))
    remote = np.vstack(stand_ins)
    common = space.X[np.setdiff1d(rows, np.concatenate(groups))]
    return Space.of(np.vstack([remote, common])[: len(rows)], space.distance)


def _priority_sample(space: Space, size: int, rng: np.random.Generator) -> Space:
    """Heavy and remote rows are the likeliest, and each weight is divided by its row's chance.

    This is the priority sampling of Duffield, Lund and Thorup (2007).
    """
    n, weights = len(space.X), space.weights
    center = weighted_mean(space.X.T, weights)[None]
    costs = costs_to(space.metric, space.X, np.zeros(n, np.int32), center)
    importance = weights * (costs + (weighted_mean(costs, weights) or 1))
    keys = rng.random(n) / importance
    order = np.argsort(keys, kind="stable")
    rows = np.sort(order[:size])
    chances = np.minimum(importance[rows] * keys[order[size]], 1)
    # The sample weighs its part of the whole, as a uniform one would.
    return space.take(rows)._replace(weights=weights[rows] / chances * (size / n))


def _remote_groups(space: Space, costs: Floats, usual: float) -> list[Indices]:
    """Rows that cost more than `usual`, lie together, and add up to a weighty share."""
    groups, weighty = [], _WEIGHTY * portable.total(costs)
    remote = np.flatnonzero(costs > usual)
    for _ in range(_GROUPS):
        if portable.total(costs[remote]) <= weighty:
            break
        farthest = space.X[[remote[costs[remote].argmax()]]]
        apart = costs_to(space.metric, space.X[remote], np.zeros(len(remote), np.int32), farthest)
        joins = apart < costs[remote] / 2
        if portable.total(costs[remote[joins]]) > weighty:
            groups.append(remote[joins])
        remote = remote[~joins]
    return groups


def check_leaders(
    space: Space, ranked: Sequence[KPoint], fits: dict[int, Fit], distinct: int, seed: int
) -> list[Candidate]:
    """Refit the best two K on all rows, and the third if it is close. Best first."""
    best = ranked[0].score or 0
    leaders = [p.k for place, p in enumerate(ranked[:3]) if place < 2 or 2 * (p.score or 0) > best]
    needed = sorted({k + step for k in leaders for step in (-1, 0, 1)} & fits.keys())
    found = parallel_map(lambda k: lloyd(space, fits[k].centers, _REFIT), needed)
    refits = dict(zip(needed, found, strict=True))
    sse = {k: fit.inertia for k, fit in refits.items()}
    widths = mean_silhouettes(space, {k: refits[k] for k in leaders}, seed)

    def candidate(point: KPoint) -> Candidate:
        k = point.k
        refitted = point.model_copy(update={"silhouette": widths[k], "bend": rule.bend(sse, k)})
        score = rule.score(refitted, distinct, space.distance) or 0
        return Candidate(k=k, sse=sse[k], silhouette=widths[k], score=score)

    return sorted(map(candidate, ranked[: len(leaders)]), key=lambda one: -one.score)
