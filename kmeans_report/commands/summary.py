"""What `run` says, on one screen: the result, then the decisions, then the advice."""

from collections.abc import Sequence
from pathlib import Path

from kmeans_report.commands.console import aligned, labelled, shown
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.passages.decisions import preparation_lines
from kmeans_report.stages.render.passages.findings import advice_lines
from kmeans_report.stages.render.passages.image import AboutImage, image_advice
from kmeans_report.stages.render.passages.k_reason import nesting, why_k
from kmeans_report.tables.describe import reading_lines
from kmeans_report.tables.explain import column_lines
from kmeans_report.tables.transactions.telling import transaction_lines

_MOST_CLUSTERS = 6
_MOST_ADVICE = 3


def summary(run: Run) -> list[str]:
    words = Wording.of(run)
    if isinstance(run, ImageRun):
        return _image_summary(run, words)
    parts: dict[str, Sequence[str]] = {
        "clusters": _clusters(run, words),
        "k": [words.say(why_k(run, words), nesting(run, words))],
        "fit": _fit(run, words),
        "table": [
            *reading_lines(run, words),
            *transaction_lines(run.results.quality.transactions, words),
        ],
        "columns": column_lines(run, words),
        "prepared": preparation_lines(run, words),
    }
    lines = _lines(run, words, parts, advice_lines(run, words))
    return [*lines, words.say("terminal.privacy", files=words.joined(_files_with_rows(run)))]


def _image_summary(run: ImageRun, words: Wording) -> list[str]:
    about = AboutImage(run, words)
    parts: dict[str, Sequence[str]] = {
        "palette": about.swatches(),
        "k": [about.why_k()],
        "fit": [about.outcome(), *_fit(run, words)],
        "image": [about.source()],
        "quantised": [shown(run.path / layout.QUANTISED)],
    }
    return [*_lines(run, words, parts, image_advice(run, words)), words.say("image.privacy")]


def _lines(
    run: Run, words: Wording, parts: dict[str, Sequence[str]], advice: Sequence[str]
) -> list[str]:
    parts = parts | {
        "advice": [*_advice(run, words, advice), *run.remarks],
        "report": _documents(run, words),
        "fingerprint": [run.manifest.fingerprint],
    }
    return [
        line
        for part, told in parts.items()
        for line in labelled(words.pick("terminal.label", part), *told)
    ]


def _clusters(run: Run, words: Wording) -> list[str]:
    sizes, shares = run.results.sizes, run.results.shares
    rows = [
        [str(number), words.say("terminal.size", size=size, share=shares[number - 1]), name]
        for number, (size, name) in enumerate(zip(sizes, cluster_names(run), strict=True), 1)
    ]
    if len(rows) <= _MOST_CLUSTERS:
        return aligned(rows)
    first, rest = aligned(rows[: _MOST_CLUSTERS - 1]), sizes[_MOST_CLUSTERS - 1 :]
    return [*first, words.say("terminal.more_clusters", count=len(rest), size=sum(rest))]


def _fit(run: Run, words: Wording) -> list[str]:
    results = run.results
    clauses = [
        "terminal.cost",
        results.silhouette is not None and "terminal.silhouette",
        results.agreement and "terminal.agreement",
    ]
    return [words.joined([words.say(clause) for clause in clauses if clause])]


def _advice(run: Run, words: Wording, advice: Sequence[str]) -> Sequence[str]:
    if layout.ADVICE not in run.manifest.files:
        return advice
    rest = len(advice[_MOST_ADVICE:])
    pointer = "terminal.more_advice" if rest else "terminal.advice"
    return [*advice[:_MOST_ADVICE], words.say(pointer, count=rest, file=layout.ADVICE)]


def _documents(run: Run, words: Wording) -> list[str]:
    names = [name for name in run.manifest.files if Path(name).with_suffix("") == Path("report")]
    if not names:
        return []
    first, *others = sorted(names, key=lambda name: name != "report.html")
    path = Text(shown(run.path / first))
    return [words.say("terminal.documents", path=path, others=others) if others else path]


def _files_with_rows(run: Run) -> list[str]:
    """Every file that holds rows of the table, as opposed to IDs and summaries."""
    # details.json holds the rows that are plotted.
    files = [layout.CLUSTERED, layout.DETAILS, "report.xlsx", layout.CODE_DATA]
    files += [layout.MODEL] if run.model.transform.donors else []
    return [f"{layout.INPUT}/", *(name for name in files if name in run.manifest.files)]
