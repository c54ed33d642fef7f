import numpy as np
import pandas as pd
import pytest
from made_up import blobs, clusters_of, save
from matplotlib.cbook import boxplot_stats
from paths import ROOT
from sklearn import metrics
from sklearn.decomposition import PCA

from kmeans_report.engine.pairs import silhouette_rows
from kmeans_report.engine.space import Space
from kmeans_report.stages.analyse.classes import Classes, closest_pairs
from kmeans_report.stages.analyse.rows import covering_sample
from kmeans_report.stages.analyse.silhouette import measure_silhouette

IRIS = ROOT / "configs" / "iris_k3.yaml"
TABLE = pd.read_csv(ROOT / "data" / "iris.csv", index_col="id")
VALUES = TABLE.drop(columns="species")
SCALED = (VALUES - VALUES.min()) / (VALUES.max() - VALUES.min())


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS)


def test_profiles_agree_with_pandas(iris):
    labels, results = clusters_of(iris), iris.results
    silhouettes = metrics.silhouette_samples(SCALED, labels)
    assert results.silhouette == pytest.approx(silhouettes.mean())
    assert results.overall.total_sse == pytest.approx(149 * SCALED.var().sum())
    assert results.overall.medians == pytest.approx(VALUES.median().tolist())
    within = VALUES - VALUES.groupby(labels).transform("mean")
    assert results.overall.separation == pytest.approx((1 - within.var() / VALUES.var()).tolist())
    for profile in results.profiles:
        own = labels == profile.cluster
        distances = np.sqrt(((SCALED[own] - SCALED[own].mean()) ** 2).sum(axis=1)).sort_values()
        z = (VALUES[own].mean() - VALUES.mean()) / VALUES.std()
        assert profile.sse == pytest.approx((distances**2).sum())
        assert profile.silhouette == pytest.approx(silhouettes[own].mean())
        assert profile.means == pytest.approx(VALUES[own].mean().tolist())
        assert profile.medians == pytest.approx(VALUES[own].median().tolist())
        assert profile.z == pytest.approx(z.tolist())
        assert profile.deviations == pytest.approx(VALUES[own].std().tolist())
        assert [int(row.id) for row in profile.typical] == list(distances.index[:3])
        assert [int(row.id) for row in profile.distant] == list(distances.index[:-4:-1])
        assert profile.far_distance > distances.max()
        (expected,) = boxplot_stats(VALUES.sepal_width[own])
        box = iris.details.boxes["sepal_width"][profile.cluster - 1]
        assert list(dict(box).values()) == pytest.approx(
            [expected[part] for part in ("whislo", "q1", "med", "q3", "whishi")]
        )


def test_iris_classes(iris):
    agreement = iris.results.agreement
    assert agreement.confusion == [[0, 50, 0], [47, 0, 3], [14, 0, 36]]
    assert agreement.matched == ["versicolor", "setosa", "virginica"]
    assert (agreement.correct, len(agreement.mismatches)) == (133, 17)
    assert agreement.ari == pytest.approx(0.716342, abs=1e-6)
    for row in agreement.mismatches:
        assert TABLE.species[int(row.id)] == row.label != agreement.matched[row.cluster - 1]
    overlapping = [(pair.first, pair.second) for pair in agreement.pairs if pair.overlap]
    assert overlapping == [("versicolor", "virginica")]


def test_rows_without_a_label_are_not_scored(run_table, tmp_path):
    species = ["a"] * 60 + ["b"] * 45 + [""] * 45
    agreement = run_table(save(tmp_path, blobs(), species=species), k=3).results.agreement
    assert (agreement.rows, agreement.correct, agreement.ari) == (105, 105, 1)
    assert agreement.matched == ["a", "b", None]


def test_class_pairs_by_hand():
    def pair(*values):
        classes = Classes(["a", "b"], np.array([0, 0, 1, 1], np.int32))
        (found,) = closest_pairs(np.array(values, float)[:, None], classes)
        return found.separation, found.mixed, found.overlap

    assert pair(-1, 1, 9, 11) == (pytest.approx(10 / np.sqrt(2)), 0, False)
    assert pair(0, 4, 2, 6) == (pytest.approx(2 / np.sqrt(8)), 2, True)
    assert pair(1, 1, 5, 5) == (None, 0, False)
    assert pair(0, 2, 0, 2) == (0, 2, True)


def test_categories_are_profiled_and_chance_is_no_trait(run_table, tmp_path):
    plan = ["basic"] * 60 + ["plus"] * 25 + ["basic"] * 25 + ["plus"] * 30 + [""] * 10
    side = ["left", "right"] * 75
    results = run_table(save(tmp_path, blobs(), plan=plan, side=side), k=3).results
    assert results.overall.shares["plan"]["plus"] == pytest.approx(55 / 140)
    assert [profile.shares["plan"]["plus"] for profile in results.profiles] == [0, 0.5, 1]
    marked = [[(one.level, one.share) for one in p.level_traits] for p in results.profiles]
    assert marked == [[("plus", 0)], [], [("plus", 1)]]


@pytest.mark.parametrize("distance", ["sqeuclidean", "cityblock", "cosine"])
def test_the_worked_centroid_and_the_quoted_code_are_true(run_table, distance):
    run = run_table(IRIS, f"restarts.distance={distance}")
    worked, results = run.results.worked_centroid, run.results
    own = VALUES[worked.feature][clusters_of(run) == worked.cluster]
    assert [own[int(name)] for name in worked.ids] == worked.values
    assert (worked.size, worked.total) == (len(own), pytest.approx(own.sum()))
    centroid = results.centroids[worked.cluster - 1][results.features.index(worked.feature)]
    assert worked.value == pytest.approx(centroid)
    assert sum(profile.sse for profile in results.profiles) == pytest.approx(results.inertia)
    assert results.overall.total_sse == pytest.approx(results.selection.curves[0].sse)
    assert ("median" in run.details.centroid_code.function) == (distance == "cityblock")
    for quoted in [run.details.centroid_code, *run.details.loop_code]:
        lines = (ROOT / quoted.file).read_text(encoding="utf-8").splitlines(keepends=True)
        assert "".join(lines[quoted.first_line - 1 : quoted.last_line]) == quoted.code
        assert f"def {quoted.function}(" in quoted.code


def test_the_plane_is_the_first_two_components(run_table, iris):
    pca = PCA(2).fit(SCALED)
    whitened = run_table(IRIS, "prep.pca=3", "prep.whiten=true")
    for run, scale in [(iris, 1), (whitened, np.sqrt(pca.explained_variance_))]:
        points = run.details.points
        assert run.details.plane.explained == pytest.approx(pca.explained_variance_ratio_)
        assert np.abs(points.xy) == pytest.approx(np.abs(pca.transform(SCALED)) / scale)
        means = pd.DataFrame(points.xy).groupby(np.array(points.clusters)).mean()
        assert np.array(points.centers) == pytest.approx(means.to_numpy())


def test_two_features_are_drawn_in_their_own_units(run_table):
    run = run_table(IRIS, "data.features=petal_length,petal_width")
    assert run.details.plane.kind == "features"
    assert run.details.points.xy[0] == (1.4, 0.2)
    assert np.array(run.details.points.centers) == pytest.approx(np.array(run.results.centroids))


def test_details_stay_small_and_show_every_cluster(run_table, tmp_path):
    X = blobs((2000, 1500, 2), d=40, apart=100).round(1)
    quick = ["select_k.max=2", "select_k.gap_references=2", "prep.outliers=flag"]
    run = run_table(save(tmp_path, X), *quick, k=3)
    points = run.details.points
    assert 3000 <= len(points.ids) <= 3002
    assert np.size(points.values) <= 100_100
    assert {points.clusters[place] for place in points.valued} == {1, 2, 3}
    rows = [int(points.ids[place][1:]) - 1 for place in points.valued]
    assert np.array_equal(np.transpose(points.values), X[rows])
    assert [len(values) for values in run.details.silhouettes] == [1143, 857, 2]


def test_a_cluster_that_the_sample_misses_still_counts():
    n = 10_500
    lone = np.setdiff1d(np.arange(n), silhouette_rows(n, 0))[:4]
    X, labels = np.random.default_rng(0).normal(size=(n, 1)), np.zeros(n, np.int32)
    X[lone], labels[lone] = X[lone] + 1000, 1
    found = measure_silhouette(Space.of(X), labels, 2, 0)
    assert found.rows == 10_000
    assert min(found.mean, found.cluster_mean(1)) > 0.99
    assert np.bincount(labels[covering_sample(labels, 10, 0, "test", least=3)]).tolist() == [10, 3]


def test_sampled_medians_keep_a_small_cluster_whole(run_table, tmp_path, monkeypatch):
    monkeypatch.setattr("kmeans_report.stages.analyse.profiles._QUANTILE_ROWS", 101)
    X = blobs((400, 90), apart=50)
    results = run_table(save(tmp_path, X), "select_k.max=2", k=2).results
    assert results.overall.quantile_rows == 101
    assert results.profiles[1].medians == pytest.approx(np.median(X[400:], axis=0))
    assert results.overall.medians == pytest.approx(np.median(X, axis=0), abs=0.4)
