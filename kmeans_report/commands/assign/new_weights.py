"""The new rows' weights, so that a weighted run is compared like with like."""

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.weights import UNWEIGHTED
from kmeans_report.errors import InputError
from kmeans_report.records.results import Results
from kmeans_report.tables.roles.weights import read_weights
from kmeans_report.tables.table import Table


def new_weights(results: Results, table: Table, placed: np.ndarray) -> tuple[Floats, list[str]]:
    """Of the placed rows, and a remark. No row needs a weight to be placed, so none is refused."""
    if results.weighting is None:
        return UNWEIGHTED, []
    column = results.weighting.column
    try:
        weights = read_weights(table, column)[placed] if column in table.positions else UNWEIGHTED
    except InputError:
        weights = UNWEIGHTED
    if weights.any():
        return weights, [f"Shares are weighted by {column}, before and now."]
    return UNWEIGHTED, [f"Shares count rows on both sides: not every new row has a valid {column}."]
