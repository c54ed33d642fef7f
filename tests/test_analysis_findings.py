import numpy as np
import pytest
import shapes
from made_up import blobs, save
from paths import CASES, ROOT

from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.nearest import nearest_labels
from kmeans_report.engine.pairs import neighbors
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import Space
from kmeans_report.stages.analyse.graph import groupings, neighbor_graph
from kmeans_report.stages.analyse.shape import find_wrong_model
from kmeans_report.stages.analyse.ties import spread_ties

QUICK = "select_k.gap_references=5"
IRIS = ROOT / "configs" / "iris_k3.yaml"


@pytest.fixture
def results(run_table, tmp_path):
    def invoke(X, *settings, k=3, **more):
        return run_table(save(tmp_path, X, **more), QUICK, *settings, k=k).results

    return invoke


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_clean_data_raises_no_concern(results):
    found = results(blobs(), "studies.stability=true", species=np.repeat(list("abc"), (60, 50, 40)))
    assert found.findings == ["strong_structure"]


def test_iris_differs_from_its_classes_and_from_the_recommendation(run_table):
    found = run_table(IRIS).results
    assert {"strong_structure", "k_differs", "classes_differ"} <= set(found.findings)
    assert sorted(found.selection.picks.values())[:3] == [2, 2, 3]
    assert "criteria_disagree" in found.findings
    assert "moderate_structure" in run_table(IRIS, "prep.scale=zscore").results.findings


def test_noise(results, rng):
    found = results(rng.random((200, 8)), "studies.stability=true", k=6)
    expected = {"no_structure", "weak_structure", "unclear_elbow"}
    assert expected | {"unstable_clusters", "unstable_restarts"} <= set(found.findings)
    close = sum(one.sse <= 1.001 * found.search.best for one in found.search.restarts)
    assert found.evidence.unstable_restarts.count == close < 4
    assert not {"wrong_model", "k_differs", "criteria_disagree", "k_at_edge"} & set(found.findings)


def test_one_cluster_has_no_strength_and_is_not_tiny(results):
    assert results(blobs(), k=1).findings == ["k_differs"]


def test_the_range_of_k(run_table, results):
    assert "k_at_edge" in results(blobs(), "select_k.max=3").findings
    smooth = run_table(
        CASES / "elbow-none" / "data.csv", QUICK, "prep.scale=none", "select_k.max=8"
    )
    assert "unclear_elbow" in smooth.results.findings
    assert "k_range_capped" in run_table(CASES / "few-distinct" / "data.csv").results.findings


def test_a_run_that_was_cut_short(results, rng):
    assert "not_converged" in results(rng.random((300, 2)), "restarts.max_iter=1").findings


def test_a_dominant_feature(results, rng):
    X = blobs() * [1, 30, 1]
    found = results(X, "prep.scale=none").evidence.dominant_feature
    assert (found.feature, found.share) == ("f2", pytest.approx(X.var(0)[1] / X.var(0).sum()))
    assert results(X).evidence.dominant_feature is None
    beside_a_category = results(X[:, :1], "data.features=f1,side", side=["l"] * 140 + ["r"] * 10)
    assert beside_a_category.evidence.dominant_feature is None


def test_a_long_tail_until_it_is_logged(results, rng):
    income = rng.lognormal(8, 1.2, 150)
    assert results(blobs(), "prep.log=none", income=income).evidence.long_tail.features == [
        "income"
    ]
    assert results(blobs(), income=income).evidence.long_tail is None


def test_many_features_until_pca_is_on(results):
    X = blobs(d=30)
    found = results(X).evidence.many_features
    assert (found.features, found.components) == (30, 2)
    assert results(X, "prep.pca=0.85").evidence.many_features is None


@pytest.mark.parametrize("impute", ["median", "drop"])
def test_over_a_tenth_of_the_rows_changed(results, impute):
    X = blobs()
    X[::10, 0] = np.nan
    assert results(X, f"prep.impute={impute}").evidence.rows_changed is None
    X[1, 1] = np.nan
    assert results(X, f"prep.impute={impute}").evidence.rows_changed.count == 16


def test_tiny_clusters(results):
    assert results(blobs((100, 80, 4)), "prep.scale=none").evidence.tiny_clusters.clusters == [3]
    assert results(blobs((100, 80, 10)), "prep.scale=none").evidence.tiny_clusters is None


def test_empty_clusters(run_table):
    case = CASES / "empty-cluster"
    settings = (case / "data.csv", "prep.scale=none", f"restarts.start={case / 'init.csv'}")
    for rule, code in [("singleton", "empty_refilled"), ("drop", "empty_dropped")]:
        found = run_table(*settings, f"restarts.empty={rule}").results.findings
        assert [one for one in found if one.startswith("empty")] == [code]


def test_rings_are_the_wrong_model_at_any_k(results, rng):
    X, k = shapes.rings(rng, 600)
    found = results(X, "select_k.max=3", k=k)
    assert found.findings[0] == "wrong_model"
    assert (found.evidence.wrong_model.groups, found.evidence.wrong_model.paved) == (3, False)
    X, _ = shapes.spirals(rng, 600)
    paved = results(X, "select_k.max=3", k=60).evidence.wrong_model
    assert (paved.groups, paved.paved) == (2, True)


def test_a_ring_paved_around_a_dense_core_is_a_wrong_model(results, rng):
    angles = rng.random(400) * 2 * np.pi
    ring = 5 * np.column_stack([np.cos(angles), np.sin(angles)]) + rng.normal(0, 0.2, (400, 2))
    X = np.vstack([rng.normal(0, 0.6, (400, 2)), ring])
    found = results(X, "select_k.max=3", k=7).evidence.wrong_model
    assert (found.groups, found.paved) == (2, True)


def test_a_wrong_k_or_a_bad_start_is_not_a_wrong_model(results, rng):
    in_a_row = rng.normal(size=(450, 2)) + np.repeat([[0, 0], [12, 0], [24, 0]], 150, axis=0)
    for k, start in [(2, [[6, 0], [18, 0]]), (3, [[0, -1], [0, 1], [18, 0]]), (7, "kmeans++")]:
        found = results(in_a_row, "prep.scale=none", f"restarts.start={start}", k=k)
        assert "wrong_model" not in found.findings


def test_counts_stay_quiet_under_a_logarithm(results, rng):
    X = np.column_stack([rng.choice([0, 10, 20], 400), rng.poisson(2, 400)])
    assert "wrong_model" not in results(X, "prep.log=f1,f2").findings


def fires(family, n, seed):
    rng = np.random.default_rng(seed)
    X, k = family(rng, n)
    centers = best_fit(Space.of(X), int(k), seed, "test", count=5, effort=0.02).centers
    space = Space.of(spread_ties(X, rng))
    return find_wrong_model(space, nearest_labels(space, centers), seed) is not None


@pytest.mark.parametrize("family", shapes.NOT_CONVEX)
def test_wrong_model_on_shapes(family):
    assert sum(fires(family, 1500, seed) for seed in range(3)) >= 2


@pytest.mark.parametrize("family", shapes.CONVEX)
def test_no_wrong_model_without_shapes(family):
    assert not any(fires(family, n, seed=n) for n in (60, 150, 400, 1000))


def test_groupings_are_those_of_average_linkage(rng):
    from scipy.cluster.hierarchy import cut_tree, linkage

    graph = neighbor_graph(neighbors(Space.of(rng.random((120, 2))), 16)[0])
    weights = np.zeros((120, 120))
    weights[graph.first, graph.second] = graph.weights
    tree = linkage(10 - weights[np.triu_indices(120, 1)], "average")
    for count, groups in enumerate(groupings(graph, 6), 1):
        assert adjusted_rand(groups, cut_tree(tree, count).ravel()) == 1
