"""`model.json`: all that is needed to place a new row. Values are kept in full."""

from kmeans_report.config.restarts import Distance
from kmeans_report.records.base import Record


class Feature(Record):
    """The fitted steps for one feature, in the order they apply."""

    name: str
    column: str  # the table's column
    level: str | None  # for an encoded category, the value that this 0/1 column marks
    fill: float = 0.0  # for a gap, in original units
    log: bool = False
    low: float | None = None  # outlier fences, after any logarithm; None where outliers stay
    high: float | None = None
    replacement: float | None = None  # for a value beyond a fence; None clips it
    offset: float = 0.0  # scaled = (value - offset) / scale
    scale: float = 1.0


class Projection(Record):
    mean: list[float]
    axes: list[list[float]]  # (components, features): the loadings
    scale: list[float]  # each score is divided by this: 1 unless whitened


class Transform(Record):
    features: list[Feature]
    pca: Projection | None


class Model(Record):
    transform: Transform
    distance: Distance
    centers: list[list[float]]  # (k, d) in the prepared space
