"""Marks, answers and missing codes: as a run reads them, and as `assign` reads them again."""

import csv
from pathlib import Path

import numpy as np
import pytest
from paths import CASES
from table_files import load, load_text

from kmeans_report.commands.assign import assign
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.errors import InputError
from kmeans_report.language.wording import Wording
from kmeans_report.tables.explain import column_lines
from kmeans_report.tables.measures.again import read_again

GAP = np.nan
QUICK = ["select_k.max=12", "select_k.gap_references=2", "restarts.count=3"]
PLANTED = [
    *["flags", "year", "second-key", "survey-export", "missing-code", "likert-99"],
    *["answers-in-words", "tick-boxes", "durations", "top-coded", "flag-letters"],
]


def dataset_of(folder, columns, *settings):
    size = len(next(iter(columns.values())))
    columns = {"u": [f"{i * 7 % size}.5" for i in range(size)]} | columns
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    text = "".join("|".join(map(str, row)) + "\n" for row in rows)
    return load_text(folder, text, "header=1", "footer=0", "separator=pipe", "decimal=.", *settings)


def column_in(path, name):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[name] for row in csv.DictReader(file)]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["100+", "<0.5", "7", "~3", "12*", "10,000+"], [100, 0.5, 7, 3, 12, 10000]),
        (["41.3 p", "2 b", ": c", "7", "8 ep"], [41.3, 2, GAP, 7, 8]),
        (["€1.1M", "€500K", "€0", "€2bn"], [1_100_000, 500_000, 0, 2e9]),
        (["1.2m", "500k", "30"], [1_200_000, 500_000, 30]),
        (["1.75m", "1.6 m", "1.8"], [1.75, 1.6, 1.8]),
        (["3.2万", "8500", "1.5亿", "10万+"], [32_000, 8500, 1.5e8, 100_000]),
        (["0:35:12", "1:00:00", "59:30"], [2112, 3600, 3570]),
        (["74 bhp", "103.5 bhp", "90"], [74, 103.5, 90]),
        (["3", "4", "7", "8", "9", "10-12"], [3, 4, 7, 8, 9, 11]),
        (["Agree", "strongly agree", "Neutral", "Disagree", "Don't know"], [4, 5, 3, 2, GAP]),
        (["Strongly disagree", "Disagree", "Agree", "Strongly agree"], [1, 2, 3, 4]),
        (["非常不满意", "不太满意", "一般", "比较满意", "非常满意"], [1, 2, 3, 4, 5]),
        (["很不同意", "不同意", "一般", "比较同意", "非常同意"], [1, 2, 3, 4, 5]),
        (["Not at all important", "Slightly important", "Very important"], [1, 2, 3]),
        (["Never", "Always", "Sometimes", "Rarely", "Often"], [1, 5, 3, 2, 4]),
        (["从不", "总是", "偶尔", "经常"], [1, 4, 2, 3]),
        (["5 - Very much", "1 - Not at all", "2", "3", "4"], [5, 1, 2, 3, 4]),
        (["TRUE", "FALSE", "true", ""], [1, 0, 1, GAP]),
        (["有", "无", "有"], [1, 0, 1]),
        (["1", "", ""], [1, 0, 0]),
        ([1, 2, 5, 99], [1, 2, 5, GAP]),
        ([1, 2, 5, 98, 99], [1, 2, 5, GAP, GAP]),
        ([1, 2, 5, 9], [1, 2, 5, GAP]),
        ([1, 2, 7, 9, 99], [1, 2, 7, 9, GAP]),
        ([0.5, 3000.5, 70, -999], [0.5, 3000.5, 70, GAP]),
        ([-3.5, 8, 20, -99.9], [-3.5, 8, 20, GAP]),
        ([1, 2, 4, -1], [1, 2, 4, GAP]),
        *(
            (values, values)
            for values in [
                [-1, 0, 1],
                [-2, -1, 0, 1, 2],
                [-1, 0.5, 3],
                [3, 5, 8, 12, 20, 1000],
                [0, 70, 80, 85, 90],
                [9, 19, 29, 99],
                [40, 55, 62, 71, 85, 99],
                [-300, -99, 20, 400],
                [1, 3, 7, 9],
            ]
        ),
    ],
)
def test_cells_are_read_as_their_numbers_and_alike_again(tmp_path, cells, numbers):
    dataset = dataset_of(tmp_path, {"c": cells * 4}, "features=c")
    np.testing.assert_array_equal(dataset.features["c"], numbers * 4)
    again = read_again(dataset.table, "c", dataset.columns[1].reading)
    np.testing.assert_array_equal(again.values, numbers * 4)


def test_ordinary_numbers_are_never_taken_for_codes(tmp_path):
    rng = np.random.default_rng(0)
    columns = {f"n{j}": rng.normal(rng.uniform(-99, 99), 30, 200).round(j % 2) for j in range(40)}
    columns |= {f"l{j}": rng.lognormal(rng.uniform(1, 5), 1, 200).round() for j in range(40)}
    dataset = dataset_of(tmp_path, columns, "features=n*,l*")
    assert [name for name, values in dataset.features.items() if np.isnan(values).any()] == []


def test_a_code_that_other_columns_prove_counts_within_the_range(tmp_path):
    plain = [-99, -99, 10.5, 20, 30, 40]
    columns = {"a": plain, "b": plain, "trade": [-99, -99, -500, 20, 30, 900]}
    assert np.isnan(dataset_of(tmp_path, columns).features["trade"]).sum() == 2


@pytest.mark.parametrize(
    ("setting", "gaps"),
    [("auto", [3, 3]), ("none", [0, 0]), ("[1, refused]", [3, 3]), ("{a: [1, 2], u: 0}", [6, 3])],
)
def test_data_missing_settles_the_codes(tmp_path, setting, gaps):
    cells = [1, 2, 3, -999] * 3
    columns = {"a": cells, "b": cells, "c": ["x", "y", "z", "Refused"] * 3}
    dataset = dataset_of(tmp_path, columns, f"missing={setting}", "features=a,b")
    assert [np.isnan(dataset.features[name]).sum() for name in "ab"] == gaps
    assert ("Refused" in dataset.categories["c"].levels) == ("refused" not in setting)


@pytest.mark.parametrize(
    "cells", [["36 months", "60 months"], ["0:30", "1:00"], ["AA", "Aa"], ["<=50K", ">50K"], [1, 2]]
)
def test_two_valued_features_are_read_alike_again(tmp_path, cells):
    dataset = dataset_of(tmp_path, dict.fromkeys("abc", cells * 6))
    again = read_again(dataset.table, "a", dataset.columns[1].reading)
    assert again.values.tolist() == dataset.features["a"].tolist() == [0, 1] * 6


def test_a_class_is_never_a_missing_code(tmp_path):
    assert dataset_of(tmp_path, {"class": [1, 2, -1] * 4}).labels.levels == ("-1", "1", "2")


def test_new_rows_keep_the_run_s_scale_and_unit(tmp_path):
    columns = {"q": ["Agree", "Neutral", "Strongly disagree", "Disagree"], "w": ["3 kg"] * 3 + [4]}
    _, scale, weight = (column.reading for column in dataset_of(tmp_path, columns).columns)
    new = {"q": ["strongly agree", "Agree"], "w": ["5 kg", "6"], "lb": ["5 lbs", "7 lbs"]}
    table = dataset_of(tmp_path, new).table
    assert read_again(table, "q", scale).values.tolist() == [5, 4]
    assert read_again(table, "w", weight).values.tolist() == [5, 6]
    with pytest.raises(InputError, match="is in lb, where the run's was in kg"):
        read_again(table, "lb", weight)


def test_text_with_many_values_is_not_encoded_unasked(tmp_path):
    columns = {"c": [f"{i} {'kg' if i % 2 else 'lb'}" for i in range(40)]}
    with pytest.raises(InputError, match=r"40 different values.*one unit"):
        dataset_of(tmp_path, columns, "features=c")
    assert (
        len(dataset_of(tmp_path, columns, "features=c", "categorical=c").features["c"].levels) == 40
    )


@pytest.mark.parametrize("case", PLANTED)
def test_the_planted_groups_are_found_and_assigned_again(run_table, tmp_path, case):
    (table,) = (CASES / case).glob("data.*")
    run = run_table(table, *QUICK)
    found = np.array(column_in(run.path / "clustered_result.csv", "cluster"))
    planted = np.array(column_in(CASES / case / "groups.csv", "group"), int)
    again = np.array(column_in(assign(run, table, tmp_path / "again.csv").path, "cluster"))
    kept = found != ""  # a row of mostly 99 is left out
    assert (run.results.k, kept.mean() > 0.85) == (3, True)
    assert adjusted_rand(found[kept].astype(int), planted[kept]) >= 0.85
    assert again[kept].tolist() == found[kept].tolist()


def test_a_grid_of_codes_is_shaped_by_its_measurements(run_table):
    results = run_table(CASES / "code-grid/data.csv", *QUICK).results
    assert results.features == ["age", "income"]
    assert results.k <= 10


def test_a_unit_left_off_and_an_amount_beside_a_name():
    assert load(CASES / "unit-left-off/data.csv").features["wt"][:2].tolist() == [10.3, 29.7]
    dataset = load(CASES / "amount-as-id/data.csv")
    assert (dataset.id_column, list(dataset.features)) == ("town", ["turnover", "b"])


def test_a_hidden_column_is_on_record_and_read_only_if_named():
    path = CASES / "hidden-column/data.xlsx"
    for settings in ([], ["exclude=salary"]):
        last = load(path, *settings).columns[-1]
        assert (last.name, last.role, last.reason) == ("salary", "ignored", "hidden")
    assert list(load(path, "features=salary,visits").features) == ["salary", "visits"]


@pytest.mark.parametrize(("own", "new"), [("data.xlsx", "data.csv"), ("data.csv", "data.xlsx")])
def test_percentages_are_assigned_from_either_format(run_table, tmp_path, own, new):
    run = run_table(CASES / "percent" / own, "data.features=rate", k=3)
    placed = assign(run, CASES / "percent" / new, tmp_path / "new.csv").path
    assert column_in(placed, "cluster") == column_in(run.path / "clustered_result.csv", "cluster")


def test_decisions_are_on_record_by_name(run_table, no_figures):
    run = run_table(CASES / "missing-code/data.csv", *QUICK, "report.formats=md", k=3)
    told = "In spend, visits and tenure, -999 stands for a missing value (27 cells). [data.missing]"
    assert told in column_lines(run, Wording("en"))
    assert any("-999 是缺失值代码" in line for line in column_lines(run, Wording("zh")))
    assert "In spend, -999 stands for" in (run.path / "data_quality.log").read_text("utf-8")
    assert "`-999` stands for a missing value" in (run.path / "report.md").read_text("utf-8")


@pytest.mark.parametrize("case", ["tick-boxes", "year", "likert-99"])
def test_init_s_config_gives_the_result_of_no_options(cli, run_table, case):
    table = CASES / case / "data.csv"
    cli("init", table)
    assert {"  row_name", "  labels"} <= {
        line.partition(":")[0] for line in Path("config.yaml").read_text("utf-8").splitlines()
    }
    runs = [run_table(source, *QUICK, k=3) for source in (table, Path("config.yaml"))]
    assert runs[0].model == runs[1].model
    assert runs[0].results.profiles == runs[1].results.profiles
