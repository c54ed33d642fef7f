"""`studies.grid`: the settings that it may vary, and its combinations of them."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from kmeans_report.config import Config, changed, schema

START = "restarts.start"
# Other keys of `data` would change which table is read, or what the runs are scored against.
_OF_DATA = ("features", "exclude", "categorical", "missing", "keep_rows")
VARIABLE = [
    ".".join(key)
    for key in schema.FIELDS
    if key[0] in ("seed", "k", "prep", "select_k", "restarts")
    or (key[0] == "data" and key[1] in _OF_DATA)
]


def combinations(config: Config) -> Iterator[tuple[dict[str, Any], Config]]:
    """Each choice of values, and the settings that it makes. The last key changes fastest."""
    grid = config.studies.grid
    for values in product(*grid.values()):
        chosen, settings = dict(zip(grid, values, strict=True)), config
        for key, value in chosen.items():
            section, _, name = key.rpartition(".")
            if section:
                settings = changed(settings, section, **{name: value})
            else:
                settings = settings.model_copy(update={name: value})
        yield chosen, settings


def start_tables(config: Config) -> dict[int, Path]:
    """The tables of centres among the grid's starts, by their place in its list, from 1."""
    starts = enumerate(config.studies.grid.get(START, []), 1)
    return {number: start for number, start in starts if isinstance(start, Path)}
