"""What the report calls the rows, the columns and the clusters."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from paths import ROOT

from kmeans_report.config.file import override
from kmeans_report.language.sentences import Sentences
from kmeans_report.language.subject import find_subject
from kmeans_report.language.wording import Wording
from kmeans_report.stages.render.names import cluster_names

QUICK = ["select_k.max=3", "select_k.gap_references=2"]


def names(run, *settings):
    return cluster_names(replace(run, config=override(run.config, settings)))


@pytest.fixture
def run_of(run_table, tmp_path):
    def invoke(columns, k, *settings):
        pd.DataFrame(columns).round(3).to_csv(tmp_path / "table.csv", index=False)
        return run_table(tmp_path / "table.csv", *QUICK, *settings, k=k)

    return invoke


def levels(middles, sizes, columns, seed=0):
    rng, level = np.random.default_rng(seed), np.repeat(middles, sizes)
    return {name: level + rng.normal(0, 0.5, len(level)) for name in columns}


def test_features_that_move_together_give_a_level(run_of):
    run = run_of(levels([10, 15, 20], [50, 40, 30], ["food", "rent", "fuel", "toys"]), 3)
    assert names(run) == ["Low overall", "Medium overall", "High overall"]
    assert names(run, "report.language=zh") == ["总体水平较低", "总体水平中等", "总体水平较高"]


@pytest.mark.parametrize(
    ("columns", "language", "expected"),
    [
        (["spending on wine", "spending on meat", "spending on fish"], "en", "High spending"),
        (["aid (m US$)", "tax (m US$)", "gdp (m US$)"], "en", r"High \w+ \(m US\$\) and .*"),
        (["MntWines", "MntFish", "spent_on_toys", "income"], "en", "High spending"),
        (["MntWines", "age", "children", "income"], "en", "High overall"),
        (["2009年", "2011年", "2010年"], "zh", "2009 至 2011 年的数值偏高"),
        (["2009年", "2015年", "2010年"], "zh", "20.. ?年和 ?20.. ?年偏高"),
        (
            ["exports of goods and services", "life expectancy at birth"],
            "en",
            "High (exports.{22}|life.{20})",
        ),
        (["食品支出", "衣着支出", "居住支出"], "zh", "支出偏高"),
        (["花瓣长度", "花瓣宽度"], "zh", "花瓣[长宽]度和[长宽]度较大"),
        (["petal length", "petal width"], "en", "High petal (length and width|width and length)"),
    ],
)
def test_a_theme_takes_the_words_that_its_features_share(run_of, columns, language, expected):
    run = run_of(levels([10, 20], [50, 30], columns), 2, f"report.language={language}")
    assert pd.Series(names(run)).str.fullmatch(expected).tolist() == [False, True]


def test_a_name_grows_until_it_fits_one_cluster(run_of):
    sizes = [50, 40, 30, 20]
    columns = levels([10, 10, 20, 20], sizes, ["a"]) | levels([10, 20, 10, 20], sizes, ["b"], 1)
    found = [set(name.lower().split(", ")) for name in names(run_of(columns, 4))]
    assert found == [{f"{a} a", f"{b} b"} for a in ("low", "high") for b in ("low", "high")]


def test_names_follow_the_scale_that_was_clustered(run_of):
    """In original units, the first two clusters both lie at the very bottom."""
    columns = {"x": 10 ** levels([2, 8, 14], [50, 40, 30], ["x"])["x"]}
    assert names(run_of(columns, 3, "prep.log=x")) == ["Low x", "Medium x", "High x"]


def test_very_is_said_only_beside_a_plain_level(run_of):
    run = run_of(levels([10, 11, 40, 50], [60, 1, 40, 30], ["x"]), 3)
    assert names(run) == ["Low x", "High x", "Very high x"]


@pytest.mark.parametrize("seed", range(3))
def test_no_two_clusters_share_a_name(run_of, seed):
    X = np.random.default_rng(seed).normal(size=(120, seed + 1))
    assert len(set(names(run_of({f"v{j}": x for j, x in enumerate(X.T)}, 9)))) == 9


def test_iris_is_named_by_its_petals_in_the_users_words(run_table):
    run = run_table(ROOT / "configs" / "iris_k3.yaml", *QUICK)
    assert names(run) == [f"{level} petal length and width" for level in ("Medium", "Low", "High")]
    assert names(run, "report.cluster_names={2: Small}")[1] == "Small"


@pytest.mark.parametrize(
    ("language", "row_name", "hints", "one", "five"),
    [
        ("en", "auto", ["CUST_ID"], "1 customer", "5 customers"),
        ("en", "auto", ["", "CountryProfiles.csv"], "1 country", "5 countries"),
        ("en", "auto", ["id", "customs.csv"], "1 row", "5 rows"),
        ("en", "businesses", [], "1 business", "5 businesses"),
        ("en", "mouse|mice", [], "1 mouse", "5 mice"),
        ("zh", "auto", ["学号"], "1 名学生", "5 名学生"),
        ("zh", "customers", [], "1 位客户", "5 位客户"),
        ("en", "朵|花", [], "1 row", "5 rows"),
        ("zh", "auto", [], "1 个样本", "5 个样本"),
        ("zh", "朵|花", [], "1 朵花", "5 朵花"),
    ],
)
def test_rows_are_counted_by_their_name(language, row_name, hints, one, five):
    words = Wording(language)
    words.subject = find_subject(Sentences(language), row_name, {}, hints)
    assert [words.show(count, "rows") for count in (1, 5)] == [one, five]


def test_a_label_may_hold_for_one_columns_value_alone():
    subject = find_subject(Sentences("en"), "auto", {"1": "yes", "sex=1": "male", "w": "mass (kg)"})
    assert [subject.label("1", column) for column in ("sex", "paid")] == ["male", "yes"]
    assert subject.without_unit("w") == ("mass", "kg")
    assert subject.without_unit("Q1 (a)") == ("Q1 (a)", "")
