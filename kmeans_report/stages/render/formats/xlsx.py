"""report.xlsx: the result tables, a sheet each."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from kmeans_report.records.base import Record
from kmeans_report.records.run import Run
from kmeans_report.run_folder.clustered import read_clustered
from kmeans_report.stages.render.fonts import ems
from kmeans_report.stages.render.formats.document import Document, plain
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.tables.numbers import Notation, read_numbers

MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384  # of one sheet

Cells = Sequence[object]

_CHINESE = {
    "Summary": "概要",
    "Clusters": "各簇",
    "Centroids": "质心",
    "Medians": "中位数",
    "Categories": "类别占比",
    "Choice of K": "K 的选择",
    "Restarts": "重启",
    "Confusion": "混淆矩阵",
    "Rows": "样本",
}
_BATCH = 10_000


def write(document: Document, run: Run, folder: Path) -> None:
    options = {"constant_memory": True, "use_zip64": True}
    with Workbook(folder / "report.xlsx", options) as book:
        book.set_properties({"title": plain(document.title), "created": run.manifest.time})
        for title, header, rows in _tables(run):
            title = _CHINESE[title] if run.config.report.language == "zh" else title
            _add_sheets(book, title, header, iter(rows))


def _tables(run: Run) -> Iterator[tuple[str, Cells, Iterable[Cells]]]:
    """Each sheet's title, header and rows. Headers are the keys and columns of the result files."""
    results, agreement = run.results, run.results.agreement
    keys = ["k", "inertia", "silhouette", "calinski_harabasz", "davies_bouldin"]
    keys += ["rows_in", "rows_clustered", "converged", "seed"]
    summary = [(key, getattr(results, key)) for key in keys]
    if agreement:
        summary += [(key, getattr(agreement, key)) for key in ("accuracy", "purity", "ari", "nmi")]
    yield "Summary", ["key", "value"], summary

    profiles = results.profiles
    clusters = [
        (one.cluster, name, one.size, one.size / results.rows_clustered, one.sse, one.silhouette)
        for one, name in zip(profiles, cluster_names(run), strict=True)
    ]
    yield "Clusters", ["cluster", "name", "size", "share", "sse", "silhouette"], clusters
    medians = [one.medians for one in profiles]
    for title, values in (("Centroids", results.centroids), ("Medians", medians)):
        rows = [(one.cluster, one.size, *row) for one, row in zip(profiles, values, strict=True)]
        yield title, ["cluster", "size", *results.features], rows

    numbers = [f"cluster {one.cluster}" for one in profiles]
    if shares := [
        (category, level, share, *(one.shares[category].get(level, 0) for one in profiles))
        for category, levels in results.overall.shares.items()
        for level, share in levels.items()
    ]:
        yield "Categories", ["category", "value", "all", *numbers], shares
    yield "Choice of K", *_records(results.selection.curves)
    yield "Restarts", *_records(results.search.restarts)
    if agreement:
        counts = zip(agreement.classes, agreement.confusion, strict=True)
        yield "Confusion", [results.label_column, *numbers], [(name, *row) for name, row in counts]
    yield "Rows", *_rows(run)


def _records(records: Sequence[Record]) -> tuple[Cells, list[Cells]]:
    return list(type(records[0]).model_fields), [list(dict(one).values()) for one in records]


def _rows(run: Run) -> tuple[Cells, Iterator[Cells]]:
    """The input's cells stay text, but for those that were clustered as numbers."""
    names, columns = zip(*read_clustered(run.path).items(), strict=True)
    mark = str(run.manifest.input.reading.get("decimal", "."))
    written = Notation(mark, fixed=run.config.data.decimal != "auto")
    features = {feature.name for feature in run.results.quality.features if not feature.encoded}
    notations = [None, Notation(), Notation()]
    notations += [written if name in features else None for name in names[3:]]
    numbers = [
        read_numbers(column, notation, name).values if notation else None
        for name, column, notation in zip(names, columns, notations, strict=True)
    ]

    def cells(position: int, part: slice) -> Cells:
        texts, values = columns[position][part].to_pylist(), numbers[position]
        if values is None:
            return texts
        pairs = zip(values[part].tolist(), texts, strict=True)
        return [value if math.isfinite(value) else text for value, text in pairs]

    def rows() -> Iterator[Cells]:
        for start in range(0, len(columns[0]), _BATCH):
            part = slice(start, start + _BATCH)
            yield from zip(*(cells(position, part) for position in range(len(names))), strict=True)

    return names, rows()


def _add_sheets(book: Workbook, title: str, header: Cells, rows: Iterator[Cells]) -> None:
    """One sheet, and further ones for the rows that it cannot hold."""
    if len(header) > MAX_COLUMNS:
        raise ValueError(f"a sheet holds {MAX_COLUMNS:,} columns; open the CSV files instead")
    bold = book.add_format({"bold": True, "bottom": 1})
    part = 1
    while first := list(islice(rows, min(100, MAX_ROWS - 1))):
        sheet = book.add_worksheet(title if part == 1 else f"{title} {part}")
        sheet.freeze_panes(1, 1)
        for position, cells in enumerate(zip(header, *first, strict=True)):
            widest = max(ems(cell) if isinstance(cell, str) else 5 for cell in cells)
            sheet.set_column(position, position, min(2 * widest + 3, 60))
            sheet.write_string(0, position, header[position], bold)
        for index, row in enumerate(islice(chain(first, rows), MAX_ROWS - 1), 1):
            _write_row(sheet, index, row)
        part += 1


def _write_row(sheet: Worksheet, index: int, cells: Cells) -> None:
    for position, cell in enumerate(cells):
        if isinstance(cell, float):  # most cells; `write` would first search for their type
            sheet.write_number(index, position, cell)
        elif not isinstance(cell, str):
            sheet.write(index, position, cell)
        elif cell.startswith("<r>") and cell.endswith("</r>"):
            # xlsxwriter takes such a string for its own markup, unless it comes in pieces.
            sheet.write_rich_string(index, position, cell[:1], cell[1:2], cell[2:])
        elif cell:
            sheet.write_string(index, position, cell)
