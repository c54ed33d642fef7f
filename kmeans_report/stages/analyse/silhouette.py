"""The silhouette of one partition, on the same rows as the K curves."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine import statistics
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pairs import silhouette_rows, silhouettes
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import weighted_rows
from kmeans_report.engine.weights import weights_at
from kmeans_report.stages.analyse.rows import evenly, members, top_up

_DRAWN = 2000


@dataclass(frozen=True)
class Silhouette:
    mean: float | None  # None with one cluster, or with a cluster for every row
    rows: int
    by_cluster: list[Floats]  # its rows' values; empty when the mean is None
    weights: list[Floats]  # and their weights

    def cluster_mean(self, cluster: int) -> float | None:
        if not self.by_cluster:
            return None
        return statistics.mean(self.by_cluster[cluster], self.weights[cluster])

    def outlines(self) -> list[list[float]]:
        """Each cluster's values in falling order, all thinned by one factor."""
        return [
            _outline(values, weights, -(-len(values) * _DRAWN // self.rows))
            for values, weights in zip(self.by_cluster, self.weights, strict=True)
        ]


def _outline(values: Floats, weights: Floats, most: int) -> list[float]:
    """At even steps of rows, or of weight."""
    order, places = np.argsort(-values, kind="stable"), evenly(len(values), most)
    if len(weights):
        places = weighted_rows(np.cumsum(weights[order]), (places + 0.5) / len(values))
    return values[order[places]].tolist()


def measure_silhouette(space: Space, labels: Labels, k: int, seed: int) -> Silhouette:
    drawn = silhouette_rows(len(labels), seed)
    if not 1 < k < len(labels):
        return Silhouette(None, len(drawn), [], [])
    # A cluster that the sample misses is lent a few rows, which stay out of the overall mean.
    rows = top_up(drawn, labels, least=3)
    (values,) = silhouettes(space if len(rows) == len(labels) else space.take(rows), [labels[rows]])
    groups = members(labels[rows], k)
    return Silhouette(
        mean=statistics.mean(values[rows.searchsorted(drawn)], weights_at(space.weights, drawn)),
        rows=len(drawn),
        by_cluster=[values[own] for own in groups],
        weights=[weights_at(space.weights, rows[own]) for own in groups],
    )
