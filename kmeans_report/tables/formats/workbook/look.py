"""What a sheet shows beyond its values. calamine, which reads the values, does not tell."""

import re
from dataclasses import dataclass, field

Cell = tuple[int, int]  # row and column, from 0
ROWS_SEEN = 200  # for the columns' formats


@dataclass(frozen=True)
class Look:
    hidden: set[int] = field(default_factory=set)  # columns
    percent: set[Cell] = field(default_factory=set)  # in the first rows
    uncalculated: set[Cell] = field(default_factory=set)  # formulas without a stored value
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)  # that calamine cannot give


def is_percent(number_format: str) -> bool:
    """A % in quotes or behind a backslash is only printed, and multiplies nothing."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", number_format)
