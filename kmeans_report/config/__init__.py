"""Every setting, with its type and default."""

from typing import Any, Self

from pydantic import Field, model_validator

from kmeans_report.config.base import Auto, Conflict, K, Settings
from kmeans_report.config.data import DataConfig
from kmeans_report.config.prep import PrepConfig
from kmeans_report.config.report import ReportConfig
from kmeans_report.config.restarts import RestartsConfig
from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.config.studies import StudiesConfig


class Config(Settings):
    seed: int = Field(default=42, ge=0, lt=2**63)
    k: Auto | K = "auto"
    data: DataConfig
    prep: PrepConfig = PrepConfig()
    select_k: SelectKConfig = SelectKConfig()
    restarts: RestartsConfig = RestartsConfig()
    studies: StudiesConfig = StudiesConfig()
    report: ReportConfig = ReportConfig()

    @model_validator(mode="after")
    def _k_fits_start(self) -> Self:
        start = self.restarts.start
        if isinstance(start, list) and self.k not in ("auto", len(start)):
            raise Conflict(
                f"k is {self.k}, but restarts.start gives {len(start)} centres. "
                f"Set k to {len(start)} or auto, or change the start",
                "k",
                "restarts.start",
            )
        return self


def changed(config: Config, section: str, **values: Any) -> Config:
    """With other values in one section. They are not checked."""
    return config.model_copy(update={section: getattr(config, section).model_copy(update=values)})


def start_is_given(config: Config) -> bool:
    return not isinstance(config.restarts.start, str)
