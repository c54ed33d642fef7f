"""Choosing the centres that a run starts from."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices, Singles
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.screen import FAR, TILE, bound_costs, load_tile, rough_centers
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import sample_rows, weighted_rows
from kmeans_report.engine.weights import weigh
from kmeans_report.errors import InputError

_BLOCK = 64 * TILE


def start_centers(space: Space, k: int, method: str, rng: np.random.Generator) -> Floats:
    if method in FROM_ROWS:
        return space.X[start_rows(space, k, method, rng)]
    if method not in _FROM_POINTS:
        methods = ", ".join(FROM_ROWS | _FROM_POINTS)
        raise InputError(f"start is {method!r}. Give centres, or one of {methods}.")
    return space.embed(_FROM_POINTS[method](space, k, rng))


def start_rows(space: Space, k: int, method: str, rng: np.random.Generator) -> Indices:
    return FROM_ROWS[method](space, k, rng)


def kmeans_plus_plus(space: Space, k: int, rng: np.random.Generator) -> Indices:
    """Greedy k-means++: of a few rows drawn by their cost, take the one that saves the most."""
    rows = [_any_row(space, rng)]
    costs, _ = best_addition(space, np.full(len(space.X), FAR), np.array(rows))
    shares = (space.weights / space.weights.max(initial=0)).astype(np.float32)
    for draws in rng.random((k - 1, 2 + int(portable.log(k)), 2)):
        candidates = _drawn_by_cost(weigh(costs, shares), draws)
        costs, row = best_addition(space, costs, candidates)
        rows.append(row)
    return np.array(rows)


def _any_row(space: Space, rng: np.random.Generator) -> int:
    if len(space.weights):
        return int(weighted_rows(space.weights.cumsum(), rng.random(1))[0])
    return int(rng.random() * len(space.X))


def _drawn_by_cost(costs: Singles, draws: Floats) -> Indices:
    """A block of rows first, then a row in it: running totals over all rows would take longer."""
    if len(costs) <= _BLOCK:
        return weighted_rows(costs.cumsum(dtype=np.float64), draws[:, 0])
    totals = _block_totals(costs)
    firsts = _BLOCK * weighted_rows(totals.cumsum(), draws[:, 1])
    blocks = [costs[first : first + _BLOCK] for first in firsts]
    return firsts + np.hstack(
        [_drawn_by_cost(*pair) for pair in zip(blocks, draws[:, None], strict=True)]
    )


@kernel
def _block_totals(costs: Singles) -> Floats:
    totals = np.zeros((-(-len(costs) // _BLOCK), TILE))
    for first in range(0, len(costs), TILE):
        total, part = totals[first // _BLOCK], costs[first : first + TILE]
        for r in range(len(part)):
            total[r] += part[r]
    return _row_totals(totals)


@kernel
def _row_totals(lanes: Floats) -> Floats:
    totals = np.zeros(len(lanes))
    for row in range(len(lanes)):
        for r in range(TILE):
            totals[row] += lanes[row, r]
    return totals


def farthest(space: Space, k: int, rng: np.random.Generator) -> Indices:
    """A random row, then each time the row farthest from those already chosen."""
    rows = [_any_row(space, rng)]
    costs = np.full(len(space.X), FAR)
    costs[np.flatnonzero(space.weights == 0)] = 0
    while len(rows) < k:
        costs, _ = best_addition(space, costs, np.array(rows[-1:]))
        rows.append(int(costs.argmax()))
    return np.array(rows)


def random(space: Space, k: int, rng: np.random.Generator) -> Indices:
    if not len(space.weights):
        return sample_rows(rng, len(space.X), k)
    # The first to arrive, after exponential waits at the rates of their weights.
    with np.errstate(divide="ignore", invalid="ignore"):
        waits = -portable.log(1 - rng.random(len(space.X))) / space.weights
    return np.sort(np.argsort(waits, kind="stable")[:k])


def spread(space: Space, k: int, rng: np.random.Generator) -> Indices:
    """Rows b, 2b, ... kb, counted from 1, for a random b up to n / k; or so along the weights."""
    if len(space.weights):
        return weighted_rows(space.weights.cumsum(), rng.random() * np.arange(1, k + 1) / k)
    step = 1 + int(rng.random() * (len(space.X) // k))
    return step * np.arange(1, k + 1) - 1


def partition(space: Space, k: int, rng: np.random.Generator) -> Floats:
    """The centres of the clusters that random labels make."""
    labels = (rng.random(len(space.X)) * k).astype(np.int32)
    labels[random(space, k, rng)] = np.arange(k)  # so that none is empty
    return member_centers(space.X, labels, k, space.distance, space.weights)


def uniform(space: Space, k: int, rng: np.random.Generator) -> Floats:
    """Random points in the box around the rows."""
    X = space.X[space.weights > 0] if len(space.weights) else space.X
    low, high = X.min(axis=0), X.max(axis=0)
    return low + (high - low) * rng.random((k, len(low)))


FROM_ROWS = {"kmeans++": kmeans_plus_plus, "random": random, "spread": spread, "farthest": farthest}
_FROM_POINTS = {"partition": partition, "uniform": uniform}


def best_addition(space: Space, costs: Singles, candidates: Indices) -> tuple[Singles, int]:
    """The candidate row that lowers the rows' rough costs most as a new centre, and those costs."""
    lowered = np.empty((len(candidates), len(costs)), np.float32)
    best = _costs_with(space, costs, space.X[candidates], lowered).argmin()
    return lowered[best], int(candidates[best])


@kernel
def _costs_with(space: Space, costs: Singles, candidates: Floats, lowered: Singles) -> Floats:
    n, width = space.rough.shape
    targets = rough_centers(space, candidates)
    tile = np.zeros(width * TILE, np.float32)
    low = np.empty(len(targets) * TILE, np.float32)
    size = np.empty(TILE, np.float32)
    rows = np.empty(TILE, np.int32)
    totals = np.zeros((len(candidates), TILE))
    for first in range(0, n, TILE):
        count = min(TILE, n - first)
        for r in range(count):
            rows[r] = first + r
        load_tile(space.rough, rows, count, tile)
        bound_costs(space.metric, tile, targets, low, size)
        old, weights = costs[first:], space.weights[first:]
        for c in range(len(candidates)):
            new, out, total = low[c * TILE :], lowered[c][first:], totals[c]
            for r in range(count):
                value = new[r] if new[r] < old[r] else old[r]
                out[r] = value if value > 0 else np.float32(0)
            if len(weights):
                for r in range(count):
                    total[r] += out[r] * weights[r]
            else:
                for r in range(count):
                    total[r] += out[r]
    return _row_totals(totals)
