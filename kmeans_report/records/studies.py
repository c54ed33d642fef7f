"""The side experiments. `rows` is a sample's size when below `Results.rows_clustered`."""

import itertools
from typing import Literal

from kmeans_report.records.base import Record, Stat
from kmeans_report.records.class_scores import ClassScores
from kmeans_report.records.code import OwnLabels
from kmeans_report.records.features_study import FeaturesStudy
from kmeans_report.records.grid import GridStudy
from kmeans_report.records.profiles import Agreement, Profile
from kmeans_report.records.single_runs import RowOrderStudy, StartsStudy, TraceStudy

Preparation = Literal["raw", "minmax", "zscore", "pca", "whitened"]
Steadiness = Literal["stable", "doubtful", "dissolved"]

NOTABLE = 0.05  # a difference in ARI that is worth a remark
ALIKE = 0.8  # an ARI from which two partitions are much the same
_SAME_ARI = 0.005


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
