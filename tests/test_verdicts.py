"""Groups, segments or noise: the test against shuffled columns, and the gaps between clusters."""

import numpy as np
import pytest
from made_up import blobs, save
from paths import CASES

from kmeans_report.records.verdicts import verdict
from kmeans_report.stages.analyse.gaps import has_gap
from kmeans_report.stages.select_k.structure import structure_test
from kmeans_report.stages.select_k.troughs import column_with_trough

QUICK = ("select_k.gap_references=2", "select_k.max=4")
NOISE = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "uniform": lambda rng, shape: rng.random(shape),
    "rare flags": lambda rng, shape: 1.0 * (rng.random(shape) < 0.1),
    "ratings": lambda rng, shape: 1.0 * rng.integers(11, size=shape),
    "skewed": lambda rng, shape: rng.lognormal(size=shape),
    "logged counts": lambda rng, shape: np.log(rng.geometric(0.15, shape)),
    "mostly zero": lambda rng, shape: rng.normal(5, 1, shape) * (rng.random(shape) < 0.3),
    "heaped": lambda rng, shape: np.where(
        rng.random(shape) < 0.4, (ages := rng.normal(40, 12, shape)).round(-1), ages.round()
    ),
}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def results(run_table, tmp_path):
    def invoke(X, *settings, k, **more):
        return run_table(save(tmp_path, X, **more), *QUICK, *settings, k=k).results

    return invoke


@pytest.mark.parametrize("kind", NOISE)
def test_independent_columns_are_noise(kind, rng):
    assert not structure_test(NOISE[kind](rng, (150, 4)), "sqeuclidean", 0).found
    assert column_with_trough(NOISE[kind](rng, (3000, 2))) is None


def test_coin_flips_are_noise_however_tight_their_clusters(run_table):
    found = run_table(CASES / "coin-flips" / "data.csv", *QUICK, k=16).results
    assert found.silhouette > 0.9
    assert (verdict(found), found.evidence.grouping.verdict) == ("noise", "noise")
    assert "strong_structure" not in found.findings


def test_wide_groups_are_structure(run_table):
    found = run_table(CASES / "wide-groups" / "data.csv", *QUICK, "prep.scale=none", k=3).results
    assert found.agreement.correct >= 59
    assert "no_structure" not in found.findings


@pytest.mark.parametrize("k", [2, 3, 4, 6])
def test_rates_that_pile_up_are_no_shapes(run_table, k):
    assert verdict(run_table(CASES / "ratios" / "data.csv", *QUICK, k=k).results) == "segments"


def test_rare_counts_with_a_few_huge_ones_are_no_shapes(results):
    rng, n = np.random.default_rng(2), 1500
    reach = rng.lognormal(0, 1.3, (n, 1))
    rare = rng.poisson(0.05 * reach) + 150 * (rng.random((n, 1)) < 0.004)
    assert verdict(results(np.hstack([rng.poisson(40 * reach, (n, 2)), rare]), k=3)) == "segments"


@pytest.mark.parametrize("d", [1, 4])
def test_groups_that_differ_in_one_column(results, rng, d):
    X = rng.normal(size=(150, d))
    assert verdict(results(X, k=2)) == "noise"
    X[:60, -1] += 8
    found = results(X, k=2)
    assert (verdict(found), found.selection.structure_test.trough) == ("separate", d - 1)


def test_a_trough_too_light_to_shape_the_clusters_does_not_count(rng):
    X = np.column_stack([rng.normal(0, 100, 200), rng.normal(size=200) + np.arange(200) % 2 * 9])
    assert (column_with_trough(X), column_with_trough(X / X.std(axis=0))) == (None, 1)


def test_the_columns_of_one_category_are_shuffled_together(results, rng):
    side = rng.choice(["left", "right", "middle"], 200)
    found = results(rng.normal(size=(200, 1)), "data.features=f1,side", k=3, side=side)
    assert verdict(found) == "noise"


@pytest.mark.parametrize("pca", ["none", "2"])
def test_a_continuum_gives_segments_though_its_silhouette_is_high(results, rng, pca):
    X = rng.normal(size=(400, 1)) + rng.normal(0, 0.15, (400, 3))
    found = results(X, f"prep.pca={pca}", k=2)
    assert found.silhouette > 0.5
    assert (verdict(found), found.evidence.grouping.groups) == ("segments", [[1, 2]])


def test_only_the_halves_of_one_group_touch(results):
    X = blobs((300, 80))
    assert verdict(results(X, "prep.scale=none", k=2)) == "separate"
    grouping = results(X, "prep.scale=none", k=3).evidence.grouping
    assert (grouping.verdict, grouping.groups, grouping.apart) == ("segments", [[1, 2], [3]], [3])


def test_the_steps_of_a_rating_scale_are_no_gaps(results, rng):
    X = (rng.normal(3, 1, (600, 1)) + rng.normal(0, 0.4, (600, 2))).round().clip(1, 5)
    assert verdict(results(X, k=3)) == "segments"


def test_many_features_open_no_gap_of_their_own(rng):
    X = rng.normal(size=(60, 500))
    assert not has_gap(X[:30], X[30:])
    assert has_gap(X[:30], X[30:] + 0.6)


def test_the_verdict_is_the_same_under_any_seed(results):
    X = blobs(apart=2.0, sizes=(150, 150, 150), d=6)
    assert {verdict(results(X, f"seed={seed}", k=3)) for seed in range(3)} == {"segments"}
