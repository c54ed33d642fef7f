"""The sample on which studies refit, and the refit itself."""

from dataclasses import dataclass, replace

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Fit, Rules
from kmeans_report.engine.search import polish_best, run_restarts, seeded_starts
from kmeans_report.engine.space import Space
from kmeans_report.stages.analyse.rows import covering_sample
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

_MOST_ROWS, _FEWEST_ROWS, _ROWS_PER_CLUSTER = 2000, 300, 5
_WORK = 500_000  # rows x features x K


@dataclass(frozen=True)
class StudySample:
    rows: Indices  # among the clustered rows; they hold every cluster
    space: Space
    values: Floats  # in original units
    labels: Labels  # the run's
    k: int
    rules: Rules
    seed: int


def study_sample(prepared: Prepared, clustering: Clustering, seed: int) -> StudySample:
    k, labels = clustering.k, clustering.fit.labels
    affordable = max(_WORK // (len(prepared.features) * k), _FEWEST_ROWS, _ROWS_PER_CLUSTER * k)
    rows = covering_sample(labels, min(affordable, _MOST_ROWS), seed, "studies", least=3)
    # Runs can be compared only if all of them keep K clusters.
    rules = replace(clustering.rules, empty="singleton")
    return StudySample(
        rows, clustering.space.take(rows), prepared.values[rows], labels[rows], k, rules, seed
    )


def refit(
    space: Space, labels: Labels, seed: int, stage: str, count: int, effort: float = 0
) -> Fit:
    """The best of `count` k-means++ runs and one that starts from the given partition.

    With that start among them, another partition wins only by being better, never because a
    short search was unlucky.
    """
    k = int(labels.max()) + 1
    known = space.embed(member_centers(space.X, labels, k, space.distance, space.weights))
    fresh = seeded_starts(space, k, "kmeans++", seed, stage)
    restarted = run_restarts(
        space, lambda index: fresh(index) if index else known, count + 1, Rules()
    )
    return polish_best(space, restarted, seed, stage, effort).fit if effort else restarted.fit
