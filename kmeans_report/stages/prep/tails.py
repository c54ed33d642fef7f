"""Which features take a logarithm."""

import math
from dataclasses import replace

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.stages.prep.columns import FeatureColumn

_LONG_TAIL = 1.5  # skewness
SCALE_POINTS = 11  # ratings up to 0 to 10 have no tail, however skewed


def choose_log(draft: FeatureColumn, columns: str | list[str]) -> FeatureColumn:
    if not draft.feature.measured:
        return draft
    unit = _tail_unit(draft.known)
    draft = replace(draft, long_tailed=unit is not None)
    if columns != "auto":
        return draft.fitted(log=draft.feature.name in columns)
    return draft if unit is None else draft.fitted(log=True, log_unit=unit, floor=0.0)


def _tail_unit(values: Floats) -> float | None:
    """The u for which log(1 + x / u) eases a long tail to the right, if there is one.

    It is the lower quartile of the positive values, so the column's own unit cancels out.
    """
    hundredth = math.ceil(len(values) / 100)
    # A few refunds do not stop amounts from being amounts.
    if 50 * np.count_nonzero(values < 0) > len(values) or skewness(values) <= _LONG_TAIL:
        return None
    ranked = np.sort(np.maximum(values, 0))
    # Without the top hundredth, since a few typos are wild values and not a tail.
    body, positive = ranked[:-hundredth], ranked[ranked > 0]
    skew = skewness(body)
    if skew <= _LONG_TAIL * 2 / 3 or np.count_nonzero(np.diff(ranked)) < SCALE_POINTS:
        return None
    unit = float(positive[len(positive) // 4])
    return unit if abs(skewness(portable.log1p(body / unit))) < skew * 2 / 3 else None


def skewness(values: Floats) -> float:
    centred = values - portable.mean(values)
    # Within ±1, so that cubes neither overflow nor vanish.
    centred /= float(np.abs(centred).max()) or 1.0
    squares = centred * centred
    variance = portable.mean(squares)
    return portable.mean(squares * centred) / variance / math.sqrt(variance) if variance else 0.0
