"""The first place where a saved file departs from the recomputed one."""

import filecmp
import json
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from kmeans_report.commands.compare.comparison import compare
from kmeans_report.commands.compare.sides import Side
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.clustered import run_partition

_SSE_TOLERANCE = 1e-8  # relative; results.json keeps ten digits
_ABSENT = object()


def first_difference(saved: Path, recomputed: Path) -> str | None:
    """None if the files are the same but for line ends."""
    if not saved.is_file():
        return f"{saved.name} is missing"
    if filecmp.cmp(saved, recomputed, shallow=False):
        return None
    with (
        saved.open(encoding="utf-8-sig", errors="replace") as old,
        recomputed.open(encoding="utf-8-sig") as new,
    ):
        for number, lines in enumerate(zip_longest(old, new, fillvalue=""), 1):
            if lines[0] != lines[1]:
                by_key = _json_difference(saved, recomputed) if saved.suffix == ".json" else None
                return f"{saved.name}, {by_key or _line_difference(number, *lines)}"
    return None


def _line_difference(number: int, old: str, new: str) -> str:
    column = next(i for i, pair in enumerate(zip_longest(old, new)) if pair[0] != pair[1])
    start = max(0, column - 30)
    old, new = (
        repr(line[start : start + 60].rstrip()) if line else "nothing" for line in (old, new)
    )
    return f"line {number}: saved {old}, recomputed {new}"


def _json_difference(saved: Path, recomputed: Path) -> str | None:
    try:
        old, new = (json.loads(path.read_bytes()) for path in (saved, recomputed))
    except (ValueError, RecursionError):
        return None
    return next(departures(old, new), None)


def departures(old: Any, new: Any, tolerance: float = 0, key: str = "") -> Iterator[str]:
    """Where two JSON values differ. Floats may do so by a relative `tolerance`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in new | old:
            inner = f"{key}.{name}" if key else name
            yield from departures(old.get(name, _ABSENT), new.get(name, _ABSENT), tolerance, inner)
    elif isinstance(old, list) and isinstance(new, list):
        for index, (one, other) in enumerate(zip_longest(old, new, fillvalue=_ABSENT)):
            yield from departures(one, other, tolerance, f"{key}[{index}]")
    elif old != new and not _close(old, new, tolerance):
        old, new = ("nothing" if value is _ABSENT else repr(value)[:60] for value in (old, new))
        yield f"{key}: saved {old}, recomputed {new}"


def _close(old: Any, new: Any, tolerance: float) -> bool:
    numbers = isinstance(old, float | int) and isinstance(new, float | int)
    return numbers and math.isclose(old, new, rel_tol=tolerance, abs_tol=tolerance**2)


def partition_difference(folder: Path, again: Run) -> str | None:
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
    return sse_difference(folder, again)


def sse_difference(folder: Path, again: Run) -> str | None:
    sse = layout.read_json(folder, layout.RESULTS).get("inertia")
    return next(departures(sse, again.results.inertia, _SSE_TOLERANCE, "SSE"), None)
