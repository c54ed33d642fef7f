"""The default treatment of rows, gaps, long tails and wild values, and its record."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from paths import CASES, ROOT

from kmeans_report import InputError
from kmeans_report.engine import threads
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.language.wording import Wording
from kmeans_report.run_folder.load import load_run
from kmeans_report.run_folder.settings import read_settings
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.prep.neighbours import neighbour_medians
from kmeans_report.stages.prep.transform import apply_transform
from kmeans_report.stages.render.outline import compose
from kmeans_report.stages.render.passages.decisions import preparation_lines
from kmeans_report.tables.roles import load_dataset

AS_BEFORE = ("data.keep_rows=true", "prep.impute=median", "prep.log=none", "prep.outliers=flag")


def prepared_from(path, *settings):
    config, _ = read_settings(path, settings, None)
    return prepare(load_dataset(config.data), config)


@pytest.fixture
def prepared(tmp_path):
    """Save a frame as CSV, and prepare that file."""

    def invoke(frame, *settings):
        pd.DataFrame(frame).to_csv(tmp_path / "table.csv", index=False)
        return prepared_from(tmp_path / "table.csv", *settings)

    return invoke


def groups(n=300, seed=0):
    """Three clear groups, in which row i belongs to group i % 3."""
    centres = np.array([[30, 30, 60], [60, 30, 30], [45, 70, 70]])
    cells = centres[np.arange(n) % 3] + np.random.default_rng(seed).normal(0, 3, (n, 3))
    frame = pd.DataFrame(cells.round(2), columns=["a", "b", "c"])
    return frame.assign(id=[f"r{i}" for i in range(n)])[["id", "a", "b", "c"]]


def amounts(n=400, seed=0):
    return np.exp(np.random.default_rng(seed).normal(5, 1.3, n)).round(2)


def left_out(result):
    return {rows.reason: rows.ids for rows in result.quality.dropped_rows}


def pulled_in(result):
    return {id_ for one in result.quality.features for side in one.pulled_in for id_ in side.ids}


@pytest.mark.parametrize(
    ("name", "rows", "filled"),
    [
        ("empty-rows", {"empty": 24}, False),
        ("many-empty-rows", {"empty": 53}, False),
        ("aggregate-rows", {"aggregate": 3}, False),
        ("missing-code", {"sparse": 1}, True),
        ("likert-99", {}, True),
    ],
)
def test_the_planted_groups_are_found(run_table, name, rows, filled):
    run = run_table(CASES / name / "data.csv")
    found = pd.read_csv(run.path / "clustered_result.csv", index_col=0)["cluster"].dropna()
    planted = pd.read_csv(CASES / name / "groups.csv", index_col=0).iloc[:, 0]
    labels = [pd.factorize(one)[0].astype(np.int32) for one in (found, planted[found.index])]
    quality = run.results.quality
    assert run.results.k == 3
    assert adjusted_rand(*labels) >= 0.85
    assert {one.reason: one.count for one in quality.dropped_rows} == rows
    assert bool(quality.rows_altered) == filled


def test_empty_rows_go_first_then_sparse_columns_then_sparse_rows(prepared):
    frame = groups(60).assign(d=np.arange(60) % 7 + 0.5, e=np.arange(60) % 5 + 0.5, same=1.5)
    frame.loc[:19, "a":"e"] = np.nan  # with these rows, every column would be too sparse
    frame.loc[20:39, "e"] = np.nan
    frame.loc[20, ["a", "b"]] = np.nan  # half of the four that remain
    frame.loc[50, ["a", "b", "c"]] = np.nan
    result = prepared(frame)
    assert result.features == ["a", "b", "c", "d"]
    assert left_out(result) == {"empty": [f"r{i}" for i in range(20)], "sparse": ["r50"]}
    assert len(prepared(frame, "data.keep_rows=true", "prep.max_missing=1").rows) == 60


def test_a_table_of_sparse_rows_names_the_way_out(prepared):
    frame = groups(30)
    frame[["a", "b", "c"]] = frame[["a", "b", "c"]].where(np.eye(3, dtype=bool)[np.arange(30) % 3])
    with pytest.raises(InputError, match=r"data\.keep_rows"):
        prepared(frame, "prep.max_missing=1")


@pytest.mark.parametrize(
    ("column", "names", "aggregates"),
    [
        ("country", ["World", "EU-15", "Euro area (19 countries)", "South Africa"], 3),
        ("name", ["Sub-Saharan Africa", "Low & middle income", "China"], 2),
        ("地区", ["全  国", "东部地区", "北京"], 2),
        ("country", ["Total", "Central African Republic", "Global Motors"], 0),
        ("song", ["World", "Africa"], 0),
    ],
)
def test_aggregates_by_name(prepared, column, names, aggregates):
    frame = groups(40).rename(columns={"id": column})
    frame.loc[5 : 4 + len(names), column] = names
    assert prepared(frame).rows.tolist() == [*range(5), *range(5 + aggregates, 40)]


def test_a_region_is_no_aggregate_where_it_describes_the_rows_or_is_their_kind(prepared):
    homes = ["Europe", *(f"Land {letter}" for letter in "ABCDEFGHIJKLMN")]
    assert not left_out(prepared(groups(60).assign(country=homes * 4)))
    regions = ["Asia", "Europe", "Africa", "Caribbean", "Polynesia", "World"]
    table = groups(6).drop(columns="id").assign(region=regions)
    assert prepared(table).rows.tolist() == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("settings", [(), ("data.features=[a, b]", "data.exclude=[country]")])
def test_aggregates_in_a_panel(prepared, settings):
    places = ["World", "Europe", *(f"Land {letter}" for letter in "ABCDEFGHIJKLM")]
    result = prepared(groups(60).assign(country=np.repeat(places, 4)), *settings)
    assert result.rows.tolist() == list(range(8, 60))


def test_aggregates_by_arithmetic(prepared):
    frame = groups(40).set_index("id")
    north, south = frame[:15], frame[15:]

    def sums(rows, name):
        return rows.sum().to_frame(name).T.round(2)

    parts = [sums(north, "North"), north, sums(frame, "Both"), south, sums(south, "South")]
    table = pd.concat([*parts, groups(1, 9).set_index("id") * 0]).reset_index(names="id")
    assert left_out(prepared(table)) == {"aggregate": ["North", "Both", "South"]}


@pytest.mark.parametrize("seed", range(5))
def test_ordinary_rows_add_up_to_nothing(prepared, seed):
    rng = np.random.default_rng(seed)
    for cells in (rng.integers(0, 5, (12, 3)), rng.pareto(1, (1500, 3)).round(3)):
        frame = pd.DataFrame(cells, columns=["a", "b", "c"])
        assert not left_out(prepared(frame, "data.features=[a, b, c]"))


def naive_medians(X, donors, values):
    found = np.full(X.shape, np.nan)
    for i, j in np.argwhere(np.isnan(X)):
        squares = np.nan_to_num((X[i] - donors) ** 2, nan=2)[:, ~np.isnan(X[i])]
        offered = values[np.argsort(squares.sum(axis=1), kind="stable"), j]
        if len(nearest := offered[~np.isnan(offered)][:5]):
            found[i, j] = np.median(nearest)
    return found


@pytest.mark.parametrize("count", [1, 4, 60])
def test_neighbours_match_their_naive_twin(count):
    rng = np.random.default_rng(count)
    X, donors = (rng.integers(0, 4, (n, 4)).astype(float) for n in (80, count))  # full of ties
    X[rng.random(X.shape) < 0.3] = donors[rng.random(donors.shape) < 0.3] = np.nan
    values = donors + rng.random(donors.shape)
    assert_array_equal(neighbour_medians(X, donors, values), naive_medians(X, donors, values))


def test_a_gap_takes_its_own_groups_value_from_at_most_2000_rows(prepared, tmp_path):
    whole = groups(6000)
    frame = whole.assign(b=whole["b"].mask(np.arange(6000) % 4 == 0))
    result = prepared(frame)

    def misplaced(filled):
        return np.count_nonzero(np.abs(filled.values[:, 1] - whole["b"]) > 20)

    assert misplaced(result) < 10 < 400 < misplaced(prepared(frame, "prep.impute=median"))
    assert len(result.transform.donors.rows) == 2000
    with threads.jobs(3):
        assert_array_equal(prepared(frame).X, result.X)


@pytest.mark.parametrize("settings", [(), ("prep.outliers=clip",), ("prep.impute=mean",)])
def test_new_rows_are_treated_as_the_runs_own_and_each_alone(prepared, settings):
    frame = groups().assign(spend=amounts(300))
    frame.loc[::7, "a"] = frame.loc[::5, "spend"] = np.nan
    frame.loc[3, "c"] = 6000
    result = prepared(frame, *settings)
    for rows in (slice(None), slice(3, 4), slice(35, 36)):
        columns = {name: cells[rows] for name, cells in result.dataset.features.items()}
        assert_array_equal(apply_transform(result.transform, columns).X, result.X[rows])


@pytest.mark.parametrize("zeros", [0, 120])
def test_the_logarithm_does_not_depend_on_the_unit(prepared, zeros):
    spend = np.where(np.arange(400) < zeros, 0, amounts())
    first, *others = (prepared({"spend": spend * unit}) for unit in (1, 1e-6, 1000))
    assert first.transform.features[0].log
    assert_array_equal(first.values[:, 0], spend)
    for other in others:
        assert_allclose(other.X, first.X, atol=1e-9)


def test_a_few_refunds_count_as_zero_and_so_do_new_ones(prepared):
    result = prepared({"spend": [-900, 0, *amounts()]})
    assert result.X[0] == result.X[1]
    assert result.quality.features[0].negatives.values == [-900]
    assert apply_transform(result.transform, {"spend": np.array([-1e6])}).X[0] == result.X[1]


@pytest.mark.parametrize(
    "cells",
    [
        np.log(amounts()),
        amounts() - 100,
        np.append(groups()["a"], 3000),
        np.repeat([1, 2, 3, 4, 5], [300, 50, 25, 15, 10]),
    ],
    ids=["even", "often negative", "a typo", "a rating"],
)
def test_no_logarithm_without_a_tail(prepared, cells):
    assert not prepared({"x": cells}, "data.features=[x]").transform.features[0].log


@pytest.mark.parametrize("factors", [[100], [-100], [10, 1000, 1e6], [100] * 6])
def test_typos_are_pulled_in_for_distances_only(prepared, factors):
    frame = groups()
    frame.loc[: len(factors) - 1, "a"] *= factors
    result = prepared(frame)
    assert pulled_in(result) == {f"r{i}" for i in range(len(factors))}
    assert_allclose(result.values[:, 0], frame["a"])
    assert result.X[len(factors) :, 0].std() > 0.8


@pytest.mark.parametrize(
    ("columns", "mean", "spread"), [(["a"], 1000, 0), (["a"], 400, 3), (["a", "b"], 900, 100)]
)
def test_a_small_real_cluster_is_spared_and_a_typo_beyond_it_is_not(
    prepared, columns, mean, spread
):
    frame = groups()
    frame.loc[:7, columns] = np.random.default_rng(1).normal(mean, spread, (8, len(columns)))
    assert not pulled_in(prepared(frame))
    frame.loc[50, "a"] = 1e6
    assert pulled_in(prepared(frame)) == {"r50"}


def test_far_values_that_do_no_harm_stay(prepared):
    frame = groups(6000)
    frame.loc[0, "a"] = 200  # twelve deviations out, among too many rows to matter
    assert not pulled_in(prepared(frame))


@pytest.mark.parametrize("setting", ["prep.scale=none", "restarts.start=[r0, r1]"])
def test_an_exercise_is_left_alone(prepared, setting):
    frame = groups().assign(spend=amounts(300))
    frame.loc[9, "a"] = 5000
    assert_array_equal(prepared(frame, setting).X, prepared(frame, setting, *AS_BEFORE).X)
    assert prepared(frame, setting, "prep.log=[spend]").transform.features[3].log


@pytest.mark.parametrize("name", ["iris.csv", "wine.csv"])
def test_the_classic_tables_are_only_scaled(name):
    result = prepared_from(ROOT / "data" / name)
    values = result.values
    assert_allclose(
        result.X, (values - values.mean(axis=0)) / values.std(axis=0, ddof=1), atol=1e-12
    )


def test_signed_zeros_leave_no_trace(run_table, tmp_path):
    source, plain = CASES / "signed-zeros" / "data.csv", tmp_path / "data.csv"
    plain.write_text(source.read_text().replace("-0.00", "0.00"))
    signed, unsigned = (
        (run_table(path, "prep.scale=minmax", k=2).path / "model.json").read_bytes()
        for path in (source, plain)
    )
    assert signed == unsigned


@pytest.fixture(scope="module")
def untidy(run_table, tmp_path_factory):
    frame = groups(90).rename(columns={"id": "country"}).assign(spend=amounts(90, 3)).astype(object)
    frame.loc[3, "country"], frame.loc[4, "b"], frame.loc[5, "a"] = "World", "n/a", 4321
    frame.loc[6, "a":] = None
    path = tmp_path_factory.mktemp("untidy") / "untidy.csv"
    path.write_text("Survey of 2020\n" + frame.to_csv(index=False, lineterminator="\n"))
    return load_run(run_table(path, k=3).path)


def data_section(run):
    report = compose(run)
    return next(part for part in report.split("\n## ") if "The columns and their roles" in part)


def test_every_decision_is_on_record(untidy):
    named = ["World", "r6", "n/a", "spend", "r5"]
    log = (untidy.path / "data_quality.log").read_text(encoding="utf-8")
    for text in (log, data_section(untidy)):
        assert [name for name in [*named, "Survey of 2020"] if name not in text] == []
    assert "r5: 4321" in log
    assert "4,321" in data_section(untidy)
    assert "No value is missing" not in data_section(untidy)
    assert "prep." not in data_section(untidy)
    for language in ("en", "zh"):
        words = Wording(language)
        words.about(untidy.results, untidy.config)
        lines = "\n".join(preparation_lines(untidy, words))
        undoing = [setting.replace("=", ": ") for setting in AS_BEFORE]
        assert [one for one in named + undoing if one not in lines] == []


def test_a_step_that_did_nothing_is_not_told(run_table):
    run = load_run(run_table(ROOT / "data" / "iris.csv", k=3).path)
    assert preparation_lines(run, Wording.of(run)) == []
    preparation = data_section(run).rpartition("\n### ")[2].strip().splitlines()
    assert len(preparation) == 3
    assert "z-scored" in preparation[2]
    assert "No value is missing" in data_section(run)


@pytest.mark.parametrize(("step", "left_out"), [(1, ["2"]), (0.01, ["1", "2"])])
def test_a_third_of_the_ratings_places_a_row(run_table, tmp_path, step, left_out):
    X = (np.random.default_rng(0).uniform(1, 5, (60, 6)) / step).round() * step
    X[0, 2:], X[1, 1:] = np.nan, np.nan
    pd.DataFrame(X, columns=[*"abcdef"]).to_csv(path := tmp_path / "table.csv", index=False)
    [dropped] = run_table(path, "select_k.max=3", k=2).results.quality.dropped_rows
    assert (dropped.reason, dropped.ids) == ("sparse", left_out)
