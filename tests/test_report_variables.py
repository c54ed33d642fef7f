"""The table of variables by cluster."""

import re

import numpy as np
import pandas as pd
from reading import written


def test_a_categorys_columns_crowd_no_measurement_out(run_table):
    rng, level = np.random.default_rng(0), np.arange(320) % 32
    frame = pd.DataFrame({"size": level + rng.random(320), "town": [f"t{n}" for n in level]})
    frame["noise"] = rng.random(320) / 1000
    roles = ["data.features=size,noise,town", "data.categorical=town", "data.id=none"]
    run = run_table(frame, *roles, "prep.scale=none", "select_k.max=3", k=2)
    assert np.argmin(run.results.overall.separation) == run.results.features.index("noise")
    assert re.search(r"\| noise \| [\d.]+ \(", written(run))  # a mean, with its deviation
