"""Scaling and principal components."""

import math
from collections.abc import Sequence

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine import portable, statistics
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import components_for, principal_axes
from kmeans_report.engine.weights import UNWEIGHTED
from kmeans_report.errors import InputError
from kmeans_report.records.model import Feature, Projection
from kmeans_report.records.quality import Components
from kmeans_report.stages.prep.transform import as_matrix, working_values


def fit_scale(
    feature: Feature, working: Floats, method: str, weights: Floats
) -> tuple[float, float]:
    """A feature's offset and scale, from its values after any limits and logarithm."""
    if feature.level is not None:
        # Two rows of different categories end up 1 apart. Z-scored, a rare one would dominate.
        return 0.0, math.sqrt(2)
    if method == "none":
        return 0.0, 1.0
    if method == "minmax":
        return float(working.min()), float(np.ptp(working)) or 1.0
    if feature.flag:
        # As 0 and 2, an even flag weighs as much as a z-score, and a rare one is not blown up.
        return 0.0, 0.5
    deviation = math.sqrt(statistics.variance(working, weights)) or 1.0
    if method == "zscore":
        return statistics.mean(working, weights), deviation
    lower, median, upper = statistics.quantiles(working, weights, [0.25, 0.5, 0.75])
    return median, upper - lower or deviation


def rescaled(
    features: Sequence[Feature], values: Floats, method: str, weights: Floats = UNWEIGHTED
) -> Floats:
    """Gap-free rows in original units under another scaling, with the run's other steps."""
    columns = []
    for feature, column in zip(features, values.T, strict=True):
        working = working_values(feature, column)
        offset, scale = fit_scale(feature, working, method, weights)
        columns.append((working - offset) / scale)
    return as_matrix(columns)


def fit_pca(scaled: Floats, weights: Floats, config: PrepConfig) -> tuple[Projection, Components]:
    found = principal_axes(scaled, weights)
    if isinstance(config.pca, float):
        kept = components_for(found.variances, config.pca)
    elif int(config.pca) <= scaled.shape[1]:
        # A component without variance carries nothing, and whitening would blow it up.
        kept = min(int(config.pca), len(found.variances))
    else:
        raise InputError(
            f"prep.pca asks for {config.pca} components, but there are only {scaled.shape[1]} "
            "features. Ask for fewer, or for a share of the variance such as 0.85."
        )
    scale = np.sqrt(found.variances[:kept]) if config.whiten else np.ones(kept)
    return (
        Projection(mean=found.mean.tolist(), axes=found.axes[:kept].tolist(), scale=scale.tolist()),
        Components(
            explained=(found.variances / portable.total(found.variances)).tolist(), kept=kept
        ),
    )
