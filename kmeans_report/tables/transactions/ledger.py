"""A table of transactions, typed: who, when and how much."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.config.transactions import DateOrder, TransactionsConfig
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.threads import parallel_map
from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.measures import numbers_among
from kmeans_report.tables.names import resolve_column, resolve_columns
from kmeans_report.tables.numbers import kind_of
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.dates import read_days

_NOBODY = (
    rf"(?i)^(?:{patterns.MISSING.pattern}|none|unknown|guest|anonymous|walk-?in|-1"
    "|无|未知|散客|游客|匿名|非会员)$"
)
_MOST_UNREAD = 0.05  # of the rows; with more, the column is not what the setting says

Codes = Mapping[str, Sequence[str]]  # for a gap, by column


@dataclass(frozen=True)
class Ledger:
    table: Table
    named: TransactionsConfig  # with the columns' own names
    ids: pa.Array  # the customers, in order of appearance
    customers: NDArray[np.int32]  # index into ids; -1 for a row without one
    days: Floats  # since 1970; NaN where there is none
    amounts: Floats  # negative for a refund; NaN where there is none
    orders: Cells | None
    date_order: DateOrder | None


def resolved(table: Table, given: TransactionsConfig) -> TransactionsConfig:
    def column(key: str) -> str:
        return resolve_column(table, getattr(given, key), f"data.transactions.{key}")

    named = given.model_copy(
        update={
            "customer": column("customer"),
            "date": column("date"),
            "amount": resolve_columns(table, given.amount, "data.transactions.amount"),
            "order": "none" if given.order == "none" else column("order"),
        }
    )
    # The date may serve as the order, to count all of a customer's rows of one day once.
    needed = [named.customer, named.date, *named.amount]
    if twice := [name for name in needed if needed.count(name) > 1]:
        raise InputError(f"data.transactions names {twice[0]} twice. Give each key its own column.")
    return named


def read_ledger(
    table: Table, given: TransactionsConfig, codes: Codes, usual_order: str | None = None
) -> Ledger:
    named = resolved(table, given)
    reads: list[Callable[[], Any]] = [
        lambda: identify(table.column(named.customer), codes.get(named.customer, [])),
        lambda: read_days(table, named.date, named.date_order, usual_order),
        lambda: _amounts(table, named.amount, codes),
    ]
    (ids, customers), days, amounts = parallel_map(lambda read: read(), reads)
    _check_read(table, named.date, np.flatnonzero(np.isnan(days.values)), "date")
    orders = None if named.order == "none" else table.column(named.order)
    return Ledger(table, named, ids, customers, days.values, amounts, orders, days.order)


def identify(cells: Cells, gaps: Sequence[str] = ()) -> tuple[pa.Array, NDArray[np.int32]]:
    """The different IDs, and each cell's index among them or -1."""
    spellings, codes = arrays.encoded(cells)
    tidy = pc.utf8_trim_whitespace(spellings)
    # pandas writes 17850.0 in a column of numbers that has gaps.
    if pc.ends_with(tidy, ".0").true_count:
        tidy = pc.replace_substring_regex(tidy, r"^(\d+)\.0$", r"\1")
    known = ~arrays.among(tidy, gaps)
    words = ~arrays.to_numpy(pc.ascii_is_decimal(tidy))
    known[words] &= ~arrays.matches(tidy.filter(words), _NOBODY)
    if known.all() and tidy.equals(spellings):
        return spellings, codes
    ids, merged = arrays.encoded(arrays.as_text(tidy.filter(known)))
    places = np.full(len(tidy), -1, np.int32)
    places[known] = merged
    return ids, places[codes]


def _amounts(table: Table, names: Sequence[str], codes: Codes) -> Floats:
    product, refund = np.ones(len(table)), np.zeros(len(table), bool)
    for name in names:
        numbers = table.read_numbers(name)
        _check_read(table, name, numbers.stray, "amount")
        values = table.finite(name, numbers.values)
        values[np.isin(values, numbers_among(codes.get(name, [])))] = np.nan
        product *= values
        refund |= values < 0  # some tills negate both the quantity and the price
    return np.negative(product, out=product, where=refund & (product > 0))


def _check_read(table: Table, name: str, unread: NDArray[np.intp], key: str) -> None:
    if len(unread) <= max(_MOST_UNREAD * len(table), 1):
        return
    spellings, codes = arrays.distinct(table.column(name).take(unread))
    rows = unread[np.array([kind_of(cell) != "missing" for cell in spellings])[codes]]
    if len(rows) > max(_MOST_UNREAD * len(table), 1):
        raise InputError(
            f"{table.where(name)} holds no {key} in {len(rows):,} of {len(table):,} rows, such as "
            f"{table.column(name)[int(rows[0])].as_py()[:40]!r} in data row {rows[0] + 1}. "
            f"Correct the cells, or data.transactions.{key}"
            + (" or date_order. A date may be written as 2024-06-30." if key == "date" else ".")
        )
