"""An image's run, as a caller in Python gets it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from kmeans_report.commands.compare.pixels import pixel_partition
from kmeans_report.commands.summary import summary
from kmeans_report.records.image import ImageRun


@dataclass(frozen=True, repr=False, eq=False)
class FinishedImage(ImageRun):
    @cached_property
    def labels(self) -> np.ndarray:
        """(height, width): each pixel's cluster, from 1; 0 where it is wholly transparent."""
        pixels = pixel_partition(self.path, self)
        return pixels.labels.reshape(-1, pixels.width) + 1

    @cached_property
    def profile(self) -> pd.DataFrame:
        """A row for each colour: its pixels, their share and their centroid."""
        results = self.results
        shares = np.divide(results.sizes, results.rows_clustered)
        levels = dict(zip(results.features, np.transpose(results.centroids), strict=True))
        index = pd.RangeIndex(1, results.k + 1, name="cluster")
        return pd.DataFrame({"size": results.sizes, "share": shares, **levels}, index)

    def __repr__(self) -> str:
        return "\n".join([*summary(self), str(self.path)])
