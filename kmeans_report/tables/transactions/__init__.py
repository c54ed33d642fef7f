"""A table with one row for each purchase becomes one with a row for each customer."""

from typing import Any

from kmeans_report.config.data import DataConfig
from kmeans_report.config.dump import on_one_line
from kmeans_report.config.transactions import tidy_transactions
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.transactions import RFM
from kmeans_report.tables.names import find, matching
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.customers import customers_own, per_customer, reference_day
from kmeans_report.tables.transactions.ledger import Codes, read_ledger
from kmeans_report.tables.transactions.recognise import (
    Guess,
    guess_columns,
    looks_like_transactions,
)

_NEEDED = ("customer", "date", "amount")


class UnsetTransactions(InputError):
    """The table holds transactions, and `settings` would read them."""

    def __init__(self, message: str, settings: Guess) -> None:
        super().__init__(message)
        self.settings = settings

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.settings)


def as_customers(table: Table, data: DataConfig, codes: Codes) -> tuple[Table, DataConfig]:
    """The customers' table, and the settings that give its columns their roles."""
    assert data.purchases
    ledger = read_ledger(table, data.purchases, codes)
    others = [name for name in table.names if name not in (*ledger.named.columns, *RFM)]
    asked = {name for item in _named_columns(data) for name in _meant(table, item)}
    own = customers_own(ledger, others) if data.profile == "auto" else []
    carried = [name for name in others if name in asked or name in own]
    customers = per_customer(ledger, reference_day(ledger), carried)
    roles = {
        "id": customers.names[0],
        "features": list(RFM) if data.features == "auto" else data.features,
        "missing": {name: list(codes[name]) for name in carried if name in codes}
        | {name: [] for name in RFM},
    }
    return customers, data.model_copy(update=roles)


def _named_columns(data: DataConfig) -> list[str]:
    keys = {"label", "features", "categorical", "profile", "exclude", "weight"}
    values = data.model_dump(include=keys, exclude_defaults=True).values()
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _meant(table: Table, item: str) -> list[str]:
    return [name] if (name := find(table.names, item)) else matching(table.names, item)


def check_settled(table: Table, data: DataConfig) -> None:
    """Stops at transactions that the settings do not say how to read. Named features settle it."""
    given = data.transactions if isinstance(data.transactions, dict) else None
    if given is None:
        if data.transactions == "none" or data.features != "auto":
            return
        if not looks_like_transactions(table, settings := guess_columns(table)):
            return
        opening = (
            f"{table.path} looks like transactions: {settings['customer']} repeats, with a date "
            "and an amount. To cluster the customers, by recency, frequency and monetary value,"
        )
    elif lacking := [key for key in _NEEDED if key not in given]:
        settings = guess_columns(table) | given
        opening = f"data.transactions lacks {listing(lacking)}."
        if not all(key in settings for key in _NEEDED):
            raise InputError(
                f"{opening} Name them, as in --set data.transactions.{lacking[0]}=COLUMN. "
                f"The columns are: {listing(table.names, 20)}."
            )
        opening += " If these columns are right,"
    else:
        return
    lines = [f"    {key}: {on_one_line(value)}" for key, value in settings.items()]
    raise UnsetTransactions(
        f"{opening} put this in the config (`kmeans-report init` writes one):\n\n"
        + "\n".join(["data:", "  transactions:", *lines])
        + f'\n\nor add: --set "data.transactions={on_one_line(settings)}"\n'
        "To cluster the rows as they are: --set data.transactions=none",
        tidy_transactions(settings),
    )
