"""The evidence for K."""

from typing import Literal

from kmeans_report.records.base import Record, Stat
from kmeans_report.records.findings import StructureTest

Criterion = Literal["elbow", "silhouette", "calinski_harabasz", "davies_bouldin", "gap"]
Confidence = Literal["high", "medium", "low"]
Objection = Literal["no_bend", "grid"]

CLEAR_BEND = 2.0  # evenly spread rows bend by 1.7 at K = 2, and by less further on
FEW_CLUSTERS = 6  # as many segments as people work with: a larger K needs evidence of its own


class KPoint(Record):
    """A row of `k_selection.csv`. None marks a value that is undefined at this K."""

    k: int
    sse: Stat
    silhouette: Stat | None
    calinski_harabasz: Stat | None
    davies_bouldin: Stat | None
    gap: Stat | None = None
    gap_se: Stat | None = None
    second_difference: Stat | None = None
    bend: Stat | None = None  # the fall of log SSE into K over its fall out of K
    score: Stat | None = None  # what the recommendation maximises
    separation: Stat | None = None  # of the closest two clusters, in standard deviations
    cut: Stat | None = None  # the square of that over the same at K + 1


class Candidate(Record):
    """A leading K from a sampled scan, refitted on all rows."""

    k: int
    sse: Stat
    silhouette: Stat
    score: Stat


class KSelection(Record):
    k: int  # the recommendation, which a run with a given K does not follow
    runner_up: int | None
    confidence: Confidence
    structure: bool  # False: nothing that shuffled columns would not give
    at_edge: bool  # the best K is the last one scanned, and a larger one is possible
    picks: dict[Criterion, int | None]  # each criterion's own choice; None: no clear answer
    disagree: bool  # fewer than half of the criteria that answer pick `k`
    curves: list[KPoint]  # from K = 1
    k_min: int  # the range in which K was chosen
    k_max: int
    capped: bool  # the range was cut short by the number of distinct rows
    distinct_rows: int | None  # given when capped
    starts: int  # restarts behind each point of the curves
    scan_rows: int  # these three are sample sizes when below rows_clustered
    silhouette_rows: int
    gap_rows: int
    candidates: list[Candidate]  # empty unless the scan was sampled
    weight_rows: int | None = None  # the n of the weight; None: the score is silhouette x bend
    passed_over: dict[int, Objection] = {}  # these scored above `k`, best first
    structure_test: StructureTest | None = None

    @property
    def clear_elbow(self) -> bool:
        """Whether the curve bends for all to see, which it may do without any structure."""
        return any((point.bend or 0) >= CLEAR_BEND for point in self.curves[self.k_min - 1 :])

    @property
    def scores(self) -> dict[int, float]:
        """The scores that decided: those on all rows, where the leaders were refitted."""
        return {one.k: one.score or 0 for one in self.candidates or self.curves}

    @property
    def tied(self) -> list[int]:
        """The values of K that share the best score, to within 2%; empty if it is `k` alone."""
        scores = self.scores
        best = scores.get(self.k, 0)
        close = [k for k, score in scores.items() if 0 < 0.98 * best <= score and k >= self.k_min]
        tied = sorted(set(close) - self.passed_over.keys())
        return tied if len(tied) > 1 else []


class Nesting(Record):
    """The run's clusters and those of the rival K, where one set subdivides the other."""

    k: int  # the rival: the runner-up, or the recommendation in a run at the runner-up
    sizes: list[int]
    centroids: list[list[Stat]]  # as in `Results.centroids`
    parts: list[list[int]]  # for each cluster of the smaller K, those of the larger; from 1
    regrouped: int  # rows that do not follow their part
    features: list[str]  # the few that best tell the parts apart
