"""What other clustering methods find in the drawn rows. Per-row lists follow `Points.ids`."""

from collections import Counter
from typing import Literal

from kmeans_report.config.studies import OtherMethod
from kmeans_report.records.base import Record, Stat
from kmeans_report.records.studies import NOTABLE


class TreeLeaf(Record):
    id: str  # of its first row
    rows: int  # above 1 where the tree is cut short
    cluster: int  # the run's cluster of most of them


class TreeLink(Record):
    """Two branches that merge. Leaf i stands at position i."""

    positions: tuple[Stat, Stat]
    starts: tuple[Stat, Stat]
    height: Stat
    cluster: int  # 0 above the cut


class Dendrogram(Record):
    leaves: list[TreeLeaf]
    links: list[TreeLink]
    cut: Stat
    widest_gap: int  # the number of clusters that holds over the longest range of heights


class Alternative(Record):
    method: OtherMethod | Literal["kmeans"]
    settings: dict[str, Stat | int | str]
    rows: int
    clusters_found: int
    noise: int
    silhouette: Stat | None
    ari_with_run: Stat
    ari_with_classes: Stat | None
    clusters: list[int]  # 0 is noise
    accuracy: Stat | None = None  # under the best matching with the classes; noise is wrong
    moved: list[str] = []  # where only a few rows are placed otherwise than by the run, their IDs
    undecided: int | None = None  # under soft membership, rows whose highest is below 0.6
    centroids: list[list[Stat]] = []  # under soft membership: (k, features) in original units
    levels: list[Stat] = []  # bisecting: the silhouette with 2, 3, ... clusters
    dendrogram: Dendrogram | None = None

    @property
    def sizes(self) -> list[int]:
        return [size for cluster, size in sorted(Counter(self.clusters).items()) if cluster]

    @property
    def like_run(self) -> bool:
        return self.ari_with_run >= 0.9

    def beats(self, other: "Alternative") -> bool:
        return (self.ari_with_classes or 0) - (other.ari_with_classes or 0) >= NOTABLE

    def ties(self, other: "Alternative") -> bool:
        return abs((self.ari_with_classes or 0) - (other.ari_with_classes or 0)) < 0.001
