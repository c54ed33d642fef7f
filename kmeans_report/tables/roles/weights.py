"""The column that `data.weight` names."""

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.tables.table import Table

_LIGHTEST, _HEAVIEST = 1e-15, 1e15  # the engine screens in single precision
_ROWS_NAMED = 5


def read_weights(table: Table, name: str) -> Floats:
    """Each cell as written: no gap is filled, and no value is taken for a missing code."""
    weights = table.read_numbers(name).values + 0.0
    flaws = {
        "is missing or not a number": np.isnan(weights),
        "is negative": weights < 0,
        f"is not between {_LIGHTEST:g} and {_HEAVIEST:g}": (weights > 0)
        & ((weights < _LIGHTEST) | (weights > _HEAVIEST)),
    }
    for flaw, marked in flaws.items():
        if len(rows := np.flatnonzero(marked)):
            cells = table.column(name)
            places = [
                f"{row + 1} ({cells[row].as_py()[:40].strip() or 'empty'})"
                for row in rows[:_ROWS_NAMED].tolist()
            ]
            raise InputError(
                f"{table.where(name)}: the weight {flaw} in data row{'s' * (len(rows) > 1)} "
                f"{listing(places, total=len(rows))}. Correct it, write 0 to leave the row out, "
                "or set data.weight to none."
            )
    if not weights.any():
        raise InputError(f"{table.where(name)}: every weight is 0. Set data.weight to none.")
    return weights
