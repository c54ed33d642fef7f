"""What two methods that follow shapes, DBSCAN and spectral clustering, find in the drawn rows."""

import warnings
from itertools import pairwise
from typing import Literal

import numpy as np

from kmeans_report.engine import statistics
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.pairs import neighbors, silhouettes
from kmeans_report.engine.space import Space
from kmeans_report.records.details import Alternative
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.restarts.clustering import Clustering

Settings = dict[str, float | int | str]

_METRICS = {"sqeuclidean": "euclidean", "cityblock": "manhattan"}
_WIDENINGS = np.array([1, 1.2, 1.45, 1.75, 2.1])
_FEWEST_ROWS, _NEIGHBORS = 4, 10


def study_alternatives(
    clustering: Clustering, rows: Indices, classes: Classes, seed: int
) -> list[Alternative]:
    if len(rows) < _FEWEST_ROWS:
        return []
    space, own = clustering.space.take(rows), clustering.fit.labels[rows]

    def report(
        method: Literal["dbscan", "spectral"], labels: Labels, settings: Settings
    ) -> Alternative:
        clusters = _numbered_like(own, labels)
        placed = np.flatnonzero(clusters)
        count, silhouette = len(np.unique(clusters[placed])), None
        if 1 < count < len(placed):
            kept = space.take(placed)
            silhouette = statistics.mean(silhouettes(kept, [clusters[placed]])[0], kept.weights)
        return Alternative(
            method=method,
            settings=settings,
            rows=len(rows),
            clusters_found=count,
            noise=len(rows) - len(placed),
            silhouette=silhouette,
            ari_with_run=adjusted_rand(own, clusters),
            ari_with_classes=classes.ari(clusters, rows),
            clusters=clusters.tolist(),
        )

    found = [report("dbscan", *_dbscan(space))]
    if 1 < clustering.k < len(rows) - 1:
        found.append(report("spectral", *_spectral(space, clustering.k, seed)))
    return found


def _dbscan(space: Space) -> tuple[Labels, Settings]:
    from sklearn.cluster import DBSCAN

    n, d = space.X.shape
    min_samples = max(2, min(max(2 * d, 5), 20, n // 5))
    reach = np.sort(neighbors(space, min_samples - 1)[1][:, -1])
    # A little over, so that rounding does not decide for the rows right at the knee.
    radii = (_knee(reach) * (1 + 1e-6) or 1e-9) * _WIDENINGS
    metric = _METRICS.get(space.distance, "cosine")
    # scikit-learn expands squared distances, which loses the digits of rows far from 0.
    X = space.X if metric == "cosine" else space.X - space.origin
    tried = [DBSCAN(eps, min_samples=min_samples, metric=metric).fit_predict(X) for eps in radii]
    # At the knee itself groups often fall apart, so take the division that a wider radius
    # changes least.
    steadiness = [adjusted_rand(a + 1, b + 1) if a.max() > 0 else -1 for a, b in pairwise(tried)]
    best = int(np.argmax(steadiness))
    return tried[best], {"eps": float(radii[best]), "min_samples": min_samples}


def _knee(rising: Floats) -> float:
    """The value that lies farthest below the straight line from the first to the last."""
    sag = np.linspace(rising[0], rising[-1], len(rising)) - rising
    return float(rising[sag.argmax()] if sag.max() > 0 else rising[-1])


def _spectral(space: Space, k: int, seed: int) -> tuple[Labels, Settings]:
    from scipy.sparse import csr_matrix
    from sklearn.cluster import spectral_clustering

    n = len(space.X)
    count = max(2, min(_NEIGHBORS, n // (2 * k)))
    near = neighbors(space, count)[0].ravel()
    links = csr_matrix((np.full(len(near), 0.5), (np.repeat(np.arange(n), count), near)), (n, n))
    with warnings.catch_warnings():
        # A graph in several pieces is the very thing that we hope for.
        warnings.filterwarnings("ignore", "Graph is not fully connected")
        labels = spectral_clustering(
            links + links.T, n_clusters=k, random_state=seed % 2**32, assign_labels="cluster_qr"
        )
    return labels, {"clusters": k, "neighbors": count}


def _numbered_like(run: Labels, labels: Labels) -> Labels:
    """Numbered from 1 in the order of the run's clusters that they match; noise (-1) becomes 0."""
    match = match_clusters(contingency(run, labels + 1)[:, 1:])
    order = np.argsort(np.where(match >= 0, match, len(run)), kind="stable")
    return np.append(np.argsort(order) + 1, 0).astype(np.int32)[labels]
