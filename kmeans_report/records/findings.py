"""What the results call for saying. A field's name is its code; None means it does not apply."""

from typing import Literal

from kmeans_report.records.base import Record, Stat


class Flag(Record):
    """A finding whose numbers stand elsewhere in the results."""


class Share(Record):
    count: int
    share: Stat


class FeatureShare(Record):
    feature: str
    share: Stat


class Names(Record):
    features: list[str]


class Clusters(Record):
    clusters: list[int]


class WrongModel(Record):
    """Connected groups of neighbouring rows that the clusters cut, and mostly also mix."""

    groups: int
    cut: Stat  # share of rows
    mixed: Stat
    rows: int  # rows examined
    # The clusters only cut the groups into pieces; one cluster per group would cut and mix them.
    paved: bool = False


class ManyFeatures(Record):
    features: int
    components: int  # enough for 85% of the variance
    rows: int  # rows examined


class StructureTest(Record):
    """The table against copies of it in which each column is shuffled by itself."""

    rows: int  # rows examined
    shuffles: int  # 0 for a single column
    k: int | None = None  # the first K tried at which the table's SSE is clearly below theirs
    gain: Stat | None = None  # by this share
    trough: int | None = None  # failing that, the feature (from 0) that falls into groups by itself

    @property
    def found(self) -> bool:
        return self.k is not None or self.trough is not None


class GroupingVerdict(Record):
    """What the clusters are: separate groups, segments of a continuum, or cuts through noise."""

    verdict: Literal["separate", "segments", "noise"]
    groups: list[list[int]]  # the clusters, in groups with gaps between them; empty for noise

    @property
    def apart(self) -> list[int]:
        """The clusters that touch no other."""
        return [group[0] for group in self.groups if len(group) == 1]


class Findings(Record):
    wrong_model: WrongModel | None = None
    no_structure: Flag | None = None
    not_converged: Flag | None = None
    strong_structure: Flag | None = None  # silhouette above 0.5
    moderate_structure: Flag | None = None  # 0.25 to 0.5
    weak_structure: Flag | None = None
    k_differs: Flag | None = None  # the given K is not the recommended one
    classes_differ: Flag | None = None  # the recommended K is not the number of classes
    criteria_disagree: Flag | None = None
    unclear_elbow: Flag | None = None
    k_at_edge: Flag | None = None
    k_range_capped: Flag | None = None
    dominant_feature: FeatureShare | None = None  # its share of the prepared variance
    long_tail: Names | None = None
    code_feature: Names | None = None  # format 1 only: codes are no longer features
    many_features: ManyFeatures | None = None
    rows_changed: Share | None = None  # over a tenth dropped or altered
    unstable_restarts: Share | None = None  # how few reached the best SSE
    unstable_clusters: Clusters | None = None  # doubtful or dissolved under resampling
    tiny_clusters: Clusters | None = None
    empty_refilled: Flag | None = None  # in the winning restart
    empty_dropped: Flag | None = None
    # No code of its own. None under `wrong_model`, with one cluster, and in format 1.
    grouping: GroupingVerdict | None = None
