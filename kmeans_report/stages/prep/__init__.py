"""Stage 1: from a table's cells to the matrix that is clustered."""

from dataclasses import replace

import numpy as np

from kmeans_report.config import Config, start_is_given
from kmeans_report.config.prep import PrepConfig
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.threads import parallel_map
from kmeans_report.errors import InputError
from kmeans_report.records.model import Transform
from kmeans_report.records.quality import Quality
from kmeans_report.stages.prep.aggregates import aggregate_rows
from kmeans_report.stages.prep.columns import (
    FeatureColumn,
    any_of,
    numeric_columns,
    with_missing_rate,
)
from kmeans_report.stages.prep.gaps import fill_from_donors, fill_gaps
from kmeans_report.stages.prep.outliers import treat_outliers
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.quality import describe_feature, gap_cells
from kmeans_report.stages.prep.rows import Remaining, empty_rows, sparse_rows
from kmeans_report.stages.prep.scaling import fit_pca, fit_scale
from kmeans_report.stages.prep.tails import choose_log
from kmeans_report.stages.prep.transform import as_matrix, to_scaled, to_scores, working_values
from kmeans_report.stages.prep.wild import pull_in_wild
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.names import resolve_columns
from kmeans_report.tables.table import Category


def prepare(dataset: Dataset, config: Config) -> Prepared:
    """Choose the rows and columns, then treat tails, outliers and gaps, scale, and project."""
    prep = _in_effect(config)
    logged = _log_columns(dataset, prep)
    kept = _usable(dataset, prep, config.data.keep_rows)

    kept.drafts = parallel_map(
        lambda draft: treat_outliers(choose_log(fill_gaps(draft, prep.impute), logged), prep),
        kept.drafts,
    )
    with_outliers = any_of([draft.outliers for draft in kept.drafts])
    if prep.outliers == "drop":
        kept.leave_out(with_outliers, "outlier")
    kept.drop_columns(prep.max_missing)  # those that the treatment has made constant
    drafts = pull_in_wild(kept.drafts) if prep.outliers == "auto" else kept.drafts
    drafts, donors = fill_from_donors(drafts) if prep.impute == "auto" else (drafts, None)
    drafts = parallel_map(lambda draft: _scaled(draft, prep.scale), drafts)

    features = [draft.feature for draft in drafts]
    described = parallel_map(lambda draft: describe_feature(draft, kept.ids_at), drafts)
    values = as_matrix([draft.values for draft in drafts])
    scaled = to_scaled(features, values)
    weights = drafts[0].weights
    pca, components = (None, None) if prep.pca == "none" else fit_pca(scaled, weights, prep)

    altered = any_of([draft.gaps for draft in drafts])
    if prep.outliers in ("clip", "impute"):
        altered = altered | with_outliers
    quality = Quality(
        columns=dataset.columns,
        notices=dataset.notices,
        features=described,
        dropped_columns=kept.dropped_columns,
        dropped_rows=kept.dropped_rows,
        rows_altered=int(np.count_nonzero(altered)),
        rows_with_outliers=int(np.count_nonzero(with_outliers)),
        pca=components,
        skipped=dataset.table.skipped,
        transactions=dataset.table.transactions,
        gap_cells=gap_cells(dataset),
    )
    transform = Transform(features=features, pca=pca, donors=donors)
    dataset = _held_once(dataset, drafts, values)
    return Prepared(dataset, kept.rows, values, to_scores(pca, scaled), transform, quality, weights)


def _held_once(dataset: Dataset, drafts: list[FeatureColumn], values: Floats) -> Dataset:
    """The same dataset, whose untouched features are views of `values`, to spare their memory."""
    views = {
        draft.feature.column: view
        for draft, view in zip(drafts, values.T, strict=True)
        if isinstance(cells := dataset.features[draft.feature.column], np.ndarray)
        and np.array_equal(cells, draft.values)
    }
    return replace(dataset, features=dataset.features | views)


def _in_effect(config: Config) -> PrepConfig:
    """Whoever turns scaling off or gives a start is working an exercise, on the values as given."""
    prep = config.prep
    if prep.scale != "none" and not start_is_given(config):
        return prep
    untreated = {"log": [], "outliers": "flag"}
    return prep.model_copy(
        update={key: value for key, value in untreated.items() if getattr(prep, key) == "auto"}
    )


def _usable(dataset: Dataset, prep: PrepConfig, keep_rows: bool) -> Remaining:
    kept = Remaining(dataset, np.arange(len(dataset.table)), numeric_columns(dataset))
    if dataset.weight_column:
        kept.leave_out(dataset.weights == 0, "weightless")
    if not keep_rows:
        kept.leave_out(empty_rows(kept.drafts), "empty")
        kept.leave_out(aggregate_rows(dataset, kept.rows, kept.drafts), "aggregate")
    kept.drafts = [with_missing_rate(draft) for draft in kept.drafts]
    kept.drop_columns(prep.max_missing)
    if prep.impute == "drop":
        kept.leave_out(any_of([draft.gaps for draft in kept.drafts]), "missing")
    elif not keep_rows:
        kept.leave_out(sparse_rows(kept.drafts), "sparse")
        kept.drop_columns(prep.max_missing)  # those that varied in these rows only
    return kept


def _scaled(draft: FeatureColumn, method: str) -> FeatureColumn:
    working = working_values(draft.feature, draft.values)
    offset, scale = fit_scale(draft.feature, working, method, draft.weights)
    return draft.fitted(offset=offset, scale=scale)


def _log_columns(dataset: Dataset, config: PrepConfig) -> str | list[str]:
    if config.log == "auto":
        return "auto"
    names = resolve_columns(dataset.table, config.log, "prep.log")
    for name in names:
        if name not in dataset.features or isinstance(dataset.features[name], Category):
            raise InputError(
                f"prep.log names {name!r}, which is not a numeric feature. "
                "Take it out of prep.log, or add it to data.features."
            )
    return names
