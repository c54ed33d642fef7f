import random

import pytest
from run_folders import read_rows, shops, write_table


@pytest.fixture(scope="module")
def run(run_table, tmp_path_factory):
    table = write_table(tmp_path_factory.mktemp("data") / "shops.csv", shops())
    return run_table(table, "report.cluster_names=[Small, Busy, =Large]", k=3)


@pytest.fixture
def place(cli, tmp_path):
    def invoke(run, rows, *options):
        done = cli("assign", run.path, write_table(tmp_path / "new.csv", rows), *options)
        assert done.code == 0, done.err
        return read_rows(done.path), done

    return invoke


def outcome(rows):
    return {row["shop"]: (row["cluster"], row["dist2centroid"]) for row in rows}


def with_region():
    header, *rows = shops()
    return [[*header, "region"]] + [[*row, ("North", "South")[i % 2]] for i, row in enumerate(rows)]


@pytest.mark.parametrize(
    "settings",
    [
        [],
        ["prep.log=sales", "prep.scale=robust", "prep.outliers=clip", "prep.outlier_z=1.5"],
        ["prep.pca=2", "prep.whiten=true", "data.features=staff,sales,region"],
        ["restarts.distance=cityblock", "prep.outliers=impute"],
        ["restarts.distance=cosine"],
    ],
)
def test_the_runs_own_rows_get_their_own_clusters_in_any_company(
    run_table, place, tmp_path, settings
):
    header, *rows = with_region()
    rows[3][1] = ""
    run = run_table(write_table(tmp_path / "own.csv", [header, *rows]), *settings, k=3)
    own = outcome(read_rows(run.path / "clustered_result.csv"))
    placed, done = place(run, [header, *rows])
    assert outcome(placed) == own and done.err == ""
    for some in (rows[3:4], random.Random(0).sample(rows, 5)):
        placed, _ = place(run, [row[::-1] for row in [header, *some]])
        assert outcome(placed) == {row[0]: own[row[0]] for row in some}


def test_names_far_rows_and_gaps_are_marked(run, place):
    rows = [["Sales ", "shop", "staff", "note"], [100, "001", 50, "a"], [9000, "b", 30, "b"]]
    placed, _ = place(run, [*rows, ["", "c", 10, "c"]])
    added = ["cluster", "cluster_name", "dist2centroid", "far", "gaps_filled"]
    assert list(placed[0]) == ["shop", *added, "Sales", "staff", "note"]
    assert [(r["shop"], r["cluster_name"], r["far"], r["gaps_filled"]) for r in placed] == [
        ("001", "'=Large", "false", "0"),
        ("b", "Busy", "true", "0"),
        ("c", "Small", "false", "1"),
    ]


def test_a_row_without_any_value_gets_no_cluster(run, place):
    placed, done = place(run, [*shops()[:3], ["empty", "", ""], *shops()[3:]])
    assert [row["shop"] for row in placed if not row["cluster"]] == ["empty"]
    assert "Left out    1 row" in done.out and "Gaps" not in done.out


def test_drift_is_reported_and_fresh_rows_of_the_same_kind_are_not(run, place):
    header, *rows = shops(seed=1)
    assert place(run, [header, *rows])[1].err == ""
    assert "cluster 3 from 17% to 100%" in place(run, [header, *rows[30:] * 5])[1].err
    warnings = place(run, [header, *([n, x, y + 200] for n, x, y in rows)])[1].err
    assert "mean distance" in warnings and "sales from" in warnings and "staff" not in warnings


def test_a_category_may_be_spelled_another_way_or_be_new(run_table, place, tmp_path):
    header, *rows = with_region()
    table = write_table(tmp_path / "own.csv", [header, *rows])
    run = run_table(table, "data.features=staff,sales,region", k=3)
    own = outcome(read_rows(run.path / "clustered_result.csv"))
    respelled = [[*row[:3], "NORTH"] for row in rows[:6:2]]
    placed, done = place(run, [header, *respelled, [*rows[1][:3], "West"]])
    assert outcome(placed[:3]).items() <= own.items()
    assert "never saw: West." in done.err


def test_the_runs_decimal_mark_holds_for_new_rows(run_table, cli, tmp_path):
    table = tmp_path / "own.csv"
    table.write_bytes(b"shop;x;y\na;1,100;1\nb;1,200;2\nc;9,100;1\nd;9,200;2\ne;9,300;2\n")
    run = run_table(table, "data.decimal=comma", "prep.scale=none", k=2)
    (tmp_path / "new.csv").write_bytes(b"shop;x;y\nf;1,150;1\n")
    assert read_rows(cli("assign", run.path, "new.csv").path)[0]["cluster"] == "2"


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([["shop", "staff"], ["a", 1]], [], "lacks sales"),
        ([["shop", "staff", "sales"], ["a", 1, "high"], ["b", 2, "low"]], [], "mostly text"),
        (shops(), ["-o", "new.csv"], "the table itself"),
        (shops(), ["-o", "new.xlsx"], ".csv"),
        (shops(), ["--set", "prep.scale=none"], "prep.scale"),
    ],
)
def test_what_cannot_be_placed_is_refused(cli, run, tmp_path, rows, options, cause):
    done = cli("assign", run.path, write_table(tmp_path / "new.csv", rows), *options)
    assert done.code == 2 and cause in done.err
    assert [path.name for path in tmp_path.iterdir()] == ["new.csv"]


def test_columns_without_names_are_not_shifted(run_table, cli, tmp_path):
    rows = shops()[1:]
    run = run_table(write_table(tmp_path / "own.csv", [row[1:] for row in rows]), k=3)
    longer = write_table(tmp_path / "new.csv", [[i, *row[1:]] for i, row in enumerate(rows)])
    assert "no header" in cli("assign", run.path, longer).err


def test_nothing_is_overwritten_unasked(cli, run, place):
    names = [place(run, shops())[1].path.name for _ in range(2)]
    assert names == ["new_assigned.csv", "new_assigned-2.csv"]
    done = cli("assign", run.path, "new.csv", "-o", run.path / "clustered_result.csv")
    assert done.code == 2
