"""The side experiments. `rows` is a sample's size when below `Results.rows_clustered`."""

import itertools
import math
from collections.abc import Mapping, Sequence
from statistics import mean, variance
from typing import Literal

from kmeans_report.records.base import Record, Stat
from kmeans_report.records.class_scores import ClassScores
from kmeans_report.records.code import OwnLabels
from kmeans_report.records.features_study import FeaturesStudy
from kmeans_report.records.grid import GridStudy
from kmeans_report.records.profiles import Agreement, Profile

Preparation = Literal["raw", "minmax", "zscore", "pca", "whitened"]
Steadiness = Literal["stable", "doubtful", "dissolved"]  # from a Jaccard index of 0.75, 0.5, 0

NOTABLE = 0.05  # a difference in ARI that is worth a remark
ALIKE = 0.8  # an ARI from which two partitions are much the same
_SAME_ARI = 0.005
_NEAR = 1.001


def near(cost: float, best: float) -> bool:
    """Whether a run ends within 0.1% of the best: it differs by a few rows on a border."""
    return cost <= best * _NEAR


def near_best(costs: Sequence[float]) -> int:
    best = min(costs)
    return sum(near(cost, best) for cost in costs)


def clearly_higher(samples: Mapping[str, Sequence[float]]) -> list[str]:
    """Those whose mean is neither near the lowest, nor within two standard errors of it."""
    lowest = min(samples.values(), key=mean)

    def level(sample: Sequence[float]) -> bool:
        error = math.sqrt(variance(sample) / len(sample) + variance(lowest) / len(lowest))
        return near(mean(sample), mean(lowest)) or mean(sample) - mean(lowest) <= 2 * error

    return [name for name, sample in samples.items() if not level(sample)]


class OtherK(Record):
    k: int
    sse: Stat
    silhouette: Stat | None
    sizes: list[int]
    centroids: list[list[Stat]]  # (k, features) in original units
    crossing: list[list[int]]  # (the run's clusters, this K's clusters)
    splits: dict[int, list[int]]  # a cluster of the smaller K -> its parts under the larger K
    rows_regrouped: int  # rows outside the pattern that `splits` describes: 0 for clean splits
    ari_with_classes: Stat | None
    profiles: list[Profile] = []
    agreement: Agreement | None = None

    @property
    def colours(self) -> list[int]:
        """For each cluster, the run's cluster that it continues, or else a number after theirs."""
        cells = [
            (-count, old, new)
            for old, counts in enumerate(self.crossing, 1)
            for new, count in enumerate(counts)
            if count
        ]
        kept: dict[int, int] = {}
        for _, old, new in sorted(cells):
            if new not in kept and old not in kept.values():
                kept[new] = old
        spare = itertools.count(len(self.crossing) + 1)
        return [kept.get(new) or next(spare) for new in range(self.k)]


class StartMethod(Record):
    method: Literal["random", "spread", "kmeans++"]
    sse: list[Stat]  # one per single, unpolished run
    rounds: list[int]
    best_sse: Stat
    mean_sse: Stat
    worst_sse: Stat
    mean_rounds: Stat
    reached_best: int  # runs that reach the lowest SSE of the whole study


class StartsStudy(Record):
    rows: int
    runs: int
    methods: list[StartMethod]
    leaders: list[str]  # those not `worse`; format 1 counted only an exact tie

    @property
    def costs(self) -> list[float]:
        return [cost for method in self.methods for cost in method.sse]

    @property
    def matters(self) -> bool:
        return near_best(self.costs) < len(self.costs)

    @property
    def worse(self) -> list[str]:
        return clearly_higher({one.method: one.sse for one in self.methods})

    @property
    def slower(self) -> list[str]:
        return clearly_higher({one.method: one.rounds for one in self.methods})


class Shuffles(Record):
    rounds: list[int]  # one per shuffled order
    sse: list[Stat]
    ari: list[Stat]  # against the original order
    same_partition: int
    same_rounds: int


class RowOrderStudy(Record):
    rows: int
    rounds: int  # in the original order
    sse: Stat
    same_centers: Shuffles
    same_positions: Shuffles

    @property
    def only_through_start(self) -> bool:
        fixed = self.same_centers
        return fixed.same_partition == fixed.same_rounds == len(fixed.rounds)

    def costs(self, shuffles: Shuffles) -> list[float]:
        """Of every order. The original is one among them, and no yardstick: it may be the worst."""
        return [self.sse, *shuffles.sse]

    @property
    def effect(self) -> Literal["original", "optimum", "partition", "rounds", "nothing"]:
        """What changes when other rows come to stand at the start's positions."""
        moved, costs = self.same_positions, self.costs(self.same_positions)
        if near_best(costs) < len(costs):
            return "original" if all(near(cost, min(costs)) for cost in moved.sse) else "optimum"
        if moved.same_partition < len(moved.rounds):
            return "partition"
        return "rounds" if moved.same_rounds < len(moved.rounds) else "nothing"


class PreprocessingStudy(Record):
    rows: int
    variants: list[Preparation]
    components: int  # kept by the two PCA variants
    ari: list[list[Stat]]
    ari_with_run: list[Stat]
    ari_with_classes: list[Stat] | None
    least_alike: tuple[Preparation, Preparation]
    lowest_ari: Stat
    matters: bool  # some variant is unlike the same search under the run's own preparation
    control: Stat | None = None  # the ARI of that search with the run

    @property
    def unlike_run(self) -> list[Preparation]:
        pairs = zip(self.variants, self.ari_with_run, strict=True)
        return [name for name, ari in pairs if ari < ALIKE]

    @property
    def effect(self) -> Literal["none", "slight", "large", "unclear"]:
        """On the run's clusters. Unclear where the search alone would have changed them."""
        if not self.unlike_run:
            return "none" if min(self.ari_with_run) == 1 else "slight"
        repeatable = self.matters if self.control is None else self.control >= ALIKE
        return "large" if repeatable else "unclear"

    @property
    def best_for_classes(self) -> list[Preparation]:
        """Empty without classes, or where all match them about equally."""
        ari = self.ari_with_classes
        if not ari or max(ari) - min(ari) < NOTABLE:
            return []
        pairs = zip(self.variants, ari, strict=True)
        return [name for name, own in pairs if max(ari) - own < _SAME_ARI]


class StabilityStudy(Record):
    rows: int
    resamples: int
    jaccard: list[Stat]  # per cluster
    verdicts: list[Steadiness]

    def clusters(self, verdict: Steadiness) -> list[int]:
        return [cluster for cluster, own in enumerate(self.verdicts, 1) if own == verdict]


class SyntheticCase(Record):
    rows: int
    k: int
    purity: Stat
    ari: Stat
    silhouette: Stat
    true_silhouette: Stat  # of the true classes
    recovered: bool


class SyntheticStudy(Record):
    gaussians: SyntheticCase
    half_rings: SyntheticCase
    silhouette_notices: bool

    @property
    def silhouette_misled(self) -> bool:
        return self.half_rings.silhouette > self.half_rings.true_silhouette


class TracedRound(Record):
    round: int
    centers: list[list[Stat]]  # after this round's update, in original units
    moved: int
    sse: Stat


class TraceStudy(Record):
    start: list[list[Stat]]  # in original units
    rounds: list[TracedRound]  # the first few and the last


class Studies(Record):
    grid: GridStudy | None = None
    classes: ClassScores | None = None
    k: list[OtherK] = []
    k_searched: OtherK | None = None  # after a given start: the run's K, searched as those are
    starts: StartsStudy | None = None
    row_order: RowOrderStudy | None = None
    preprocessing: PreprocessingStudy | None = None
    stability: StabilityStudy | None = None
    features: FeaturesStudy | None = None
    synthetic: SyntheticStudy | None = None
    trace: TraceStudy | None = None
    own: list[OwnLabels] = []  # in the order of `studies.own`
