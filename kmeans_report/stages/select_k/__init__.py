"""Stage 2: the evidence for each K, and a recommendation."""

from kmeans_report.config import Config
from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.engine.lloyd import Fit
from kmeans_report.engine.pairs import SILHOUETTE_ROWS
from kmeans_report.engine.space import Space, distinct_rows, require_distinct
from kmeans_report.engine.threads import threads_for
from kmeans_report.records.findings import StructureTest
from kmeans_report.records.selection import FEW_CLUSTERS, KPoint, KSelection, Objection
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.select_k import criteria, rule
from kmeans_report.stages.select_k.curves import completed, scan, widest_range
from kmeans_report.stages.select_k.fits import STARTS
from kmeans_report.stages.select_k.gap import gap_statistic
from kmeans_report.stages.select_k.sampling import check_leaders, scan_sample
from kmeans_report.stages.select_k.structure import prepared_structure, structure_test


def select_k(prepared: Prepared, config: Config) -> KSelection:
    distance, seed = config.restarts.distance, config.seed
    space = prepared.space(distance)
    return recommend(space, config.select_k, seed, prepared_structure(prepared, distance, seed))


def recommend(
    space: Space, settings: SelectKConfig, seed: int, test: StructureTest | None = None
) -> KSelection:
    """Without a `test` of the table's own columns, those of the space are tested for structure."""
    require_distinct(space.X, settings.min, "select_k.min")
    test = test or structure_test(space.X, space.distance, seed, weights=space.weights)
    wanted = widest_range(settings, len(space.X), test.found)
    sample = scan_sample(space, settings.sample, seed)
    distinct = distinct_rows(sample.X, SILHOUETTE_ROWS)
    if distinct <= wanted and distinct < distinct_rows(space.X, wanted + 1):
        sample, distinct = space, distinct_rows(space.X, SILHOUETTE_ROWS)
    # With a cluster for every row there is no silhouette.
    limit = max(min(wanted, distinct, len(sample.X) - 1), settings.min)

    with threads_for(sample.X.size):
        last, fits, points = scan(sample, settings, limit, distinct, seed)
        gap = gap_statistic(sample, {k: fits[k] for k in range(1, last + 1)}, settings, seed)
    curves = [completed(k, points, gap, distinct, space.distance) for k in range(1, last + 1)]

    in_range = curves[settings.min - 1 :]
    by_score = sorted(in_range, key=lambda point: -(point.score or 0))
    picks = criteria.picks(in_range, test.found)
    objections = _objections(sample, in_range, fits)
    if picks["silhouette"] == settings.max and objections.get(last) == "no_bend":
        del objections[last]  # the bend may lie beyond a range that the user cut short
    ranked = [point for point in by_score if point.k not in objections]
    candidates = [] if sample is space else check_leaders(space, ranked, fits, distinct, seed)
    ranking = [(leader.k, leader.score or 0) for leader in candidates or ranked]

    k = ranking[0][0]
    capped = last == limit < wanted
    at_edge = k == last and not capped and k < distinct
    doubtful = not test.found or (at_edge and picks["elbow"] != k)
    return KSelection(
        k=k,
        runner_up=rule.runner_up(ranking),
        confidence="low" if doubtful else rule.confidence(ranking, in_range, picks, space.distance),
        structure=test.found,
        at_edge=at_edge,
        picks=picks,
        disagree=criteria.disagree(k, picks),
        curves=curves,
        k_min=settings.min,
        k_max=last,
        capped=capped,
        distinct_rows=distinct if capped else None,
        starts=STARTS,
        scan_rows=len(sample.X),
        silhouette_rows=min(len(sample.X), SILHOUETTE_ROWS),
        gap_rows=gap.rows,
        candidates=candidates,
        weight_rows=distinct,
        passed_over={p.k: objections[p.k] for p in by_score[: by_score.index(ranked[0])]},
        structure_test=test,
    )


def _objections(sample: Space, points: list[KPoint], fits: dict[int, Fit]) -> dict[int, Objection]:
    """The large values of K that may not win, and why. A range of large values alone has none."""
    if points[0].k > FEW_CLUSTERS:
        return {}
    found = {point.k: rule.objection(point, sample, fits[point.k].labels) for point in points}
    return {k: objection for k, objection in found.items() if objection}
