"""`run`: the pipeline, with its progress and a summary."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kmeans_report import pipeline
from kmeans_report.commands.console import (
    say,
    say_path,
    status_line,
    warn,
)
from kmeans_report.commands.exits import DONE, FAULT
from kmeans_report.commands.summary import summary
from kmeans_report.engine.compiled import is_cached
from kmeans_report.run_folder.documents import DocumentError

_STAGES = {
    "read": "Reading the table",
    "read_image": "Reading the image",
    "prep": "Preparing the features",
    "copy": "Copying the input",
    "select_k": "Weighing each K",
    "restarts": "Clustering",
    "analysis": "Running the checks and studies",
    "save": "Saving the results",
    "render": "Writing the report",
}


def main(
    source: Path, k: str | None, overrides: Sequence[str], out: Path, jobs: int | None, quiet: bool
) -> int:
    status = DONE
    try:
        with status_line(quiet=quiet) as show:
            progress = None if quiet else _announcer(show)
            done = pipeline.run(source, k=k, set=overrides, out=out, jobs=jobs, progress=progress)
    except DocumentError as error:
        warn(f"Error: {error}")
        done, status = error.run, FAULT
    if not quiet:
        say(*summary(done))
    say_path(done.path)
    return status


def mention_compiling() -> None:
    if not is_cached():
        warn("Compiling the engine, which takes some seconds. Only this first run waits for it.")


def _announcer(show: Callable[[str], None]) -> Callable[[str], None]:
    def announce(stage: str) -> None:
        if stage == "copy":  # the input is good, and the engine comes next
            mention_compiling()
        show(_STAGES[stage])

    return announce
