"""For those who use the clusters: rules that pick them out, and the features that they rest on."""

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.rules import Condition, SegmentRule
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.page import Page

_BRIEF_LINES, _MOST_FEATURES = 14, 10


class AboutSegments:
    def __init__(self, page: Page) -> None:
        self.page, self.found = page, page.run.details.rules
        self.study = page.run.results.studies.features

    def rules(self) -> Text:
        page, found = self.page, self.found
        assert found
        names = cluster_names(page.run)
        rows = [
            (
                page.say("figures.cluster_named", cluster=one.cluster, name=names[one.cluster - 1]),
                self._rule(one),
                one.rows,
                numbers.whole_percent(one.right),
            )
            for one in found.rules
        ]
        used = {condition.column for one in found.rules for condition in one.conditions}
        gaps = any(one.filled for one in page.run.results.quality.features if one.name in used)
        opening = page.paragraph(
            "rules.opening",
            "rules.right",
            not found.dependable and "rules.rough",
            found.missed and "rules.missed",
            gaps and "rules.gaps",
            page.sample(found.rows),
            found=found,
        )
        return Text(opening + page.table("rules.rules", rows))

    def rules_in_brief(self) -> Text:
        """Only rules that can be relied on, and only where two pages have room for them."""
        page, found, k = self.page, self.found, self.page.run.results.k
        if not (found and found.dependable and page.shows("rules")) or found.missed:
            return Text()
        if k + len(found.rules) > _BRIEF_LINES:
            return Text()
        lines = [
            page.say(
                "rules.brief_line",
                cluster=cluster,
                rules=Text(
                    page.entry("rules.or").join(
                        self._rule(one) for one in found.rules if one.cluster == cluster
                    )
                ),
            )
            for cluster in range(1, k + 1)
        ]
        return Text(page.paragraph("rules.brief", found=found) + page.bullets(*lines))

    def _rule(self, rule: SegmentRule) -> Text:
        return Text(self.page.entry("rules.and").join(map(self._condition, rule.conditions)))

    def _condition(self, one: Condition) -> Text:
        page = self.page
        if one.level is not None:
            key = "rules.is_not" if one.low is None else "rules.is"
            return page.say(key, column=one.column, level=page.label(one.level, one.column))
        key = (
            "rules.below"
            if one.low is None
            else "rules.from"
            if one.high is None
            else "rules.within"
        )
        return page.say(key, column=one.column, low=_exact(one.low), high=_exact(one.high))

    def reliance(self) -> Text:
        """The features study in one sentence, for the brief."""
        page, study = self.page, self.study
        if not study or not page.shows("features"):
            return Text()
        if study.needed:
            return page.say("features.brief_needed", needed=[one.column for one in study.needed])
        return page.say(not study.unclear and "features.brief_none")

    def features(self) -> Text:
        page, study = self.page, self.study
        assert study
        needed, k = study.needed, page.run.results.k
        spare = len(study.left_out) - len(needed)
        all_survive = len(study.survivors) == k
        opening = page.paragraph(
            "features.opening",
            page.sample(study.rows),
            study.survivors and ("features.all_survive" if all_survive else "features.survivors"),
            needed and "features.needed",
            needed and spare and "features.spare",
            study.unclear and "features.unclear",
            study=study,
            needed=[one.column for one in needed],
            spare=spare,
        )
        rows = [
            (
                page.label(one.column),
                page.cell(
                    [
                        page.say("features.lost", cluster=lost, jaccard=one.jaccard[lost - 1])
                        for lost in study.lost(one)
                    ]
                ),
                numbers.score(one.ari),
            )
            for one in needed[:_MOST_FEATURES]
        ]
        cut = len(needed) > len(rows) and "features.some"
        table = page.table("features.without", rows, cut, shown=len(rows)) if rows else ""
        return Text(opening + table)


def _exact(threshold: float | None) -> str:
    """Every digit, since the rules are scored as printed; and no comma in a year."""
    text = numbers.number(threshold or 0, numbers.RECORDED_DIGITS)
    return text.replace(",", "") if abs(threshold or 0) < 10_000 else text
