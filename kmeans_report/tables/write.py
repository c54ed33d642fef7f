"""Writing tables that open safely in a spreadsheet, and keeping a run's copy of its input."""

import codecs
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kmeans_report.config.data import DataConfig
from kmeans_report.engine.threads import blocks, parallel_map, thread_count
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.table import Table

FORMULA = r"(?:[\t\r\n]|[ \x{a0}\x{3000}]*[-=+@－＝＋＠])"
# A signed number in any notation, or dashes for a missing one.
HARMLESS = r"^ *(?:[-+－][$€£¥]?[0-9.,' \x{a0}\x{202f}]*(?:[eE][-+]?[0-9]+)? ?[%‰$€£¥元]?|-+) *$"
BATCH_CELLS = 2**20


def write_csv(path: Path, names: Sequence[str], columns: Sequence[Any]) -> None:
    """UTF-8 with a BOM. Columns are pyarrow, NumPy or lists; null, NaN and None stay empty."""

    def lines(rows: tuple[int, int]) -> pa.Array:
        parts = [arrays.as_text(column[slice(*rows)]) for column in columns]
        fields = [_field(part.combine_chunks()) for part in parts]
        fields[-1] = _join([fields[-1], ""], "\n")
        return _join(fields, ",")

    batches = blocks(len(columns[0]), max(BATCH_CELLS // len(columns), 1))
    with path.open("wb") as file:
        header = _field(arrays.texts(list(names))).to_pylist()
        file.write(codecs.BOM_UTF8 + ",".join(header).encode("utf-8") + b"\n")
        for first, last in blocks(len(batches), thread_count()):
            file.writelines(map(arrays.chunk_bytes, parallel_map(lines, batches[first:last])))


def restore_text(column: Cells) -> Cells:
    """Takes off the apostrophe that made a cell inert."""
    return pc.replace_substring_regex(column, f"^'({FORMULA})", r"\1", max_replacements=1)


def _join(parts: list[Any], separator: str) -> pa.Array:
    return pc.binary_join_element_wise(*parts, separator)


def _field(cells: pa.Array) -> pa.Array:
    """An apostrophe before text that would run as a formula, and quotes where CSV needs them."""
    content = arrays.chunk_bytes(cells).to_pybytes()
    if arrays.only_numerals(content) and _minus_only_leads(cells, content):
        return cells
    risky = pc.match_substring_regex(cells, f"^{FORMULA}")
    if risky.true_count:
        risky = pc.and_not(risky, pc.match_substring_regex(cells, HARMLESS))
        cells = pc.if_else(risky, _join(["", cells], "'"), cells)
    # Where the locale splits on semicolons or tabs, a formula must not start behind one.
    if any(mark in content for mark in b',"\r\n;\t'):
        quoted = _join(["", pc.replace_substring(cells, '"', '""'), ""], '"')
        cells = pc.if_else(pc.match_substring_regex(cells, '[,"\r\n;\t]'), quoted, cells)
    return cells


def _minus_only_leads(cells: pa.Array, content: bytes) -> bool:
    signs = np.count_nonzero(np.frombuffer(content, np.uint8) == ord("-"))
    return not signs or signs == pc.starts_with(cells, "-").true_count


def save_input(table: Table, data: DataConfig, folder: Path) -> DataConfig:
    """Copies the table into `folder`, and returns the settings that read it back the same."""
    folder.mkdir(parents=True, exist_ok=True)
    # The folder may travel to Windows, which allows fewer characters in a name.
    name = re.sub(r'[\\:*?"<>|\x00-\x1f]', "_", table.path.name)
    if table.reading["format"] in ("text", "arff", "parquet") and "member" not in table.reading:
        copy = _unused(folder / name)
        shutil.copyfile(table.path, copy)
        return data.model_copy(update={"path": copy})

    # Other sheets, variables and files, hidden columns and the author's name stay behind.
    from kmeans_report.tables.formats.parquet import write_parquet

    copy = _unused((folder / name).with_suffix(".parquet"))
    write_parquet(table.origin or table, copy)
    return data.model_copy(update={"path": copy})


def _unused(path: Path) -> Path:
    while path.exists():
        path = path.with_stem(f"{path.stem}_2")
    return path
