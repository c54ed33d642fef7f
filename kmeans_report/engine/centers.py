"""The update step: each centre moves to the middle of its members."""

from collections.abc import Callable
from inspect import unwrap

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.space import CITYBLOCK, COSINE, Space, cost, length, normalise
from kmeans_report.engine.state import State
from kmeans_report.engine.weights import UNWEIGHTED, weighted_means, weighted_medians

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


def member_centers(
    values: Floats, labels: Labels, k: int, distance: str, weights: Floats = UNWEIGHTED
) -> Floats:
    values, weights = (np.require(one, np.float64, ["C", "W"]) for one in (values, weights))
    labels = np.require(labels, np.int32, ["C", "W"])
    if not len(weights):
        return (member_medians if distance == "cityblock" else member_means)(values, labels, k)
    centers = np.zeros((k, values.shape[1]))
    if distance == "cityblock":
        order = np.argsort(values.T, kind="stable").astype(np.int32, order="C")
        weighted_medians(values, order, labels, weights, centers)
    else:
        weighted_means(values, labels, weights, centers)
    return centers


def centroid_function(distance: str, weighted: bool = False) -> Callable[..., Floats]:
    """The function behind `member_centers`, for the report to quote."""
    if weighted:
        return unwrap(weighted_medians if distance == "cityblock" else weighted_means)
    return member_medians if distance == "cityblock" else unwrap(member_means)


@kernel
def move_centers(space: Space, state: State, afresh: bool) -> float:
    """Move each centre to its members' centre, and return the largest shift.

    Running sums keep a residue of the rows that passed through; `afresh` sums the members anew.
    """
    if len(space.weights):
        goals = _weighted_goals(space, state, afresh)
    else:
        goals = _plain_goals(space, state, afresh)
    if space.metric >= COSINE:
        normalise(goals)
    return place_centers(space.metric, state, goals)


@kernel
def _plain_goals(space: Space, state: State, afresh: bool) -> Floats:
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
    return goals


@kernel
def _weighted_goals(space: Space, state: State, afresh: bool) -> Floats:
    X, weights, origin = space.X, space.weights, space.origin
    mass, sums, lent, goals = state.mass, state.sums, state.lent, state.centers.copy()
    k, d = goals.shape
    whole, lightest, lending = 0.0, np.inf, False
    for c in range(k):
        whole, lightest, lending = whole + mass[c], min(lightest, mass[c]), lending or lent[c] >= 0
    if space.metric == CITYBLOCK:
        weighted_medians(X, space.order, state.labels, _after_loans(weights, lent), goals)
    elif lending:
        weighted_means(X, state.labels, _after_loans(weights, lent), goals)
    elif afresh or lightest < 1e-6 * whole:  # the residue of heavy rows would drown light ones
        summed = weighted_means(X, state.labels, weights, goals)
        for c in range(k):
            mass[c] = summed[c]
            for j in range(d):
                sums[c, j] = (goals[c, j] - origin[j]) * mass[c]
    else:
        for c in range(k):
            for j in range(d):
                goals[c, j] = origin[j] + sums[c, j] / mass[c]
    for c in range(k):
        for j in range(d if lent[c] >= 0 else 0):
            goals[c, j] = X[lent[c], j]
    return goals


@kernel
def _after_loans(weights: Floats, lent: Indices) -> Floats:
    left = weights.copy()
    for row in lent:
        if row >= 0:
            left[row] -= 1
    return left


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
