"""kmeans and choose_k as a Python user calls them."""

import naive
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from paths import CASES, ROOT

from kmeans_report import InputError, choose_k, kmeans

FRAME = pd.read_csv(ROOT / "data" / "iris.csv").iloc[:, 1:5]
IRIS = FRAME.to_numpy()


@pytest.mark.parametrize(
    ("distance", "inertia"),
    [
        ("sqeuclidean", 78.851441),
        ("cityblock", 159.2),
        ("cosine", 0.161429),
        ("correlation", 0.439338),
    ],
)
def test_iris_under_each_distance(distance, inertia):
    assert kmeans(IRIS, 3, distance=distance).inertia == pytest.approx(inertia, abs=1e-6)


@pytest.mark.parametrize(("k", "proven"), [(5, 46.446182), (8, 29.988944), (10, 25.834055)])
def test_polish_reaches_proven_optima(k, proven):
    assert kmeans(IRIS, k).inertia == pytest.approx(proven, abs=1e-6)


def test_polish_is_what_reaches_them():
    plain = kmeans(IRIS, 10, polish=False)
    assert plain.inertia == plain.restarts.min() > 25.835


def test_frames_lists_and_odd_arrays_give_one_result():
    frozen = IRIS.copy()
    frozen.flags.writeable = False
    expected = kmeans(IRIS, 3).labels
    for X in (
        FRAME,
        IRIS.tolist(),
        np.asfortranarray(IRIS),
        frozen,
        (IRIS * 10).round().astype(int),
    ):
        assert_array_equal(kmeans(X, np.int64(3)).labels, expected)
    assert kmeans([1, 2, 9], 2).centers.tolist() == [[1.5], [9]]


def test_the_pipeline_gives_the_same_partition(run_table):
    results = run_table(ROOT / "data" / "iris.csv", "prep.scale=none", k=7).results
    assert_array_equal(kmeans(IRIS, 7).centers, results.centroids)


@pytest.mark.parametrize("distance", naive.DISTANCES)
@pytest.mark.parametrize("seed", range(8))
def test_what_always_holds(seed, distance):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 4, (rng.integers(30, 90), 3)) + np.array([0.0, 10, 30])  # full of ties
    k, start = int(rng.integers(1, 7)), ["kmeans++", "random", "spread", "farthest"][seed % 4]
    result = kmeans(X, k, seed=seed, distance=distance, start=start, count=3)
    sizes, table = np.bincount(result.labels), naive.costs(X, result.centers, distance)
    assert len(sizes) == k
    assert (np.diff(sizes) <= 0).all()
    assert_allclose(table[np.arange(len(X)), result.labels], table.min(axis=1), atol=1e-12)
    assert_allclose(result.centers, naive.centers_of(X, result.labels, k, distance), atol=1e-12)
    assert result.inertia == pytest.approx(table.min(axis=1).sum(), abs=1e-9)
    assert result.inertia <= result.restarts.min() * (1 + 1e-9)


def test_a_cluster_for_every_row():
    result = kmeans(IRIS[:9], 9)
    assert (result.inertia, sorted(result.labels)) == (0, list(range(9)))


def test_a_given_start_keeps_its_order_and_is_not_polished():
    labels, _, history, _ = naive.lloyd(IRIS, IRIS[:3], "sqeuclidean")
    for start in (IRIS[:3], [0, 1, 2]):
        result = kmeans(IRIS, 3, start=start)
        assert_array_equal(result.labels, labels)
        assert result.n_iter == len(history)
    assert kmeans(IRIS, 3, start=IRIS[:3], polish=True).inertia < history[-1]
    several = kmeans(IRIS, 3, start=[IRIS[:3], IRIS[[0, 50, 100]]])
    assert several.inertia == several.restarts[1] < several.restarts[0]


def test_stopping_early():
    step = kmeans(IRIS, 3, start=IRIS[:3], max_iter=1)
    assert (step.converged, step.n_iter) == (False, 1)
    assert_allclose(step.centers, naive.lloyd(IRIS, IRIS[:3], "sqeuclidean", 1)[1])
    assert_array_equal(step.labels, naive.costs(IRIS, step.centers, "sqeuclidean").argmin(axis=1))
    loose = kmeans(IRIS, 3, start=IRIS[:3], tol=0.2)
    assert loose.converged
    assert loose.n_iter < kmeans(IRIS, 3, start=IRIS[:3]).n_iter
    assert loose.n_iter == kmeans(IRIS * 1000, 3, start=IRIS[:3] * 1000, tol=0.2).n_iter


def test_empty_clusters():
    X, start = [0, 1, 2, 10, 11, 12, 20, 21, 22], [[1], [11], [100]]
    assert kmeans(X, 3, start=start).centers.ravel().tolist() == [1, 11, 21]
    assert kmeans(X, 3, start=start, empty="drop").centers.ravel().tolist() == [1, 16]
    with pytest.raises(InputError, match="Cluster 3 lost all its rows in round 1"):
        kmeans(X, 3, start=start, empty="error")


@pytest.mark.parametrize(
    ("X", "options", "message"),
    [
        ([[1, 2], [3, np.nan], [4, 5]], {}, r"X\[1, 1\] is NaN"),
        ([[1, 2], [3, None], [4, 5]], {}, "NaN"),
        (pd.DataFrame({"a": pd.array([1, None, 3], "Int64"), "b": [1, 2, 3]}), {}, "NaN"),
        (np.ma.masked_equal([1, 2, -1], -1), {}, "NaN"),
        ([[1, 2], [3, np.inf]], {}, "inf"),
        ([[1, 2], [3]], {}, "equal length"),
        ([[1, "a"], [3, "b"]], {}, "numbers only"),
        ([], {}, "shape"),
        ([[1, 1], [1, 1]], {}, "only 1 distinct"),
        ([[0, 0], [1, 2], [2, 1]], {"distance": "cosine"}, r"direction.*X\[0\]"),
        (IRIS, {"distance": "manhattan"}, "distance is 'manhattan'.*cityblock"),
        (IRIS, {"start": "plus"}, "kmeans"),
        (IRIS, {"start": IRIS[:3]}, r"shape \(3, 4\)"),
        (IRIS, {"count": 0}, "count is 0"),
        (IRIS, {"seed": -1}, "seed is -1"),
    ],
)
def test_bad_input_is_refused(X, options, message):
    with pytest.raises(InputError, match=message):
        kmeans(X, 2, **options)


@pytest.mark.parametrize(("d", "k"), [(2, 2), (3, 5), (10, 7), (8, 14), (6, 25)])
def test_choose_k_finds_clear_clusters_and_widens_its_range(d, k):
    choice = choose_k(naive.blobs(5, 70 * k, d, k, spread=12), gap_references=4)
    assert (choice.k, choice.structure, choice.confidence) == (k, True, "high")
    assert (np.diff(choice.curves["sse"]) < 0).all()


@pytest.mark.parametrize("d", [2, 5, 20])
@pytest.mark.parametrize("kind", ["random", "standard_normal"])
def test_noise_has_no_structure(kind, d):
    choice = choose_k(getattr(np.random.default_rng(d), kind)((400, d)), max=8)
    assert (choice.structure, choice.confidence) == (False, "low")
    assert choice.k >= 2


def test_a_wider_range_leaves_the_curves_as_they_were():
    narrow, wide = choose_k(IRIS, max=6).curves, choose_k(IRIS, min=3, max=12).curves
    for name, values in narrow.items():
        assert_array_equal(values, wide[name][:6])


def test_the_two_gap_references_differ_on_a_slanted_cloud():
    by_axes, by_box = (choose_k(IRIS, max=3, gap_reference=kind) for kind in ("pca", "box"))
    assert by_box.curves["gap"][1] > by_axes.curves["gap"][1] + 0.1


@pytest.mark.parametrize("distance", ["cityblock", "cosine", "correlation"])
def test_the_silhouette_chooses_under_other_distances(distance):
    choice = choose_k(naive.blobs(1, 200, 6, 4), distance=distance, max=6, gap_references=3)
    assert choice.k == choice.picks["silhouette"] == 4


@pytest.mark.parametrize(("far", "k"), [(400, 4), (25, 3)])
def test_a_rare_cluster_counts_in_a_sample_as_it_does_in_the_table(far, k):
    X = naive.blobs(0, 60_000, 3, 3, spread=10)
    X[1000:1006] = X[1000:1006] / 100 + far
    for seed in range(3):
        assert choose_k(X, max=6, sample=500, gap_references=2, seed=seed).k == k


def test_k_1_is_in_the_curves():
    X = np.loadtxt(CASES / "metric-conventions" / "data.csv", delimiter=",", skiprows=1, usecols=1)
    curves = choose_k(X).curves
    assert curves["k"].tolist() == [1, 2, 3]
    assert curves["sse"].tolist() == [40, 4, 2]
    assert curves["second_difference"][1] == 34


def test_weights_count_as_copies_of_their_rows():
    result = kmeans([0, 4, 10, 99], 2, weights=[3, 1, 5, 0])
    assert result.labels.tolist() == [1, 1, 0, 0]
    assert (result.centers.tolist(), result.inertia) == ([[10], [1]], 12)
    with pytest.raises(InputError, match="only 3 distinct"):
        kmeans([0, 4, 10, 99], 4, weights=[3, 1, 5, 0])
    with pytest.raises(InputError, match="one number for each of 4 rows"):
        kmeans([0, 4, 10, 99], 2, weights=[1, 2])
