"""What each cluster is like, in the table's own units."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import member_distances
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.records.details import Box
from kmeans_report.records.profiles import Member, Overall, Profile
from kmeans_report.records.results import WorkedCentroid
from kmeans_report.stages.analyse.rows import lowest, members, row_blocks, top_up
from kmeans_report.stages.analyse.silhouette import Silhouette
from kmeans_report.stages.analyse.traits import count_levels, level_traits, name_lengths, traits
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

_QUANTILE_ROWS = 100_000
_LISTED = 3  # typical rows, and distant ones
_BOXED = 8  # features with a box plot
_WORKED = 8  # members written out in the worked centroid


@dataclass(frozen=True)
class Portrait:
    overall: Overall
    profiles: list[Profile]
    boxes: dict[str, list[Box]]
    worked_centroid: WorkedCentroid


def portray(
    prepared: Prepared, clustering: Clustering, silhouette: Silhouette, seed: int
) -> Portrait:
    values, names = prepared.values, prepared.features
    labels, k, distance = clustering.fit.labels, clustering.k, clustering.space.distance
    groups = members(labels, k)
    sizes = np.bincount(labels)
    encoded = np.array([feature.encoded for feature in prepared.quality.features])

    means = member_centers(values, labels, k, "sqeuclidean")
    mean, deviations = _moments(values)
    z = np.divide(means - mean, deviations, out=np.zeros_like(means), where=deviations > 0)
    separation = (sizes[:, None] * z * z).sum(axis=0) / max(len(labels) - 1, 1)
    # 0/1 columns make poor box plots and examples, so they serve only where there is no other.
    ranked = np.argsort(-separation.round(9), kind="stable")
    telling = (ranked if encoded.all() else ranked[~encoded[ranked]]).tolist()

    drawn = sample_rows(stream(seed, "quantiles"), len(labels), _QUANTILE_ROWS)
    sample = top_up(drawn, labels, least=100)
    sampled = [sample[own] for own in members(labels[sample], k)]
    if distance == "cityblock":
        medians = clustering.centroids
    else:
        medians = np.array([np.median(values[own], axis=0) for own in sampled])

    levels = count_levels(prepared, labels, k)
    own_traits = [traits(names, row, encoded) for row in z]
    lengths = name_lengths(own_traits)
    usual_distance = float(clustering.distances.mean())
    profiles = []
    for cluster, own in enumerate(groups):
        distances = clustering.distances[own]
        profiles.append(
            Profile(
                cluster=cluster + 1,
                size=len(own),
                sse=_cost(distances, distance),
                silhouette=silhouette.cluster_mean(cluster),
                means=means[cluster].tolist(),
                medians=medians[cluster].tolist(),
                z=z[cluster].tolist(),
                shares={counts.category: counts.shares(cluster) for counts in levels},
                traits=own_traits[cluster],
                name_traits=lengths[cluster],
                level_traits=level_traits(levels, cluster),
                typical=_listed(prepared, clustering, own[lowest(distances, _LISTED)]),
                distant=_listed(prepared, clustering, own[lowest(-distances, _LISTED)]),
                mean_distance=float(distances.mean()),
                # A cluster of one row has no spread of its own to go by.
                far_distance=1.5 * max(float(distances.max()), usual_distance),
            )
        )
    overall = Overall(
        total_sse=_total_sse(clustering.space),
        means=mean.tolist(),
        medians=np.median(values[drawn], axis=0).tolist(),
        deviations=deviations.tolist(),
        separation=separation.tolist(),
        shares={counts.category: counts.shares() for counts in levels},
        quantile_rows=len(drawn),
    )
    boxes = {names[j]: [box(values[own, j]) for own in sampled] for j in telling[:_BOXED]}
    return Portrait(overall, profiles, boxes, _worked(prepared, groups, telling[0], distance))


def box(values: Floats) -> Box:
    q1, median, q3 = np.quantile(values, [0.25, 0.5, 0.75]).tolist()
    reach = 1.5 * (q3 - q1)
    inside = values[(values >= q1 - reach) & (values <= q3 + reach)]
    return Box(low=min(inside.min(), q1), q1=q1, median=median, q3=q3, high=max(inside.max(), q3))


def _moments(values: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation."""
    n, width = values.shape
    (mean,) = member_centers(values, np.zeros(n, np.int32), 1, "sqeuclidean")
    squares = np.zeros(width)
    for block in row_blocks(n, width):
        squares += np.square(values[block] - mean).sum(axis=0)
    return mean, np.sqrt(squares / max(n - 1, 1))


def _cost(distances: Floats, distance: str) -> float:
    return float((np.square(distances) if distance == "sqeuclidean" else distances).sum())


def _total_sse(space: Space) -> float:
    together = np.zeros(len(space.X), np.int32)
    center = member_centers(space.X, together, 1, space.distance)
    return _cost(member_distances(space, together, center), space.distance)


def _listed(prepared: Prepared, clustering: Clustering, rows: Indices) -> list[Member]:
    pairs = zip(prepared.ids_at(rows), clustering.distances[rows].tolist(), strict=True)
    return [Member(id=name, distance=distance) for name, distance in pairs]


def _worked(
    prepared: Prepared, groups: list[Indices], feature: int, distance: str
) -> WorkedCentroid:
    """Worked for the smallest cluster that has a sum to show, as the easiest to check by hand."""
    cluster = min(range(len(groups)), key=lambda c: (len(groups[c]) < 3, len(groups[c])))
    own = groups[cluster]
    values = prepared.values[own, feature]
    total = float(values.sum())
    return WorkedCentroid(
        cluster=cluster + 1,
        feature=prepared.features[feature],
        ids=prepared.ids_at(own[:_WORKED]),
        values=values[:_WORKED].tolist(),
        size=len(own),
        total=total,
        value=float(np.median(values)) if distance == "cityblock" else total / len(own),
    )
