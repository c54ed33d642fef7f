"""What became of the transactions, in the words of transactions.yaml."""

from collections.abc import Iterator

from kmeans_report.language.lists import trailing_off
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.transactions import Transactions
from kmeans_report.tables.explain import BRIEF, Remark, with_key


def transaction_sentences(done: Transactions | None, words: Wording) -> list[Text]:
    """For the report."""
    return [sentence for sentence, _ in _remarks(done, words, 0)] if done else []


def transaction_lines(done: Transactions | None, words: Wording, most: int = BRIEF) -> list[str]:
    """For the terminal and the log, with the `most` first rows of each kind."""
    return [with_key(*remark, words) for remark in _remarks(done, words, most)] if done else []


def _remarks(done: Transactions, words: Wording, most: int) -> Iterator[Remark]:
    def example(key: str, items: list[str], count: int) -> Text:
        shown = words.joined(trailing_off(items, most, count))
        return words.say(key, items=shown, count=count) if most else Text()

    days = {name: str(getattr(done, name)) for name in ("first_day", "last_day", "as_of")}
    values = {"done": done, "revenue": _money(done.revenue)} | days
    yield words.say("transactions.period", **values), "data.transactions.as_of"
    if done.date_order:
        order = words.pick("transactions.date_order", done.date_order, **values)
        yield order, "data.transactions.date_order"
    for rows in done.apart:
        places = example("transactions.data_rows", list(map(str, rows.rows)), rows.count)
        amount = -rows.amount if rows.kind == "refund" else rows.amount
        told = {"count": rows.count, "amount": _money(amount), "places": places}
        yield words.pick("transactions.apart", rows.kind, **values, **told), None
    if count := done.refunds_only:
        places = example("transactions.ids", done.refunds_only_ids, count)
        yield words.say("transactions.refunds_only", count=count, places=places), None


def _money(amount: float) -> Text:
    return Text(f"{amount:,.0f}" if abs(amount) >= 1000 else f"{amount:.2f}".removesuffix(".00"))
