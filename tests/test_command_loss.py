"""No command loses a user's work, or leaves a stump in its place."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from run_folders import (
    QUICK,
    contents,
    copy_run,
    edit,
    file_limit,
    python,
    shops,
    without_worker,
    write_table,
)

from kmeans_report.run_folder.atomic import new_folder
from kmeans_report.run_folder.config_edits import with_report_settings

WRITERS = [("assign", "lab", "shops.csv", "-o"), ("verify", "lab", "--csv")]


@pytest.fixture
def cli(cli):
    return without_worker(cli)


@pytest.fixture(scope="module")
def run(run_table, tmp_path_factory):
    return run_table(write_table(tmp_path_factory.mktemp("data") / "shops.csv", shops()), k=3)


@pytest.fixture
def folder(run, tmp_path):
    write_table(tmp_path / "shops.csv", shops())
    return copy_run(run, tmp_path / "runs" / "lab")


@pytest.fixture
def sketches(monkeypatch):
    """Figures that cost nothing, and hold their language."""

    def draw(run, names, folder):
        (folder / "figures").mkdir()
        for name in names:
            (folder / "figures" / f"{name}.png").write_text(run.config.report.language, "ascii")
        return "ꙮ"

    monkeypatch.setattr("kmeans_report.stages.render.figures.draw_figures", draw)


def languages_shown(markdown):
    links = re.findall(r"\]\((figures[^)]*)\)", markdown.read_text(encoding="utf-8"))
    return {(markdown.parent / link).read_text("ascii") for link in links}


@pytest.mark.parametrize("kind", ["md", "xlsx", "mat"])
def test_a_full_disk_replaces_no_document(cli, folder, sketches, kind):
    assert cli("render", "lab", "--set", f"report.formats={kind}").code == 0
    before = contents(folder)
    with file_limit(300):
        done = cli(
            "render", "lab", "--set", "report.language=zh", "--set", f"report.formats={kind}"
        )
    assert done.code == 3 and "Written" not in done.out and "Traceback" not in done.err
    assert contents(folder) == before


def test_a_format_that_fails_halfway_is_not_placed(cli, folder, sketches, monkeypatch):
    def stump(document, run, folder):
        (folder / "report.xlsx").write_bytes(b"PK")
        return 1 / 0

    monkeypatch.setattr("kmeans_report.stages.render.formats.xlsx.write", stump)
    for command in (["render", "lab"], ["run", "shops.csv", *QUICK]):
        done = cli(*command, "--set", "report.formats=xlsx,md")
        assert done.code == 3 and "Traceback" in done.err and "report.xlsx" not in done.out
        assert [path.name for path in done.path.glob("report.*")] == ["report.md"]
        assert "ꙮ" in done.out


def test_an_edited_markdown_report_keeps_its_figures(cli, folder, sketches):
    cli("render", "lab", "--set", "report.formats=md")
    cli("render", "lab", "--set", "report.language=zh")
    assert languages_shown(folder / "report.md") == {"zh"}
    edit(folder / "report.md", "# ", "# My own ")
    cli("render", "lab")
    assert not (folder / "figures-2").exists()
    for _ in range(2):
        assert "figures-2/" in cli("render", "lab", "--set", "report.language=en").out
    assert languages_shown(folder / "report.md") == {"zh"}
    assert languages_shown(folder / "report-2.md") == {"en"}
    assert not (folder / "figures-3").exists()


def test_a_renamed_markdown_report_keeps_its_figures(cli, folder, sketches):
    cli("render", "lab", "--set", "report.formats=md")
    (folder / "report.md").rename(folder / "mine.md")
    cli("render", "lab", "--set", "report.language=zh")
    assert languages_shown(folder / "mine.md") == {"en"}
    assert languages_shown(folder / "report.md") == {"zh"}


def test_render_keeps_the_comments_of_the_config(cli, folder):
    edit(folder / "config.yaml", "seed:", "# For my tutor\nseed:")
    edit(folder / "config.yaml", "language: en", "language: en  # for now")
    before = (folder / "config.yaml").read_text(encoding="utf-8")
    edit(folder / "config.yaml", "  language", "\u00a0\u00a0language")
    cli("render", "lab", "--set", "report.formats=xlsx", "--set", "report.language=zh")
    expected = before.replace("language: en", "language: zh").replace(
        "formats: []", "formats: [xlsx]"
    )
    assert (folder / "config.yaml").read_text(encoding="utf-8") == expected


@pytest.mark.parametrize(
    "text",
    [
        "k: 3 # why",
        "report: # why\nk: 3\n",
        "report: {language: en} # why\nk: 3\n",
        "report:\n    omit:\n    - data\n    - method # why\n    title:\nk: 3\n",
        "k: 3\nreport:\n  title: >\n    Two\n    lines\n  # why\n  labels:\n    a: b\n",
    ],
)
def test_settings_go_into_any_layout(text):
    settings = {"title": "a: #1\n'b'", "omit": ["data"], "labels": {"x, y": "No"}, "author": None}
    edited = with_report_settings(text, settings)
    before = yaml.safe_load(text).get("report") or {}
    assert yaml.safe_load(edited) == {"k": 3, "report": before | settings} and "# why" in edited


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_replaces_only_its_own_kind(cli, run, folder, command):
    assert cli(*command, "out.csv").code == cli(*command, "out.csv").code == 0
    ours = Path("out.csv").read_bytes()
    other = copy_run(run, Path("other"))
    write_table(Path("mine.csv"), shops())
    Path("marked.csv").write_bytes(ours.replace(b"\n", b",mark\n"))
    Path("excel.csv").write_bytes(ours.replace(b"\n", b"\r\n"))
    (other / "input" / "placed.csv").write_bytes(ours)
    Path("out.csv").chmod(0o444)
    before = contents(Path())
    names = ["mine", "marked", "excel", "out", "other/clustered_result", "other/input/placed"]
    assert [cli(*command, f"{name}.csv").code for name in names] == [2] * len(names)
    assert contents(Path()) == before


def test_a_finished_run_leaves_the_next_draft_of_its_name(tmp_path, monkeypatch):
    rename = Path.rename

    def overtaken(draft, final):
        rename(draft, final)
        draft.mkdir()

    monkeypatch.setattr(Path, "rename", overtaken)
    with new_folder(tmp_path / "run") as (draft, _):
        pass
    assert draft.is_dir()


def test_floats_are_spelled_as_python_spells_them(run_table, tmp_path):
    header, *rows = shops()
    rows = [[name, staff * 1e-7, sales * 1e16] for name, staff, sales in rows]
    run = run_table(write_table(tmp_path / "large.csv", [header, *rows]), "data.features=2,3", k=3)
    for name in ("results.json", "model.json"):
        spelled = []
        json.loads((run.path / name).read_bytes(), parse_float=spelled.append)
        assert all(any(mark in text for text in spelled) for mark in ("e+18", "e-06"))
        assert spelled == [repr(float(text)) for text in spelled]


def test_only_names_of_runs_are_patterns(cli, run, folder):
    copy_run(run, Path("runs", "lab[1]"))
    assert "lab[1]" in cli("compare", os.path.join("runs", "*")).out  # noqa: PTH118
    assert cli("compare", "runs/lab[1]*", "runs/l?b").code == 0
    assert "There is no" in cli("compare", "runs/x*", "lab").err


def test_a_script_can_open_the_last_line_under_any_encoding(run, tmp_path):
    table = write_table(tmp_path / "门店.csv", shops())
    for encoding, read_as in (("cp1252", "utf-8"), ("gbk", "gbk")):
        env = os.environ | {"PYTHONIOENCODING": encoding}
        done = python("-m", "kmeans_report", "assign", run.path, table, cwd=tmp_path, env=env)
        assert Path(done.stdout.splitlines()[-1].decode(read_as)).is_file()
