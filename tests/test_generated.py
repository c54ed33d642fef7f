"""Generated data, and the starts that are no rows of the table."""

import hashlib

import naive
import numpy as np
import pandas
import pytest
from numpy.testing import assert_allclose
from paths import ROOT

from kmeans_report import InputError, kmeans
from kmeans_report.config.file import load_config
from kmeans_report.engine.seeding import start_centers
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import stream
from kmeans_report.stages.prep.transform import to_original, to_prepared
from kmeans_report.stages.render.outline import compose
from kmeans_report.tables.generate import with_generated_table

CLASSES = """\
k: 2
data:
  generate:
    sizes: [60, 40]
    means: [[0, 0], [9, -3]]
    covariances: [0.25, [[2, 0.8], [0.8, 1]]]
"""


@pytest.fixture
def config(tmp_path):
    (tmp_path / "classes.yaml").write_text(CLASSES)
    return tmp_path / "classes.yaml"


def drawn(config, *overrides):
    with with_generated_table(load_config(config, overrides)) as settings:
        return pandas.read_csv(settings.data.path).set_index("class")


def test_the_classes_have_their_means_and_covariances(config):
    table = drawn(config, "data.generate.sizes=[20000, 30000]")
    assert table.index.value_counts().to_dict() == {"G1": 20000, "G2": 30000}
    assert_allclose(table.groupby("class").mean(), [[0, 0], [9, -3]], atol=0.03)
    assert_allclose(table.loc["G1"].cov(), [[0.25, 0], [0, 0.25]], atol=0.01)
    assert_allclose(table.loc["G2"].cov(), [[2, 0.8], [0.8, 1]], atol=0.04)


def test_a_class_depends_on_the_seed_and_not_on_the_others(config):
    first = drawn(config).loc["G2"]
    assert first.equals(drawn(config, "data.generate.sizes=[5, 40]").loc["G2"])
    assert not first.equals(drawn(config, "seed=1").loc["G2"])


def test_a_generated_run_is_whole_and_states_its_parameters(config, run_table, cli):
    run = run_table(config)
    table = run.path / "input" / "generated.csv"
    assert hashlib.sha256(table.read_bytes()).hexdigest()[:12] == "ffaa5450479a"
    assert (run.results.features, run.results.agreement.accuracy) == (["x1", "x2"], 1)
    assert "| G2 | 40 | (9, −3) | [2, 0.8; 0.8, 1] |" in compose(run).replace("\\", "")
    for command in (["verify", run.path], ["assign", run.path, table]):
        assert cli(*command).code == 0


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("data.path=table.csv", "Keep one of them"),
        ("data.generate.sizes=[1, 2, 3]", "one entry for each class"),
        ("data.generate.size=[1, 2]", "write sizes"),
        ("data.generate.means=[[0], [1, 2]]", "one number for each feature"),
        ("data.generate.covariances=[1, [[1, 2], [2, 1]]]", "class 2 is not positive definite"),
        ("data.generate.covariances=[1, [[1, 0.5], [0, 1]]]", "class 2 is not symmetric"),
        ("data.generate.covariances=[1, [[1]]]", "2 x 2 matrix"),
        ("data.generate.sizes=[1, 100000000]", "the limit is"),
    ],
)
def test_impossible_classes_are_refused(config, setting, cause):
    with pytest.raises(InputError, match=cause):
        load_config(config, [setting])


def test_uniform_starts_fill_the_box_of_the_rows_that_count():
    X = np.array([[0.0, 10], [1, 30], [0.5, 20], [99, 99]])
    space = Space.of(X, weights=np.array([1.0, 1, 1, 0]))
    points = start_centers(space, 2000, "uniform", stream(0, "test"))
    expected = [[0, 0], [0.25, 0.25], [1, 1]]
    assert_allclose(np.quantile((points - X[0]) / [1, 20], [0, 0.25, 1], 0), expected, atol=0.03)


def test_partition_starts_are_the_means_of_groups_that_are_never_empty():
    X = naive.blobs(0, 3000, 2, 4)
    centers = start_centers(Space.of(X), 3, "partition", stream(0, "test"))
    assert (np.abs(centers - X.mean(axis=0)) < 0.15 * X.std(axis=0)).all()
    alone = start_centers(Space.of(X[:6]), 6, "partition", stream(0, "test"))
    assert sorted(alone.tolist()) == sorted(X[:6].tolist())


@pytest.mark.parametrize("start", ["partition", "uniform"])
def test_a_run_starts_as_the_function_does(run_table, start):
    iris = ROOT / "data" / "iris.csv"
    run = run_table(iris, f"restarts.start={start}", "prep.scale=none", k=3)
    found = kmeans(pandas.read_csv(iris)[run.results.features], 3, start=start)
    assert found.inertia == pytest.approx(78.85144)
    assert_allclose([one.sse for one in run.results.search.restarts], found.restarts)
    assert "at the starting centres" in compose(run)


def test_a_start_in_original_units_is_the_same_point(run_table):
    settings = ["prep.pca=2", "prep.whiten=true", "prep.log=petal_width"]
    transform = run_table(ROOT / "data" / "iris.csv", *settings, k=2).model.transform
    points = np.array([[0.5, -1], [-1, 0.2]])
    assert_allclose(to_prepared(transform, to_original(transform, points)), points)
