"""Running a folder again, and holding what it says against what comes out."""

import tempfile
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from kmeans_report import __version__, pipeline
from kmeans_report.commands.exits import DONE
from kmeans_report.commands.verify import format_1
from kmeans_report.commands.verify.against import table_differences
from kmeans_report.commands.verify.differences import (
    first_difference,
    partition_difference,
    sse_difference,
)
from kmeans_report.commands.verify.headlines import Headline, headlines
from kmeans_report.commands.verify.pictures import quantised_difference
from kmeans_report.commands.verify.reports import Examined, is_report
from kmeans_report.commands.verify.submissions import Submission
from kmeans_report.commands.verify.verdict import (
    BROKEN,
    DIFFERS,
    NOT_CHECKED,
    OTHER_TABLE,
    REPRODUCED,
    SAME_PARTITION,
    STATUS,
    Verdict,
)
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError, RunError
from kmeans_report.language.lists import listing
from kmeans_report.records.image import ImageRun
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results
from kmeans_report.records.run import Manifest, Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.digests import digests, fingerprint, is_unchanged
from kmeans_report.run_folder.load import load_manifest, parse_record
from kmeans_report.run_folder.migrate import recorded_settings
from kmeans_report.run_folder.settings import saved_config

Repeat = Callable[[list[str]], Run]

_NO_DOCUMENTS = ["report.formats=[]", "report.notes=", "report.word_template=", "report.code="]


@dataclass(frozen=True)
class Terms:
    scratch: Path  # for the repetitions
    against: DataConfig | None
    jobs: int | None


class ReadOtherwise(Exception):
    """An earlier version's run cannot be repeated, through no fault of its own."""


def examine(submission: Submission, verdict: Verdict, terms: Terms) -> Examined:
    try:
        with tempfile.TemporaryDirectory(dir=terms.scratch, ignore_cleanup_errors=True) as out:
            repeat = partial(_repeat, submission.path, Path(out), terms.jobs)
            manifest, again = _judge(submission.path, repeat, verdict)
            if terms.against:
                _hold_against(terms.against, again, verdict)
            return Examined(submission, verdict, manifest, _headlines(again))
    except InputError as error:
        verdict.verdict, verdict.problem = BROKEN, str(error)
    except ReadOtherwise as reason:
        verdict.problem = f"today's reader takes the table differently: {reason}"
    except (RunError, OSError, MemoryError) as error:  # these say nothing against the folder
        verdict.verdict, verdict.problem = NOT_CHECKED, str(error) or "out of memory"
    except Exception:  # one odd submission must not stop the other thirty-nine
        verdict.verdict = NOT_CHECKED
        verdict.problem = f"this is a bug in kmeans-report.\n{traceback.format_exc()}"
    return Examined(submission, verdict)


def _headlines(run: Run) -> list[Headline]:
    """A report that cannot be worded leaves the documents unchecked, and the verdict as it is."""
    try:
        return headlines(run)
    except Exception:
        return []


def _repeat(folder: Path, out: Path, jobs: int | None, settings: list[str]) -> Run:
    return pipeline.run(folder, set=[*_NO_DOCUMENTS, *settings], out=out, jobs=jobs)


def _judge(folder: Path, repeat: Repeat, verdict: Verdict) -> tuple[Manifest, Run]:
    saved_config(folder)  # refuses a newer format, links, and paths that lead outside
    manifest = load_manifest(folder)
    made_by = manifest.versions.get("kmeans-report", __version__)
    edited, missing = _edits(folder, manifest)
    if manifest.format == 1:
        exact, (again, problem) = False, _repeat_format_1(folder, repeat, edited + missing)
    else:
        again = repeat([])
        compared = layout.result_files(again.manifest.files)
        differences = (first_difference(folder / n, again.path / n) for n in compared)
        problem = next(filter(None, differences), None)
        exact = made_by == __version__ or not problem
        if isinstance(again, ImageRun):
            problem = problem if exact else sse_difference(folder, again)
            problem = problem or quantised_difference(folder, again)
        elif not exact:
            problem = partition_difference(folder, again)

    results = again.results
    verdict.verdict = DIFFERS if problem else REPRODUCED if exact else SAME_PARTITION
    verdict.k, verdict.sse, verdict.sizes = results.k, results.inertia, results.sizes
    verdict.problem = problem or ""
    if exact:
        verdict.fingerprint = again.manifest.fingerprint
    elif not problem and not {*edited, *missing} & {*layout.RESULT_FILES}:
        verdict.fingerprint = fingerprint(
            digests(folder, layout.result_files(manifest.files)) | manifest.files
        )
    if made_by != __version__:
        verdict.notes.append(f"made by kmeans-report {made_by}, and this is {__version__}")
    if not problem and verdict.fingerprint not in ("", manifest.fingerprint):
        verdict.notes.append(f"its report shows another fingerprint, {manifest.fingerprint}")
    for names, one, many in (
        (edited, "was edited", "were edited"),
        (missing, "is missing", "are missing"),
    ):
        if names := [name for name in names if not is_report(name) and name not in verdict.problem]:
            verdict.notes.append(f"{listing(names, 4)} {one if len(names) == 1 else many}")
    return manifest, again


def _hold_against(table: DataConfig, again: Run, verdict: Verdict) -> None:
    faults, notes = table_differences(table, again.config.data)
    if faults and STATUS[verdict.verdict] == DONE:
        verdict.verdict, verdict.problem = OTHER_TABLE, faults.pop()
    verdict.notes[:0] = faults + notes


def _repeat_format_1(folder: Path, repeat: Repeat, changed: list[str]) -> tuple[Run, str | None]:
    saved = parse_record(Results, layout.existing(folder, layout.RESULTS))
    model = parse_record(Model, layout.existing(folder, layout.MODEL))
    config = saved_config(folder)
    table = config.data.path.relative_to(folder.resolve()).as_posix()
    # What is not computed again has only its checksum to vouch for it.
    forged = [
        f"{name} is not as the run wrote it" for name in changed if name in layout.RESULT_FILES
    ]
    untouched = not forged and table not in changed
    try:
        again = repeat(recorded_settings(saved, model))
    except InputError as error:
        if untouched:
            raise ReadOtherwise(error) from None
        raise
    if untouched and (reason := next(format_1.reading_differences(folder, saved, again), None)):
        raise ReadOtherwise(reason)
    if config.k not in ("auto", again.config.k):
        return again, f"k: {config.k} in {layout.CONFIG}, but the results are for {again.config.k}"
    return again, next(
        chain(format_1.result_differences(folder, saved, model, again), forged), None
    )


def _edits(folder: Path, manifest: Manifest) -> tuple[list[str], list[str]]:
    """The files edited, and those missing. A name is only looked up, so none leads outside."""
    present = set(layout.files_in(folder))
    edited = [
        name
        for name, recorded in manifest.files.items()
        if name in present and not is_unchanged(folder / name, recorded)
    ]
    return edited, [name for name in manifest.files if name not in present]
