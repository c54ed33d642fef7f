"""Whether the best two values of K show the same groups, at two levels of detail."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import contingency
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import nearest_labels
from kmeans_report.engine.pairs import silhouette_rows
from kmeans_report.engine.search import best_fit, canonical
from kmeans_report.engine.space import distinct_rows
from kmeans_report.engine.weights import crossed_weights
from kmeans_report.records.selection import KSelection, Nesting
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

_MOST_CLUSTERS = 8  # beyond this, two sets of profiles are too much to read
_STRAYS = 0.05  # the share of the rows, or of their weight, that may change sides
_FEATURES = 4


def find_nesting(
    prepared: Prepared, selection: KSelection, run: Clustering, seed: int
) -> Nesting | None:
    k = _rival(selection, run.k)
    rows = silhouette_rows(len(run.space.X), seed)
    sample = run.space.take(rows)
    if k is None or distinct_rows(sample.X, k) < k:
        return None
    labels = nearest_labels(run.space, canonical(best_fit(sample, k, seed, "restarts")).centers)
    coarse, fine = (labels, run.fit.labels) if k < run.k else (run.fit.labels, labels)
    crossing = contingency(coarse, fine, (min(k, run.k), max(k, run.k)))
    masses = crossed_weights(coarse, fine, crossing.shape, prepared.weights)
    parents = masses.argmax(axis=0)
    stays = parents, np.arange(len(parents))
    parts = [(np.flatnonzero(parents == one) + 1).tolist() for one in range(len(crossing))]
    regrouped = len(labels) - int(crossing[stays].sum())
    whole = portable.total(masses)
    if whole - portable.total(masses[stays]) > _STRAYS * whole or not all(parts):
        return None
    telling = _telling(prepared.values[rows], fine[rows], parents)
    return Nesting(
        k=k,
        sizes=np.bincount(labels, minlength=k).tolist(),
        centroids=member_centers(
            prepared.values, labels, k, run.space.distance, run.space.weights
        ).tolist(),
        parts=parts,
        regrouped=regrouped,
        features=[prepared.features[j] for j in telling],
    )


def _rival(selection: KSelection, k: int) -> int | None:
    """Any group can be cut in two, so a runner-up far behind counts only as a coarser view."""
    best, second = selection.k, selection.runner_up
    if second is None or not selection.structure or max(best, second) > _MOST_CLUSTERS:
        return None
    if selection.confidence == "high":
        return best if k == second < best else None
    return {best: second, second: best}.get(k)


def _telling(values: Floats, fine: Labels, parents: Labels) -> list[int]:
    """The features on which the parts differ most from their groups, in the table's order."""
    coarse = parents[fine].astype(np.int32)
    parts, groups = (
        member_centers(values, labels, len(parents), "sqeuclidean")[labels]
        for labels in (fine, coarse)
    )
    variance = portable.variance(values, axis=0)
    gain = portable.mean(np.square(parts - groups), axis=0) / np.where(variance > 0, variance, 1)
    return sorted(np.argsort(-gain, kind="stable")[:_FEATURES].tolist())
