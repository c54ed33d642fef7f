"""What the sections of a config share."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kmeans_report import limits

Auto = Literal["auto"]
Count = Annotated[int, Field(ge=1)]
K = Annotated[int, Field(ge=1, le=limits.K)]


class Conflict(ValueError):
    """Settings that are each valid but do not go together."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
