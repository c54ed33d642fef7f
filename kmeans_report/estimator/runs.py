"""Runs of our engine that set out as scikit-learn's would, and go at least as far."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.utils import check_array

from kmeans_report.engine.assign import assign_rows, refill_empty
from kmeans_report.engine.centers import FROM_SUMS, move_centers
from kmeans_report.engine.lloyd import SMALL_SHIFT, Fit, descend, finish
from kmeans_report.engine.space import Space
from kmeans_report.engine.state import State, transfer
from kmeans_report.errors import InputError

Matrix = NDArray[Any]  # of singles or doubles


class Runs:
    """scikit-learn works on the rows less their mean, in their own precision, and so do starts."""

    def __init__(self, rows: Matrix, space: Space, k: int) -> None:
        self.rows, self.space, self.k = rows, space, k
        self.middle = rows.mean(axis=0)
        self.centred = rows - self.middle
        self.doubles = self.centred.astype(np.float64, copy=False)
        self.squares = _squared_lengths(self.doubles)
        self.spread = math.sqrt(self.squares.sum() / rows.size)
        weights = space.weights if len(space.weights) else np.ones(len(rows))
        self.weights: Matrix = weights.astype(rows.dtype, copy=False)
        self.shares = self.weights / self.weights.sum()

    def start(self, init: Any, rng: np.random.RandomState) -> Matrix:
        """The centres that scikit-learn would draw next from `rng`, or the given ones."""
        if callable(init):
            return self._checked(init(self.centred, self.k, random_state=rng)) + self.middle
        if not isinstance(init, str):
            return self._checked(init)
        if init == "random":
            return self.rows[rng.choice(len(self.rows), self.k, replace=False, p=self.shares)]
        return self.rows[self._plus_plus(rng)]

    def _plus_plus(self, rng: np.random.RandomState) -> list[int]:
        """The rows that `sklearn.cluster.kmeans_plusplus` picks.

        That function checks its input for each start, which outlasts a run on a small table.
        """
        chosen = [int(rng.choice(len(self.rows), p=self.shares))]
        (costs,) = self._costs_from(chosen)
        total = costs @ self.weights
        for draws in rng.random((self.k - 1, 2 + int(math.log(self.k)))):
            places = np.cumsum(costs * self.weights).searchsorted(draws * total)
            candidates = np.minimum(places, len(costs) - 1)
            lowered = self._costs_from(candidates)
            totals = np.minimum(lowered, costs, out=lowered) @ self.weights
            best = totals.argmin()
            costs, total = lowered[best], totals[best]
            chosen.append(int(candidates[best]))
        return chosen

    def _costs_from(self, chosen: Any) -> Matrix:
        costs = (-2 * self.doubles[chosen]) @ self.doubles.T
        costs += self.squares[chosen, None]
        costs += self.squares
        return np.maximum(costs, 0, out=costs).astype(self.rows.dtype, copy=False)

    def run(self, start: Matrix, max_iter: int, tol: float) -> Fit:
        space, state = self.space, State.start(self.space, start)
        # `tol` bounds the sum of the centres' squared shifts, and our limit the largest shift.
        min_shift = self.spread * math.sqrt(tol / self.k)
        assign_rows(space, state)
        self._break_ties(state, start - self.middle)
        refill_empty(space, state)
        if move_centers(space, state, FROM_SUMS) < min_shift:
            return finish(space, state, 1, SMALL_SHIFT)
        n_iter, outcome = descend(space, state, max_iter - 1, min_shift)
        return finish(space, state, n_iter + 1, outcome)

    def _break_ties(self, state: State, centers: Matrix) -> None:
        """Send each row midway between two starts where scikit-learn's rounding would.

        Ratings and counts have many such rows, and they decide which optimum a run ends in.
        """
        tied = np.flatnonzero(state.safe_until <= 1e-5 * self.spread)
        theirs = (_squared_lengths(centers) - 2 * self.centred[tied] @ centers.T).argmin(axis=1)
        moves = np.column_stack([tied, state.labels[tied], theirs]).astype(np.int32, order="C")
        transfer(self.space, state, moves)
        state.labels[tied], state.safe_until[tied] = theirs, 0

    def _checked(self, start: Any) -> Matrix:
        centers = check_array(start, accept_sparse=True, dtype=self.rows.dtype, input_name="init")
        if centers.shape != (wanted := (self.k, self.rows.shape[1])):
            raise InputError(f"init has shape {centers.shape}. Give centres of shape {wanted}.")
        return centers.toarray() if issparse(centers) else centers


def _squared_lengths(rows: Matrix) -> Matrix:
    return np.einsum("ij,ij->i", rows, rows)
