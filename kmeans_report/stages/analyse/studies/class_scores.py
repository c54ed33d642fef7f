"""The clusters scored as if they were a classifier of the known classes."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import contingency
from kmeans_report.engine.centers import member_centers
from kmeans_report.errors import InputError
from kmeans_report.records.class_scores import ClassScore, ClassScores, Retrieval
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering


def study_classes(prepared: Prepared, clustering: Clustering, classes: Classes) -> ClassScores:
    if not classes.names:
        raise InputError(
            "studies.classes scores the clusters against known classes, and the table has none. "
            "Name their column in data.label, or turn the study off."
        )
    count, known = len(classes.names), classes.codes >= 0
    table = contingency(classes.codes[known], clustering.fit.labels[known], (count, clustering.k))
    in_class, in_cluster = table.sum(axis=1), table.sum(axis=0)
    stands_for = np.where(in_cluster > 0, table.argmax(axis=0), -1)
    means = member_centers(
        prepared.values, classes.codes + 1, count + 1, "sqeuclidean", prepared.weights
    )[1:]

    def score(code: int) -> ClassScore:
        own = np.flatnonzero(stands_for == code)
        hits = table[code, own].sum()
        offsets = clustering.centroids[own] - means[code]
        return ClassScore(
            name=classes.names[code],
            clusters=(own + 1).tolist(),
            scores=_retrieval(hits / max(in_cluster[own].sum(), 1), hits / in_class[code]),
            offsets=np.sqrt(portable.total(offsets * offsets, axis=1)).tolist(),
        )

    def over_rows(scores: np.ndarray) -> float:
        return portable.total(table * scores) / table.sum()

    scored = [score(code) for code in range(count)]
    return ClassScores(
        classes=scored,
        macro=Retrieval(
            **{
                name: portable.mean([getattr(one.scores, name) for one in scored])
                for name in Retrieval.model_fields
            }
        ),
        b_cubed=Retrieval(
            precision=over_rows(table / np.maximum(in_cluster, 1)),
            recall=over_rows(table / in_class[:, None]),
            f=over_rows(2 * table / (in_cluster + in_class[:, None])),
        ),
        mean_offset=portable.mean([offset for one in scored for offset in one.offsets]),
    )


def _retrieval(precision: float, recall: float) -> Retrieval:
    f = 2 * precision * recall / (precision + recall) if recall else 0.0
    return Retrieval(precision=precision, recall=recall, f=f)
