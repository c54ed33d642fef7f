"""Whether a run's input is the table that was set, however it was saved since."""

from contextlib import suppress

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.commands.console import counted
from kmeans_report.commands.verify.pictures import input_differences
from kmeans_report.config.data import DataConfig
from kmeans_report.config.file import load_config
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.run_folder.find import find_run, locate
from kmeans_report.run_folder.settings import saved_config
from kmeans_report.tables.image import is_image, read_picture
from kmeans_report.tables.read import read_table
from kmeans_report.tables.table import Table

Rows = NDArray[np.intp]

_GAPS = ["NA", "NaN", "nan"]  # as R, MATLAB and NumPy write an empty cell
_PAIRED = 1000  # rows among which a changed one's original is looked for


def set_table(name: str) -> DataConfig:
    """Of a run, a config or a table. Read once here, so that a fault in it stops the command."""
    path = locate(name)
    data = (saved_config(find_run(path)) if path.is_dir() else load_config(path)).data
    (read_picture if is_image(data) else read_table)(data)
    return data


def table_differences(expected: DataConfig, given: DataConfig) -> tuple[list[str], list[str]]:
    """What makes it another table, and what does not: the order of rows, the names of columns."""
    if is_image(expected) or is_image(given):
        return input_differences(expected, given), []
    ours, theirs = read_table(expected), read_table(given)
    lacking = [name for name in ours.names if name not in theirs.positions]
    extra = [name for name in theirs.names if name not in ours.positions]
    partners = {name: name for name in ours.names if name not in lacking}
    faults, notes = [], []
    if lacking and len(lacking) == len(extra):
        partners |= dict(zip(lacking, extra, strict=True))
        notes.append(f"its table has other names for {listing(lacking, 4)}")
    else:
        faults += [f"lacks the columns {listing(lacking, 6)}"] if lacking else []
        faults += [f"adds the columns {listing(extra, 6)}"] if extra else []

    # Row numbers say nothing of a row, and are often counted afresh after a deletion.
    partners = {a: b for a, b in partners.items() if not (_counts(ours, a) and _counts(theirs, b))}
    unrelated = ["its table has no row in common with the one that was set"]
    if not partners:
        return unrelated, []
    a, b = _hashes(ours, list(partners)), _hashes(theirs, list(partners.values()))
    keys_a, keys_b = _row_keys(a), _row_keys(b)
    gone, added = np.flatnonzero(~keys_a.isin(keys_b)), np.flatnonzero(~keys_b.isin(keys_a))
    old, new = _changed(a, b, gone, added)
    gone, added = np.setdiff1d(gone, old), np.setdiff1d(added, new)
    if len(gone) == len(ours):
        return unrelated, []
    faults += [f"lacks {_rows(gone)}"] if len(gone) else []
    if len(old):
        name = list(partners)[np.argmax(a[old[0]] != b[new[0]])]
        before, after = ours.column(name)[old[0]], theirs.column(partners[name])[new[0]]
        faults.append(f"changes {_rows(old)}, first {name} from '{before}' to '{after}'")
    faults += [f"adds {_rows(added)}"] if len(added) else []
    if not faults and not keys_a.equals(keys_b):
        notes.append("its table has the rows in another order")
    return [f"its table {'; '.join(faults)}"] if faults else [], notes


def _counts(table: Table, name: str) -> bool:
    return len(table) > 2 and bool((np.diff(_numbers(table, name)) == 1).all())


def _numbers(table: Table, name: str) -> NDArray[np.float64]:
    with suppress(InputError):
        return table.read_numbers(name).values
    return np.full(len(table), np.nan)


def _hashes(table: Table, names: list[str]) -> NDArray[np.uint64]:
    """One for each cell: of its number, so that 5.10 and 5,1 agree, or else of its text."""
    columns = []
    for name in names:
        numbers = _numbers(table, name) + 0.0
        # To about ten digits, since a spreadsheet keeps fewer than a CSV may hold.
        fraction, power = np.frexp(numbers)
        rounded = np.ldexp(np.round(fraction * 2**32), power - 32)
        hashes = pd.util.hash_array(np.where(numbers == np.floor(numbers), numbers, rounded))
        words = np.isnan(numbers)
        text = pc.utf8_trim_whitespace(table.column(name).filter(words)).to_numpy()
        hashes[words] = pd.util.hash_array(np.where(np.isin(text, _GAPS), "", text))
        columns.append(hashes)
    return np.column_stack(columns)


def _row_keys(cells: NDArray[np.uint64]) -> pd.MultiIndex:
    """Equal rows are told apart by their count so far."""
    rows = pd.util.hash_pandas_object(pd.DataFrame(cells), index=False)
    return pd.MultiIndex.from_arrays([rows, rows.groupby(rows).cumcount()])


def _changed(a: np.ndarray, b: np.ndarray, gone: Rows, added: Rows) -> tuple[Rows, Rows]:
    """The rows that are gone but share half their cells with an added one, and those."""
    if np.array_equal(gone, added):
        kept = 2 * (a[gone] == b[added]).sum(axis=1) >= a.shape[1]
        return gone[kept], added[kept]
    pairs, free = {}, added[:_PAIRED]
    for row in gone[:_PAIRED]:
        alike = (b[free] == a[row]).sum(axis=1)
        if 2 * alike.max(initial=0) >= a.shape[1]:
            pairs[row], free = free[alike.argmax()], np.delete(free, alike.argmax())
    return np.array([*pairs], np.intp), np.array([*pairs.values()], np.intp)


def _rows(rows: Rows) -> str:
    return f"{counted(len(rows), 'row')} ({listing((rows[:20] + 1).tolist(), 20, len(rows))})"
