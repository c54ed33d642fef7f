"""`KMeans` wherever scikit-learn's own would stand."""

import pickle

import naive
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import cluster
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from kmeans_report import InputError, KMeans
from kmeans_report.engine.statistics import representative_rows

BLOBS, TRUTH = naive.blobs(0, 120, 3, 3, spread=20), np.arange(120) % 3


@pytest.mark.filterwarnings("ignore")
def test_it_passes_the_checks_that_scikit_learns_own_passes():
    def passed(kind):
        results = check_estimator(kind(n_clusters=2, n_init=2, max_iter=5), on_fail=None)
        return [one["check_name"] for one in results if one["status"] == "passed"]

    assert len(passed(cluster.KMeans)) > 40
    assert sorted(passed(KMeans)) == sorted(passed(cluster.KMeans))


def test_it_has_scikit_learns_arguments_and_defaults():
    assert KMeans().get_params() == cluster.KMeans().get_params()


@pytest.mark.parametrize("kind", ["plain", "ratings", "singles", "weighted", "offset"])
@pytest.mark.parametrize(
    "options", [{}, {"n_init": 3}, {"init": "random"}, {"max_iter": 1}, {"tol": 0.05}], ids=str
)
def test_its_sse_is_no_higher(kind, options):
    for seed in range(4):
        rng = np.random.default_rng(seed)
        X = naive.blobs(seed, 300, 5, 4, spread=1.5)
        X = {"ratings": X.round(), "singles": X.astype(np.float32), "offset": X + 1e6}.get(kind, X)
        weights = rng.lognormal(size=300) if kind == "weighted" else None
        ours, theirs = (
            one(6, random_state=seed, **options).fit(X, sample_weight=weights)
            for one in (KMeans, cluster.KMeans)
        )
        rounding = 1e-5 if kind == "singles" else 1e-9
        assert ours.inertia_ <= theirs.inertia_ * (1 + rounding)
        assert -ours.score(X, sample_weight=weights) == pytest.approx(ours.inertia_, rounding)
        assert_array_equal(ours.predict(X), ours.labels_)


@pytest.mark.parametrize(
    "init",
    ["k-means++", BLOBS[:5], lambda X, k, random_state: X[-k:].copy()],
    ids=["++", "given", "own"],
)
def test_run_to_the_end_it_gives_scikit_learns_result(init):
    ours, theirs = (
        one(5, init=init, n_init=1, tol=0, random_state=1).fit(BLOBS)
        for one in (KMeans, cluster.KMeans)
    )
    assert_array_equal(ours.labels_, theirs.labels_)
    assert_allclose(ours.cluster_centers_, theirs.cluster_centers_)
    assert_allclose(ours.transform(BLOBS), theirs.transform(BLOBS))
    assert ours.n_iter_ == theirs.n_iter_


def test_auto_finds_the_number_of_clusters():
    model = KMeans("auto", random_state=0).fit(BLOBS)
    assert (model.n_clusters, model.n_clusters_) == ("auto", 3)
    assert adjusted_rand_score(TRUTH, model.labels_) == 1


@pytest.mark.filterwarnings("error")
def test_auto_overlooks_a_group_without_weight():
    X, truth = naive.blobs(0, 160, 3, 4, spread=12), np.arange(160) % 4
    assert KMeans("auto", random_state=0).fit(X).n_clusters_ == 4
    assert KMeans("auto", random_state=0).fit(X, sample_weight=truth > 0).n_clusters_ == 3


def test_a_row_without_weight_is_never_drawn_for_the_test_of_structure():
    weights = np.arange(60) % 3 / 2
    drawn = representative_rows(np.random.default_rng(0), 60, 60, weights)
    assert_array_equal(drawn, np.flatnonzero(weights))


def test_in_a_pipeline_a_search_and_a_pickle():
    frame = pd.DataFrame(BLOBS, columns=list("abc"))
    steps = make_pipeline(StandardScaler(), KMeans(random_state=0)).set_output(transform="pandas")
    search = GridSearchCV(steps, {"kmeans__n_clusters": [2, 3, 5]}, scoring="adjusted_rand_score")
    search.fit(frame, TRUTH, kmeans__sample_weight=1 + TRUTH)
    assert search.best_params_ == {"kmeans__n_clusters": 3}
    again = pickle.loads(pickle.dumps(search.best_estimator_))
    assert_array_equal(again.predict(frame), search.predict(frame))
    assert list(again.transform(frame)) == ["kmeans0", "kmeans1", "kmeans2"]


def test_too_few_different_rows_give_a_warning():
    with pytest.warns(ConvergenceWarning, match="Only 2 of"):
        assert KMeans(3).fit([[0], [0], [1], [1]]).inertia_ == 0


@pytest.mark.parametrize(
    ("options", "weights", "message"),
    [
        ({"n_clusters": 0}, None, "n_clusters is 0"),
        ({"n_clusters": 121}, None, "n_samples=120"),
        ({"n_init": 2.5}, None, "n_init is 2.5"),
        ({"tol": -1}, None, "tol is -1"),
        ({"init": "kmeans++"}, None, "Give 'k-means"),
        ({"init": BLOBS[:2]}, None, r"shape \(8, 3\)"),
        ({}, TRUTH - 1, r"sample_weight\[0\] is -1"),
        ({}, np.where(TRUTH == 2, np.nan, 1), r"sample_weight\[2\] is NaN"),
        ({}, 0, "zero"),
    ],
)
def test_bad_input_is_named(options, weights, message):
    with pytest.raises(InputError, match=message):
        KMeans(**options).fit(BLOBS, sample_weight=weights)
