"""Rules that pick out the clusters, and the features that the clusters rest on."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from made_up import clusters_of, save
from paths import ROOT

from kmeans_report.config import changed
from kmeans_report.records.features_study import FeaturesStudy, LeftOut
from kmeans_report.stages.analyse.rules import grow_tree
from kmeans_report.stages.render.outline import compose

AUTO = ("studies.rules=auto", "studies.features=auto")


@pytest.fixture(scope="module")
def customers(run_table, tmp_path_factory):
    folder = tmp_path_factory.mktemp("customers")
    table = pd.read_csv(ROOT / "data" / "customers.csv").dropna()
    table.to_csv(folder / "customers.csv", index=False)
    return run_table(folder / "customers.csv", *AUTO), table


def test_the_rules_as_printed_place_the_share_that_is_printed(customers):
    run, table = customers
    text = compose(run)
    placed, meets = np.zeros(len(table)), np.zeros(len(table))
    for cluster, rule, count in re.findall(r"(?m)^\| (\d+): .*? \| (.*[<≥].*?) \| (\d+) \|", text):
        rule = rule.replace("\\", "").replace("≥", ">=").replace("≤", "<=")
        fits = table.eval(rule).to_numpy()
        assert fits.sum() == int(count)
        placed[fits], meets = int(cluster), meets + fits
    assert (meets == 1).all()
    right = (placed == clusters_of(run)).mean()
    assert run.details.rules.right == pytest.approx(right)
    assert f"they place {right:.0%} of" in text and "rough guide" not in text


def test_poor_rules_are_called_so_and_stay_out_of_the_brief(customers):
    run, _ = customers
    poor = run.details.rules.model_copy(update={"right": 0.6, "missed": [2]})
    worse = replace(run, details=run.details.model_copy(update={"rules": poor}))
    assert "only a rough guide. They find less than half of cluster 2" in compose(worse)
    brief = changed(run.config, "report", style="brief")
    shown = ["rules of thumb" in compose(replace(one, config=brief)) for one in (run, worse)]
    assert shown == [True, False]
    assert "No segment rests on" in compose(replace(run, config=brief))


@pytest.mark.parametrize(
    ("low", "high", "cut"),
    [(1.9, 3.3, 3), (0.21, 0.3, 0.3), (1968, 1971, 1970), (-7.2, 3, 0), (41_200, 58_000, 50_000)],
)
def test_a_gap_is_cut_at_its_roundest_number(low, high, cut):
    values, labels = np.repeat([[low], [high]], 10, axis=0), np.repeat([0, 1], 10)
    leaves = grow_tree(values, labels, np.ones(20), 2)
    assert leaves == [(0, {0: (-np.inf, cut)}), (1, {0: (cut, np.inf)})]


def test_a_small_cluster_gets_its_rule_and_noise_gets_none():
    rng = np.random.default_rng(0)
    values, labels = rng.normal(size=(2000, 3)), np.repeat([0, 1], [1990, 10])
    assert len(grow_tree(values, labels, np.ones(2000), 2)) == 1
    values[labels == 1, 2] += 20
    leaves = grow_tree(values, labels, np.ones(2000), 2)
    assert [(cluster, list(bounds)) for cluster, bounds in leaves] == [(0, [2]), (1, [2])]


def test_a_rule_on_a_category_names_its_value(run_table, tmp_path):
    X = np.random.default_rng(0).normal(size=(100, 1))
    table = save(tmp_path, X, plan=["basic"] * 60 + ["gold"] * 40)
    settings = ["data.features=f1,plan", "data.categorical=plan", "prep.scale=minmax", *AUTO]
    text = compose(run_table(table, *settings, k=2))
    assert re.search(r"\| 1: .* \| plan is (basic|not gold) \| 60 \| 100% \|", text)


def test_a_cluster_is_lost_without_the_one_feature_that_sets_it_apart(run_table, tmp_path):
    means = np.repeat([[9, 9, 0, 0], [0, 0, 0, 0], [0, 0, 9, 0]], [60, 50, 40], axis=0)
    X = means + np.random.default_rng(0).normal(size=(150, 4))
    run = run_table(save(tmp_path, X), "prep.scale=none", *AUTO, k=3)
    study = run.results.studies.features
    assert {one.column: study.lost(one) for one in study.needed} == {"f3": [2, 3]}
    assert study.survivors == [1]
    text = compose(run)
    assert "Cluster 1 survives every time. The result depends on *f3*" in text
    assert "Every cluster survives" not in text
    brief = compose(replace(run, config=changed(run.config, "report", style="brief")))
    assert "Some segments rest on *f3*" in brief and "No segment rests" not in brief


def test_no_feature_is_blamed_for_a_cluster_that_the_search_itself_loses():
    without = LeftOut(column="a", ari=0.5, jaccard=[0.9, 0.4])
    study = FeaturesStudy(rows=100, left_out=[without], control=[1, 0.5])
    assert (study.survivors, study.unclear, study.needed) == ([1], [2], [])


def test_auto_serves_a_table_of_customers_and_not_an_exercise(customers, run_table):
    assert "Every cluster survives" in compose(customers[0])
    iris = run_table(ROOT / "data" / "iris.csv", *AUTO)
    assert (iris.details.rules, iris.results.studies.features) == (None, None)
