"""The programs in code/: they run, they end in the run's partition, and the report prints them."""

import csv
import re
import shutil
import subprocess
import sys

import numpy as np
import programs
import pytest
from paths import BARE, FIXTURES, ROOT
from programs import in_octave, in_python, partition, written

from kmeans_report import InputError, limits

IRIS = ROOT / "data" / "iris.csv"
QUICK = ["select_k.max=2", "select_k.gap_references=2", "restarts.count=5", "report.code=matlab"]
ODD_IDS = ["a,b", 'say "hi"', "北京", "two\nlines", "=1+1", "100%s\\n", "it's", "007"]
needs_octave = pytest.mark.skipif(not programs.OCTAVE, reason="Octave is not installed")


def table(folder, rows, header=("id", "x", "y")):
    with (folder / "table.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return folder / "table.csv"


def options(*settings):
    return [word for setting in (*BARE, *QUICK, *settings) for word in ("--set", setting)]


@pytest.fixture(scope="module")
def chosen(run_table, tmp_path_factory):
    """Runs that each need a branch which random ones seldom reach."""

    def run(rows, *settings, k=None, **header):
        rows = rows if header else [(i, *row) for i, row in enumerate(rows, 1)]
        path = table(tmp_path_factory.mktemp("table"), rows, **header)
        return run_table(path, *QUICK, "data.id=1", "data.features=2,3", *settings, k=k)

    raw = "prep.scale=none"
    line = [(0, 0), (1, 1), (2, 0), (9, 0), (10, 1), (12, 0)]
    tenths = [(0.1, 0), (0.1, 1), (0.1, -1), (0.2, 0), (0.3, 0), (0.3, 1), (0.3, -1)]
    square = [(x, y) for x in range(4) for y in range(4)]
    wide = np.random.default_rng(0).random((14, 31))
    far_start = "restarts.start=[[0,0],[99,99],[9,0]]"
    return {
        "tie": run([(0, 0), (0, 1), (2, 0), (4, 0), (4, 1), (2, 3)], raw, "restarts.start=[1,4]"),
        "rounded_tie": run(tenths, raw, "restarts.start=[1,5]"),
        "final_tie": run(tenths, raw, "restarts.start=[1,5]", "restarts.distance=cityblock"),
        "refill": run(line, raw, far_start),
        "drop": run(line, raw, far_start, "restarts.empty=drop"),
        "equal_variances": run(square, "prep.pca=1", k=2),
        "wide_start": run(
            [(i, *row) for i, row in enumerate(wide[2:])],
            "data.features=x*",
            f"restarts.start={wide[:2].tolist()}",
            header=("id", *(f"x{j}" for j in range(31))),
        ),
        "odd_text": run(
            [(name, i * i, i % 3) for i, name in enumerate(ODD_IDS)],
            'report.row_name=a """ b\\',
            "prep.log=2",
            k=2,
            header=("name, given", "x's $ {{a}}", '"y" %d\\'),
        ),
    }


@pytest.fixture(scope="module")
def runs(chosen, run_table, tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("tables"), list(chosen.values())
    for seed in range(32):
        path, settings = programs.random_case(seed, folder)
        try:
            found.append(run_table(path, *settings))
        except InputError as error:
            assert re.search("needs a direction|lost all its rows|distinct rows", str(error))
    assert len(found) > 32
    return found


def assert_ends_in_the_run(run, printed, labels):
    assert labels == partition(run), run.config_text
    own, reported = re.findall(r"(\S+) [(（]\D+([^)）]+)", printed)[-1]
    assert [float(own), float(reported)] == pytest.approx([run.results.inertia] * 2, 1e-6, 1e-9)


@pytest.fixture(scope="module")
def from_python(runs):
    return [(run, in_python(run), written(run)) for run in runs]


def test_main_py_ends_in_the_runs_partition(from_python):
    for outcome in from_python:
        assert_ends_in_the_run(*outcome)


@needs_octave
def test_the_matlab_files_end_in_the_runs_partition(runs, tmp_path):
    for run, printed in zip(runs, in_octave(runs, tmp_path), strict=True):
        assert_ends_in_the_run(run, printed, written(run))


def test_the_matlab_files_call_base_matlab_only(runs):
    base = """abs accumarray addpath box ceil cell close cumsum disp double fclose figure fileparts
        find floor fopen fprintf fread fullfile inf ischar isequal ismember load log log1p max mean
        median mfilename min mod nan num2str numel plot print rand randi randperm regexp rng sign
        size sort sprintf sqrt sscanf std strcmp sub2ind subplot sum svd text unique var xlabel
        ylabel zeros"""
    for run in runs:
        text = "".join(path.read_text("utf-8") for path in (run.path / "code").glob("*.m"))
        code = re.sub(r"(?<![\w)\]}'])'(?:[^'\n]|'')*'|%.*", "", text)
        assert not re.search(r'[#"!]|\bend\w*(if|for|function)\b|[-+*/]=', code)
        own = " ".join(re.findall(r"(?m)^function .*|^[^=\n]*=(?!=)", code))
        called = set(re.findall(r"(\w+)\(", code)) - set(re.findall(r"\w+", own))
        assert called <= set(base.split())


def test_the_last_run_begins_where_the_report_says(chosen, runs):
    found = {name: run.details.retracing for name, run in chosen.items()}
    assert {found[name].origin for name in ("tie", "refill", "drop")} == {"given"}
    assert found["tie"].rows == [0, 3]
    # 0.3 - 0.2 is less than 0.2 - 0.1 in doubles, so the run broke this tie the other way.
    assert (found["rounded_tie"].origin, found["final_tie"].ties) == ("final", [(4, 2)])
    assert (chosen["wide_start"].path / "code" / "start.csv").is_file()
    for run in runs:
        gained = run.results.search.polish_gain > 0
        assert (run.details.retracing.origin == "polished") == gained


def test_a_program_has_only_the_branches_of_its_run(runs):
    for run in runs:
        text, features = (
            (run.path / "code" / "main.py").read_text("utf-8"),
            run.model.transform.features,
        )
        assert ("log1p" in text) == any(feature.log for feature in features)
        assert ("TOL" in text) == bool(run.config.restarts.tol)
        assert ("np.median" in text) <= (run.model.distance == "cityblock")
        assert set(re.findall(r"(?m)^(?:import|from) (\w+)", text)) == {
            "csv", "pathlib", "matplotlib", "numpy",
        }  # fmt: skip
        assert text.count("\n") < 220


def test_the_scan_and_the_centroids_are_the_reports(from_python):
    compared = 0
    for run, printed, _ in from_python:
        results = run.results
        scanned = re.search(rf"K = {results.k:2} .*?(\S+) \S+ (\S+)\n", printed)
        if results.k > 1 and float(scanned[1]) == pytest.approx(results.inertia, 1e-6):
            assert float(scanned[2]) == pytest.approx(results.silhouette, abs=6e-4)
            compared += 1
        if "[[" in printed:
            shown = re.sub(r"[][]", " ", printed[printed.index("[[") :]).split()
            assert list(map(float, shown)) == pytest.approx(np.ravel(results.centroids), 1e-6, 1e-7)
    assert compared > 8


def test_main_py_runs_from_anywhere_without_a_screen(chosen, tmp_path):
    run = chosen["odd_text"]
    subprocess.run([sys.executable, run.path / "code" / "main.py"], cwd=tmp_path, check=True)
    assert (run.path / "code" / "figures.png").read_bytes().startswith(b"\x89PNG")
    assert written(run) == partition(run)


def test_render_adds_a_language_and_spares_an_edited_script(cli, no_figures):
    folder = cli("run", IRIS, "-k", 3, *options("report.code=python", "report.formats=md")).path
    main, report = folder / "code" / "main.py", (folder / "report.md").read_text("utf-8")
    assert main.read_text("utf-8") in report and not (folder / "code" / "main.m").exists()
    number, line = re.search(r"`code/main.py` it is line (\d+), `(.*?)`", report).groups()
    assert main.read_text("utf-8").splitlines()[int(number) - 1].strip() == line
    assert "mean" in line and "member_means" in report

    main.write_text("# mine\n")
    done = cli("render", folder, "--set", "report.code=matlab", "--set", "report.language=zh")
    assert main.read_text() == "# mine\n" and "code/main-2.py" in done.out
    report = (folder / "report.md").read_text("utf-8")
    scripts = [path.read_text("utf-8") for path in (folder / "code").glob("*.m")]
    assert len(scripts) == 4 and all(text in report and "生成" in text for text in scripts)
    assert "import numpy" not in report


def test_the_authors_files_are_copied_and_shown_and_never_run(cli, tmp_path, no_figures):
    source = "# 我的程序 ```\r\nopen('ran', 'w')\r\n"
    (tmp_path / "mine.py").write_bytes(source.encode("gbk"))
    folder = cli("run", IRIS, "-k", 3, *options("report.code=python,mine.py")).path
    (tmp_path / "mine.py").unlink()
    assert cli("render", folder, "--set", "report.formats=md").code == 0
    assert source.replace("\r", "") in (folder / "report.md").read_text("utf-8")
    assert (folder / "input" / "code" / "mine.py").is_file() and not list(tmp_path.rglob("ran"))

    config = folder / "config.yaml"
    config.write_text(config.read_text("utf-8").replace("input/code/", "../"), "utf-8")
    assert "report.code leads outside the run folder" in cli("render", folder).err


@pytest.mark.parametrize(
    ("code", "message"),
    [("matlb", "Did you mean matlab?"), ("gone.py", "does not exist"), ("live.mlx", "no text")],
)
def test_code_that_cannot_be_shown_is_refused(cli, tmp_path, code, message):
    (tmp_path / "live.mlx").write_bytes(b"PK\x03\x04\0\0")
    assert message in cli("run", IRIS, *options(f"report.code={code}", "report.formats=md")).err


@pytest.mark.parametrize("kind", ["old", "large"])
def test_a_run_without_programs_names_none(cli, tmp_path, monkeypatch, no_figures, kind):
    monkeypatch.setattr(limits, "CODE_ROWS", 149)
    if kind == "old":
        folder = shutil.copytree(FIXTURES / "format-1", tmp_path / "old")
    else:
        folder = cli("run", IRIS, "-k", 3, *options()).path
    done = cli("render", folder, "--set", "report.formats=md", "--set", "report.code=matlab")
    report = (folder / "report.md").read_text("utf-8")
    assert not (folder / "code").exists() and "code/" not in report and "def iterate(" in report
    assert "no MATLAB files" in " ".join(done.out.split())
