"""The numbers that describe what preparation did to each feature."""

from collections.abc import Callable, Iterator

import numpy as np

from kmeans_report.engine import statistics
from kmeans_report.engine.arrays import Indices
from kmeans_report.records.quality import FeatureQuality, PulledIn
from kmeans_report.records.reading import NAMED, GapCells
from kmeans_report.stages.prep.columns import FeatureColumn
from kmeans_report.stages.prep.tails import skewness
from kmeans_report.stages.prep.transform import working_values
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.table import gaps_in

IdsAt = Callable[[Indices], list[str]]


def describe_feature(draft: FeatureColumn, ids_at: IdsAt) -> FeatureQuality:
    feature, values, weights = draft.feature, draft.values, draft.weights
    working = working_values(feature, values)
    variance = statistics.variance(values, weights)
    working_variance = variance if working is values else statistics.variance(working, weights)
    beyond = list(_beyond_limits(draft, ids_at))
    negatives = next((side for side in beyond if feature.log and side.limit == 0), None)
    return FeatureQuality(
        name=feature.name,
        encoded=feature.level is not None,
        flag=feature.flag,
        missing_rate=draft.missing_rate,
        filled=int(np.count_nonzero(draft.gaps)),
        filled_ids=ids_at(np.flatnonzero(draft.gaps)[:NAMED]),
        outliers=draft.outlier_count,
        pulled_in=[side for side in beyond if side is not negatives],
        negatives=negatives,
        logged=feature.log,
        log_unit=feature.log_unit,
        long_tailed=draft.long_tailed,
        skewness=round(skewness(values), 10),
        minimum=values.min(),
        maximum=values.max(),
        mean_before=statistics.mean(values, weights),
        variance_before=variance,
        mean_after=(statistics.mean(working, weights) - feature.offset) / feature.scale,
        variance_after=working_variance / feature.scale / feature.scale,
    )


def _beyond_limits(draft: FeatureColumn, ids_at: IdsAt) -> Iterator[PulledIn]:
    for side, limit in ((-1, draft.feature.floor), (1, draft.feature.ceiling)):
        if limit is None:
            continue
        outwards = side * draft.values
        rows = np.flatnonzero((outwards > side * limit) & ~draft.gaps)
        farthest = rows[np.argsort(-outwards[rows], kind="stable")[:NAMED]]
        if len(rows):
            values = draft.values[farthest].tolist()
            yield PulledIn(limit=limit, count=len(rows), ids=ids_at(farthest), values=values)


def gap_cells(dataset: Dataset) -> list[GapCells]:
    """The marks, such as `n/a`, that were read as gaps in the columns that the run uses."""
    used = {**dataset.features, **dataset.categories, **dataset.profiled_numbers}
    if dataset.label_column and dataset.labels:
        used[dataset.label_column] = dataset.labels
    found = []
    for name, cells in used.items():
        gaps = gaps_in(cells)
        if gaps.any():
            found += dataset.table.gap_cells(name, gaps)
    return found
