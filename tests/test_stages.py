"""The settings of preparation and of the restarts, through whole runs on real files."""

import json

import naive
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from paths import CASES, ROOT

from kmeans_report import InputError

RAW = "prep.scale=none"
IRIS = ROOT / "data" / "iris.csv"


def case(name, file="data.csv"):
    return CASES / name / file


def rows_of(run):
    return pd.read_csv(run.path / "clustered_result.csv")


def groups(run):
    rows = rows_of(run)
    return sorted(list(ids) for _, ids in rows.iloc[:, 0].groupby(rows["cluster"]))


def log_of(run):
    return (run.path / "data_quality.log").read_text(encoding="utf-8")


def numbered(first, last):
    return [f"r{number:03}" for number in range(first, last + 1)]


@pytest.fixture
def prepared(run_table, tmp_path):
    """A column's prepared values, read back from a run in which it is the only feature."""

    def values(cells, *settings):
        path = tmp_path / "column.csv"
        lines = ["id,x", *(f"r{i},{cell}" for i, cell in enumerate(cells))]
        path.write_text("\n".join(lines), encoding="utf-8")
        as_given = ("prep.max_missing=1", "data.keep_rows=true", "data.missing=none")
        run = run_table(path, *as_given, *settings, k=1)
        return run, rows_of(run)["dist2centroid"].to_numpy()

    return values


def test_iris(run_table):
    scaled = run_table(IRIS, "prep.scale=minmax", k=3).results
    assert (scaled.inertia, scaled.sizes) == (pytest.approx(6.982216), [61, 50, 39])
    assert scaled.agreement.correct == 133
    raw = run_table(IRIS, RAW, k=3).results
    assert (raw.inertia, raw.sizes) == (pytest.approx(78.85144), [62, 50, 38])
    point = raw.selection.curves[2]
    assert (point.silhouette, point.calinski_harabasz, point.davies_bouldin) == pytest.approx(
        (0.552819, 561.6278, 0.661972)
    )
    assert run_table(IRIS, k=3).results.inertia == pytest.approx(138.8884)


@pytest.mark.parametrize(
    ("cells", "settings", "expected"),
    [
        (["", 1, "", "", 7, 10], [RAW], [7, 1, 7, 7, 7, 10]),
        (["", 1, "", "", 7, 10], [RAW, "prep.impute=mean"], [6, 1, 6, 6, 7, 10]),
        (["", 1, "", "", 7, 10], [RAW, "prep.impute=linear"], [1, 1, 3, 5, 7, 10]),
        (["", 1, "", "", 7, 10], [RAW, "prep.impute=nearest"], [1, 1, 1, 7, 7, 10]),
        ([0, 9, 99], [RAW, "prep.log=[x]"], np.log([1, 10, 100])),
        ([1, 4, 3, 2, 90], [RAW], [1, 4, 3, 2, 90]),
        ([1, 4, 3, 2, 90], [RAW, "prep.outliers=clip"], [1, 4, 3, 2, 3 + 3.5 * 1.4826]),
        ([1, 4, 3, 2, 90], [RAW, "prep.outliers=impute"], [1, 4, 3, 2, 2.5]),
        ([1, 4, 3, 2, 90], [RAW, "prep.outliers=drop"], [1, 4, 3, 2, np.nan]),
        ([1, 4, 3, 2, 90], [RAW, "prep.outliers=drop", "prep.outlier_z=99"], [1, 4, 3, 2, 90]),
        ([2, 6, 4], [], [-1, 1, 0]),
        ([2, 7, 4], ["prep.scale=minmax"], [0, 1, 0.4]),
        ([1, 4, 3, 2, 90], ["prep.scale=robust"], [-1, 0.5, 0, -0.5, 43.5]),
    ],
)
def test_each_prep_key(prepared, cells, settings, expected):
    _, distances = prepared(cells, *settings)
    assert_allclose(distances, np.abs(expected - np.nanmean(expected)), atol=1e-8)


@pytest.mark.parametrize(
    ("cells", "setting", "message"),
    [
        ([3, -2, 5], "prep.log=[x]", "holds -2"),
        ([3, 2, 5], "prep.log=[id]", "not a numeric feature"),
        ([3, 2, 5], "prep.pca=2", "only 1"),
        ([3, 3, 3], RAW, "'x' is constant"),
        ([3, "1e200", 4], RAW, "too large"),
        ([3, 2, 5], "restarts.start=[r9]", "ID 'r9'"),
        ([3, 2, 5], "restarts.start=[[1, 2]]", "2 values"),
        ([3, 2, 4], "restarts.distance=cosine", "direction.*r0"),
    ],
)
def test_impossible_settings_name_the_cause(prepared, cells, setting, message):
    with pytest.raises(InputError, match=message):
        prepared(cells, setting)


def test_a_column_missing_exactly_the_limit_is_dropped(run_table):
    run = run_table(case("dropped-rows"), k=2)
    assert run.results.features == ["x", "y"]
    with pytest.raises(InputError, match="12% missing"):
        run_table(case("dropped-rows"), "prep.max_missing=0.125", k=2)


def test_a_category_is_encoded_and_never_scaled(run_table):
    run = run_table(IRIS, "data.label=none", "data.features=[species]", k=3)
    assert run.results.inertia == 0
    assert_allclose(np.sort(run.model.centers), [[0, 0, 0.5**0.5]] * 3)


def test_a_single_class_scores_nothing(run_table, tmp_path, no_figures):
    path = tmp_path / "setosa.csv"
    pd.read_csv(IRIS).head(50).to_csv(path, index=False)
    run = run_table(path, "report.formats=[md]", k=2)
    assert (run.results.label_column, run.results.agreement) == ("species", None)
    assert "accuracy" not in (run.path / "report.md").read_text(encoding="utf-8").lower()


def test_pca_sign(run_table):
    runs = [
        run_table(case("pca-sign", name), "prep.pca=2", k=2)
        for name in ("data.csv", "shuffled.csv")
    ]
    assert_allclose(*(run.model.transform.pca.axes for run in runs), atol=1e-14)
    assert_allclose(*(run.model.centers for run in runs), atol=1e-14)
    assert groups(runs[0]) == sorted(sorted(ids) for ids in groups(runs[1]))
    assert runs[0].results.quality.pca.explained[0] == pytest.approx(0.962692)


def test_pca_by_share_and_whitening(run_table):
    run = run_table(IRIS, "prep.pca=0.85", "prep.whiten=true", k=1)
    assert run.results.quality.pca.kept == 2
    assert run.results.inertia == pytest.approx(2 * 149)


def test_large_offset(run_table):
    run = run_table(case("large-offset"), RAW, k=2)
    rows = rows_of(run)
    assert (run.results.inertia, run.results.silhouette) == pytest.approx((2.666667, 0.919622))
    centers = np.array(json.loads((run.path / "model.json").read_bytes())["centers"])
    again = np.linalg.norm(rows[["x", "y"]] - centers[rows["cluster"] - 1], axis=1)
    assert_allclose(
        [again, rows["dist2centroid"]], [[0.471405, 0.745356, 0.745356] * 2] * 2, atol=1e-6
    )


def test_early_stop(run_table):
    run = run_table(case("early-stop"), RAW, k=6)
    rows, centers = rows_of(run), pd.read_csv(run.path / "centroids.csv")[["x", "y"]].to_numpy()
    X = rows[["x", "y"]].to_numpy()
    assert_allclose(rows.groupby("cluster")[["x", "y"]].mean(), centers, atol=1e-12)
    assert_array_equal(naive.costs(X, centers, "sqeuclidean").argmin(axis=1) + 1, rows["cluster"])
    assert (rows["dist2centroid"] ** 2).sum() == pytest.approx(run.results.inertia, rel=1e-8)


def test_metric_conventions(run_table):
    results = run_table(case("metric-conventions"), k=2).results
    assert (results.silhouette, results.inertia) == pytest.approx((0.657143, 0.3))


@pytest.mark.parametrize("settings", [[], ["prep.pca=3", "prep.whiten=true"]])
def test_constant_collinear(run_table, settings):
    run = run_table(case("constant-collinear"), "data.features=[2-6]", *settings, k=2)
    assert groups(run) == [numbered(1, 15), numbered(16, 30)]
    assert "flat: constant" in log_of(run)
    assert "almost_flat: constant" in log_of(run)
    assert len(run.model.centers[0]) == (2 if settings else 3)


def test_mad_zero(run_table):
    assert numbered(15, 20) in groups(run_table(case("mad-zero"), "prep.outliers=impute", k=2))


def test_dropped_rows(run_table):
    run = run_table(case("dropped-rows"), "prep.impute=drop", k=2)
    assert groups(run) == [["r1", "r3", "r5"], ["r4", "r7", "r8"]]
    assert rows_of(run).query("cluster != cluster")["id"].tolist() == ["r2", "r6"]
    assert "(r2, r6)" in log_of(run)


def test_empty_cluster(run_table):
    run = run_table(
        case("empty-cluster"), RAW, f"restarts.start={case('empty-cluster', 'init.csv')}"
    )
    assert (run.results.centroids, run.results.inertia) == ([[1], [11], [21]], 6)
    assert "refilled" in log_of(run)


def test_starting_from_centroids_keeps_the_numbers(run_table):
    first = run_table(IRIS, "restarts.start=[101, 1, 51]")
    assert first.results.sizes[1] == 50
    second = run_table(IRIS, f"restarts.start={first.path / 'centroids.csv'}")
    assert_array_equal(rows_of(first)["cluster"], rows_of(second)["cluster"])


def test_one_step_shows_the_first_means_and_says_it_did_not_converge(run_table):
    run = run_table(IRIS, RAW, "restarts.start=[1, 2, 3]", "restarts.max_iter=1")
    X = rows_of(run).iloc[:, 3:7].to_numpy()
    assert_allclose(run.results.centroids, naive.lloyd(X, X[:3], "sqeuclidean", 1)[1])
    start_sse = naive.costs(X, X[:3], "sqeuclidean").min(axis=1).sum()
    assert run.results.search.start_sse == pytest.approx(start_sse)
    assert not run.results.converged
    assert "not converged" in log_of(run)
