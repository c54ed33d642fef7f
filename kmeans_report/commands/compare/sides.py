"""What is compared: runs, tables of labels, or clustered images."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kmeans_report.commands.compare.pixels import pixel_partition, require_same_pixels
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.clustered import run_partition
from kmeans_report.run_folder.digests import is_unchanged
from kmeans_report.run_folder.find import find_run, locate_all
from kmeans_report.run_folder.load import load_run
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.tables.image import is_image
from kmeans_report.tables.partitions import Partition, table_partition


@dataclass(frozen=True)
class Side:
    partition: Partition
    run: Run | None  # None for a plain table


def open_sides(names: Sequence[str]) -> list[Side]:
    paths = locate_all(names)
    if len(paths) < 2:
        raise InputError("compare needs two or more runs. `kmeans-report list` shows them.")
    runs = {path: _run_side(path) for path in paths if path.is_dir() or path.suffix == ".zip"}
    id_names = [side.partition.id_column or "" for side in runs.values()]
    sides = [runs.get(path) or _file_side(path, id_names) for path in paths]
    require_same_pixels([side.partition for side in sides])
    return sides


def _file_side(path: Path, id_names: Sequence[str]) -> Side:
    image = is_image(DataConfig(path=path))
    return Side(pixel_partition(path) if image else table_partition(path, id_names), None)


def _run_side(path: Path) -> Side:
    run = load_run(find_run(path))
    if isinstance(run, ImageRun):
        return Side(pixel_partition(path, run), run)
    names = {str(number): name for number, name in enumerate(cluster_names(run), 1)}
    return Side(replace(run_partition(run.path, str(path)), names=names), run)


def edited(sides: Sequence[Side]) -> list[Path]:
    """The runs' files of clusters that are no longer as they were written."""
    return [
        run.path / name
        for run in (side.run for side in sides if side.run)
        for name in [layout.QUANTISED if isinstance(run, ImageRun) else layout.CLUSTERED]
        if not is_unchanged(run.path / name, run.manifest.files.get(name))
    ]
