"""The assignment step: every row goes to its nearest centre, the first of them on a tie."""

import numpy as np
from numba.extending import overload

from kmeans_report.engine.arrays import Floats, Labels, Singles
from kmeans_report.engine.bits import lowest_bit
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.prefetch import prefetch
from kmeans_report.engine.screen import (
    FAR,
    TILE,
    UNDERFLOW,
    bound_costs,
    load_tile,
    rough_centers,
    to_leads,
    two_lowest,
)
from kmeans_report.engine.space import CITYBLOCK, Space, cost, length
from kmeans_report.engine.state import REFILLS, WORK, State, move_row, transfer
from kmeans_report.engine.threads import blocks, parallel_map, thread_count


def assign_rows(space: Space, state: State) -> int:
    """Return how many rows moved. From Python, blocks of rows are spread over the threads."""
    n = len(space.X)
    parts = blocks(n, -(-n // thread_count()))
    found = parallel_map(lambda part: _reassign(space, state, *part), parts)
    return sum(
        _book(space, state, *part, *result) for part, result in zip(parts, found, strict=True)
    )


@overload(assign_rows)
def _assign_rows_in_a_kernel(space, state):  # type: ignore[no-untyped-def]
    def on_this_thread(space, state):  # type: ignore[no-untyped-def]
        start, stop = np.int64(0), len(space.X)
        moves, screened = _reassign(space, state, start, stop)
        return _book(space, state, start, stop, moves, screened)

    return on_this_thread


@kernel
def _book(space: Space, state: State, start: int, stop: int, moves: Labels, screened: int) -> int:
    transfer(space, state, moves)
    k, d = state.centers.shape
    state.tally[WORK] += 2 * (stop - start) + screened * (20 + d + k * (d + 8) // 8)
    moved = len(moves)
    for c in range(k):
        # A lent unit and the rest of its row are now together again, so one of them has moved.
        moved += state.lent[c] >= 0
        state.lent[c] = -1
    return moved


@kernel
def _reassign(space: Space, state: State, start: int, stop: int) -> tuple[Labels, int]:
    """Relabel the unsafe rows of a block. Return the (row, from, to) moves, and the rows seen."""
    X, rough, metric, unit = space.X, space.rough, space.metric, space.unit
    centers, labels, drift, safe_until = state.centers, state.labels, state.drift, state.safe_until
    k, width = len(centers), rough.shape[1]

    unsafe = _unsafe_rows(labels[start:stop], safe_until[start:stop], drift, start)
    count = len(unsafe)

    targets = rough_centers(space, centers)
    tile = np.zeros(width * TILE, np.float32)
    low = np.empty(len(targets) * TILE, np.float32)
    size, best = np.empty(TILE, np.float32), np.empty(TILE, np.float32)
    lead = np.empty(TILE, np.float32)
    nearest = np.empty(TILE, np.int32)
    moves = np.empty((count, 3), np.int32)
    moved = 0
    for first in range(0, count, TILE):
        rows = unsafe[first : min(first + TILE, count)]
        load_tile(rough, rows, len(rows), tile)
        for row in unsafe[first + TILE : first + 2 * TILE]:
            prefetch(rough, row)
        bound_costs(metric, tile, targets, low, size)
        two_lowest(k, low, nearest, best, lead)
        to_leads(metric, targets, size, best, lead)
        for r in range(len(rows)):
            i, c, slack = np.uint64(rows[r]), np.int64(nearest[r]), lead[r] * unit
            if not slack > 0:
                c, slack = _nearest_exactly(metric, X, np.int64(i), centers, c, low[r:], unit)
            if labels[i] != c:
                moves[moved, 0], moves[moved, 1], moves[moved, 2] = i, labels[i], c
                labels[i] = c
                moved += 1
            safe_until[i] = drift[np.uint64(c)] + slack
    return moves[:moved], count


@kernel
def _unsafe_rows(labels: Labels, safe_until: Floats, drift: Floats, start: int) -> Labels:
    """Marked in the bits of a word first, so that no load has to wait for a store."""
    unsafe = np.empty(len(labels) + 1, np.int32)
    count = 0
    for first in range(0, len(labels), 32):
        own, limits = labels[first : first + 32], safe_until[first:]
        marks = 0
        for r in range(len(own)):
            # Unsigned indices spare numba's check for negative ones.
            marks |= (limits[r] <= drift[np.uint64(max(own[r], 0))]) << r
        row = start + first
        while marks:
            unsafe[np.uint64(count)] = row + lowest_bit(marks)
            marks &= marks - 1
            count += 1
    return unsafe[:count]


@kernel
def _nearest_exactly(
    metric: int, X: Floats, i: int, centers: Floats, guess: int, low: Singles, unit: float
) -> tuple[int, float]:
    """Settle a near-tie from exact differences, among the centres that the screen left in."""
    nearest, best, second = guess, cost(metric, X, i, centers, guess), np.inf
    for c in range(len(centers)):
        if c == guess:
            continue
        value = (low[c * TILE] - UNDERFLOW) * (unit if metric == CITYBLOCK else unit * unit)
        if not (value > best and low[c * TILE] < FAR):
            value = cost(metric, X, i, centers, c)
        if value < best or (value == best and c < nearest):
            nearest, best, second = c, value, best
        elif value < second:
            second = value
    return nearest, length(metric, second) * (1 - 1e-10) - length(metric, best)


@kernel
def has_empty(state: State) -> bool:
    empty = False
    for size in state.sizes:
        empty |= size == 0
    return empty


@kernel
def refill_empty(space: Space, state: State) -> None:
    """Give each empty cluster the row farthest from its own centre, never emptying the donor.

    A row of weight above 1 gives one unit, as one of so many copies would.
    """
    X, centers, labels, sizes = space.X, state.centers, state.labels, state.sizes
    left = space.weights.copy()
    for empty in range(len(sizes)):
        if sizes[empty] > 0:
            continue
        row, farthest = int(np.int64(-1)), 0.0
        for i in range(len(X)):
            weight = left[i] if len(left) else 1.0
            if weight > 1 or (weight > 0 and sizes[labels[i]] > 1):
                value = cost(space.metric, X, i, centers, np.int64(labels[i]))
                if value > farthest:
                    row, farthest = i, value
        if row < 0:
            continue
        if len(left) and left[row] > 1:
            left[row] -= 1
            state.lent[empty] = row
        else:
            move_row(space, state, row, empty)
        state.tally[REFILLS] += 1
