"""Notes on the documents that were handed in, under whatever name."""

import os
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import docx
from docx.oxml.ns import qn

from kmeans_report.commands.verify import headlines
from kmeans_report.commands.verify.archives import is_clutter
from kmeans_report.commands.verify.headlines import Headline
from kmeans_report.commands.verify.submissions import DOCUMENTS, Submission
from kmeans_report.commands.verify.verdict import Verdict
from kmeans_report.records.run import Manifest
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.digests import is_unchanged, sha256

_MOST_BYTES = 200 * 2**20  # of a document that is read, unpacked


@dataclass(frozen=True)
class Examined:
    submission: Submission
    verdict: Verdict
    manifest: Manifest | None = None  # of a folder that was run again
    headlines: Sequence[Headline] = ()


def is_report(name: str) -> bool:
    return "/" not in name and name.startswith("report")


def note_documents(rows: Sequence[Examined]) -> None:
    """A document outside a run folder goes with the one of its owner's runs that it fits best."""
    owners = defaultdict(list)
    for row in rows:
        for path in row.submission.documents:
            owners[path].append(row)
    beside = defaultdict(list)
    for path, candidates in owners.items():
        text = _text(path) or ""
        if candidates[0].submission.problem:
            candidates[0].verdict.notes += _lone_notes(text, rows)
        else:
            best = max(reversed(candidates), key=lambda row: _fit(text, row))
            beside[best.submission.path].append(path)
    for row in rows:
        if row.manifest:
            row.verdict.notes += _notes(row, row.manifest.files, beside[row.submission.path])


def _fit(text: str, row: Examined) -> tuple[bool, int]:
    fingerprint = row.verdict.fingerprint
    return bool(fingerprint) and fingerprint in text, headlines.count_shown(text, row.headlines)


def _lone_notes(text: str, rows: Sequence[Examined]) -> list[str]:
    """Its fingerprint may be that of someone's run, which then gives the right numbers."""
    twin = next((row for row in rows if _fit(text, row)[0]), None)
    if twin is None:
        return []
    return [f"it has the fingerprint {twin.verdict.fingerprint}, and {_finding(text, twin)}"]


def _notes(row: Examined, recorded: dict[str, str], beside: list[Path]) -> list[str]:
    folder = row.submission.path
    written = [name for name in recorded if is_report(name)]
    present = [name for name in layout.files_in(folder) if not name.startswith(f"{layout.INPUT}/")]
    others = beside + [
        folder / name
        for name in present
        if name not in recorded
        and Path(name).suffix.lower() in DOCUMENTS
        and not is_clutter(Path(name).name)
    ]
    notes = [
        f"{name} was edited; {_finding(_text(folder / name), row)}"
        for name in written
        if name in present and not is_unchanged(folder / name, recorded[name])
    ]
    for path in others:
        digest = sha256(path) if os.access(path, os.R_OK) else None
        original = next((name for name in written if recorded[name] == digest), None)
        told = f" is {original}, unedited" if original else f": {_finding(_text(path), row)}"
        notes.append(path.name + told)
    kinds = {path.suffix.lower() for path in others}
    lost = [name for name in written if name not in present and Path(name).suffix not in kinds]
    return notes + [f"{name} is missing" for name in lost]


def _finding(text: str | None, row: Examined) -> str:
    if text is None or not row.headlines:
        return "its text was not checked"
    faults = headlines.misquotes(text, row.headlines)
    return f"it {', and '.join(faults)}" if faults else "its headline numbers hold"


def _text(path: Path) -> str | None:
    """A line for each paragraph or cell. None for a kind of file that we do not read."""
    reader = {".docx": _word_text, ".md": _markdown_text, ".html": _html_text}.get(
        path.suffix.lower()
    )
    try:
        return reader(path) if reader and path.stat().st_size <= _MOST_BYTES else None
    except Exception:  # a damaged file, in any of a library's ways
        return None


def _word_text(path: Path) -> str | None:
    with zipfile.ZipFile(path) as parts:
        if sum(part.file_size for part in parts.infolist()) > _MOST_BYTES:
            return None
    # Not Paragraph.text, which leaves out tracked insertions and formulas.
    return "\n".join(
        "".join(piece.text or "" for piece in paragraph.iter(qn("w:t"), qn("m:t")))
        for paragraph in docx.Document(str(path)).element.iter(qn("w:p"))
    )


def _markdown_text(path: Path) -> str:
    return headlines.markdown_text(path.read_text(encoding="utf-8", errors="replace"))


def _html_text(path: Path) -> str:
    return headlines.html_text(path.read_text(encoding="utf-8", errors="replace"))
