"""Passages on how the clusters match the known classes."""

from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Agreement
from kmeans_report.stages.render.page import Page

_MAX_GROUPS, _MAX_IDS = 3, 20


class AboutClasses:
    def __init__(self, page: Page, agreement: Agreement) -> None:
        self.page, self.agreement = page, agreement

    def verdict(self) -> Text:
        """Which classes have a cluster to themselves, and where the errors lie."""
        page, agreement = self.page, self.agreement
        counts, matched = agreement.confusion, agreement.matched
        if agreement.correct == agreement.rows:
            return page.say("results.classes_perfect")
        if len(matched) == 1:
            return page.say("results.classes_baseline")
        in_cluster = [sum(column) for column in zip(*counts, strict=True)]
        exact, astray = [], []
        for name, row in zip(agreement.classes, counts, strict=True):
            if max(row) == sum(row) == in_cluster[row.index(max(row))]:
                exact.append(self._name(name))
            astray += [(n, name, at + 1) for at, n in enumerate(row) if n and matched[at] != name]
        astray.sort(key=lambda cell: -cell[0])
        return page.say(
            exact and "results.classes_exact",
            "results.astray" if len(astray) <= _MAX_GROUPS else "results.astray_most",
            exact=exact,
            groups=[self._astray(*cell) for cell in astray[:_MAX_GROUPS]],
        )

    def _astray(self, count: int, name: str, cluster: int) -> Text:
        page, listed = self.page, self.agreement.mismatches
        ids = [one.id for one in listed if (one.label, one.cluster) == (name, cluster)]
        key = "results.astray_named" if len(ids) == count <= _MAX_IDS else "results.astray_group"
        return page.say(
            key, count=count, name=self._name(name), cluster=cluster, ids=page.cell(ids)
        )

    def _name(self, name: str) -> Text:
        return self.page.name(self.page.label(name, self.page.run.results.label_column))
