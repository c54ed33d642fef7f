"""The other clustering methods. The libraries are heavy, so each is imported when it is used."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kmeans_report.config.studies import OtherMethod
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pairs import neighbors
from kmeans_report.engine.search import seeded_starts
from kmeans_report.engine.space import Space, distinct_rows

_METRICS = {"sqeuclidean": "euclidean", "cityblock": "manhattan"}
_WIDENINGS = np.array([1, 1.2, 1.45, 1.75, 2.1])
_NEIGHBORS, _STARTS, _MOST_ROUNDS, _LEVELS = 10, 5, 300, 9


@dataclass(frozen=True)
class Grouped:
    labels: Labels  # -1 is noise
    settings: dict[str, float | int | str]
    memberships: Floats | None = None  # (n, k), where a row belongs to clusters by degrees
    merges: Floats | None = None  # SciPy's linkage matrix
    levels: Sequence[Labels] = ()  # of a method that splits: its partitions from 2 clusters on


def _hierarchical(space: Space, k: int, seed: int) -> Grouped:
    from scipy.cluster.hierarchy import fcluster, linkage

    # Ward's criterion is the SSE, which has no meaning under the cityblock distance.
    how, metric = (
        ("average", "cityblock") if space.distance == "cityblock" else ("ward", "euclidean")
    )
    merges = linkage(space.X, how, metric)
    # By rank, since merges at equal heights could not be parted.
    ranked = np.column_stack([merges[:, :2], np.arange(len(merges)), merges[:, 3]])
    return Grouped(fcluster(ranked, k, "maxclust") - 1, {"linkage": how}, merges=merges)


def _gmm(space: Space, k: int, seed: int) -> Grouped:
    from sklearn.mixture import GaussianMixture

    X = _standard(space)
    n, d = X.shape
    # A full covariance matrix is degenerate unless its cluster has far more rows than columns.
    shape = "full" if n >= 3 * k * d else "diag"
    mixture = GaussianMixture(
        k, covariance_type=shape, tol=1e-5, max_iter=_MOST_ROUNDS, n_init=_STARTS, random_state=seed
    )
    memberships = mixture.fit(X).predict_proba(X)
    settings = {"covariance": shape, "starts": _STARTS, "rounds": mixture.n_iter_}
    return Grouped(memberships.argmax(axis=1), settings, memberships)


def _fcm(space: Space, k: int, seed: int) -> Grouped:
    standard = Space.of(_standard(space))
    starts = seeded_starts(standard, k, "kmeans++", seed, "fcm")
    runs = (fuzzy_c_means(standard.X, starts(index)) for index in range(_STARTS))
    memberships, _, rounds = min(runs, key=lambda run: run[1])
    return Grouped(memberships.argmax(axis=1), {"starts": _STARTS, "rounds": rounds}, memberships)


def fuzzy_c_means(X: Floats, centers: Floats) -> tuple[Floats, float, int]:
    """Bezdek's iteration with m = 2: the memberships (n, k), the objective and the rounds."""
    from scipy.spatial.distance import cdist

    memberships, rounds, change = np.zeros((len(X), len(centers))), 0, 1.0
    while change > 1e-5 and rounds < _MOST_ROUNDS:
        squares = np.maximum(cdist(X, centers, "sqeuclidean"), 1e-100)
        before, memberships = memberships, 1 / squares / (1 / squares).sum(axis=1, keepdims=True)
        pull = memberships**2
        centers = pull.T @ X / pull.sum(axis=0)[:, None]
        rounds, change = rounds + 1, np.abs(memberships - before).max()
    return memberships, float((pull * squares).sum()), rounds


def _bisecting(space: Space, k: int, seed: int) -> Grouped:
    from sklearn.cluster import BisectingKMeans

    X = _standard(space)

    def halved(count: int) -> Labels:
        # One seed makes the same first splits, however many follow.
        halving = BisectingKMeans(count, init="k-means++", n_init=_STARTS, random_state=seed)
        return halving.fit_predict(X)

    levels = [halved(count) for count in range(2, distinct_rows(space.X, _LEVELS + 1))]
    return Grouped(halved(k), {"starts": _STARTS}, levels=levels)


def _standard(space: Space) -> Floats:
    """The same shape about 0 and of size 1, which the libraries' tolerances assume."""
    X = space.X - space.origin
    return X / (X.std() or 1)


def _dbscan(space: Space, k: int, seed: int) -> Grouped:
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
    return Grouped(tried[best], {"eps": float(radii[best]), "min_samples": min_samples})


def _knee(rising: Floats) -> float:
    """The value that lies farthest below the straight line from the first to the last."""
    sag = np.linspace(rising[0], rising[-1], len(rising)) - rising
    return float(rising[sag.argmax()] if sag.max() > 0 else rising[-1])


def _spectral(space: Space, k: int, seed: int) -> Grouped:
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
            links + links.T, n_clusters=k, random_state=seed, assign_labels="cluster_qr"
        )
    return Grouped(labels, {"clusters": k, "neighbors": count})


METHODS: dict[OtherMethod, Callable[[Space, int, int], Grouped]] = {
    "hierarchical": _hierarchical,
    "gmm": _gmm,
    "fcm": _fcm,
    "bisecting": _bisecting,
    "dbscan": _dbscan,
    "spectral": _spectral,
}
