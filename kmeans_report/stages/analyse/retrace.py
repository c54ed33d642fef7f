"""Finding the start from which the programs in `code/` end in exactly the run's partition.

Their arithmetic differs from the engine's in the last digits, so they take near-equal distances
for a tie. Their loop is therefore tried here, by their rules, before the report vouches for it.
"""

import math
from typing import Literal

import numpy as np

from kmeans_report import limits
from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Fit, Rules, spread
from kmeans_report.engine.nearest import costs_to, inertia
from kmeans_report.engine.space import CITYBLOCK, COSINE, SQEUCLIDEAN, Space
from kmeans_report.engine.state import as_targets
from kmeans_report.records.code import TIE, Retracing
from kmeans_report.stages.restarts.clustering import Clustering


def retrace(clustering: Clustering) -> Retracing | None:
    space, fit, search = clustering.space, clustering.fit, clustering.search
    if len(space.X) > limits.CODE_ROWS:
        return None
    final = as_targets(space, fit.centers)
    plain = PlainKMeans(space, clustering.rules)
    astray = np.flatnonzero(plain.tied(plain.distances(final)).argmax(axis=1) != fit.labels)
    plain.ties = (astray, fit.labels[astray])

    origin: Literal["given", "winner", "polished", "final"]
    if search.polish_gain > 0:
        origin, start = "polished", final
    elif plain.ends_in(fit, clustering.start):
        origin, start = "given" if search.start == "given" else "winner", clustering.start
    else:
        origin, start = "final", final
    rows = [] if start is final else _rows_at(space.X, start)
    return Retracing(
        origin=origin,
        centers=[] if rows else start.tolist(),
        rows=rows,
        iterated=start is not final or plain.ends_in(fit, final),
        noise=plain.noise,
        ties=(np.column_stack(plain.ties) + 1).tolist(),
        weights=("shares" if (space.weights % 1).any() else "counts")
        if len(space.weights)
        else None,
    )


def rounding_noise(space: Space) -> float:
    """A power of ten, below which a distance is 0 but for rounding."""
    sizes = np.abs(space.X[:: max(1, len(space.X) // 1000)]).max(axis=1)
    digits = math.floor(math.log10(np.median(sizes) or sizes.max() or 1)) - 12
    exponent = {SQEUCLIDEAN: 2 * digits, CITYBLOCK: digits}.get(space.metric, -14)
    return float(f"1e{exponent}")


class PlainKMeans:
    """The loop of templates/code/, step for step."""

    def __init__(self, space: Space, rules: Rules) -> None:
        self.space, self.rules = space, rules
        self.ties = (np.empty(0, np.intp), np.empty(0, np.int32))
        self.noise = rounding_noise(space)

    def distances(self, centers: Floats) -> Floats:
        X, everyone = self.space.X, np.zeros(len(self.space.X), np.int32)
        return np.array([costs_to(self.space.metric, X, everyone, one[None]) for one in centers]).T

    def tied(self, costs: Floats) -> np.ndarray:
        """(n, k): whether a centre is a row's nearest, or as near but for rounding."""
        return costs <= costs.min(axis=1, keepdims=True) * (1 + TIE) + self.noise

    def nearest(self, costs: Floats) -> Labels:
        tied, (rows, clusters) = self.tied(costs), self.ties
        labels = tied.argmax(axis=1).astype(np.int32)
        labels[rows] = np.where(tied[rows, clusters], clusters, labels[rows])
        return labels

    def ends_in(self, fit: Fit, start: Floats) -> bool:
        space, rules, centers = self.space, self.rules, as_targets(self.space, start)
        least_shift = rules.tol * spread(space) if rules.tol else 0.0
        costs = self.distances(centers)
        labels = self.nearest(costs)
        for _ in range(rules.max_iter):
            sizes = np.bincount(labels, minlength=len(centers))
            if rules.empty == "singleton":
                self._refill(labels, costs, sizes)
            elif rules.empty == "drop" and np.count_nonzero(sizes) >= len(fit.centers):
                kept = np.flatnonzero(sizes)
                centers, labels = centers[kept], kept.searchsorted(labels).astype(np.int32)
            elif not sizes.all():
                return False
            means = member_centers(space.X, labels, len(centers), space.distance, space.weights)
            if space.metric >= COSINE and len(means) > 1 and np.abs(means).max(axis=1).min() < 1e-6:
                return False  # members that cancel out leave the direction to rounding
            before, centers = centers, as_targets(space, means)
            costs = self.distances(centers)
            previous, labels = labels, self.nearest(costs)
            if np.array_equal(labels, previous) or self._shift(before, centers) < least_shift:
                break
        cost = inertia(space, labels, centers)
        return np.array_equal(labels, fit.labels) and math.isclose(
            cost, fit.inertia, rel_tol=TIE, abs_tol=self.noise * len(labels)
        )

    def _refill(self, labels: Labels, costs: Floats, sizes: np.ndarray) -> None:
        for empty in np.flatnonzero(sizes == 0):
            own = np.where(sizes[labels] > 1, costs[np.arange(len(labels)), labels], -1)
            row = np.argmax(own >= own.max() * (1 - TIE) - self.noise)
            sizes[labels[row]] -= 1
            labels[row], sizes[empty] = empty, 1

    def _shift(self, before: Floats, after: Floats) -> float:
        steps = np.abs(after - before)
        if self.space.metric == CITYBLOCK:
            return float(portable.total(steps, axis=1).max())
        return math.sqrt(portable.total(steps * steps, axis=1).max())


def _rows_at(X: Floats, centers: Floats) -> list[int]:
    """The row that each centre is, if they all are rows."""
    rows = []
    for center in centers:
        likely = np.flatnonzero(X[:, 0] == center[0])
        same = likely[(X[likely] == center).all(axis=1)]
        if not len(same):
            return []
        rows.append(int(same[0]))
    return rows
