"""What was decided about the table's columns."""

from typing import Literal

from pydantic import Field

from kmeans_report.records.base import Record

Role = Literal["id", "label", "weight", "feature", "category", "profile", "ignored"]
Reason = Literal[
    "configured",
    "telling_name",
    "counter",
    "row_names",
    "long_number",
    "unique_text",
    "class_column",
    "numeric",
    "few_values",
    "date",
    "free_text",
    "empty",
    "excluded",
    "not_listed",
    "earlier_result",
    "key",
    "period",
    "sampling_weight",
    "platform",
    "code",
    "small_numbers",
    "nearly_constant",
    "constant",
    "two_valued",
    "mostly_two_valued",
    "answers",
    "hidden",
    "transactions",
]
NoticeCode = Literal["repeated_name", "blank_name", "blank_ids", "repeated_ids", "stray_text"]


class Reading(Record):
    """How a column's cells were taken, so that new rows can be read alike."""

    unit: str = ""  # kg, %, $
    fractions: bool = False  # formatted as percentages, or all within 1: 12% is then 0.12
    abbreviated: bool = False  # holds 500k or 1.5M, so that m is millions and not metres
    marked: int = 0  # cells such as 100+
    marks: dict[str, float] = Field(default_factory=dict)  # the first few, and their numbers
    answers: dict[str, float] = Field(default_factory=dict)  # a blank answer is ""
    steps: list[int] = Field(default_factory=list)  # the ranks of a scale in words, numbered from 1
    missing: dict[str, int] = Field(default_factory=dict)  # each code for a gap, and its cells


class Column(Record):
    name: str
    role: Role
    reason: Reason
    reading: Reading | None = None  # None for a column that is not used, or if not recorded


class Notice(Record):
    """An oddity in the table's cells that the user should hear about."""

    code: NoticeCode
    column: str
    count: int
    rows: list[int] = Field(default_factory=list)  # the first few, counting data rows from 1
    cells: list[str] = Field(default_factory=list)  # their text
