"""Improving a partition that Lloyd's algorithm cannot improve."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.centers import FROM_SUMS, move_centers, place_centers
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.lloyd import SETTLED, Fit, descend, finish
from kmeans_report.engine.nearest import costs_to, inertia
from kmeans_report.engine.space import CITYBLOCK, SQEUCLIDEAN, Space, cost
from kmeans_report.engine.state import WORK, State, move_row
from kmeans_report.engine.streams import weighted_rows
from kmeans_report.engine.weights import weigh

SAME = 1e-10  # inertias this close, relatively, are one optimum
_ROUNDS, _FEW_ROUNDS = 300, 3
_CALL_WORK = 100_000  # what a descent costs in Python, however small the table


@dataclass(frozen=True)
class Polished:
    fit: Fit
    tried: int  # relocations
    kept: int


def polish(
    space: Space,
    centers: Floats,
    rng: np.random.Generator,
    patience: int,
    budget: int,
    coarse: bool = False,
) -> Polished:
    """Move single rows, then relocate one centre at a time and keep what lowers the inertia.

    Ends when `patience` relocations fail in a row, or `budget` work is spent. A `coarse` polish
    looks only for misplaced centres, whose relocation pays within a few rounds.
    """
    state = State.start(space, centers)
    best, outcome = _refine(space, state, math.inf, 0 if coarse else budget)
    work = state.tally[WORK]
    tried = kept = failures = 0
    while len(centers) > 1 and best > 0 and failures < patience and work < budget:
        if failures == 0:
            costs = costs_to(space.metric, space.X, state.labels, state.centers)
            spare, chances = (
                _least_missed(space, state, costs),
                weigh(costs, space.weights).cumsum(),
            )
        trial = _relocated(space, state, spare, chances, rng)
        if coarse and not _soon_ahead(space, trial, best):
            value, ending = math.inf, SETTLED
        else:
            value, ending = _refine(space, trial, best, 0 if coarse else budget - work)
        work += trial.tally[WORK]
        tried, failures = tried + 1, failures + 1
        if value < best * (1 - SAME) and ending == SETTLED:
            state, best, outcome = trial, value, ending
            kept, failures = kept + 1, 0
    state.tally[WORK] = work
    return Polished(finish(space, state, 0, outcome), tried, kept)


def _least_missed(space: Space, state: State, costs: Floats) -> Indices:
    """The centres, by what it would cost to send their rows to the next nearest."""
    fresh = State.start(space, state.centers)
    descend(space, fresh, 1)
    lead = fresh.safe_until  # after one round, each row's lead over its second choice
    loss = lead if space.metric == CITYBLOCK else lead * (lead + 2 * np.sqrt(costs))
    losses = np.bincount(state.labels, weigh(loss, space.weights), len(state.sizes))
    return np.argsort(losses, kind="stable")


def _relocated(
    space: Space, state: State, spare: Indices, chances: Floats, rng: np.random.Generator
) -> State:
    """Half the time a spare centre goes to a poorly served row; otherwise any centre, anywhere."""
    kind, which, where = rng.random(3)
    if kind < 0.5:
        center = spare[int(which * which * which * len(spare))]
        row = int(weighted_rows(chances, where))
    else:
        center, row = int(which * len(spare)), int(where * len(chances))
    trial = state.copy()
    trial.tally[WORK] = 0
    goals = state.centers.copy()
    goals[center] = space.X[row]
    place_centers(space.metric, trial, goals)
    return trial


def _soon_ahead(space: Space, state: State, to_beat: float) -> bool:
    descend(space, state, _FEW_ROUNDS)
    return _inertia(space, state) < to_beat


def _inertia(space: Space, state: State) -> float:
    state.tally[WORK] += 4 * space.X.size + _CALL_WORK
    return inertia(space, state.labels, state.centers)


def _refine(space: Space, state: State, to_beat: float, budget: int) -> tuple[float, int]:
    """Descend by Lloyd's and Hartigan's moves in turn. Return the inertia and Lloyd's outcome."""
    n, k = len(state.labels), len(state.sizes)
    while True:
        _, outcome = descend(space, state, _ROUNDS)
        value = _inertia(space, state)
        # Single moves gain a share of about k / n, so a wider gap is not worth trying.
        hopeless = value > to_beat * (1 + 0.5 * k / n) or value == to_beat
        spent = outcome != SETTLED or state.tally[WORK] > budget
        if hopeless or spent or space.metric != SQEUCLIDEAN or hartigan_pass(space, state) == 0:
            return value, outcome
        move_centers(space, state, FROM_SUMS)


@kernel
def hartigan_pass(space: Space, state: State) -> int:
    """Move each row whose leaving saves more than its joining costs. Return how many moved.

    Leaving a cluster of n rows saves n / (n - 1) d², and joining one costs n / (n + 1) d².
    With weights, n is the cluster's and the 1 is the row's.
    """
    X, weights, labels, sizes, mass = space.X, space.weights, state.labels, state.sizes, state.mass
    drift, safe_until, sums, origin = state.drift, state.safe_until, state.sums, space.origin
    centers = state.centers.copy()
    smallest = np.inf
    for c in range(len(mass)):
        smallest = min(smallest, mass[c])
    moved = 0
    for i in range(len(X)):
        home = int(np.int64(labels[i]))
        weight = weights[i] if len(weights) else 1.0
        if sizes[home] == 1 or not 0 < weight < mass[home]:
            continue
        own = cost(space.metric, X, i, centers, home)
        target, lowest = home, own * mass[home] / (mass[home] - weight) * (1 - 1e-9)
        rival = math.sqrt(own) + max(safe_until[i] - drift[home], 0.0)  # no other centre is nearer
        if rival * rival * smallest / (smallest + weight) >= lowest:
            continue
        for c in range(len(centers)):
            joining = cost(space.metric, X, i, centers, c) * mass[c] / (mass[c] + weight)
            if c != home and joining < lowest:
                target, lowest = c, joining
        state.tally[WORK] += 2 * centers.size
        if target != home:
            move_row(space, state, i, target)
            for c in (home, target):
                for j in range(X.shape[1]):
                    centers[c, j] = origin[j] + sums[c, j] / mass[c]
            moved += 1
    return moved
