"""Signs that new rows are not like the ones that were clustered.

A shift is reported when it is large enough to matter and too large for chance in that many rows.
"""

import math

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.language.lists import listing
from kmeans_report.records.results import Results
from kmeans_report.stages.prep.transform import Applied

_STANDARD_ERRORS = 4
_SHARE_SHIFT = 0.1
_MEAN_SHIFT = 0.25  # standard deviations
_DISTANCE_GROWTH = 0.25
_DISTANCE_SPREAD = 0.6  # a distance's deviation over its mean, in a round cluster of few features


def drift(results: Results, applied: Applied, sizes: list[int], distances: Floats) -> list[str]:
    unseen = [
        f"{column} has values that the run never saw: {listing(levels)}."
        for column, levels in applied.unseen.items()
    ]
    return [
        *_shares(results, sizes),
        *_distances(results, distances),
        *_means(results, applied.values),
        *unseen,
    ]


def _beyond(shift: float, least: float, deviation: float, rows: int) -> bool:
    return shift > max(least, _STANDARD_ERRORS * deviation / math.sqrt(rows))


def _shares(results: Results, sizes: list[int]) -> list[str]:
    rows, shifted = sum(sizes), []
    for cluster, (old, new) in enumerate(zip(results.sizes, sizes, strict=True), 1):
        before, now = old / results.rows_clustered, new / rows
        if _beyond(abs(now - before), _SHARE_SHIFT, math.sqrt(before * (1 - before)), rows):
            shifted.append(f"cluster {cluster} from {before:.0%} to {now:.0%}")
    return [f"The shares have moved: {listing(shifted)}."] if shifted else []


def _distances(results: Results, distances: Floats) -> list[str]:
    before = sum(one.mean_distance * one.size for one in results.profiles) / results.rows_clustered
    now = float(distances.mean())
    least, deviation = _DISTANCE_GROWTH * before, _DISTANCE_SPREAD * before
    if not _beyond(now - before, least, deviation, len(distances)):
        return []
    return [f"The mean distance to a centroid is {now:.3g}, where the run's was {before:.3g}."]


def _means(results: Results, values: Floats) -> list[str]:
    overall = results.overall
    columns = zip(results.features, overall.means, overall.deviations, strict=True)
    shifted = [
        f"{name} from {before:.4g} to {now:.4g}"
        for (name, before, deviation), now in zip(columns, np.mean(values, axis=0), strict=True)
        if _beyond(abs(now - before), _MEAN_SHIFT * deviation, deviation, len(values))
    ]
    return [f"Means have moved: {listing(shifted, 8)}."] if shifted else []
