"""Checksums of a run's files."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from kmeans_report.engine.threads import parallel_map
from kmeans_report.run_folder.layout import result_files


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digests(folder: Path, names: Iterable[str]) -> dict[str, str]:
    return dict(parallel_map(lambda name: (name, sha256(folder / name)), names))


def fingerprint(files: Mapping[str, str]) -> str:
    """Twelve digits that stand for all the result files."""
    listing = "".join(f"{files[name]}  {name}\n" for name in sorted(result_files(files)))
    return hashlib.sha256(listing.encode()).hexdigest()[:12]


def is_unchanged(path: Path, recorded: str | None) -> bool:
    """Whether the file is as it was written, but for line ends, which Git and mail may change."""
    if sha256(path) == recorded:
        return True
    unix = path.read_bytes().replace(b"\r\n", b"\n")
    windows = unix.replace(b"\n", b"\r\n")
    return any(hashlib.sha256(content).hexdigest() == recorded for content in (unix, windows))
