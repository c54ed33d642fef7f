"""`run`: the pipeline, with its progress and a summary."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kmeans_report import pipeline
from kmeans_report.commands.console import (
    counted,
    labelled,
    say,
    say_path,
    shown,
    status_line,
    warn,
)
from kmeans_report.commands.exits import DONE, FAULT
from kmeans_report.engine.compiled import is_cached
from kmeans_report.language.lists import listing
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.documents import DocumentError
from kmeans_report.stages.render.passages.findings import finding_lines, k_reason

_STAGES = {
    "read": "Reading the table",
    "prep": "Preparing the features",
    "copy": "Copying the input",
    "select_k": "Weighing each K",
    "restarts": "Clustering",
    "analysis": "Running the checks and studies",
    "save": "Saving the results",
    "render": "Writing the report",
}


def main(
    source: Path, k: str | None, overrides: Sequence[str], out: Path, jobs: int | None, quiet: bool
) -> int:
    status = DONE
    try:
        with status_line(quiet=quiet) as show:
            progress = None if quiet else _announcer(show)
            done = pipeline.run(source, k=k, set=overrides, out=out, jobs=jobs, progress=progress)
    except DocumentError as error:
        warn(f"Error: {error}")
        done, status = error.run, FAULT
    if not quiet:
        say(*run_summary(done))
    say_path(done.path)
    return status


def mention_compiling() -> None:
    if not is_cached():
        warn("Compiling the engine, which takes some seconds. Only this first run waits for it.")


def _announcer(show: Callable[[str], None]) -> Callable[[str], None]:
    def announce(stage: str) -> None:
        if stage == "copy":  # the input is good, and the engine comes next
            mention_compiling()
        show(_STAGES[stage])

    return announce


def run_summary(run: Run) -> list[str]:
    results = run.results
    documents = [name for name in run.manifest.files if Path(name).stem == "report"]
    documents.sort(key=lambda name: name != "report.html")
    return [
        *labelled("Table", *run.manifest.input.decisions),
        *labelled("Prepared", *_preparation_lines(run)),
        *labelled(f"K = {results.k}", k_reason(results, run.config)),
        *labelled("Sizes", listing(results.sizes, most=20)),
        *labelled("Fit", *_fit_lines(results)),
        *labelled("Warnings", *finding_lines(results, run.config)),
        *labelled("Fingerprint", run.manifest.fingerprint),
        *labelled("Report", *(shown(run.path / name) for name in documents)),
        f"The run folder contains the table ({layout.INPUT}/ and {layout.CLUSTERED}), "
        "so mind whom you pass it to:",
    ]


def _preparation_lines(run: Run) -> list[str]:
    results, quality, prep = run.results, run.results.quality, run.config.prep
    lines = [
        f"{results.rows_clustered:,} of {counted(results.rows_in, 'row')} clustered on "
        f"{counted(len(results.features), 'feature')} (prep.scale: {prep.scale})"
    ]
    dropped = [
        f"{column.name} ({'constant' if column.reason == 'constant' else 'too many gaps'})"
        for column in quality.dropped_columns
    ]
    if dropped:
        lines.append(f"Columns left out: {listing(dropped)}")
    if filled := sum(feature.filled for feature in quality.features):
        lines.append(f"{counted(filled, 'gap')} filled (prep.impute: {prep.impute})")
    return lines


def _fit_lines(results: Results) -> list[str]:
    silhouette = "" if results.silhouette is None else f", silhouette {results.silhouette:.3f}"
    lines = [f"SSE {results.inertia:.7g}{silhouette}"]
    if match := results.agreement:
        lines.append(f"{match.correct:,} of {match.rows:,} match their label, ARI {match.ari:.3f}")
    return lines
