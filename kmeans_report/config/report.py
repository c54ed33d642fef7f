"""The keys of `report`: the documents. None of them reaches a result file."""

from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from kmeans_report.config.base import K, Settings

Language = Literal["en", "zh"]
Format = Literal["html", "md", "docx", "pdf", "xlsx", "mat"]
Section = Literal[
    "summary",
    "purpose",
    "environment",
    "data",
    "method",
    "choice_of_k",
    "results",
    "studies",
    "discussion",
    "conclusion",
    "reflections",
    "reproducibility",
    "references",
    "appendix",
]


class ReportConfig(Settings):
    language: Language = "en"
    formats: list[Format] = ["html", "md"]
    title: str | None = None
    author: str | None = None
    student_id: str | None = None
    course: str | None = None
    notes: Path | None = None
    cluster_names: dict[K, str] = {}
    axes: list[str] = []
    omit: list[Section] = []
    template: Path | None = None

    @field_validator("cluster_names", mode="before")
    @classmethod
    def _number_names(cls, names: Any) -> Any:
        return dict(enumerate(names, start=1)) if isinstance(names, list) else names
