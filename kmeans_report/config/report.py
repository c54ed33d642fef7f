"""The keys of `report`: the documents. None of them reaches a result file."""

from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, field_validator

from kmeans_report import limits
from kmeans_report.config.base import K, Settings

if TYPE_CHECKING:
    Language = str
else:  # a language is a folder of sentences
    _FOLDERS = (files("kmeans_report.templates") / "sentences").iterdir()
    Language = Literal[tuple(sorted(folder.name for folder in _FOLDERS if folder.is_dir()))]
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
Subsection = Literal[
    "table", "preparation", "objective", "algorithm", "measures", "clusters", "profiles",
    "variables", "classes", "convergence", "other_k", "grid", "class_scores",
    "starts", "row_order", "preprocessing",
    "stability", "synthetic", "alternatives", "trace", "findings", "limits", "questions",
    "own", "settings", "code", "explore", "rules", "features", "palette", "compression",
]  # fmt: skip


class ReportConfig(Settings):
    language: Language = "en"
    formats: list[Format] = ["html", "md"]
    figure_formats: list[Literal["png", "svg", "pdf"]] = ["png"]
    style: Literal["lab", "brief"] = "lab"
    title: str | None = None
    author: str | None = None
    student_id: str | None = None
    course: str | None = None
    cover: dict[str, str] = {}
    row_name: str = "auto"
    labels: dict[str, str] = {}
    notes: Path | None = None
    cluster_names: dict[K, str] = {}
    axes: list[str] = []
    omit: list[Section | Subsection] = []
    template: Path | None = None
    word_template: Path | None = None
    code: list[Literal["python", "matlab"] | Path] = Field(
        default=["python"], max_length=limits.OWN_FILES
    )

    @property
    def own_code(self) -> list[Path]:
        return [item for item in self.code if isinstance(item, Path)]

    @field_validator("cluster_names", mode="before")
    @classmethod
    def _number_names(cls, names: Any) -> Any:
        return dict(enumerate(names, start=1)) if isinstance(names, list) else names
