"""`results.json` of an image, and its run."""

import math
from dataclasses import dataclass
from typing import ClassVar

from kmeans_report.records.base import Record, Stat
from kmeans_report.records.results import Check, Search
from kmeans_report.records.run import Run


class ImageFacts(Record):
    width: int
    height: int
    channels: int  # 1 for grey, or 3
    depth: int  # bits in a channel
    colours: int  # distinct ones, among the pixels that are not wholly transparent
    alpha: bool

    @property
    def peak(self) -> int:
        return 2**self.depth - 1

    @property
    def pixel_bits(self) -> int:
        return self.channels * self.depth


class Palette(Record):
    """The image in K colours."""

    k: int
    sse: Stat
    colours: list[list[int]]  # the centroids, rounded
    sizes: list[int]
    squared_error: int  # of the rounded colours, over all pixels and channels
    index_bits: int  # for each pixel
    bits: int  # of all indices and the palette
    labels_sha256: str  # puts every pixel under the fingerprint, which no PNG file is

    def mse(self) -> float:
        return self.squared_error / (sum(self.sizes) * len(self.colours[0]))

    def psnr(self, peak: int) -> float | None:
        """In decibels; None without loss. Not saved: a logarithm's last digit varies."""
        return 10 * math.log10(peak * peak / self.mse()) if self.squared_error else None


class FirstPass(Record):
    """The search ran on cells of similar colours, and Lloyd's loop then on the colours."""

    cells: int
    side: int  # of a cell, in levels
    sse: Stat  # of the pixels, with each cell in one cluster
    rounds: int  # on the colours


class ImageResults(Record):
    seed: int
    k: int
    inertia: Stat
    sizes: list[int]
    silhouette: None = None
    features: list[str]
    rows_in: int
    rows_clustered: int
    converged: bool
    n_iter: int
    centroids: list[list[float]]
    image: ImageFacts
    palette: Palette
    other_k: list[Palette]
    search: Search
    first_pass: FirstPass | None
    checks: list[Check]

    # What a table's sentences may ask about, and pixels do not have.
    id_column: ClassVar[None] = None
    selection: ClassVar[None] = None
    agreement: ClassVar[None] = None
    quality: ClassVar[None] = None
    studies: ClassVar[None] = None
    weighting: ClassVar[None] = None

    @property
    def palettes(self) -> list[Palette]:
        return sorted([self.palette, *self.other_k], key=lambda palette: palette.k)

    @property
    def plain_bits(self) -> int:
        return self.rows_clustered * self.image.pixel_bits


@dataclass(frozen=True)
class ImageRun(Run):
    """It passes for any run where only the folder, the settings and the search matter."""

    results: ImageResults  # type: ignore[assignment]
    details: None  # type: ignore[assignment]
