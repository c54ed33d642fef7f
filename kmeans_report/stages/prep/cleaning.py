"""Gaps, logarithms and outliers, fitted one column at a time."""

from dataclasses import replace

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.stages.prep.columns import FeatureColumn
from kmeans_report.stages.prep.transform import fence, working_values

_MAD_TO_DEVIATION = 1.4826
_LONG_TAIL = 1.5  # skewness


def fill_gaps(draft: FeatureColumn, method: str) -> FeatureColumn:
    known = draft.values[~draft.gaps] if draft.gaps.any() else draft.values
    # A category's gap takes each value's share, which favours none of them.
    measured = draft.feature.level is None
    fill = float(np.median(known) if measured and method != "mean" else known.mean())
    draft = draft.fitted(fill=fill)
    if known is draft.values:
        return draft
    values = draft.values.copy()
    by_neighbours = measured and method in ("linear", "nearest")
    values[draft.gaps] = _from_neighbours(known, draft.gaps, method) if by_neighbours else fill
    return replace(draft, values=values)


def _from_neighbours(known: Floats, gaps: np.ndarray, method: str) -> Floats:
    """Values from the rows above and below. A gap at either end takes the nearest value."""
    places, wanted = np.flatnonzero(~gaps), np.flatnonzero(gaps)
    following = places.searchsorted(wanted)
    before, after = np.maximum(following - 1, 0), np.minimum(following, len(places) - 1)
    part = (wanted - places[before]) / np.maximum(places[after] - places[before], 1)
    if method == "nearest":
        return np.where(part < 0.5, known[before], known[after])
    return known[before] + part * (known[after] - known[before])


def choose_log(draft: FeatureColumn, columns: str | list[str]) -> FeatureColumn:
    if draft.feature.level is not None:
        return draft
    draft = replace(draft, long_tailed=_has_long_tail(draft.values))
    return draft.fitted(
        log=draft.long_tailed if columns == "auto" else draft.feature.name in columns
    )


def _has_long_tail(values: Floats) -> bool:
    """Strongly skewed to the right, in a way that a logarithm eases by a third or more."""
    if values.min() < 0 or skewness(values) <= _LONG_TAIL:
        return False
    # Without the top hundredth, since a few typos are outliers and not a tail.
    body = values[values <= np.quantile(values, 0.99, method="higher")]
    skew = skewness(body)
    return skew > _LONG_TAIL * 2 / 3 and abs(skewness(portable.log1p(body))) < skew * 2 / 3


def skewness(values: Floats) -> float:
    centred = values - values.mean()
    squares = centred * centred
    variance = squares.mean()
    return float((squares * centred).mean() / variance / np.sqrt(variance)) if variance else 0.0


def treat_outliers(draft: FeatureColumn, config: PrepConfig) -> FeatureColumn:
    """Mark the values beyond `outlier_z` robust deviations, and clip or replace them if asked."""
    if draft.feature.level is not None:
        return draft
    working = working_values(draft.feature, draft.values)
    middle = float(np.median(working))
    deviations = np.abs(working - middle)
    reach = (
        config.outlier_z * _MAD_TO_DEVIATION * float(np.median(deviations, overwrite_input=True))
    )
    if reach == 0:
        return draft
    low, high = middle - reach, middle + reach
    outliers = (working < low) | (working > high)
    draft = replace(draft, outliers=outliers, outlier_count=int(outliers.sum()))
    if config.outliers in ("flag", "drop"):
        return draft
    # One stored value, not the neighbours', so that a new row is treated as the run's own were.
    usual = working if draft.outliers.all() else working[~draft.outliers]
    replacement = float(usual.mean() if config.impute == "mean" else np.median(usual))
    draft = draft.fitted(
        low=low, high=high, replacement=replacement if config.outliers == "impute" else None
    )
    return replace(draft, values=fence(draft.feature, draft.values))
