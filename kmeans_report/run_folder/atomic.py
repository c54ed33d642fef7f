"""Writing folders and files so that they appear whole or not at all."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from kmeans_report.errors import InputError, RunError
from kmeans_report.run_folder.layout import UNFINISHED


def numbered(path: Path, *, folder: bool = False) -> Iterator[Path]:
    """report.md, report-2.md, report-3.md, ..."""
    stem, suffix = (path.name, "") if folder else (path.stem, path.suffix)
    yield path
    for number in count(2):
        yield path.with_name(f"{stem}-{number}{suffix}")


def free_name(path: Path) -> Path:
    return next(candidate for candidate in numbered(path) if not os.path.lexists(candidate))


@contextmanager
def explained(failure: str, way_out: str) -> Iterator[None]:
    """Turn a full disk or a read-only folder into a message."""
    try:
        yield
    except OSError as error:
        raise RunError(f"{failure}: {error.strerror or error}. {way_out}") from error


@contextmanager
def new_folder(wanted: Path) -> Iterator[tuple[Path, Path]]:
    """Yield a hidden folder to fill, and the unused name that it takes once the block ends."""
    out = wanted.parent
    if any(part.is_file() for part in (out, *out.parents)):
        raise InputError(f"{out} cannot hold runs: a file is in the way. Choose another --out.")
    way_out = "No run was kept. Free some space, or name a writable folder with --out."
    with explained(f"Could not write the run to {out}", way_out):
        out.mkdir(parents=True, exist_ok=True)
        draft, final = _claim(wanted)
        try:
            yield draft, final
            _rename(draft, final)
        finally:
            if not final.exists():  # once renamed, the draft's name may be another run's
                shutil.rmtree(draft, ignore_errors=True)


def _claim(wanted: Path) -> tuple[Path, Path]:
    # Whoever makes the draft owns the name. Looking for the finished folder only afterwards
    # leaves no moment in which another process holds the name unseen.
    for final in numbered(wanted, folder=True):
        draft = final.with_name(f".{final.name}{UNFINISHED}")
        try:
            draft.mkdir()
        except FileExistsError:
            continue
        if not os.path.lexists(final):
            break
        draft.rmdir()
    return draft, final


def _rename(draft: Path, final: Path) -> None:
    # Windows refuses to rename a folder while a virus scanner still has one of its files open.
    for pause in (0.1, 0.2, 0.5, 1, 2, 4):
        try:
            draft.rename(final)
            return
        except PermissionError:
            time.sleep(pause)
    draft.rename(final)


def _beside(path: Path) -> Path:
    return path.with_name(f".{os.urandom(6).hex()}{UNFINISHED}")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield a hidden file to fill, which replaces `path` once the block ends."""
    draft = _beside(path)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def scratch_folder(inside: Path) -> Iterator[Path]:
    # Not tempfile's: on Windows, files moved out of those stay private to their maker.
    folder = _beside(inside / "scratch")
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    with new_file(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
