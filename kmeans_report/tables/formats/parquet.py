"""Parquet files, which also keep a run's copy of a table that came with more than its cells."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel

from kmeans_report.errors import InputError
from kmeans_report.records.reading import GapCells, SkippedRows
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.numbers import Notation
from kmeans_report.tables.table import Table, check_size

KEY = b"kmeans_report"


class _Saved(BaseModel):
    """The fields of a Table that the cells alone would not tell a second reading."""

    header: list[str] | None
    notation: Notation
    class_index: int | None
    skipped: SkippedRows = SkippedRows()
    index_width: int = 0
    hidden: list[str] = []
    percent: list[str] = []
    nominal: list[str] = []
    orders: dict[str, list[str]] = {}
    variable_labels: dict[str, str] = {}
    value_labels: dict[str, dict[str, str]] = {}
    declared_gaps: list[GapCells] = []


def read_parquet(raw: bytes, path: Path) -> Table:
    file = pq.ParquetFile(pa.BufferReader(raw))
    check_size(path, file.metadata.num_rows, len(file.schema_arrow))
    source = file.read()
    if not source.num_rows or not source.num_columns:
        raise InputError(f"{path} has no rows of data. Check the file.")
    reading = {"format": "parquet"}
    if note := (source.schema.metadata or {}).get(KEY):
        saved = _Saved.model_validate_json(note)
        columns = list(map(arrays.as_text, source.columns))
        table = Table(path, columns=columns, reading=reading, **dict(saved))
        # Another program may have changed the columns and kept the note.
        if table.names == source.column_names and saved.notation.decimal in (".", ","):
            return table
    named = _index_first(source)
    table = Table(path, [name for name, _ in named], [cells for _, cells in named], reading=reading)
    return _with_pandas_notes(table, source)


def _with_pandas_notes(table: Table, source: pa.Table) -> Table:
    """The index, and what a categorical says: the values' order, or that numbers are codes."""
    notes, nominal, orders = source.schema.pandas_metadata or {}, [], {}
    for note in notes.get("columns", []):
        name = note.get("field_name")
        if note.get("pandas_type") == "categorical" and name in table.positions:
            column = source[name].combine_chunks()
            if not pa.types.is_dictionary(column.type):  # Parquet keeps only text as such
                nominal += [name] * (not note["metadata"]["ordered"])
            elif column.type.ordered:
                orders[name] = column.dictionary.to_pylist()
    data = [name for name in source.column_names if name not in notes.get("index_columns", [])]
    return replace(table, index_width=len(table.names) - len(data), nominal=nominal, orders=orders)


def _index_first(source: pa.Table) -> list[tuple[str, Cells]]:
    """pandas stores its index last, or as a range in the metadata alone."""
    notes = source.schema.pandas_metadata or {}
    indexes = notes.get("index_columns", [])
    kinds = {column.get("field_name"): column["numpy_type"] for column in notes.get("columns", [])}
    found = []
    for index in indexes:
        if isinstance(index, dict) and (index["name"] or (index["start"], index["step"]) != (0, 1)):
            span = range(index["start"], index["stop"], index["step"])
            if len(span) == len(source):
                found.append((str(index["name"] or ""), arrays.as_text(np.array(span))))
    stored = zip(source.column_names, source.columns, strict=True)
    for name, column in sorted(stored, key=lambda pair: pair[0] not in indexes):
        cells = _cells(column, kinds.get(name) or "")
        found.append((re.sub(r"^__index_level_\d+__$", "", name), cells))
    return found


def _cells(column: pa.ChunkedArray, pandas_kind: str) -> Cells:
    if pandas_kind.startswith("period["):  # stored as a count of months or days since 1970
        import pandas as pd

        counts = column.cast(pa.int64()).fill_null(pd.NaT.value).to_numpy()
        periods = pd.arrays.PeriodArray(counts, dtype=pd.PeriodDtype(pandas_kind))
        return arrays.as_text(periods.start_time.astype(str))
    try:
        return arrays.as_text(column)
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):  # lists, structs and raw bytes
        return arrays.as_text(column.to_pylist())


def write_parquet(table: Table, path: Path) -> None:
    saved = _Saved(**{name: getattr(table, name) for name in _Saved.model_fields})
    metadata = {KEY: saved.model_dump_json()}
    with path.open("wb") as file:
        pq.write_table(pa.Table.from_arrays(table.columns, table.names, metadata=metadata), file)
