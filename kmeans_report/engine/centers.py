"""The update step: each centre moves to the middle of its members."""

from collections.abc import Callable
from inspect import unwrap

import numpy as np

from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.space import CITYBLOCK, COSINE, Space, cost, length, normalise
from kmeans_report.engine.state import State

# NumPy's truth values: for each of Python's, numba would compile `move_centers` once more.
AFRESH, FROM_SUMS = np.True_, np.False_


@kernel
def member_means(X: Floats, labels: Labels, k: int) -> Floats:
    """Each cluster's centroid: the mean of its members, shape (k, d)."""
    n, d = X.shape
    sizes = np.zeros(k, np.int64)
    first, means = np.zeros((k, d)), np.zeros((k, d))
    for i in range(n):
        c = labels[i]
        if sizes[c] == 0:
            for j in range(d):
                first[c, j] = X[i, j]
        sizes[c] += 1
        # Summed as offsets from the first member, so that large values keep their last digits.
        for j in range(d):
            means[c, j] += X[i, j] - first[c, j]
    for c in range(k):
        for j in range(d):
            means[c, j] = first[c, j] + means[c, j] / max(sizes[c], 1)
    return means


def member_medians(X: Floats, labels: Labels, k: int) -> Floats:
    """Each cluster's centroid under cityblock: the median of its members, shape (k, d)."""
    medians = np.zeros((k, X.shape[1]))
    for c in np.flatnonzero(np.bincount(labels)):
        medians[c] = np.median(X[labels == c], axis=0)
    return medians


def member_centers(values: Floats, labels: Labels, k: int, distance: str) -> Floats:
    compute = member_medians if distance == "cityblock" else member_means
    return compute(np.require(values, np.float64, ["C", "W"]), np.require(labels, np.int32), k)


def centroid_function(distance: str) -> Callable[..., Floats]:
    """The function behind `member_centers`, for the report to quote."""
    return member_medians if distance == "cityblock" else unwrap(member_means)


@kernel
def move_centers(space: Space, state: State, afresh: bool) -> float:
    """Move each centre to its members' centre, and return the largest shift.

    Running sums keep a residue of the rows that passed through; `afresh` sums the members anew.
    """
    k, d = state.centers.shape
    sizes, sums, origin = state.sizes, state.sums, space.origin
    afresh = afresh and space.metric != CITYBLOCK
    goals = member_means(space.X, state.labels, k) if afresh else np.empty((k, d))
    for c in range(k):
        for j in range(d):
            if sizes[c] == 0:
                goals[c, j] = state.centers[c, j]
            elif afresh:
                sums[c, j] = (goals[c, j] - origin[j]) * sizes[c]
            elif space.metric != CITYBLOCK:
                goals[c, j] = origin[j] + sums[c, j] / sizes[c]
    if space.metric == CITYBLOCK:
        _walk_to_medians(space, state, goals)
    if space.metric >= COSINE:
        normalise(goals)
    return place_centers(space.metric, state, goals)


@kernel
def place_centers(metric: int, state: State, goals: Floats) -> float:
    """Set the centres, charge their shifts to the rows' safety, and return the largest."""
    centers, drift = state.centers, state.drift
    shifts = np.empty(len(centers))
    largest = second = 0.0
    for c in range(len(centers)):
        shifts[c] = length(metric, cost(metric, goals, c, centers, c))
        largest, second = max(largest, shifts[c]), max(second, min(largest, shifts[c]))
        for j in range(centers.shape[1]):
            centers[c, j] = goals[c, j]
    for c in range(len(centers)):
        rival = second if shifts[c] == largest else largest
        drift[c] = (drift[c] + shifts[c] + rival) * (1 + 1e-15)  # rounded up
    return largest


@kernel
def _walk_to_medians(space: Space, state: State, medians: Floats) -> None:
    """Step along each sorted column from the last median to the new one, which is seldom far."""
    X, order, labels = space.X, space.order, state.labels
    for c in range(len(medians)):
        size = state.sizes[c]
        for j in range(X.shape[1] if size else 0):
            place, below, wanted = state.cursor[c, j], state.below[c, j], (size - 1) // 2
            while below > wanted:
                place -= 1
                below -= labels[order[j, place]] == c
            while below < wanted:
                below += labels[order[j, place]] == c
                place += 1
            while labels[order[j, place]] != c:
                place += 1
            state.cursor[c, j], state.below[c, j] = place, below
            upper = place + 1 - size % 2
            while labels[order[j, upper]] != c:
                upper += 1
            medians[c, j] = (X[order[j, place], j] + X[order[j, upper], j]) / 2
