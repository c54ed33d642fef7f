"""One variable's mean and spread, in each cluster and in all."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.portable import total


@dataclass(frozen=True)
class Moments:
    counts: Indices  # each cluster's rows that have a value
    means: Floats  # the overall mean where a cluster has no value
    deviations: Floats
    mean: float
    deviation: float
    separation: float  # η²: the share of the variance that lies between the clusters

    @property
    def z(self) -> Floats:
        """Each cluster's mean, in standard deviations from the overall mean."""
        return (self.means - self.mean) / (self.deviation or 1)


def moments(values: Floats, labels: Labels, k: int) -> Moments:
    """Gaps are left out. At least one value must remain."""
    if (gaps := np.isnan(values)).any():
        values, labels = values[~gaps], labels[~gaps]
    # As offsets from the first value, so that large values keep their last digits.
    offsets = values - values[0]
    counts = np.bincount(labels, minlength=k)
    sums = np.bincount(labels, offsets, k)
    mean = total(sums) / len(values)
    means = np.where(counts > 0, sums / np.maximum(counts, 1), mean)
    offsets -= means[labels]
    within = np.bincount(labels, offsets * offsets, k)
    between = total(counts * np.square(means - mean))
    squares = between + total(within)
    return Moments(
        counts=counts,
        means=values[0] + means,
        deviations=np.sqrt(within / np.maximum(counts - 1, 1)),
        mean=float(values[0] + mean),
        deviation=float(np.sqrt(squares / max(len(values) - 1, 1))),
        separation=between / squares if squares else 0.0,
    )
