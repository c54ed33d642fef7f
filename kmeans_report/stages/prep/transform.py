"""Applying fitted steps. The run's own rows and new ones pass through the same code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import project
from kmeans_report.engine.threads import blocks, parallel_map
from kmeans_report.errors import InputError
from kmeans_report.records.model import Donors, Feature, Projection, Transform
from kmeans_report.stages.prep.columns import any_of, as_numbers
from kmeans_report.stages.prep.neighbours import neighbour_medians
from kmeans_report.tables.table import Category


@dataclass(frozen=True)
class Applied:
    values: Floats  # (n, features) in original units, gaps filled and fences applied
    X: Floats
    unseen: dict[str, list[str]]  # category -> its values that the run never met


def apply_transform(transform: Transform, columns: Mapping[str, Floats | Category]) -> Applied:
    """Prepare new rows, each by itself."""

    features = transform.features
    cells = parallel_map(
        lambda one: fence(one, as_numbers(one.column, columns[one.column], one.level)), features
    )
    values = as_matrix(filled(features, transform.donors, cells))
    known = {(feature.column, feature.level) for feature in features}
    unseen = {
        name: levels
        for name, cells in columns.items()
        if isinstance(cells, Category)
        and (levels := [level for level in cells.levels if (name, level) not in known])
    }
    return Applied(values, to_prepared(transform, values), unseen)


def filled(
    features: Sequence[Feature], donors: Donors | None, columns: Sequence[Floats]
) -> list[Floats]:
    """The columns without gaps. A category's, and a row's without any value, take `fill`."""
    gaps = [np.isnan(column) for column in columns]
    rows = np.flatnonzero(any_of(gaps) & ~reduce(np.logical_and, gaps))
    found = None
    if donors and len(rows):

        def comparable(values: Iterable[Floats]) -> Floats:
            return as_matrix(list(map(working_values, features, values))) / donors.scales

        offered = np.array(donors.rows, np.float64)
        gappy = comparable(column[rows] for column in columns)
        found = neighbour_medians(gappy, comparable(offered.T), offered)

    def complete(j: int) -> Floats:
        if not gaps[j].any():
            return columns[j]
        values = columns[j].copy()
        if found is not None and features[j].level is None:
            values[rows] = np.where(gaps[j][rows], found[:, j], values[rows])
        values[np.isnan(values)] = fence(features[j], np.array([features[j].fill]))
        return values

    return parallel_map(complete, range(len(features)))


def to_prepared(transform: Transform, values: Floats) -> Floats:
    """Take gap-free rows from original units to the space that is clustered."""
    return to_scores(transform.pca, to_scaled(transform.features, values))


def to_original(transform: Transform, points: Floats) -> Floats:
    """Points of the clustered space in original units. Dropped components are at their mean."""
    if pca := transform.pca:
        axes = np.array(pca.axes).T
        points = project(points * pca.scale, np.zeros(points.shape[1]), axes) + pca.mean
    pairs = zip(transform.features, points.T, strict=True)
    return as_matrix([original_values(one, x * one.scale + one.offset) for one, x in pairs])


def to_scaled(features: Sequence[Feature], values: Floats) -> Floats:
    offsets = np.array([feature.offset for feature in features])
    scaled = values - offsets
    for j, feature in enumerate(features):
        if feature.log or feature.floor is not None or feature.ceiling is not None:
            scaled[:, j] = working_values(feature, values[:, j]) - feature.offset
    scaled /= [feature.scale for feature in features]
    return scaled


def to_scores(pca: Projection | None, scaled: Floats) -> Floats:
    if pca is None:
        return scaled
    return project(scaled, np.array(pca.mean), np.array(pca.axes)) / pca.scale


def working_values(feature: Feature, values: Floats) -> Floats:
    """The values within the feature's limits, and after any logarithm."""
    if feature.floor is not None or feature.ceiling is not None:
        values = np.clip(values, feature.floor, feature.ceiling)
    if not feature.log:
        return values
    if (values <= -feature.log_unit).any():
        raise InputError(
            f"Column {feature.name!r} holds {np.nanmin(values):g}, but log(1 + x) needs values "
            "above -1. Correct the value, or take the column out of prep.log."
        )
    return portable.log1p(values / feature.log_unit)


def original_values(feature: Feature, working: Floats) -> Floats:
    """Undo any logarithm."""
    return portable.expm1(working) * feature.log_unit if feature.log else working


def fence(feature: Feature, values: Floats) -> Floats:
    """Clip or replace the values beyond the feature's fences, all in original units."""
    if feature.low is None or feature.high is None:
        return values
    working = working_values(feature, values)
    beyond = (working < feature.low) | (working > feature.high)
    treated = np.clip(working[beyond], feature.low, feature.high)
    if feature.replacement is not None:
        treated[:] = feature.replacement
    values = values.copy()
    values[beyond] = original_values(feature, treated)
    return values


def as_matrix(columns: Sequence[Floats]) -> Floats:
    matrix = np.empty((len(columns[0]), len(columns)))

    def fill(block: tuple[int, int]) -> None:
        rows = slice(*block)
        matrix[rows] = np.array([column[rows] for column in columns]).T

    parallel_map(fill, blocks(len(matrix), 4096))  # blocks that turn around within the cache
    return matrix
