"""Every customer of a run on transactions, worked out again with a further file of them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from kmeans_report.commands.console import counted
from kmeans_report.config.data import DataConfig
from kmeans_report.config.transactions import TransactionsConfig
from kmeans_report.errors import InputError
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.records.transactions import RFM, Transactions
from kmeans_report.run_folder.load import intact
from kmeans_report.tables.read import read_table
from kmeans_report.tables.roles.given import named_codes
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.customers import per_customer, reference_day, set_apart
from kmeans_report.tables.transactions.dates import as_date, as_day
from kmeans_report.tables.transactions.ledger import Ledger, read_ledger
from kmeans_report.tables.transactions.merge import Merged, merge
from kmeans_report.tables.transactions.telling import transaction_lines

_QUIET_DAYS = 7  # a pause that needs no explaining


def settings_for_new(done: Transactions) -> dict[str, str | list[str]]:
    """The run's columns. Its date and its order of day and month need not fit the new file."""
    order = done.order or "none"
    return {"customer": done.customer, "date": done.dated, "amount": done.amount, "order": order}


def customers_now(
    run: Run, done: Transactions, table: Table, given: TransactionsConfig
) -> tuple[Table, list[str], list[str]]:
    """The customers' table, what to tell of it, and what to warn of."""
    old, codes = _own_ledger(run, run.config.data)
    if table.header is None and len(table.names) != len(old.table.names):
        raise InputError(
            f"{table.path} has no header and {len(table.names)} columns, where the run's "
            f"transactions had {len(old.table.names)}. Give it the same columns, or a header."
        )
    new = read_ledger(table, given, codes, usual_order=done.date_order)
    if np.isnan(new.days).all() or (new.customers < 0).all():
        raise InputError(f"{table.path} has no row with a customer and a date. Check its columns.")
    if (old.orders is None) != (new.orders is None):
        raise InputError(
            "assign counts purchases as the run did, so it cannot add or drop an order column. "
            "Leave data.transactions.order out, or give the column's new name."
        )
    names = [column.name for column in run.results.quality.columns]
    both = old.table.positions.keys() & table.positions.keys()
    carried = [name for name in names[1 + len(RFM) :] if name in both]
    merged = merge(old, new, names[0], carried, as_day(done.as_of))
    as_of = reference_day(new)
    if given.as_of == "auto":  # a file of earlier days does not turn the clock back
        as_of = max(as_of, as_day(done.as_of))
    customers = per_customer(merged.ledger, as_of, carried)
    assert customers.transactions
    # The run has told of its own rows.
    told = customers.transactions.model_copy(update={"apart": set_apart(new, as_of)})
    lines = [
        *_overlap(merged, len(table)),
        *transaction_lines(told, Wording("en", rows="customers")),
    ]
    return replace(customers, origin=table), lines, list(_pause(old, new))


def _own_ledger(run: Run, data: DataConfig) -> tuple[Ledger, dict[str, list[str]]]:
    assert data.purchases
    intact(run.path, data.path.relative_to(run.path).as_posix(), run.manifest)
    codes = named_codes(table := read_table(data), data)
    return read_ledger(table, data.purchases, codes), codes


def _overlap(merged: Merged, rows: int) -> Iterator[str]:
    added = rows - merged.repeated - merged.corrected
    yield f"Added {counted(added, 'transaction')} to the run's own" + (
        f", {merged.backdated:,} of them within its period." if merged.backdated else "."
    )
    if merged.repeated:
        yield f"Counted once, as the run had them too: {merged.repeated:,}."
    if merged.corrected:
        yield f"Taken as corrections, as only their amount differs: {merged.corrected:,}."


def _pause(old: Ledger, new: Ledger) -> Iterator[str]:
    days = np.unique(old.days[~np.isnan(old.days)])
    last, first = days[-1], np.nanmin(new.days)
    if first - last > max(_QUIET_DAYS, 2 * np.diff(days).max(initial=0)):
        yield (
            f"There is no transaction from {as_date(last + 1)} to {as_date(first - 1)}. If those "
            "are missing, customers look less active than they are: assign one file with all the "
            "transactions since the run."
        )
