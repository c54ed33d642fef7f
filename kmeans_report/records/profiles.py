"""What the clusters are like, and how they match known classes."""

from typing import Literal

from kmeans_report.records.base import IF_WEIGHTED, Record, Stat

Level = Literal["very_low", "low", "middle", "high", "very_high"]


def f_statistic(separation: float, rows: float, groups: int) -> float | None:
    """The F of a one-way analysis of variance, from its η²."""
    defined = 1 < groups < rows and separation < 1
    return separation / (groups - 1) / ((1 - separation) / (rows - groups)) if defined else None


class Overall(Record):
    """All clustered rows. Lists follow `Results.features`, in original units."""

    total_sse: Stat  # the SSE at K = 1
    means: list[Stat]
    medians: list[Stat]
    deviations: list[Stat]
    separation: list[Stat]  # share of each feature's variance that lies between clusters
    shares: dict[str, dict[str, Stat]]  # category -> level -> share of the rows that have one
    quantile_rows: int  # the sample behind medians and box plots, when below rows_clustered


class Trait(Record):
    feature: str
    z: Stat  # the cluster's mean minus the overall mean, in overall standard deviations
    together: list[str] = []  # further features that move with it, and that `z` averages over
    level: Level | None = None  # among the clusters; where not recorded, the sign of `z` tells

    @property
    def standing(self) -> Level:
        return self.level or ("high" if self.z > 0 else "low")


class LevelTrait(Record):
    category: str
    level: str
    share: Stat
    overall: Stat


class Member(Record):
    id: str
    distance: Stat


class Profile(Record):
    cluster: int
    size: int
    sse: Stat
    silhouette: Stat | None
    means: list[Stat]
    medians: list[Stat]
    deviations: list[Stat] = []
    z: list[Stat]  # as in Trait, for every feature, on the scale that was clustered
    shares: dict[str, dict[str, Stat]]
    traits: list[Trait]  # what sets it apart, those of its name first
    name_traits: int  # how many of the traits it takes to name it apart from the others
    level_traits: list[LevelTrait]
    profiled_traits: list[Trait] = []  # among the numbers that were not clustered
    members: list[str] = []  # the IDs of all its rows, in a small table
    typical: list[Member]
    distant: list[Member]
    mean_distance: Stat
    far_distance: Stat  # half as far again as any member: a new row beyond it lies far outside


class ProfiledNumber(Record):
    """A numeric column that was not clustered. Lists follow the clusters."""

    name: str
    counts: list[int]  # rows that have a value
    means: list[Stat | None]
    deviations: list[Stat | None]
    mean: Stat
    deviation: Stat
    separation: Stat  # η²
    signed: bool  # some value is negative, so a ratio of means says nothing
    effective_rows: Stat | None = IF_WEIGHTED  # what its test counts the rows as

    @property
    def tested_rows(self) -> float:
        return self.effective_rows or sum(self.counts)

    @property
    def groups(self) -> int:
        return sum(count > 0 for count in self.counts)

    @property
    def f(self) -> float | None:
        return f_statistic(self.separation, self.tested_rows, self.groups)


class Crossing(Record):
    """A category against the clusters."""

    name: str
    clustered: bool
    levels: list[str]  # of very many, the most common
    counts: list[list[int]]  # (clusters, levels)
    known: list[int]  # each cluster's rows that have any level
    chi_squared: Stat
    degrees: int
    cramers_v: Stat
    sparse: bool  # over a fifth of the cells expect under five rows, too few for a p-value
    weights: list[list[Stat]] | None = IF_WEIGHTED  # of the rows in `counts`
    known_weights: list[Stat] | None = IF_WEIGHTED  # and in `known`
    effective_rows: Stat | None = IF_WEIGHTED  # what its test counts the rows as


class Total(Record):
    """An amount that can be added up, such as revenue, and each cluster's share of it."""

    name: str
    shares: list[Stat]


class Mismatch(Record):
    id: str
    label: str
    cluster: int


class ClassPair(Record):
    first: str
    second: str
    # Distance between the means, in pooled deviations along the line joining them.
    separation: Stat | None  # None when neither class varies along it; never when they overlap
    mixed: int  # rows of either class that lie nearer to the other's mean
    rows: int
    overlap: bool  # at least a twentieth of the rows are mixed


class Agreement(Record):
    classes: list[str]
    rows: int  # clustered rows that have a label
    confusion: list[list[int]]  # (classes, clusters)
    matched: list[str | None]  # each cluster's class in the best one-to-one matching
    correct: int
    accuracy: Stat
    purity: Stat
    ari: Stat
    nmi: Stat
    mismatches: list[Mismatch]  # the first few of rows - correct
    pairs: list[ClassPair]  # the closest few, closest first
