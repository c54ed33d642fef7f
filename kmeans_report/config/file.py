"""Configs as people type them: loading, overriding and saving."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from kmeans_report import limits
from kmeans_report.config import Config, schema
from kmeans_report.config.base import Conflict
from kmeans_report.config.generate import GENERATED
from kmeans_report.config.grid import VARIABLE
from kmeans_report.config.plain_yaml import Key, Place, mistyped_colon, parse_yaml
from kmeans_report.errors import InputError
from kmeans_report.files import decode, read_bytes

PATH: Key = ("data", "path")
GRID: Key = ("studies", "grid")


@dataclass(frozen=True)
class GivenValue:
    value: Any  # None asks for the default
    where: str  # the line or option that gave it


def load_config(source: Path, overrides: Sequence[str] = ()) -> Config:
    """`source` is a YAML config, or a table to run on defaults. Paths come back absolute."""
    if not is_config(source):
        return _build({PATH: GivenValue(_absolute(source), str(source))}, overrides, str(source))

    def place(line: int) -> str:
        return f"{source}, line {line}"

    text = decode(read_bytes(source, limits.CONFIG_BYTES), source)[0].decode("utf-8")
    try:
        return _build(dict(_file_entries(text, source, place)), overrides, str(source))
    except InputError:
        if hint := mistyped_colon(text, place, schema.KEY_WORDS):
            raise InputError(hint) from None
        raise


def override(config: Config, overrides: Sequence[str]) -> Config:
    """Applies `key=value` settings, whose paths are relative to the working folder."""
    entries = {key: GivenValue(value, "") for key, value in _values(config)}
    return _build(entries, overrides, "the config")


def dump_config(config: Config, folder: Path) -> str:
    """YAML of every setting, which loads back equal from a file in `folder`."""
    settings = portable_paths(_nest(dict(_values(config))), folder)
    return yaml.dump(settings, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def is_config(source: Path) -> bool:
    # Notepad appends .txt, and Explorer then hides it.
    return source.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


def _file_entries(text: str, source: Path, place: Place) -> Iterator[tuple[Key, GivenValue]]:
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


def _option_entry(option: str) -> tuple[Key, GivenValue]:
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


def _typed_grid(grid: GivenValue) -> dict[str, list[Any]]:
    """Each value once, as its key's type. Which of them go together shows only in the run."""
    if (count := math.prod(map(len, grid.value.values()))) > limits.GRID_RUNS:
        raise InputError(
            f"{grid.where}: studies.grid has {count:,} combinations, and the limit is "
            f"{limits.GRID_RUNS}. Give fewer values, or split it over several runs."
        )
    # With these, any one setting is valid by itself.
    least = {PATH: GivenValue(GENERATED, ""), ("prep", "pca"): GivenValue(1, "")}
    typed: dict[str, list[Any]] = {name: [] for name in grid.value}
    for name, values in grid.value.items():
        for value in values:
            entry = GivenValue(value, f"{grid.where}, in studies.grid")
            alone = settings_by_key(_build(least | {tuple(name.split(".")): entry}, (), ""))[name]
            typed[name] += [alone] * (alone not in typed[name])
    return typed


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
    return _absolute(folder / os.path.expanduser(value.replace("\\", "/")))  # noqa: PTH111


def _absolute(path: Path) -> Path:
    # Unlike resolve(), this touches no disk or network share that a config happens to name.
    return Path(os.path.abspath(path))  # noqa: PTH100


def _build(entries: dict[Key, GivenValue], overrides: Sequence[str], source: str) -> Config:
    entries = dict(entries)
    for option in overrides:
        key, entry = _option_entry(option)
        if len(key) == 3:  # one name of a mapping, beside those that it has
            key, name = key[:-1], key[-1]
            old = entries[key].value if key in entries else None
            names = old if isinstance(old, dict) else {}
            if isinstance(old, list) and not schema.takes(key, list):  # of the clusters, in order
                names = dict(enumerate(old, start=1))
            entry = GivenValue(names | {name: entry.value}, entry.where)
        entries[key] = entry
    values = {key: entry.value for key, entry in entries.items() if entry.value is not None}
    if values.get(GRID):
        values[GRID] = _typed_grid(entries[GRID])
    if values.get(("data", "generate")):
        values.setdefault(PATH, GENERATED)
    if PATH not in values:
        raise InputError(f"{source}: data.path is missing. Add:\ndata:\n  path: table.csv")
    try:
        return Config.model_validate(_nest(values))
    except ValidationError as error:
        raise InputError(_explain(error, entries)) from None


def _explain(error: ValidationError, entries: dict[Key, GivenValue]) -> str:
    by_key: dict[Key, list[Any]] = {}
    for fault in error.errors():
        conflict = fault.get("ctx", {}).get("error")
        if isinstance(conflict, Conflict):
            given = [entries.get(tuple(key.split("."))) for key in conflict.keys]
            places = " and ".join(entry.where for entry in given if entry and entry.where)
            return f"{places}: {conflict}."
        key = next(key for key in entries if fault["loc"][: len(key)] == key)
        by_key.setdefault(key, []).append(fault)
    return "\n".join(_wrong_value(key, entries[key], faults) for key, faults in by_key.items())


def _wrong_value(key: Key, entry: GivenValue, faults: list[Any]) -> str:
    start = f"{entry.where}: {'.'.join(key)} is {entry.value!r:.80}"
    if faults[0]["type"] == "value_error":
        return f"{start}: {faults[0]['ctx']['error']}."
    wanted = " or ".join(dict.fromkeys(map(_wanted, faults)))
    hint = schema.nearest(str(faults[0]["input"])[:80], schema.keywords(key))
    return f"{start}, but it takes {wanted}.{hint}"


def _wanted(fault: Any) -> str:
    bounds = fault.get("ctx", {})
    phrases = {
        "literal": "{expected}",
        "less_than_equal": "a number up to the limit of {le:,}",
        "less_than": "a number below {lt:,}",
        "greater_than_equal": "a number of at least {ge:,}",
        "greater_than": "a number above {gt:,}",
        "too_long": "a list up to the limit of {max_length} values",
        "int": "a whole number",
        "float": "a number, with a point for decimals",
        "finite": "a finite number",
        "bool": "true or false",
        "string": "text (in quotes if it holds brackets or a colon)",
        "path": "a path",
        "list": "a list such as [a, b]",
        "dict": "names with their values, such as {{a: b}}",
    }
    for kind, phrase in phrases.items():
        if fault["type"].startswith(kind):
            return phrase.format(**bounds)
    return f"another value ({fault['msg']})"


def settings_by_key(config: Config) -> dict[str, Any]:
    """Every setting under its dotted key, such as `prep.scale`."""
    return {".".join(key): value for key, value in _values(config)}


def _values(config: Config) -> Iterator[tuple[Key, Any]]:
    for key in schema.FIELDS:
        yield key, reduce(getattr, key, config)


def _nest(values: dict[Key, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, value in values.items():
        (nested.setdefault(key[0], {}) if len(key) == 2 else nested)[key[-1]] = value
    return nested


def portable_paths(value: Any, folder: Path) -> Any:
    """The value, with every path in it as a config in `folder` would write it."""
    if isinstance(value, dict):
        return {name: portable_paths(item, folder) for name, item in value.items()}
    if isinstance(value, list):
        return [portable_paths(item, folder) for item in value]
    if not isinstance(value, Path):
        return value
    try:
        text = Path(os.path.relpath(value, folder)).as_posix()
    except ValueError:  # on another drive
        return value.as_posix()
    # A bare word could be read back as a keyword or a home folder.
    return text if value.suffix and not text.startswith("~") else f"./{text}"


class _Dumper(yaml.SafeDumper):
    """Writes each value on one line, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    ),
)
