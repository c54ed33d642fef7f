"""A config's lines and `--set` options, each as a key with its value and its place."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kmeans_report.config import schema
from kmeans_report.config.grid import VARIABLE
from kmeans_report.config.plain_yaml import Key, Place, parse_yaml
from kmeans_report.errors import InputError

GRID: Key = ("studies", "grid")


@dataclass(frozen=True)
class GivenValue:
    value: Any  # None asks for the default
    where: str  # the line or option that gave it


def file_entries(text: str, source: Path, place: Place) -> Iterator[tuple[Key, GivenValue]]:
    document = parse_yaml(text, place)
    if not isinstance(document.value, dict):
        fault = "is not a list of settings" if document.value else "is empty"
        raise InputError(f"{source} {fault}. It needs at least:\ndata:\n  path: table.csv")
    for key, value in _flatten(document.value, document.lines, source):
        where = place(document.lines[key])
        if key in document.escaped and key in schema.FIELDS and schema.takes(key, Path):
            raise InputError(
                f"{where}: in double quotes a backslash starts an escape (\\t is a tab), so "
                f"{'.'.join(key)} reads as {value!r}. Use / or single quotes."
            )
        yield key, _entry(key, value, where, source.parent)


def _flatten(top: dict[str, Any], lines: dict[Key, int], source: Path) -> Iterator[tuple[Key, Any]]:
    for name, value in top.items():
        if name not in schema.SECTIONS:
            yield (name,), value
        elif isinstance(value, dict):
            yield from (((name, leaf), item) for leaf, item in value.items())
        elif value:
            raise InputError(f"{source}, line {lines[name,]}: {_section_hint(name)}")


def _section_hint(name: str) -> str:
    leaves = ", ".join(key[1] for key in schema.FIELDS if key[0] == name)
    return f"{name} is a section and takes no value of its own. Set one of its keys: {leaves}."


def option_entry(option: str) -> tuple[Key, GivenValue]:
    where = f"--set {option[:80]}"
    name, equals, text = option.partition("=")
    key = tuple(name.strip().split(".", 2))
    if not equals:
        raise InputError(f"{where}: write key=value, such as prep.scale=none.")
    if name in schema.SECTIONS:
        raise InputError(f"{where}: {_section_hint(name)}")
    value: Any = text.strip() or text
    if quoted := re.fullmatch(r"""(['"])((?:(?!\1).)*)\1""", value):
        value = quoted[2]  # cmd.exe passes single quotes on
    elif value in ("null", "~"):
        value = None
    elif key in schema.FIELDS and schema.takes_many(key) and value.startswith(("[", "{")):
        value = parse_yaml(value, lambda _: where).value
    if len(key) == 3 and key[:2] in schema.FIELDS and schema.takes(key[:2], dict):
        if schema.takes(key[:2], Any) and str(value).startswith("["):
            value = parse_yaml(value, lambda _: where).value
        elif schema.takes(key[:2], list) and isinstance(value, str):
            value = re.split(r"\s*,\s*", value.strip("[]"))
        if key[:2] == GRID:
            value = _grid_values({key[2]: value}, where, Path())[key[2]]
        return key, GivenValue(value, where)
    return key, _entry(key, value, where, Path())


def _entry(key: Key, value: Any, where: str, folder: Path) -> GivenValue:
    if key not in schema.FIELDS:
        raise InputError(f"{where}: {schema.unknown_key(key)}")
    if value is None and key in (("data", "id"), ("data", "label")):
        return GivenValue("none", where)
    if value in (None, ""):
        return GivenValue(None, where)
    if key == GRID:
        return GivenValue({} if value == "none" else _grid_values(value, where, folder), where)
    value = schema.shape(key, value)
    if schema.takes_paths(key) and isinstance(value, list):
        value = [_as_path(key, item, where, folder) for item in value]
    elif schema.takes(key, Path):
        value = _as_path(key, value, where, folder)
    return GivenValue(value, where)


def _grid_values(written: Any, where: str, folder: Path) -> dict[str, list[Any]]:
    """Each value is read as if its key had been given it. Keys may be dotted, or nested."""
    if not isinstance(written, dict):
        raise InputError(f"{where}: studies.grid takes keys with their values, as in k: [2, 3].")
    grid: dict[str, list[Any]] = {}
    for name, values in written.items():
        key = tuple(name.split("."))
        if name in schema.SECTIONS and isinstance(values, dict):
            grid |= _grid_values({f"{name}.{k}": v for k, v in values.items()}, where, folder)
        elif key in schema.FIELDS and name not in VARIABLE:
            raise InputError(
                f"{where}: studies.grid cannot vary {name}. It takes {', '.join(VARIABLE)}."
            )
        elif values in ([], "", None):
            raise InputError(f"{where}: give {name} in studies.grid its values, as in [a, b].")
        else:
            listed = values if isinstance(values, list) else [values]
            grid[name] = [_entry(key, value, where, folder).value for value in listed]
    return grid


def _as_path(key: Key, value: Any, where: str, folder: Path) -> Any:
    """Text that is none of the key's own words names a file."""
    words = schema.keywords(key)
    if not isinstance(value, str) or value in words:
        return value
    if "\0" in value:
        raise InputError(f"{where}: the path holds a control character. Type it again.")
    if words and not re.search(r"[./\\]", value):
        others = "a list of row IDs or of centres, or a table's path"
        raise InputError(
            f"{where}: {'.'.join(key)} is {value!r}, but it takes {', '.join(words)}, "
            f"{'or the paths of files' if schema.takes_paths(key) else others}."
            f"{schema.nearest(value, words)}"
        )
    return absolute(folder / os.path.expanduser(value.replace("\\", "/")))  # noqa: PTH111


def absolute(path: Path) -> Path:
    # Unlike resolve(), this touches no disk or network share that a config happens to name.
    return Path(os.path.abspath(path))  # noqa: PTH100
