"""The keys of `data.transactions`."""

import re
from datetime import date as Date
from typing import Any, Literal, get_args

from kmeans_report.config.base import Settings

DateOrder = Literal["dmy", "mdy", "ymd"]


class TransactionsConfig(Settings):
    """The first three are needed for a run. `init` fills in those that are not given."""

    customer: str = ""
    date: str = ""
    amount: list[str] = []  # their product
    order: str = "none"
    as_of: Literal["auto"] | Date = "auto"
    date_order: Literal["auto"] | DateOrder = "auto"

    @property
    def columns(self) -> list[str]:
        named = [self.customer, self.date, *self.amount, self.order]
        return [name for name in named if name not in ("", "none")]


def tidy_transactions(given: dict[str, Any]) -> dict[str, str | list[str]]:
    """The mapping as it is saved. Raises ValueError with what to write instead."""
    tidy: dict[str, str | list[str]] = {}
    for key, value in given.items():
        if key not in TransactionsConfig.model_fields:
            keys = ", ".join(TransactionsConfig.model_fields)
            raise ValueError(f"it has no key {key}. Its keys are {keys}")
        items = [str(item) for item in (value if isinstance(value, list) else [value])]
        if value is not None and any(items):
            # On the command line, a name with a comma arrives in pieces.
            tidy[key] = items if key == "amount" else ", ".join(items)
    if tidy.get("date_order", "auto") not in ("auto", *get_args(DateOrder)):
        raise ValueError("date_order takes dmy (day first), mdy (month first), ymd or auto")
    if (as_of := str(tidy.get("as_of", "auto"))) != "auto":
        parts = re.fullmatch(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?: 00:00:00)?", as_of)
        try:
            tidy["as_of"] = Date(*map(int, parts.groups() if parts else (0, 0, 0))).isoformat()
        except ValueError:
            raise ValueError("write as_of with the year first, such as 2024-06-01") from None
    return {key: tidy[key] for key in TransactionsConfig.model_fields if key in tidy}
