"""The keys of `prep`: from cells to the matrix that is clustered."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from kmeans_report.config.base import Auto, Conflict, Count, Settings


class PrepConfig(Settings):
    max_missing: float = Field(default=0.3, gt=0, le=1)
    impute: Literal["auto", "median", "mean", "linear", "nearest", "drop"] = "auto"
    log: Auto | list[str] = "auto"
    outliers: Literal["auto", "flag", "clip", "impute", "drop"] = "auto"
    outlier_z: float = Field(default=3.5, gt=0)
    scale: Literal["zscore", "minmax", "robust", "none"] = "zscore"
    pca: Literal["none"] | Count | Annotated[float, Field(gt=0, lt=1)] = "none"
    whiten: bool = False

    @field_validator("log", mode="before")
    @classmethod
    def _no_columns(cls, value: Any) -> Any:
        return [] if str(value).lower() in ("none", "false", "no", "off") else value

    @field_validator("pca", mode="before")
    @classmethod
    def _share_or_count(cls, value: Any) -> Any:
        text = str(value).lower()
        if re.fullmatch(r"1\.0*|100 ?%", text):
            raise ValueError("write 1 for one component, a share below 1, or none to keep all")
        if percent := re.fullmatch(r"(\d\d?(?:\.\d+)?) ?%", text):
            return float(percent[1] + "e-2")
        return "none" if text in ("false", "no", "off") else value

    @model_validator(mode="after")
    def _whiten_needs_pca(self) -> Self:
        if self.whiten and self.pca == "none":
            raise Conflict(
                "prep.whiten rescales principal components, but prep.pca is none. "
                "Set prep.pca, such as 0.95, or turn prep.whiten off",
                "prep.whiten",
                "prep.pca",
            )
        return self
