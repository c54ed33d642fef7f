"""Applying fitted steps. The run's own rows and new ones pass through the same code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import project
from kmeans_report.engine.threads import blocks, parallel_map
from kmeans_report.errors import InputError
from kmeans_report.records.model import Feature, Projection, Transform
from kmeans_report.stages.prep.columns import as_numbers
from kmeans_report.tables.dataset import Category


@dataclass(frozen=True)
class Applied:
    values: Floats  # (n, features) in original units, gaps and outliers treated
    X: Floats
    unseen: dict[str, list[str]]  # category -> its values that the run never met


def apply_transform(transform: Transform, columns: Mapping[str, Floats | Category]) -> Applied:
    """Prepare new rows, each by itself."""

    def cleaned(feature: Feature) -> Floats:
        values = as_numbers(feature.column, columns[feature.column], feature.level)
        return fence(feature, np.where(np.isnan(values), feature.fill, values))

    values = as_matrix(parallel_map(cleaned, transform.features))
    known = {(feature.column, feature.level) for feature in transform.features}
    unseen = {
        name: levels
        for name, cells in columns.items()
        if isinstance(cells, Category)
        and (levels := [level for level in cells.levels if (name, level) not in known])
    }
    return Applied(values, to_prepared(transform, values), unseen)


def to_prepared(transform: Transform, values: Floats) -> Floats:
    """Take gap-free rows from original units to the space that is clustered."""
    return to_scores(transform.pca, to_scaled(transform.features, values))


def to_scaled(features: Sequence[Feature], values: Floats) -> Floats:
    offsets = np.array([feature.offset for feature in features])
    scaled = values - offsets
    for j, feature in enumerate(features):
        if feature.log:
            scaled[:, j] = working_values(feature, values[:, j]) - feature.offset
    scaled /= [feature.scale for feature in features]
    return scaled


def to_scores(pca: Projection | None, scaled: Floats) -> Floats:
    if pca is None:
        return scaled
    return project(scaled, np.array(pca.mean), np.array(pca.axes)) / pca.scale


def working_values(feature: Feature, values: Floats) -> Floats:
    """The values after any logarithm."""
    if not feature.log:
        return values
    if (values <= -1).any():
        raise InputError(
            f"Column {feature.name!r} holds {values.min():g}, but log(1 + x) needs values above "
            "-1. Correct the value, or take the column out of prep.log."
        )
    return portable.log1p(values)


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
    values[beyond] = portable.expm1(treated) if feature.log else treated
    return values


def as_matrix(columns: Sequence[Floats]) -> Floats:
    matrix = np.empty((len(columns[0]), len(columns)))

    def fill(block: tuple[int, int]) -> None:
        rows = slice(*block)
        matrix[rows] = np.array([column[rows] for column in columns]).T

    parallel_map(fill, blocks(len(matrix), 4096))  # blocks that turn around within the cache
    return matrix
