"""Which rows and columns are clustered."""

from dataclasses import dataclass, field

import numpy as np

from kmeans_report.engine.arrays import Indices
from kmeans_report.errors import InputError
from kmeans_report.records.quality import DroppedColumn, DroppedRows, RowReason
from kmeans_report.stages.prep.columns import FeatureColumn, drop_useless, is_constant
from kmeans_report.stages.prep.tails import SCALE_POINTS
from kmeans_report.tables.dataset import Dataset

_IDS_SHOWN = 200
_WAY_OUT = {
    "weightless": "Every row has a weight of 0. Set data.weight to none.",
    "missing": "prep.impute is drop, which leaves out every row. Choose another treatment.",
    "outlier": "prep.outliers is drop, which leaves out every row. Choose another treatment.",
    "sparse": "Every row misses over half of the features. Lower prep.max_missing to leave out "
    "the columns with most gaps, or set data.keep_rows to true.",
}


@dataclass
class Remaining:
    """The rows and features that are still in, with the record of those that are not."""

    dataset: Dataset
    rows: Indices
    drafts: list[FeatureColumn]
    dropped_rows: list[DroppedRows] = field(default_factory=list)
    dropped_columns: list[DroppedColumn] = field(default_factory=list)

    def ids_at(self, indices: Indices) -> list[str]:
        return self.dataset.ids_at(self.rows[indices])

    def leave_out(self, marked: np.ndarray, reason: RowReason) -> None:
        if marked.all():
            raise InputError(_WAY_OUT[reason])
        if len(gone := np.flatnonzero(marked)):
            ids = self.ids_at(gone[:_IDS_SHOWN])
            self.dropped_rows.append(DroppedRows(reason=reason, count=len(gone), ids=ids))
            kept = np.flatnonzero(~marked)
            self.rows, self.drafts = self.rows[kept], [draft.take(kept) for draft in self.drafts]

    def drop_columns(self, max_missing: float) -> None:
        self.drafts, dropped = drop_useless(self.drafts, max_missing)
        self.dropped_columns += dropped


def empty_rows(drafts: list[FeatureColumn]) -> np.ndarray:
    """The rows without a value in any feature that varies."""
    empty = np.ones(len(drafts[0].gaps), bool)
    for draft in drafts:
        if empty.any() and not is_constant(draft.values):
            empty &= draft.gaps
    # Where nothing varies, the fault is in the columns, and is reported there.
    return empty & ~empty.all()


def sparse_rows(drafts: list[FeatureColumn]) -> np.ndarray:
    """The rows that miss over half of the features. An encoded category counts once."""
    gaps = {draft.feature.column: draft.gaps for draft in drafts}
    missing = np.zeros(len(drafts[0].gaps), np.int32)
    for marked in gaps.values():
        missing += marked
    sparse = 2 * missing > len(gaps)
    # A questionnaire's items repeat one another, so a third of them places a row.
    if sparse.any() and all(len(np.unique(one.known)) <= SCALE_POINTS for one in drafts):
        return sparse & ((3 * missing > 2 * len(gaps)) | (missing >= len(gaps) - 1))
    return sparse
