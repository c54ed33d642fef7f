"""One row for each customer: recency, frequency and monetary value."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Indices
from kmeans_report.errors import InputError
from kmeans_report.records.reading import NAMED
from kmeans_report.records.transactions import RFM, RowsApart, SetApart, Transactions
from kmeans_report.tables import arrays
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.dates import as_date, as_day
from kmeans_report.tables.transactions.ledger import Ledger, identify

Mask = NDArray[np.bool_]

_DECIMALS = 8  # so that 0.1 and 0.2 make 0.3
_CUSTOMERS_SEEN, _AGREEING = 2000, 0.99
_YEAR, _STRAY_SHARE = 366, 0.01


def per_customer(ledger: Ledger, as_of: int, carried: Sequence[str]) -> Table:
    """At the start of the day `as_of`. The `carried` columns are those of the last purchase."""
    kinds, counted = _sort_rows(ledger, as_of)
    size, bought = len(ledger.ids), _rows(counted & ~kinds["refund"])
    buyers, days = ledger.customers[bought], ledger.days[bought]
    if not len(buyers):
        raise _no_purchase(ledger, kinds, as_of)
    last = np.full(size, -np.inf)
    np.maximum.at(last, buyers, days)
    frequency = _purchases(ledger, bought, size)
    rows = _rows(counted)
    monetary = np.bincount(ledger.customers[rows], ledger.amounts[rows], size).round(_DECIMALS)

    kept = frequency > 0
    refunded = np.bincount(ledger.customers[kinds["refund"]], minlength=size) > 0
    table, named = ledger.table, ledger.named
    record = Transactions(
        customer=named.customer,
        dated=named.date,
        amount=named.amount,
        order=None if ledger.orders is None else named.order,
        date_order=ledger.date_order,
        rows=len(ledger.days),
        purchases=int(frequency.sum()),
        customers=int(kept.sum()),
        revenue=portable.total(monetary[kept]),
        first_day=as_date(days.min()),
        last_day=as_date(days.max()),
        as_of=as_date(as_of),
        apart=_described(ledger, kinds),
        refunds_only=int((refunded & ~kept).sum()),
        refunds_only_ids=ledger.ids.filter(refunded & ~kept)[:NAMED].to_pylist(),
    )
    numbers = (as_of - last[kept]).astype(np.int64), frequency[kept], monetary[kept]
    columns = [arrays.as_text(values) for values in (ledger.ids.filter(kept), *numbers)]
    if table.notation.decimal == ",":  # as the carried columns have it
        columns[-1] = pc.replace_substring(columns[-1], ".", ",")
    if carried:
        latest, on_last_day = np.zeros(size, np.intp), days == last[buyers]
        np.maximum.at(latest, buyers[on_last_day], np.arange(len(counted))[bought][on_last_day])
        columns += [table.column(name).take(latest[kept]) for name in carried]
    header = [named.customer if table.header else "customer", *RFM, *carried]
    customers = replace(table, header=header, columns=columns, class_index=None, index_width=0)
    return replace(customers, origin=table, transactions=record)


def _rows(mask: Mask) -> Mask | slice:
    return slice(None) if mask.all() else mask  # a slice copies nothing


def _sort_rows(ledger: Ledger, as_of: int) -> tuple[dict[RowsApart, Mask], Mask]:
    """The rows of each kind, each row under the first that fits; and the rows that count."""
    kinds: dict[RowsApart, Mask] = {
        "later": ledger.days >= as_of,
        "no_customer": ledger.customers < 0,
        "no_date": np.isnan(ledger.days),
        "no_amount": np.isnan(ledger.amounts),
    }
    counted = np.ones(len(ledger.days), bool)
    for mask in kinds.values():
        mask &= counted
        counted &= ~mask
    return kinds | {"refund": counted & (ledger.amounts < 0)}, counted


def set_apart(ledger: Ledger, as_of: int) -> list[SetApart]:
    return _described(ledger, _sort_rows(ledger, as_of)[0])


def _described(ledger: Ledger, kinds: dict[RowsApart, Mask]) -> list[SetApart]:
    return [
        SetApart(
            kind=kind,
            count=len(rows),
            amount=round(portable.total(np.nan_to_num(ledger.amounts[rows])), _DECIMALS),
            rows=(rows[:NAMED] + 1).tolist(),
        )
        for kind, mask in kinds.items()
        if len(rows := np.flatnonzero(mask))
    ]


def _purchases(ledger: Ledger, bought: Mask | slice, size: int) -> Indices:
    """Each customer's orders. A row without an order is a purchase of its own."""
    buyers = ledger.customers[bought]
    if ledger.orders is None:
        return np.bincount(buyers, minlength=size)
    orders = identify(ledger.orders)[1][bought]
    pairs = np.unique((orders.astype(np.int64) * size + buyers)[orders >= 0])
    return np.bincount(np.concatenate([pairs % size, buyers[orders < 0]]), minlength=size)


def _no_purchase(ledger: Ledger, kinds: dict[RowsApart, Mask], as_of: int) -> InputError:
    cause = {
        "later": f"lie on or after {as_date(as_of)}. Set a later data.transactions.as_of",
        "no_customer": "have no customer. Check data.transactions.customer",
        "no_date": "have no date. Check data.transactions.date",
        "no_amount": "have no amount. Check data.transactions.amount",
        "refund": "have a negative amount, which is a refund. Write purchases as positive amounts",
    }[max(kinds, key=lambda kind: kinds[kind].sum())]
    return InputError(f"{ledger.table.path} has no purchase to count: its rows {cause}.")


def reference_day(ledger: Ledger) -> int:
    """`as_of`, or else the day after the last date."""
    if ledger.named.as_of != "auto":
        return as_day(ledger.named.as_of)
    days = ledger.days[~np.isnan(ledger.days)].astype(np.int64)
    if not len(days):
        return 0
    first = int(days.min())
    counts = np.bincount(days - first)
    used = np.flatnonzero(counts)
    # One mistyped year would make every other customer look lapsed.
    late = len(days) - np.cumsum(counts[used])[:-1]
    stray = (np.diff(used) > _YEAR) & (late <= max(_STRAY_SHARE * len(days), len(days) > 30))
    if stray.any():
        end = first + used[stray.argmax()]
        row = int(np.argmax(ledger.days > end))
        raise InputError(
            f"{ledger.table.where(ledger.named.date)}, data row {row + 1}: "
            f"{as_date(ledger.days[row])} is over a year after the other dates, which end on "
            f"{as_date(end)}. Correct it, or leave it out with "
            f"--set data.transactions.as_of={as_date(end + 1)}."
        )
    return first + int(used[-1]) + 1


def customers_own(ledger: Ledger, names: Sequence[str]) -> list[str]:
    """The columns that tell of the customer, such as a country: they seldom change."""
    if not names:
        return []
    rows = np.flatnonzero((ledger.customers >= 0) & (ledger.customers < _CUSTOMERS_SEEN))
    rows = rows[np.argsort(ledger.customers[rows], kind="stable")]
    # On one day, a customer's rows also share the month and the way of paying.
    again = (np.diff(ledger.customers[rows]) == 0) & (np.diff(ledger.days[rows]) != 0)

    def steady(name: str) -> bool:
        values, codes = arrays.encoded(ledger.table.column(name).take(rows))
        same = np.count_nonzero((np.diff(codes) == 0) & again)
        return len(values) > 1 and bool(same >= max(_AGREEING * again.sum(), 1))

    return list(filter(steady, names))
