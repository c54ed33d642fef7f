"""The CSV that a command is told to write, which replaces nothing but its own earlier output."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.atomic import explained, new_file, scratch_folder
from kmeans_report.tables.write import write_csv


def check_output(path: Path, option: str, header: Sequence[str]) -> None:
    if path.suffix.lower() != ".csv" or path.is_dir():
        raise InputError(
            f"{option} {path}: the result is a CSV file. Give a name that ends in .csv."
        )
    if not path.exists():
        return
    if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        fault = "is write-protected"
    elif any(_is_input(folder) for folder in path.resolve().parents):
        fault = "is a run's own table"
    elif not _has_header(path, header, option):
        fault = "exists, and is not this command's own output with the same columns"
    else:
        return
    raise InputError(f"{option} {path} {fault}. Name another file, or remove that one first.")


@contextmanager
def output_file(path: Path, option: str) -> Iterator[Path]:
    with _explained(path, option):
        path.parent.mkdir(parents=True, exist_ok=True)
        with new_file(path.resolve()) as draft:
            yield draft


def _is_input(folder: Path) -> bool:
    return folder.name == layout.INPUT and layout.is_run(folder.parent)


def _has_header(path: Path, header: Sequence[str], option: str) -> bool:
    """To the byte, so that a file given a further column, or saved by Excel, is the user's."""
    with _explained(path, option), scratch_folder(path.parent) as scratch, path.open("rb") as file:
        write_csv(scratch / "header", header, [[] for _ in header])
        ours = (scratch / "header").read_bytes()
        return file.read(len(ours)) == ours


def _explained(path: Path, option: str) -> AbstractContextManager[None]:
    way_out = f"Close it if it is open, or name another file with {option}."
    return explained(f"Could not write {path}", way_out)
