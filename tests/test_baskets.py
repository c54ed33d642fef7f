"""A list of who took what, clustered as a table of 0 and 1."""

import numpy as np
import pandas as pd
import pytest
from paths import BARE

from kmeans_report.stages.render import figures
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.outline import compose

BASKETS = "data.baskets=who,offer"


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    """Three kinds of customer, each fond of four of the twelve offers."""
    rng = np.random.default_rng(0)
    pairs = [
        (f"c{who}", 4 * (who % 3) + offer + 1)
        for who in range(60)
        for offer in rng.integers(0, 4, size=6)
    ]
    table = pd.DataFrame([*pairs, ("", 3)], columns=["who", "offer"])
    table.to_csv(path := tmp_path_factory.mktemp("baskets") / "offers.csv", index=False)
    return path, table[:-1]


@pytest.fixture(scope="module")
def run(run_table, listed):
    return run_table(
        listed[0], BASKETS, "prep.scale=none", "studies.k=2", "studies.rules=true", k=3
    )


def test_the_table_is_pandas_crosstab(run, listed):
    expected = pd.crosstab(listed[1].who, listed[1].offer).clip(upper=1).add_prefix("offer ")
    written = pd.read_csv(run.path / "clustered_result.csv", index_col="who")
    assert run.results.features == list(expected)
    assert (written.loc[expected.index, list(expected)] == expected).all(axis=None)
    assert run.results.sizes == [20, 20, 20]
    assert "lists 361 pairs" in compose(run) and "is 1 entry that lacks" in compose(run)


def test_names_and_rules_say_which_offers(run):
    assert all(any(letter.isdigit() for letter in name) for name in cluster_names(run))
    levels = {one.level for rule in run.details.rules.rules for one in rule.conditions}
    assert levels == {"0", "1"} and " is not " not in compose(run).partition("Rules for")[2][:900]


def test_each_k_has_its_silhouette_plot(run):
    with figures.drawn(run, "other_silhouettes") as (figure, _):
        assert [len(axes.collections) for axes in figure.axes] == [2, 3]
        assert figure.axes[1].get_title() == f"K = 3, mean {run.results.silhouette:.3f}"


def test_a_workbook_is_verified_from_the_folder_alone(cli, listed, tmp_path):
    listed[1].to_excel(tmp_path / "offers.xlsx", index=False)
    settings = [word for setting in (*BARE, BASKETS) for word in ("--set", setting)]
    folder = cli("run", "offers.xlsx", "-k", 3, *settings).path
    (tmp_path / "offers.xlsx").unlink()
    assert cli("verify", folder, "--time-limit", 0).code == 0


def test_one_column_is_refused(cli, listed):
    assert "name two columns" in cli("run", listed[0], "--set", "data.baskets=who").err


def test_a_new_list_is_assigned_though_it_lacks_most_offers(cli, run, tmp_path):
    (tmp_path / "new.csv").write_text("who,offer\nAda,1\nAda,2\nAda,3\nAda,99\nBo,10\nBo,12\n")
    assert cli("assign", run.path, "new.csv", "--output", "placed.csv").code == 0
    old = pd.read_csv(run.path / "clustered_result.csv", index_col="who").cluster
    assert pd.read_csv(tmp_path / "placed.csv").cluster.tolist() == [old["c0"], old["c2"]]


def test_a_frame_indexed_by_owner_and_item_loses_no_item(run, listed, run_table):
    frame = listed[1].assign(count=1).set_index(["who", "offer"])
    assert run_table(frame, BASKETS, k=3).results.features == run.results.features
