"""SPSS, Stata and SAS files."""

import io
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.records.reading import GapCells
from kmeans_report.tables import arrays
from kmeans_report.tables.table import Table, check_size, gap_record


def read_statistical(raw: bytes, path: Path, kind: str, encoding: str) -> Table:
    """`kind` is sav, dta, sas7bdat or xport."""
    try:
        import pyreadstat
    except ImportError:
        raise InputError(
            f"{path} is an SPSS, Stata or SAS file. Install its reader: pip install pyreadstat"
        ) from None

    def read(**options: bool) -> tuple[dict[str, list[Any]], Any]:
        given = None if encoding == "auto" else encoding
        reader = getattr(pyreadstat, f"read_{kind}")
        return reader(io.BytesIO(raw), output_format="dict", encoding=given, **options)

    values, meta = read() if kind == "xport" else read(user_missing=True)
    height = len(next(iter(values.values()), []))
    if not height:
        raise InputError(f"{path} has no rows of data. Check the file.")
    check_size(path, height, len(values))
    gaps = []
    if meta.missing_ranges or meta.missing_user_values:
        codes, values = values, read()[0]
        gaps = [cells for name in values for cells in _declared(name, codes[name], values[name])]

    columns, value_labels = [], {}
    for name, column in values.items():
        labels = meta.variable_value_labels.get(name, {})
        # Codes that all have labels are a category, unless declared a scale or a ranking.
        if (
            labels
            and meta.variable_measure.get(name, "unknown") in ("nominal", "unknown")
            and (all(value in labels for value in column if not _is_gap(value)))
        ):
            column = [labels.get(value, value) for value in column]
        elif labels:
            value_labels[name] = {arrays.spell(code): str(text) for code, text in labels.items()}
        columns.append(arrays.as_text(column))
    return Table(
        path,
        list(values),
        columns,
        reading={"format": kind},
        variable_labels={name: text for name, text in meta.column_names_to_labels.items() if text},
        value_labels=value_labels,
        declared_gaps=gaps,
    )


def _declared(name: str, codes: list[Any], values: list[Any]) -> list[GapCells]:
    """The codes that the file declares missing, such as 99 or Stata's .a."""
    rows = defaultdict(list)
    for row, (code, value) in enumerate(zip(codes, values, strict=True)):
        if _is_gap(value) and not _is_gap(code):
            rows[arrays.spell(code)].append(row)
    return [gap_record(name, text, np.array(found)) for text, found in rows.items()]


def _is_gap(value: Any) -> bool:
    return value in (None, "") or value != value
