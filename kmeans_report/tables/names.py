"""Finding the column, sheet or variable that a setting names."""

import difflib
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.tables import patterns
from kmeans_report.tables.table import Table


def find(names: Sequence[str], wanted: str) -> str | None:
    """By exact name, then by a name that differs only in case or spacing, then by position."""
    if wanted in names:
        return wanted
    for simplify in (patterns.fold, patterns.squeeze):
        alike = [name for name in names if simplify(name) == simplify(wanted)]
        if len(alike) == 1 and not re.fullmatch(r"[-.\d]*[-.][-.\d]*", wanted):
            return alike[0]
    if re.fullmatch(r"-?[1-9]\d{0,5}", wanted) and abs(position := int(wanted)) <= len(names):
        return names[position - 1 if position > 0 else position]
    return None


def choose(names: Sequence[str], wanted: str, key: str, noun: str, path: Path) -> str:
    if (name := find(names, wanted)) is not None:
        return name
    close = difflib.get_close_matches(wanted, names, n=1)
    raise InputError(
        f"{key} names {wanted!r}, but {path} has no such {noun}."
        + (f" Did you mean {close[0]}?" if close else "")
        + f" Its {noun}s are: {listing(names, 20)}. Give a name, or a position from 1."
    )


def resolve_column(table: Table, name_or_position: str | int, key: str) -> str:
    """The name of the column that the setting `key` means."""
    if name_or_position in table.positions:
        return str(name_or_position)
    return choose(table.names, str(name_or_position), key, "column", table.path)


def resolve_columns(table: Table, wanted: Sequence[str], key: str) -> list[str]:
    """As above for a list, which may also hold ranges such as 2-5 and patterns such as Q8_*."""
    found: list[str] = []
    for item in wanted:
        span = re.fullmatch(r"(\d{1,6}) ?(?:-|:|\.\.) ?(\d{1,6})", item)
        if item in table.positions or find(table.names, item):
            found.append(resolve_column(table, item, key))
        elif span and 1 <= int(span[1]) <= int(span[2]) <= len(table.names):
            found += table.names[int(span[1]) - 1 : int(span[2])]
        elif len(parts := re.split("[，、]", item)) > 1:  # a list typed with Chinese commas
            found += resolve_columns(table, [part.strip() for part in parts], key)
        else:
            found += matching(table.names, item) or [resolve_column(table, item, key)]
    return list(dict.fromkeys(found))


def matching(names: Sequence[str], pattern: str) -> list[str]:
    """* stands for any text and ? for one character. Brackets are common in names, so literal."""
    wanted = patterns.fold(pattern).replace("[", "[[]")
    return [name for name in names if fnmatchcase(patterns.fold(name), wanted)]
