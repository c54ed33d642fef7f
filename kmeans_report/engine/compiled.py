"""How kernels are compiled. Under NUMBA_DISABLE_JIT=1 they stay Python, with the same results."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba

from kmeans_report.engine.cache import cache_folder

_CACHE = cache_folder(Path(__file__).parent)
_OPTIONS: dict[str, Any] = {
    "cache": _CACHE is not None,
    "nogil": True,
    "error_model": "numpy",  # no test for zero before each division
    "no_cfunc_wrapper": True,  # nothing calls them from C, and it would take time to compile
}
_SETTINGS: Any = numba.config


def kernel(function: Callable[..., Any], **options: Any) -> Any:
    """Compile without fastmath, so that every processor rounds alike, and free the GIL."""
    chosen, _SETTINGS.CACHE_DIR = _SETTINGS.CACHE_DIR, str(_CACHE or "")
    try:
        return numba.njit(function, **_OPTIONS, **options)
    finally:
        _SETTINGS.CACHE_DIR = chosen


def inlined(function: Callable[..., Any]) -> Any:
    """A kernel that is too small to be worth a call."""
    return kernel(function, forceinline=True)


def is_cached() -> bool:
    """Whether there is nothing to compile: an earlier run has done it, or it is switched off."""
    return bool(_SETTINGS.DISABLE_JIT or (_CACHE and any(_CACHE.glob("*/lloyd.*.nbi"))))
