"""Results -> figures and documents. Everything shown was computed by an earlier stage."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kmeans_report.config import Config
from kmeans_report.records.run import Run
from kmeans_report.stages.render import figures, formats, outline, settings


def render(run: Run, folder: Path) -> list[str]:
    """Write the figures and each of `report.formats` into `folder`.

    Returns a message for each format that failed; the others are written all the same.
    """
    wanted = dict.fromkeys(run.config.report.formats)
    if not wanted:
        return []
    if (report := run.config.report).axes:
        axes = settings.axes(report.axes, run.results.features)
        report = report.model_copy(update={"axes": axes})
        run = replace(run, config=run.config.model_copy(update={"report": report}))
    try:
        document = formats.parse(outline.compose(run), figures.available(run))
        if wanted.keys() - {"xlsx", "mat"}:
            figures.draw_figures(run, document.figures, folder)
    except Exception as error:
        return [f"The documents could not be written: {error}"]
    failures = []
    for name in wanted:
        try:
            formats.write_document(name, document, run, folder)
        except Exception as error:
            failures.append(f"The {name} output could not be written: {error}")
    return failures


def check_report(config: Config, features: Sequence[str]) -> None:
    """Raise InputError for `report` settings that cannot work, before time goes into a run."""
    if config.report.formats:
        settings.check(config.report, features)
