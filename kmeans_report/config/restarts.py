"""The keys of `restarts`: the search for the best partition."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from kmeans_report import limits
from kmeans_report.config.base import Auto, Settings

Distance = Literal["sqeuclidean", "cityblock", "cosine", "correlation"]
Seeding = Literal["kmeans++", "random", "spread", "farthest", "partition", "uniform"]


class RestartsConfig(Settings):
    count: int = Field(default=20, ge=1, le=limits.RESTARTS)
    # A method, row IDs, centres in the table's units, or a table of centres.
    start: Seeding | list[str] | list[list[float]] | Path = "kmeans++"
    distance: Distance = "sqeuclidean"
    max_iter: int = Field(default=300, ge=1, le=limits.ITERATIONS)
    tol: float = Field(default=0, ge=0)
    empty: Literal["singleton", "drop", "error"] = "singleton"
    polish: Auto | bool = "auto"

    @field_validator("start")
    @classmethod
    def _whole_start(cls, start: Any) -> Any:
        if not isinstance(start, list):
            return start
        if not 1 <= len(start) <= limits.K:
            raise ValueError(f"give from 1 to {limits.K:,} row IDs or centres")
        if isinstance(start[0], list) and {len(center) for center in start} != {len(start[0]) or 1}:
            raise ValueError("every centre needs one number for each feature")
        return start
