"""Folders that 0.1.0 wrote. In format-1-years it clustered by the year, and chose K = 6."""

import hashlib
import json
import shutil

import pytest
from paths import FIXTURES
from run_folders import QUICK, contents, edit, edit_json, read_rows, without_worker

from kmeans_report.run_folder import layout
from kmeans_report.run_folder.load import load_run


@pytest.fixture
def cli(cli):
    return without_worker(cli)


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(FIXTURES / "format-1-years", tmp_path / "old")


def forge_checksum(folder, name):
    files = json.loads((folder / "run.json").read_bytes())["files"]
    digest = hashlib.sha256((folder / name).read_bytes()).hexdigest()
    edit_json(folder / "run.json", files=files | {name: digest})


@pytest.mark.parametrize(
    ("name", "sse"), [("format-1", "0.3433732"), ("format-1-years", "5.24839")]
)
def test_every_command_opens_a_folder_of_format_1(cli, tmp_path, request, name, sse):
    if name == "format-1":  # the other one has every study, and draws its figures
        request.getfixturevalue("no_figures")
    folder = shutil.copytree(FIXTURES / name, tmp_path / "runs" / "kept")
    (table,) = (folder / "input").iterdir()
    fingerprint = json.loads((folder / "run.json").read_bytes())["fingerprint"]
    assert table.name in cli("list").out
    placed = cli("assign", "kept", table).path
    assert [row["cluster"] for row in read_rows(placed)] == [
        row["cluster"] for row in read_rows(folder / layout.CLUSTERED)
    ]
    assert cli("compare", "kept", placed).code == 0
    assert cli("render", "kept", "--set", "report.formats=md,xlsx").code == 0
    assert sse in (folder / "report.md").read_text(encoding="utf-8")
    before, after = contents(FIXTURES / name), contents(folder)
    assert all(before[file] == after[file] for file in layout.RESULT_FILES)
    checked = cli("verify", "kept")
    assert checked.code == 0 and sse in checked.out and fingerprint in checked.out
    assert "edited" not in checked.out


def test_a_new_run_of_an_old_folder_has_todays_defaults(cli, old):
    data = load_run(old).config.data
    assert (data.missing, data.transactions, data.keep_rows) == ("none", "none", True)
    new = cli("run", old, *QUICK).path
    assert (load_run(new).results.k, load_run(old).results.k) == (3, 6)
    assert "data.missing: none -> auto" in cli("compare", old, new).out


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("results.json", '"inertia": 5', '"inertia": 4'),
        ("results.json", '"silhouette": 0.', '"silhouette": 0.9'),
        ("clustered_result.csv", "f05,", "f05,1"),
        ("centroids.csv", "2021", "2020"),
        ("model.json", '"offset": 2021', '"offset": 2020'),
        ("restarts.csv", "\n1,", "\n1,1"),
        ("k_selection.csv", "\n2,", "\n2,1"),
    ],
)
def test_an_edited_result_is_caught_though_its_checksum_was_forged(cli, old, name, before, after):
    edit(old / name, before, after)
    forge_checksum(old, name)
    assert cli("verify", old).code == 1


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("data_quality.log", "36", "37"),
        ("input/farms.csv", "f01,2021,", "f01,2021,1"),
        ("config.yaml", "zscore", "minmax"),
        ("config.yaml", "k: auto", "k: 3"),
    ],
)
def test_other_edits_are_caught(cli, old, name, before, after):
    edit(old / name, before, after)
    assert cli("verify", old).code == 1


def test_a_table_that_is_read_otherwise_today_is_not_checked(cli, old):
    # As if the gap had been this cell, which 0.1.0 took for text and today is a number.
    gap = next(row for row in read_rows(old / "input" / "farms.csv") if not row["yield"])
    for name in ("input/farms.csv", layout.CLUSTERED):
        edit(old / name, f"{gap['hectares']},,", f"{gap['hectares']},7+,")
        forge_checksum(old, name)
    done = cli("verify", old)
    assert done.code == 3 and "not checked" in done.err and "gaps in yield" in done.err
