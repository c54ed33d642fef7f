import hashlib
import json
import os
import shutil
from contextlib import suppress

import pytest
from run_folders import (
    QUICK,
    contents,
    copy_run,
    edit,
    edit_json,
    read_rows,
    shops,
    without_worker,
    write_table,
)

from kmeans_report.run_folder import layout

ANY_COMMAND = [["verify"], ["compare", "copy"], ["render"], ["assign", "shops.csv"]]


@pytest.fixture
def cli(cli):
    return without_worker(cli)


@pytest.fixture(scope="module")
def run(run_table, tmp_path_factory):
    table = write_table(tmp_path_factory.mktemp("data") / "shops.csv", shops())
    return run_table(
        table, "report.formats=xlsx", "report.author=A. Student", "report.student_id=007"
    )


@pytest.fixture
def copy(run, tmp_path):
    write_table(tmp_path / "shops.csv", shops())
    return copy_run(run, tmp_path / "copy")


def test_an_untouched_run_is_reproduced_and_left_alone(cli, run, copy):
    done = cli("verify", copy)
    assert done.code == 0
    for part in ("K = 3", "18, 12, 6", run.manifest.fingerprint, f"{run.results.inertia:.10g}"):
        assert part in done.out
    assert contents(copy) == contents(run.path)


@pytest.mark.parametrize("name", layout.RESULT_FILES)
def test_a_forged_result_is_caught_though_its_checksum_was_forged_too(cli, run, copy, name):
    edit(copy / name, "1", "2")
    forged = hashlib.sha256((copy / name).read_bytes()).hexdigest()
    edit_json(copy / "run.json", files=run.manifest.files | {name: forged})
    done = cli("verify", copy)
    assert done.code == 1 and f"Difference  {name}" in done.out


def test_the_first_difference_is_named(cli, run, copy):
    edit_json(copy / "results.json", silhouette=0.99)
    expected = f"silhouette: saved 0.99, recomputed {run.results.silhouette}"
    assert expected in cli("verify", copy).out


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("input/shops.csv", "s01,1", "s01,2"), ("config.yaml", "zscore", "minmax")],
)
def test_results_that_do_not_follow_from_the_input_fail(cli, copy, name, old, new):
    edit(copy / name, old, new)
    assert cli("verify", copy).code == 1


def test_a_missing_result_fails(cli, copy):
    (copy / "restarts.csv").unlink()
    done = cli("verify", copy)
    assert done.code == 1 and "restarts.csv is missing" in done.out


def test_an_edited_document_is_named_and_does_not_fail(cli, copy):
    (copy / "report.xlsx").write_bytes(b"edited")
    done = cli("verify", copy)
    assert done.code == 0 and "report.xlsx was edited; its text was not checked" in done.out


def test_changed_line_ends_change_nothing(cli, run, copy):
    for name, content in contents(copy).items():
        if not name.endswith(".xlsx"):
            (copy / name).write_bytes(content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    done = cli("verify", copy)
    assert done.code == 0 and "edited" not in done.out
    assert cli("compare", copy, run.path).err == ""
    assert cli("render", copy).code == 0


def test_another_version_is_held_to_the_partition_and_the_sse(cli, run, copy):
    edit_json(copy / "run.json", versions={"kmeans-report": "0.0.1"})
    edit_json(copy / "results.json", silhouette=0.5)
    done = cli("verify", copy)
    assert done.code == 0 and "0.0.1" in done.out and "Same partition" in done.out
    edit_json(copy / "results.json", inertia=run.results.inertia * 0.999)
    assert "SSE: saved" in cli("verify", copy).out
    edit(copy / "clustered_result.csv", "s05,1,", "s05,2,")
    done = cli("verify", copy)
    assert done.code == 1 and "the first being s05" in done.out


def test_submissions_get_a_row_each(cli, run, tmp_path):
    a, b, c, d = (copy_run(run, tmp_path / "class" / name / "runs" / "lab") for name in "abcd")
    (a / "run.json").write_bytes(b'{"format": 1, "na')
    edit(b / "centroids.csv", "18", "19")
    edit(c / "config.yaml", "A. Student", '"=1+1\\e[2J\\nreproduced"')
    shutil.rmtree(d / "input")
    (tmp_path / "class" / "e.zip").touch()
    done = cli("verify", "class", "--csv", "verdicts.csv")
    rows = read_rows(tmp_path / "verdicts.csv")
    assert done.code == 1
    verdicts = ["broken", "differs", "reproduced", "broken", "no run"]
    assert [row["verdict"] for row in rows] == verdicts
    assert {row["student_id"] for row in rows[:4]} == {"007"}
    assert rows[2]["author"].startswith("'=1+1")
    assert "\nreproduced" not in done.out and "\x1b" not in done.out


def test_a_fault_of_the_machine_is_not_held_against_the_folder(cli, run, copy, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("kmeans_report.pipeline.cluster", exhausted)
    assert cli("verify", copy).code == 3
    assert "2 not checked" in cli("verify", copy, run.path).out


def test_a_named_path_without_a_run_does_not_pass(cli, copy, tmp_path):
    (tmp_path / "empty").mkdir()
    assert cli("verify", "empty").code == 2
    assert cli("verify", copy, "empty").code == 1


@pytest.mark.parametrize("command", [*ANY_COMMAND, ["run"]])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("input/shops.csv", "../shops.csv"),
        ("input/shops.csv", "input\\..\\..\\shops.csv"),
        ("notes: null", "notes: HERE/shops.csv"),
        ("start: kmeans++", "start: ../shops.csv"),
    ],
)
def test_a_path_that_leads_outside_is_refused(cli, copy, tmp_path, command, old, new):
    edit(copy / "config.yaml", old, new.replace("HERE", tmp_path.as_posix()))
    done = cli(command[0], copy / "config.yaml" if command == ["run"] else copy, *command[1:])
    assert done.code == 2 and "leads outside" in done.err


@pytest.mark.parametrize("command", ANY_COMMAND)
def test_a_link_is_refused(cli, copy, tmp_path, command):
    (tmp_path / "elsewhere").mkdir()
    with suppress(OSError):
        (copy / "figures").symlink_to(tmp_path / "elsewhere")
    if not os.path.lexists(copy / "figures"):  # Wine makes none, and raises nothing
        pytest.skip("this account may not make links")
    done = cli(command[0], copy, *command[1:])
    assert done.code == 2 and "is a link" in done.err


def test_a_template_in_the_folder_is_not_used(cli, copy):
    (copy / "report.md.j2").write_text("{{ 1 / 0 }}", encoding="utf-8")
    edit(copy / "config.yaml", "template: null", "template: report.md.j2")
    assert cli("render", copy).code == cli("run", copy / "config.yaml").code == 0


def test_names_in_the_manifest_are_not_followed(cli, run, copy):
    edit_json(copy / "run.json", files=run.manifest.files | {"../shops.csv": "0"})
    assert "../shops.csv is missing" in cli("verify", copy).out


@pytest.mark.parametrize("command", [*ANY_COMMAND, ["run"]])
def test_a_newer_format_is_refused_by_name(cli, copy, command):
    (copy / "run.json").write_text('{"format": 3}', encoding="utf-8")
    edit(copy / "config.yaml", "seed:", "a_later_key: 1\nseed:")
    done = cli(command[0], copy, *command[1:])
    assert done.code == 2 and "format 3" in done.err
    assert "format 3" in cli("list", ".").err


@pytest.mark.parametrize("command", ANY_COMMAND[1:])
@pytest.mark.parametrize("name", ["run.json", "results.json", "model.json", layout.DETAILS])
def test_a_truncated_or_missing_file_is_named(cli, copy, command, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:200])
    cut = cli(command[0], copy, *command[1:])
    (copy / name).unlink()
    for done in (cut, cli(command[0], copy, *command[1:])):
        assert done.code == 2 and name.rpartition("/")[2] in done.err


def test_a_zipped_and_moved_folder_serves_every_command(cli, tmp_path):
    import xlsxwriter

    rows = [["门店", "人数", "销量"], *shops()[1:]]
    with xlsxwriter.Workbook(tmp_path / "门店 数据.xlsx") as book:
        sheet = book.add_worksheet("门店")
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    (tmp_path / "心得.md").write_text("## 结论\n\n门店分为三类。\n", encoding="utf-8")
    made = cli("run", "门店 数据.xlsx", *QUICK, "--set", "report.notes=心得.md").path
    assert all(name.isascii() for name in contents(made))
    archive = shutil.make_archive("handed-in", "zip", made.parent)
    shutil.rmtree(made.parent)
    for name in ("门店 数据.xlsx", "心得.md"):
        (tmp_path / name).unlink()
    assert cli("verify", archive).code == 0 and "Unpack" in cli("render", archive).err
    shutil.unpack_archive(archive, tmp_path / "作业 第一次")
    moved = (tmp_path / "作业 第一次" / made.name).rename(tmp_path / "作业 第一次" / "我的 实验")

    assert cli("verify", moved.parent).code == 0
    assert "门店 数据.xlsx" in cli("list", moved.parent).out
    assert cli("compare", moved, cli("run", moved / "config.yaml").path).code == 0
    placed = cli("assign", moved.parent / "latest", write_table(tmp_path / "新 门店.csv", rows))
    assert cli("compare", moved, placed.path).code == 0
    settings = ["--set", "report.formats=md", "--set", "report.language=zh"]
    assert cli("render", moved, *settings).code == 0
    report = (moved / "report.md").read_text(encoding="utf-8")
    assert "门店分为三类" in report
    assert json.loads((moved / "run.json").read_bytes())["fingerprint"] in report


@pytest.mark.parametrize("name", ["copy/clustered_result.csv", "copy/input/shops.csv", "a.xlsx"])
def test_the_verdicts_replace_no_result_and_no_workbook(cli, copy, tmp_path, name):
    (tmp_path / "a.xlsx").write_bytes(b"marks")
    before = (tmp_path / name).read_bytes()
    assert cli("verify", copy, "--csv", name).code == 2
    assert (tmp_path / name).read_bytes() == before
