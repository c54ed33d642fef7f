"""An image as a table: its distinct colours, with the number of pixels of each."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_report import limits
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.errors import InputError
from kmeans_report.tables.image import Levels, Picture


@dataclass(frozen=True)
class Colours:
    picture: Picture
    keys: NDArray[np.uint32]  # (height, width) each pixel's colour as one number
    distinct: NDArray[np.uint32]  # (m,) rising; none that only transparent pixels have
    X: Floats  # (m, channels) those colours
    counts: Floats  # (m,)

    @property
    def features(self) -> list[str]:
        return ["red", "green", "blue"] if self.X.shape[1] == 3 else ["grey"]

    def spread(self, labels: Labels) -> Levels:
        """A label for each colour, as (height, width) labels for the pixels."""
        lookup = np.zeros(int(self.distinct[-1]) + 1, "u1" if labels.max() < 256 else "<u2")
        lookup[self.distinct] = labels
        return lookup[self.keys]

    def merged(self, most: int) -> tuple[int, int, Labels]:
        """The finest grid with at most so many cells in use: its step, their number, and the
        cell of each colour."""
        levels = self.X.astype(self.picture.pixels.dtype)
        for shift in range(1, 16):
            keys = _keys(levels >> shift, 8 - shift)
            used = np.bincount(keys) > 0
            if (count := int(np.count_nonzero(used))) <= most:
                break
        cells = (used.cumsum() - 1).astype(np.int32)[keys]
        return 2**shift, count, cells


def count_colours(picture: Picture) -> Colours:
    keys = _keys(picture.pixels, 8)
    visible = keys if picture.alpha is None else keys[picture.alpha > 0]
    if not visible.size:
        raise InputError("The image is wholly transparent, so it has no colours. Use another.")
    distinct, counts = np.unique(visible, return_counts=True)
    grey = picture.pixels.shape[2] == 1
    channels = [distinct] if grey else [distinct >> 16, distinct >> 8 & 255, distinct & 255]
    X = np.column_stack(channels).astype(np.float64)
    return Colours(picture, keys, distinct, X, counts.astype(np.float64))


def colour_clusters(picture: Picture, palette: list[list[int]]) -> tuple[Labels, list[list[int]]]:
    """A clustered image's (height, width) labels, -1 where it is transparent, and their colours:
    those of the palette, then any others."""
    colours = count_colours(picture)
    if len(colours.X) > limits.K:
        raise InputError(
            f"An image of {len(colours.X):,} colours has too many to be clusters. Give the image "
            "as it is after clustering, saved as PNG."
        )
    found = colours.X.astype(int).tolist()
    order = palette + [colour for colour in found if colour not in palette]
    labels = colours.spread(np.array([order.index(colour) for colour in found])).astype(np.int32)
    if picture.alpha is not None:
        labels[picture.alpha == 0] = -1
    return labels, order


def _keys(levels: NDArray[Any], bits: int) -> NDArray[np.uint32]:
    keys = levels[..., 0].astype(np.uint32)
    for channel in range(1, levels.shape[-1]):
        keys <<= bits
        keys |= levels[..., channel]
    return keys
