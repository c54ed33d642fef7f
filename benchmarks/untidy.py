"""A table of customers as an export has it: gaps, text, flags, long tails and no clean clusters."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv


def write_untidy(folder: Path, n: int, measures: int) -> Path:
    rng = np.random.default_rng(11)
    habits = rng.normal(size=(n, 3))  # what the measurements have in common
    columns: dict[str, object] = {"id": np.char.add("C", np.arange(n).astype(str))}
    for j in range(measures):
        level = habits @ rng.normal(0, 0.5, 3) + rng.normal(0, 0.6, n)
        kinds = [np.exp(4 + level).round(2), rng.poisson(np.exp(1 + level / 2)), 45 + 9 * level]
        columns[f"m{j + 1}"] = pa.array(kinds[j % 3].round(2), mask=rng.random(n) < 0.01 * (j % 4))
    columns["region"] = rng.choice(["North", "South", "East", "West"], n)
    columns["member"] = np.where(habits[:, 0] + rng.normal(size=n) > 0, "yes", "no")
    columns["joined"] = np.datetime64("2020-01-01") + rng.integers(0, 2000, n)
    path = folder / f"untidy_{n}x{measures}.csv"
    pyarrow.csv.write_csv(pa.table(columns), path)
    return path
