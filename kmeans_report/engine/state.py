"""What one Lloyd run carries from round to round."""

from operator import methodcaller
from typing import NamedTuple

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.prefetch import prefetch
from kmeans_report.engine.space import CITYBLOCK, COSINE, Space, normalise

REFILLS, WORK = range(2)


class State(NamedTuple):
    """A row is looked at again only once the centres have moved far enough to unseat it.

    `drift[c]` adds up how far centre c and its fastest rival have moved, and a row of cluster c
    is safe while that stays below its `safe_until` (after Hamerly, 2010).
    """

    centers: Floats  # (k, d); of length 1 under cosine and correlation
    labels: Labels  # (n,); -1 before the first round
    sizes: Indices  # (k,) the members that have any weight
    mass: Floats  # (k,) their weight
    lent: Indices  # (k,) the heavy row that an empty cluster has one unit of, or -1
    sums: Floats  # (k, d) of the members, from `space.origin`
    cursor: Indices  # (k, d) under cityblock: a place in `space.order` near the median,
    below: Indices  # and how many members come before it
    drift: Floats  # (k,)
    safe_until: Floats  # (n,)
    tally: Indices  # REFILLS so far, and WORK done, in rough units of a processor cycle

    @classmethod
    def start(cls, space: Space, centers: Floats) -> "State":
        n, k = len(space.X), len(centers)
        return cls(
            centers=as_targets(space, centers),
            labels=np.full(n, -1, np.int32),
            sizes=np.zeros(k, np.int64),
            mass=np.zeros(k),
            lent=np.full(k, -1, np.int64),
            sums=np.zeros(centers.shape),
            cursor=np.zeros(centers.shape, np.int64),
            below=np.zeros(centers.shape, np.int64),
            drift=np.zeros(k),
            safe_until=np.zeros(n),
            tally=np.zeros(2, np.int64),
        )

    def copy(self) -> "State":
        return State(*map(methodcaller("copy"), self))


def as_targets(space: Space, centers: Floats) -> Floats:
    """A copy of the centres as the points that distances are measured to."""
    targets = np.array(centers, np.float64, order="C")
    if space.metric >= COSINE:
        normalise(targets)
    return targets


@kernel
def transfer(space: Space, state: State, moves: Labels) -> None:
    """Book each (row, from, to) in the clusters' sizes and running sums."""
    X, origin, rank, weights = space.X, space.origin, space.rank, space.weights
    sizes, mass, sums, cursor, below = (
        state.sizes,
        state.mass,
        state.sums,
        state.cursor,
        state.below,
    )
    for move in range(len(moves)):
        prefetch(X, moves[min(move + 12, len(moves) - 1), 0])
        i, new = np.uint64(moves[move, 0]), np.uint64(moves[move, 2])
        old, leaves = np.uint64(max(moves[move, 1], 0)), moves[move, 1] >= 0
        weight = weights[i] if len(weights) else 1.0
        if weight == 0:
            continue
        sizes[old] -= leaves
        sizes[new] += 1
        mass[old] -= weight if leaves else 0.0
        mass[new] += weight
        if space.metric == CITYBLOCK:
            for j in range(X.shape[1]):
                below[old, j] -= leaves and rank[i, j] < cursor[old, j]
                below[new, j] += rank[i, j] < cursor[new, j]
            continue
        for j in range(X.shape[1]):
            sums[new, j] += weight * (X[i, j] - origin[j])
        for j in range(X.shape[1] if leaves else 0):
            sums[old, j] -= weight * (X[i, j] - origin[j])


@kernel
def move_row(space: Space, state: State, i: int, to: int) -> None:
    """Put one row into a cluster that need not be its nearest."""
    move = np.empty((1, 3), np.int32)
    move[0, 0], move[0, 1], move[0, 2] = i, state.labels[i], to
    transfer(space, state, move)
    state.labels[i] = to
    state.safe_until[i] = 0
