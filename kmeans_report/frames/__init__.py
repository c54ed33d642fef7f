"""Whole runs from Python: DataFrames in, DataFrames out."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from kmeans_report import pipeline
from kmeans_report.frames.finished import FinishedRun
from kmeans_report.frames.image import FinishedImage
from kmeans_report.frames.inputs import as_file, as_overrides
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder.documents import DocumentError
from kmeans_report.run_folder.find import find_run
from kmeans_report.run_folder.load import load_run


def run(
    source: str | Path | pd.DataFrame,
    *,
    k: int | str | None = None,
    set: Mapping[str, Any] | Sequence[str] = (),
    out: str | Path = "runs",
    jobs: int | None = None,
    progress: Callable[[str], None] | None = None,
) -> FinishedRun:
    """Run a DataFrame, a table's file or a YAML config, and save it in a new folder of `out`.

    `set` holds settings, as {"prep.scale": "none"} or ["prep.scale=none"]. `progress` is called
    with each stage's name. Bad input raises InputError. If only a document fails, the run is kept,
    and is the `.run` of the DocumentError raised.
    """
    with as_file(source) as (path, index):
        try:
            done = pipeline.run(
                path, k=k, set=as_overrides(set), out=out, jobs=jobs, progress=progress
            )
        except DocumentError as error:
            error.run = _finished(error.run, index)
            raise
    return _finished(done, index)


def load(name: str | Path) -> FinishedRun:
    """Open a run by its path, by its name under runs/, or as "latest"."""
    return _finished(load_run(find_run(name)), None)


def _finished(done: Run, index: pd.Index | None) -> Any:
    """An image's run is a FinishedImage, which those who run tables need not test for."""
    if isinstance(done, ImageRun):
        return FinishedImage(**vars(done))
    return FinishedRun(**vars(done), given_index=index)
