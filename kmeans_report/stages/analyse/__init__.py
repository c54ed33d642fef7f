"""The last computing stage: check the clustering, then gather all that the report will say."""

from kmeans_report.config import Config
from kmeans_report.engine.centers import centroid_function
from kmeans_report.engine.indices import calinski_harabasz, davies_bouldin
from kmeans_report.engine.lloyd import LOOP_SOURCE
from kmeans_report.engine.threads import threads_for
from kmeans_report.records.details import Details
from kmeans_report.records.results import Check, Results
from kmeans_report.records.selection import KSelection
from kmeans_report.stages.analyse import checks, findings
from kmeans_report.stages.analyse.classes import agree, known_classes
from kmeans_report.stages.analyse.nesting import find_nesting
from kmeans_report.stages.analyse.outcomes import p_values
from kmeans_report.stages.analyse.plane import draw_points, plot_plane
from kmeans_report.stages.analyse.profiles import center_distances, portray
from kmeans_report.stages.analyse.retrace import retrace
from kmeans_report.stages.analyse.rules import find_rules
from kmeans_report.stages.analyse.silhouette import measure_silhouette
from kmeans_report.stages.analyse.source import excerpt
from kmeans_report.stages.analyse.studies import run_studies
from kmeans_report.stages.analyse.studies.explore import explore
from kmeans_report.stages.analyse.studies.wanted import wants_exploration, wants_rules
from kmeans_report.stages.analyse.weighting import describe_weights
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering


def analyse(
    prepared: Prepared, selection: KSelection, clustering: Clustering, config: Config
) -> tuple[Results, Details]:
    """Raises RunError when a self-check fails."""
    space, fit, k, seed = clustering.space, clustering.fit, clustering.k, config.seed
    passed = _self_check(prepared, clustering)
    silhouette = measure_silhouette(space, fit.labels, k, seed)
    portrait = portray(prepared, clustering, silhouette, config)
    classes = known_classes(prepared)
    plane = plot_plane(prepared, clustering, seed)
    with threads_for(prepared.X.size):
        studied = run_studies(prepared, clustering, config, classes, plane)
    evidence = findings.find(
        prepared, selection, clustering, config, silhouette.mean, classes, studied.numbers.stability
    )
    agreement = agree(prepared, classes, space.X, fit.labels, k)
    results = Results(
        seed=seed,
        k=k,
        inertia=fit.inertia,
        sizes=[profile.size for profile in portrait.profiles],
        silhouette=silhouette.mean,
        features=prepared.features,
        id_column=prepared.dataset.id_column,
        label_column=prepared.dataset.label_column,
        rows_in=len(prepared.dataset.table),
        rows_clustered=len(prepared.rows),
        converged=fit.converged,
        findings=findings.codes(evidence),
        n_iter=clustering.winner.n_iter,
        silhouette_rows=silhouette.rows,
        calinski_harabasz=calinski_harabasz(space.X, fit.labels, k, space.weights),
        davies_bouldin=davies_bouldin(space.X, fit.labels, k, space.weights),
        centroids=clustering.centroids.tolist(),
        evidence=evidence,
        quality=prepared.quality,
        selection=selection,
        nesting=find_nesting(prepared, selection, clustering, seed),
        search=clustering.search,
        checks=passed,
        worked_centroid=portrait.worked_centroid,
        overall=portrait.overall,
        profiles=portrait.profiles,
        profiled=portrait.profiled,
        crossings=portrait.crossings,
        totals=portrait.totals,
        center_distances=center_distances(clustering),
        agreement=agreement,
        weighting=describe_weights(prepared, fit.labels, portrait, classes, agreement),
        studies=studied.numbers,
    )
    separation = portrait.overall.separation
    ruled = wants_rules(config, prepared, k)
    details = Details(
        plane=plane.record,
        points=draw_points(plane, prepared, clustering, classes, seed),
        silhouettes=silhouette.outlines(),
        boxes=portrait.boxes,
        other_k=studied.other_k,
        grid=studied.grid,
        starts=studied.starts,
        synthetic=studied.synthetic,
        trace=studied.trace,
        alternatives=studied.alternatives,
        exploration=explore(prepared, separation, seed) if wants_exploration(config) else None,
        rules=find_rules(prepared, clustering, separation, seed) if ruled else None,
        p_values=p_values(portrait.profiled, portrait.crossings),
        retracing=retrace(clustering),
        loop_code=[excerpt(function) for function in LOOP_SOURCE],
        centroid_code=excerpt(centroid_function(space.distance, bool(results.weighting))),
    )
    return results, details


def _self_check(prepared: Prepared, clustering: Clustering) -> list[Check]:
    fit, distance = clustering.fit, clustering.space.distance
    left_out = sum(dropped.count for dropped in prepared.quality.dropped_rows)
    return [
        checks.check_row_count(len(prepared.dataset.table), prepared.rows, fit.labels, left_out),
        checks.check_replay(clustering.winner.labels, clustering.replayed),
        *checks.check_fit(fit, prepared.X, distance, prepared.weights),
    ]
