"""How often the grave verdicts are given on labelled tables.

    python benchmarks/wrong_model.py REFERENCE

REFERENCE/known_k/index.csv lists tables with the columns name, true_k, shape and scale; they are
clustered at their true K. REFERENCE/real/index.csv lists tables by name; they are run on defaults.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from kmeans_report.config.file import load_config
from kmeans_report.stages.analyse.findings import find_grouping, wrong_model
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.restarts import cluster
from kmeans_report.stages.select_k import select_k
from kmeans_report.stages.select_k.structure import prepared_structure
from kmeans_report.tables.roles import load_dataset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("reference", type=Path, help="the folder that holds known_k/ and real/")
    parser.add_argument("--seed", type=int, default=42)
    options = parser.parse_args()

    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, table, settings in tables(options.reference):
        found = judge(table, [f"seed={options.seed}", *settings])
        verdicts[kind][found] += 1
        print(f"{table.stem:<18}{kind:<11}{found}", flush=True)
    print()
    for kind, counts in verdicts.items():
        print(f"{kind}, {counts.total()} tables: {dict(counts.most_common())}")


def tables(reference: Path) -> Iterator[tuple[str, Path, list[str]]]:
    for entry in index(reference / "known_k"):
        settings = [f"k={entry['true_k']}", f"prep.scale={entry['scale']}"]
        settings += ["data.id=none", "data.label=label"]
        yield entry["shape"], reference / "known_k" / f"{entry['name']}.csv", settings
    for entry in index(reference / "real"):
        yield "real", reference / "real" / f"{entry['name']}.csv", []


def index(folder: Path) -> list[dict[str, str]]:
    with (folder / "index.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def judge(table: Path, settings: list[str]) -> str:
    config = load_config(table, settings)
    prepared = prepare(load_dataset(config.data), config)
    k = select_k(prepared, config).k if config.k == "auto" else config.k
    clustering = cluster(prepared, k, config)
    if wrong_model(prepared, clustering, config.seed):
        return "wrong_model"
    test = prepared_structure(prepared, config.restarts.distance, config.seed)
    grouping = find_grouping(clustering, test.found, config.seed)
    return grouping.verdict if grouping else "one cluster"


if __name__ == "__main__":
    main()
