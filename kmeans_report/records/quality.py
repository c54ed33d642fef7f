"""What preparation found and did: the numbers behind `data_quality.log`."""

from typing import Literal

from pydantic import Field

from kmeans_report.records.base import Record, Stat
from kmeans_report.records.columns import Column, Notice
from kmeans_report.records.reading import GapCells, SkippedRows
from kmeans_report.records.transactions import Transactions

RowReason = Literal["weightless", "empty", "aggregate", "sparse", "missing", "outlier"]


class PulledIn(Record):
    """The wild values on one side of a feature, in original units."""

    limit: Stat  # what they count as in distances
    count: int
    ids: list[str]  # of the farthest few
    values: list[Stat]


class FeatureQuality(Record):
    """One clustered feature. Only the `_after` figures are not in original units."""

    name: str
    encoded: bool  # a 0/1 column named "category=level"
    missing_rate: Stat
    filled: int
    outliers: int
    logged: bool
    long_tailed: bool  # before any logarithm; `prep.log: auto` takes these
    skewness: Stat
    minimum: Stat
    maximum: Stat
    mean_before: Stat
    variance_before: Stat
    mean_after: Stat  # after scaling, before PCA
    variance_after: Stat
    flag: bool = False  # a two-valued column, held as 0 and 1
    log_unit: Stat = 1.0  # the logarithm is log(1 + x / log_unit)
    filled_ids: list[str] = Field(default_factory=list)  # the first few
    pulled_in: list[PulledIn] = Field(default_factory=list)  # wild values
    negatives: PulledIn | None = None  # which count as 0 under an automatic logarithm


class DroppedColumn(Record):
    name: str
    reason: Literal["missing", "constant"]
    missing_rate: Stat


class DroppedRows(Record):
    reason: RowReason
    count: int
    ids: list[str]  # the first few


class Components(Record):
    explained: list[Stat]  # share of variance of every component, kept or not
    kept: int


class Quality(Record):
    columns: list[Column]
    notices: list[Notice]
    features: list[FeatureQuality]
    dropped_columns: list[DroppedColumn]
    dropped_rows: list[DroppedRows]
    rows_altered: int  # clustered rows with a cell filled, clipped or replaced
    rows_with_outliers: int
    pca: Components | None
    skipped: SkippedRows = Field(default_factory=SkippedRows)  # rows of the file that are no data
    gap_cells: list[GapCells] = Field(default_factory=list)
    transactions: Transactions | None = None
