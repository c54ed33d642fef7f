"""Whole runs from Python, on DataFrames."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from made_up import blobs
from paths import BARE, ROOT

from kmeans_report import InputError, load, run

QUICK = dict(setting.split("=") for setting in BARE) | {"select_k.max": 3}
GROUPS = np.repeat([1, 2, 3], [60, 50, 40])


def shops():
    frame = pd.DataFrame(blobs(), columns=["staff", "stock", "floor"])
    return frame.assign(
        shop=[f"{number:04}" for number in range(150)],
        tier=pd.Categorical.from_codes(GROUPS - 1, ["tin", "silver", "gold"], ordered=True),
        zone=pd.Categorical(np.arange(150) % 7 * 10),
        churn=GROUPS == 3,
        opened=pd.date_range("2020-01-01", periods=150),
    )


@pytest.fixture(scope="module")
def shuffled(tmp_path_factory):
    frame = shops().sample(frac=1, random_state=0)
    frame.loc[5, ["staff", "stock", "floor"]] = np.nan
    settings = QUICK | {"data": {"id": "shop"}, "report.cluster_names": ["<b>A", "B", "C"]}
    return frame, run(frame, k=3, set=settings, out=tmp_path_factory.mktemp("runs"))


def test_labels_lie_on_the_callers_index(shuffled):
    frame, done = shuffled
    assert done.results.features == ["staff", "stock", "floor"]
    assert done.labels.index.equals(frame.index)
    assert done.labels[5] is pd.NA
    assert done.labels.drop(5).sort_index().tolist() == np.delete(GROUPS, 5).tolist()


def test_the_table_is_typed(shuffled):
    frame, done = shuffled
    assert list(done.table.columns[:3]) == ["shop", "cluster", "dist2centroid"]
    assert done.table.shop.tolist() == frame.shop.tolist()
    pd.testing.assert_series_equal(done.table.staff, frame.staff)


def test_the_profile_is_pandas_own_groupby(shuffled):
    frame, done = shuffled
    groups = frame.groupby(done.labels)
    assert done.profile["size"].tolist() == groups.size().tolist()
    assert done.profile.stock.tolist() == pytest.approx(groups.stock.mean().tolist())
    assert done.profile["churn=true"].tolist() == groups.churn.mean().tolist()
    assert list(done.results.overall.shares["tier"]) == ["tin", "silver", "gold"]


def test_new_rows_are_placed_on_their_own_index(shuffled):
    frame, done = shuffled
    new = frame.drop(5).head(7).set_axis(list("abcdefg"))
    placed = done.assign(new)
    assert placed.index.equals(new.index) and "column_1" not in placed
    assert placed.cluster.tolist() == done.labels.drop(5).head(7).tolist()
    assert not placed.far.any() and set(placed.cluster_name) <= {"<b>A", "B", "C"}
    with pytest.warns(UserWarning, match="Drift"):
        assert done.assign(frame.assign(staff=frame.staff + 500)).far.sum() == 149
    with pytest.raises(InputError, match=r"^the DataFrame lacks stock"):
        done.assign(frame.drop(columns="stock"))


def test_the_folder_verifies_and_loads_as_the_same_run(shuffled, cli):
    _, done = shuffled
    assert "Reproduced" in cli("verify", done.path, "--time-limit", 0).out
    pd.testing.assert_frame_equal(load(done.path.parent / "latest").table, done.table)


def test_it_shows_a_summary(shuffled):
    _, done = shuffled
    assert len(repr(done)) < 2500 and done.manifest.fingerprint in repr(done)
    assert "&lt;b&gt;A" in done._repr_html_()


def test_a_frame_gives_the_result_of_its_file(tmp_path):
    path = ROOT / "data" / "wine.csv"
    from_file, from_frame = (
        run(source, k=3, set=QUICK, out=tmp_path) for source in (path, pd.read_csv(path))
    )
    assert from_frame.model == from_file.model
    pd.testing.assert_series_equal(from_frame.labels, from_file.labels)


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame.set_axis(range(3), axis="columns"),
        lambda frame: frame.set_axis(pd.MultiIndex.from_product([["a"], list("xyz")]), axis=1),
        lambda frame: frame.set_axis(pd.MultiIndex.from_product([list("ab"), range(75)])),
        lambda frame: frame.set_axis([0] * 150),
        lambda frame: frame.set_axis(pd.date_range("2020-01-01", periods=150, tz="UTC")),
        lambda frame: frame.set_axis([1, "a"] * 75),
        lambda frame: frame.assign(note=[1, "a", None] * 50, tags=[["x"]] * 150),
        lambda frame: frame.astype({"staff": "Float32", "stock": object}),
        lambda frame: frame.assign(shop=range(150)).set_index("shop", drop=False),
    ],
)
def test_frames_of_any_shape(tmp_path, change):
    frame = change(shops().iloc[:, :3])
    before = frame.copy()
    done = run(frame, k=3, set=QUICK, out=tmp_path)
    assert len(done.results.features) == 3
    assert done.labels.tolist() == GROUPS.tolist() and done.labels.index.equals(frame.index)
    pd.testing.assert_frame_equal(frame, before)


def test_settings_take_pythons_values(tmp_path):
    settings = {
        "data.features": shops().columns[:2],
        "restarts.start": np.array([[32.0, 20], [20, 32], [20, 20]]),
        "restarts.polish": False,
        "report.title": "a, b: [c]",
        "report.labels": {"staff": "员工, 人"},
        "data.label": None,
    }
    config = run(shops(), set=QUICK | settings, out=tmp_path).config
    assert (config.data.features, config.data.label) == (["staff", "stock"], "none")
    assert (config.restarts.start[0], config.restarts.polish) == ([32, 20], False)
    assert (config.report.title, config.report.labels) == ("a, b: [c]", {"staff": "员工, 人"})


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (np.ones((3, 2)), "pandas.DataFrame"),
        (pd.DataFrame([[1, 2]], columns=["a", "a"]), "repeats the name a"),
        (pd.DataFrame({"a": []}), "the DataFrame has no rows"),
    ],
)
def test_bad_tables_are_refused(tmp_path, source, words):
    with pytest.raises(InputError, match=words):
        run(source, out=tmp_path)


def test_the_example_notebook(tmp_path, monkeypatch):
    (tmp_path / "examples").mkdir()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "customers.csv").write_bytes((ROOT / "data/customers.csv").read_bytes())
    monkeypatch.chdir(tmp_path / "examples")
    names = {}
    for cell in json.loads((ROOT / "examples" / "segments.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["customers"].segment.nunique() == names["done"].results.k == 4
    assert names["placed"].cluster.notna().all()
    assert "data:image/png" in names["done"]._repr_html_()
    assert len(list(Path().glob("runs/*/report.html"))) == 1
