"""How much the partition depends on scaling and on PCA."""

from itertools import combinations

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pca import components_for, principal_axes, project
from kmeans_report.engine.space import Space, distinct_rows, without_direction
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.model import Feature
from kmeans_report.records.studies import ALIKE, Preparation, PreprocessingStudy
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.studies.sample import StudySample, refit
from kmeans_report.stages.prep.scaling import rescaled

USUAL_SHARE = 0.85  # of the variance, for PCA where the run sets none
_STARTS, _EFFORT = 10, 0.05


def study_preprocessing(
    sample: StudySample, features: list[Feature], config: PrepConfig, classes: Classes
) -> PreprocessingStudy | None:
    """None where fewer than two of the variants can be clustered."""
    matrices = _variants(sample.values, sample.space.weights, features, config)

    def partition(variant: Preparation) -> Labels | None:
        if len(without_direction(matrices[variant], sample.space.distance)):
            return None
        space = Space.of(matrices[variant], sample.space.distance, sample.space.weights)
        if distinct_rows(space.X, sample.k) < sample.k:
            return None
        return refit(space, sample.labels, sample.seed, "preprocessing", _STARTS, _EFFORT).labels

    fitted = zip(matrices, parallel_map(partition, matrices), strict=True)
    found = {variant: labels for variant, labels in fitted if labels is not None}
    if len(found) < 2:
        return None
    ari = {a: {b: adjusted_rand(found[a], found[b]) for b in found} for a in found}
    first, second = min(combinations(found, 2), key=lambda pair: ari[pair[0]][pair[1]])
    with_classes = [classes.ari(labels, sample.rows) for labels in found.values()]
    with_run = [adjusted_rand(sample.labels, labels) for labels in found.values()]
    control = refit(sample.space, sample.labels, sample.seed, "preprocessing", _STARTS, _EFFORT)
    return PreprocessingStudy(
        rows=len(sample.rows),
        variants=list(found),
        components=matrices["pca"].shape[1],
        ari=[list(row.values()) for row in ari.values()],
        ari_with_run=with_run,
        ari_with_classes=[score for score in with_classes if score is not None] or None,
        least_alike=(first, second),
        lowest_ari=ari[first][second],
        matters=min(adjusted_rand(control.labels, labels) for labels in found.values()) < ALIKE,
        control=adjusted_rand(sample.labels, control.labels),
    )


def _variants(
    values: Floats, weights: Floats, features: list[Feature], config: PrepConfig
) -> dict[Preparation, Floats]:
    """All of them keep the run's treatment of gaps and outliers, and its logarithms."""
    zscores = rescaled(features, values, "zscore", weights)
    axes = principal_axes(zscores, weights)
    if isinstance(config.pca, int):
        kept = config.pca
    else:
        kept = components_for(axes.variances, USUAL_SHARE if config.pca == "none" else config.pca)
    scores = project(zscores, axes.mean, axes.axes[:kept])
    return {
        "raw": rescaled(features, values, "none", weights),
        "minmax": rescaled(features, values, "minmax", weights),
        "zscore": zscores,
        "pca": scores,
        "whitened": scores / np.sqrt(axes.variances[:kept]),
    }
