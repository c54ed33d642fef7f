"""Passages on how the clusters match the known classes."""

from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Agreement
from kmeans_report.stages.render.page import MAX_DOWN, Page


class AboutClasses:
    def __init__(self, page: Page, agreement: Agreement) -> None:
        self.page, self.agreement = page, agreement

    def verdict(self) -> Text:
        """Which classes have a cluster to themselves, and where most of the errors lie."""
        agreement = self.agreement
        counts, matched = agreement.confusion, agreement.matched
        in_cluster = [sum(column) for column in zip(*counts, strict=True)]
        exact, wrong = [], []
        for name, row in zip(agreement.classes, counts, strict=True):
            if max(row) == sum(row) == in_cluster[row.index(max(row))]:
                exact.append(name)
            wrong += [(count, name, at) for at, count in enumerate(row) if matched[at] != name]
        if agreement.correct == agreement.rows:
            return self.page.say("results.classes_perfect")
        if len(matched) == 1:
            return self.page.say("results.classes_baseline")
        count, name, at = max(wrong, key=lambda cell: cell[0])
        return self.page.say(
            exact and "results.classes_exact",
            "results.classes_mixed" if matched[at] else "results.classes_spare",
            exact=exact,
            count=count,
            name=name,
            cluster=at + 1,
            other=matched[at],
        )

    def mismatches(self) -> Text:
        """Grouped by class and cluster, which is how a reader looks for them."""
        page, agreement = self.page, self.agreement
        groups: dict[tuple[str, int], list[str]] = {}
        for row in agreement.mismatches:
            groups.setdefault((row.label, row.cluster), []).append(row.id)
        shown = sorted(groups.items())[:MAX_DOWN]
        listed, wrong = sum(len(ids) for _, ids in shown), agreement.rows - agreement.correct
        rows = [
            (label, cluster, agreement.matched[cluster - 1], page.cell(ids))
            for (label, cluster), ids in shown
        ]
        capped = listed < wrong and "results.mismatches_capped"
        return page.table("results.mismatches", rows, capped, listed=listed, wrong=wrong)
