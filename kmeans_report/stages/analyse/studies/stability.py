"""Which clusters are found again in resampled rows: Hennig's bootstrap of the Jaccard index."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.lloyd import Fit, Rules, lloyd
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import Space, distinct_rows
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import UNWEIGHTED, crossed_weights, weights_at
from kmeans_report.records.features_study import DOUBTFUL, STABLE
from kmeans_report.records.studies import StabilityStudy, Steadiness
from kmeans_report.stages.analyse.rows import covering_sample
from kmeans_report.stages.restarts.clustering import Clustering

_RESAMPLES, _STARTS = 20, 3
# Fewer rows would waver more than the delivered clustering does, so take as many as are cheap.
_MOST_ROWS, _FEWEST_ROWS, _WORK = 50_000, 2000, 5_000_000  # rows x features x K
_SCOUT_ROWS, _SCOUT_ROWS_PER_CLUSTER = 1000, 20
_RULES = Rules(max_iter=50, tol=1e-3)


def study_stability(clustering: Clustering, seed: int) -> StabilityStudy:
    k, whole, delivered = clustering.k, clustering.space, clustering.fit
    size = min(max(_WORK // (whole.X.shape[1] * k), _FEWEST_ROWS), _MOST_ROWS)
    pool = covering_sample(delivered.labels, size, seed, "stability rows", least=20)

    def resample(index: int) -> Floats:
        draws = stream(seed, "stability", k, index).random(len(pool)) * len(pool)
        rows = pool[np.sort(draws.astype(np.int64))]
        fit = _refit(whole.take(rows), delivered.centers, seed, f"stability {index}")
        once = np.unique(rows, return_index=True)[1]
        weights = weights_at(whole.weights, rows[once])
        return best_jaccard(delivered.labels[rows[once]], fit.labels[once], k, weights)

    scores = np.array(parallel_map(resample, range(_RESAMPLES)))
    # A resample that drew none of a cluster's rows says nothing about that cluster.
    drawn = np.maximum(np.count_nonzero(scores, axis=0), 1)
    jaccard = (portable.total(scores, axis=0) / drawn).tolist()
    return StabilityStudy(
        rows=len(pool),
        resamples=_RESAMPLES,
        jaccard=jaccard,
        verdicts=[verdict(one) for one in jaccard],
    )


def _refit(space: Space, delivered: Floats, seed: int, stage: str) -> Fit:
    """The better of two fits: from the delivered centres, and from the best of fresh starts."""
    k, size = len(delivered), max(_SCOUT_ROWS, _SCOUT_ROWS_PER_CLUSTER * len(delivered))
    scout = space.take(sample_rows(stream(seed, stage), len(space.X), size))
    starts = [best_fit(scout, distinct_rows(scout.X, k), seed, stage, _STARTS, 0).centers]
    if distinct_rows(space.X, k) == k:
        starts.insert(0, delivered)
    fits = [lloyd(space, space.embed(centers), _RULES) for centers in starts]
    return min(fits, key=lambda fit: fit.inertia)


def best_jaccard(before: Labels, after: Labels, k: int, weights: Floats = UNWEIGHTED) -> Floats:
    """For each cluster before, its largest intersection over union with a cluster after."""
    shared = crossed_weights(before, after, (k, k), weights)
    either = portable.total(shared, axis=1)[:, None] + portable.total(shared, axis=0) - shared
    return (shared / np.where(either > 0, either, 1)).max(axis=1)


def verdict(jaccard: float) -> Steadiness:
    return "stable" if jaccard >= STABLE else "doubtful" if jaccard >= DOUBTFUL else "dissolved"
