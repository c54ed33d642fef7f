"""render, init and list."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from paths import ROOT
from run_folders import QUICK, contents, copy_run, edit_json, shops, without_worker, write_table

from kmeans_report.config.file import load_config
from kmeans_report.run_folder import layout


@pytest.fixture
def cli(cli):
    return without_worker(cli)


@pytest.fixture(scope="module")
def run(run_table, tmp_path_factory):
    return run_table(write_table(tmp_path_factory.mktemp("data") / "shops.csv", shops()))


@pytest.fixture
def folder(run, tmp_path):
    return copy_run(run, tmp_path / "runs" / "lab")


def test_render_takes_new_settings_and_keeps_them_with_the_run(cli, run, folder):
    Path("mine.md").write_text("## Conclusion\n\nThree kinds of shop.\n", encoding="utf-8")
    done = cli("render", "lab", "--set", "report.formats=md", "--set", "report.notes=mine.md")
    assert (done.code, done.path) == (0, folder.resolve())
    assert "Three kinds of shop." in (folder / "report.md").read_text(encoding="utf-8")

    figures = contents(folder / "figures")
    assert (
        cli("render", "lab", "--set", "report.formats=html", "--set", "report.language=zh").code
        == 0
    )
    assert figures and contents(folder / "figures") == figures

    Path("mine.md").write_text("Second thoughts.\n", encoding="utf-8")
    cli("render", "latest", "--set", "report.formats=xlsx", "--set", "report.notes=mine.md")
    report = load_config(folder / "config.yaml").report
    assert (report.formats, report.notes.name) == (["md", "html", "xlsx"], "notes-2.md")
    before, after = contents(run.path), contents(folder)
    assert b"Three kinds" in after["input/notes.md"]
    assert all(before[name] == after[name] for name in layout.RESULT_FILES)
    checked = cli("verify", "lab")
    assert checked.code == 0 and "edited" not in checked.out


def test_render_writes_beside_an_edited_document(cli, folder):
    def workbooks():
        return sorted(path.name for path in folder.glob("*.xlsx"))

    assert "report.formats is empty" in cli("render", "lab").err
    for _ in range(2):
        cli("render", "lab", "--set", "report.formats=xlsx")
    assert workbooks() == ["report.xlsx"]
    (folder / "report.xlsx").write_bytes(b"my edits")
    for _ in range(2):
        assert "the new one is report-2.xlsx" in cli("render", "lab").out
    (folder / "report-2.xlsx").write_bytes(b"more edits")
    cli("render", "lab")
    assert workbooks() == ["report-2.xlsx", "report-3.xlsx", "report.xlsx"]
    assert (folder / "report.xlsx").read_bytes() == b"my edits"
    assert (folder / "report-2.xlsx").read_bytes() == b"more edits"


@pytest.mark.parametrize("setting", ["k=2", "prep.scale=none", "report.axes=staff,profit"])
def test_a_refused_render_changes_nothing(cli, run, folder, setting):
    assert cli("render", "lab", "--set", "report.formats=md", "--set", setting).code == 2
    assert contents(folder) == contents(run.path)


def test_list_and_latest_go_by_time(cli, run, folder, tmp_path):
    newer = copy_run(run, tmp_path / "runs" / "a-newer-one")
    edit_json(newer / "run.json", time="2100-01-01T12:00:00+08:00")
    (copy_run(run, tmp_path / "runs" / "torn") / "results.json").write_bytes(b"{")
    done = cli("list")
    header, first, second = (line.split() for line in done.out.splitlines())
    assert header == ["time", "run", "data", "K", "SSE", "silhouette"]
    numbers = [f"{run.results.inertia:.7g}", f"{run.results.silhouette:.3f}"]
    assert first[2:] == ["lab", "shops.csv", "3", *numbers] and second[2] == "a-newer-one"
    assert done.code == 0 and "torn" in done.err
    assert "a-newer-one" in cli("compare", "latest", "lab").out


def test_without_runs(cli):
    assert cli("list").code == 0
    assert cli("list", ".", ".").code == 2
    assert cli("list", "nowhere").code == cli("verify", "latest").code == 2


def test_init_fills_the_config_from_the_table(cli, run_table, tmp_path_factory):
    names = ["No", "staff, in all", "sales: #1", "区域"]
    rows = [names] + [[*row, "东西"[i % 2]] for i, row in enumerate(shops()[1:])]
    table = write_table(tmp_path_factory.mktemp("elsewhere") / "my shops.csv", rows)
    done = cli("init", table, "--set", "select_k.max=6")
    assert "make report" in done.out and "run config.yaml" in done.out
    config = load_config(Path("config.yaml"))
    assert config.data.path == Path("data", "my shops.csv").absolute()
    assert (config.data.id, config.data.features) == ("No", names[1:3])
    assert (config.data.categorical, config.select_k.max) == (["区域"], 6)
    made = cli("run", "config.yaml", *QUICK).path
    assert made.name.endswith("-my_shops")
    assert cli("compare", made, run_table(table).path).code == 0


@pytest.mark.parametrize("source", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda p: p.stem)
def test_init_copies_each_example(cli, source):
    assert cli("init", "--example", source.stem).code == 0
    copy, original = load_config(Path("config.yaml")), load_config(source)
    if not original.data.generate:
        assert copy.data.path.parent == Path("data").absolute()
        assert copy.data.path.read_bytes() == original.data.path.read_bytes()
    assert copy.report.notes.is_file()
    paths = {"data": {"path"}, "report": {"notes"}}
    assert copy.model_dump(exclude=paths) == original.model_dump(exclude=paths)


def test_init_overwrites_nothing(cli, tmp_path):
    for name in ("notes.md", "Makefile"):
        Path(name).write_bytes(b"mine")
    done = cli("init")
    assert done.code == 0 and "make report" not in done.out
    before = contents(tmp_path)
    assert before["notes.md"] == before["Makefile"] == b"mine"
    assert cli("init").code == 0
    refused = cli("init", "--example", "iris_k4")
    assert refused.code == 2 and "config.yaml" in refused.err
    assert "iris_k3" in cli("init", "--example", "iris").err
    assert contents(tmp_path) == before


@pytest.mark.skipif(not shutil.which("make") or os.name != "posix", reason="needs make")
def test_make_report_works_and_make_clean_keeps_runs(cli, monkeypatch):
    make = shutil.which("make")
    monkeypatch.setenv("PATH", os.defpath)  # the package's environment is not activated
    monkeypatch.delenv("MAKEFLAGS", raising=False)
    cli("init", write_table(Path("shops.csv"), shops()), *QUICK)
    subprocess.run([make, "report"], check=True, capture_output=True)
    (made,) = Path("runs").iterdir()
    Path("runs", ".killed.partial").mkdir()
    subprocess.run([make, "clean"], check=True, capture_output=True)
    assert list(Path("runs").iterdir()) == [made] and (made / "results.json").is_file()


def test_init_keeps_the_order_of_a_mapping(cli):
    table = write_table(Path("shops.csv"), shops())
    assert cli("init", table, "--set", "report.cover={Tutor: Li, Class: 2B}").code == 0
    assert list(load_config(Path("config.yaml")).report.cover) == ["Tutor", "Class"]
