"""A run folder's `config.yaml`, which may name no file outside the folder and no template."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from kmeans_report.config import Config, changed
from kmeans_report.config.dump import dump_config
from kmeans_report.config.file import is_config, load_config, override
from kmeans_report.config.grid import start_tables
from kmeans_report.errors import InputError
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.config_edits import with_report_settings

_NAME_LENGTH = 40  # Windows allows a whole path 260 characters


def read_settings(
    source: Path, overrides: Sequence[str], k: int | str | None
) -> tuple[Config, str]:
    """The settings for a new run, and its name."""
    overrides = [overrides] if isinstance(overrides, str) else list(overrides)
    if k is not None:
        overrides.append(f"k={k}")
    if layout.is_run(source):
        config = override(saved_config(source), overrides)
        return config, _folder_name(config.data.path)
    if is_config(source) and layout.is_run(source.parent):
        config = override(saved_config(source.parent, source.name), overrides)
    else:
        config = load_config(source, overrides)
    return config, _folder_name(config.data.path if source.stem == "config" else source)


def _folder_name(source: Path) -> str:
    return re.sub(r"[^\w-]+", "_", source.stem)[:_NAME_LENGTH].strip("_") or "run"


def config_text(config: Config, folder: Path) -> str:
    return dump_config(changed(config, "report", template=None), folder)


def edited_config_text(run: Run, config: Config) -> str:
    """The run's config.yaml, with the `report` settings in which `config` differs."""
    old, new = (
        yaml.safe_load(config_text(one, run.path))["report"] for one in (run.config, config)
    )
    return with_report_settings(
        run.config_text, {key: new[key] for key in new if new[key] != old[key]}
    )


def named_files(config: Config) -> dict[str, Path]:
    values = {
        "data.path": config.data.path,
        "restarts.start": config.restarts.start,
        **{f"start {n} of studies.grid": path for n, path in start_tables(config).items()},
        "report.notes": config.report.notes,
        "report.word_template": config.report.word_template,
        **{f"entry {n} of report.code": path for n, path in enumerate(config.report.code, 1)},
        **{f"entry {n} of studies.own": path for n, path in enumerate(config.studies.own, 1)},
    }
    return {key: value for key, value in values.items() if isinstance(value, Path)}


def saved_config(folder: Path, name: str = layout.CONFIG) -> Config:
    folder = folder.resolve()
    layout.refuse_newer(folder)  # first, as it may have other settings
    layout.files_in(folder)  # with no link in the folder, a path's text says where it leads
    config = load_config(layout.existing(folder, name), ["report.template="])
    for key, path in named_files(config).items():
        if not path.is_relative_to(folder):
            raise InputError(
                f"{folder / name}: {key} leads outside the run folder, and a run is read from its "
                f"folder alone. Put the file in {layout.INPUT}/ and name it there."
            )
    return config
