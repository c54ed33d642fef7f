"""The names of a run folder's files, and reading them from a folder that anyone may have made."""

import json
import os
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

from kmeans_report import __version__
from kmeans_report.errors import InputError

FORMAT = 2

CONFIG = "config.yaml"
INPUT = "input"
MANIFEST = "run.json"
RESULTS = "results.json"
MODEL = "model.json"
LOG = "data_quality.log"
CLUSTERED = "clustered_result.csv"
QUANTISED = "quantised.png"
K_SELECTION = "k_selection.csv"
RESTARTS = "restarts.csv"
CENTROIDS = "centroids.csv"
DETAILS = "details/details.json"
FIGURES = "figures"
MARKDOWN = "report.md"
ADVICE = "advice.md"
CODE = "code"
CODE_DATA = "code/data.csv"

RESULT_FILES = (RESULTS, CLUSTERED, CENTROIDS, MODEL, K_SELECTION, RESTARTS, LOG)
IMAGE_RESULT_FILES = (RESULTS, CENTROIDS, MODEL, RESTARTS)
UNFINISHED = ".partial"  # ends the name of whatever is still being written

START_AGAIN = "Get a fresh copy of the folder, or run the table again."


def is_run(folder: Path) -> bool:
    """Whether the folder is meant as a run. It may yet turn out to be damaged."""
    has = {name: os.path.lexists(folder / name) for name in (MANIFEST, RESULTS, INPUT)}
    return has[MANIFEST] or (has[RESULTS] and has[INPUT])


def result_files(files: Container[str]) -> tuple[str, ...]:
    """Those that the fingerprint stands for, in a run that has these files."""
    return IMAGE_RESULT_FILES if QUANTISED in files else RESULT_FILES


def files_in(folder: Path) -> list[str]:
    """Every file below the folder, with forward slashes. A link could lead outside: refused."""
    return sorted(path.relative_to(folder).as_posix() for path in _walk(folder))


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        _refuse_link(path)
        if path.is_dir():
            yield from _walk(path)
        else:
            yield path


def _refuse_link(path: Path) -> None:
    # A Windows junction is no symlink, but it resolves to another place.
    linked = path.is_symlink() or path.resolve().parent != path.parent.resolve()
    if linked or not (path.is_file() or path.is_dir()):
        raise InputError(
            f"{path} is a link or a special file, and a run folder holds only plain files. "
            "Remove it, or put a copy of the real file in its place."
        )


def existing(folder: Path, name: str) -> Path:
    path = folder / name
    if os.path.lexists(path):
        _refuse_link(path)
    if not path.is_file():
        raise InputError(f"{path} is missing, so the run is not whole. {START_AGAIN}")
    return path


def damaged(path: Path, detail: str) -> InputError:
    return InputError(f"{path} is damaged ({detail}). {START_AGAIN}")


def read_json(folder: Path, name: str) -> dict[str, Any]:
    path = existing(folder, name)
    try:
        content = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise damaged(path, f"not JSON: {error}") from None
    if not isinstance(content, dict):
        raise damaged(path, "not a JSON object")
    return content


def refuse_newer(folder: Path) -> None:
    try:
        found = read_json(folder, MANIFEST).get("format")
    except InputError:  # reported by whoever needs the rest of it
        return
    if isinstance(found, int) and found > FORMAT:
        raise InputError(
            f"{folder} is a run folder of format {found}, and kmeans-report {__version__} reads "
            f"up to format {FORMAT}. Upgrade kmeans-report to open it."
        )
