"""`details/`: what `render` needs beyond the results. Per-row lists follow `Points.ids`."""

from typing import Literal

from kmeans_report.records.alternatives import Alternative
from kmeans_report.records.base import Record, Stat
from kmeans_report.records.code import Retracing
from kmeans_report.records.exploration import Exploration
from kmeans_report.records.rules import RuleSet

Point = tuple[Stat, Stat]


class Plane(Record):
    """The two axes on which rows and centres are drawn.

    `features` is the table's own two features in original units, `line` its only feature (the
    second coordinate is then 0), and `components` the first two principal components.
    """

    kind: Literal["line", "features", "components"]
    explained: list[Stat]  # each component's share of the prepared variance; may hold only one
    rows: int  # behind the components: a sample's size when below rows_clustered


class Points(Record):
    """The rows that are drawn: all of them, or a sample that holds every cluster."""

    ids: list[str]
    clusters: list[int]
    classes: list[int] | None  # index into Agreement.classes; -1 without a label
    xy: list[Point]  # on the plane
    valued: list[int]  # the positions that `values` covers: all of them, but on wide tables
    values: list[list[Stat]]  # (features, valued) in original units, for `report.axes`
    centers: list[Point]


class Box(Record):
    low: Stat  # whiskers end at the last value within 1.5 interquartile ranges
    q1: Stat
    median: Stat
    q3: Stat
    high: Stat


class PlottedClusters(Record):
    clusters: list[int]  # 0 is noise
    centers: list[Point]
    silhouettes: list[list[Stat]] = []  # of another K, as in `Details`


class StartPicture(Record):
    method: str
    first: list[Point]
    final: list[Point]


class GridPicture(Record):
    clusters: list[int]  # 0 for a row that this run left out
    centers: list[Point]
    first: list[Point]  # a given start


class SyntheticPicture(Record):
    xy: list[Point]
    classes: list[int]
    partition: PlottedClusters


class Excerpt(Record):
    function: str
    file: str  # relative to the package's parent, with forward slashes
    first_line: int
    last_line: int
    code: str


class Details(Record):
    plane: Plane
    points: Points
    silhouettes: list[list[Stat]]  # per cluster, falling; thinned evenly when there are many
    boxes: dict[str, list[Box]]  # the most separating features -> a box per cluster
    other_k: dict[int, PlottedClusters] = {}
    grid: list[GridPicture] = []
    starts: list[StartPicture] = []
    synthetic: dict[Literal["gaussians", "half_rings"], SyntheticPicture] = {}
    trace: dict[
        int, PlottedClusters
    ] = {}  # by round: its assignment and the centres it started from
    alternatives: list[Alternative] = []  # k-means first, but in format 1
    exploration: Exploration | None = None
    rules: RuleSet | None = None
    p_values: dict[str, float] = {}  # of unclustered variables; their last digits vary by machine
    retracing: Retracing | None = None  # None: the run has no code/
    loop_code: list[Excerpt]  # the core loop, for the appendix
    centroid_code: Excerpt  # the function that computed the centroids
