"""The side experiments. `rows` is a sample's size when below `Results.rows_clustered`."""

from typing import Literal

from kmeans_report.records.base import Record, Stat

Preparation = Literal["raw", "minmax", "zscore", "pca", "whitened"]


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
    leaders: list[str]  # the methods with the lowest mean SSE; all three when they tie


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


class PreprocessingStudy(Record):
    rows: int
    variants: list[Preparation]
    components: int  # kept by the two PCA variants
    ari: list[list[Stat]]
    ari_with_run: list[Stat]
    ari_with_classes: list[Stat] | None
    least_alike: tuple[Preparation, Preparation]
    lowest_ari: Stat
    matters: bool


class StabilityStudy(Record):
    rows: int
    resamples: int
    jaccard: list[Stat]  # per cluster
    verdicts: list[Literal["stable", "doubtful", "dissolved"]]  # from 0.75, from 0.5, below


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


class TracedRound(Record):
    round: int
    centers: list[list[Stat]]  # after this round's update, in original units
    moved: int
    sse: Stat


class TraceStudy(Record):
    start: list[list[Stat]]  # in original units
    rounds: list[TracedRound]  # the first few and the last


class Studies(Record):
    k: list[OtherK] = []
    starts: StartsStudy | None = None
    row_order: RowOrderStudy | None = None
    preprocessing: PreprocessingStudy | None = None
    stability: StabilityStudy | None = None
    synthetic: SyntheticStudy | None = None
    trace: TraceStudy | None = None
