"""The folder in which compiled kernels are kept between runs."""

import hashlib
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import numba
from llvmlite.binding import get_host_cpu_name
from platformdirs import user_cache_path

KEPT = 16  # folders, of a few megabytes each
_LARGEST_FILE = 1 << 20


def cache_folder(sources: Path) -> Path | None:
    """A folder for the kernels in `sources` alone, or None if it cannot be written."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    try:
        home = Path(chosen, "kmeans-report") if chosen else user_cache_path("kmeans-report", False)
        folder = home / "kernels" / _name(sources)
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        # On a full disk numba would fail in the middle of a run.
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(bytes(_LARGEST_FILE))
    except (OSError, RuntimeError):  # the second for a user without a home folder
        return None
    _remove_least_used(folder.parent)
    return folder


def _name(sources: Path) -> str:
    """A hash of all that the machine code depends on.

    numba notices a change only in a kernel's own file, not in the kernels it calls. And it
    numbers a kernel's files without a lock, so processes that share them must write the same code.
    """
    processor = [os.environ.get(f"NUMBA_CPU_{part}") for part in ("NAME", "FEATURES")]
    digest = hashlib.sha256(
        ascii([str(sources), numba.__version__, get_host_cpu_name(), *processor]).encode()
    )
    for path in sorted(sources.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _remove_least_used(kernels: Path) -> None:
    with suppress(OSError):  # another process is at it too
        folders = sorted(kernels.iterdir(), key=lambda folder: folder.stat().st_mtime)
        for folder in folders[:-KEPT]:
            shutil.rmtree(folder, ignore_errors=True)
