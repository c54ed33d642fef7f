import json
import random

import pytest
from paths import CASES
from run_folders import IRIS, copy_run, edit, read_rows, shops, write_table
from sklearn.metrics import adjusted_rand_score


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS)


@pytest.fixture(scope="module")
def raw(run_table):
    return run_table(IRIS, "prep.scale=none")


def clusters(run):
    return {row["id"]: row["cluster"] for row in read_rows(run.path / "clustered_result.csv")}


def test_two_runs_of_one_config_are_the_same(cli, iris, run_table):
    done = cli("compare", iris.path, run_table(IRIS, "report.language=zh").path)
    assert done.code == 0
    assert done.out.count("the same") == 3 and "agree at" in done.out


def test_a_difference_is_explained(cli, iris, raw):
    done = cli("compare", iris.path, raw.path, "--json")
    report, a, b = json.loads(done.out), clusters(iris), clusters(raw)
    assert (done.code, report["rows_compared"]) == (1, 150)
    assert report["ari"] == pytest.approx(adjusted_rand_score([*a.values()], [*b.values()]))
    assert [move["id"] for move in report["changed"]] == [key for key in a if a[key] != b[key]]
    assert report["causes"]["settings"] == {"prep.scale": ["minmax", "none"]}
    assert report["causes"]["same_input"] and "3" in report["causes"]["k_curves"]
    assert [match["shift"] > 0 for match in report["clusters"]] == [True, False, True]
    assert "prep.scale: minmax -> none" in cli("compare", iris.path, raw.path).out
    assert cli("compare", iris.path, raw.path, "--min-ari", "0.8").code == 0


def test_three_runs_give_a_matrix(cli, iris, raw):
    done = cli("compare", iris.path, raw.path, iris.path, "--json")
    matrix = json.loads(done.out)["ari_matrix"]
    assert done.code == 1
    assert matrix[0][2] == 1 and matrix[0][1] == matrix[1][0] == matrix[1][2] < 1
    assert cli("compare", iris.path, raw.path, iris.path).out.count("1.000000") == 5


@pytest.mark.parametrize("header", [[], [["flower", "group"]], [["ID", "idx"]], [["idx", "label"]]])
def test_a_table_joins_on_id_in_any_order_and_numbering(cli, iris, tmp_path, header):
    rows = [[key, {"1": 7, "2": 0, "3": 4}[value]] for key, value in clusters(iris).items()]
    random.Random(1).shuffle(rows)
    table = write_table(tmp_path / "mine.csv", header + rows)
    assert cli("compare", iris.path, table).code == cli("compare", table, iris.path).code == 0


@pytest.mark.parametrize("form", ["{:.0f}\n", "   {:.7e}\r\n", "group{:.0f}\n"])
def test_a_bare_column_joins_by_row(cli, iris, tmp_path, form):
    lines = [form.format(4 - int(value)) for value in clusters(iris).values()]
    table = tmp_path / "idx.txt"
    table.write_bytes("".join(lines).encode())
    assert cli("compare", iris.path, table).code == 0
    table.write_bytes("".join(lines[:-2]).encode())
    done = cli("compare", iris.path, table)
    assert done.code == 2 and "148" in done.err


def test_a_bare_column_may_skip_the_rows_left_out(cli, run_table, tmp_path):
    run = run_table(CASES / "dropped-rows" / "data.csv", "prep.impute=drop", k=2)
    for labels in ("1 1 2 1 2 2", "1 NaN 1 2 1 NaN 2 2"):
        table = write_table(tmp_path / "idx.csv", [[label] for label in labels.split()])
        assert cli("compare", run.path, table).code == 0


def test_status_0_needs_the_same_ids_as_text(cli, tmp_path):
    rows = [["id", "cluster"], ["007", 1], ["7", 2], ["NA", 1], ["=x", 2]]
    a = write_table(tmp_path / "a.csv", rows)
    b = write_table(tmp_path / "b.csv", [rows[0], ["07", 1], *rows[2:]])
    done = cli("compare", a, b, "--json")
    report = json.loads(done.out)
    assert (done.code, report["ari"], report["rows_compared"]) == (1, 1, 3)
    assert (report["only_in_a"]["ids"], report["only_in_b"]["ids"]) == (["007"], ["07"])
    strangers = write_table(tmp_path / "c.csv", [rows[0], ["p", 1], ["q", 2]])
    done = cli("compare", a, strangers, "--min-ari", "-1")
    assert done.code == 1 and "no clustered ID" in done.out


def test_ids_that_look_like_formulas_still_join(cli, run_table, tmp_path):
    header, *rows = shops()
    rows = [[f"={name}", *rest] for name, *rest in rows]
    run = run_table(write_table(tmp_path / "shops.csv", [header, *rows]), k=3)
    labels = [[row[0], row[1] // 20] for row in rows]
    assert cli("compare", run.path, write_table(tmp_path / "mine.csv", labels)).code == 0


def test_repeated_ids_join_by_row_on_one_input_and_are_refused_otherwise(cli, run_table, tmp_path):
    source = CASES / "excel-roundtrip" / "resaved_by_excel.csv"
    first, second = run_table(source, k=2), run_table(source, "seed=1", k=2)
    report = json.loads(cli("compare", first.path, second.path, "--json").out)
    assert (report["same"], report["joined_on"]) == (True, "row")
    assert report["rows_compared"] == first.results.rows_in

    header, *lines = source.read_text(encoding="utf-8-sig").splitlines()
    other = tmp_path / "reversed.csv"
    other.write_text("\n".join([header, *reversed(lines)]), encoding="utf-8")
    done = cli("compare", first.path, run_table(other, k=2).path)
    assert done.code == 2 and "repeated IDs" in done.err


def test_one_input_under_two_id_columns_joins_by_row(cli, run_table, tmp_path):
    table = write_table(tmp_path / "shops.csv", shops())
    named, numbered = run_table(table, k=3), run_table(table, "data.id=none", k=3)
    assert cli("compare", named.path, numbered.path).code == 0


@pytest.mark.parametrize("seed", range(8))
def test_random_labelings_agree_with_a_plain_join(cli, tmp_path, seed):
    draw = random.Random(seed)
    a, b = (
        {f"r{row}": draw.randrange(k) for row in draw.sample(range(60), 45)}
        for k in (draw.randint(1, 6), draw.randint(2, 6))
    )
    tables = [
        write_table(tmp_path / name, [["id", "cluster"], *side.items()])
        for name, side in (("a.csv", a), ("b.csv", b))
    ]
    report = json.loads(cli("compare", *tables, "--json").out)
    shared = [key for key in a if key in b]
    expected = adjusted_rand_score([a[key] for key in shared], [b[key] for key in shared])
    assert report["ari"] == pytest.approx(expected)
    assert report["only_in_b"]["ids"] == [key for key in b if key not in a]
    assert sum(match["shared"] for match in report["clusters"]) + report["rows_changed"] == len(
        shared
    )


def test_an_edited_table_of_clusters_is_named(cli, iris, tmp_path):
    copy = copy_run(iris, tmp_path / "copy")
    edit(copy / "clustered_result.csv", "\n1,2,", "\n1,3,")
    done = cli("compare", iris.path, copy)
    assert done.code == 1
    assert "1 (2 -> 3)" in done.out and "changed after the run" in done.err


def test_one_run_is_not_enough(cli, iris):
    assert cli("compare", iris.path).code == 2


def test_tables_of_labels_keep_a_row_named_total(cli, run_table, tmp_path):
    ids = ["=A1", "+86", "@me", "007", "7", "Total"]
    rows = zip(ids, [1.5, 1.25, 1.75, 9.5, 9.25, 9.75], strict=True)
    table = tmp_path / "table.csv"
    table.write_text("id,u\n" + "".join(f"{i},{u}\n" for i, u in rows), "utf-8")
    run = run_table(table, "data.footer=0", k=2)
    pairs = "".join(f"{i},{c}\n" for i, c in zip(ids, "111222", strict=True))
    for text in ("id,cluster\n" + pairs, "2,2,2,1,1,1\n"):
        (tmp_path / "labels.csv").write_text(text, "utf-8")
        assert cli("compare", run.path, "labels.csv").code == 0
    assert cli("compare", run.path, run.path / "clustered_result.csv").code == 0
    assert cli("verify", run.path, "--time-limit", 0).code == 0
