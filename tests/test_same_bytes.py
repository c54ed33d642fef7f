"""The result files do not depend on the repeat, the threads or the processor."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
from paths import CASES, ROOT
from PIL import Image

import kmeans_report
from kmeans_report.engine import portable, streams

RESULT_FILES = ["results.json", "model.json", "data_quality.log", "*.csv"]


def result_bytes(folder):
    return {
        path.name: path.read_bytes() for pattern in RESULT_FILES for path in folder.glob(pattern)
    }


@pytest.mark.parametrize(
    ("config", "fingerprint"), [("iris_k3", "53416e07c7c3"), ("customers", "ed770d5b7bfa")]
)
def test_this_machine_gives_the_published_fingerprint(config, fingerprint, tmp_path):
    run = kmeans_report.run(
        ROOT / "configs" / f"{config}.yaml", set=["report.formats=[]"], out=tmp_path
    )
    assert run.manifest.fingerprint == fingerprint


@pytest.fixture(scope="module")
def long_table(tmp_path_factory):
    """20,000 rows with gaps and long tails: NumPy's sums differ by version from 8,193 terms."""
    rng, n = streams.stream(0, "long table"), 20_000
    group = np.arange(n) % 4
    X = 3 * streams.normal(rng, (4, 5))[group] + streams.normal(rng, (n, 5))
    X[:, :2] = 100 * (1 + portable.expm1(X[:, :2] / 2))
    cells = np.char.mod("%.4f", X)
    cells[rng.random(X.shape) < 0.02] = ""
    lines = [f"{','.join(row)},{'NSEW'[one]}" for row, one in zip(cells, group, strict=True)]
    path = tmp_path_factory.mktemp("long") / "long.csv"
    path.write_bytes("\n".join(["spend,visits,a,b,c,region", *lines, ""]).encode())
    return path


def test_a_long_table_gives_the_published_fingerprint(long_table, run_table):
    assert run_table(long_table, "select_k.max=6").manifest.fingerprint == "f0dc281bd7ac"


def test_a_weighted_run_gives_the_published_fingerprint(long_table, run_table, tmp_path):
    header, *lines = long_table.read_text("utf-8").splitlines()[:3001]
    weights = 0.2 + 3 * streams.stream(0, "weights").random(len(lines))
    rows = [f"{line},{weight:.4f}" for line, weight in zip(lines, weights, strict=True)]
    (tmp_path / "weighted.csv").write_bytes("\n".join([f"{header},w", *rows, ""]).encode())
    settings = ["data.weight=w", "prep.pca=0.9", "select_k.max=5", "select_k.sample=1000"]
    assert run_table(tmp_path / "weighted.csv", *settings).manifest.fingerprint == "a5b79b96b8b8"


def test_an_image_gives_the_published_fingerprint(run_table, tmp_path):
    y, x = np.mgrid[:120, :160]
    noise = (50 * streams.stream(0, "image").random((120, 160, 3))).astype(np.uint8)
    pixels = np.dstack([x, y, 90 * (x > y)]).astype(np.uint8) + noise
    Image.fromarray(pixels).save(tmp_path / "scene.png")
    assert run_table(tmp_path / "scene.png", k=8).manifest.fingerprint == "019b3ff4010e"


NUMPY_SUMS = {"sum", "mean", "var", "std", "average", "nansum", "nanmean", "nanvar", "nanstd"}


@contextmanager
def float_sums():
    """Gathers the functions of ours that call one of NumPy's sums on floats, in this thread."""
    found = set()

    def watch(frame, event, _):
        code = frame.f_code
        if event == "call" and code.co_name.lstrip("_") in NUMPY_SUMS:
            callee, caller = (one.f_globals["__name__"] for one in (frame, frame.f_back))
            ours = callee.startswith("numpy") and caller.startswith("kmeans_report.")
            if ours and np.asarray(frame.f_locals[code.co_varnames[0]]).dtype.kind == "f":
                found.add(f"{caller.removeprefix('kmeans_report.')}.{frame.f_back.f_code.co_name}")

    sys.setprofile(watch)
    try:
        yield found
    finally:
        sys.setprofile(None)


def test_the_watch_sees_sums_of_floats_only():
    code = "def f(x): x.mean()\ndef g(x): np.sum(x)\ndef h(x): x.std(axis=0); (x > 0).sum()"
    names = {"__name__": "kmeans_report.stage", "np": np}
    exec(f"{code}\ndef counts(x): (x > 0).sum(); (x > 0).mean()", names)
    with float_sums() as found:
        for name in ("f", "g", "h", "counts"):
            names[name](np.ones(3))
    assert found == {"stage.f", "stage.g", "stage.h"}


@pytest.mark.parametrize(
    ("table", "settings"),
    [
        ("customers.csv", ["select_k.sample=100"]),
        ("wine.csv", ["data.weight=hue", "select_k.sample=100", "prep.scale=robust"]),
        ("wine.csv", ["prep.pca=0.9", "prep.outliers=clip", "restarts.distance=correlation"]),
    ],
)
def test_no_stage_before_render_leaves_a_sum_of_floats_to_numpy(table, settings, tmp_path):
    settings = [*settings, "report.formats=[]", "select_k.max=4", "restarts.count=2"]
    with float_sums() as found:
        kmeans_report.run(ROOT / "data" / table, set=settings, out=tmp_path, jobs=1)
    assert sorted(name for name in found if not name.startswith("stages.render")) == []


def test_signed_zeros(run_table):
    """Which of -0.0 and 0.0 is the minimum depends on the processor, so neither may show."""
    run = run_table(CASES / "signed-zeros" / "data.csv", "prep.scale=minmax", k=2)
    files = result_bytes(run.path)
    del files["clustered_result.csv"]  # the user's own cells
    assert [name for name, raw in files.items() if re.search(rb"-0(\.0+)?(?![.\w])", raw)] == []


def test_large_values(run_table):
    """Numbers are spelled as Python's `repr` does, which no library's version changes."""
    run = run_table(CASES / "large-values" / "data.csv", "prep.scale=none", k=2)
    spelled = []
    for name in ("results.json", "model.json"):
        json.loads((run.path / name).read_bytes(), parse_float=spelled.append)
    assert any("e+" in number for number in spelled)
    assert [number for number in spelled if number != repr(float(number))] == []


def test_thread_ties(cli):
    table = CASES / "thread-ties" / "data.csv"
    settings = ["-k", 2, "--set", "prep.scale=none", "--set", "report.formats=[]"]
    runs = [
        result_bytes(cli("run", table, *settings, "--jobs", jobs).path) for jobs in (1, 2, 5, 1)
    ]
    assert len(runs[0]) == 7
    assert all(run == runs[0] for run in runs)
    assert json.loads(runs[0]["results.json"])["inertia"] == 842.25


def test_another_processor_gives_the_same_bytes(cli, tmp_path):
    arguments = ["run", str(ROOT / "data" / "wine.csv"), "--out", str(tmp_path)]
    for setting in (
        "prep.log=[proline, magnesium]",
        "prep.outliers=clip",
        "prep.pca=0.9",
        "prep.whiten=true",
        "studies.synthetic=true",
        "report.formats=[]",
    ):
        arguments += ["--set", setting]
    optional = np.show_config("dicts")["SIMD Extensions"].get("found", [])
    plain = {"NUMBA_CPU_NAME": "generic", "NPY_DISABLE_CPU_FEATURES": " ".join(optional)}
    subprocess.run(
        [sys.executable, "-m", "kmeans_report", *arguments, "--jobs", "3"],
        env=os.environ | plain,
        check=True,
        capture_output=True,
    )
    (there,) = tmp_path.iterdir()
    assert result_bytes(there) == result_bytes(cli(*arguments).path)
