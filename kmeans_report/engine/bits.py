"""The lowest set bit of a word, which takes a kernel one instruction."""

from typing import Any

from numba import boolean
from numba.extending import intrinsic, overload


def lowest_bit(word: int) -> int:
    """Its place, from 0. The word is not 0."""
    return int(word & -word).bit_length() - 1


@overload(lowest_bit)
def _lowest_bit_in_a_kernel(word):  # type: ignore[no-untyped-def]
    return lambda word: _count_trailing_zeros(word)


@intrinsic
def _count_trailing_zeros(typing_context: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(boolean, False))

    return word(word), emit
