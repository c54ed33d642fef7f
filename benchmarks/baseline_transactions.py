"""pandas' groupby, and then baseline.py: python baseline_transactions.py TRANSACTIONS FOLDER"""

import runpy
import sys
from pathlib import Path

import numpy as np
import pandas as pd

sales = pd.read_csv(sys.argv[1], parse_dates=["date"])
customers = sales.groupby("customer").agg(
    recency=("date", "max"), frequency=("date", "size"), monetary=("amount", "sum")
)
days = customers["recency"].dt.normalize()
customers["recency"] = (days.max() - days).dt.days + 1
customers[["frequency", "monetary"]] = np.log1p(customers[["frequency", "monetary"]])

sys.argv[1] = str(Path(sys.argv[2], "customers.csv"))
customers.to_csv(sys.argv[1], index_label="id")
runpy.run_path(str(Path(__file__).with_name("baseline.py")))
