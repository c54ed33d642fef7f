"""Values so far out that they would take a cluster, or flatten their feature."""

import math

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.threads import parallel_map
from kmeans_report.stages.prep.columns import FeatureColumn, is_constant
from kmeans_report.stages.prep.transform import original_values, working_values

_REACH = 4  # standard deviations of the other values
_WILD = 8  # of those, for the farthest value; a skewed sample goes beyond _REACH by itself
_FEW = 0.05  # of the values; more than that are the shape of the feature
_INFLATION = 1.25  # of the feature's variance; far values that add less do no harm
_FEWEST_ROWS = 20  # fewer say too little about what is usual
_GROUP = 5  # rows
_JUMP = 1.25  # in the distance from the mean, between two neighbouring values
_TIGHT = 2  # a group's deviation, in those of the other values


def pull_in_wild(drafts: list[FeatureColumn]) -> list[FeatureColumn]:
    """Give limits to the features that hold wild values."""
    usual = parallel_map(_usual, drafts)

    def scores(j: int) -> Floats:
        mean, deviation = usual[j]
        return (working_values(drafts[j].feature, drafts[j].values) - mean) / deviation

    harmed = [j for j in range(len(drafts)) if usual[j][1]]
    far_features = sum((np.abs(scores(j)) > _REACH for j in harmed), np.zeros(1, np.int32))
    drafts = list(drafts)
    for j in harmed:
        z, (mean, deviation) = scores(j), usual[j]
        for name, side in (("floor", -1), ("ceiling", 1)):
            reach = _reach(side * z, far_features > 1)
            if (side * z > reach).any():
                limit = original_values(
                    drafts[j].feature, np.array(mean + side * reach * deviation)
                )
                drafts[j] = drafts[j].fitted(**{name: float(limit)})
    return drafts


def _usual(draft: FeatureColumn) -> tuple[float, float]:
    """The mean and deviation without the far values; zeros unless these inflate the variance."""
    known = draft.known
    if not draft.feature.measured or len(known) < _FEWEST_ROWS:
        return 0.0, 0.0
    working = working_values(draft.feature, known)
    # Both ends go first, since a wild value can hide behind the deviation that it inflates.
    others = np.delete(working, [working.argmin(), working.argmax()])
    while True:
        if is_constant(others):
            return 0.0, 0.0
        mean, deviation = portable.mean(others), math.sqrt(portable.variance(others))
        near = np.abs(others - mean) <= _REACH * deviation
        if near.all() or np.count_nonzero(near) < (1 - _FEW) * (len(working) - 2):
            break
        others = others[near]
    if np.abs(working - mean).max() <= _WILD * deviation:
        return 0.0, 0.0
    pulled = np.clip(working, mean - _REACH * deviation, mean + _REACH * deviation)
    harmful = portable.variance(working) > _INFLATION * portable.variance(pulled)
    return (mean, deviation) if harmful else (0.0, 0.0)


def _reach(z: Floats, far_elsewhere: np.ndarray) -> float:
    """How far up values may lie: _REACH, or to the end of the farthest small cluster.

    That is a group of values beyond an empty stretch, which lie close together or whose rows are
    far out in another feature too. Mistyped values are neither.
    """
    rows = np.flatnonzero(z > _REACH)
    rows = rows[np.argsort(z[rows], kind="stable")]
    ladder = np.append(np.max(z, where=z <= _REACH, initial=0), z[rows])
    groups = np.split(rows, np.flatnonzero(ladder[1:] > _JUMP * ladder[:-1]))[1:]
    for group in reversed(groups):
        if len(group) >= _GROUP and (
            portable.variance(z[group]) <= _TIGHT * _TIGHT
            or 2 * np.count_nonzero(far_elsewhere[group]) > len(group)
        ):
            # With room to spare, so that rounding on the way back cannot cut into the group.
            return float(z[group[-1]]) + 1
    return _REACH
