"""Putting documents into a run folder, without ever writing over a user's edits."""

import filecmp
from pathlib import Path

from kmeans_report.errors import InputError, RunError
from kmeans_report.records.run import Manifest, Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.atomic import (
    new_file,
    numbered,
    write_text,
)
from kmeans_report.run_folder.digests import is_unchanged


class DocumentError(RunError):
    """A document failed. The run itself is whole."""

    def __init__(self, run: Run, failures: list[str]) -> None:
        way_out = "The results are kept: `kmeans-report render` writes the documents again."
        super().__init__("\n".join([*failures, way_out]))
        self.run = run


def place_documents(scratch: Path, run: Run) -> dict[str, str]:
    """Each file's usual name -> its name now, which is another if the user edited it."""
    names = layout.files_in(scratch)
    if (run.path / "report.md").exists() and "report.md" not in names:
        # Only the Markdown links to figures/, and it must not get another language's.
        names = [name for name in names if "/" not in name or not (run.path / name).exists()]
    return {name: _place(scratch, name, run) for name in names}


def _place(scratch: Path, name: str, run: Run) -> str:
    (run.path / name).parent.mkdir(parents=True, exist_ok=True)
    for target in numbered(run.path / name):
        relative = target.relative_to(run.path).as_posix()
        if not target.exists():
            (scratch / name).replace(target)
            break
        if target.is_file() and is_unchanged(target, run.manifest.files.get(relative)):
            try:
                (scratch / name).replace(target)
                break
            except PermissionError:  # open in Word, perhaps with edits not yet saved
                continue
    return relative


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_text(folder / layout.MANIFEST, manifest.model_dump_json(indent=2) + "\n")


def copy_notes(notes: Path, folder: Path) -> Path:
    """Earlier notes stay beside the new ones: they may be the only copy left."""
    target = next(
        path
        for path in numbered(folder / layout.INPUT / "notes.md")
        if not path.exists() or filecmp.cmp(path, notes, shallow=False)
    )
    try:
        content = notes.read_bytes()
    except OSError as error:
        raise InputError(
            f"report.notes: cannot read {notes} ({error.strerror}). Correct the path or remove it."
        ) from None
    target.parent.mkdir(exist_ok=True)
    with new_file(target) as draft:
        draft.write_bytes(content)
    return target
