"""A run folder, read back."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from kmeans_report.errors import InputError
from kmeans_report.files import decoded
from kmeans_report.records.base import Record
from kmeans_report.records.details import Details
from kmeans_report.records.image import ImageResults, ImageRun
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results
from kmeans_report.records.run import Manifest, Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.digests import is_unchanged
from kmeans_report.run_folder.migrate import migrated
from kmeans_report.run_folder.settings import saved_config

R = TypeVar("R", bound=Record)


def load_run(folder: str | Path) -> Run:
    folder = Path(folder).resolve()
    manifest = load_manifest(folder)
    config = saved_config(folder)
    config = migrated(config) if manifest.format == 1 else config
    text = decoded((folder / layout.CONFIG).read_bytes(), folder / layout.CONFIG)
    saved = folder, config, text.replace("\r\n", "\n"), manifest

    def read(record: type[R], name: str) -> R:
        return parse_record(record, intact(folder, name, manifest))

    if layout.QUANTISED in manifest.files:
        return ImageRun(*saved, read(ImageResults, layout.RESULTS), read(Model, layout.MODEL), None)
    results, model = read(Results, layout.RESULTS), read(Model, layout.MODEL)
    return Run(*saved, results, model, read(Details, layout.DETAILS))


def load_manifest(folder: Path) -> Manifest:
    layout.refuse_newer(folder)  # first, as a newer format may have other fields
    return parse_record(Manifest, layout.existing(folder, layout.MANIFEST))


def intact(folder: Path, name: str, manifest: Manifest) -> Path:
    path = layout.existing(folder, name)
    if not is_unchanged(path, manifest.files.get(name)):
        raise InputError(
            f"{path} was changed or cut short after the run: it does not match its checksum in "
            f"{layout.MANIFEST}. `kmeans-report verify` shows where. {layout.START_AGAIN}"
        )
    return path


def parse_record(record: type[R], path: Path) -> R:
    try:
        return record.model_validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise layout.damaged(path, f"{where}: {first['msg']}") from None
