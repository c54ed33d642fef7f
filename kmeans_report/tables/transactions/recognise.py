"""Telling a table of transactions from other tables, and which columns say what."""

import re

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.measures import sample_of
from kmeans_report.tables.numbers import kind_of, value_of
from kmeans_report.tables.table import Table
from kmeans_report.tables.transactions.dates import possible_days, read_days
from kmeans_report.tables.transactions.ledger import identify

Guess = dict[str, str | list[str]]  # in the form of data.transactions

_KEY = r"(?: ?(?:unique )?(?:id|no|nr|num|number|code|key|#))"
_WHO = r"(?:cust|customer|client|user|member|buyer|shopper|household|donor|account|card)"
_WHO_ZH = "(?:客户|顾客|用户|会员|买家)"
# In each list, an earlier pattern is the better sign.
_CUSTOMER = [
    rf"(?:.* )?{_WHO}{_KEY}|{_WHO_ZH} ?(?:id|编号|编码|代码|卡?号|账号)|卡号",
    rf"{_WHO}(?: ?name)?|(?:{_WHO} )?e ?mail|{_WHO_ZH}(?:会员)?(?:名称?|姓名|昵称)?|[cu]?id",
]
_ORDER = [
    rf"(?:order|invoice|receipt|transaction|trans|txn|basket|bill){_KEY}?"
    r"|(?:订单|交易|发票|单据|小票|流水) ?(?:id|编?号)|单号"
]
_DATE = [
    r"(?:order|invoice|purchase|trans\w*|txn|sales?|payment) ?(?:date|time|dt|day)\w*"
    r"|(?:订单|下单|交易|购买|消费|销售|付款|支付)(?:日期|时间)",
    r"(?!.*(?:birth|dob|join|sign|regist|since|first|last|出生|注册|最近|首次)).*",
]
_NOT_PAID = r"(?!.*(?:tax|discount|ship|unit|quantity|qty|items|avg|average|折扣|优惠|运费|税))"
_AMOUNT = [
    rf"{_NOT_PAID}(?:.*(?:amount|\bamt|revenue|sales|\bspen[dt]|金额|销售额|实付).*"
    r"|(?:\w+ )?total(?: price| value| cost| paid)?|(?:order|purchase) value|总价)(?: ?\(.*\))?"
]
_QUANTITY = [r"(?:order |product )?(?:quantity|qty|units) ?(?:ordered|sold)?|.*数量"]
_PRICE = [r"(?:unit |item |product )?price ?(?:each|per unit)?(?: ?\(.*\))?|.*单价|价格"]
_MOST_UNNAMED = 8  # columns of a table without a header
_FEWEST_CUSTOMERS, _REPEATS = 10, 1.1  # rows to a customer
_WEEK = 7


def guess_columns(table: Table) -> Guess:
    """As many of the keys as the table gives away. Without a customer and an amount, no date."""
    guess = _by_name(table) if table.header else _by_content(table)
    if "customer" in guess and "amount" in guess:
        dates = (name for name in _named(table, _DATE) if _holds_dates(table, name))
        if date := next((name for name in dates if name not in guess.values()), None):
            guess["date"] = date
    return {key: guess[key] for key in ("customer", "date", "amount", "order") if key in guess}


def looks_like_transactions(table: Table, guess: Guess) -> bool:
    """Customers recur, and at times of their own: a panel has a row for each at set dates."""
    if "date" not in guess:
        return False
    ids, customers = identify(table.column(str(guess["customer"])))
    if len(ids) < _FEWEST_CUSTOMERS or np.count_nonzero(customers >= 0) < _REPEATS * len(ids):
        return False
    try:
        days = read_days(table, str(guess["date"])).values
    except InputError:  # the order is in doubt; a panel's dates are regular under one of them
        _, each, codes = possible_days(table.column(str(guess["date"])))
        return not any(_is_panel(customers, each[codes, j]) for j in (0, 1))
    return not _is_panel(customers, days)


def _is_panel(customers: np.ndarray, days: np.ndarray) -> bool:
    known = (customers >= 0) & ~np.isnan(days)
    dates, places = np.unique(days[known], return_inverse=True)
    cells = np.unique(customers[known].astype(np.int64) * len(dates) + places)
    who, when = np.divmod(cells, max(len(dates), 1))
    steps = np.diff(when)[np.diff(who) == 0]
    if not len(steps):  # each has one date, such as the day of joining
        return True
    unbroken = 2 * np.count_nonzero(steps == 1) > len(steps)
    at_set_dates = np.diff(dates).min() >= _WEEK
    return bool(len(cells) * _REPEATS > known.sum() and (unbroken or at_set_dates))


def _named(table: Table, signs: list[str]) -> list[str]:
    words = {name: patterns.name_words(name) for name in table.names}
    return [name for sign in signs for name in words if re.fullmatch(sign, words[name])]


def _by_name(table: Table) -> Guess:
    if not (customers := _named(table, _CUSTOMER)):
        return {}
    guess: Guess = {"customer": customers[0]}
    amount, quantity, price = (
        [name for name in _named(table, signs) if _holds_numbers(table, name)][:1]
        for signs in (_AMOUNT, _QUANTITY, _PRICE)
    )
    if factors := amount or (price and quantity + price):
        guess["amount"] = factors if len(factors) > 1 else factors[0]
    if orders := _named(table, _ORDER):
        guess["order"] = orders[0]
    return guess


def _by_content(table: Table) -> Guess:
    """Without a header: a key first, and one column that has cents."""
    if not 3 <= len(table.names) <= _MOST_UNNAMED:
        return {}
    key, *others = table.names
    paid = [name for name in others if _holds_numbers(table, name) and _has_cents(table, name)]
    if len(paid) != 1 or _has_cents(table, key) or _holds_dates(table, key):
        return {}
    return {"customer": key, "amount": paid[0]}


def _holds_numbers(table: Table, name: str) -> bool:
    sample = sample_of(table, name)
    return sum(kind_of(cell) == "number" for cell in sample) > 0.9 * len(sample)


def _has_cents(table: Table, name: str) -> bool:
    values = [value_of(cell, table.notation.decimal) for cell in sample_of(table, name)]
    return any(value % 1 > 0 for value in values) and all(round(v, 2) == v for v in values)


def _holds_dates(table: Table, name: str) -> bool:
    sample = sample_of(table, name)
    if not sample:
        return False
    if patterns.DATE_NAME.search(patterns.name_words(name)) and _holds_numbers(table, name):
        some = Table(table.path, [name], [arrays.cells(sample)], table.notation)
        return bool(np.isnan(read_days(some, name).values).mean() < 0.1)
    _, days, codes = possible_days(arrays.cells(sample))
    return bool(np.isnan(days[codes]).all(axis=1).mean() < 0.1)
