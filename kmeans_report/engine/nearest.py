"""How far rows are from given centres."""

import numpy as np

from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.assign import assign_rows
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.space import COSINE, SQEUCLIDEAN, Space, cost
from kmeans_report.engine.state import State, as_targets
from kmeans_report.engine.threads import blocks, parallel_map
from kmeans_report.engine.weights import weigh

_BLOCK = 1 << 16


def nearest(X: Floats, centers: Floats, distance: str) -> tuple[Labels, Floats]:
    """Each row's nearest centre, and its distance from it."""
    if len(X) == 0:
        return np.empty(0, np.int32), np.empty(0)
    space = Space.of(X, distance)
    labels = nearest_labels(space, centers)
    return labels, member_distances(space, labels, centers)


def nearest_labels(space: Space, centers: Floats) -> Labels:
    state = State.start(space, np.asarray(centers))
    assign_rows(space, state)
    return state.labels


def member_distances(space: Space, labels: Labels, centers: Floats) -> Floats:
    """Each row's distance from its own centre: plain Euclidean under sqeuclidean."""
    costs = costs_to(space.metric, space.X, labels, as_targets(space, centers))
    return np.sqrt(costs) if space.metric == SQEUCLIDEAN else costs


def costs_to(metric: int, X: Floats, labels: Labels, targets: Floats) -> Floats:
    """Each row's part of the inertia, before its weight."""
    costs = np.empty(len(labels))
    parallel_map(
        lambda part: _fill_costs(metric, X, labels, targets, *part, costs),
        blocks(len(labels), _BLOCK),
    )
    return costs


def inertia(space: Space, labels: Labels, targets: Floats) -> float:
    return float(_fold(weigh(costs_to(space.metric, space.X, labels, targets), space.weights)))


@kernel
def _fold(terms: Floats) -> float:
    """`portable.total` in place and in one call, since a search asks thousands of times."""
    count = len(terms)
    while count > 1:
        half = (count + 1) // 2
        upper = terms[half:count]
        for i in range(len(upper)):
            terms[i] += upper[i]
        count = half
    return terms[0]


@kernel
def _fill_costs(
    metric: int, X: Floats, labels: Labels, targets: Floats, start: int, stop: int, costs: Floats
) -> None:
    factor = 0.5 if metric >= COSINE else 1.0
    for i in range(start, stop):
        costs[i] = factor * cost(metric, X, i, targets, np.int64(labels[i]))
