"""Unpacking a zip file from anyone, within limits and into one folder."""

import re
import shutil
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.run_folder.atomic import free_name

ZIP_BYTES = 2 * 2**30  # unpacked
ALL_BYTES = 8 * 2**30
ALL_FILES = 200_000
MOST_NESTED = 3  # a class's download, a student's zip, and one more

_UTF8_NAMES = 0x800
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


@dataclass
class Allowance:
    """What is left for all the zip files of one command."""

    size: int = ALL_BYTES
    files: int = ALL_FILES


def is_clutter(name: str) -> bool:
    """Hidden files, Word's locks, and what systems and Python leave in folders."""
    litter = ("__MACOSX", "__pycache__", "venv", "site-packages", "Thumbs.db", "desktop.ini")
    return name.startswith((".", "~$")) or name in litter


def unpack(archive: Path, folder: Path, allowance: Allowance) -> None:
    """Everything becomes a plain file, links included. Raises InputError with the reason."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [(member, _parts(member)) for member in opened.infolist()]
            members = [
                (member, parts)
                for member, parts in members
                if not member.filename.endswith(("/", "\\"))
                and parts
                and not any(map(is_clutter, parts))
            ]
            _charge([member for member, _ in members], allowance)
            for member, parts in members:
                target = folder.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile reads no further than the size that a member declares.
                with opened.open(member) as source, free_name(target).open("xb") as copy:
                    shutil.copyfileobj(source, copy)
    except InputError:
        raise
    except Exception as error:  # each method of compression fails in its own way
        raise InputError(
            f"it cannot be unpacked, and may be damaged or cut short ({error})"
        ) from None


def _charge(members: list[zipfile.ZipInfo], allowance: Allowance) -> None:
    size = sum(member.file_size for member in members)
    if any(member.flag_bits & 1 for member in members):
        raise InputError("it needs a password")
    if size > ZIP_BYTES:
        raise InputError(f"it unpacks to more than the limit of {ZIP_BYTES >> 30} GB")
    if size > allowance.size or len(members) > allowance.files:
        raise InputError(
            f"with it, the zip files pass the limit of {ALL_BYTES >> 30} GB or {ALL_FILES:,} "
            "files in all; verify fewer at a time"
        )
    allowance.size -= size
    allowance.files -= len(members)


def _parts(member: zipfile.ZipInfo) -> list[str]:
    """The member's path, as names that any system allows."""
    parts = [part for part in re.split(r"[/\\]", _name(member)) if part not in ("", ".")]
    if ".." in parts:
        raise InputError("a name in it leads outside the zip file")
    parts = [re.sub(r'[:*?"<>|\x00-\x1f]|[. ]$', "_", part) for part in parts]
    return [f"_{part}" if _RESERVED.match(part) else part for part in parts]


def _name(member: zipfile.ZipInfo) -> str:
    """Unless a name is flagged, macOS wrote it in UTF-8, and a Chinese Windows in GBK."""
    if not member.flag_bits & _UTF8_NAMES:
        for encoding in ("utf-8", "gb18030"):
            with suppress(UnicodeError):
                return member.orig_filename.encode("cp437").decode(encoding)
    return member.filename
