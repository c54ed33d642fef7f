"""The keys of `studies`: the side experiments."""

from pathlib import Path

from pydantic import Field

from kmeans_report import limits
from kmeans_report.config.base import Auto, K, Settings


class StudiesConfig(Settings):
    k: list[K] = Field(default=[], max_length=limits.STUDIED_K)
    starts: bool = True
    row_order: bool = True
    preprocessing: bool = True
    stability: bool = True
    synthetic: bool = False
    alternatives: bool = False
    trace: Auto | bool = "auto"
    own: list[Path] = Field(default=[], max_length=limits.OWN_FILES)
