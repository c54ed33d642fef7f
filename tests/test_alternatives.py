"""K-means beside other methods, and the first look at the features."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import shapes
from made_up import blobs, save
from paths import ROOT
from programs import OCTAVE
from scipy.cluster.hierarchy import linkage

from kmeans_report.stages.analyse.studies.methods import fuzzy_c_means
from kmeans_report.stages.render import figures
from kmeans_report.stages.render.outline import compose

IRIS = pd.read_csv(ROOT / "data" / "iris.csv").select_dtypes(float)


@pytest.fixture(scope="module")
def iris(run_table):
    settings = ["studies.alternatives=true", "prep.scale=none", "report.code=matlab"]
    return run_table(ROOT / "configs" / "iris_k3.yaml", *settings)


@pytest.fixture(scope="module")
def small(run_table, tmp_path_factory):
    table = save(tmp_path_factory.mktemp("small"), blobs((12, 10, 8), d=6))
    return run_table(table, "studies.alternatives=hierarchical,GMM", k=3)


def by_method(run):
    return {one.method: one for one in run.details.alternatives}


def test_iris_gives_the_numbers_of_the_textbooks(iris):
    found = by_method(iris)
    right = {name: round(150 * found[name].accuracy) for name in ("kmeans", "gmm", "fcm")}
    assert right == {"kmeans": 134, "gmm": 145, "fcm": 134}
    assert found["hierarchical"].sizes == [64, 50, 36]
    assert found["fcm"].centroids[1] == pytest.approx([5.004, 3.414, 1.483, 0.254], abs=1e-3)
    assert found["kmeans"].silhouette == pytest.approx(iris.results.silhouette)
    assert found["bisecting"].levels[1] == found["bisecting"].silhouette


def test_fuzzy_memberships_are_a_fixed_point_of_bezdeks_equations():
    X = np.random.default_rng(0).normal(size=(40, 2))
    memberships, objective, _ = fuzzy_c_means(X, X[:3])
    centers = [np.average(X, axis=0, weights=own**2) for own in memberships.T]
    apart = np.array([[np.linalg.norm(x - center) for center in centers] for x in X])
    again = [[1 / sum((own / row) ** 2) for own in row] for row in apart]
    assert memberships == pytest.approx(np.array(again), abs=1e-4)
    assert objective == pytest.approx((memberships**2 * apart**2).sum())


@pytest.mark.parametrize(
    "command", [[sys.executable, "soft_methods.py"], [OCTAVE, "--eval", "soft_methods"]]
)
def test_the_programs_find_the_sizes_that_the_report_gives(iris, command):
    if not command[0]:
        pytest.skip("Octave is not installed")
    said = subprocess.run(command, cwd=iris.path / "code", capture_output=True, text=True)
    assert re.findall(r": ([\d ]+)", said.stdout) == ["45 50 55"] * 2 + ["40 50 60"] * 2, (
        said.stderr
    )


def test_methods_that_follow_shapes_find_the_moons(run_table, tmp_path):
    X, _ = shapes.moons(np.random.default_rng(0), 400)
    table = save(tmp_path, X + 1e8, label=["upper"] * 200 + ["lower"] * 200)
    run = run_table(table, "studies.alternatives=[dbscan, spectral]", "prep.scale=none", k=2)
    assert list(by_method(run)) == ["kmeans", "dbscan", "spectral"]
    for found in run.details.alternatives[1:]:
        assert found.ari_with_classes > 0.9 > 0.5 > found.ari_with_run
        assert found.clusters.count(0) == found.noise


def test_a_small_tree_names_every_member_and_a_large_one_counts_them(small, iris):
    tree = by_method(small)["hierarchical"].dendrogram
    assert sorted(leaf.id for leaf in tree.leaves) == sorted(small.details.points.ids)
    with figures.drawn(small, "dendrogram") as (figure, _):
        names = [label.get_text() for label in figure.axes[0].get_yticklabels()]
    assert names == [leaf.id for leaf in tree.leaves]
    tree = by_method(iris)["hierarchical"].dendrogram
    assert sum(leaf.rows for leaf in tree.leaves) == 150
    heights = sorted(link.height for link in tree.links)
    assert heights == pytest.approx(linkage(IRIS, "ward")[-23:, 2])
    assert [link.cluster == 0 for link in tree.links] == [
        link.height > tree.cut for link in tree.links
    ]


def test_the_tree_supports_k_only_where_it_does(small, iris):
    assert "the tree supports K = 3" in compose(small)
    assert "the tree supports" not in compose(iris)
    assert "leaves 2 clusters" in compose(iris)


def test_a_mixture_on_few_rows_owns_up_to_its_diagonal_covariances(small, iris):
    assert ["too few to estimate" in compose(run) for run in (small, iris)] == [True, False]


VERDICTS = ["exactly the", "closely", "departs", "not hinge", "depends in part", "best by"]
VERDICTS += ["K-means matches the known classes best", "No other method"]


@pytest.mark.parametrize(
    ("with_run", "gain", "expected"),
    [(1, 0, [0, 3, 7]), (0.95, 0.04, [1, 3, 7]), (0.5, 0.2, [2, 4, 5]), (0.5, -0.2, [2, 4, 6])],
)
def test_the_conclusion_follows_the_table(iris, with_run, gain, expected):
    own, other = by_method(iris)["kmeans"], by_method(iris)["spectral"]
    scores = {"ari_with_run": with_run, "ari_with_classes": own.ari_with_classes + gain}
    found = {"alternatives": [own, other.model_copy(update=scores)]}
    text = compose(replace(iris, details=iris.details.model_copy(update=found)))
    upshot = (
        "recovers the known"
        if gain > 0.05
        else "finds much the same"
        if with_run > 0.9
        else "draws some"
    )
    assert f"Spectral clustering {upshot}" in text.partition(" Conclusion")[2]
    text = text.partition("Other algorithms")[2].partition("\n## ")[0]
    assert [at for at, words in enumerate(VERDICTS) if words in text] == expected


@pytest.mark.parametrize("distance", ["cityblock", "cosine"])
def test_every_method_copes_with_few_distinct_rows(run_table, tmp_path, distance):
    table = save(tmp_path, np.repeat([[1.5, 9.5], [9.5, 1.5], [7.5, 7.25]], 4, axis=0))
    settings = ["studies.alternatives=true", f"restarts.distance={distance}", "prep.scale=none"]
    run = run_table(table, *settings, k=3)
    assert [one.ari_with_run for one in run.details.alternatives] == [1] * 7
    assert ("Euclidean distances." in compose(run).partition("Other algorithms")[2]) == (
        distance == "cityblock"
    )


def test_the_first_look_agrees_with_pandas(iris):
    found = iris.details.exploration
    assert np.array(found.correlations) == pytest.approx(IRIS.corr().to_numpy())
    assert (found.strongest.first, found.strongest.second) == ("petal_length", "petal_width")
    assert [sum(one.counts) for one in found.histograms] == [150] * 4
    assert (found.strong_pairs, found.skewed) == (3, [])
    assert "long tail on one side" not in compose(iris)


def test_the_first_look_at_unrelated_and_skewed_features(run_table, tmp_path):
    rng = np.random.default_rng(0)
    table = save(tmp_path, rng.normal(size=(200, 4)), tail=rng.exponential(size=200))
    assert run_table(table, k=2).details.exploration is None
    run = run_table(table, "studies.explore=true", k=2)
    text = compose(run)
    assert "*tail* has a long tail" in text and "No two features are strongly" in text
    assert "and 95% takes 5" in text
    for name in ("histograms", "correlations", "pairs", "components"):
        with figures.drawn(run, name) as (figure, _):
            assert figure.axes[0].has_data()
