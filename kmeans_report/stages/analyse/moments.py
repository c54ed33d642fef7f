"""One variable's mean and spread, in each cluster and in all."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.portable import total
from kmeans_report.engine.statistics import effective_rows
from kmeans_report.engine.weights import UNWEIGHTED, cases, cluster_weights, weigh, weights_at


@dataclass(frozen=True)
class Moments:
    counts: Indices  # each cluster's rows that have a value
    means: Floats  # the overall mean where a cluster has no value
    deviations: Floats
    mean: float
    deviation: float
    separation: float  # η²: the share of the variance that lies between the clusters
    effective_rows: float | None  # with weights, what a test of that counts the rows as

    @property
    def z(self) -> Floats:
        """Each cluster's mean, in standard deviations from the overall mean."""
        return (self.means - self.mean) / (self.deviation or 1)


def moments(values: Floats, labels: Labels, k: int, weights: Floats = UNWEIGHTED) -> Moments:
    """Gaps are left out. At least one value must remain."""
    if (gaps := np.isnan(values)).any():
        values, labels, weights = values[~gaps], labels[~gaps], weights_at(weights, ~gaps)
    # As offsets from the first value, so that large values keep their last digits.
    offsets = values - values[0]
    counts = np.bincount(labels, minlength=k)
    masses = sizes = counts.astype(np.float64)
    if len(weights):
        masses, sizes = (cluster_weights(labels, k, each) for each in (weights, cases(weights)))
    sums = np.bincount(labels, weigh(offsets, weights), k)
    mean = total(sums) / total(masses)
    means = np.where(counts > 0, sums / np.where(counts > 0, masses, 1), mean)
    offsets -= means[labels]
    within: Floats = np.bincount(labels, weigh(offsets * offsets, weights), k).astype(np.float64)
    between = total(masses * np.square(means - mean))
    squares = between + total(within)
    effective = None
    if len(weights):
        influence = np.square(offsets + (means - mean)[labels]) * odds_against(masses)[labels]
        effective = effective_rows(weights, influence)
    return Moments(
        counts=counts,
        means=values[0] + means,
        deviations=_deviation(within, masses, sizes),
        mean=float(values[0] + mean),
        deviation=float(_deviation(squares, total(masses), total(sizes))),
        separation=between / squares if squares else 0.0,
        effective_rows=effective,
    )


def odds_against(masses: Floats) -> Floats:
    """(1 - share) / share: how much one row of each group sways a test between the groups."""
    return total(masses) / np.where(masses > 0, masses, 1) - 1


def _deviation(squares: Floats | float, mass: Floats | float, size: Floats | float) -> Floats:
    """With one case's mean weight taken off the whole, as n - 1 does."""
    one_case = np.where(size > 0, mass / np.maximum(size, 1), 1)
    return np.sqrt(squares / (np.maximum(size - 1, 1) * one_case))
