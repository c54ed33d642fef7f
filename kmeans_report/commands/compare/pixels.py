"""Clustered images as partitions of their pixels."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.language.numbers import hex_code
from kmeans_report.records.image import ImageRun
from kmeans_report.run_folder.pictures import read_quantised
from kmeans_report.tables.colours import colour_clusters
from kmeans_report.tables.image import read_picture
from kmeans_report.tables.partitions import Partition


@dataclass(frozen=True, kw_only=True)
class PixelPartition(Partition):
    width: int

    def place(self, pixel: int) -> str:
        return f"row {pixel // self.width + 1} column {pixel % self.width + 1}"


def pixel_partition(path: Path, run: ImageRun | None = None) -> PixelPartition:
    """A run's quantised.png, or anyone's: the pixels of one colour are a cluster."""
    picture = read_quantised(run.path) if run else read_picture(DataConfig(path=path.resolve()))
    known = run.results.palette.colours if run else []
    labels, colours = colour_clusters(picture, known)
    peak = np.iinfo(picture.pixels.dtype).max
    names = [str(n + 1) if n < len(known) else hex_code(one, peak) for n, one in enumerate(colours)]
    return PixelPartition(str(path), None, None, names, labels.ravel(), width=labels.shape[1])


def require_same_pixels(partitions: list[Partition]) -> None:
    sizes = {
        one.name: f"an image of {one.width} x {len(one.labels) // one.width} pixels"
        if isinstance(one, PixelPartition)
        else "a table"
        for one in partitions
    }
    if len(set(sizes.values())) > 1:
        told = "; ".join(f"{name} holds {size}" for name, size in sizes.items())
        raise InputError(f"{told}. Compare an image only with another of the same size.")
