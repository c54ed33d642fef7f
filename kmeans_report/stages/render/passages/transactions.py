"""Passages for customers who were worked out from their transactions."""

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Profile
from kmeans_report.records.transactions import RFM, Transactions
from kmeans_report.stages.render.page import Page
from kmeans_report.tables.transactions.telling import transaction_sentences


class AboutTransactions:
    def __init__(self, page: Page, done: Transactions) -> None:
        self.page, self.done = page, done

    def source(self) -> Text:
        page, done = self.page, self.done
        return page.say(
            "transactions.source",
            done=done,
            counted=page.say(
                "transactions.orders" if done.order else "transactions.purchases", done=done
            ),
            amount=Text(" × ".join(map(page.code, done.amount))),
        )

    def account(self) -> list[Text]:
        """The period and its totals, and then what was set apart."""
        return transaction_sentences(self.done, self.page)


def buying_habits(page: Page, profile: Profile) -> Text:
    """A segment's three means and its share of the revenue, where those are the features."""
    results = page.run.results
    if not results.quality.transactions or results.features != list(RFM):
        return Text()
    own, usual = (
        [numbers.number(mean, 2) for mean in means]
        for means in (profile.means, results.overall.means)
    )
    held = [one.shares[profile.cluster - 1] for one in results.totals if one.name == RFM[2]]
    return page.say(
        "transactions.portrait",
        held and "transactions.revenue",
        profile=profile,
        own=own,
        usual=usual,
        share=results.shares[profile.cluster - 1],
        held=held[0] if held else None,
    )
