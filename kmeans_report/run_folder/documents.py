"""Putting documents into a run folder, without ever writing over a user's edits."""

import filecmp
from collections.abc import Iterator
from pathlib import Path

from kmeans_report import limits
from kmeans_report.config import Config, changed
from kmeans_report.errors import RunError
from kmeans_report.files import read_bytes
from kmeans_report.records.run import Manifest, Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.atomic import new_file, numbered, write_text
from kmeans_report.run_folder.digests import is_unchanged
from kmeans_report.run_folder.note_pictures import with_pictures


class DocumentError(RunError):
    """A document failed. The run itself is whole."""

    def __init__(self, run: Run, failures: list[str]) -> None:
        way_out = "The results are kept: `kmeans-report render` writes the documents again."
        super().__init__("\n".join([*failures, way_out]))
        self.run = run


def place_documents(scratch: Path, run: Run) -> dict[str, str]:
    """Each file's usual name -> its name now, which is another if the user edited it."""
    names = layout.files_in(scratch)
    if all("/" in name or name == layout.ADVICE for name in names):  # every document failed
        return {}
    drawn = [name for name in names if name.startswith(f"{layout.FIGURES}/")]
    markdown = next(_vacant(run, layout.MARKDOWN)) if layout.MARKDOWN in names else None
    figures = _figure_folder(scratch, drawn, run, markdown)
    if markdown:
        text = (scratch / layout.MARKDOWN).read_text(encoding="utf-8")
        write_text(scratch / layout.MARKDOWN, text.replace(f"]({layout.FIGURES}/", f"]({figures}/"))
    wanted = {name: name.replace(layout.FIGURES, figures, name in drawn) for name in names}
    return {name: _place(scratch / name, wanted[name], run) for name in names}


def _figure_folder(scratch: Path, drawn: list[str], run: Run, replaced: Path | None) -> str:
    """figures/, unless that would change a picture in a Markdown file that stays."""
    staying = b"".join(
        path.read_bytes() for path in run.path.glob("*.md") if path != replaced and path.is_file()
    )

    def is_harmless(folder: str, name: str) -> bool:
        link = name.replace(layout.FIGURES, folder, 1)
        shown = link.encode() in staying and (run.path / link).is_file()
        return not shown or filecmp.cmp(run.path / link, scratch / name, shallow=False)

    folders = (path.name for path in numbered(Path(layout.FIGURES), folder=True))
    return next(one for one in folders if all(is_harmless(one, name) for name in drawn))


def _vacant(run: Run, name: str) -> Iterator[Path]:
    """The places for a file that hold nothing, or only what we wrote there."""
    for target in numbered(run.path / name):
        recorded = run.manifest.files.get(target.relative_to(run.path).as_posix())
        if not target.exists() or (target.is_file() and is_unchanged(target, recorded)):
            yield target


def _place(file: Path, name: str, run: Run) -> str:
    (run.path / name).parent.mkdir(parents=True, exist_ok=True)
    for target in _vacant(run, name):
        try:
            file.replace(target)
            break
        except PermissionError:  # open in Word, perhaps with edits not yet saved
            if not target.exists():
                raise
    return target.relative_to(run.path).as_posix()


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_text(folder / layout.MANIFEST, manifest.model_dump_json(indent=2) + "\n")


def copy_report_files(config: Config, folder: Path) -> tuple[Config, list[str]]:
    """Copy the files that `report` names. Returns settings that name the copies, and those."""
    report, inputs, copies = config.report, folder / layout.INPUT, []
    if report.notes and not report.notes.is_relative_to(inputs):
        text, pictures = with_pictures(report.notes)
        copies += [_keep(content, inputs / name) for name, content in pictures.items()]
        copies.append(_keep(text, inputs / "notes.md"))
        config = changed(config, "report", notes=copies[-1])
    if report.word_template and not report.word_template.is_relative_to(inputs):
        copies.append(_keep(read_bytes(report.word_template), inputs / "template.docx"))
        config = changed(config, "report", word_template=copies[-1])
    kept = {
        path: _keep(read_bytes(path, limits.CODE_BYTES), inputs / layout.CODE / path.name)
        for path in report.own_code
        if not path.is_relative_to(inputs)
    }
    copies += kept.values()
    code = [kept.get(item, item) if isinstance(item, Path) else item for item in report.code]
    config = changed(config, "report", code=code)
    return config, [copy.relative_to(folder).as_posix() for copy in copies]


def _keep(content: bytes, wanted: Path) -> Path:
    """An earlier file of that name stays beside the new one: it may be the only copy left."""
    target = next(
        path for path in numbered(wanted) if not path.exists() or path.read_bytes() == content
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    with new_file(target) as draft:
        draft.write_bytes(content)
    return target
