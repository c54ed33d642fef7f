"""Running the programs of a run folder, and random runs for them to end in."""

import contextlib
import csv
import io
import shutil
import subprocess

import numpy as np

OCTAVE = shutil.which("octave-cli")
DISTANCES = ["sqeuclidean", "cityblock", "cosine", "correlation"]
SCALES = ["zscore", "minmax", "robust", "none"]
STARTS = ["kmeans++", "random", "spread", "farthest", "partition", "uniform", "rows", "centres"]


def lines_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def partition(run):
    """The ID and the cluster of each clustered row."""
    return [line[:2] for line in lines_of(run.path / "clustered_result.csv")[1:] if line[1]]


def written(run):
    """What a program wrote, taken away so that the next one has to write it again."""
    path = run.path / "code" / "labels.csv"
    lines = lines_of(path)[1:]
    path.unlink()
    return lines


def in_python(run):
    """What main.py prints. It runs in this process, and draws nothing."""
    path = run.path / "code" / "main.py"
    names = {"__file__": str(path), "__name__": "program"}
    exec(compile(path.read_bytes(), path, "exec"), names)
    names["draw"] = lambda *_: None
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        names["main"]()
    return printed.getvalue()


def in_octave(runs, scratch):
    """What each main.m prints, without graphics, and with Octave's own syntax an error."""
    (scratch / "figure.m").write_text("function h = figure(varargin)\nerror('none');\nend\n")
    script = "".join(
        f"cd('{run.path / 'code'}'); clear -v; clear -f prep_data select_k kmeans_core main;"
        "warning('error', 'Octave:language-extension');"
        "nargin('prep_data'); nargin('select_k'); nargin('kmeans_core');"
        "warning('off', 'Octave:language-extension'); main; rmpath(here); disp('=====');\n"
        for run in runs
    )
    (scratch / "each.m").write_text(script, encoding="utf-8")
    command = [OCTAVE, "--norc", "--quiet", "--path", scratch, scratch / "each.m"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.split("=====")[:-1]


def random_case(seed, folder):
    """A small table and its settings. Half of the tables lie on a grid, where distances tie."""
    rng = np.random.default_rng(seed)
    n, d, k = int(rng.integers(12, 50)), int(rng.integers(3, 5)), 1 + seed % 5
    distance, start = DISTANCES[seed % 4], STARTS[seed // 4 % 8]
    if distance in DISTANCES[:2]:
        d = int(rng.integers(1, 5))
    X = rng.normal(size=(n, d)) + 3 * rng.integers(1, 4, (n, 1))
    if rng.random() < 0.5:
        X = rng.integers(1, 6, (n, d)) / rng.choice([1, 10])
    elif rng.random() < 0.6:
        X[:, 0], X[0, -1] = np.exp(rng.normal(3, 1.5, n)), 900
    columns = {f"x{j}": X[:, j].tolist() for j in range(d)}
    settings = {"prep.scale": rng.choice(SCALES), "restarts.distance": distance}
    if rng.random() < 0.3:
        columns |= {"kind": rng.choice(list("abc"), n), "member": rng.choice(["yes", "no"], n)}
    settings["data.features"] = ",".join(columns)
    width = d + 4 * ("kind" in columns)
    if rng.random() < 0.3:
        columns["w"] = rng.integers(1, 4, n) * rng.choice([1, 0.37])
        settings["data.weight"] = "w"
    if start == "rows":
        start = [f"r{i}" for i in rng.choice(n, k, replace=False)]
    elif start == "centres":
        start = (rng.random((k, width)) * X.mean() * 3).round(1).tolist()
    optional = {
        "prep.pca": rng.choice(["0.999", str(min(d, 3))]),
        "prep.log": "x0",
        "prep.outliers": rng.choice(["clip", "drop"]),
        "restarts.max_iter": rng.integers(1, 4),
        "restarts.tol": rng.choice([0.05, 0.5]),
        "restarts.empty": rng.choice(["drop", "error"], p=[0.7, 0.3]),
        "restarts.polish": rng.choice(["true", "false"]),
        "report.language": "zh",
    }
    settings |= {key: value for key, value in optional.items() if rng.random() < 0.3}
    settings["prep.whiten"] = "prep.pca" in settings and rng.random() < 0.5
    settings |= {"k": k, "seed": seed, "restarts.start": start, "data.id": "name"}
    settings |= {"restarts.count": 2, "select_k.max": 2, "select_k.gap_references": 2}
    path = folder / f"table{seed}.csv"
    with path.open("w", newline="") as file:
        rows = zip((f"r{i}" for i in range(n)), *columns.values(), strict=True)
        csv.writer(file).writerows([["name", *columns], *rows])
    return path, ["report.code=matlab", *(f"{key}={value}" for key, value in settings.items())]
