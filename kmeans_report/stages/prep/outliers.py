"""Outliers by their distance from the median, treated as the user asks."""

from dataclasses import replace

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine import portable
from kmeans_report.stages.prep.columns import FeatureColumn
from kmeans_report.stages.prep.transform import fence, working_values

_MAD_TO_DEVIATION = 1.4826


def treat_outliers(draft: FeatureColumn, config: PrepConfig) -> FeatureColumn:
    """Mark the values beyond `outlier_z` robust deviations, and clip or replace them if asked."""
    if not draft.feature.measured:
        return draft
    working = working_values(draft.feature, draft.values)
    present = ~np.isnan(working)  # under `impute: auto` the gaps are still open
    known = working[present]
    middle = float(np.median(known, overwrite_input=True))
    typical = float(np.median(np.abs(known - middle), overwrite_input=True))
    reach = config.outlier_z * _MAD_TO_DEVIATION * typical
    if reach == 0:
        return draft
    low, high = middle - reach, middle + reach
    outliers = (working < low) | (working > high)
    draft = replace(draft, outliers=outliers, outlier_count=int(np.count_nonzero(outliers)))
    if config.outliers not in ("clip", "impute"):
        return draft
    # One stored value, not the neighbours', so that a new row is treated as the run's own were.
    usual = working[present if draft.outlier_count == len(known) else present & ~outliers]
    replacement = portable.mean(usual) if config.impute == "mean" else float(np.median(usual))
    draft = draft.fitted(
        low=low, high=high, replacement=replacement if config.outliers == "impute" else None
    )
    return replace(draft, values=fence(draft.feature, draft.values))
