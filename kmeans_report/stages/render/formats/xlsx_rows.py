"""The table's rows as a worksheet's XML, made a column at a time.

xlsxwriter takes one cell per call, which is over a minute for a million rows. So it writes these
sheets with their headings alone, and the rows are put into its file afterwards.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xlsxwriter.utility import xl_col_to_name, xl_range

from kmeans_report.stages.render.formats.sheets import TableColumn
from kmeans_report.tables import arrays

MAX_TEXT = 32_767  # in a cell, counted in UTF-16

_BATCH_CELLS = 2**20
_ZIP64_CELLS = 10**7  # with more, a sheet's XML may pass 2 GB
# What XML cannot hold or would change, and text that looks like Excel's way of writing that.
_UNWRITABLE = "[\x01-\x08\x0b-\x1f\ufffe\uffff]|_x[0-9a-fA-F]{4}_"

Shorten = Callable[[str, int, int], str]  # a text, its row and its column -> what fits the cell


def put_rows(
    path: Path,
    bodies: Mapping[int, tuple[Sequence[TableColumn], Shorten]],
    percent_style: int,
) -> None:
    """`bodies` go by the sheet's position in the workbook, from 0."""
    bare = path.replace(path.with_suffix(".bare"))
    parts = {f"xl/worksheets/sheet{place + 1}.xml": body for place, body in bodies.items()}
    with ZipFile(bare) as source, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as target:
        for entry in source.infolist():
            if entry.filename not in parts:
                target.writestr(entry, source.read(entry))
                continue
            columns, shorten = parts[entry.filename]
            rows, width = len(columns[0].cells), len(columns)
            head, closing, tail = source.read(entry).partition(b"</sheetData>")
            extent = f'<dimension ref="{xl_range(0, 0, rows, width - 1)}"'.encode()
            with target.open(entry.filename, "w", force_zip64=rows * width > _ZIP64_CELLS) as part:
                part.write(re.sub(rb'<dimension ref="[^"]*"', extent, head, count=1))
                for xml in _batches(columns, shorten, percent_style):
                    part.write(xml)
                part.write(closing + tail)
    bare.unlink()


def _batches(
    columns: Sequence[TableColumn], shorten: Shorten, percent_style: int
) -> Iterator[pa.Buffer]:
    step = max(_BATCH_CELLS // len(columns), 1)
    for start in range(0, len(columns[0].cells), step):
        batch = [column.take(slice(start, start + step)) for column in columns]
        rows = pa.array(np.arange(len(batch[0].cells)) + start + 2).cast(pa.string())
        cells = []
        for place, column in enumerate(batch):
            opening = _joined(f'<c r="{xl_col_to_name(place)}', rows)
            content = _content(column, percent_style, shorten, (start + 1, place))
            cells.append(_joined(opening, content).fill_null(""))
        yield arrays.chunk_bytes(_joined('<row r="', rows, '">', *cells, "</row>"))


def _content(
    column: TableColumn, percent_style: int, shorten: Shorten, corner: tuple[int, int]
) -> pa.Array:
    """What follows each cell's address; null for an empty cell."""
    cells = column.cells.combine_chunks()
    if column.numbers is None:
        return _text(cells, shorten, corner)
    known = np.isfinite(column.numbers)
    percent = arrays.to_numpy(pc.or_(pc.ends_with(cells, "%"), pc.ends_with(cells, "％")))
    values = pa.array(np.where(percent, column.numbers / 100, column.numbers), mask=~known)
    style = pc.if_else(percent, f'" s="{percent_style}"><v>', '"><v>')
    numbers = _joined(style, values.cast(pa.string()), "</v></c>")
    return numbers if known.all() else pc.coalesce(numbers, _text(cells, shorten, corner))


def _text(cells: pa.Array, shorten: Shorten, corner: tuple[int, int]) -> pa.Array:
    long = arrays.to_numpy(pc.binary_length(cells)) > MAX_TEXT
    if (odd := long | arrays.matches(cells, _UNWRITABLE + r"|\x00")).any():
        texts = [
            _spelled(shorten(cells[at].as_py(), corner[0] + at, corner[1]))
            for at in np.flatnonzero(odd).tolist()
        ]
        cells = pc.replace_with_mask(cells, odd, arrays.texts(texts))
    for mark, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")):
        cells = pc.replace_substring(cells, mark, entity)
    cells = pc.if_else(pc.equal(cells, ""), None, cells)
    return _joined('" t="inlineStr"><is><t xml:space="preserve">', cells, "</t></is></c>")


def _spelled(text: str) -> str:
    return re.sub(f"{_UNWRITABLE}|\0", lambda one: f"_x{ord(one[0][0]):04X}_{one[0][1:]}", text)


def _joined(*parts: str | pa.Array) -> pa.Array:
    return pc.binary_join_element_wise(*parts, "")
