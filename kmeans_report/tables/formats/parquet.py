"""Parquet files, which also keep a run's copy of a sheet, a matrix or an SPSS table."""

import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.numbers import Notation
from kmeans_report.tables.table import Table, check_size

KEY = b"kmeans_report"


class _Saved(BaseModel):
    """What the cells alone would not tell a second reading."""

    header: list[str] | None
    notation: Notation
    class_index: int | None


def read_parquet(raw: bytes, path: Path) -> Table:
    file = pq.ParquetFile(pa.BufferReader(raw))
    check_size(path, file.metadata.num_rows, len(file.schema_arrow))
    source = file.read()
    if not source.num_rows or not source.num_columns:
        raise InputError(f"{path} has no rows of data. Check the file.")
    columns = [_cells(column) for column in source.columns]
    reading = {"format": "parquet"}
    if note := (source.schema.metadata or {}).get(KEY):
        saved = _Saved.model_validate_json(note)
        # Another program may have changed the columns and kept the note.
        table = Table(path, saved.header, columns, saved.notation, saved.class_index, reading)
        if table.names == source.column_names and saved.notation.decimal in (".", ","):
            return table
    # pandas stores an unnamed index last, under a name of its own.
    header = [re.sub(r"^__index_level_\d+__$", "", name) for name in source.column_names]
    order = sorted(range(len(header)), key=lambda index: header[index] != "")
    return Table(path, [header[i] for i in order], [columns[i] for i in order], reading=reading)


def _cells(column: pa.ChunkedArray) -> Cells:
    try:
        return arrays.as_text(column)
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):  # lists, structs and raw bytes
        return arrays.as_text(column.to_pylist())


def write_parquet(table: Table, path: Path) -> None:
    saved = _Saved(header=table.header, notation=table.notation, class_index=table.class_index)
    metadata = {KEY: json.dumps(saved.model_dump())}
    with path.open("wb") as file:
        pq.write_table(pa.Table.from_arrays(table.columns, table.names, metadata=metadata), file)
