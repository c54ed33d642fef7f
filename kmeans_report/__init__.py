"""Turn a table and a config into a k-means lab report that anyone can reproduce."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kmeans_report.api import choose_k, kmeans
    from kmeans_report.errors import InputError
    from kmeans_report.estimator import KMeans
    from kmeans_report.frames import load, run

__version__ = "0.2.0"
__all__ = ["InputError", "KMeans", "choose_k", "kmeans", "load", "run"]

_HOMES = {
    "InputError": "errors",
    "KMeans": "estimator",
    "choose_k": "api",
    "kmeans": "api",
    "load": "frames",
    "run": "frames",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` does not wait for numba.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
