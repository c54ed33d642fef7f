"""Finding runs: by path, by name, as `latest`, or everywhere below a folder."""

import glob
import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.run_folder import layout

RUNS = Path("runs")
LATEST = "latest"


@dataclass(frozen=True)
class ListedRun:
    """A run at a glance."""

    path: Path
    time: datetime
    data: str
    k: int
    sse: float
    silhouette: float | None


@dataclass(frozen=True)
class Listing:
    entries: list[ListedRun]  # oldest first
    problems: list[str]  # one message per run that cannot be read
    unfinished: list[Path]


def locate(name: str | Path) -> Path:
    """The file or folder that a name on the command line stands for."""
    path = Path(name)
    if path.exists():
        return path
    if path.name == LATEST:
        return _latest(RUNS if path == Path(LATEST) else path.parent)
    if (RUNS / path).exists():
        return RUNS / path
    raise InputError(
        f"There is no {path}, here or under {RUNS}/. `kmeans-report list` shows the runs."
    )


def locate_all(names: Sequence[str]) -> list[Path]:
    """As `locate`, with * and ? expanded, which the shells of Windows leave to the program."""
    return [locate(match) for name in names for match in _matches(name) or [name]]


def _matches(name: str) -> list[str]:
    # Path.glob takes no absolute pattern.
    return [] if os.path.lexists(name) else sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207


def find_run(name: str | Path) -> Path:
    path = locate(name)
    if is_unfinished(path.resolve()):
        raise InputError(f"{path} is a run that did not finish. Delete it and run again.")
    if layout.is_run(path):
        return path
    below = runs_under(path)
    if path.suffix.lower() == ".zip":
        hint = "Unpack it first."
    elif below:
        hint = f"Name one of the runs in it, such as {below[-1]}."
    else:
        hint = "`kmeans-report list` shows the runs."
    raise InputError(f"{path} is not a run folder: it has no {layout.MANIFEST}. {hint}")


def runs_under(root: Path) -> list[Path]:
    """The runs at or below a folder, in name order. Links and hidden folders are not entered."""
    found = []
    for parent, children, _ in os.walk(root):
        folder = Path(parent)
        if layout.is_run(folder) and not is_unfinished(folder.resolve()):
            found.append(folder)
            children.clear()
        children[:] = sorted(name for name in children if not name.startswith((".", "__MACOSX")))
    return found


def list_runs(root: Path) -> Listing:
    if root != RUNS and not root.is_dir():
        raise InputError(f"There is no folder {root}. Name the one that holds the runs.")
    entries, problems = [], []
    for folder in runs_under(root):
        try:
            entries.append(glance(folder))
        except (InputError, OSError) as error:
            problems.append(str(error))
    entries.sort(key=lambda entry: entry.time)
    return Listing(entries, problems, sorted(root.glob(f".*{layout.UNFINISHED}")))


def glance(folder: Path) -> ListedRun:
    layout.refuse_newer(folder)
    manifest = layout.read_json(folder, layout.MANIFEST)
    results = layout.read_json(folder, layout.RESULTS)
    try:
        return ListedRun(
            path=folder,
            time=datetime.fromisoformat(manifest["time"]).astimezone(),
            data=str(manifest["input"]["name"]),
            k=int(results["k"]),
            sse=float(results["inertia"]),
            silhouette=None if results["silhouette"] is None else float(results["silhouette"]),
        )
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise layout.damaged(folder, f"a missing or unreadable value: {error}") from None


def _latest(root: Path) -> Path:
    """The newest run, even a damaged one: an older run in its place would be a wrong answer."""
    runs = [folder for folder in runs_under(root) if folder.parent == root]
    if not runs:
        raise InputError(
            f"There is no run in {root}/ for `{LATEST}` to name. Make one with "
            f"`kmeans-report run`, or write FOLDER/{LATEST} for runs kept elsewhere."
        )
    return max(runs, key=_started)


def _started(folder: Path) -> float:
    try:
        return datetime.fromisoformat(layout.read_json(folder, layout.MANIFEST)["time"]).timestamp()
    except (KeyError, TypeError, ValueError):
        return folder.stat().st_mtime


def is_unfinished(folder: Path) -> bool:
    return folder.name.startswith(".") and folder.name.endswith(layout.UNFINISHED)
