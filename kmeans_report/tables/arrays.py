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
    chunks = values.chunks if isinstance(values, pa.ChunkedArray) else [values]
    to_text = _spell_floats if pa.types.is_floating(values.type) else _spell_others
    return pa.chunked_array(map(to_text, chunks), pa.string())


def _spell_others(values: pa.Array) -> pa.Array:
    return values.cast(pa.string()).fill_null("")


def _spell_floats(values: pa.Array) -> pa.Array:
    """As `spell` would. pyarrow is faster, and only its plain decimals are taken on trust.

    Their digits are the shortest that read back, which leaves a library no choice.
    """
    spelled = _spell_others(values)
    size = np.abs(values.to_numpy(zero_copy_only=False), dtype=np.float64)
    odd = ~((size >= 1e-4) & (size < 1e15)) | to_numpy(pc.ends_with(spelled, ".0"))
    if not only_numerals(chunk_bytes(spelled).to_pybytes()):
        odd |= matches(spelled, "[eE]")
    if not odd.any():
        return spelled
    spellings, codes = distinct(spelled.filter(odd))
    ours = texts([cell and spell(float(cell)) for cell in spellings])
    return pc.replace_with_mask(spelled, odd, ours.take(codes))


def only_numerals(content: bytes) -> bool:
    """Whether it is all digits, points and minus signs, which is far quicker than a pattern."""
    return not content.translate(None, b"0123456789.-")


def spell(value: Any) -> str:
    """A float as Python writes it, without a closing .0 or the sign of a zero."""
    if value is None or value != value:
        return ""
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    return repr(float(value) + 0.0).removesuffix(".0") if isinstance(value, float) else str(value)


def matches(column: Cells, pattern: str) -> NDArray[np.bool_]:
    return to_numpy(pc.match_substring_regex(column, pattern))


def among(column: Cells, values: Sequence[str]) -> NDArray[np.bool_]:
    return to_numpy(pc.is_in(column, value_set=texts(values)))


def distinct(column: Cells) -> tuple[list[str], NDArray[np.int32]]:
    """The different values in order of appearance, and each cell's index among them."""
    values = column.unique()
    return values.to_pylist(), to_numpy(pc.index_in(column, value_set=values))


def encoded(column: Cells) -> tuple[pa.Array, NDArray[np.int32]]:
    """As `distinct`, in one pass, for values that are too many to become Python's."""
    coded = column.dictionary_encode().combine_chunks()
    return coded.dictionary, to_numpy(coded.indices)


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
