"""The stages, in order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from kmeans_report.config import Config
from kmeans_report.engine import threads
from kmeans_report.records.run import Run
from kmeans_report.run_folder.documents import DocumentError
from kmeans_report.run_folder.load import load_run
from kmeans_report.run_folder.save import new_run
from kmeans_report.run_folder.settings import read_settings
from kmeans_report.run_folder.stopwatch import Stopwatch
from kmeans_report.stages.analyse import analyse
from kmeans_report.stages.analyse.quantise import quantise
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.prep.image_settings import image_settings
from kmeans_report.stages.render import Rendered, check_report, render
from kmeans_report.stages.restarts import cluster, given_k
from kmeans_report.stages.restarts.palette import find_palettes, palette_size
from kmeans_report.stages.select_k import select_k
from kmeans_report.tables.colours import count_colours
from kmeans_report.tables.generate import with_generated_table
from kmeans_report.tables.image import is_image, read_picture
from kmeans_report.tables.roles import load_dataset


def run(
    source: str | Path,
    *,
    k: int | str | None = None,
    set: Sequence[str] = (),
    out: str | Path = "runs",
    jobs: int | None = None,
    progress: Callable[[str], None] | None = None,
) -> Run:
    """Run a YAML config, or a table on defaults, and return the run saved in a new folder of `out`.

    `set` holds overrides such as "prep.scale=none". `progress` is called with each stage's name.
    Bad input raises InputError. If only a document fails, the run is kept, and is the `.run` of
    the DocumentError raised.
    """
    stage = Stopwatch(progress)
    config, name = read_settings(Path(source), set, k)
    with threads.jobs(jobs), with_generated_table(config) as config:
        stages = _image_stages if is_image(config.data) else _table_stages
        final, rendered = stages(config, Path(out), name, stage)
    done = replace(load_run(final), remarks=rendered.remarks)
    if rendered.failures:
        raise DocumentError(done, rendered.failures)
    return done


def _table_stages(config: Config, out: Path, name: str, stage: Stopwatch) -> tuple[Path, Rendered]:
    with stage("read"):
        dataset = load_dataset(config.data)
    with stage("prep"):
        prepared = prepare(dataset, config)
        del dataset  # prepared.dataset takes less memory
        check_report(config, prepared.features)
        asked_k = given_k(prepared, config)
    with new_run(out, name, config, prepared.dataset, stage) as folder:
        with stage("select_k"):
            selection = select_k(prepared, config)
        with stage("restarts"):
            clustering = cluster(prepared, asked_k or selection.k, config)
        with stage("analysis"):
            results, details = analyse(prepared, selection, clustering, config)
        with stage("save"):
            if details.retracing:
                folder.write_code_data(results, prepared.rows, prepared.values, prepared.weights)
            saved = folder.write_results(results, details, clustering.model, clustering.placement)
        with stage("render"):
            rendered = render(saved, saved.path)
    return folder.final, rendered


def _image_stages(config: Config, out: Path, name: str, stage: Stopwatch) -> tuple[Path, Rendered]:
    config = image_settings(config)
    with stage("read_image"):
        picture = read_picture(config.data)
    with stage("prep"):
        colours = count_colours(picture)
        check_report(config, colours.features)
        k = palette_size(colours, config)
    with new_run(out, name, config, picture, stage) as folder:
        with stage("restarts"):
            found = find_palettes(colours, k, config)
        with stage("analysis"):
            results, model, labels = quantise(colours, found, config)
        with stage("save"):
            saved = folder.write_image(picture, results, model, labels)
        with stage("render"):
            rendered = render(saved, saved.path)
    return folder.final, rendered
