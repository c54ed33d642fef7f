"""Stage 2: the evidence for each K, and a recommendation."""

from typing import TYPE_CHECKING

from kmeans_report.config import Config
from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.engine.pairs import SILHOUETTE_ROWS
from kmeans_report.engine.space import Space, distinct_rows, require_distinct
from kmeans_report.engine.threads import threads_for
from kmeans_report.records.selection import KSelection
from kmeans_report.stages.select_k import rule
from kmeans_report.stages.select_k.curves import completed, scan, widest_range
from kmeans_report.stages.select_k.fits import STARTS
from kmeans_report.stages.select_k.gap import gap_statistic
from kmeans_report.stages.select_k.sampling import check_leaders, scan_sample

if TYPE_CHECKING:  # choose_k needs no table reader
    from kmeans_report.stages.prep.prepared import Prepared


def select_k(prepared: "Prepared", config: Config) -> KSelection:
    return recommend(prepared.space(config.restarts.distance), config.select_k, config.seed)


def recommend(space: Space, settings: SelectKConfig, seed: int) -> KSelection:
    require_distinct(space.X, settings.min, "select_k.min")
    wanted = widest_range(settings, len(space.X))
    sample = scan_sample(space, settings.sample, seed)
    distinct = distinct_rows(sample.X, wanted + 1)
    if distinct <= wanted and distinct < distinct_rows(space.X, wanted + 1):
        sample, distinct = space, distinct_rows(space.X, wanted + 1)
    # With a cluster for every row there is no silhouette.
    limit = max(min(wanted, distinct, len(sample.X) - 1), settings.min)

    with threads_for(sample.X.size):
        last, fits, points = scan(sample, settings, limit, distinct, seed)
        gap = gap_statistic(sample, {k: fits[k] for k in range(1, last + 1)}, settings, seed)
    sse = {k: fit.inertia for k, fit in fits.items()}
    curves = [completed(points[k], sse, gap, space.distance) for k in range(1, last + 1)]

    in_range = curves[settings.min - 1 :]
    ranked = sorted(in_range, key=lambda point: -(point.score or 0))
    candidates = [] if sample is space else check_leaders(space, ranked, fits, seed)
    leaders = [(leader.k, leader.score or 0) for leader in candidates or ranked]

    k = leaders[0][0]
    structure = rule.has_structure(curves)
    picks = rule.picks(in_range, structure)
    capped = last == limit < wanted
    at_edge = k == last and not capped and k < distinct
    disagree = rule.disagree(k, picks)
    return KSelection(
        k=k,
        runner_up=leaders[1][0] if len(leaders) > 1 else None,
        confidence=rule.confidence(
            [score for _, score in leaders],
            space.distance,
            doubtful=not structure or (at_edge and picks["elbow"] != k),
            contested=disagree or at_edge,
        ),
        structure=structure,
        at_edge=at_edge,
        picks=picks,
        disagree=disagree,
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
    )
