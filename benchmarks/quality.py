"""How good the partitions and the recommended K are.

python benchmarks/quality.py optima REFERENCE_FOLDER
python benchmarks/quality.py known-k REFERENCE_FOLDER [SPLIT]
python benchmarks/quality.py real REFERENCE_FOLDER [SPLIT]
python benchmarks/quality.py generated

SPLIT keeps the tables that have it in the `split` column of their index.csv.
"""

import csv
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from mixtures import suite

from kmeans_report import choose_k, kmeans
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.run_folder.settings import read_settings
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.restarts import cluster
from kmeans_report.stages.select_k import select_k
from kmeans_report.tables.roles import load_dataset

CLOSE = 0.05  # in ARI, to the best K scanned


def index(folder: Path, split: str = "") -> list[dict[str, str]]:
    with (folder / "index.csv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if not split or row["split"] == split]


def table(folder: Path, name: str) -> np.ndarray:
    return np.loadtxt(folder / f"{name}.csv", delimiter=",", skiprows=1)


def optima(reference: str) -> None:
    folder = Path(reference, "optima")
    kmeans(table(folder, "ruspini"), 3)  # loads the kernels
    for seed in (42, 1, 2, 3, 4, 5):
        seconds, missed, plain = [], [], 0
        for row in index(folder):
            X, goal = table(folder, row["dataset"]), float(row["sse"]) * (1 + 1e-5)
            began = time.perf_counter()
            result = kmeans(X, int(row["k"]), seed=seed)
            seconds.append(time.perf_counter() - began)
            plain += result.restarts.min() <= goal
            if result.inertia > goal:
                missed.append(f"{row['dataset']} K={row['k']}")
        print(
            f"seed {seed}: {len(seconds) - len(missed)} of {len(seconds)} ({plain} before polish), "
            f"median {np.median(seconds):.3f} s, slowest {max(seconds):.2f} s",
            *missed,
        )


def known_k(reference: str, split: str = "") -> None:
    folder = Path(reference, "known_k")
    right: Counter[str] = Counter()
    scored = [row for row in index(folder, split) if row["shape"] != "nonconvex"]
    for row in scored:
        X = table(folder, row["name"])[:, :-1]
        if row["scale"] == "zscore":
            X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
        for name, largest in (("listed range", int(row["max_k"])), ("max: auto", "auto")):
            choice = choose_k(X, max=largest)
            found = choice.k if choice.structure else 1
            right[name] += found == int(row["true_k"])
            if largest == "auto":
                right["silhouette alone"] += choice.picks["silhouette"] == int(row["true_k"])
            if found != int(row["true_k"]):
                print(f"{row['name']}, {name}: {found} for {row['true_k']} ({choice.confidence})")
    print(f"right, of {len(scored)}:", dict(right))


def real(reference: str, split: str = "") -> None:
    """A run on defaults against the column `class`, which no stage looks at."""
    folder = Path(reference, "real")
    scores: defaultdict[str, list[float]] = defaultdict(list)
    close: defaultdict[str, list[bool]] = defaultdict(list)
    for row in index(folder, split):
        path = folder / f"{row['name']}.csv"
        config, _ = read_settings(path, [], None)
        prepared = prepare(load_dataset(config.data), config)
        selection = select_k(prepared, config)
        with path.open(encoding="utf-8", newline="") as file:
            names = [line["class"] for line in csv.DictReader(file)]
        classes = np.unique(names, return_inverse=True)[1][prepared.rows]
        ari = {
            k: adjusted_rand(classes, cluster(prepared, k, config).fit.labels)
            for k in range(2, selection.k_max + 1)
        }
        found, best = ari[selection.k], max(ari.values())
        scores["recommendation"].append(found)
        scores["silhouette alone"].append(ari[selection.picks["silhouette"] or 2])
        scores["always 3"].append(ari[3])
        scores["best K scanned"].append(best)
        close[selection.confidence].append(found >= best - CLOSE)
        verdict = selection.confidence if selection.structure else "no structure"
        print(f"{row['name']}: K = {selection.k} ({verdict}), ARI {found:.2f} of {best:.2f}")
    for name, values in scores.items():
        print(f"mean ARI, {name}: {np.mean(values):.3f}")
    for level, hits in sorted(close.items()):
        print(f"{level} confidence: {sum(hits)} of {len(hits)} within {CLOSE} of the best K")


def generated(seed: str = "2") -> None:
    """The rule was developed on seed 1."""
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for X, k in suite(int(seed), mixtures=300, noises=100):
        choice = choose_k(X)
        answers = {"noise called noise": not choice.structure}
        if k > 1:
            hit = choice.structure and choice.k == k
            answers = {"recommendation": hit, f"at {choice.confidence} confidence": hit}
            answers |= {name: pick == k for name, pick in choice.picks.items()}
        total.update(answers.keys())
        right.update(name for name, good in answers.items() if good)
    for name in sorted(total):
        print(f"{name}: {right[name]} of {total[name]}")


if __name__ == "__main__":
    tasks = {"optima": optima, "known-k": known_k, "real": real, "generated": generated}
    tasks[sys.argv[1]](*sys.argv[2:])
