"""The keys of `studies`: the side experiments."""

from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field

from kmeans_report import limits
from kmeans_report.config.base import Auto, K, Settings

OtherMethod = Literal["hierarchical", "gmm", "fcm", "bisecting", "dbscan", "spectral"]


class StudiesConfig(Settings):
    k: list[K] = Field(default=[], max_length=limits.STUDIED_K)
    grid: dict[str, list[Any]] = {}  # dotted keys; config.file gives the values their types
    classes: bool = False
    starts: bool = True
    row_order: bool = True
    preprocessing: bool = True
    stability: bool = True
    synthetic: bool = False
    alternatives: bool | list[OtherMethod] = False
    explore: Auto | bool = "auto"
    features: Auto | bool = "auto"
    rules: Auto | bool = "auto"
    trace: Auto | bool = "auto"
    own: list[Path] = Field(default=[], max_length=limits.OWN_FILES)

    @property
    def other_methods(self) -> list[OtherMethod]:
        if isinstance(self.alternatives, list):
            return list(dict.fromkeys(self.alternatives))
        return list(get_args(OtherMethod)) * self.alternatives
