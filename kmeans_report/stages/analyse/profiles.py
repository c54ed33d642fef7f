"""What each cluster is like, in the table's own units."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.config import Config
from kmeans_report.engine import portable, statistics
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import member_distances
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import UNWEIGHTED, cluster_weights, weigh, weights_at
from kmeans_report.records.details import Box
from kmeans_report.records.profiles import Crossing, Member, Overall, Profile, ProfiledNumber, Total
from kmeans_report.records.results import WorkedCentroid
from kmeans_report.stages.analyse.categories import cross_categories, level_shares, level_traits
from kmeans_report.stages.analyse.moments import Moments, moments
from kmeans_report.stages.analyse.outcomes import number_traits, profile_numbers, shares_of_totals
from kmeans_report.stages.analyse.rows import lowest, members, top_up
from kmeans_report.stages.analyse.silhouette import Silhouette
from kmeans_report.stages.analyse.traits import cluster_traits, find_themes
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.transform import to_scaled
from kmeans_report.stages.restarts.clustering import Clustering

_QUANTILE_ROWS = 100_000
_LISTED = 3  # typical rows, and distant ones
_NAMED_ROWS = 60  # up to this many rows, every member is listed
_BOXED = 8  # features with a box plot
_MOST_CENTERS = 30  # whose distances from each other are recorded
_WORKED = 8  # members written out in the worked centroid


@dataclass(frozen=True)
class Portrait:
    overall: Overall
    profiles: list[Profile]
    boxes: dict[str, list[Box]]
    worked_centroid: WorkedCentroid
    profiled: list[ProfiledNumber]
    crossings: list[Crossing]
    totals: list[Total]
    feature_rows: list[float]  # with weights, what each feature's F counts the rows as


def portray(
    prepared: Prepared, clustering: Clustering, silhouette: Silhouette, config: Config
) -> Portrait:
    values, names, weights = prepared.values, prepared.features, prepared.weights
    labels, k, distance = clustering.fit.labels, clustering.k, clustering.space.distance
    groups = members(labels, k)
    sizes = cluster_weights(labels, k, weights)
    encoded = np.array([feature.encoded for feature in prepared.quality.features])

    original = _each_column(values, labels, k, weights)
    pca = prepared.transform.pca
    scaled = to_scaled(prepared.transform.features, values) if pca else prepared.X
    clustered = _each_column(scaled, labels, k, weights)
    z = np.transpose([one.z for one in clustered])
    spreads = np.array([one.deviation for one in clustered])
    separation = np.array([one.separation for one in original])
    # 0/1 columns make poor box plots and examples, so they serve only where there is no other.
    ranked = np.argsort(-separation.round(9), kind="stable")
    telling = (ranked if encoded.all() else ranked[~encoded[ranked]]).tolist()

    drawn = sample_rows(stream(config.seed, "quantiles"), len(labels), _QUANTILE_ROWS)
    sample = top_up(drawn, labels, least=100)
    sampled = [sample[own] for own in members(labels[sample], k)]
    if distance == "cityblock":
        medians = clustering.centroids
    else:
        medians = np.array(
            [statistics.medians(values[own], weights_at(weights, own)) for own in sampled]
        )

    described = (
        cluster_traits(find_themes(names, scaled, z, spreads, sizes, encoded, weights))
        if k > 1
        else [([], 0)]
    )
    crossings = cross_categories(prepared, labels, k)
    profiled = profile_numbers(prepared, labels, k)
    usual_distance = statistics.mean(clustering.distances, weights)
    profiles = []
    for cluster, own in enumerate(groups):
        distances, own_weights = clustering.distances[own], weights_at(weights, own)
        traits, name_traits = described[cluster]
        profiles.append(
            Profile(
                cluster=cluster + 1,
                size=len(own),
                sse=_cost(distances, distance, own_weights),
                silhouette=silhouette.cluster_mean(cluster),
                means=[one.means[cluster] for one in original],
                deviations=[one.deviations[cluster] for one in original],
                medians=medians[cluster].tolist(),
                z=z[cluster].tolist(),
                shares={one.name: level_shares(one, cluster) for one in crossings},
                traits=traits,
                name_traits=name_traits,
                level_traits=level_traits(crossings, cluster),
                profiled_traits=number_traits(profiled, cluster),
                members=prepared.ids_at(own) if len(labels) <= _NAMED_ROWS else [],
                typical=_listed(prepared, clustering, own[lowest(distances, _LISTED)]),
                distant=_listed(prepared, clustering, own[lowest(-distances, _LISTED)]),
                mean_distance=statistics.mean(distances, own_weights),
                # A cluster of one row has no spread of its own to go by.
                far_distance=1.5 * max(float(distances.max()), usual_distance),
            )
        )
    overall = Overall(
        total_sse=_total_sse(clustering.space),
        means=[one.mean for one in original],
        medians=statistics.medians(values[drawn], weights_at(weights, drawn)).tolist(),
        deviations=[one.deviation for one in original],
        separation=separation.tolist(),
        shares={one.name: level_shares(one) for one in crossings},
        quantile_rows=len(drawn),
    )
    boxes = {
        names[j]: [box(values[own, j], weights_at(weights, own)) for own in sampled]
        for j in telling[:_BOXED]
    }
    worked = _worked(prepared, groups, telling[0], distance)
    totals = shares_of_totals(prepared, labels, k, config.data)
    feature_rows = [one.effective_rows for one in original if one.effective_rows]
    return Portrait(overall, profiles, boxes, worked, profiled, crossings, totals, feature_rows)


def box(values: Floats, weights: Floats = UNWEIGHTED) -> Box:
    q1, median, q3 = statistics.quantiles(values, weights, [0.25, 0.5, 0.75])
    reach = 1.5 * (q3 - q1)
    inside = values[(values >= q1 - reach) & (values <= q3 + reach)]
    return Box(low=inside.min(initial=q1), q1=q1, median=median, q3=q3, high=inside.max(initial=q3))


def center_distances(clustering: Clustering) -> list[list[float]]:
    between = Space.of(clustering.fit.centers, clustering.space.distance)
    return [
        member_distances(between, np.full(clustering.k, j, np.int32), between.X).tolist()
        for j in range(clustering.k if clustering.k <= _MOST_CENTERS else 0)
    ]


def _each_column(values: Floats, labels: Labels, k: int, weights: Floats) -> list[Moments]:
    return parallel_map(lambda column: moments(column, labels, k, weights), values.T)


def _cost(distances: Floats, distance: str, weights: Floats) -> float:
    costs = np.square(distances) if distance == "sqeuclidean" else distances
    return portable.total(weigh(costs, weights))


def _total_sse(space: Space) -> float:
    together = np.zeros(len(space.X), np.int32)
    center = member_centers(space.X, together, 1, space.distance, space.weights)
    return _cost(member_distances(space, together, center), space.distance, space.weights)


def _listed(prepared: Prepared, clustering: Clustering, rows: Indices) -> list[Member]:
    pairs = zip(prepared.ids_at(rows), clustering.distances[rows].tolist(), strict=True)
    return [Member(id=name, distance=distance) for name, distance in pairs]


def _worked(
    prepared: Prepared, groups: list[Indices], feature: int, distance: str
) -> WorkedCentroid:
    """Worked for the smallest cluster that has a sum to show, as the easiest to check by hand."""
    cluster = min(range(len(groups)), key=lambda c: (len(groups[c]) < 3, len(groups[c])))
    own = groups[cluster]
    values, weights = prepared.values[own, feature], weights_at(prepared.weights, own)
    middle = statistics.median if distance == "cityblock" else statistics.mean
    return WorkedCentroid(
        cluster=cluster + 1,
        feature=prepared.features[feature],
        ids=prepared.ids_at(own[:_WORKED]),
        values=values[:_WORKED].tolist(),
        size=len(own),
        total=portable.total(weigh(values, weights)),
        value=middle(values, weights),
        weights=weights[:_WORKED].tolist() or None,
        weight=portable.total(weights) or None,
    )
