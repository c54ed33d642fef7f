"""Which column is the ID, the label, a feature or a category."""

import csv
from typing import get_args

import numpy as np
import pytest
from paths import CASES
from table_files import load, load_text, roles

from kmeans_report.errors import InputError
from kmeans_report.language.wording import Wording
from kmeans_report.records.columns import NoticeCode, Reason, Role
from kmeans_report.tables.explain import decisions
from kmeans_report.tables.roles.levels import natural_order

N = 12
SHUFFLED = [7, 2, 11, 0, 5, 9, 3, 10, 1, 8, 4, 6]
MEASURED = [f"{value * 1.5 + 0.25}" for value in SHUFFLED]
THREE_WORDS = ["red", "green", "blue"] * 4


def table_of(columns, header=True):
    rows = [list(columns)] * header + list(zip(*columns.values(), strict=True))
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("name", "cells", "role", "reason"),
    [
        ("CustomerID", SHUFFLED, "id", "telling_name"),
        ("Sample code number", [*SHUFFLED[:-1], 7], "id", "telling_name"),
        ("学号", SHUFFLED, "id", "telling_name"),
        ("No.", SHUFFLED, "id", "telling_name"),
        ("", SHUFFLED, "id", "row_names"),
        ("Unnamed: 0", [0, 1, 2] * 4, "id", "row_names"),
        ("n", range(101, 101 + N), "id", "counter"),
        ("who", [20260000 + 7 * i for i in SHUFFLED], "id", "long_number"),
        ("town", [f"town {i}" for i in SHUFFLED], "id", "unique_text"),
        ("CLIENTNUM", SHUFFLED, "id", "telling_name"),
        ("Matrikelnummer", SHUFFLED, "id", "telling_name"),
        ("客户号", SHUFFLED, "id", "telling_name"),
        ("编号(ID)", SHUFFLED, "id", "telling_name"),
        ("Kunde", [f"{7 * i:04}" for i in SHUFFLED], "id", "long_number"),
        ("Sales Order", range(N), "id", "counter"),
        ("age", range(20, 20 + N), "feature", "numeric"),
        ("常住人口", [20260000 + 977000 * i for i in SHUFFLED], "feature", "numeric"),
        ("sales_to_date", [45000 + 3 * i for i in SHUFFLED], "feature", "numeric"),
        ("minutes since joined", [45000 + 3 * i for i in SHUFFLED], "feature", "numeric"),
        ("time", [45000 + 3 * i for i in SHUFFLED], "feature", "numeric"),
        ("signup", [20240901, 20230215] * 6, "ignored", "date"),
        ("班级", [1, 2, 3] * 4, "category", "code"),
        ("income", [52000 + 7 * i for i in SHUFFLED], "feature", "numeric"),
        ("amount_paid", SHUFFLED, "feature", "numeric"),
        ("NO", [3, 8, 5] * 4, "feature", "numeric"),
        ("ID", MEASURED, "feature", "numeric"),
        ("target", MEASURED, "feature", "numeric"),
        ("Region", [1, 2, 3] * 4, "category", "code"),
        ("district", ["01", "07", "12"] * 4, "category", "code"),
        ("Product Key", [810, 377, 902] * 4, "ignored", "key"),
        ("lines of code", [810, 377, 902] * 4, "feature", "numeric"),
        ("Jahr", [2021, 2022, 2023] * 4, "category", "period"),
        ("Year_Birth", [2001, 2002, 2003] * 4, "feature", "numeric"),
        ("year", [1995 + 2 * i for i in SHUFFLED], "feature", "numeric"),
        ("wave", [1, 2, 3] * 4, "category", "period"),
        ("weight", [0.4, 0.9, 1.7] * 4, "ignored", "sampling_weight"),
        ("weight", [2.4, 3.9, 1.7] * 4, "feature", "numeric"),
        ("weight (kg)", [0.4, 0.9, 1.7] * 4, "feature", "numeric"),
        ("Progress", [10, 55, 100] * 4, "feature", "numeric"),
        ("kmeans_label", [0, 1, 2] * 4, "category", "earlier_result"),
        ("unit", ["percent"] * N, "ignored", "constant"),
        ("when", ["8:15:00", "13:40:10", "21:05:00"] * 4, "ignored", "date"),
        ("finish", ["3:15:00", "4:40:10", "5:05:00"] * 4, "feature", "numeric"),
        ("age band", ["<18", "18-65", ">65"] * 4, "category", "few_values"),
        ("pay", ["<=50K", ">50K"] * 6, "category", "two_valued"),
        ("sector", ["1 - Retail", "2 - Energy", "3 - Farming"] * 4, "category", "few_values"),
        ("stay", ["2 days", "3 months", "1 year"] * 4, "category", "few_values"),
        ("score", ["absent", "absent", "absent", *SHUFFLED[3:]], "feature", "numeric"),
        ("Species", THREE_WORDS, "label", "telling_name"),
        ("类别", [1, 2, 3] * 4, "label", "telling_name"),
        ("Type", [1, 2, 7] * 4, "label", "telling_name"),
        ("Gender", ["Male", "Female"] * 6, "category", "two_valued"),
        ("member", ["TRUE", "FALSE"] * 6, "category", "two_valued"),
        ("when", [f"2024-03-{i + 10}" for i in SHUFFLED], "ignored", "date"),
        ("when", [f"{i + 1}/3/2024 10:30" for i in SHUFFLED], "ignored", "date"),
        ("order date", [45000 + 3 * i for i in SHUFFLED], "ignored", "date"),
        ("zip code", [94301, 10001] * 6, "ignored", "key"),
        ("review", [f"{'very ' * 20}good {i}" for i in SHUFFLED], "ignored", "free_text"),
        ("nothing", ["", "NA"] * 6, "ignored", "empty"),
        ("cluster", [1, 2] * 6, "ignored", "earlier_result"),
        ("dist2centroid_input", MEASURED, "ignored", "earlier_result"),
    ],
)
def test_a_first_column(tmp_path, name, cells, role, reason):
    first = load_text(tmp_path, table_of({name: cells, "u": MEASURED, "v": MEASURED})).columns[0]
    assert (first.role, first.reason) == (role, reason)


@pytest.mark.parametrize(
    ("columns", "header", "features"),
    [
        ({"who": range(N), "Umsatz": [(17 + 7 * i) * 10**6 for i in SHUFFLED]}, True, ["Umsatz"]),
        ({"x": range(N), "y": MEASURED}, True, ["x", "y"]),
        ({"X": range(N), "x": MEASURED, "y": MEASURED}, True, ["x", "y"]),
        ({"a": range(1, 7), "b": [1, 1, 2, 8, 9, 9]}, False, ["x1", "x2"]),
        ({"a": [1, 1, 1, 2, 2, 2], "b": [1, 2, 3, 8, 9, 7]}, False, ["x1", "x2"]),
        ({"who": [500 + 7 * i % 29 for i in range(24)], "u": MEASURED * 2}, True, ["u"]),
    ],
)
def test_measurements_and_row_numbers_are_told_apart(tmp_path, columns, header, features):
    assert list(load_text(tmp_path, table_of(columns, header)).features) == features


def test_further_identifiers_are_no_features(tmp_path):
    columns = {"": range(N), "cust_id": SHUFFLED, "store_id": [4, 9] * 6, "u": MEASURED}
    dataset = load_text(tmp_path, table_of(columns))
    assert (dataset.id_column, list(dataset.features)) == ("cust_id", ["u"])


@pytest.mark.parametrize(
    ("last", "label"),
    [
        (THREE_WORDS, "x3"),
        (sorted([1, 2, 3] * 4), "x3"),
        ([1, 2, 3] * 4, None),
        (sorted([1, 5, 9] * 4), None),
        (["M", "F"] * 6, None),
    ],
)
def test_the_label_of_a_table_without_a_header(tmp_path, last, label):
    text = table_of({"a": MEASURED, "b": MEASURED, "c": last}, header=False)
    assert load_text(tmp_path, text).label_column == label


def test_settings_name_columns_by_word_position_and_range(tmp_path):
    columns = {"No": SHUFFLED, "2024": MEASURED, "Sepal.Length": MEASURED, "u": MEASURED}
    text = table_of(columns | {"colour": THREE_WORDS})
    for given, features in [
        ("[2024, sepal length]", ["2024", "Sepal.Length"]),
        ("4,2", ["u", "2024"]),
        ("2-4", ["2024", "Sepal.Length", "u"]),
        ("u，2024", ["u", "2024"]),
    ]:
        dataset = load_text(tmp_path, text, "id=No", "label=-1", f"features={given}")
        assert list(dataset.features) == features
        assert (dataset.id_column, dataset.label_column) == ("No", "colour")
    with pytest.raises(InputError, match=r"data\.label names 'color'.* Did you mean colour"):
        load_text(tmp_path, text, "label=color")
    with pytest.raises(InputError, match=r"both data\.id and data\.features"):
        load_text(tmp_path, text, "id=u", "features=u")


def test_id_none_numbers_the_rows_and_frees_a_counter(tmp_path):
    dataset = load_text(tmp_path, table_of({"dose": range(N), "id": SHUFFLED}), "id=none")
    assert dataset.ids.to_pylist() == [str(row + 1) for row in range(N)]
    assert list(dataset.features) == ["dose"]


def test_a_category_named_as_a_feature_has_levels(tmp_path):
    colours = ["Green", " green", "ｇｒｅｅｎ", "NA", *THREE_WORDS[4:]]
    text = table_of({"colour": colours, "zone": [1, 2] * 6, "u": MEASURED})
    dataset = load_text(tmp_path, text, "features=colour,zone,u", "categorical=zone")
    colour = dataset.features["colour"]
    assert colour.levels == ("blue", "green", "red")
    assert colour.codes[:6].tolist() == [1, 1, 1, -1, 1, 0]
    assert dataset.features["zone"].levels == ("1", "2")


def test_lists_take_patterns(tmp_path):
    columns = dict.fromkeys(["Q8_1", "Q8_2", "Q80", "size [cm]"], MEASURED)
    text = table_of(columns)
    assert list(load_text(tmp_path, text, "features=q8_*").features) == ["Q8_1", "Q8_2"]
    assert list(load_text(tmp_path, text, "exclude=Q8_?,* [cm]").features) == ["Q80"]
    with pytest.raises(InputError, match=r"data\.features names 'Q9_\*'"):
        load_text(tmp_path, text, "features=Q9_*")


@pytest.mark.parametrize(("flags", "clustered"), [(5, 2), (6, 8)])
def test_flags_are_features_only_at_three_to_one(tmp_path, flags, clustered):
    columns = {f"f{j}": [1 + (i > j) for i in SHUFFLED] for j in range(flags)}
    dataset = load_text(tmp_path, table_of({"u": MEASURED, "v": MEASURED, "c": [7] * N} | columns))
    assert len(dataset.features.keys() - {"c"}) == clustered
    assert len(dataset.flags) + len(dataset.categories) == flags
    for name, words in dataset.flags.items():
        assert words == ("1", "2")
        assert dataset.features[name].tolist() == [cell - 1 for cell in columns[name]]


def test_a_lone_number_with_two_values_is_still_clustered(tmp_path):
    assert list(
        load_text(tmp_path, table_of({"dose": [1.5, 4] * 6, "c": THREE_WORDS})).features
    ) == ["dose"]


def test_a_questionnaire_s_items_are_no_codes(tmp_path):
    items = {name: [0, 1, 2, 3] * 9 for name in ("sleep", "mood", "appetite", "Religion")}
    text = table_of({"u": MEASURED * 3, "v": MEASURED * 3, "tier": [0, 1, 2] * 12} | items)
    dataset = load_text(tmp_path, text)
    assert (list(dataset.features), list(dataset.categories)) == (["u", "v", *items], ["tier"])


def test_postcodes_are_told_from_prices_by_their_values(tmp_path):
    columns = {"PLZ": [80331, 10115, 50667] * 8, "Preis": [19990, 24500, 31000] * 8}
    dataset = load_text(tmp_path, table_of({"u": MEASURED * 2} | columns))
    assert (list(dataset.features), list(dataset.categories)) == (["u", "Preis"], ["PLZ"])


def test_what_is_named_is_taken_as_named(tmp_path):
    columns = {"u": MEASURED, "v": MEASURED, "year": [2021, 2022] * 6, "flag": [0, 1] * 6}
    text = table_of(columns | {"colour": THREE_WORDS})
    listed = load_text(tmp_path, text, "features=u,year,flag")
    assert (list(listed.features), listed.flags) == (["u", "year", "flag"], {})
    assert (list(listed.profiled_numbers), list(listed.categories)) == (["v"], ["colour"])
    profiled = load_text(tmp_path, text, "profile=v,flag")
    assert list(profiled.features) == ["u"]
    assert (list(profiled.profiled_numbers), list(profiled.categories)) == (["v"], ["flag"])


@pytest.mark.parametrize(
    "levels",
    [
        ["Less than $40k", "$40-75k", "$75-125k", "$125k or more", "Other"],
        ["Under 18", "18-29", "30-100", "> 100"],
        ["5000元以下", "5000-8000元", "1-2万", "2万以上"],
        ["Strongly disagree", "Disagree", "Neutral", "Agree"],
        ["Low", "Middle", "High"],
        ["初中", "高中", "本科", "硕士"],
        ["Low", "Average", "High"],
        ["rarely/never", "sporadic", "always"],
        ["Under 6 months", "6 months to 1 year", "1-3 years", "Over 3 years"],
        ["Under 18", "18-24 years", "25-64 years", "65 or older"],
        ["3个月以内", "半年以内", "1-3年"],
        ["Bronze", "Silver", "Gold"],
        ["2", "9", "10"],
        ["否", "是"],
        ["blue", "green", "red"],
    ],
)
def test_levels_keep_their_natural_order(tmp_path, levels):
    cells = (levels[::-1] * N)[:N]
    dataset = load_text(tmp_path, table_of({"u": MEASURED, "c": cells}), "categorical=c")
    category = dataset.categories["c"]
    assert list(category.levels) == levels
    assert [category.levels[code] for code in category.codes] == cells


def test_intervals_keep_their_order():
    assert natural_order(["(0,5]", "(10,100]", "(5,10]"]) == ["(0,5]", "(5,10]", "(10,100]"]


def test_clustered_categories_and_known_classes_keep_their_order_too(tmp_path):
    bands = ["Under $9k", "$9-20k", "$100k or more"]
    cells = (bands * N)[:N]
    text = table_of({"u": MEASURED, "c": cells, "known": cells})
    dataset = load_text(tmp_path, text, "features=[u, c]", "label=known")
    assert list(dataset.features["c"].levels) == list(dataset.labels.levels) == bands


def test_value_labels_name_the_levels_and_the_refusals(tmp_path):
    pyreadstat, pandas = pytest.importorskip("pyreadstat"), pytest.importorskip("pandas")
    frame = pandas.DataFrame({"u": map(float, MEASURED), "region": [1, 2, 3, 4] * 3})
    pyreadstat.write_sav(
        frame,
        tmp_path / "survey.sav",
        variable_value_labels={"region": {1: "West", 2: "North", 3: "East", 4: "Refused"}},
        variable_measure={"region": "ordinal"},
    )
    region = load(tmp_path / "survey.sav").categories["region"]
    assert (region.levels, region.codes[:4].tolist()) == (("West", "North", "East"), [0, 1, 2, -1])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_decision_has_its_words(language):
    for key, kind in [("role", Role), ("reason", Reason), ("notice", NoticeCode)]:
        assert set(Wording(language).entry(f"columns.{key}")) == set(get_args(kind))


def test_decisions_stay_short_on_a_wide_table(tmp_path):
    text = table_of({f"g{j}": ["x", *MEASURED[1:]] if j % 9 == 0 else MEASURED for j in range(600)})
    lines = decisions(load_text(tmp_path, text, "header=1"))
    assert len(lines) < 12
    assert max(map(len, lines)) < 200


def clusters(run):
    with (run.path / "clustered_result.csv").open(encoding="utf-8-sig", newline="") as file:
        return [(row[0], row[1]) for row in csv.reader(file)][1:]


def test_a_student_number_is_no_feature(run_table):
    run = run_table(CASES / "id-as-feature/data.csv", k=2)
    assert (run.results.id_column, run.results.features) == ("学号", ["数学", "英语"])
    found = [cluster for _, cluster in clusters(run)]
    assert found in (["1", "2"] * 20, ["2", "1"] * 20)


@pytest.mark.parametrize("name", ["data.csv", "long_ids.csv", "na_ids.csv"])
def test_ids_come_back_character_for_character(run_table, name):
    path = CASES / "ids-as-text" / name
    written = [line.split(",")[0] for line in path.read_text("utf-8").splitlines()[1:]]
    assert clusters(run_table(path, k=2)) == list(zip(written, "111222", strict=True))
    blank = [notice.rows for notice in load(path).notices if notice.code == "blank_ids"]
    assert blank == ([[6]] if name == "long_ids.csv" else [])


def test_header_faults(run_table):
    repeated = run_table(CASES / "header-faults/data.csv", k=2)
    assert repeated.results.features == ["score", "score_2"]
    assert "name score is repeated" in (repeated.path / "data_quality.log").read_text("utf-8")
    assert run_table(CASES / "header-faults/no_header.csv", k=2).results.rows_in == 6


def test_three_encodings_give_one_result(run_table):
    runs = [run_table(path, k=2) for path in sorted((CASES / "gbk-file").iterdir())]
    assert len(runs) == 3
    for name in ("results.json", "clustered_result.csv", "data_quality.log"):
        assert len({(run.path / name).read_bytes() for run in runs}) == 1
    assert clusters(runs[0])[-1][0] == "镕"


def test_a_round_trip_through_excel(run_table, cli):
    first = run_table(CASES / "excel-roundtrip/data.csv", k=2)
    output = first.path / "clustered_result.csv"
    assert output.read_bytes().startswith(b"\xef\xbb\xbf")
    assert roles(load(output))["cluster"] == ("ignored", "earlier_result")
    assert np.isclose(run_table(output, k=2).results.inertia, first.results.inertia)

    resaved = run_table(CASES / "excel-roundtrip/resaved_by_excel.csv", k=2)
    assert "6 rows have a repeated ID" in (resaved.path / "data_quality.log").read_text("utf-8")
    assert '"rows_compared": 6' in cli("compare", resaved.path, resaved.path, "--json").out


def roles_beside_measurements(tmp_path, first=None, **columns):
    rng = np.random.default_rng(0)
    measured = {name: rng.normal(size=200).round(3) for name in "abc"}
    found = load_text(tmp_path, table_of((first or {}) | measured | columns))
    return {column.name: (column.role, column.reason) for column in found.columns}


def test_a_nearly_constant_column_is_profiled_unless_the_table_is_of_such(tmp_path):
    rare, uneven = [1] * 197 + [3, 4, 5], [1] * 185 + [3, 4, 5] * 5
    found = roles_beside_measurements(tmp_path, miles=rare, trips=uneven)
    assert (found["miles"], found["trips"][0]) == (("profile", "nearly_constant"), "feature")
    found = roles_beside_measurements(tmp_path, **dict.fromkeys("pqr", rare))
    assert found["p"][0] == "feature"


def test_a_portion_of_one_ounce_is_no_sampling_weight(tmp_path):
    found = roles_beside_measurements(tmp_path, weight=[1] * 160 + [0.5, 1.33, 1.5, 0.83] * 10)
    assert found["weight"][0] == "feature"


@pytest.mark.parametrize(("different", "role"), [(195, "id"), (100, "ignored")])
def test_a_first_column_of_names_may_hold_a_few_twice(tmp_path, different, role):
    players = {"batter": [f"Player {i % different}" for i in range(200)]}
    assert roles_beside_measurements(tmp_path, players)["batter"][0] == role


def test_a_code_is_known_though_its_name_runs_together(tmp_path):
    assert roles_beside_measurements(tmp_path, instcode=[1, 2, 5, 7] * 50)["instcode"][1] == "code"
