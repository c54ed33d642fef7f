"""A table whose columns have their roles and types."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kmeans_report.records.columns import Column, Notice
from kmeans_report.tables.table import Category, Table


@dataclass(frozen=True)
class Dataset:
    table: Table
    columns: list[Column]
    notices: list[Notice]
    id_column: str | None
    ids: pa.ChunkedArray  # as text; row numbers from 1 when there is no ID column
    label_column: str | None
    labels: Category | None
    features: dict[str, NDArray[np.float64] | Category]  # numbers hold NaN where missing
    categories: dict[str, Category]  # profiled, not clustered; levels in their natural order
    profiled_numbers: dict[str, NDArray[np.float64]] = field(default_factory=dict)
    # The features that hold 0 and 1 and are not to be scaled, with what 0 and 1 stand for.
    flags: dict[str, tuple[str, str]] = field(default_factory=dict)
    weight_column: str | None = None
    weights: NDArray[np.float64] = field(default_factory=lambda: np.empty(0))  # per row, or empty

    def ids_at(self, rows: NDArray[np.integer]) -> list[str]:
        return [self.ids[row].as_py() for row in rows.tolist()]
