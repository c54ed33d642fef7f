"""A file's bytes, and bytes as text."""

import codecs
import difflib
import logging
from pathlib import Path

from bs4 import UnicodeDammit

from kmeans_report import limits
from kmeans_report.errors import InputError

# Tried in this order, unless the file starts with a BOM.
ENCODINGS = ["utf-8", "gb18030", "cp1252"]
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # we say it ourselves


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


def decoded(raw: bytes, path: Path) -> str:
    return decode(raw, path)[0].decode("utf-8")


def decode(raw: bytes, path: Path, encoding: str = "auto") -> tuple[bytes, str]:
    """Returns the text as UTF-8 without a BOM, and the encoding that it had."""
    if encoding == "auto":
        found = UnicodeDammit(raw, user_encodings=ENCODINGS)
        if found.unicode_markup and found.contains_replacement_characters:
            raise InputError(
                f"{path} is not text in UTF-8, UTF-16, GBK or Windows-1252. Save it as UTF-8 or, "
                "for a table, set data.encoding."
            )
        return (found.unicode_markup or "").encode("utf-8"), found.original_encoding or "utf-8"
    try:
        text = raw.decode(encoding).encode("utf-8")
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(
            f"{path}, line {line} is not {encoding} text. Set data.encoding to the file's "
            "encoding, or save it as UTF-8."
        ) from None
    return text.removeprefix(codecs.BOM_UTF8), codecs.lookup(encoding).name
