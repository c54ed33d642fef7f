"""`data.generate`: Gaussian classes in place of a file."""

from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from kmeans_report import limits
from kmeans_report.config.base import Count, Settings
from kmeans_report.engine.arrays import Floats

GENERATED = Path("generated.csv")

_SHAPE = (
    "write sizes: [100, 100], means: [[0, 0], [4, 4]] and, if wanted, covariances: one variance, "
    "or a variance or a matrix for each class"
)


class Gaussians(Settings):
    sizes: list[Count]
    means: list[list[float]]
    covariances: float | list[float | list[list[float]]] = 1.0

    @classmethod
    def checked(cls, written: Any) -> "Gaussians":
        try:
            classes = cls.model_validate(written)
        except ValidationError:
            raise ValueError(_SHAPE) from None
        count, widths = len(classes.sizes), {len(mean) for mean in classes.means}
        if not count or len(classes.means) != count or len(classes.spreads) != count:
            raise ValueError("sizes, means and a list of covariances need one entry for each class")
        if len(widths) > 1 or 0 in widths:
            raise ValueError("every mean needs one number for each feature")
        if count > limits.LEVELS or max(widths) > limits.GENERATED_FEATURES:
            raise ValueError(
                f"the limits are {limits.LEVELS:,} classes and {limits.GENERATED_FEATURES} features"
            )
        if sum(classes.sizes) * max(widths) > limits.GENERATED_CELLS:
            raise ValueError(f"the limit is {limits.GENERATED_CELLS:,} numbers. Lower the sizes")
        for index in range(count):
            classes.factor(index)
        return classes

    @property
    def spreads(self) -> list[float | list[list[float]]]:
        """Each class's covariance matrix, or the variance of all its features."""
        given = self.covariances
        return given if isinstance(given, list) else [given] * len(self.sizes)

    def factor(self, index: int) -> Floats:
        """The Cholesky factor of a class's covariance. LAPACK's would vary by machine."""
        spread, d = self.spreads[index], len(self.means[index])
        whose = f"the covariance of class {index + 1}"
        if isinstance(spread, list) and [len(row) for row in spread] != [d] * d:
            raise ValueError(f"{whose} must be a number or a {d} x {d} matrix")
        rest = np.array(spread) if isinstance(spread, list) else spread * np.eye(d)
        if not np.array_equal(rest, rest.T):
            raise ValueError(f"{whose} is not symmetric")
        lower = np.zeros((d, d))
        for j in range(d):
            if rest[j, j] <= 0:
                raise ValueError(f"{whose} is not positive definite")
            lower[j:, j] = rest[j:, j] / np.sqrt(rest[j, j])
            rest -= np.outer(lower[:, j], lower[:, j])
        return lower
