"""The words for a grid's settings, and the figures that it has. Plain text."""

from math import ceil
from typing import Any

from kmeans_report.config.grid import START, start_tables
from kmeans_report.language import numbers
from kmeans_report.language.lists import trailing_off
from kmeans_report.language.wording import Wording
from kmeans_report.records.grid import GridRun, GridStudy
from kmeans_report.records.run import Run

_MOST_PANELS = 9  # in one figure
_MOST_LINES = 12
_MOST_LISTED = 6


class GridNames:
    def __init__(self, run: Run, words: Wording) -> None:
        assert run.results.studies.grid
        self.run, self.words, self.study = run, words, run.results.studies.grid

    def setting(self, key: str) -> str:
        return str(self.words.entry("grid.setting").get(key, key))

    def value(self, one: GridRun, key: str) -> str:
        return str(one.k) if key == "k" else self._value(key, one.settings[key])

    def _value(self, key: str, value: Any) -> str:
        words = self.words
        if key == START and isinstance(value, int):
            table = start_tables(self.run.config).get(value)
            return table.name if table else str(value)
        if key == START and isinstance(value, list) and isinstance(value[0], list):
            points = [f"({self._value('', center)})" for center in value]
            return self._value("", points)
        if isinstance(value, dict):
            value = [f"{words.label(name)}: {' '.join(codes)}" for name, codes in value.items()]
        if value and isinstance(value, list):
            shown = [words.label(x) if isinstance(x, str) else self._value("", x) for x in value]
            return ", ".join(trailing_off(shown, _MOST_LISTED))
        if isinstance(value, float):
            return numbers.number(value, 7).replace(",", "")
        word = str(value).lower() if value != [] else "none"
        case = "unscaled" if (key, word) == ("prep.scale", "none") else word
        return str(words.entry("grid.value").get(case, value))

    def differing(self, runs: list[GridRun]) -> list[str]:
        """The settings in which these runs differ, and K if they do in that."""
        keys = [key for key in runs[0].settings if key != "k"]
        return ["k"] * (len({one.k for one in runs}) > 1) + [
            key for key in keys if any(one.settings[key] != runs[0].settings[key] for one in runs)
        ]

    def described(self, one: GridRun, keys: list[str], short: bool = True) -> str:
        forms = self.words.entry("grid.named")

        def named(key: str) -> str:
            listed = key == START and isinstance(one.settings[key], list)
            form = forms.get("listed" if listed else key) if short else None
            text = form or self.words.entry("grid.named_fully")
            return str(text.format(setting=self.setting(key), value=self.value(one, key)))

        return self.words.entry("words.between_clauses").join(map(named, keys))

    def numbered(self, one: GridRun, keys: list[str]) -> str:
        return self.words.say("grid.numbered", number=one.number, text=self.described(one, keys))

    def shared(self, runs: list[GridRun]) -> str:
        """What sets these runs apart from the grid's others."""
        within = self.differing(runs)
        keys = [key for key in self.differing(self.study.runs) if key not in within]
        return self.described(runs[0], keys)


def curve_panels(study: GridStudy) -> list[list[GridRun]]:
    """Costs share an axis only on one scale, and K parts them where it leaves any together."""
    return study.problems if len(study.problems) < len(study.runs) else study.scales


def grid_figures(study: GridStudy | None) -> dict[str, tuple]:
    """Each figure's module, function and further arguments."""
    if study is None:
        return {}
    figures: dict[str, tuple] = {}
    counts = {"grid_curves": len(curve_panels(study)), "grid_panels": len(study.runs)}
    for name, count in counts.items():
        # Nearly equal parts, in whole rows of three.
        size = 3 * ceil(count / ceil(count / _MOST_PANELS) / 3)
        for number, first in enumerate(range(0, count, size), 1):
            figures[f"{name}_{number}"] = ("grid_runs", name, slice(first, first + size))
    ks = {one.k for one in study.runs if one.silhouette is not None}
    if "k" in study.runs[0].settings and len(ks) > 2 and len(study.runs) / len(ks) <= _MOST_LINES:
        figures["grid_silhouettes"] = ("grid_runs", "grid_silhouettes")
    return figures
