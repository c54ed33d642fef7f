"""One numeric column on its way through preparation."""

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.space import LARGEST
from kmeans_report.engine.weights import weights_at
from kmeans_report.errors import InputError
from kmeans_report.records.model import Feature
from kmeans_report.records.quality import DroppedColumn
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.table import Category


@dataclass(frozen=True)
class FeatureColumn:
    """A feature's values in original units, with the steps fitted so far."""

    feature: Feature
    values: Floats
    gaps: np.ndarray  # the cells that were missing
    missing_rate: float  # measured before any row is left out for its gaps
    outliers: np.ndarray
    weights: Floats  # the rows', or empty
    outlier_count: int = 0  # counted before any row is left out for it
    long_tailed: bool = False

    @property
    def known(self) -> Floats:
        return self.values[~self.gaps] if self.gaps.any() else self.values

    @property
    def known_weights(self) -> Floats:
        return weights_at(self.weights, ~self.gaps)

    def fitted(self, **steps: float | bool | None) -> "FeatureColumn":
        return replace(self, feature=self.feature.model_copy(update=steps))

    def take(self, rows: Indices) -> "FeatureColumn":
        return replace(
            self,
            values=self.values[rows],
            gaps=self.gaps[rows],
            outliers=self.outliers[rows],
            weights=weights_at(self.weights, rows),
        )


def numeric_columns(dataset: Dataset) -> list[FeatureColumn]:
    """The features as numbers. A category becomes a 0/1 column for each of its values."""
    drafts = []
    for column, cells in dataset.features.items():
        for level in cells.levels if isinstance(cells, Category) else [None]:
            name = column if level is None else f"{column}={level}"
            values = as_numbers(column, cells, level)
            gaps = np.isnan(values)
            feature = Feature(name=name, column=column, level=level, flag=column in dataset.flags)
            drafts.append(
                FeatureColumn(feature, values, gaps, 0.0, np.zeros_like(gaps), dataset.weights)
            )
    return drafts


def with_missing_rate(draft: FeatureColumn) -> FeatureColumn:
    return replace(draft, missing_rate=np.count_nonzero(draft.gaps) / len(draft.gaps))


def as_numbers(column: str, cells: Floats | Category, level: str | None) -> Floats:
    if isinstance(cells, Category):
        marked = cells.levels.index(level) if level in cells.levels else -1
        return np.where(cells.codes < 0, np.nan, cells.codes == marked)
    if (np.abs(cells) > LARGEST).any():
        raise InputError(
            f"Column {column!r} holds {cells[np.abs(cells) > LARGEST][0]:g}, which is too large "
            "to square. Give the column in larger units, or blank that cell if it is a marker."
        )
    # Which of -0.0 and 0.0 is the minimum or the median depends on the processor.
    return cells + 0.0 if np.signbit(cells[cells == 0]).any() else cells


def drop_useless(
    drafts: list[FeatureColumn], max_missing: float
) -> tuple[list[FeatureColumn], list[DroppedColumn]]:
    """Leave out the columns with too many gaps, and those that never vary."""
    kept, dropped = [], []
    for draft in drafts:
        name, rate = draft.feature.name, draft.missing_rate
        if rate >= max_missing:
            dropped.append(DroppedColumn(name=name, reason="missing", missing_rate=rate))
        elif is_constant(draft.values):
            dropped.append(DroppedColumn(name=name, reason="constant", missing_rate=rate))
        else:
            kept.append(draft)
    if not kept:
        causes = [
            f"{one.name!r} is "
            + ("constant" if one.reason == "constant" else f"{one.missing_rate:.0%} missing")
            for one in dropped[:5]
        ]
        raise InputError(
            f"No feature is left to cluster {len(drafts[0].values)} row(s) by: "
            f"{', '.join(causes)}. Use rows and columns that vary, or raise prep.max_missing to "
            "keep columns with gaps."
        )
    return kept, dropped


def is_constant(values: Floats) -> bool:
    """Whether the values differ by rounding at most, as 0.1 + 0.2 does from 0.3."""
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    return not high - low > max(2e-15 * max(abs(low), abs(high)), 1 / LARGEST)


def any_of(marks: list[np.ndarray]) -> np.ndarray:
    return reduce(np.logical_or, marks)
