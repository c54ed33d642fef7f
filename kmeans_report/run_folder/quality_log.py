"""The text of `data_quality.log`."""

from collections.abc import Iterator, Sequence

from kmeans_report.language.wording import Wording
from kmeans_report.records.quality import FeatureQuality, PulledIn
from kmeans_report.records.reading import NAMED, SkippedRows
from kmeans_report.records.results import Results
from kmeans_report.tables.explain import describe_column, describe_notice
from kmeans_report.tables.transactions.telling import transaction_lines

_WHY_LEFT_OUT = {
    "weightless": "a weight of 0 (data.weight)",
    "empty": "having no value (data.keep_rows)",
    "aggregate": "being an aggregate of other rows (data.keep_rows)",
    "sparse": "missing over half of the features (data.keep_rows)",
    "missing": "a missing value (prep.impute: drop)",
    "outlier": "an outlier (prep.outliers: drop)",
}


def quality_log(results: Results) -> str:
    quality, words = results.quality, Wording("en", rows="customers")
    sections = {
        "Table": [
            f"{results.rows_in} rows and {len(quality.columns)} columns",
            f"{results.rows_clustered} rows clustered on {len(results.features)} features",
        ],
        "Rows of the file that were skipped": list(_skipped_lines(quality.skipped)),
        "Transactions": transaction_lines(quality.transactions, words, NAMED),
        "Columns": [f"{column.name}: {describe_column(column)}" for column in quality.columns],
        "Notices": [describe_notice(notice) for notice in quality.notices],
        "Cells read as gaps": [
            f"{cells.column}: {cells.text!r} in data rows: {_named(cells.rows, cells.count)}"
            for cells in quality.gap_cells
        ],
        "Columns left out": [
            f"{column.name}: constant, so it carries no weight"
            if column.reason == "constant"
            else f"{column.name}: {column.missing_rate:.2%} missing (prep.max_missing)"
            for column in quality.dropped_columns
        ],
        "Features": [line for feature in quality.features for line in _feature_lines(feature)],
        "Rows": list(_row_lines(results)),
        "Principal components": list(_component_lines(results)),
        "Clustering": list(_clustering_lines(results)),
    }
    return "\n".join(
        "".join([f"{title}\n", *(f"  {line}\n" for line in lines)])
        for title, lines in sections.items()
        if lines
    )


def _named(first: Sequence[object], count: int) -> str:
    """A count, and the first of the things counted."""
    return f"{count} ({', '.join(map(str, first))}{', ...' if count > len(first) else ''})"


def _skipped_lines(skipped: SkippedRows) -> Iterator[str]:
    for row in skipped.first:
        yield f"row {row.row} ({row.kind}): {row.text}"
    if more := skipped.count - len(skipped.first):
        yield f"and {more} more"


def _feature_lines(feature: FeatureQuality) -> Iterator[str]:
    yield (
        f"{feature.name}: missing {feature.missing_rate:.2%}, cells filled {feature.filled}, "
        f"outliers {feature.outliers}"
    )
    if feature.filled_ids:
        yield f"  gaps filled (prep.impute): {_named(feature.filled_ids, feature.filled)}"
    if feature.logged:
        unit = "" if feature.log_unit == 1 else f" / {feature.log_unit:.10g}"
        yield f"  taken as log(1 + x{unit}) in distances (prep.log)"
    if feature.negatives:
        yield f"  negative values, {_counted_as(feature.negatives)} (prep.log)"
    for side in feature.pulled_in:
        yield f"  wild values, {_counted_as(side)} (prep.outliers)"
    yield (
        f"  in original units: mean {feature.mean_before:.10g}, "
        f"variance {feature.variance_before:.10g}"
    )
    yield f"  after scaling: mean {feature.mean_after:.10g}, variance {feature.variance_after:.10g}"


def _counted_as(side: PulledIn) -> str:
    cells = [f"{id_}: {value:.10g}" for id_, value in zip(side.ids, side.values, strict=True)]
    return f"{_named(cells, side.count)}, count as {side.limit:.10g} in distances"


def _row_lines(results: Results) -> Iterator[str]:
    quality = results.quality
    yield f"with an outlier: {quality.rows_with_outliers}"
    yield f"with a cell filled, clipped or replaced: {quality.rows_altered}"
    for dropped in quality.dropped_rows:
        yield f"left out for {_WHY_LEFT_OUT[dropped.reason]}: {_named(dropped.ids, dropped.count)}"
    if not quality.dropped_rows:
        yield "left out: 0"


def _component_lines(results: Results) -> Iterator[str]:
    if pca := results.quality.pca:
        yield f"kept {pca.kept} of the {len(pca.explained)} that carry variance"
        for number, share in enumerate(pca.explained[: pca.kept], 1):
            yield f"PC{number} explains {share:.10g}"


def _clustering_lines(results: Results) -> Iterator[str]:
    selection, search = results.selection, results.search
    if selection.capped:
        yield (
            f"the range of K is capped at {selection.k_max}, since there are only "
            f"{selection.distinct_rows} distinct rows"
        )
    for restart in search.restarts:
        if restart.refills:
            yield (
                f"restart {restart.restart}: an empty cluster was refilled with the row farthest "
                f"from its centre, {restart.refills} time(s)"
            )
    if search.dropped_clusters:
        yield f"empty clusters dropped: {search.dropped_clusters}"
    if not results.converged:
        yield f"not converged after {results.n_iter} round(s) (restarts.max_iter)"
