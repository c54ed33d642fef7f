"""What all records share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

# Rounded on the way in, so a record in memory equals the one read back from its file.
Stat = Annotated[float, AfterValidator(lambda value: float(f"{value:.10g}") + 0.0)]

# The default of a field that only a run with weights has. Other runs' files do not mention it.
IF_WEIGHTED: Any = Field(default=None, exclude_if=lambda value: value is None)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)
