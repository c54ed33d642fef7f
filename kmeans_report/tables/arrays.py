"""Between Python, NumPy and pyarrow."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Cells: TypeAlias = pa.ChunkedArray  # a column of text without nulls; an empty cell is ""


def texts(values: Sequence[str]) -> pa.Array:
    return pa.array(values, pa.string())


def text(value: str) -> pa.Scalar:
    return pa.scalar(value, pa.string())


def cells(values: Sequence[str]) -> Cells:
    return pa.chunked_array([values], pa.string())


def from_numpy(values: NDArray[Any]) -> pa.Array:
    """Numbers or booleans; NaN becomes null."""
    return pa.array(values.astype(values.dtype.newbyteorder("="), copy=False), from_pandas=True)


def to_numpy(column: pa.Array | pa.ChunkedArray) -> NDArray[Any]:
    """Numbers or booleans without nulls, as an array that may be written to."""
    return np.require(column.to_numpy(zero_copy_only=False), requirements="W")


def as_text(values: Any) -> Cells:
    """Any column as text, with numbers in their shortest exact form and gaps empty."""
    if isinstance(values, np.ndarray) and values.dtype.kind in "biuf":
        values = from_numpy(values)
    elif not isinstance(values, pa.Array | pa.ChunkedArray):
        values = texts([spell(value) for value in values])
    values = values.cast(pa.string())
    if values.null_count:
        values = values.fill_null("")
    return values if isinstance(values, pa.ChunkedArray) else pa.chunked_array([values])


def spell(value: Any) -> str:
    if value is None or value != value:
        return ""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    return repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)


def matches(column: Cells, pattern: str) -> NDArray[np.bool_]:
    return to_numpy(pc.match_substring_regex(column, pattern))


def among(column: Cells, values: Sequence[str]) -> NDArray[np.bool_]:
    return to_numpy(pc.is_in(column, value_set=texts(values)))


def keep(column: Cells, mask: NDArray[np.bool_]) -> Cells:
    return column.filter(mask)


def distinct(column: Cells) -> tuple[list[str], NDArray[np.int32]]:
    """The different values in order of appearance, and each cell's index among them."""
    values = column.unique()
    return values.to_pylist(), to_numpy(pc.index_in(column, value_set=values))


def sample(column: Cells, size: int) -> list[str]:
    """About `size` cells, in ten runs spread over the column."""
    if len(column) <= size:
        return column.to_pylist()
    run = max(size // 10, 1)
    starts = [(len(column) - run) * step // 9 for step in range(10)]
    return [cell for start in starts for cell in column.slice(start, run).to_pylist()]


def chunk_bytes(chunk: pa.Array) -> pa.Buffer:
    """The cells of a text array, end to end."""
    _, offsets, data = chunk.buffers()
    ends = np.frombuffer(offsets, np.int32, len(chunk) + 1, 4 * chunk.offset)
    return data[int(ends[0]) : int(ends[-1])]
