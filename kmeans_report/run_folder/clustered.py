"""`clustered_result.csv`, read back."""

import csv
from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from kmeans_report.engine.arrays import Floats
from kmeans_report.errors import self_check_failure
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.tables.numbers import Notation, read_numbers
from kmeans_report.tables.partitions import Partition, partition_of
from kmeans_report.tables.write import restore_text

# Postcodes, telephone numbers and long keys, which would show other digits as numbers.
_CODE = r"^[0+]\d|\d{12}|\d[eE]\d"


def run_partition(folder: Path, name: str) -> Partition:
    (id_column, ids), (_, clusters) = read_clustered(folder, slice(2)).items()
    return partition_of(name, id_column, ids, clusters)


def read_clustered(folder: Path, which: slice = slice(None)) -> dict[str, pa.ChunkedArray]:
    """Columns as text, by name: the ID, `cluster`, `dist2centroid`, then the input's."""
    return read_written(layout.existing(folder, layout.CLUSTERED), which)


def read_written(path: Path, which: slice = slice(None)) -> dict[str, pa.ChunkedArray]:
    """Any table of clusters that we wrote, such as `assign`'s."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as text:
        header = next(csv.reader(text), [])
    if header[1:2] != ["cluster"]:
        raise layout.damaged(path, "it has no clusters in its second column")
    # The header is read as a row, since it was made inert like one.
    keys = [str(position) for position in range(len(header))]
    try:
        with path.open("rb") as file:
            table = pyarrow.csv.read_csv(
                file,
                pyarrow.csv.ReadOptions(column_names=keys, block_size=2**24),
                pyarrow.csv.ParseOptions(newlines_in_values=True),
                pyarrow.csv.ConvertOptions(
                    column_types=dict.fromkeys(keys, pa.string()), include_columns=keys[which]
                ),
            )
    except pa.ArrowInvalid as error:
        raise layout.damaged(path, str(error)[:120]) from None
    return {column[0].as_py(): column[1:] for column in map(restore_text, table.columns)}


def column_numbers(run: Run, table: Mapping[str, pa.ChunkedArray]) -> list[Floats | None]:
    """Each column's numbers, with NaN for other cells; None for a column of text or codes."""
    mark = str(run.manifest.input.reading.get("decimal", "."))
    written = Notation(mark, fixed=run.config.data.decimal != "auto")
    measured = {*run.results.features, *(other.name for other in run.results.profiled)}
    numbers = []
    for position, (name, column) in enumerate(table.items()):
        ours = name in ("cluster", "dist2centroid")
        read = read_numbers(column, Notation() if ours else written, name)
        code = _CODE if position else rf"{_CODE}|\D"
        plain = not (len(read.stray) or pc.any(pc.match_substring_regex(column, code)).as_py())
        mostly = name in measured and 2 * len(read.stray) < len(column)
        numbers.append(read.values if ours or mostly or plain else None)
    return numbers


def check_written(folder: Path, rows_in: int, sizes: list[int]) -> None:
    """The last self-check: the file holds every row, and each cluster's."""
    (clusters,) = read_clustered(folder, slice(1, 2)).values()
    if len(clusters) != rows_in:
        raise self_check_failure(
            f"{rows_in} rows came in, but {layout.CLUSTERED} holds {len(clusters)}"
        )
    found = {one["values"]: one["counts"] for one in pc.value_counts(clusters).to_pylist()}
    found.pop("", None)
    if found != {str(cluster): size for cluster, size in enumerate(sizes, 1)}:
        raise self_check_failure(
            f"the clusters in {layout.CLUSTERED} do not have the sizes that were found"
        )
