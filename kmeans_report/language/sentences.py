"""The store of sentences: templates/sentences/LANGUAGE/NAME.yaml."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

TEMPLATES = Path(str(files("kmeans_report.templates")))


class Sentences:
    def __init__(self, language: str, folders: Sequence[Path] = ()) -> None:
        self.language = language
        self.folders = [*folders, TEMPLATES]
        self.instead: dict[str, Any] = {}  # by whole key; the user's own sentences still win

    def entry(self, key: str, case: str | None = None) -> Any:
        """The key `results.sizes` is `sizes` in results.yaml. A mapping there has cases."""
        file, _, name = key.partition(".")
        whole = key if case is None else f"{key}.{case}"
        for folder in self.folders:
            if folder is TEMPLATES and whole in self.instead:
                return self.instead[whole]
            entries = _entries(folder, self.language, file)
            if name in entries and (case is None or case in entries[name]):
                return entries[name] if case is None else entries[name][case]
        raise KeyError(key if case is None else f"{key}: {case}")


@cache
def _entries(folder: Path, language: str, file: str) -> dict[str, Any]:
    """Cached, since joining the path would cost more than the rest of a sentence."""
    return read_sentences(folder / "sentences" / language / f"{file}.yaml")


@cache
def read_sentences(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    # The base loader keeps "No" and "1.0" as text; PyYAML may be built without its C parser.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(path.read_bytes(), Loader=loader) or {}
