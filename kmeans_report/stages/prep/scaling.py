"""Scaling and principal components."""

import math

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import components_for, principal_axes
from kmeans_report.errors import InputError
from kmeans_report.records.model import Projection
from kmeans_report.records.quality import Components


def fit_scale(values: Floats, method: str, encoded: bool) -> tuple[float, float]:
    """A column's offset and scale."""
    if encoded:
        # Two rows of different categories end up 1 apart. Z-scored, a rare one would dominate.
        return 0.0, math.sqrt(2)
    if method == "none":
        return 0.0, 1.0
    if method == "minmax":
        return float(values.min()), float(np.ptp(values)) or 1.0
    deviation = float(values.std(ddof=1)) or 1.0
    if method == "zscore":
        return float(values.mean()), deviation
    lower, median, upper = np.quantile(values, [0.25, 0.5, 0.75]).tolist()
    return median, upper - lower or deviation


def scale_values(values: Floats, method: str, encoded: np.ndarray) -> Floats:
    fitted = [
        fit_scale(column, method, flag) for column, flag in zip(values.T, encoded, strict=True)
    ]
    offsets, scales = np.array(fitted).T
    return (values - offsets) / scales


def fit_pca(scaled: Floats, config: PrepConfig) -> tuple[Projection, Components]:
    found = principal_axes(scaled)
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
        Components(explained=(found.variances / found.variances.sum()).tolist(), kept=kept),
    )
