"""The first place where a saved file departs from the recomputed one."""

import filecmp
import json
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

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
    return next(_departures("", old, new), None)


def _departures(key: str, old: Any, new: Any) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in new | old:
            inner = f"{key}.{name}" if key else name
            yield from _departures(inner, old.get(name, _ABSENT), new.get(name, _ABSENT))
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip_longest(old, new, fillvalue=_ABSENT)):
            yield from _departures(f"{key}[{index}]", *pair)
    elif old != new:
        old, new = ("nothing" if value is _ABSENT else repr(value)[:60] for value in (old, new))
        yield f"{key}: saved {old}, recomputed {new}"
