import json

import pytest
from run_folders import read_rows, shops, write_table

NAMES = ["Small", "Busy", "Large"]


@pytest.fixture(scope="module")
def run(run_table, tmp_path_factory):
    table = write_table(tmp_path_factory.mktemp("data") / "shops.csv", shops())
    return run_table(table, "report.cluster_names=[Small, Busy, Large]", k=3)


@pytest.fixture
def later(cli, run, tmp_path):
    """All Small shops but two have grown Large, one Busy shop has closed, and one shop is new."""
    own = {row["shop"]: row["cluster"] for row in read_rows(run.path / "clustered_result.csv")}
    header, *rows = shops()
    small, busy, large = ([row for row in rows if own[row[0]] == c] for c in "123")
    grown = [[row[0], *large[0][1:]] for row in small[2:]]
    rows = [*small[:2], *grown, *busy[1:], *large, ["new", *busy[0][1:]]]
    return cli("assign", run.path, write_table(tmp_path / "new.csv", [header, *rows])), len(grown)


def test_assign_tells_who_moved(run, later):
    done, grown = later
    rows = read_rows(done.path)
    moved = [row for row in rows if row["cluster_changed"] == "true"]
    assert [(r["cluster_name_before"], r["cluster_name"]) for r in moved] == [
        ("Small", "Large")
    ] * grown
    assert [row["shop"] for row in rows if not row["cluster_before"]] == ["new"]
    lines = [" ".join(line.split()) for line in done.out.splitlines()]
    assert f"1 2 {run.results.sizes[0] / 36:.1%} -> 5.6% Small" in lines
    assert f"1 Small 2 - {grown}" in lines and "of the 35 rows in both; 1 new" in done.out


def test_compare_keeps_the_clusters_of_an_assignment_however_many_moved(cli, run, later):
    done, grown = later
    told = json.loads(cli("compare", run.path, done.path, "--json").out)
    assert [(one["name_a"], one["name_b"]) for one in told["clusters"]] == [(n, n) for n in NAMES]
    assert told["clusters"][0]["share_b"] == 2 / 36 and told["rows_changed"] == grown
    moves = [(one["name_a"], one["name_b"], one["rows"]) for one in told["flows"] if one["moved"]]
    assert moves == [("Small", "Large", grown)]
    assert f"1 Small 2 - {grown}" in " ".join(cli("compare", run.path, done.path).out.split())


def test_row_numbers_are_not_taken_for_the_same_rows(run_table, cli, tmp_path):
    header, *rows = shops()
    numbered = [["", *header[1:]], *([i, *row[1:]] for i, row in enumerate(rows))]
    table = write_table(tmp_path / "own.csv", numbered)
    done = cli("assign", run_table(table, k=3).path, table)
    assert "Moved" not in done.out and "cluster_before" not in read_rows(done.path)[0]
