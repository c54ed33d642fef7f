"""Whether two pictures are the same. By their pixels, since PNG libraries differ in their bytes."""

from pathlib import Path

import numpy as np

from kmeans_report.config.data import DataConfig
from kmeans_report.records.image import ImageRun
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.pictures import read_quantised
from kmeans_report.tables.image import Picture, is_image, read_picture


def quantised_difference(folder: Path, again: ImageRun) -> str | None:
    if not (folder / layout.QUANTISED).is_file():
        return f"{layout.QUANTISED} is missing"
    fault = _difference(read_quantised(again.path), read_quantised(folder))
    return fault and f"{layout.QUANTISED} {fault}"


def input_differences(expected: DataConfig, given: DataConfig) -> list[str]:
    if not is_image(given):
        return ["its input is a table, and an image was set"]
    if not is_image(expected):
        return ["its input is an image, and a table was set"]
    fault = _difference(read_picture(expected), read_picture(given))
    return [f"its image {fault}"] if fault else []


def _difference(expected: Picture, given: Picture) -> str | None:
    (height, width, _), (rows, columns, _) = expected.pixels.shape, given.pixels.shape
    if (rows, columns) != (height, width):
        return f"has {columns} x {rows} pixels in place of {width} x {height}"
    other = (expected.pixels != given.pixels).any(axis=2)
    ours, theirs = (255 if one.alpha is None else one.alpha for one in (expected, given))
    other |= ours != theirs
    if not other.any():
        return None
    row, column = divmod(int(other.argmax()), width)
    return (
        f"differs in {np.count_nonzero(other):,} of its pixels, "
        f"first in row {row + 1}, column {column + 1}"
    )
