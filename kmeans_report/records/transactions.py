"""How a table of transactions became a table of customers."""

from datetime import date
from typing import Literal

from kmeans_report.config.transactions import DateOrder
from kmeans_report.records.base import Record, Stat

RFM = ("recency", "frequency", "monetary")
RowsApart = Literal["no_customer", "no_date", "no_amount", "later", "refund"]


class SetApart(Record):
    """Rows that are no purchases. Refunds are taken off, and the others are left out."""

    kind: RowsApart
    count: int
    amount: Stat
    rows: list[int]  # the first few, counting data rows from 1


class Transactions(Record):
    customer: str  # these four name columns of the file
    dated: str
    amount: list[str]
    order: str | None
    date_order: DateOrder | None  # None where no date could be read in two ways
    rows: int
    purchases: int
    customers: int
    revenue: Stat  # of those customers, less their refunds
    first_day: date
    last_day: date
    as_of: date
    apart: list[SetApart]
    refunds_only: int  # customers who bought nothing, and are left out
    refunds_only_ids: list[str]  # the first few
