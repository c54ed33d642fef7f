"""Stage 1: from a table's cells to the matrix that is clustered."""

from functools import reduce
from typing import Literal

import numpy as np

from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine.arrays import Indices
from kmeans_report.engine.threads import parallel_map
from kmeans_report.errors import InputError
from kmeans_report.records.model import Transform
from kmeans_report.records.quality import DroppedRows, Quality
from kmeans_report.stages.prep.cleaning import choose_log, fill_gaps, treat_outliers
from kmeans_report.stages.prep.columns import FeatureColumn, drop_useless, numeric_columns
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.quality import describe_feature
from kmeans_report.stages.prep.scaling import fit_pca, fit_scale
from kmeans_report.stages.prep.transform import as_matrix, to_scaled, to_scores, working_values
from kmeans_report.tables.dataset import Category, Dataset
from kmeans_report.tables.roles import resolve_column

_IDS_SHOWN = 20


def prepare(dataset: Dataset, config: PrepConfig) -> Prepared:
    """Apply the `prep` settings in order: gaps, logarithms, outliers, scaling, PCA."""
    logged = _log_columns(dataset, config)
    drafts, dropped_columns = drop_useless(numeric_columns(dataset), config.max_missing)
    rows = np.arange(len(drafts[0].values))
    dropped_rows: list[DroppedRows] = []

    def leave_out(marked: np.ndarray, reason: Literal["missing", "outlier"]) -> None:
        nonlocal rows, drafts
        if marked.any():
            dropped_rows.append(_record_dropped(dataset, rows, marked, reason))
            kept = np.flatnonzero(~marked)
            rows, drafts = rows[kept], [draft.take(kept) for draft in drafts]

    if config.impute == "drop":
        leave_out(_any([draft.gaps for draft in drafts]), "missing")
    drafts = parallel_map(
        lambda draft: treat_outliers(choose_log(fill_gaps(draft, config.impute), logged), config),
        drafts,
    )
    with_outliers = _any([draft.outliers for draft in drafts])
    if config.outliers == "drop":
        leave_out(with_outliers, "outlier")
    drafts, now_constant = drop_useless(drafts, config.max_missing)
    drafts = parallel_map(lambda draft: _scaled(draft, config.scale), drafts)

    features = [draft.feature for draft in drafts]
    values = as_matrix([draft.values for draft in drafts])
    scaled = to_scaled(features, values)
    pca, components = (None, None) if config.pca == "none" else fit_pca(scaled, config)

    altered = _any([draft.gaps for draft in drafts])
    if config.outliers in ("clip", "impute"):
        altered = altered | with_outliers
    quality = Quality(
        columns=dataset.columns,
        notices=dataset.notices,
        features=parallel_map(describe_feature, drafts),
        dropped_columns=dropped_columns + now_constant,
        dropped_rows=dropped_rows,
        rows_altered=int(altered.sum()),
        rows_with_outliers=int(with_outliers.sum()),
        pca=components,
    )
    transform = Transform(features=features, pca=pca)
    return Prepared(dataset, rows, values, to_scores(pca, scaled), transform, quality)


def _any(marks: list[np.ndarray]) -> np.ndarray:
    return reduce(np.logical_or, marks)


def _scaled(draft: FeatureColumn, method: str) -> FeatureColumn:
    working = working_values(draft.feature, draft.values)
    offset, scale = fit_scale(working, method, encoded=draft.feature.level is not None)
    return draft.fitted(offset=offset, scale=scale)


def _log_columns(dataset: Dataset, config: PrepConfig) -> str | list[str]:
    if config.log == "auto":
        return "auto"
    names = [resolve_column(dataset.table, name, "prep.log") for name in config.log]
    for name in names:
        if name not in dataset.features or isinstance(dataset.features[name], Category):
            raise InputError(
                f"prep.log names {name!r}, which is not a numeric feature. "
                "Take it out of prep.log, or add it to data.features."
            )
    return names


def _record_dropped(
    dataset: Dataset, rows: Indices, marked: np.ndarray, reason: Literal["missing", "outlier"]
) -> DroppedRows:
    if marked.all():
        key = "prep.impute" if reason == "missing" else "prep.outliers"
        raise InputError(f"{key} is drop, which leaves out every row. Choose another treatment.")
    ids = dataset.ids_at(rows[marked][:_IDS_SHOWN])
    return DroppedRows(reason=reason, count=int(marked.sum()), ids=ids)
