"""The rows to be clustered, and the distance between them."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices, Labels, Singles
from kmeans_report.engine.compiled import inlined, kernel
from kmeans_report.engine.weights import UNWEIGHTED, weights_at
from kmeans_report.errors import InputError

DISTANCES = ("sqeuclidean", "cityblock", "cosine", "correlation")
SQEUCLIDEAN, CITYBLOCK, COSINE, CORRELATION = range(4)
LARGEST = 1e100  # beyond this, or below its inverse, squared distances leave the range of a double


class Space(NamedTuple):
    """A matrix with what the kernels need to search it. Build it once, with `Space.of`.

    Cosine and correlation are Euclidean k-means on the unit sphere: between unit vectors,
    1 - cos is half the squared distance.
    """

    X: Floats  # (n, d); rows of length 1 under cosine and correlation
    metric: int
    origin: Floats  # (d,) a point amid the rows
    unit: float  # NumPy's, since uncompiled, a single times Python's float is only a single
    rough: Singles  # (X - origin) / unit, padded with zeros to a multiple of 4 columns
    order: Labels  # (d, n) each column's rows by rising value; cityblock only
    rank: Labels  # (n, d) the inverse of order
    weights: Floats  # (n,) finite, none negative and not all 0; or empty

    @classmethod
    def of(cls, X: Floats, distance: str = "sqeuclidean", weights: Floats = UNWEIGHTED) -> "Space":
        metric = DISTANCES.index(distance)
        return cls._build(directions(X, distance) if metric >= COSINE else X, metric, weights)

    @classmethod
    def _build(cls, X: Floats, metric: int, weights: Floats) -> "Space":
        X = np.require(X, np.float64, ["C", "W"])
        n, d = X.shape
        # A median, so that an outlier does not cost the other rows their precision.
        probe = np.sort(X[:: max(1, n // 101)], axis=0)
        origin = probe[len(probe) // 2].copy()
        unit = np.ldexp(1.0, math.frexp(float(np.abs(probe - origin).max()))[1])
        rough = np.zeros((n, -(-d // 4) * 4), np.float32)
        _shrink(X, origin, unit, rough)

        sorted_rows = n if metric == CITYBLOCK else 0
        order = np.empty((d, sorted_rows), np.int32)
        rank = np.empty((sorted_rows, d), np.int32)
        for j in range(d if sorted_rows else 0):
            order[j] = np.argsort(X[:, j], kind="stable")
            rank[order[j], j] = np.arange(n)
        weights = np.require(weights, np.float64, ["C", "W"])
        return cls(X, metric, origin, unit, rough, order, rank, weights)

    @property
    def distance(self) -> str:
        return DISTANCES[self.metric]

    def embed(self, points: Floats) -> Floats:
        """Other points, treated as the rows were."""
        return directions(points, self.distance) if self.metric >= COSINE else points

    def roughen(self, costs: Floats) -> Singles:
        """Rows' parts of the inertia, on the scale of `rough`."""
        scale = self.unit if self.metric == CITYBLOCK else self.unit * self.unit
        return np.minimum(costs * (2 if self.metric >= COSINE else 1) / scale, 1e30).astype(
            np.float32
        )

    def take(self, rows: Indices) -> "Space":
        return self._build(self.X[rows], self.metric, weights_at(self.weights, rows))


def directions(X: Floats, distance: str) -> Floats:
    """Rows scaled to length 1, after removing each row's mean under correlation."""
    rows = np.array(X, np.float64, order="C")
    if distance == "correlation":
        rows -= portable.mean(rows, axis=1)[:, None]
    normalise(rows)
    return rows


@kernel
def normalise(rows: Floats) -> None:
    for i in range(len(rows)):
        square = 0.0
        for j in range(rows.shape[1]):
            square += rows[i, j] * rows[i, j]
        if square == 0:
            # The centre of members that cancel out: in sum, any direction is as near to them.
            rows[i, 0] = square = 1.0
        for j in range(rows.shape[1]):
            rows[i, j] /= math.sqrt(square)


def without_direction(X: Floats, distance: str) -> Indices:
    """The rows on which cosine or correlation is undefined."""
    if distance == "cosine":
        return np.flatnonzero(~X.any(axis=1))
    if distance == "correlation":
        return np.flatnonzero(np.ptp(X, axis=1) <= 1e-14 * np.abs(X).max(axis=1))
    return np.empty(0, np.int64)


def require_direction(X: Floats, distance: str, name_rows: Callable[[Indices], list[str]]) -> None:
    if len(rows := without_direction(X, distance)):
        flaw = "is 0" if distance == "cosine" else "has the same value"
        raise InputError(
            f"The {distance} distance needs a direction, but every feature {flaw} in {len(rows)} "
            f"row(s) as they are clustered: {', '.join(name_rows(rows[:5]))}. Remove those rows, "
            "or choose another distance or scaling."
        )


def require_distinct(X: Floats, k: int, key: str) -> None:
    if (found := distinct_rows(X, k)) < k:
        raise InputError(
            f"{key} is {k}, but there are only {found} distinct rows to cluster. "
            f"Lower it to {found} or less, or keep more rows."
        )


def distinct_rows(X: Floats, limit: int) -> int:
    """The number of different rows, counted up to `limit`."""
    seen = X[:0]
    start, size = 0, 2 * limit
    while start < len(X) and len(seen) < limit:
        rows = np.concatenate([seen, X[start : start + size]])
        rows = rows[np.lexsort(rows.T)]
        seen = rows[np.append(True, (rows[1:] != rows[:-1]).any(axis=1))]
        start, size = start + size, 2 * size
    return min(len(seen), limit)


@kernel
def _shrink(X: Floats, origin: Floats, unit: float, rough: Singles) -> None:
    factor = 1 / unit
    for i in range(X.shape[0]):
        for j in range(X.shape[1]):
            rough[i, j] = (X[i, j] - origin[j]) * factor


@inlined
def cost(metric: int, X: Floats, i: int, centers: Floats, c: int) -> float:
    """The exact squared distance from row i to centre c, or the city-block distance."""
    total = 0.0
    if metric == CITYBLOCK:
        for j in range(X.shape[1]):
            total += abs(X[i, j] - centers[c, j])
    else:
        for j in range(X.shape[1]):
            difference = X[i, j] - centers[c, j]
            total += difference * difference
    return total


@kernel
def length(metric: int, value: float) -> float:
    """A cost as a distance that obeys the triangle inequality."""
    return value if metric == CITYBLOCK else math.sqrt(value)
