"""A caller's DataFrame and settings, in the forms that the commands take."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from kmeans_report.config.schema import SECTIONS
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing


def as_overrides(settings: Mapping[str, Any] | Sequence[str], prefix: str = "") -> list[str]:
    if not isinstance(settings, Mapping):
        return [settings] if isinstance(settings, str) else list(settings)
    overrides = []
    for key, value in settings.items():
        if key in SECTIONS and not prefix and isinstance(value, Mapping):
            overrides += as_overrides(value, f"{key}.")
        elif isinstance(value, str | os.PathLike):
            overrides.append(f"{prefix}{key}={value}")
        else:
            overrides.append(
                f"{prefix}{key}={json.dumps(value, ensure_ascii=False, default=_plain)}"
            )
    return overrides


def _plain(value: Any) -> Any:
    """NumPy's and pandas' values, ranges, sets, dates and paths."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, range | set) else str(value)


@contextmanager
def as_file(source: object) -> Iterator[tuple[Path, pd.Index | None]]:
    """The source's path, and a DataFrame's index. Its file lasts as long as the block."""
    if isinstance(source, str | os.PathLike):
        yield Path(source), None
        return
    if not isinstance(source, pd.DataFrame):
        raise InputError(
            f"The table is a {type(source).__name__}. Give a pandas DataFrame or a file's path; "
            "pandas.DataFrame(values) makes one of an array."
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.parquet"
        _storable(source).to_parquet(path)
        try:
            yield path, source.index
        except InputError as error:
            raise InputError(str(error).replace(str(path), "the DataFrame")) from None


def _storable(frame: pd.DataFrame) -> pd.DataFrame:
    """Parquet takes one row of names, as text, and one type for each column."""
    names = pd.Index(
        " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name)
        for name in frame.columns
    )
    if repeated := names[names.duplicated()].tolist():
        raise InputError(f"The DataFrame repeats the name {listing(repeated)}. Rename a column.")
    frame = frame.set_axis(names, axis="columns")
    frame.attrs = {}  # they would be saved with the run, unseen
    if frame.index.name in names:  # as set_index(drop=False) leaves it
        frame = frame.reset_index(drop=True)
    if frame.index.nlevels == 1:
        frame.index = _of_one_type(frame.index)
    for name in names:
        frame[name] = _of_one_type(frame[name])
    return frame


def _of_one_type(values: Any) -> Any:
    try:
        pa.array(values, from_pandas=True)
    except (pa.ArrowException, TypeError):
        return values.astype(object).map(str, na_action="ignore")
    return values
