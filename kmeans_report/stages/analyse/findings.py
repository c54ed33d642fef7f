"""Deciding what the results call for saying. docs/findings.md lists the rules."""

import numpy as np

from kmeans_report.config import Config
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.nearest import nearest_labels
from kmeans_report.engine.space import Space
from kmeans_report.engine.statistics import representative_rows
from kmeans_report.engine.streams import stream
from kmeans_report.records.findings import (
    Clusters,
    Findings,
    Flag,
    GroupingVerdict,
    Share,
    WrongModel,
)
from kmeans_report.records.quality import Quality
from kmeans_report.records.results import Search
from kmeans_report.records.selection import KSelection
from kmeans_report.records.single_runs import near_best
from kmeans_report.records.studies import StabilityStudy
from kmeans_report.stages.analyse import features
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.gaps import touching_groups
from kmeans_report.stages.analyse.shape import find_wrong_model
from kmeans_report.stages.analyse.ties import spread_ties
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.transform import to_scaled, to_scores
from kmeans_report.stages.restarts.clustering import Clustering

_STRONG, _MODERATE = 0.5, 0.25
_SHAPE_ROWS, _SHAPE_CELLS = 3000, 100_000


def find(
    prepared: Prepared,
    selection: KSelection,
    clustering: Clustering,
    config: Config,
    silhouette: float | None,
    classes: Classes,
    stability: StabilityStudy | None,
) -> Findings:
    search, quality = clustering.search, prepared.quality
    real = selection.structure  # without it, the recommended K is not worth arguing about
    shapes = wrong_model(prepared, clustering, config.seed)
    # Rings are structure too, though of a kind that the test may not see.
    noise = not real and not shapes
    # Coin flips fall into tight clusters, whose silhouette says nothing.
    telling = None if noise else silhouette
    return Findings(
        wrong_model=shapes,
        no_structure=_flag(noise),
        not_converged=_flag(not clustering.fit.converged),
        strong_structure=_flag(telling is not None and telling > _STRONG),
        moderate_structure=_flag(telling is not None and _MODERATE <= telling <= _STRONG),
        weak_structure=_flag(silhouette is not None and silhouette < _MODERATE),
        k_differs=_flag(real and clustering.k + search.dropped_clusters != selection.k),
        classes_differ=_flag(real and 1 < len(classes.names) != selection.k),
        criteria_disagree=_flag(real and selection.disagree),
        unclear_elbow=_flag(not selection.clear_elbow),
        k_at_edge=_flag(real and selection.at_edge),
        k_range_capped=_flag(selection.capped),
        dominant_feature=features.dominant_feature(quality),
        long_tail=features.long_tail(quality),
        many_features=features.many_features(prepared, config.seed),
        rows_changed=_rows_changed(quality, len(prepared.dataset.table)),
        unstable_restarts=_unstable_restarts(search),
        unstable_clusters=_clusters([one != "stable" for one in stability.verdicts])
        if stability
        else None,
        tiny_clusters=_tiny_clusters(clustering.fit.labels),
        empty_refilled=_flag(clustering.winner.refills > 0),
        empty_dropped=_flag(search.dropped_clusters > 0),
        grouping=find_grouping(clustering, real, config.seed) if not shapes else None,
    )


def codes(findings: Findings) -> list[str]:
    return [code for code, evidence in findings if evidence is not None and code != "grouping"]


def find_grouping(clustering: Clustering, real: bool, seed: int) -> GroupingVerdict | None:
    if not real:
        return GroupingVerdict(verdict="noise", groups=[])
    if clustering.k == 1:
        return None
    groups = touching_groups(clustering, seed)
    separate = len(groups) == clustering.k
    return GroupingVerdict(verdict="separate" if separate else "segments", groups=groups)


def _flag(applies: bool) -> Flag | None:
    return Flag() if applies else None


def _clusters(marked: list[bool]) -> Clusters | None:
    return Clusters(clusters=(np.flatnonzero(marked) + 1).tolist()) if any(marked) else None


def wrong_model(prepared: Prepared, clustering: Clustering, seed: int) -> WrongModel | None:
    rng = stream(seed, "shape")
    size = min(_SHAPE_ROWS, max(_SHAPE_CELLS // len(prepared.features), 500))
    rows = representative_rows(rng, len(prepared.rows), size, prepared.weights)
    # Blurred after scaling: before it, the limit for wild values would tie the rows again.
    blurred = spread_ties(to_scaled(prepared.transform.features, prepared.values[rows]), rng)
    space = Space.of(to_scores(prepared.transform.pca, blurred), clustering.space.distance)
    return find_wrong_model(space, nearest_labels(space, clustering.fit.centers), seed)


def _rows_changed(quality: Quality, rows_in: int) -> Share | None:
    # Rows without weight, empty lines and totals were never part of the data.
    absent = ("weightless", "empty", "aggregate")
    lost = [one.count for one in quality.dropped_rows if one.reason not in absent]
    count = quality.rows_altered + sum(lost)
    return Share(count=count, share=count / rows_in) if 10 * count > rows_in else None


def _unstable_restarts(search: Search) -> Share | None:
    close = near_best([restart.sse for restart in search.restarts])
    starts = len(search.restarts)
    return Share(count=close, share=close / starts) if 5 * close < starts else None


def _tiny_clusters(labels: Labels) -> Clusters | None:
    sizes = np.bincount(labels)
    least = max(3, len(labels) / len(sizes) / 10)
    return _clusters((sizes < least).tolist()) if len(sizes) > 1 else None
