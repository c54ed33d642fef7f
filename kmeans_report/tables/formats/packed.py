"""A table in a compressed file or a ZIP archive."""

import bz2
import gzip
import io
import lzma
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import ZipFile

from kmeans_report import limits
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing

ZIP = b"PK\x03\x04"
STREAMS: dict[bytes, Callable[[io.BytesIO], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh91AY": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
TABLE_NAME = re.compile(
    r"(?!\.|~\$|read ?me|licen[cs]e|metadata|code ?book|.*说明)"
    r".*\.(csv|tsv|tab|txt|dat|data|xls[xmb]?|ods|mat|arff|parquet|z?sav|dta|sas7bdat|xpt)",
    re.IGNORECASE,
)


def unpack(raw: bytes, path: Path) -> tuple[bytes, str]:
    """The table's bytes, and its name if it lay in an archive. Other files pass unchanged."""
    for start, open_stream in STREAMS.items():
        if raw.startswith(start):
            return _read(open_stream(io.BytesIO(raw)), path), ""
    if not raw.startswith(ZIP):
        return raw, ""
    archive = ZipFile(io.BytesIO(raw))
    names = [name for name in archive.namelist() if not name.endswith("/")]
    if any(name.startswith(("xl/", "content.xml")) for name in names):  # a workbook
        return raw, ""
    tables = [name for name in names if TABLE_NAME.fullmatch(PurePosixPath(name).name)]
    tables = tables or (names if len(names) == 1 else [])
    if len(tables) != 1:
        found = f"several tables: {listing(tables)}" if tables else "no table"
        raise InputError(f"{path} is a ZIP archive with {found}. Unpack the one to cluster.")
    return _read(archive.open(tables[0]), path), tables[0]


def _read(stream: IO[bytes], path: Path) -> bytes:
    """In pieces, since a small file can unpack to more than the memory holds."""
    content = io.BytesIO()
    while piece := stream.read(2**24):
        content.write(piece)
        if content.tell() > limits.FILE_BYTES:
            raise InputError(
                f"{path} unpacks to more than the limit of {limits.FILE_BYTES >> 20:,} MB. "
                "Use a smaller file."
            )
    return content.getvalue()
