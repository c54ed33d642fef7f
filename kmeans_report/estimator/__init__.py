"""A scikit-learn estimator on our engine."""

import warnings
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import issparse
from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    ClusterMixin,
    TransformerMixin,
)
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.utils import Tags, check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from kmeans_report.api import checked_weights, choose_k
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.nearest import inertia, nearest_labels
from kmeans_report.engine.search import best_of, polish_best
from kmeans_report.engine.space import Space
from kmeans_report.errors import InputError
from kmeans_report.estimator.runs import Matrix, Runs


class KMeans(ClassNamePrefixFeaturesOutMixin, TransformerMixin, ClusterMixin, BaseEstimator):
    """A drop-in for `sklearn.cluster.KMeans`, which also takes `n_clusters="auto"`.

    It takes the starts that scikit-learn would and stops no earlier, so its SSE is no higher.
    `copy_x` and `algorithm` change nothing: X is never written to, and there is one algorithm.
    """

    def __init__(
        self,
        n_clusters: int | str = 8,
        *,
        init: Any = "k-means++",
        n_init: int | str = "auto",
        max_iter: int = 300,
        tol: float = 1e-4,
        verbose: int = 0,
        random_state: int | np.random.RandomState | None = None,
        copy_x: bool = True,
        algorithm: str = "lloyd",
    ) -> None:
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.tol = tol
        self.verbose = verbose
        self.random_state = random_state
        self.copy_x = copy_x
        self.algorithm = algorithm

    def fit(self, X: ArrayLike, y: object = None, sample_weight: ArrayLike | None = None) -> Self:
        self._check_parameters()
        rows = self._rows(X, reset=True)
        space = _space(rows, sample_weight)
        rng = check_random_state(self.random_state)
        choosing = self.n_clusters == "auto"
        seed = int(rng.randint(2**31 - 1)) if choosing else 0
        k = choose_k(rows, seed=seed, weights=sample_weight).k if choosing else int(self.n_clusters)
        if len(rows) < k:
            raise InputError(f"n_samples={len(rows)} should be >= n_clusters={k}.")

        runs = Runs(rows, space, k)
        starts = [runs.start(self.init, rng) for _ in range(self._restarts(choosing))]
        restarted = best_of(
            space, lambda index: runs.run(starts[index], int(self.max_iter), self.tol), len(starts)
        )
        fit = polish_best(space, restarted, seed, "restarts").fit if choosing else restarted.fit
        if self.verbose:
            for number, one in enumerate(restarted.attempts, 1):
                print(f"Start {number}: inertia {one.inertia} after {one.n_iter} iterations.")
        if (found := np.count_nonzero(np.bincount(fit.labels))) < k:
            warnings.warn(
                f"Only {found} of n_clusters={k} clusters have rows. X may repeat its rows.",
                ConvergenceWarning,
                stacklevel=2,
            )

        self.n_clusters_ = self._n_features_out = k
        self.cluster_centers_ = fit.centers.astype(rows.dtype)
        self.labels_, self.inertia_, self.n_iter_ = fit.labels, fit.inertia, fit.n_iter
        return self

    def fit_predict(
        self, X: ArrayLike, y: object = None, sample_weight: ArrayLike | None = None
    ) -> Labels:
        return self.fit(X, sample_weight=sample_weight).labels_

    def fit_transform(
        self, X: ArrayLike, y: object = None, sample_weight: ArrayLike | None = None
    ) -> Matrix:
        return self.fit(X, sample_weight=sample_weight).transform(X)

    def predict(self, X: ArrayLike) -> Labels:
        """Each row's nearest centre."""
        return nearest_labels(_space(self._rows(X), None), self.cluster_centers_)

    def transform(self, X: ArrayLike) -> Matrix:
        """Each row's distance from each centre."""
        return euclidean_distances(self._rows(X), self.cluster_centers_)

    def score(
        self, X: ArrayLike, y: object = None, sample_weight: ArrayLike | None = None
    ) -> float:
        """Minus the SSE of these rows."""
        space, centers = _space(self._rows(X), sample_weight), self.cluster_centers_.astype(float)
        return -inertia(space, nearest_labels(space, centers), centers)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

    def _check_parameters(self) -> None:
        for name, words in {"n_clusters": ["auto"], "n_init": ["auto"], "max_iter": []}.items():
            value = getattr(self, name)
            if not (int(value) >= 1 if isinstance(value, Integral) else value in words):
                choices = " or ".join(["a whole number from 1", *map(repr, words)])
                raise InputError(f"{name} is {value!r}. Give {choices}.")
        if not (isinstance(self.tol, Real) and self.tol >= 0):
            raise InputError(f"tol is {self.tol!r}. Give a number from 0.")
        if self.algorithm not in ("lloyd", "elkan"):
            raise InputError(f"algorithm is {self.algorithm!r}. Give 'lloyd' or 'elkan'.")
        if isinstance(self.init, str) and self.init not in ("k-means++", "random"):
            raise InputError(
                f"init is {self.init!r}. Give 'k-means++', 'random', centres or a function."
            )

    def _rows(self, X: ArrayLike, reset: bool = False) -> Matrix:
        if not reset:
            check_is_fitted(self)
        rows = validate_data(
            self, X, reset=reset, accept_sparse="csr", dtype=[np.float64, np.float32], order="C"
        )
        return rows.toarray() if issparse(rows) else rows

    def _restarts(self, choosing: bool) -> int:
        if not (isinstance(self.init, str) or callable(self.init)):
            return 1
        if self.n_init != "auto":
            return int(self.n_init)
        return 1 if self.init == "k-means++" and not choosing else 10


def _space(rows: Matrix, sample_weight: ArrayLike | None) -> Space:
    weights = checked_weights(sample_weight, len(rows), "sample_weight")
    return Space.of(np.asarray(rows, np.float64), weights=weights)
