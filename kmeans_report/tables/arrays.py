"""Between Python, NumPy and pyarrow, by way of buffers.

pa.array and pa.scalar import pandas wherever it is installed, which costs a small run a
quarter of its time.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Cells: TypeAlias = pa.ChunkedArray  # a column of text without nulls; an empty cell is ""


def texts(values: Sequence[str]) -> pa.Array:
    joined = "".join(values)
    data = joined.encode("utf-8")
    sized = values if len(data) == len(joined) else [value.encode("utf-8") for value in values]
    offsets = np.zeros(len(values) + 1, np.int32)
    np.cumsum(np.fromiter(map(len, sized), np.int32, len(values)), out=offsets[1:])
    return pa.StringArray.from_buffers(len(values), pa.py_buffer(offsets), pa.py_buffer(data))


def text(value: str) -> pa.Scalar:
    return texts([value])[0]


def cells(values: Sequence[str]) -> Cells:
    return pa.chunked_array([texts(values)])


def from_numpy(values: NDArray[Any]) -> pa.Array:
    """Numbers or booleans; NaN becomes null."""
    if values.dtype == bool:
        return pa.Array.from_buffers(pa.bool_(), len(values), [None, _bits(values)])
    values = np.ascontiguousarray(values, values.dtype.newbyteorder("="))
    valid = _bits(~np.isnan(values)) if values.dtype.kind == "f" else None
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [valid, pa.py_buffer(values)])


def _bits(mask: NDArray[Any]) -> pa.Buffer:
    return pa.py_buffer(np.packbits(mask, bitorder="little"))


def to_numpy(column: pa.Array | pa.ChunkedArray) -> NDArray[Any]:
    """Numbers or booleans without nulls, as an array that NumPy owns."""
    if column.type == pa.bool_():
        return to_numpy(column.cast(pa.uint8())).view(bool)
    chunks = column.chunks if isinstance(column, pa.ChunkedArray) else [column]
    return np.concatenate([np.from_dlpack(chunk) for chunk in chunks or [column.combine_chunks()]])


def as_text(values: Any) -> Cells:
    """Any column as text, with numbers in their shortest exact form and gaps empty."""
    if isinstance(values, np.ndarray) and values.dtype.kind in "biuf":
        values = from_numpy(values)
    elif not isinstance(values, pa.Array | pa.ChunkedArray):
        values = texts([spell(value) for value in values])
    values = values.cast(pa.string())
    if values.null_count:
        values = pc.fill_null(values, text(""))
    return values if isinstance(values, pa.ChunkedArray) else pa.chunked_array([values])


def spell(value: Any) -> str:
    if value is None or value != value:
        return ""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    return repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)


def matches(column: Cells, pattern: str) -> NDArray[np.bool_]:
    return to_numpy(pc.match_substring_regex(column, pattern))


def ends_in_digit(column: Cells) -> NDArray[np.bool_]:
    """Straight from the bytes, since a pattern is slow on millions of cells."""
    found = [np.zeros(0, bool)]
    for chunk in filter(len, column.chunks):
        lengths = to_numpy(pc.binary_length(chunk))
        content = np.frombuffer(b" " + chunk_bytes(chunk).to_pybytes(), np.uint8)
        last = content[np.cumsum(lengths)]
        found.append((lengths > 0) & (last >= ord("0")) & (last <= ord("9")))
    return np.concatenate(found)


def among(column: Cells, values: Sequence[str]) -> NDArray[np.bool_]:
    return to_numpy(pc.is_in(column, value_set=texts(values)))


def keep(column: Cells, mask: NDArray[np.bool_]) -> Cells:
    return column.filter(from_numpy(mask))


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
