"""Findings about the features: what a second look at the preparation might change."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.pca import components_for
from kmeans_report.records.findings import FeatureShare, ManyFeatures, Names
from kmeans_report.records.quality import Quality
from kmeans_report.stages.analyse.plane import sampled_axes
from kmeans_report.stages.analyse.studies.preprocessing import USUAL_SHARE
from kmeans_report.stages.prep.prepared import Prepared

_MANY = 20


def dominant_feature(quality: Quality) -> FeatureShare | None:
    """Over half of the variance, and four times as much as the average other measurement."""
    measured = [one for one in quality.features if not (one.encoded or one.flag)]
    if len(measured) < 2:
        return None
    variances = np.array([feature.variance_after for feature in measured])
    top = variances.max()
    share = top / portable.total([feature.variance_after for feature in quality.features])
    if share > 0.5 and top >= 4 * (portable.total(variances) - top) / (len(measured) - 1):
        return FeatureShare(feature=measured[variances.argmax()].name, share=share)
    return None


def long_tail(quality: Quality) -> Names | None:
    # The skewness is measured last, and treating the outliers may have removed the tail.
    names = [
        one.name
        for one in quality.features
        if one.long_tailed and not one.logged and one.skewness > 1
    ]
    return Names(features=names) if names else None


def many_features(prepared: Prepared, seed: int) -> ManyFeatures | None:
    if prepared.quality.pca or len(prepared.features) < _MANY:
        return None
    axes, rows = sampled_axes(prepared.X, seed, prepared.weights)
    components = components_for(axes.variances, USUAL_SHARE)
    return ManyFeatures(features=len(prepared.features), components=components, rows=rows)
