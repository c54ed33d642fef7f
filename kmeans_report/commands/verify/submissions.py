"""What a class hands in: runs, zip files and documents, nested in any way."""

import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from kmeans_report.commands.verify import archives
from kmeans_report.commands.verify.archives import Allowance, is_clutter
from kmeans_report.errors import InputError
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.find import is_unfinished
from kmeans_report.run_folder.settings import saved_config

DOCUMENTS = (".docx", ".doc", ".pdf", ".wps", ".odt", ".rtf", ".pages", ".html")
_OUR_NAME = re.compile(r"runs$|\d{8}-\d{6}-")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz")


@dataclass
class Submission:
    """Something that gets a row: a run, or else the reason why it is none."""

    name: Path  # as the tutor would find it, through any zip files
    path: Path
    problem: str = ""
    author: str = ""
    student_id: str = ""
    documents: list[Path] = field(default_factory=list)  # handed in with it, or instead of a run
    loose: bool = False  # a document that may yet turn out to belong to a run


class Collector:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._allowance = scratch, Allowance()

    def collect(self, paths: Sequence[Path]) -> list[Submission]:
        rows = (
            row
            for path in paths
            for row in self._visit(path, path, len(paths) == 1, 0) or [_nothing(path, path)]
        )
        found = list({row.path.resolve(): row for row in rows}.values())
        # As when a shell has spelled out `class/*`.
        return _attached(found, shared=True) if len(paths) > 1 else found

    def _visit(self, path: Path, name: Path, top: bool, depth: int) -> list[Submission]:
        """`top` is the folder that was named, where each entry may be someone's submission."""
        suffix = path.suffix.lower()
        if layout.is_run(path):
            return [_run(path, name)]
        if path.is_dir():
            return self._folder(path, name, top, depth)
        if not path.is_file():
            return []
        if suffix == ".zip":
            return self._zip(path, name, top, depth)
        if suffix in DOCUMENTS:
            problem = "a document without a run folder"
            return [Submission(name, path, problem, documents=[path], loose=True)]
        if suffix in _OTHER_ARCHIVES and not path.name.lower().endswith((".csv.gz", ".txt.gz")):
            return [Submission(name, path, f"only zip files are opened; unpack this {suffix} file")]
        return []

    def _zip(self, path: Path, name: Path, top: bool, depth: int) -> list[Submission]:
        if depth == archives.MOST_NESTED:
            return [Submission(name, path, f"zip files are opened only {depth} deep")]
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        try:
            archives.unpack(path, folder, self._allowance)
        except InputError as error:
            return [Submission(name, path, str(error))]
        return self._visit(folder, name, top, depth + 1)

    def _folder(self, path: Path, name: Path, top: bool, depth: int) -> list[Submission]:
        try:
            entries = [
                one
                for one in sorted(path.iterdir())
                if not (is_clutter(one.name) or one.is_symlink())
            ]
        except OSError as error:
            return [Submission(name, path, f"it cannot be read ({error.strerror})")]
        wrapper = len(entries) == 1
        found = {
            entry: self._visit(entry, name / entry.name, top and wrapper, depth)
            for entry in entries
        }
        shared = _is_shared(found, top and not depth)
        rows = []
        for entry, some in found.items():
            empty_handed = shared and not some and _may_be_work(entry)
            rows += [_nothing(entry, name / entry.name)] if empty_handed else some
        return _attached(rows, shared)


def _is_shared(found: dict[Path, list[Submission]], named: bool) -> bool:
    """Whether a folder's entries are several people's, going by those that hold runs."""
    runs = [(entry, one) for entry, some in found.items() for one in some if not one.problem]
    holders = {entry for entry, _ in runs}
    people = {(run.author, run.student_id) for _, run in runs}
    as_written = bool(holders) and all(_OUR_NAME.match(entry.name) for entry in holders)
    if len(holders) < 2:
        return named and not as_written
    return named or len(people) > 1 or not (as_written or any(*people))


def _run(path: Path, name: Path) -> Submission:
    run = Submission(name, path)
    if is_unfinished(path.resolve()):
        run.problem = "a run that did not finish"
    with suppress(InputError, OSError):  # its verdict will say why
        report = saved_config(path).report
        run.author, run.student_id = report.author or "", report.student_id or ""
    return run


def _nothing(path: Path, name: Path) -> Submission:
    return Submission(name, path, f"no run folder is in it (one has a {layout.MANIFEST})")


def _may_be_work(entry: Path) -> bool:
    return entry.is_dir() or entry.suffix.lower() in (".zip", ".py", ".ipynb", ".m")


def _attached(rows: list[Submission], shared: bool) -> list[Submission]:
    """Hand loose documents to their runs: all of one person's, or those that a name ties to one."""
    runs = [one for one in rows if not one.problem]
    kept = []
    for row in rows:
        owners = [run for run in runs if not shared or _is_by(row, run)] if row.loose else []
        for run in owners:
            run.documents += row.documents
        if not owners:
            kept.append(replace(row, loose=False) if shared and row.loose else row)
    return kept


def _is_by(document: Submission, run: Submission) -> bool:
    """张三.docx beside 张三.zip, or a name that holds the run's student ID or author."""
    stem = document.name.with_suffix("")
    if {stem, Path(f"{stem}.zip")} & {run.name, *run.name.parents}:
        return True
    mark = run.student_id or run.author
    whole = rf"(?<![0-9A-Za-z]){re.escape(mark)}(?![0-9A-Za-z])"
    return len(mark) > 1 and bool(re.search(whole, stem.name))
