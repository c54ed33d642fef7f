"""Asking the processor for a row before it is needed. It changes no result."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import void
from numba.extending import intrinsic, overload


def prefetch(matrix: Any, row: int) -> None:
    """Uncompiled, there is nothing to gain."""


@overload(prefetch)
def _prefetch_in_a_kernel(matrix, row):  # type: ignore[no-untyped-def]
    def first_lines(matrix, row):  # type: ignore[no-untyped-def]
        # The processor fetches the rest of a long row by itself.
        start, size = np.int64(matrix.ctypes.data) + row * matrix.strides[0], matrix.strides[0]
        for byte in range(0, min(size, 448), 64):
            _hint(start + byte)
        _hint(start + size - 1)

    return first_lines


@intrinsic
def _hint(typing_context: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        to_read, into_every_cache, data = flag(0), flag(3), flag(1)
        target = builder.inttoptr(arguments[0], pointer)
        builder.call(hint, [target, to_read, into_every_cache, data])

    return void(address), emit
