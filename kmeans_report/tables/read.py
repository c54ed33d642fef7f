"""Reads a table in any format. The first bytes decide, whatever the file is called."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.files import decode, read_bytes
from kmeans_report.tables import arrays
from kmeans_report.tables.formats.arff import is_arff, read_arff
from kmeans_report.tables.formats.delimited import read_delimited
from kmeans_report.tables.formats.packed import unpack
from kmeans_report.tables.formats.statistical import read_statistical
from kmeans_report.tables.grid import Grid
from kmeans_report.tables.image import IMAGE
from kmeans_report.tables.layout import find_table
from kmeans_report.tables.numbers import kind_of
from kmeans_report.tables.table import Table

WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
STATISTICAL = {
    "sav": ("SPSS", rb"\$FL[23]"),
    "dta": ("Stata", rb"<stata_dta>|[h-s][\x01\x02]\x01"),
    "sas7bdat": ("SAS", rb"\0{12}\xc2\xea\x81\x60"),
    "xport": ("SAS", rb"HEADER RECORD\*{7}LIB"),
}
OTHER_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf")
NEVER_TEXT = (".xlsx", ".xlsm", ".xlsb", ".ods", ".parquet", ".sav", ".dta", ".sas7bdat")
DOCUMENT = re.compile(
    rb'\s*(<(\?xml|!doctype|html|table|meta)|%PDF|\[\s*[{\[]|\{\s*")', re.IGNORECASE
)


def read_table(data: DataConfig) -> Table:
    with _may_be_damaged(data.path, "workbook or archive"):
        raw, member = unpack(read_bytes(data.path), data.path)
    if IMAGE.match(raw):
        raise InputError(
            f"{data.path} holds an image, and a table is needed here. `kmeans-report run` clusters "
            "the colours of an image file."
        )
    found = _read_file(raw, Path(member or data.path).suffix.lower(), data)
    del raw  # a large file's bytes need not outlive its cells
    if isinstance(found, Grid):
        found = find_table(_split_again(found) if data.separator == "auto" else found, data)
    # For the run's manifest, from which the terminal and the report's labels are worded.
    more = {
        "member": member,
        "skipped": [row.model_dump() for row in found.skipped.first],
        "rows_skipped": found.skipped.count,
        "hidden": found.hidden,
        "labels": _labels(found),
    }
    return replace(found, reading=found.reading | {key: v for key, v in more.items() if v})


def _labels(table: Table) -> dict[str, str]:
    """In the form of report.labels."""
    return table.variable_labels | {
        f"{name}={code}": label
        for name, labels in table.value_labels.items()
        for code, label in labels.items()
    }


def _split_again(grid: Grid) -> Grid:
    """A spreadsheet that expects another separator puts each whole line into one cell."""
    if len(grid.columns) > 1:
        return grid
    some = arrays.sample(grid.columns[0], 100)
    unsplit = [c for c in some if kind_of(c) == "word" and re.search(r"[,;\t]-?\d+\b", c)]
    if 2 * len(unsplit) < len(some):
        return grid
    text = "\n".join(grid.columns[0].to_pylist()).encode("utf-8")
    split = read_delimited(text, grid.path, "auto", "utf-8")
    return replace(split, reading=grid.reading | {"separator": split.reading["separator"]})


def _read_file(raw: bytes, suffix: str, data: DataConfig) -> Table | Grid:
    path = data.path
    if raw.startswith(WORKBOOK):
        from kmeans_report.tables.formats.workbook import read_sheet

        with _may_be_damaged(path, "workbook"):
            return read_sheet(raw, data)
    if re.match(rb"MATLAB \d\.\d MAT-file", raw) or (_is_binary(raw) and suffix == ".mat"):
        from kmeans_report.tables.formats.matlab import read_matlab

        with _may_be_damaged(path, "MATLAB file"):
            return read_matlab(raw, data)
    if raw.startswith(b"PAR1\x15"):
        from kmeans_report.tables.formats.parquet import read_parquet

        with _may_be_damaged(path, "Parquet file"):
            return read_parquet(raw, path)
    for kind, (program, start) in STATISTICAL.items():
        if re.match(start, raw):
            with _may_be_damaged(path, f"file of {program}"):
                return read_statistical(raw, path, kind, data.encoding)
    if raw.startswith(OTHER_ARCHIVES) or raw[257:262] == b"ustar":
        raise InputError(f"{path} is an archive that is not read. Unpack the table from it first.")
    if suffix in NEVER_TEXT and _is_binary(raw):
        raise InputError(f"{path} is damaged or encrypted. Open it and save it again, or as CSV.")
    return _read_text(raw, data)


def _read_text(raw: bytes, data: DataConfig) -> Table | Grid:
    path = data.path
    text, encoding = decode(raw, path, data.encoding)
    if not text or text.isspace():
        raise InputError(f"{path} is empty. Save the table again.")
    if _is_binary(text) or DOCUMENT.match(text):
        raise InputError(
            f"{path} is not a table in a format that can be read: text, Excel, ODS, MATLAB, ARFF, "
            "Parquet, SPSS, Stata or SAS. If it is a web page or JSON, open it in a spreadsheet "
            "and save it as CSV; if it is text, set data.encoding."
        )
    if is_arff(text):
        return read_arff(text, path, encoding)
    return read_delimited(text, path, data.separator, encoding)


def _is_binary(raw: bytes) -> bool:
    # Some exports leave a NUL after a text, so a few prove nothing.
    head = raw[:4096]
    return 12 * len(re.findall(rb"[\0-\x08\x0e-\x19]", head)) > len(head)


@contextmanager
def _may_be_damaged(path: Path, kind: str) -> Iterator[None]:
    """Each library fails on a damaged file in its own ways; Rust's panic is no Exception."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:
        raise InputError(
            f"{path} cannot be read as a {kind}: it is damaged or needs a password "
            f"({str(error).partition(chr(10))[0]:.100}). Open it and save it again, or as CSV."
        ) from error
