"""`results.json`: the report's numbers. They depend on the table's cells and the settings alone."""

from typing import Literal

from kmeans_report.config.restarts import Seeding
from kmeans_report.records.base import IF_WEIGHTED, Record, Stat
from kmeans_report.records.findings import Findings
from kmeans_report.records.profiles import (
    Agreement,
    Crossing,
    Overall,
    Profile,
    ProfiledNumber,
    Total,
)
from kmeans_report.records.quality import Quality
from kmeans_report.records.selection import KSelection, Nesting
from kmeans_report.records.studies import Studies
from kmeans_report.records.weighting import Weighting


class Restart(Record):
    """A row of `restarts.csv`: one plain Lloyd run, before any polish."""

    restart: int  # from 1
    sse: Stat
    n_iter: int
    converged: bool
    refills: int


class Search(Record):
    """How the partition was found."""

    start: Seeding | Literal["given"]
    restarts: list[Restart]
    winner: int
    best: Stat
    worst: Stat
    mean: Stat
    std: Stat
    reached_best: int  # restarts that found the winner's SSE
    history: list[Stat]  # the winner's SSE, round by round
    start_sse: Stat | None = None  # at its starting centres, before any update
    polished: bool
    polish_gain: Stat  # best - inertia
    relocations_tried: int
    relocations_kept: int
    dropped_clusters: int  # under `restarts.empty: drop`


class Check(Record):
    """A self-check that passed. One that fails ends the run."""

    name: Literal["row_count", "replay", "nearest_center", "center_of_members"]
    value: Stat  # rows out; ARI; rows checked; the largest deviation, to two digits


class WorkedCentroid(Record):
    """One coordinate of one centroid, worked out from its members in original units."""

    cluster: int
    feature: str
    ids: list[str]  # the first few members
    values: list[Stat]
    size: int
    total: Stat
    value: Stat  # total / size, or the median under cityblock
    weights: list[Stat] | None = IF_WEIGHTED  # of the first few; `total` then sums products
    weight: Stat | None = IF_WEIGHTED  # of all members, which takes the place of `size`


class Results(Record):
    seed: int
    k: int
    inertia: Stat
    sizes: list[int]
    silhouette: Stat | None
    features: list[str]
    id_column: str | None
    label_column: str | None
    rows_in: int
    rows_clustered: int
    converged: bool
    findings: list[str]  # the codes of `evidence` that apply, most important first
    n_iter: int
    silhouette_rows: int
    calinski_harabasz: Stat | None
    davies_bouldin: Stat | None
    centroids: list[list[float]]  # (k, features) in original units, as in centroids.csv
    evidence: Findings
    quality: Quality
    selection: KSelection
    nesting: Nesting | None = None
    search: Search
    checks: list[Check]
    worked_centroid: WorkedCentroid
    overall: Overall
    profiles: list[Profile]
    profiled: list[ProfiledNumber] = []
    crossings: list[Crossing] = []
    totals: list[Total] = []
    center_distances: list[list[Stat]] = []  # (k, k) in the prepared space
    agreement: Agreement | None
    studies: Studies
    weighting: Weighting | None = IF_WEIGHTED

    @property
    def shares(self) -> list[float]:
        """Each cluster's share of the weight, or else of the rows."""
        if self.weighting:
            return self.weighting.shares
        return [size / self.rows_clustered for size in self.sizes]
