"""Filling a new run folder."""

import json
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path

from kmeans_report import __version__
from kmeans_report.config import Config, changed
from kmeans_report.config.data import DataConfig
from kmeans_report.config.grid import START, start_tables
from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.records.base import Record
from kmeans_report.records.details import Details
from kmeans_report.records.image import ImageResults, ImageRun
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results
from kmeans_report.records.run import Manifest, Placement, Run, Source
from kmeans_report.run_folder import csv_files, layout
from kmeans_report.run_folder.atomic import free_name, new_folder, write_text
from kmeans_report.run_folder.clustered import check_written
from kmeans_report.run_folder.digests import digests, fingerprint, sha256
from kmeans_report.run_folder.documents import copy_report_files, write_manifest
from kmeans_report.run_folder.pictures import copy_name, write_pictures
from kmeans_report.run_folder.quality_log import quality_log
from kmeans_report.run_folder.settings import config_text
from kmeans_report.run_folder.stopwatch import Stopwatch
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.explain import decisions
from kmeans_report.tables.image import Levels, Picture
from kmeans_report.tables.read import read_table
from kmeans_report.tables.table import Table
from kmeans_report.tables.write import save_input, write_csv

_LIBRARIES = ("numpy", "numba", "pyarrow", "scipy", "scikit-learn", "matplotlib")


class UnfinishedRun:
    """A run folder that is still hidden."""

    def __init__(
        self,
        folder: Path,
        final: Path,
        name: str,
        config: Config,
        given: Dataset | Picture,
        clock: Stopwatch,
    ) -> None:
        self._folder, self.final, self._name, self._clock = folder, final, name, clock
        # Copied before the long stages, during which the user may well edit the originals.
        if isinstance(given, Picture):
            reading, told = given.reading, []
            copy = DataConfig(path=folder / layout.INPUT / copy_name(config.data.path))
        else:
            self._dataset, reading, told = given, given.table.reading, decisions(given)
            copy = _copy_table(given.table, config.data, folder / layout.INPUT)
        self._source = Source(
            name=os.fsencode(config.data.path.name).decode("utf-8", "replace"),
            sha256=sha256(config.data.path),
            reading=reading,
            decisions=told,
        )
        self._config = _copy_inputs(config.model_copy(update={"data": copy}), folder)

    def write_code_data(
        self, results: Results, rows: Indices, values: Floats, weights: Floats
    ) -> None:
        """The rows that the programs in code/ read."""
        names = [results.id_column or "id", *results.features]
        columns = [self._dataset.ids.take(rows), *values.T]
        if len(weights):
            names, columns = [*names, self._dataset.weight_column or ""], [*columns, weights]
        (self._folder / layout.CODE).mkdir()
        write_csv(self._folder / layout.CODE_DATA, names, columns)

    def write_results(
        self, results: Results, details: Details, model: Model, placed: Placement
    ) -> Run:
        folder, config = self._folder, self._config
        text = self._write_shared(results, model)
        write_text(folder / layout.DETAILS, json_text(details))
        write_text(folder / layout.LOG, quality_log(results))
        csv_files.write_clustered(folder / layout.CLUSTERED, self._dataset, placed)
        check_written(folder, results.rows_in, results.sizes)
        csv_files.write_records(folder / layout.K_SELECTION, results.selection.curves)
        self._run = Run(folder, config, text, self._manifest(), results, model, details)
        return self._run

    def write_image(
        self, picture: Picture, results: ImageResults, model: Model, labels: dict[int, Levels]
    ) -> Run:
        folder, config = self._folder, self._config
        write_pictures(folder, config.data.path, picture, results, labels)
        text = self._write_shared(results, model)
        self._run = ImageRun(folder, config, text, self._manifest(), results, model, None)
        return self._run

    def _write_shared(self, results: Results | ImageResults, model: Model) -> str:
        """The files that every run has. Returns the text of the settings."""
        folder, text = self._folder, config_text(self._config, self._folder)
        write_text(folder / layout.CONFIG, text)
        write_text(folder / layout.RESULTS, json_text(results, indent=1))
        write_text(folder / layout.MODEL, json_text(model, indent=1))
        csv_files.write_centroids(folder / layout.CENTROIDS, results)
        csv_files.write_records(folder / layout.RESTARTS, results.search.restarts)
        return text

    def seal(self) -> None:
        manifest = self._run.manifest
        documents = [name for name in layout.files_in(self._folder) if name not in manifest.files]
        files = manifest.files | digests(self._folder, documents)
        update = {"files": files, "durations": self._clock.durations}
        write_manifest(self._folder, manifest.model_copy(update=update))

    def _manifest(self) -> Manifest:
        files = digests(self._folder, layout.files_in(self._folder))
        return Manifest(
            format=layout.FORMAT,
            name=self._name,
            time=self._clock.started,
            durations=self._clock.durations,
            versions=_versions(),
            system=f"{platform.system()} {platform.machine()}",
            input=self._source,
            fingerprint=fingerprint(files),
            files=files,
        )


@contextmanager
def new_run(
    out: Path, name: str, config: Config, given: Dataset | Picture, clock: Stopwatch
) -> Iterator[UnfinishedRun]:
    """The folder appears in `out` when the block ends, and not at all if the block fails."""
    with new_folder(out.resolve() / f"{clock.started:%Y%m%d-%H%M%S}-{name}") as (folder, final):
        with clock("copy"):
            draft = UnfinishedRun(folder, final, name, config, given, clock)
        yield draft
        draft.seal()


def json_text(record: Record, indent: int | None = None) -> str:
    # Floats in Python's spelling: pydantic's changes between its versions.
    content, separators = record.model_dump(mode="json"), (",", ": " if indent else ":")
    return json.dumps(content, indent=indent, separators=separators, ensure_ascii=False) + "\n"


def _copy_inputs(config: Config, folder: Path) -> Config:
    """Copy every other file that the settings name, and return settings that name the copies."""
    inputs = folder / layout.INPUT
    if isinstance(config.restarts.start, Path):
        copy = _copy_centers(config.restarts.start, inputs / "start", "table")
        config = changed(config, "restarts", start=copy)
    if tables := start_tables(config):
        starts = [
            _copy_centers(start, inputs / "grid", f"start_{n}") if n in tables else start
            for n, start in enumerate(config.studies.grid[START], 1)
        ]
        config = changed(config, "studies", grid=config.studies.grid | {START: starts})
    labels = (DataConfig(path=path, footer=0) for path in config.studies.own)
    own = [_copy_table(read_table(one), one, inputs / "own").path for one in labels]
    return copy_report_files(changed(config, "studies", own=own), folder)[0]


def _copy_centers(path: Path, folder: Path, stem: str) -> Path:
    centers = DataConfig(path=path)
    return _copy_table(read_table(centers), centers, folder, stem).path


def _copy_table(table: Table, data: DataConfig, folder: Path, stem: str = "table") -> DataConfig:
    copy = save_input(table, data, folder)
    if copy.path.name.isascii():
        return copy
    # Zip tools garble other names on the way between systems, and the run would lose its table.
    plain = free_name(copy.path.with_stem(stem))
    return copy.model_copy(update={"path": copy.path.rename(plain)})


def _versions() -> dict[str, str]:
    versions = {"kmeans-report": __version__, "python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[library] = metadata.version(library)
    return versions
