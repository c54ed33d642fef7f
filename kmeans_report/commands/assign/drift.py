"""Signs that new rows are not like the ones that were clustered.

A shift is reported when it is large enough to matter and too large for chance in that many rows.
"""

import math

from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.statistics import effective_rows, mean
from kmeans_report.engine.weights import weighted_mean
from kmeans_report.language.lists import listing
from kmeans_report.records.results import Results
from kmeans_report.stages.prep.transform import Applied

_STANDARD_ERRORS = 4
_SHARE_SHIFT = 0.1
_MEAN_SHIFT = 0.25  # standard deviations
_DISTANCE_GROWTH = 0.25
_DISTANCE_SPREAD = 0.6  # a distance's deviation over its mean, in a round cluster of few features


def drift(
    results: Results,
    applied: Applied,
    shares: list[list[float]],
    distances: Floats,
    weights: Floats,
) -> list[str]:
    """`shares` holds the clusters' in the run, and in the new rows."""
    rows = effective_rows(weights) if len(weights) else len(distances)
    unseen = [
        f"{column} has values that the run never saw: {listing(levels)}."
        for column, levels in applied.unseen.items()
    ]
    return [
        *_shares(shares, rows),
        *_distances(results, mean(distances, weights), rows),
        *_means(results, weighted_mean(applied.values.T, weights), rows),
        *unseen,
    ]


def _beyond(shift: float, least: float, deviation: float, rows: float) -> bool:
    return shift > max(least, _STANDARD_ERRORS * deviation / math.sqrt(rows))


def _shares(shares: list[list[float]], rows: float) -> list[str]:
    shifted = []
    for cluster, (before, now) in enumerate(zip(*shares, strict=True), 1):
        if _beyond(abs(now - before), _SHARE_SHIFT, math.sqrt(before * (1 - before)), rows):
            shifted.append(f"cluster {cluster} from {before:.0%} to {now:.0%}")
    return [f"The shares have moved: {listing(shifted)}."] if shifted else []


def _distances(results: Results, now: float, rows: float) -> list[str]:
    before = sum(one.mean_distance * results.shares[one.cluster - 1] for one in results.profiles)
    least, deviation = _DISTANCE_GROWTH * before, _DISTANCE_SPREAD * before
    if not _beyond(now - before, least, deviation, rows):
        return []
    return [f"The mean distance to a centroid is {now:.3g}, where the run's was {before:.3g}."]


def _means(results: Results, means: Floats, rows: float) -> list[str]:
    overall = results.overall
    columns = zip(results.features, overall.means, overall.deviations, strict=True)
    shifted = [
        f"{name} from {before:.4g} to {now:.4g}"
        for (name, before, deviation), now in zip(columns, means, strict=True)
        if _beyond(abs(now - before), _MEAN_SHIFT * deviation, deviation, rows)
    ]
    return [f"Means have moved: {listing(shifted, 8)}."] if shifted else []
