"""`list`: a line for each run under a folder."""

from pathlib import Path

from kmeans_report.commands.console import aligned, say, warn
from kmeans_report.commands.exits import DONE
from kmeans_report.run_folder.find import Listing, list_runs


def main(folder: Path) -> int:
    listing = list_runs(folder)
    say(*_run_lines(listing, folder))
    for remark in _remarks(listing, folder):
        warn(remark)
    return DONE


def _run_lines(listing: Listing, root: Path) -> list[str]:
    rows = [
        [
            f"{entry.time:%Y-%m-%d %H:%M:%S}",
            str(entry.path.relative_to(root)),
            entry.data,
            str(entry.k),
            f"{entry.sse:.7g}",
            "-" if entry.silhouette is None else f"{entry.silhouette:.3f}",
        ]
        for entry in listing.entries
    ]
    return aligned([["time", "run", "data", "K", "SSE", "silhouette"], *rows]) if rows else []


def _remarks(listing: Listing, root: Path) -> list[str]:
    unfinished = [
        f"{path} is still being written, or its run was killed and it can be deleted."
        for path in listing.unfinished
    ]
    empty = [] if listing.entries else [f"No runs in {root}. `kmeans-report run` makes one."]
    return [*listing.problems, *unfinished, *empty]
