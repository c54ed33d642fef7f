from dataclasses import replace

import numpy as np
import pytest
from made_up import blobs, save
from paths import BARE

from kmeans_report import pipeline
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import DISTANCES, Space
from kmeans_report.errors import RunError
from kmeans_report.run_folder.clustered import check_written
from kmeans_report.stages.analyse import checks


@pytest.mark.parametrize("distance", DISTANCES)
@pytest.mark.parametrize(("n", "k", "offset"), [(40, 3, 0), (30_000, 12, 0), (500, 4, 1e9)])
def test_one_wrong_row_or_coordinate_is_caught(distance, n, k, offset):
    X = np.random.default_rng(n).normal(size=(n, 5)) + offset * (distance != "cosine")
    fit = best_fit(Space.of(X, distance), k, 0, "test", count=1, effort=0)
    assert checks.check_nearest_center(X, fit.labels, fit.centers, distance).value == n
    assert checks.check_center_of_members(X, fit.labels, fit.centers, distance).value < 1e-6

    labels = fit.labels.copy()
    labels[-1] = (labels[-1] + 1) % k
    with pytest.raises(RunError, match=f"a row of cluster {labels[-1] + 1} is nearer"):
        checks.check_nearest_center(X, labels, fit.centers, distance)
    centers = fit.centers.copy()
    centers[1, 2] += 1e-4
    with pytest.raises(RunError, match="centre of cluster 2"):
        checks.check_center_of_members(X, fit.labels, centers, distance)


def test_a_near_tie_far_from_the_first_centre_is_decided_exactly():
    centers = np.array([[0.0], [1e9], [1e9 + 2]])
    for label in (1, 2):
        checks.check_nearest_center(
            np.array([[1e9 + 1]]), np.array([label]), centers, "sqeuclidean"
        )
    with pytest.raises(RunError):
        checks.check_nearest_center(np.array([[1e9 + 1.01]]), np.array([1]), centers, "sqeuclidean")


def test_an_empty_cluster_fails():
    with pytest.raises(RunError, match="cluster 2 has no rows"):
        checks.check_center_of_members(
            np.ones((2, 1)), np.zeros(2, int), np.ones((2, 1)), "cityblock"
        )


@pytest.mark.parametrize(
    ("rows", "labels", "left_out"), [([0, 1], 2, 0), ([0, 0, 1], 3, 1), ([0, 1], 1, 1)]
)
def test_a_lost_or_doubled_row_fails(rows, labels, left_out):
    assert checks.check_row_count(3, np.array([0, 2]), np.zeros(2), 1).value == 3
    with pytest.raises(RunError, match="3 rows came in"):
        checks.check_row_count(3, np.array(rows), np.zeros(labels), left_out)


def test_the_written_file_is_counted(tmp_path):
    path = tmp_path / "clustered_result.csv"
    path.write_text('id,cluster\n"two\nlines",1\nb,\nc,2\nd,1\n', encoding="utf-8-sig", newline="")
    check_written(tmp_path, 4, [2, 1])
    with pytest.raises(RunError, match="holds 4"):
        check_written(tmp_path, 5, [2, 1])
    for sizes in ([1, 2], [2]):
        with pytest.raises(RunError, match="sizes"):
            check_written(tmp_path, 4, sizes)


FAULTS = {
    "run again": lambda c: replace(c, replayed=np.roll(c.replayed, 1)),
    "is nearer": lambda c: replace(c, fit=replace(c.fit, labels=np.roll(c.fit.labels, 1))),
    "members' centre": lambda c: replace(c, fit=replace(c.fit, centers=c.fit.centers + 1e-6)),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_failed_check_ends_the_run(cli, tmp_path, monkeypatch, words):
    cluster = pipeline.cluster
    monkeypatch.setattr(pipeline, "cluster", lambda *args: FAULTS[words](cluster(*args)))
    result = cli("run", save(tmp_path, blobs()), "-k", 3, *(f"--set={one}" for one in BARE))
    assert result.code == 3
    assert words in " ".join(result.err.split())
    assert not list(tmp_path.glob("runs/*/results.json"))


def test_centres_are_checked_only_once_no_row_moves(run_table, tmp_path):
    table = save(tmp_path, np.random.default_rng(0).random((300, 2)))
    names = ["row_count", "replay", "nearest_center", "center_of_members"]
    assert [check.name for check in run_table(table, k=5).results.checks] == names
    stopped = run_table(table, "restarts.max_iter=1", k=5).results
    assert [check.name for check in stopped.checks] == names[:3]
