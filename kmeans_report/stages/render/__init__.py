"""Results -> figures and documents. Everything shown was computed by an earlier stage."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from kmeans_report.config import Config, changed
from kmeans_report.errors import InputError, RunError
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.stages.render import figures, formats, outline, settings
from kmeans_report.stages.render.advice import advice
from kmeans_report.stages.render.programs import write_programs


@dataclass
class Rendered:
    failures: list[str] = field(default_factory=list)  # one for each output that is not there
    remarks: list[str] = field(default_factory=list)  # on those that are


def render(run: Run, folder: Path) -> Rendered:
    """Write the programs, advice, figures and each format into `folder`, whole or not at all."""
    done, wanted = Rendered(), dict.fromkeys(run.config.report.formats)
    with _whole("The programs", folder, done):
        done.remarks += write_programs(run, folder)
    if not wanted:
        return done
    if named := run.config.report.axes:
        axes = settings.axes(named, run.results.features)
        run = replace(run, config=changed(run.config, "report", axes=axes))
    with _whole("The documents", folder, done):
        document = formats.parse(outline.compose(run), figures.available(run))
        (folder / layout.ADVICE).write_text(advice(run), encoding="utf-8", newline="\n")
        drawn = wanted.keys() - {"xlsx", "mat"}
        if drawn and (glyphs := figures.draw_figures(run, document.figures, folder)):
            done.remarks.append(Wording.of(run).say("terminal.glyphs", glyphs=list(glyphs)))
    if done.failures:
        return done
    for name in wanted:
        with _whole(f"The {name} output", folder, done):
            done.remarks += formats.write_document(name, document, run, folder)
    return done


@contextmanager
def _whole(output: str, folder: Path, done: Rendered) -> Iterator[None]:
    """If the block fails, record why and remove what it wrote."""
    before = set(folder.rglob("*"))
    try:
        yield
    except Exception as error:
        for path in sorted(set(folder.rglob("*")) - before, reverse=True):
            path.rmdir() if path.is_dir() else path.unlink()
        done.failures.append(f"{output} could not be written: {_cause(error)}")


def _cause(error: BaseException) -> str:
    """Libraries wrap a full disk in errors of their own. Anything unexpected is our bug."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, OSError | InputError | RunError | MemoryError):
            return str(cause) or "out of memory"
        cause = cause.__cause__ or cause.__context__
    return f"this is a bug in kmeans-report.\n{''.join(traceback.format_exception(error)).rstrip()}"


def check_report(config: Config, features: Sequence[str]) -> None:
    """Raise InputError for `report` settings that cannot work, before time goes into a run."""
    if config.report.formats:
        settings.check(config.report, features)
