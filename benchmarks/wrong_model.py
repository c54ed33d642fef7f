"""How often the `wrong_model` finding is made on labelled tables, at their true K.

    python benchmarks/wrong_model.py REFERENCE

REFERENCE/known_k/index.csv lists the tables, with the columns name, true_k, shape and scale.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from kmeans_report.config.file import load_config
from kmeans_report.stages.analyse.findings import wrong_model
from kmeans_report.stages.prep import prepare
from kmeans_report.stages.restarts import cluster
from kmeans_report.tables.roles import load_dataset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("reference", type=Path, help="the folder that holds known_k/")
    parser.add_argument("--seed", type=int, default=42)
    options = parser.parse_args()
    folder = options.reference / "known_k"
    with (folder / "index.csv").open(encoding="utf-8", newline="") as file:
        entries = list(csv.DictReader(file))

    fired = defaultdict(list)
    for entry in entries:
        settings = [f"seed={options.seed}", f"prep.scale={entry['scale']}"]
        settings += ["data.id=none", "data.label=label"]
        config = load_config(folder / f"{entry['name']}.csv", settings)
        prepared = prepare(load_dataset(config.data), config)
        clustering = cluster(prepared, int(entry["true_k"]), config)
        found = wrong_model(prepared, clustering, config.seed)
        fired[entry["shape"]].append(found is not None)
        print(f"{entry['name']:<14}{entry['shape']:<11}{found or '-'}")
    print()
    for shape, flags in fired.items():
        print(f"{shape}: wrong_model on {sum(flags)} of {len(flags)}")


if __name__ == "__main__":
    main()
