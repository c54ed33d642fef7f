import errno
import hashlib
import json
import os
import platform
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from paths import BARE, CASES, ROOT
from run_folders import IRIS, QUICK, contents, file_limit, python, read_rows, shops, write_table

import kmeans_report
from kmeans_report import pipeline
from kmeans_report.cli import main
from kmeans_report.commands.console import status_line
from kmeans_report.config.file import load_config
from kmeans_report.records.selection import KPoint
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.atomic import new_folder

COMMANDS = ["run", "compare", "verify", "assign", "render", "init", "list"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions or limits")


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS)


@pytest.fixture
def table(tmp_path):
    return write_table(tmp_path / "shops.csv", shops())


def test_the_folder_holds_every_file_with_its_checksum(iris):
    files = contents(iris.path)
    assert re.fullmatch(r"\d{8}-\d{6}-iris_k3", iris.path.name)
    others = {"run.json", "config.yaml", "input/iris.csv", "details/details.json"}
    assert set(files) == {*layout.RESULT_FILES, *others, "code/main.py", "code/data.csv"}
    manifest = json.loads(files.pop("run.json"))
    assert manifest["format"] == 2
    assert manifest["files"] == {name: hashlib.sha256(files[name]).hexdigest() for name in files}
    original = (ROOT / "data" / "iris.csv").read_bytes()
    assert manifest["input"]["sha256"] == hashlib.sha256(original).hexdigest()
    assert {"read", "prep", "select_k", "restarts", "render"} <= set(manifest["durations"])
    assert "path: input/iris.csv" in files["config.yaml"].decode()


def test_the_csv_files_agree_with_the_results(iris):
    rows = read_rows(iris.path / "clustered_result.csv")
    assert list(rows[0])[:3] == ["id", "cluster", "dist2centroid"]
    assert [sum(row["cluster"] == c for row in rows) for c in "123"] == [61, 50, 39]
    assert sum(float(row["dist2centroid"]) ** 2 for row in rows) == pytest.approx(6.982216)
    centroids = read_rows(iris.path / "centroids.csv")
    written = [[float(row[name]) for name in iris.results.features] for row in centroids]
    assert written == iris.results.centroids
    assert list(read_rows(iris.path / "k_selection.csv")[0]) == list(KPoint.model_fields)
    assert len(read_rows(iris.path / "restarts.csv")) == 20


def test_the_summary_leads_with_the_result_and_ends_with_the_folder(cli, table):
    done = cli("run", table, *QUICK, "--set", "report.formats=xlsx")
    assert done.code == 0
    order = ["Clusters", "18 ", "K = 3", "ID: shop", "[data.id]", "advice.md", "report.xlsx"]
    assert sorted(order, key=done.out.index) == order and (done.path / "advice.md").is_file()
    assert (done.path / "run.json").is_file()
    assert "\r" not in done.err
    quiet = cli("run", table, *QUICK, "--quiet")
    assert (quiet.out, quiet.err) == (f"{quiet.path}\n", "")


def test_the_summary_of_an_untidy_table_fits_a_screen_in_chinese(cli, tmp_path):
    _, *rows = shops()
    rows = [[*row, 2020 + i % 2, "东西"[i % 2]] for i, row in enumerate(rows)]
    rows[0][1], rows[1][1], rows[2][2] = "", -999, 1e6
    table = write_table(tmp_path / "门店.csv", [["门店", "人数", "销量", "年份", "区域"], *rows])
    settings = ["--set", "report.language=zh", "--set", "report.formats=xlsx", "-k", 12]
    *lines, _ = cli("run", table, *QUICK, *settings).out.splitlines()
    assert len(lines) < 24 and "另有 7 个簇" in lines[5]
    assert [line for line in lines if re.search("[A-Za-z]{2,} [a-z]{2,} ", line)] == []


@pytest.mark.parametrize("impute", ["auto", "median"])
def test_the_line_on_privacy_names_every_file_with_the_tables_rows(cli, table, impute):
    done = cli(
        "run", table, *QUICK, "--set", f"prep.impute={impute}", "--set", "report.formats=xlsx"
    )
    values = [str(row[2]).encode() for row in shops()[1:] if row[2] % 1]
    holders = {"report.xlsx"} | {
        name.replace("shops.csv", "")
        for name, content in contents(done.path).items()
        if all(value in content for value in values)
    }
    assert set(re.search(r"\((.*)\)", done.out.splitlines()[-2])[1].split(", ")) == holders


def test_windows_leaves_arguments_as_they_were_typed(cli, table, monkeypatch):
    write_table(Path("shops1.csv"), shops()[:9])
    table.rename("shops[1].csv")
    typed = ["run", "shops[1].csv", *QUICK, "--set", "report.title=$$ and $HOME"]
    monkeypatch.setattr(sys, "argv", ["kmeans-report", *typed])
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert main() == 0
    config = load_config(next(Path("runs").glob("*/config.yaml")))
    assert (config.data.path.name, config.report.title) == ("shops[1].csv", "$$ and $HOME")


def test_python_returns_the_run_and_prints_nothing(table, tmp_path, capsys):
    run = kmeans_report.run(str(table), k=2, set=BARE, out=tmp_path / "out")
    assert (run.results.k, run.path.parent.name) == (2, "out")
    assert run.config.data.path == run.path / "input" / "shops.csv"
    assert capsys.readouterr() == ("", "")


def test_a_folder_tells_nothing_of_the_machine_and_keeps_no_template(cli, tmp_path):
    home = tmp_path / "private-home"
    home.mkdir()
    (home / "mine.txt").write_text("## Purpose\n\nMy own words.\n", encoding="utf-8")
    (home / "report.md.j2").write_text("# My own outline\n", encoding="utf-8")
    start = write_table(home / "start.csv", [["staff", "sales"], [10, 100], [30, 400], [50, 100]])
    settings = [f"report.notes={home / 'mine.txt'}", f"report.template={home / 'report.md.j2'}"]
    settings += [f"restarts.start={start}", "report.formats=md"]
    table = write_table(home / "shops.csv", shops())
    done = cli("run", table, *QUICK, *(part for one in settings for part in ("--set", one)))
    files = contents(done.path)
    assert {"input/notes.md", "input/start/start.csv"} <= set(files)
    assert b"My own outline" in files["report.md"]
    assert b"template: null" in files["config.yaml"]
    for content in files.values():
        assert b"private-home" not in content and tmp_path.name.encode() not in content
    assert platform.node() not in json.loads(files["run.json"])["system"].split()


def test_rows_left_out_keep_their_place_and_clashing_names_step_aside(run_table, tmp_path):
    run = run_table(CASES / "dropped-rows" / "data.csv", "prep.impute=drop", k=2)
    rows = [list(row.values())[:3] for row in read_rows(run.path / "clustered_result.csv")]
    assert [row for row in rows if not row[1]] == [["r2", "", ""], ["r6", "", ""]]

    cells = [["id", "size", "cluster", "cluster_input"]]
    cells += [[name, staff, "old", "older"] for name, staff, _ in shops()[1:]]
    run = run_table(write_table(tmp_path / "clash.csv", cells), "data.id=none", k=3)
    first = read_rows(run.path / "clustered_result.csv")[0]
    assert (first["id"], first["id_input"], first["cluster"]) == ("1", "s01", "1")
    assert (first["cluster_input_input"], first["cluster_input"]) == ("old", "older")
    assert list(read_rows(run.path / "centroids.csv")[0]) == ["cluster", "size", "size_input"]


def test_centroids_can_be_given_back_as_the_start(iris, run_table):
    again = run_table(IRIS, f"restarts.start={iris.path / 'centroids.csv'}")
    for name in ("centroids.csv", "clustered_result.csv"):
        assert (again.path / name).read_bytes() == (iris.path / name).read_bytes()


def test_runs_started_together_get_a_folder_each(tmp_path):
    def claim(number):
        with new_folder(tmp_path / "same-second") as (draft, final):
            (draft / "owner").write_text(str(number), encoding="utf-8")
        return final

    (tmp_path / "same-second").mkdir()
    with ThreadPoolExecutor(8) as pool:
        folders = list(pool.map(claim, range(40)))
    assert [int((folder / "owner").read_bytes()) for folder in folders] == list(range(40))
    assert len(list(tmp_path.iterdir())) == 41


def test_a_folder_held_by_a_virus_scanner_is_renamed_a_moment_later(tmp_path, monkeypatch):
    rename = Path.rename

    def refuse_once(*_):
        monkeypatch.setattr(Path, "rename", rename)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "rename", refuse_once)
    with new_folder(tmp_path / "run"):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


@posix_only
def test_the_folder_has_ordinary_permissions(iris, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    usual = {(tmp_path / name).stat().st_mode for name in ("folder", "file")}
    assert {path.stat().st_mode for path in (iris.path, *iris.path.rglob("*"))} == usual


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_leaves_nothing(cli, table, monkeypatch, number):
    monkeypatch.setattr(pipeline, "analyse", lambda *_: signal.raise_signal(number))
    done = cli("run", table, *QUICK)
    assert (done.code, done.out) == (128 + number, "")
    assert "Stopped" in done.err
    assert not list(Path("runs").iterdir())


def test_a_killed_run_is_not_taken_for_a_finished_one(cli, table):
    die = "lambda stage: stage == 'render' and os._exit(9)"
    script = f"import os, kmeans_report; kmeans_report.run('shops.csv', set={BARE}, progress={die})"
    assert python("-c", script).returncode == 9
    (left,) = Path("runs").iterdir()
    assert (left / "results.json").exists()
    listed = cli("list")
    assert listed.out == "" and "killed" in listed.err
    assert "did not finish" in cli("compare", left, left).err
    assert cli("verify", "runs").code == cli("render", "latest").code == 2


def test_a_full_disk_leaves_nothing(cli, table, iris):
    with file_limit(3000):
        done = cli("run", table, *QUICK)
    assert done.code == 3
    assert "No run was kept" in done.err and "Traceback" not in done.err
    assert not list(Path("runs").iterdir())


def test_an_unwritable_place_is_named(cli, table, monkeypatch):
    assert "a file is in the way" in cli("run", table, *QUICK, "--out", table / "runs").err

    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    done = cli("run", table, *QUICK)
    assert done.code == 3
    assert "Read-only file system" in done.err and "--out" in done.err


@pytest.mark.parametrize("broken", ["formats.write_document", "outline.compose"])
def test_a_failed_document_keeps_the_run(cli, table, monkeypatch, broken):
    monkeypatch.setattr(f"kmeans_report.stages.render.{broken}", lambda *_: 1 / 0)
    done = cli("run", table, *QUICK, "--set", "report.formats=xlsx")
    assert done.code == 3
    assert "division by zero" in done.err and "results are kept" in done.err
    assert cli("verify", done.path, "--time-limit", 0).code == 0


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.csv"], "missing.csv"),
        (["shops.csv", "-k", "100"], "100"),
        (["shops.csv", "-k", "three"], "three"),
        (["shops.csv", "--set", "prep.scael=none"], "scale"),
        (["shops.csv", "--set", "report.notes=gone.md"], "gone.md"),
        (["shops.csv", "--jobs", "0"], "--jobs"),
    ],
)
def test_bad_input_is_status_2_and_leaves_no_run(cli, table, args, cause):
    done = cli("run", *QUICK, *args)
    assert (done.code, done.out) == (2, "")
    assert cause in done.err and "Traceback" not in done.err
    assert not list(Path().glob("runs/*"))


def test_a_bug_keeps_its_traceback_and_is_status_3(cli, table, monkeypatch):
    monkeypatch.setattr(pipeline, "analyse", lambda *_: 1 / 0)
    done = cli("run", table, *QUICK)
    assert done.code == 3 and "Traceback" in done.err


def test_a_console_without_chinese_does_not_crash(tmp_path):
    table = write_table(tmp_path / "门店.csv", [["门店", "人数", "销量"], *shops()[1:]])
    env = os.environ | {"PYTHONIOENCODING": "ascii:strict", "LC_ALL": "C", "PYTHONUTF8": "0"}
    done = python("-m", "kmeans_report", "init", table.name, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    args = ["run", "config.yaml", "--set", "data.features=人数", *QUICK]
    done = python("-m", "kmeans_report", *args, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    assert rb"\u4eba\u6570" in done.stdout


def test_progress_shows_on_a_terminal_only(capsys, monkeypatch):
    with status_line() as show:
        show("Clustering")
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    seen, deadline = "", time.monotonic() + 20
    with status_line() as show:
        show("Clustering")
        while "Clustering" not in seen and time.monotonic() < deadline:
            time.sleep(0.05)
            seen += capsys.readouterr().err
    assert "Clustering" in seen
    assert capsys.readouterr().err.endswith(" " * 60 + "\r")


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_an_example_and_a_section_in_the_manual(cli, command):
    text = cli(command, "--help").out
    assert f"kmeans-report {command}" in text.partition("Example:")[2]
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    section = manual.partition(f"\n## {command}\n")[2].partition("\n## ")[0]
    assert section
    for option in set(re.findall(r"--[a-z-]+", text)) - {"--help"}:
        assert option in section


def test_version(cli):
    assert cli("--version").out == f"kmeans-report {kmeans_report.__version__}\n"


@pytest.mark.parametrize(
    ("args", "unwanted"),
    [
        (["--help"], {"numpy", "pyarrow"}),
        (["list", "."], {"numpy", "pyarrow"}),
        (["compare", ".", "."], {"numba", "matplotlib", "sklearn"}),
        (["render", ".", "--set", "report.formats=xlsx"], {"numba", "sklearn"}),
    ],
)
def test_commands_import_only_what_they_need(run_table, iris, args, unwanted):
    folder = (run_table(IRIS) if "render" in args else iris).path
    done = python("-X", "importtime", "-m", "kmeans_report", *args, cwd=folder)
    assert done.returncode == 0
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "typer" in imported and not imported & unwanted
