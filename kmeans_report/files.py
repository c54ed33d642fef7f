"""A file's bytes, and bytes as text."""

import codecs
import difflib
from pathlib import Path

from charset_normalizer import from_bytes

from kmeans_report import limits
from kmeans_report.errors import InputError

# Given every encoding to choose from, the library misreads many short tables.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "gb18030", "cp1252"]


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        if not path.exists():
            raise InputError(f"{path} does not exist.{_similar_file(path)}")
        if not path.is_file():
            raise InputError(f"{path} is not a file. Name the table or the config itself.")
        if path.stat().st_size > limit:
            raise InputError(f"{path} is over the limit of {limit >> 20:,} MB. Use a smaller file.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"{path} cannot be read ({error.strerror}). Close it in other programs, and check "
            "that you may open it."
        ) from None


def _similar_file(path: Path) -> str:
    names = sorted(file.name for file in path.parent.glob("*"))
    close = difflib.get_close_matches(path.name, names, n=1, cutoff=0.7)
    if close:
        return f" Did you mean {close[0]}?"
    return " Check the path: in a config it starts from the config's folder."


def decode(raw: bytes, path: Path, encoding: str = "auto") -> tuple[bytes, str]:
    """Returns the text as UTF-8 without a BOM, and the encoding that it had."""
    if encoding == "auto":
        match = from_bytes(raw, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
        if match is None:
            raise InputError(
                f"{path} is not text in UTF-8, UTF-16, GBK or Windows-1252. Save it as UTF-8 or, "
                "for a table, set data.encoding."
            )
        encoding = match.encoding
        if encoding in ("ascii", "utf_8"):  # spares a large file two copies
            return raw.removeprefix(codecs.BOM_UTF8), "utf-8"
    try:
        text = raw.decode(encoding).encode("utf-8")
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(
            f"{path}, line {line} is not {encoding} text. Set data.encoding to the file's "
            "encoding, or save it as UTF-8."
        ) from None
    return text.removeprefix(codecs.BOM_UTF8), codecs.lookup(encoding).name
