"""`render`: a run's documents, written again from its folder alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kmeans_report.commands.console import labelled, say, say_path, shown, status_line, warn
from kmeans_report.commands.exits import DONE, FAULT
from kmeans_report.config import Config, changed
from kmeans_report.config.file import override
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.atomic import (
    explained,
    scratch_folder,
    write_text,
)
from kmeans_report.run_folder.digests import digests
from kmeans_report.run_folder.documents import copy_report_files, place_documents, write_manifest
from kmeans_report.run_folder.find import find_run
from kmeans_report.run_folder.load import intact, load_run
from kmeans_report.run_folder.settings import edited_config_text
from kmeans_report.stages.render import Rendered, check_report, render


@dataclass(frozen=True)
class Rendering:
    path: Path
    placed: dict[str, str]  # a file's usual name -> its name now, another if the user edited it
    untouched: list[str]  # formats of the run that were not asked for this time
    rendered: Rendered


def main(name: str, overrides: Sequence[str]) -> int:
    with status_line() as show:
        show("Writing the report")
        rendering = render_again(find_run(name), overrides)
    for failure in rendering.rendered.failures:
        warn(f"Error: {failure}")
    say(*_summary(rendering))
    say_path(rendering.path)
    return FAULT if rendering.rendered.failures else DONE


def render_again(folder: Path, overrides: Sequence[str]) -> Rendering:
    """Write the documents from the folder alone. Changed settings are saved with the run."""
    run = load_run(folder)
    for name in layout.result_files(run.manifest.files):
        intact(run.path, name, run.manifest)
    config = _report_settings(run, overrides)
    earlier = [kind for kind in run.config.report.formats if kind not in config.report.formats]
    way_out = "The results are unharmed. Free some space, or copy the run to a writable folder."
    with explained(f"Could not write the documents to {folder}", way_out):
        config, written = copy_report_files(config, run.path)
        every_format = changed(config, "report", formats=[*earlier, *config.report.formats])
        text = edited_config_text(run, every_format)
        with scratch_folder(run.path) as scratch:
            rendered = render(replace(run, config=config, config_text=text), scratch)
            placed = place_documents(scratch, run)
        if placed and text != run.config_text:
            write_text(run.path / layout.CONFIG, text)
            written.append(layout.CONFIG)
        files = run.manifest.files | digests(run.path, [*written, *placed.values()])
        write_manifest(run.path, run.manifest.model_copy(update={"files": files}))
    return Rendering(run.path, placed, list(earlier), rendered)


def _report_settings(run: Run, overrides: Sequence[str]) -> Config:
    config = override(run.config, overrides)
    if config.model_copy(update={"report": run.config.report}) != run.config:
        key = next(item for item in overrides if not item.startswith("report")).partition("=")[0]
        raise InputError(
            f"render changes only report.* settings, and {key} bears on the results. "
            "Give it to `kmeans-report run` instead."
        )
    if not config.report.formats:
        raise InputError("report.formats is empty. Name some, as in --set report.formats=html,docx")
    check_report(config, run.results.features)
    return config


def _summary(rendering: Rendering) -> list[str]:
    documents = [name for name in rendering.placed.values() if "/" not in name]
    documents += [name for name in rendering.placed.values() if name.startswith("code/main")]
    moved = {usual: name for usual, name in rendering.placed.items() if usual != name}
    figures = {
        Path(name).parts[0] for name in moved.values() if name.startswith(f"{layout.FIGURES}-")
    }
    kept = [
        f"{usual} is edited or in use, so the new one is {name}"
        for usual, name in moved.items()
        if Path(name).parts[0] not in figures
    ]
    kept += [
        f"{layout.FIGURES}/ is shown by an earlier report, so the new ones are in {name}/"
        for name in figures
    ]
    return [
        *labelled("Written", *(shown(rendering.path / name) for name in documents)),
        *labelled("Kept", *kept),
        *labelled("As before", *([listing(rendering.untouched)] if rendering.untouched else [])),
        *labelled("Note", *rendering.rendered.remarks),
    ]
