"""Whole processes: a default run against baseline.py, and the other commands.

python benchmarks/commands.py [PART ...]
The parts are runs, untidy, others, options, reading, photograph, transactions, first and limits.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from mixtures import gaussians
from photograph import write_photograph
from scipy.io import savemat
from untidy import write_untidy

from kmeans_report.config.data import DataConfig
from kmeans_report.tables.roles import load_dataset

HERE = Path(__file__).parent
IRIS = HERE.parent / "data" / "iris.csv"
OURS = ("-m", "kmeans_report")


def write_table(folder: Path, n: int, d: int, k: int) -> Path:
    path, X = folder / f"{n}x{d}.csv", gaussians(n, d, k, seed=7).round(4)
    columns = {"id": np.arange(1, n + 1)} | {f"f{j + 1}": X[:, j] for j in range(d)}
    pyarrow.csv.write_csv(pa.table(columns), path)
    return path


def timed(*arguments: object, repeats: int = 3) -> tuple[float, str]:
    """Seconds and the last line of output: the best of three, or one if it is slow."""
    seconds: list[float] = []
    while len(seconds) < repeats and sum(seconds) < 15:
        began = time.perf_counter()
        done = subprocess.run(
            [sys.executable, *map(str, arguments)], capture_output=True, check=True
        )
        seconds.append(time.perf_counter() - began)
    return min(seconds), done.stdout.decode().strip().rpartition("\n")[2]


def runs(folder: Path) -> None:
    shapes = [(9_000, 17, 6), (100_000, 50, 10), (1_000_000, 10, 8)]
    race(folder, [IRIS, *(write_table(folder, *shape) for shape in shapes)])


def untidy(folder: Path) -> None:
    """Our SSE is on logarithms here, so it cannot be set against the script's."""
    race(folder, [write_untidy(folder, *shape) for shape in [(9_000, 17), (200_000, 12)]])


def race(folder: Path, tables: list[Path]) -> None:
    for table in tables:
        own, path = timed(*OURS, "run", table, "--out", folder)
        peer, sse = timed(HERE / "baseline.py", table, folder)
        results = json.loads(Path(path, "results.json").read_bytes())
        print(
            f"{table.stem}: ours {own:.2f} s, the script {peer:.2f} s, {peer / own:.1f}x; at K = "
            f"{results['k']}, SSE {results['inertia']} against "
            f"{json.loads(sse).get(str(results['k']))}",
            flush=True,
        )


def transactions(folder: Path, n: int = 5_000_000) -> None:
    """Two years of purchases. Each of n / 10 customers has a pace, and a first and last day."""
    rng, customers, table = np.random.default_rng(7), n // 10, folder / "transactions.csv"
    pace, (first, last) = rng.lognormal(0, 1, customers), np.sort(rng.random((2, customers)), 0)
    who = rng.choice(customers, n, p=pace / pace.sum())
    seconds = (rng.uniform(first[who], last[who]) * 730 * 86400).astype("timedelta64[s]")
    columns = {
        "customer": who + 10_000,
        "date": np.datetime64("2023-01-01") + seconds,
        "amount": rng.lognormal(3, 1, n).round(2),
    }
    pyarrow.csv.write_csv(pa.table(columns).sort_by("date"), table)
    keys = "data.transactions={customer: customer, date: date, amount: amount}"
    settings = ["--set", keys, "--set", "report.style=brief"]
    own, _ = timed(*OURS, "run", table, "--out", folder, *settings)
    peer, _ = timed(HERE / "baseline_transactions.py", table, folder)
    print(f"{n:,} transactions: ours {own:.2f} s, the scripts {peer:.2f} s, {peer / own:.1f}x")


def others(folder: Path) -> None:
    table = write_table(folder, 1_000_000, 10, 8)
    for source in (IRIS, table):
        run = timed(*OURS, "run", source, "--out", folder)[1]
        commands = {
            "--help": ["--help"],
            "list": ["list", folder],
            "compare": ["compare", run, run],
            "verify": ["verify", run],
            "assign": ["assign", run, source, "-o", folder / f"{source.stem}_assigned.csv"],
        } | {
            f"render {kind}": ["render", run, "--set", f"report.formats=[{kind}]"]
            for kind in ("html", "docx", "pdf", "mat", "xlsx")
        }
        for name, arguments in commands.items():
            print(f"{source.stem} {name}: {timed(*OURS, *arguments)[0]:.2f} s", flush=True)
    copy = f"import pandas; pandas.read_csv({str(table)!r}).to_csv({str(folder / 'copy.csv')!r})"
    print(f"pandas reads and writes {table.stem}: {timed('-c', copy)[0]:.2f} s")


def options(folder: Path) -> None:
    table = write_table(folder, 30_000, 12, 7)
    for setting in (
        "seed=42",
        "restarts.distance=cityblock",
        "restarts.distance=cosine",
        "restarts.distance=correlation",
        "prep.pca=0.85",
        "studies.k=3,9",
        "studies.synthetic=true",
        "studies.trace=true",
        "studies.alternatives=true",
        "report.formats=xlsx",
    ):
        seconds, _ = timed(*OURS, "run", table, "--out", folder, "--set", setting, repeats=1)
        print(f"{setting}: {seconds:.1f} s", flush=True)


def reading(folder: Path) -> None:
    def seconds(read: Callable[[Path], object], path: Path) -> float:
        return min(timeit.repeat(lambda: read(path), number=1, repeat=2))

    def ours(path: Path) -> object:
        return load_dataset(DataConfig(path=path))

    large = write_table(folder, 1_000_000, 10, 8)
    own, peer = seconds(ours, large), seconds(pd.read_csv, large)
    print(
        f"{large.name}: ours {own:.2f} s, pandas.read_csv {peer:.2f} s, {own / peer:.1f}x its time"
    )
    frame = pd.read_csv(large, nrows=50_000)
    writers = {
        "comma.csv": lambda path: frame.to_csv(path, index=False),
        "decimal_comma.csv": lambda path: frame.to_csv(path, index=False, sep=";", decimal=","),
        "aligned.txt": lambda path: path.write_text(frame.to_string(index=False), encoding="utf-8"),
        "table.parquet": frame.to_parquet,
        "table.mat": lambda path: savemat(path, {"X": frame.to_numpy()}),
        "table.xlsx": lambda path: frame.to_excel(path, index=False),
    }
    for name, write in writers.items():
        write(folder / name)
        print(f"50,000 rows of {name}: {seconds(ours, folder / name):.2f} s", flush=True)


def photograph(folder: Path) -> None:
    def once(*arguments: object) -> tuple[float, float, str]:
        """Seconds of processor time, of the clock, and the last line of output."""
        before = os.times()
        seconds, line = timed(*arguments, repeats=1)
        return sum(os.times()[2:4]) - sum(before[2:4]), seconds, line

    image = write_photograph(folder / "photograph.jpg")
    own_cpu, own, path = min(once(*OURS, "run", image, "--out", folder) for _ in range(3))
    peer_cpu, peer, sse = min(once(HERE / "photograph.py", image) for _ in range(3))
    ours = json.loads(Path(path, "results.json").read_bytes())["inertia"]
    size = sum(file.stat().st_size for file in Path(path).rglob("*")) / 2**20
    print(
        f"12 megapixels: ours {own:.1f} s, scikit-learn {peer:.1f} s, {peer / own:.1f}x; processor "
        f"time {own_cpu:.1f} s and {peer_cpu:.1f} s, {peer_cpu / own_cpu:.1f}x; SSE "
        f"{ours / float(sse):.4f} of its; folder {size:.0f} MiB"
    )


def first(folder: Path) -> None:
    """A run that has to compile the engine."""
    with mock.patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder)):
        print(f"first run: {timed(*OURS, 'run', IRIS, '--out', folder, repeats=1)[0]:.1f} s")


def limits(folder: Path) -> None:
    import resource  # not on Windows, and only needed here

    for shape, flags in [
        ((10_000, 2, 1), []),
        ((20_000, 10, 200), ["-k", 200]),
        ((5_000, 2_000, 6), []),
        ((10_000_000, 10, 8), []),
    ]:
        table = write_table(folder, *shape)
        seconds, path = timed(*OURS, "run", table, "--out", folder, *flags)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
        report = Path(path, "report.html").stat().st_size / 2**20
        print(f"{shape}: {seconds:.1f} s, peak so far {peak:.1f} GiB, report {report:.1f} MiB")


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (
            runs,
            untidy,
            others,
            options,
            reading,
            photograph,
            transactions,
            first,
            limits,
        )
    }
    with tempfile.TemporaryDirectory() as scratch:  # compiles the engine, if need be
        timed(*OURS, "run", IRIS, "--out", scratch, repeats=1)
    for part in sys.argv[1:] or ["runs"]:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](Path(scratch))
