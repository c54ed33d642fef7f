"""`model.json`: all that is needed to place a new row. Values are kept in full."""

from kmeans_report.config.restarts import Distance
from kmeans_report.records.base import Record


class Feature(Record):
    """The fitted steps for one feature, in the order they apply."""

    name: str
    column: str  # the table's column
    level: str | None  # for an encoded category, the value that this 0/1 column marks
    flag: bool = False  # a two-valued column, held as 0 and 1
    fill: float = 0.0  # in original units, for a gap that no donor fills
    low: float | None = None  # outlier fences, on the scale of any logarithm; None lets them stay
    high: float | None = None
    replacement: float | None = None  # for a value beyond a fence; None clips it
    # The steps from here on shape the distances only.
    floor: float | None = None  # wild values are pulled in to these, in original units
    ceiling: float | None = None
    log: bool = False  # log(1 + value / log_unit)
    log_unit: float = 1.0
    offset: float = 0.0  # scaled = (value - offset) / scale
    scale: float = 1.0

    @property
    def measured(self) -> bool:
        return self.level is None and not self.flag


class Donors(Record):
    """The rows that gaps are filled from."""

    rows: list[list[float | None]]  # (at most 2,000, features) in original units; None for a gap
    scales: list[float]  # each feature is divided by this to find the nearest of them


class Projection(Record):
    mean: list[float]
    axes: list[list[float]]  # (components, features): the loadings
    scale: list[float]  # each score is divided by this: 1 unless whitened


class Transform(Record):
    features: list[Feature]
    pca: Projection | None
    donors: Donors | None = None


class Model(Record):
    transform: Transform
    distance: Distance
    centers: list[list[float]]  # (k, d) in the prepared space
