"""Means, variances and quantiles of rows that may have weights, all of them above 0.

Whole-number weights give the values of repeating the rows. Any others give the same values at
any scale. Without weights each function is the plain one, to the last bit.
"""

from collections.abc import Sequence

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.streams import sample_rows
from kmeans_report.engine.weights import observations, weighted_mean

_FEWEST_DRAWN = 100


def mean(values: Floats, weights: Floats) -> float:
    return float(weighted_mean(values, weights))


def variance(values: Floats, weights: Floats) -> float:
    """The sample variance: the mean squared deviation, times N / (N - 1) for N cases."""
    if not len(weights):
        return portable.variance(values)
    offsets = values - values[0]  # so that equal values give exactly 0
    cases = observations(len(values), weights)
    return mean(np.square(offsets - mean(offsets, weights)), weights) * cases / max(cases - 1, 1)


def quantiles(values: Floats, weights: Floats, shares: Sequence[float]) -> list[float]:
    """Interpolated between neighbouring cases, as NumPy does by default."""
    if not len(weights):
        return [float(value) for value in np.quantile(values, shares)]
    order = np.argsort(values, kind="stable")
    cases, ends = observations(len(values), weights), np.cumsum(weights[order])
    ends *= cases / ends[-1]
    # Each is the mean over a stretch one case long, along the rows laid end to end by weight.
    found = []
    for start in np.multiply(shares, cases - 1):
        parts = np.diff(np.clip(ends - start, 0, 1), prepend=0)
        inside = np.flatnonzero(parts > 1e-9)
        near = values[order[inside]]
        found.append(float(near[0]) + mean(near - near[0], parts[inside]))
    return found


def median(values: Floats, weights: Floats) -> float:
    return float(medians(values[:, None], weights)[0])


def medians(rows: Floats, weights: Floats) -> Floats:
    """By column: midway between the value that reaches half of the weight and the next beyond."""
    if not len(weights):
        ordered = np.sort(rows, axis=0)  # several times as fast as np.median's selection
        return (ordered[(len(rows) - 1) // 2] + ordered[len(rows) // 2]) / 2
    middles = []
    for column in rows.T:
        order = np.argsort(column, kind="stable")
        reached = np.cumsum(weights[order])
        # Five tenths are half of ten tenths, however they round.
        halves = reached[-1] * np.array([0.5 - 1e-12, 0.5 + 1e-12])
        middles.append(portable.mean(column[order[reached.searchsorted(halves)]]))
    return np.array(middles)


def effective_rows(weights: Floats, influence: Floats | float = 1.0) -> float:
    """How many equally weighted rows would be as precise: Kish's (Σw)² / Σw².

    Given each row's `influence` on a test statistic, it is the rows over that test's own mean
    design effect, as in Rao and Scott's first-order correction.
    """
    shares = weights / portable.total(weights)
    squares = portable.total(shares * shares * influence)
    return portable.total(shares * influence) / squares if squares else effective_rows(weights)


def representative_rows(rng: np.random.Generator, n: int, size: int, weights: Floats) -> Indices:
    """Rows to be looked at without their weights: drawn by weight, and none of them twice.

    Repeats would pass for tight groups. More rows than are effective would undo the weighting.
    """
    if not len(weights):
        return sample_rows(rng, n, size)
    size = min(size, max(round(effective_rows(weights)), _FEWEST_DRAWN))
    rows = np.flatnonzero(weights)
    return np.sort(rows[np.argsort(rng.random(n)[rows] / weights[rows], kind="stable")[:size]])
