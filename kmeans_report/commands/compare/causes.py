"""What two runs did differently."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kmeans_report.config.schema import settings_by_key
from kmeans_report.records.run import Run


@dataclass(frozen=True)
class Causes:
    """Each entry holds A's value and B's."""

    same_input: bool
    settings: dict[str, tuple[Any, Any]]
    versions: dict[str, tuple[Any, Any]]
    k_compared: list[int]
    k_curves: dict[int, dict[str, tuple[Any, Any]]]  # only the points that differ


def find_causes(a: Run, b: Run) -> Causes:
    curves_a, curves_b = (
        {point.k: point.model_dump() for point in (selection.curves if selection else [])}
        for selection in (a.results.selection, b.results.selection)
    )
    shared = [k for k in curves_a if k in curves_b]
    # These look at the neighbouring K, so at its end a shorter range leaves them undefined.
    derived = ("second_difference", "bend", "score")
    points = {k: _differences(curves_a[k], curves_b[k], derived) for k in shared}
    return Causes(
        same_input=_input_digest(a, a.config.data.path) == _input_digest(b, b.config.data.path),
        settings=_differences(_settings(a), _settings(b)),
        versions=_differences(_versions(a), _versions(b)),
        k_compared=shared,
        k_curves={k: point for k, point in points.items() if point},
    )


def _input_digest(run: Run, path: Path) -> str:
    # The copy's and not the original's: two sheets of one workbook are two inputs.
    return run.manifest.files.get(path.relative_to(run.path).as_posix(), str(path))


def _settings(run: Run) -> dict[str, Any]:
    """Those that bear on the results, under their dotted keys."""
    settings = settings_by_key(run.config)
    del settings["data.path"]
    grid = settings.pop("studies.grid")
    settings |= {f"studies.grid.{key}": values for key, values in grid.items()}

    def by_content(value: Any) -> Any:
        if isinstance(value, Path):
            return f"a table (SHA-256 {_input_digest(run, value)[:12]})"
        return list(map(by_content, value)) if isinstance(value, list) else value

    return {key: by_content(one) for key, one in settings.items() if not key.startswith("report.")}


def _versions(run: Run) -> dict[str, str]:
    return run.manifest.versions | {"system": run.manifest.system}


def _differences(
    a: dict[str, Any], b: dict[str, Any], ignored: Sequence[str] = ()
) -> dict[str, tuple[Any, Any]]:
    keys = [key for key in a | b if key not in ignored]
    return {key: (a.get(key), b.get(key)) for key in keys if a.get(key) != b.get(key)}
