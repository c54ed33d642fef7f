"""The experiment as plain programs, from templates/code/ and the run's records."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import jinja2

from kmeans_report import __version__, limits
from kmeans_report.language.sentences import TEMPLATES
from kmeans_report.language.wording import Wording
from kmeans_report.records.code import TIE, Retracing
from kmeans_report.records.image import ImageRun
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run
from kmeans_report.records.verdicts import asked_k
from kmeans_report.run_folder import layout
from kmeans_report.stages.render.dialects import DIALECTS, Matrix, is_inline

FILES = {"python": ["main.py"], "matlab": ["main.m", "prep_data.m", "select_k.m", "kmeans_core.m"]}

_SOFT = {"python": "soft_methods.py", "matlab": "soft_methods.m"}  # with a mixture or fuzzy c-means
_CENTROID = "\0"  # marks the line that computes a centroid, until it is counted
_SCAN_ROWS, _SCAN_RESTARTS, _RESTARTS = 2000, 10, 20  # what a plain loop does in seconds
_PATIENCE = 2 * 10**9  # differences between a value and a centre, over all restarts
_PIXELS, _PIXEL_RESTARTS = 20_000, 5  # likewise
_CLOSE_VARIANCES = 1e-5  # of the first one: rounding would turn the axes of such components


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
        dialect = DIALECTS[language](words, facts)
        for name in FILES[language] + [_SOFT[language]] * bool(facts["soft"]):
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
    dialect = DIALECTS[language](Wording.of(run), facts)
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
        if not is_inline(matrix):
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
        "soft": {one.method: one for one in run.details.alternatives if one.undecided is not None},
        "features": results.features,
        "k": asked_k(results),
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
        "restarts": min(config.restarts.count, _restarts(results)),
        "scan_restarts": _SCAN_RESTARTS,
        "sample": _SCAN_ROWS if results.rows_clustered > _SCAN_ROWS else 0,
        "k_max": k_max,
        "tick_step": "[::2]" * (k_max > 15),
        "settled": any(check.name == "center_of_members" for check in results.checks),
        "here": _CENTROID,
    }


def _restarts(results: Results) -> int:
    """How many a plain loop runs before its reader tires of waiting."""
    rounds = max(one.n_iter for one in results.search.restarts)
    each = results.rows_clustered * results.k * (len(results.features) + 5) * rounds
    return max(1, min(_RESTARTS, _PATIENCE // max(each, 1)))
