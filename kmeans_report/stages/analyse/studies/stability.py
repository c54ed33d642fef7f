"""Which clusters are found again in resampled rows: Hennig's bootstrap of the Jaccard index."""

from typing import Literal

import numpy as np

from kmeans_report.engine.agreement import contingency
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import distinct_rows
from kmeans_report.engine.streams import stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.studies import StabilityStudy
from kmeans_report.stages.analyse.studies.sample import StudySample, refit

_RESAMPLES, _STARTS = 20, 3


def study_stability(sample: StudySample) -> StabilityStudy:
    n, k = len(sample.rows), sample.k

    def resample(index: int) -> Floats:
        rows = np.sort((stream(sample.seed, "stability", k, index).random(n) * n).astype(np.int64))
        space, labels, stage = sample.space.take(rows), sample.labels[rows], f"stability {index}"
        if np.bincount(labels, minlength=k).all():
            fit = refit(space, labels, sample.seed, stage, _STARTS)
        else:
            fit = best_fit(space, distinct_rows(space.X, k), sample.seed, stage, _STARTS + 1, 0)
        once = np.unique(rows, return_index=True)[1]
        return best_jaccard(labels[once], fit.labels[once], k)

    scores = np.array(parallel_map(resample, range(_RESAMPLES)))
    # A resample that drew none of a cluster's rows says nothing about that cluster.
    jaccard = (scores.sum(axis=0) / np.maximum((scores > 0).sum(axis=0), 1)).tolist()
    return StabilityStudy(
        rows=n, resamples=_RESAMPLES, jaccard=jaccard, verdicts=[verdict(one) for one in jaccard]
    )


def best_jaccard(before: Labels, after: Labels, k: int) -> Floats:
    """For each cluster before, its largest intersection over union with a cluster after."""
    shared = contingency(before, after, (k, k))
    either = shared.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared
    return (shared / np.maximum(either, 1)).max(axis=1)


def verdict(jaccard: float) -> Literal["stable", "doubtful", "dissolved"]:
    return "stable" if jaccard >= 0.75 else "doubtful" if jaccard >= 0.5 else "dissolved"
