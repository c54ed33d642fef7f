"""Lloyd's algorithm: one run of k-means from given starting centres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from inspect import unwrap

import numpy as np

from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.assign import assign_rows, has_empty, refill_empty
from kmeans_report.engine.centers import AFRESH, FROM_SUMS, member_centers, move_centers
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.nearest import costs_to, inertia, nearest_labels
from kmeans_report.engine.space import COSINE, SQEUCLIDEAN, Space
from kmeans_report.engine.state import REFILLS, WORK, State, as_targets
from kmeans_report.engine.threads import thread_count
from kmeans_report.engine.weights import weighted_mean
from kmeans_report.errors import InputError

SETTLED, SMALL_SHIFT, OUT_OF_ROUNDS, EMPTY_CLUSTER = range(4)
# Below this many rows x features x centres, handing a round to other threads costs too much.
_WORTH_THREADS = 2_000_000


@kernel
def iterate(
    space: Space, state: State, max_iter: int, min_shift: float, refill: bool
) -> tuple[int, int]:
    """Assign rows and move centres in turn. Return the number of rounds, and why they ended."""
    for n_iter in range(1, max_iter + 1):
        moved = assign_rows(space, state)
        if moved == 0:
            # Confirm it on centres summed afresh from their members.
            move_centers(space, state, AFRESH)
            if assign_rows(space, state) == 0:
                return n_iter, SETTLED
        if has_empty(state):
            if not refill:
                return n_iter - 1, EMPTY_CLUSTER
            refill_empty(space, state)
        shift = move_centers(space, state, FROM_SUMS)
        if shift < min_shift:
            return n_iter, SMALL_SHIFT
    return max_iter, OUT_OF_ROUNDS


LOOP_SOURCE = (unwrap(iterate), unwrap(refill_empty))


@dataclass(frozen=True)
class Rules:
    max_iter: int = 300
    tol: float = 0.0  # the centre shift that ends a run, relative to the data's spread
    empty: str = "singleton"


@dataclass(frozen=True)
class Fit:
    """A partition, in which every row is at its nearest centre."""

    labels: Labels  # (n,) from 0
    centers: Floats  # (k, d) the centres of `members`
    inertia: float
    n_iter: int
    converged: bool  # no row moved, or the centres moved by less than `tol`
    refills: int
    members: Labels  # the labels at the last update of the centres
    work: int

    @property
    def settled(self) -> bool:
        """Whether each centre is the centre of the rows that are labelled with it."""
        return bool(np.array_equal(self.members, self.labels))


@dataclass(frozen=True)
class Round:
    start: Floats
    labels: Labels
    centers: Floats
    moved: int
    inertia: float


@dataclass(frozen=True)
class Replay:
    fit: Fit
    history: list[float]  # the inertia after each round
    rounds: dict[int, Round]  # by number, from 1


def lloyd(space: Space, centers: Floats, rules: Rules = Rules()) -> Fit:
    *_, (state, n_iter, outcome) = _advance(space, centers, rules, rules.max_iter)
    return finish(space, state, n_iter, outcome)


def replay(space: Space, centers: Floats, rules: Rules, keep: int) -> Replay:
    """The same run as `lloyd`, watched round by round. Keeps the first `keep` and the last."""
    labels = np.full(len(space.X), -1, np.int32)
    history: list[float] = []
    rounds: dict[int, Round] = {}
    for state, n_iter, outcome in _advance(space, centers, rules, 1):  # noqa: B007
        start, centers = centers, state.centers.copy()
        moved, labels = int(np.count_nonzero(state.labels != labels)), state.labels.copy()
        history.append(inertia(space, labels, centers))
        if n_iter > keep + 1:
            del rounds[n_iter - 1]
        rounds[n_iter] = Round(start, labels, centers, moved, history[-1])
    return Replay(finish(space, state, n_iter, outcome), history, rounds)


def cost_of(space: Space, centers: Floats) -> float:
    """The inertia of these centres, with every row at its nearest one."""
    return inertia(space, nearest_labels(space, centers), as_targets(space, centers))


def cost_curve(space: Space, centers: Floats, rules: Rules) -> list[float]:
    """`cost_of` a run's centres at its start, and after each of its rounds."""
    rounds = _advance(space, centers, rules, 1)
    return [cost_of(space, centers), *(cost_of(space, state.centers) for state, _, _ in rounds)]


def descend(
    space: Space, state: State, max_iter: int, min_shift: float = 0.0, refill: bool = True
) -> tuple[int, int]:
    """Run `iterate` compiled, or as plain Python, where its assignment step uses all threads."""
    shared = space.X.size * len(state.sizes) > _WORTH_THREADS and thread_count() > 1
    return (unwrap(iterate) if shared else iterate)(space, state, max_iter, min_shift, refill)


def _advance(
    space: Space, centers: Floats, rules: Rules, stride: int
) -> Iterator[tuple[State, int, int]]:
    """The state, the rounds so far and the outcome, after every `stride` rounds."""
    state = State.start(space, centers)
    min_shift = rules.tol * spread(space) if rules.tol else 0.0
    n_iter, outcome = 0, OUT_OF_ROUNDS
    while n_iter < rules.max_iter and outcome >= OUT_OF_ROUNDS:
        limit = min(stride, rules.max_iter - n_iter)
        done, outcome = descend(space, state, limit, min_shift, rules.empty == "singleton")
        n_iter += done
        if outcome != EMPTY_CLUSTER:
            yield state, n_iter, outcome
        elif rules.empty == "drop":
            state = State.start(space, state.centers[state.sizes > 0])
        else:
            raise InputError(
                f"Cluster {state.sizes.argmin() + 1} lost all its rows in round {n_iter + 1}, and "
                "restarts.empty is error. Set it to singleton or drop, or choose other starts."
            )


def finish(space: Space, state: State, n_iter: int, outcome: int) -> Fit:
    """Close a run. One that stopped early assigns once more, so labels match the centres."""
    members = state.labels
    if outcome != SETTLED:
        for _ in state.sizes:
            move_centers(space, state, AFRESH)
            members = state.labels.copy()
            on_loan = len(space.weights) and has_empty(state)
            if assign_rows(space, state) == 0:
                outcome = SETTLED
            if not (on_loan or has_empty(state)):
                break
            refill_empty(space, state)
    centers = state.centers
    if space.metric >= COSINE:
        centers = member_centers(space.X, members, len(centers), space.distance, space.weights)
    return Fit(
        labels=state.labels,
        centers=centers,
        inertia=inertia(space, state.labels, state.centers),
        n_iter=n_iter,
        converged=outcome != OUT_OF_ROUNDS,
        refills=int(state.tally[REFILLS]),
        members=members,
        work=int(state.tally[WORK]),
    )


def spread(space: Space) -> float:
    """The root of the features' mean variance."""
    labels = np.zeros(len(space.X), np.int32)
    mean = member_centers(space.X, labels, 1, "sqeuclidean", space.weights)
    costs = costs_to(SQEUCLIDEAN, space.X, labels, mean)
    return math.sqrt(weighted_mean(costs, space.weights) / space.X.shape[1])
