"""The keys of `select_k`: the scan over K."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kmeans_report import limits
from kmeans_report.config.base import Auto, Conflict, Settings


class SelectKConfig(Settings):
    min: int = Field(default=2, ge=2, le=limits.K)
    max: Auto | Annotated[int, Field(ge=2, le=limits.K)] = "auto"
    gap_references: int = Field(default=20, ge=2, le=limits.GAP_REFERENCES)
    gap_reference: Literal["pca", "box"] = "pca"
    sample: Literal["auto", "all"] | Annotated[int, Field(ge=10)] = "auto"

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.max != "auto" and self.min > self.max:
            raise Conflict(
                f"select_k.min is {self.min}, above select_k.max, which is {self.max}. "
                "Lower the one or raise the other",
                "select_k.max",
                "select_k.min",
            )
        return self
