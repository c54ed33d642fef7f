"""Passages on the partition as a whole: what was found, and what it amounts to."""

from collections.abc import Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import LISTED, Text
from kmeans_report.records.profiles import Profile
from kmeans_report.records.verdicts import GRAVE, is_misfit, too_few_to_tell, verdict
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.page import Page, scores
from kmeans_report.stages.render.passages.outcomes import outcomes

_FEW_FEATURES = 6  # these are named; more are counted
_FEW_MEMBERS = 5
_FAITHFUL_VIEW = 0.8  # a plane with less of the variance hides much
_MOST_TOTALS = 3  # with more, none is the main one


class AboutClusters:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.names = cluster_names(page.run)
        page.values["by"] = self._features()  # so that a template can say "summary.divided"

    def _features(self) -> Text:
        page, results = self.page, self.results
        columns = list(dict.fromkeys(one.column for one in page.run.model.transform.features))
        labels = [page.bare(name) for name in columns]
        named = results.quality.transactions or page.run.manifest.input.reading.get("header") != []
        few = len(labels) <= _FEW_FEATURES and named
        return page.say("summary.by_named" if few else "summary.by_counted", features=labels)

    def overview(self) -> Text:
        page, results = self.page, self.results
        if results.k == 1:
            return page.say("summary.one_cluster")
        brief = page.run.config.report.style == "brief"
        return page.say(
            "brief.divided" if brief else "summary.divided",
            results.weighting and "weights.basis",
            results.k > LISTED and not brief and "summary.largest",
            shown=LISTED,
        )

    def roll_call(self) -> list[Text]:
        """A line on who each cluster is."""
        if self.results.k == 1:
            return []
        shown = [self.results.profiles[at] for at in largest(self.results.shares, LISTED)]
        return [
            self.page.say(
                "summary.cluster",
                self._who(one),
                *(
                    self.page.say("summary.outcome", of=first, value=first.values[one.cluster - 1])
                    for first in outcomes(self.page)[:1]
                ),
                profile=one,
                name=self.names[one.cluster - 1],
                share=self.results.shares[one.cluster - 1],
            )
            for one in shown
        ]

    def _who(self, profile: Profile) -> Text:
        page, agreement = self.page, self.results.agreement
        if agreement and agreement.matched[profile.cluster - 1]:
            counts = [row[profile.cluster - 1] for row in agreement.confusion]
            key = "summary.all_of_class" if max(counts) == profile.size else "summary.of_class"
            name = agreement.classes[counts.index(max(counts))]
            label = page.literal(page.label(name, self.results.label_column))
            return page.say(2 * max(counts) > profile.size and key, count=max(counts), label=label)
        if 0 < len(profile.members) <= _FEW_MEMBERS and self.results.id_column:
            return page.say("summary.members", ids=profile.members)
        examples = [one.id for one in profile.typical]
        return page.say(has_names(examples) and "summary.examples", ids=examples)

    def sizes(self) -> Text:
        page, profiles = self.page, self.results.profiles
        columns: list[Sequence[Any]] = [
            [profile.cluster for profile in profiles],
            self.names,
            [profile.size for profile in profiles],
            list(map(numbers.percent, self.results.shares)),
            numbers.aligned([profile.sse for profile in profiles], 3),
            scores(profile.silhouette for profile in profiles),
        ]
        return page.table("results.sizes", zip(*columns, strict=True))

    def segments(self) -> Text:
        """The brief's one table: sizes, shares of the main totals, and the outcomes."""
        page, results = self.page, self.results
        head = page.heads("brief.segments")
        columns: list[Sequence[Any]] = [
            range(1, results.k + 1),
            self.names,
            results.sizes,
            list(map(numbers.whole_percent, results.shares)),
        ]
        for total in results.totals if len(results.totals) <= _MOST_TOTALS else []:
            name, _ = page.subject.without_unit(total.name)
            head.append(page.say("brief.share_of", name=name))
            columns.append(list(map(numbers.whole_percent, total.shares)))
        for outcome in outcomes(page)[: max(7 - len(head), 1)]:
            head.append(outcome.title)
            columns.append(outcome.values)
        return page.table("brief.segments", zip(*columns, strict=True), head=head)

    def fit(self) -> Text:
        results, total = self.results, self.results.overall.total_sse
        squares = self.page.run.model.distance == "sqeuclidean" and results.k > 1 and total
        return self.page.say(
            "results.fit_explained" if squares else "results.fit",
            share=1 - results.inertia / (total or 1),
        )

    def plane(self) -> Text:
        plane = self.page.run.details.plane
        if plane.kind != "components":
            return self.page.pick("results.plane", plane.kind)
        share = min(round(sum(plane.explained[:2]), 8), 1)
        case = "components" if len(plane.explained) > 1 else "component"
        return self.page.say(
            self.page.pick("results.plane", case, share=share),
            share < _FAITHFUL_VIEW and self.results.k > 1 and "results.plane_partial",
        )

    def strength(self) -> Text:
        """The mean silhouette, with its usual reading unless a grave finding makes that mislead."""
        grades = [] if is_misfit(self.results) else self.results.findings
        grade = next((code for code in grades if code.endswith("_structure")), "ungraded")
        return self.page.pick("results.silhouette", grade)

    def extremes(self) -> Text:
        """The clusters with the highest and the lowest silhouette, ties included."""
        # A lone row's silhouette is 0 by convention, which says nothing of its separation.
        rated = [
            one for one in self.results.profiles if one.silhouette is not None and one.size > 1
        ]
        rated.sort(key=lambda profile: profile.silhouette or 0)
        shown = [round(one.silhouette or 0, 2) for one in rated]
        if len(set(shown)) < 2:
            return Text()
        best, worst = (
            [one.cluster for one, value in zip(rated, shown, strict=True) if value == end]
            for end in (shown[-1], shown[0])
        )
        negative = shown[0] < 0 and "results.negative"
        return self.page.say("results.extremes", negative, best=sorted(best), worst=sorted(worst))

    def conclusion(self) -> Text:
        page, results = self.page, self.results
        if results.k == 1:
            return page.say("conclusion.one_cluster")
        if too_few_to_tell(results):
            return page.say("conclusion.few")
        if grave := next((code for code in GRAVE if code in results.findings), None):
            return page.pick("conclusion.grave", grave)
        shares = [round(share, 2) for share in results.overall.separation]
        pairs = zip(results.features, shares, strict=True)
        leading = [name for name, share in pairs if share == max(shares)]
        overlapping = [pair for pair in getattr(results.agreement, "pairs", []) if pair.overlap]
        apart = verdict(results) == "separate" and not overlapping
        return page.say(
            "conclusion.apart" if apart else "conclusion.divided",
            len(leading) < len(shares) and "conclusion.feature",
            results.agreement and "conclusion.classes",
            overlapping and not results.evidence.classes_differ and "conclusion.overlap",
            features=[page.bare(name) for name in leading],
            share=max(results.overall.separation),
            pair=overlapping[0] if overlapping else None,
        )


def has_names(ids: Sequence[str]) -> bool:
    """Whether the IDs mean something to a reader, as Norway does and C10042 does not."""
    return bool(ids) and all(name and not any(map(str.isdigit, name)) for name in ids)
