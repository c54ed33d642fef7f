"""The silhouette of one partition, on the same rows as the K curves."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pairs import silhouette_rows, silhouettes
from kmeans_report.engine.space import Space
from kmeans_report.stages.analyse.rows import evenly, members, top_up

_DRAWN = 2000


@dataclass(frozen=True)
class Silhouette:
    mean: float | None  # None with one cluster, or with a cluster for every row
    rows: int
    by_cluster: list[Floats]  # its rows' values; empty when the mean is None

    def cluster_mean(self, cluster: int) -> float | None:
        return portable.mean(self.by_cluster[cluster]) if self.by_cluster else None

    def outlines(self) -> list[list[float]]:
        """Each cluster's values in falling order, all thinned by one factor."""
        return [
            np.sort(values)[::-1][
                evenly(len(values), -(-len(values) * _DRAWN // self.rows))
            ].tolist()
            for values in self.by_cluster
        ]


def measure_silhouette(space: Space, labels: Labels, k: int, seed: int) -> Silhouette:
    drawn = silhouette_rows(len(labels), seed)
    if not 1 < k < len(labels):
        return Silhouette(None, len(drawn), [])
    # A cluster that the sample misses is lent a few rows, which stay out of the overall mean.
    rows = top_up(drawn, labels, least=3)
    (values,) = silhouettes(space if len(rows) == len(labels) else space.take(rows), [labels[rows]])
    return Silhouette(
        mean=portable.mean(values[rows.searchsorted(drawn)]),
        rows=len(drawn),
        by_cluster=[values[own] for own in members(labels[rows], k)],
    )
