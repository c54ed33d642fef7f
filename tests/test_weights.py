"""Weighted rows against their naive twins, and against the same rows repeated."""

import naive
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from kmeans_report.engine import indices, pairs, streams
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Rules, lloyd
from kmeans_report.engine.search import best_fit, numbered
from kmeans_report.engine.seeding import best_addition, start_rows
from kmeans_report.engine.space import Space
from kmeans_report.engine.weights import weighted_mean

every_distance = pytest.mark.parametrize("distance", naive.DISTANCES)
METHODS = ["kmeans++", "farthest", "random", "spread"]


def test_three_points_by_hand():
    space = Space.of(np.array([[0.0], [4], [10]]), weights=np.array([3, 1, 0.5]))
    fit = lloyd(space, np.array([[0.0], [10]]))
    assert (fit.centers.tolist(), fit.inertia) == ([[1], [10]], 12)


@every_distance
@pytest.mark.parametrize("rules", [Rules(), Rules(tol=0.05), Rules(empty="drop")])
def test_whole_weights_repeat_the_rows(distance, rules):
    refills = 0
    for seed in range(30):
        rng = np.random.default_rng(seed)
        n, d, k = rng.integers(40, 200), rng.integers(3, 9), rng.integers(1, 10)
        X, counts = naive.blobs(seed, n, d, 4, spread=1.5), rng.integers(0, 5, n)
        start = X[:k] if seed % 2 else 3 * rng.normal(size=(k, d))  # this kind leaves some empty
        space = Space.of(X, distance, counts)
        fit = lloyd(space, space.embed(start), rules)
        twin = lloyd(Space.of(X.repeat(counts, axis=0), distance), space.embed(start), rules)
        assert_array_equal(fit.labels.repeat(counts), twin.labels)
        assert_array_equal(fit.labels, naive.costs(X, fit.centers, distance).argmin(axis=1))
        assert_allclose(fit.centers, twin.centers, atol=1e-12)
        assert fit.inertia == pytest.approx(twin.inertia, rel=1e-12)
        assert fit.refills == twin.refills
        refills += fit.refills
    assert (refills > 0) == (rules.empty == "singleton")


def test_a_unit_that_goes_back_to_its_row_does_not_end_the_run():
    X, counts, start = np.array([[0.0], [20], [21]]), np.array([2, 1, 1]), [[-5.0], [20.5], [99]]
    fit = lloyd(Space.of(X, weights=counts), np.array(start))
    twin = lloyd(Space.of(X.repeat(counts, axis=0)), np.array(start))
    assert fit.labels.repeat(counts).tolist() == twin.labels.tolist() == [0, 0, 2, 1]
    assert fit.n_iter == twin.n_iter


@every_distance
@pytest.mark.parametrize("sigma", [1, 15])
def test_centres_of_uneven_weights(distance, sigma):
    X, weights = naive.blobs(1, 90, 4, 3), np.random.default_rng(1).lognormal(0, sigma, 90)
    space = Space.of(X, distance, weights)
    fit = best_fit(space, 5, 0, "test", count=2, effort=0.05)
    expected = naive.weighted_centers(X, fit.labels, 5, distance, weights)
    assert_allclose(fit.centers, expected, atol=1e-12)
    assert_allclose(member_centers(space.X, fit.labels, 5, distance, weights), expected, atol=1e-12)


def test_equal_fractions_give_the_plain_median():
    X = np.arange(10.0)[:, None]
    assert member_centers(X, np.zeros(10, int), 1, "cityblock", np.full(10, 0.1)) == [[4.5]]


def test_a_run_cut_short_at_a_refill_leaves_no_cluster_empty():
    space = Space.of(np.array([[0.0], [1], [9]]), weights=np.array([2.0, 2, 2]))
    fit = lloyd(space, np.array([[0.0], [100]]), Rules(max_iter=1))
    assert fit.members.tolist() == fit.labels.tolist() == [0, 0, 1]
    assert fit.centers.tolist() == [[0.5], [9]]


@pytest.mark.parametrize("seed", range(5))
def test_no_single_move_improves_a_polished_partition(seed):
    rng = np.random.default_rng(seed)
    X, weights = rng.normal(size=(30, 3)), rng.lognormal(size=30)
    fit = best_fit(Space.of(X, weights=weights), 4, seed, "test", count=1, effort=0.001)
    assert fit.inertia == pytest.approx(naive.weighted_sse(X, fit.labels, weights))
    for row in np.flatnonzero(np.bincount(fit.labels)[fit.labels] > 1):
        for cluster in range(4):
            moved = np.where(np.arange(30) == row, cluster, fit.labels)
            assert naive.weighted_sse(X, moved, weights) >= fit.inertia * (1 - 1e-9)


def test_the_heaviest_cluster_comes_first():
    space = Space.of(np.array([[0.0], [1], [2], [50]]), weights=np.array([1.0, 1, 1, 4]))
    assert numbered(space, lloyd(space, space.X[[0, 3]])).labels.tolist() == [1, 1, 1, 0]


@pytest.mark.parametrize("method", METHODS)
def test_starts_are_drawn_by_weight(method):
    X, weights = naive.blobs(0, 40, 3, 4), np.tile([0, 1.0, 0, 9], 10)
    space = Space.of(X, weights=weights)

    def drawn(k):
        rngs = (streams.stream(0, "test", k, index) for index in range(200))
        return weights[np.hstack([start_rows(space, k, method, rng) for rng in rngs])]

    assert np.mean(drawn(1) == 9) == pytest.approx(0.9, abs=0.06)
    assert drawn(4).min() > 0


def test_the_best_addition_saves_the_most_weight():
    X = naive.blobs(2, 150, 5, 5)
    table = naive.costs(X, X, "sqeuclidean")
    for heavy in range(1, 5):
        space = Space.of(X, weights=np.where(np.arange(150) % 5 == heavy, 100.0, 1))
        assert best_addition(space, space.roughen(table[:, 0]), np.arange(1, 5))[1] == heavy


@every_distance
def test_silhouettes_repeat_the_rows(distance):
    rng = np.random.default_rng(0)
    X, counts = naive.blobs(0, 150, 5, 3), rng.integers(0, 4, 150)
    labelings = [np.arange(150) % 3, rng.integers(0, 6, 150)]
    space = Space.of(X, distance, counts)
    for scores, labels in zip(pairs.silhouettes(space, labelings), labelings, strict=True):
        expected = naive.silhouettes(X.repeat(counts, axis=0), labels.repeat(counts), distance)
        assert_allclose(scores.repeat(counts), expected, atol=1e-10)
        assert weighted_mean(scores, space.weights) == pytest.approx(expected.mean())


@pytest.mark.parametrize("index", [indices.calinski_harabasz, indices.davies_bouldin])
def test_indices_repeat_the_rows(index):
    X, labels = naive.blobs(0, 90, 4, 3), np.arange(90, dtype=np.int32) % 3
    counts = np.random.default_rng(0).integers(0, 4, 90)
    expected = index(X.repeat(counts, axis=0), labels.repeat(counts), 3)
    assert index(X, labels, 3, counts) == pytest.approx(expected)
    assert index(X, labels, 3, np.full(90, 1 / 90)) == pytest.approx(index(X, labels, 3))


def test_equal_shares_give_the_plain_silhouettes():
    X, labels = naive.blobs(0, 90, 4, 3), np.arange(90) % 3
    (scores,) = pairs.silhouettes(Space.of(X, weights=np.full(90, 1 / 90)), [labels])
    assert_allclose(scores, naive.silhouettes(X, labels, "sqeuclidean"))


def test_a_sample_keeps_its_weights():
    space = Space.of(np.eye(4), weights=np.arange(4.0))
    assert space.take(np.array([3, 1])).weights.tolist() == [3, 1]
