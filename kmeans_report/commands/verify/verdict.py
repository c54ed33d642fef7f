"""Running a folder again, and holding what it says against what comes out."""

import math
import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from kmeans_report import __version__, pipeline
from kmeans_report.commands.compare.comparison import Side, compare
from kmeans_report.commands.compare.partitions import run_partition
from kmeans_report.commands.output import output_file
from kmeans_report.commands.verify.differences import first_difference
from kmeans_report.errors import InputError
from kmeans_report.records.run import Manifest, Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.digests import is_unchanged
from kmeans_report.run_folder.find import find_run, locate_all, runs_under
from kmeans_report.run_folder.load import load_manifest
from kmeans_report.run_folder.settings import saved_config
from kmeans_report.tables.write import write_csv

REPRODUCED, SAME_PARTITION, DIFFERS = "reproduced", "same partition", "differs"
BROKEN, NOT_CHECKED = "broken", "not checked"
_SSE_TOLERANCE = 1e-8  # relative; results.json keeps ten digits


@dataclass
class Verdict:
    """The numbers are the recomputed ones, never what the folder claims."""

    run: Path
    author: str = ""
    student_id: str = ""
    verdict: str = NOT_CHECKED
    k: int | None = None
    sse: float | None = None
    sizes: list[int] = field(default_factory=list)
    fingerprint: str = ""
    problem: str = ""  # the first difference, or why the run could not be repeated
    notes: list[str] = field(default_factory=list)
    error: Exception | None = None

    @property
    def holds(self) -> bool:
        return self.verdict in (REPRODUCED, SAME_PARTITION)


COLUMNS = [one.name for one in fields(Verdict) if one.name != "error"]


def gather(names: Sequence[str]) -> tuple[list[Path], list[Path]]:
    """The runs at or under the paths, and the folders and archives beside them that hold none."""
    runs: dict[Path, Path] = {}
    passed_over: list[Path] = []
    for root in locate_all(names):
        found = runs_under(root) or [root]  # its verdict will say what it is instead
        runs |= {folder.resolve(): folder for folder in found}
        if found != [root]:
            used = {folder.relative_to(root).parts[0] for folder in found}
            others = [path for path in sorted(root.iterdir()) if path.name not in used]
            passed_over += filter(_could_be_a_submission, others)
    return list(runs.values()), passed_over


def _could_be_a_submission(path: Path) -> bool:
    archive = path.suffix.lower() in (".zip", ".rar", ".7z", ".gz")
    return not path.name.startswith((".", "__")) and (archive or path.is_dir())


def verify(folder: Path, jobs: int | None = None) -> Verdict:
    verdict = Verdict(folder)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as out:
        try:
            _examine(verdict, Path(out), jobs)
        except Exception as error:  # one odd submission must not stop the other thirty-nine
            # A fault of ours or of this machine says nothing against the folder.
            verdict.verdict = BROKEN if isinstance(error, InputError) else NOT_CHECKED
            verdict.problem, verdict.error = str(error) or repr(error), error
    return verdict


def _examine(verdict: Verdict, out: Path, jobs: int | None) -> None:
    folder = find_run(verdict.run)
    report = saved_config(folder).report
    verdict.author, verdict.student_id = report.author or "", report.student_id or ""
    manifest = load_manifest(folder)
    again = pipeline.run(folder, set=["report.formats=[]", "report.notes="], out=out, jobs=jobs)
    results = again.results
    verdict.k, verdict.sse, verdict.sizes = results.k, results.inertia, results.sizes
    verdict.fingerprint = again.manifest.fingerprint

    differences = (first_difference(folder / n, again.path / n) for n in layout.RESULT_FILES)
    problem = next(filter(None, differences), None)
    verdict.verdict = DIFFERS if problem else REPRODUCED
    made_by = manifest.versions.get("kmeans-report", __version__)
    if made_by != __version__:
        scope = ", so only the partition and the SSE were compared" if problem else ""
        verdict.notes.append(f"made by kmeans-report {made_by}, and this is {__version__}{scope}")
        if problem:
            problem = _partition_difference(folder, again)
            verdict.verdict = DIFFERS if problem else SAME_PARTITION
    if not problem and manifest.fingerprint != verdict.fingerprint:
        verdict.notes.append(f"its report shows another fingerprint, {manifest.fingerprint}")
    verdict.problem = problem or ""
    verdict.notes += _edits(folder, manifest)


def _partition_difference(folder: Path, again: Run) -> str | None:
    """What has to hold across versions, whose other numbers may rightly change."""
    saved, recomputed = (run_partition(path, str(path)) for path in (folder, again.path))
    if saved.ids != recomputed.ids:
        return f"{layout.CLUSTERED} does not hold the table's IDs in the table's order"
    # The IDs may be blank or repeated, and are known by now to be in the same order.
    by_row = Side(replace(recomputed, ids=None), None)
    pair = compare(Side(saved, None), by_row)
    if pair.changed:
        first = pair.changed[0]
        return f"{pair.rows_changed:,} of the rows changed cluster, the first being {first.id}"
    if not pair.passes(1):
        return f"{layout.CLUSTERED} leaves other rows without a cluster"
    sse = layout.read_json(folder, layout.RESULTS).get("inertia")
    close = isinstance(sse, float | int) and math.isclose(
        sse, again.results.inertia, rel_tol=_SSE_TOLERANCE
    )
    return None if close else f"SSE: saved {sse}, recomputed {again.results.inertia}"


def _edits(folder: Path, manifest: Manifest) -> list[str]:
    """Names in the manifest are only looked up among the files found, so none leads outside."""
    present = set(layout.files_in(folder))
    notes = []
    for name, recorded in manifest.files.items():
        if name not in present:
            notes.append(f"{name} is missing")
        elif name not in layout.RESULT_FILES and not is_unchanged(folder / name, recorded):
            rerun = name == layout.CONFIG or name.startswith(f"{layout.INPUT}/")
            notes.append(f"{name} was edited" + ("" if rerun else "; its text was not checked"))
    return notes


def write_verdicts(path: Path, verdicts: Sequence[Verdict]) -> None:
    rows = [
        vars(verdict)
        | {
            "run": os.fsencode(verdict.run).decode("utf-8", "replace"),
            "sizes": " ".join(map(str, verdict.sizes)),
            "notes": "; ".join(verdict.notes),
        }
        for verdict in verdicts
    ]
    with output_file(path, "--csv") as draft:
        write_csv(draft, COLUMNS, [[row[name] for row in rows] for name in COLUMNS])
