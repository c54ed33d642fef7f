"""The experiment as plain programs, from templates/code/ and the run's records."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2

from kmeans_report import __version__, limits
from kmeans_report.language.wording import TEMPLATES, Wording
from kmeans_report.records.code import TIE, Retracing
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.stages.render.fonts import has_chinese

FILES = {"python": ["main.py"], "matlab": ["main.m", "prep_data.m", "select_k.m", "kmeans_core.m"]}

_CENTROID = "\0"  # marks the line that computes a centroid, until it is counted
_WIDTH = 92
_INLINE = 60  # a matrix of more numbers goes into a file beside the program
_SCAN_ROWS, _SCAN_RESTARTS, _RESTARTS = 2000, 10, 20  # what a plain loop does in seconds
_PIXELS, _PIXEL_RESTARTS = 20_000, 5  # likewise
_CLOSE_VARIANCES = 1e-5  # of the first one: rounding would turn the axes of such components

Matrix = Sequence[Sequence[float]]


@dataclass(frozen=True)
class Script:
    path: str  # within the run folder
    language: str
    text: str
    centroid_line: int | None


def retracing(run: Run) -> Retracing | None:
    """None for a run that has no programs: an old one, a large one, or one without their table."""
    return (
        run.details.retracing if run.details and (run.path / layout.CODE_DATA).is_file() else None
    )


def scripts(run: Run, languages: Sequence[str]) -> list[Script]:
    if isinstance(run, ImageRun):
        return [_image_script(run, language) for language in languages]
    if not (replay := retracing(run)):
        return []
    facts, words, found = _facts(run, replay), Wording.of(run), []
    for language in languages:
        dialect = (Python if language == "python" else Matlab)(words, facts)
        for name in FILES[language]:
            text = _environment().get_template(f"{name}.j2").render(dialect.context())
            found.append(_script(name, language, text))
    return found


def _image_script(run: ImageRun, language: str) -> Script:
    results, name = run.results, FILES[language][0]
    facts = {
        "version": __version__,
        "fingerprint": run.manifest.fingerprint,
        "config": run.config,
        "image": results.image,
        "source": run.config.data.path.relative_to(run.path).as_posix(),
        "k": results.k,
        "restarts": min(run.config.restarts.count, _PIXEL_RESTARTS),
        "sample": _PIXELS if results.rows_clustered > _PIXELS else 0,
        "here": _CENTROID,
    }
    dialect = (Python if language == "python" else Matlab)(Wording.of(run), facts)
    template = _environment().get_template(f"image{Path(name).suffix}.j2")
    helpers = {"note": dialect.note, "doc": dialect.doc, "quoted": dialect.quoted}
    return _script(name, language, template.render(facts | helpers))


def _script(name: str, language: str, text: str) -> Script:
    before, mark, after = text.partition(_CENTROID)
    line = before.count("\n") + 1 if mark else None
    return Script(f"{layout.CODE}/{name}", language, before + after, line)


def write_programs(run: Run, folder: Path) -> list[str]:
    """main.py always, and the MATLAB files when they are asked for. Returns any remark."""
    if not (replay := retracing(run)) and not isinstance(run, ImageRun):
        missed = "matlab" in run.config.report.code
        return [Wording.of(run).say("code.no_programs", most=limits.CODE_ROWS)] if missed else []
    languages = [name for name in FILES if name in ("python", *run.config.report.code)]
    texts = {script.path: script.text for script in scripts(run, languages)}
    for name, matrix in (_matrices(run, replay) if replay else {}).items():
        if not _is_inline(matrix):
            lines = (",".join(map(repr, row)) + "\n" for row in matrix)
            texts[f"{layout.CODE}/{name}.csv"] = "".join(lines)
    (folder / layout.CODE).mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    return []


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "code"),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )


def _is_inline(matrix: Matrix) -> bool:
    return len(matrix) * len(matrix[0]) <= _INLINE


def _matrices(run: Run, replay: Retracing) -> dict[str, Matrix]:
    """The numbers that a program cannot work out for itself."""
    features, pca = run.model.transform.features, run.model.transform.pca
    found: dict[str, Matrix] = {"start": replay.centers, "ties": replay.ties}
    if replay.weights and run.config.prep.scale == "robust":
        found["scaling"] = [[one.offset for one in features], [one.scale for one in features]]
    if pca and (components := run.results.quality.pca):
        shares = [*components.explained, 0][: components.kept + 1]
        close = any(a - b < _CLOSE_VARIANCES * shares[0] for a, b in pairwise(shares))
        if close:
            pairs = zip(pca.axes, pca.scale, strict=True)
            found["axes"] = [[loading / scale for loading in axis] for axis, scale in pairs]
    return {name: matrix for name, matrix in found.items() if matrix}


def _facts(run: Run, replay: Retracing) -> dict[str, Any]:
    """What the templates branch on."""
    config, results, distance = run.config, run.results, run.model.distance
    features, pca = list(enumerate(run.model.transform.features)), run.model.transform.pca
    matrices, start = _matrices(run, replay), results.search.start
    scale = "recorded" if "scaling" in matrices else config.prep.scale
    whitened = config.prep.whiten and "axes" not in matrices
    k_max = min(max(results.selection.k_max, results.k), results.rows_clustered, 30)
    return {
        "version": __version__,
        "fingerprint": run.manifest.fingerprint,
        "config": config,
        "replay": replay,
        "origin": replay.origin,
        "matrices": matrices,
        "features": results.features,
        "k": results.k + results.search.dropped_clusters,
        "d": len(features),
        "sse": f"{results.inertia:.7g}",
        "w": ", w" * bool(replay.weights),
        "deviation": replay.weights and (scale == "zscore" or whitened),
        "ties": "ties" * bool(replay.ties),
        "tie": f"{TIE:g}".replace("-0", "-"),
        "limited": [
            (j, one.floor, one.ceiling)
            for j, one in features
            if (one.floor, one.ceiling) != (None, None)
        ],
        "logged": [(j, one.log_unit) for j, one in features if one.log],
        "scale": scale,
        "flags": [j for j, one in features if one.flag and scale in ("zscore", "robust")],
        "levels": [j for j, one in features if one.level is not None and scale != "recorded"],
        "components": len(pca.axes) if pca else 0,
        "dimensions": len(run.model.centers[0]),
        "distance": distance,
        "angular": distance in ("cosine", "correlation"),
        "centre": "median" if distance == "cityblock" else "mean",
        "empty": config.restarts.empty,
        "tol": config.restarts.tol,
        "seeding": "kmeans++" if start == "given" else start,
        "restarts": min(config.restarts.count, _RESTARTS),
        "scan_restarts": _SCAN_RESTARTS,
        "sample": _SCAN_ROWS if results.rows_clustered > _SCAN_ROWS else 0,
        "k_max": k_max,
        "tick_step": "[::2]" * (k_max > 15),
        "settled": any(check.name == "center_of_members" for check in results.checks),
        "here": _CENTROID,
    }


class Python:
    """How words and numbers are written in a program. The author's text never becomes code."""

    comment, first_index = "#", 0

    def __init__(self, words: Wording, facts: dict[str, Any]) -> None:
        self.words, self.facts = words, facts

    def context(self) -> dict[str, Any]:
        names = self._axis_names()
        helpers = ("note", "doc", "text", "quoted", "named", "columns", "matrix")
        return self.facts | {
            "axis_names": names,
            "chinese": has_chinese("".join([*names, self._say("code.score")])),
            **{name: getattr(self, name) for name in helpers},
        }

    def note(self, key: str, case: str | None = None) -> str:
        lines = self._say(key, case).splitlines()
        return "\n".join(f"{self.comment} {_printable(line)}" for line in lines)

    def doc(self, key: str, case: str | None = None) -> str:
        lines = (self.quoted(line)[1:-1] for line in self._say(key, case).splitlines())
        return '"""' + "\n    ".join(lines) + '"""'

    def text(self, key: str, case: str | None = None) -> str:
        return self.quoted(self._say(key, case))

    def quoted(self, text: str) -> str:
        return json.dumps(_printable(text), ensure_ascii=False)

    def named(self, feature: int) -> str:
        return f"{self.comment} {_printable(self.facts['features'][feature])}"

    def columns(self, positions: list[int]) -> str:
        return self._row([position + self.first_index for position in positions], 4)

    def matrix(self, name: str, indent: int) -> str:
        matrix, inset = self.facts["matrices"][name], " " * (indent + 4)
        if not _is_inline(matrix):
            return f'np.loadtxt(HERE / "{name}.csv", delimiter=",", ndmin=2)'
        rows = "".join(f"{inset}{self._row(row, indent + 1)},\n" for row in matrix)
        return f"np.array([\n{rows}{' ' * indent}])"

    def _row(self, values: Sequence[float], indent: int, joint: str = "") -> str:
        lines = textwrap.wrap(", ".join(map(repr, values)), _WIDTH - 8, break_on_hyphens=False)
        return "[" + f"{joint}\n{' ' * (indent + 4)}".join(lines) + "]"

    def _say(self, key: str, case: str | None = None, **values: Any) -> str:
        said = self.words.fill(self.words.entry(key, case), self.words.values | self.facts | values)
        return said.replace("`", "")

    def _axis_names(self) -> list[str]:
        facts, names = self.facts, []
        changed = facts["scale"] != "none" or facts["logged"] or facts["levels"] or facts["angular"]
        for j in range(min(facts["dimensions"], 2)):
            if facts["components"] or facts["dimensions"] > 2:
                names.append(self._say("code.component", number=j + 1))
            elif changed:
                names.append(self._say("code.prepared", feature=facts["features"][j]))
            else:
                names.append(self.words.label(facts["features"][j]))
        return [*names, self._say("code.cluster")][:2]


class Matlab(Python):
    comment, first_index = "%", 1

    def quoted(self, text: str) -> str:
        return "'" + _printable(text).replace("'", "''") + "'"

    def matrix(self, name: str, indent: int) -> str:
        matrix = self.facts["matrices"][name]
        if not _is_inline(matrix):
            return f"load(fullfile(fileparts(mfilename('fullpath')), '{name}.csv'), '-ascii')"
        return "[\n" + "".join(f"    {self._row(row, 4)[1:-1]}\n" for row in matrix) + "]"

    def _row(self, values: Sequence[float], indent: int, joint: str = " ...") -> str:
        return super()._row(values, indent, joint)


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]", " ", text)
