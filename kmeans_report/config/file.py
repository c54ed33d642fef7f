"""From a config file and `--set` options to checked settings."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kmeans_report import limits
from kmeans_report.config import Config, schema
from kmeans_report.config.entries import GRID, GivenValue, absolute, file_entries, option_entry
from kmeans_report.config.faults import explain
from kmeans_report.config.generate import GENERATED
from kmeans_report.config.plain_yaml import Key, mistyped_colon
from kmeans_report.config.schema import nested, settings_by_key, values_of
from kmeans_report.errors import InputError
from kmeans_report.files import decoded, read_bytes

PATH: Key = ("data", "path")


def load_config(source: Path, overrides: Sequence[str] = ()) -> Config:
    """`source` is a YAML config, or a table to run on defaults. Paths come back absolute."""
    if not is_config(source):
        return _build({PATH: GivenValue(absolute(source), str(source))}, overrides, str(source))

    def place(line: int) -> str:
        return f"{source}, line {line}"

    text = decoded(read_bytes(source, limits.CONFIG_BYTES), source)
    try:
        return _build(dict(file_entries(text, source, place)), overrides, str(source))
    except InputError:
        if hint := mistyped_colon(text, place, schema.KEY_WORDS):
            raise InputError(hint) from None
        raise


def override(config: Config, overrides: Sequence[str]) -> Config:
    """Applies `key=value` settings, whose paths are relative to the working folder."""
    entries = {key: GivenValue(value, "") for key, value in values_of(config)}
    return _build(entries, overrides, "the config")


def is_config(source: Path) -> bool:
    # Notepad appends .txt, and Explorer then hides it.
    return source.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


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


def _build(entries: dict[Key, GivenValue], overrides: Sequence[str], source: str) -> Config:
    entries = dict(entries)
    for option in overrides:
        key, entry = option_entry(option)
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
        return Config.model_validate(nested(values))
    except ValidationError as error:
        raise InputError(explain(error, entries)) from None
