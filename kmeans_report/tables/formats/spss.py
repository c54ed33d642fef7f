"""SPSS files."""

import io
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays
from kmeans_report.tables.table import Table, check_size


def read_spss(raw: bytes, path: Path, encoding: str) -> Table:
    try:
        import pyreadstat
    except ImportError:
        raise InputError(
            f"{path} is an SPSS file. Install its reader: pip install pyreadstat"
        ) from None
    values, meta = pyreadstat.read_sav(
        io.BytesIO(raw), output_format="dict", encoding=None if encoding == "auto" else encoding
    )
    if not meta.number_rows:
        raise InputError(f"{path} has no rows of data. Check the file.")
    check_size(path, meta.number_rows, len(values))
    columns = []
    for name, column in values.items():
        labels = meta.variable_value_labels.get(name, {})
        present = {value for value in column if value is not None and value == value}
        # Codes that all have labels are a category, unless declared a scale or a ranking.
        coded = present <= labels.keys() and meta.variable_measure[name] in ("nominal", "unknown")
        columns.append(arrays.as_text([labels.get(v, v) if coded else v for v in column]))
    return Table(path, list(values), columns, reading={"format": "sav"})
