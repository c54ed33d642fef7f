"""`run.json`, and a whole run as `render` and the other commands see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from kmeans_report.config import Config
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.records.base import Record
from kmeans_report.records.details import Details
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results


class Source(Record):
    """The original table, and how it was read."""

    name: str  # the file's name, without its folder
    sha256: str
    reading: dict[str, Any]  # format, encoding, separator, sheet, ...
    decisions: list[str]  # the reading and the columns' roles, in English


class Manifest(Record):
    format: int
    name: str
    time: datetime
    durations: dict[str, float]  # seconds per stage
    versions: dict[str, str]  # kmeans-report, python and the libraries
    system: str  # operating system and processor family
    input: Source
    fingerprint: str  # of the result files
    files: dict[str, str]  # relative path -> SHA-256


@dataclass(frozen=True)
class Placement:
    """The clustered rows of the table, each with its cluster from 0 and its distance."""

    rows: Indices
    labels: Labels
    distances: Floats


@dataclass(frozen=True)
class Run:
    path: Path
    config: Config
    config_text: str  # config.yaml as saved, for the appendix
    manifest: Manifest
    results: Results
    model: Model
    details: Details
    remarks: Sequence[str] = ()  # on its documents, when they have just been written
