"""The table of `data.generate`, as a file that is then read and kept like any other."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from kmeans_report.config import Config, changed
from kmeans_report.config.generate import GENERATED, Gaussians
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.streams import normal, stream

CLASS_COLUMN = "class"


def class_name(index: int) -> str:
    return f"G{index + 1}"


@contextmanager
def with_generated_table(config: Config) -> Iterator[Config]:
    """The settings, in which `data.path` names a file until the block ends."""
    if not config.data.generate:
        yield config
        return
    with TemporaryDirectory() as folder:
        path = folder / GENERATED
        _write(path, Gaussians(**config.data.generate), config.seed)
        yield changed(config, "data", path=path)


def _write(path: Path, classes: Gaussians, seed: int) -> None:
    width = len(classes.means[0])
    with path.open("w", encoding="ascii", newline="\n") as file:
        print(*(f"x{j + 1}" for j in range(width)), CLASS_COLUMN, sep=",", file=file)
        for index in range(len(classes.sizes)):
            np.savetxt(file, _draw(classes, index, seed), "%.9g," * width + class_name(index))


def _draw(classes: Gaussians, index: int, seed: int) -> Floats:
    """Each class has a stream of its own, so changing one leaves the others as they are."""
    lower = classes.factor(index)
    draws = normal(stream(seed, "generate", 0, index), (len(lower), classes.sizes[index]))
    points = np.tile(classes.means[index], (classes.sizes[index], 1))
    for draw, column in zip(draws, lower.T, strict=True):  # a matrix product, in a fixed order
        points += np.outer(draw, column)
    return points
