"""A new table, read the way a run read its own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kmeans_report.commands.assign.new_transactions import customers_now, settings_for_new
from kmeans_report.config.data import DataConfig
from kmeans_report.config.file import override
from kmeans_report.config.transactions import TransactionsConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.columns import Reading
from kmeans_report.records.run import Run
from kmeans_report.run_folder.digests import sha256
from kmeans_report.tables import arrays
from kmeans_report.tables.baskets import as_baskets
from kmeans_report.tables.measures.again import read_again
from kmeans_report.tables.names import find, resolve_column
from kmeans_report.tables.read import read_table
from kmeans_report.tables.roles.levels import as_ticks, without_codes
from kmeans_report.tables.table import Category, Table, gaps_in

# What holds for every export of one source, and what may hold for just one file.
_SOURCE_KEYS = ("sheet", "variable", "header", "separator", "decimal")
_FILE_KEYS = ("footer", "encoding")


@dataclass(frozen=True)
class NewRows:
    table: Table
    id_column: str | None
    ids: pa.ChunkedArray
    columns: dict[str, NDArray[np.float64] | Category]  # under the run's names
    remarks: list[str]
    warnings: list[str] = field(default_factory=list)

    def gaps(self) -> NDArray[np.int32]:
        """How many cells each row lacks."""
        count = np.zeros(len(self.table), np.int32)
        for cells in self.columns.values():
            count += gaps_in(cells)
        return count


def read_new_rows(run: Run, path: Path, overrides: Sequence[str]) -> NewRows:
    done = run.results.quality.transactions
    further = [f"transactions.{key}" for key in TransactionsConfig.model_fields] if done else ["id"]
    allowed = [f"data.{key}" for key in (*_SOURCE_KEYS, *_FILE_KEYS, *further)]
    keys = [item.partition("=")[0].strip() for item in overrides]
    if refused := [key for key in keys if key not in allowed]:
        raise InputError(
            f"assign keeps the run's settings, and cannot change {refused[0]}. "
            f"It takes only: {', '.join(allowed)}."
        )

    def read(inherited: Sequence[str]) -> NewRows:
        kept = run.config.data.model_dump(include={*inherited})
        kept |= {"transactions": settings_for_new(done)} if done else {}
        data = DataConfig(path=path.absolute(), **kept)
        data = override(run.config.model_copy(update={"data": data}), overrides).data
        # Named, so that they are read even where a workbook hides them.
        needed = [feature.column for feature in run.model.transform.features]
        baskets = run.config.data.baskets
        table = read_table(data.model_copy(update={"features": needed, "baskets": baskets}))
        if baskets:
            table = as_baskets(table, baskets, known=needed)
        if not (done and data.purchases):
            return _matched(run, table, data.id)
        customers, told, warnings = customers_now(run, done, table, data.purchases)
        new = _matched(run, customers, data.id)
        return replace(new, remarks=[*told, *new.remarks], warnings=warnings)

    # The run's own reading settings come first; a file laid out differently is read afresh.
    own = run.config.data.model_dump(include={*_SOURCE_KEYS, *_FILE_KEYS}, exclude_defaults=True)
    if own and path.is_file() and path.suffix == Path(run.manifest.input.name).suffix:
        with suppress(InputError):
            return read(list(own) if sha256(path) == run.manifest.input.sha256 else _SOURCE_KEYS)
    return read(())


def _matched(run: Run, table: Table, id_setting: str) -> NewRows:
    levels: dict[str, list[str]] = {}
    for feature in run.model.transform.features:
        levels.setdefault(feature.column, []).extend(filter(None, [feature.level]))
    names = _feature_names(run, table, list(levels))
    remarks: list[str] = []
    readings = {column.name: column.reading for column in run.results.quality.columns}
    columns = {
        wanted: _category(table, name, levels[wanted], readings[wanted])
        if levels[wanted]
        else _numbers(table, name, readings[wanted], remarks)
        for wanted, name in names.items()
    }
    id_column = _id_column(run, table, id_setting, remarks)
    return NewRows(table, id_column, table.ids(id_column), columns, remarks)


def _by_name(table: Table, wanted: str) -> str | None:
    if wanted in table.positions:
        return wanted
    return None if wanted.lstrip("-").isdigit() else find(table.names, wanted)  # not a position


def _feature_names(run: Run, table: Table, wanted: list[str]) -> dict[str, str]:
    found = {column: name for column in wanted if (name := _by_name(table, column))}
    found = {c: name for c, name in found.items() if name == c or name not in wanted}
    if missing := [column for column in wanted if column not in found]:
        raise InputError(
            f"{table.path} lacks {listing(missing)}, which the run clustered by. Its columns are: "
            f"{listing(table.names, 20)}. Add or rename the columns."
        )
    before = sum(column.reason != "hidden" for column in run.results.quality.columns)
    if table.header is None and len(table.names) > before:
        raise InputError(
            f"{table.path} has no header and {len(table.names)} columns, where the run's table had "
            f"{before}, so they cannot be matched. Remove the extra ones, or add a header that "
            f"names {listing(wanted)}."
        )
    return found


def _id_column(run: Run, table: Table, setting: str, remarks: list[str]) -> str | None:
    if setting != "auto":
        return None if setting == "none" else resolve_column(table, setting, "data.id")
    wanted = run.results.id_column
    found = _by_name(table, wanted) if wanted else None
    if wanted and not found:
        remarks.append(f"No column {wanted}, so rows are numbered from 1 (change with data.id).")
    return found


def _numbers(
    table: Table, name: str, reading: Reading | None, remarks: list[str]
) -> NDArray[np.float64]:
    # A run that recorded no reading took plain numbers only.
    numbers = read_again(table, name, reading) if reading else table.read_numbers(name)
    if len(stray := numbers.stray):
        first = f"{table.column(name)[int(stray[0])].as_py()[:40]!r} in data row {stray[0] + 1}"
        if 2 * len(stray) > len(table):
            raise InputError(
                f"{table.where(name)} holds mostly text, such as {first}, where the run had "
                + (
                    f"the answers {listing(list(reading.answers))}. Write them as the run did."
                    if reading and reading.answers
                    else "numbers. Correct the column, or set data.decimal."
                )
            )
        remarks.append(f"Text in {name} counts as a gap: {first}, {len(stray):,} in all.")
    return table.finite(name, numbers.values)


def _category(table: Table, name: str, known: list[str], reading: Reading | None) -> Category:
    """Read together with the run's levels, so that `male` is taken for the run's `Male`."""
    if reading and reading.answers:  # ticks, where a blank is a value too
        return as_ticks(read_again(table, name, reading).values, reading)
    cells = pa.chunked_array([arrays.texts(known), *table.column(name).chunks])
    both = Table(table.path, [name], [cells]).category(name)
    spelling = dict(zip(both.codes[: len(known)].tolist(), known, strict=True))
    levels = tuple(spelling.get(code, level) for code, level in enumerate(both.levels))
    return without_codes(
        Category(levels, both.codes[len(known) :]), reading.missing if reading else ()
    )
