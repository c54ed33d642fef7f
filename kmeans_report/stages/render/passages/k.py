"""The passages of the section on the choice of K."""

from collections import defaultdict
from typing import get_args

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.selection import Criterion
from kmeans_report.records.verdicts import is_misfit, k_backing, k_standing
from kmeans_report.stages.render.page import Page
from kmeans_report.stages.render.passages.k_reason import nesting, why_k
from kmeans_report.stages.render.passages.nested_table import nested_table


class AboutK:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.selection = self.results.selection
        self.scanned = len(self.selection.curves) > 1
        self.points = {point.k: point for point in self.selection.curves}

    def verdict(self) -> Text:
        return why_k(self.page.run, self.page)

    def nesting(self) -> Text:
        return nesting(self.page.run, self.page)

    def finer(self) -> bool:
        """Whether the nesting is news for the summary: clusters that divide further."""
        found = self.results.nesting
        return found is not None and sum(map(len, found.parts)) > self.results.k

    def nested_profiles(self) -> Text:
        return nested_table(self.page)

    def scan(self) -> Text:
        selection, n = self.selection, self.results.rows_clustered
        return self.page.say(
            "choice.scan" if selection.scan_rows == n else "choice.scan_sample",
            selection.capped and "choice.capped",
        )

    def elbow(self) -> Text:
        k = self.selection.picks.get("elbow")
        if k is None:
            clear = self.selection.clear_elbow
            return self.page.say("choice.chance_elbow" if clear else "choice.no_elbow")
        if k + 1 not in self.points:
            return self.page.say("choice.last_elbow", elbow=k)
        into, out = (
            numbers.whole_percent(1 - self.points[at].sse / self.points[at - 1].sse)
            for at in (k, k + 1)
        )
        return self.page.say("choice.elbow", elbow=k, before=k - 1, after=k + 1, into=into, out=out)

    def criteria(self) -> Text:
        """What the criteria that have values measure, and on how many rows."""
        page, selection = self.page, self.selection
        names = [
            name
            for name in get_args(Criterion)[1:]
            if any(getattr(point, name) is not None for point in selection.curves)
        ]
        return page.say(
            "choice.criteria",
            *(page.pick("choice.measures", name) for name in names),
            selection.silhouette_rows < selection.scan_rows and "choice.silhouette_sample",
            "gap" in names and selection.gap_rows < selection.scan_rows and "choice.gap_sample",
        )

    def picks(self) -> Text:
        """What each criterion besides the elbow picks, those for the K that was used first."""
        page, by_pick = self.page, self._by_pick()
        order = sorted(by_pick, key=lambda pick: (pick != self.results.k, pick))
        picks = [page.say("choice.picked", pick=k, by=by_pick[k]) for k in order]
        if not picks:
            return Text()
        agreed = len(order) == 1 and len(by_pick[order[0]]) > 2
        key = "choice.all_pick" if agreed else "choice.picks"
        cut_short = agreed and order[0] == self.selection.k_max and not self.selection.capped
        last = cut_short and not self.selection.at_edge and "choice.last_pick"
        return page.capitalized(page.say(key, last, picks=picks, pick=order[0]))

    def weighing(self) -> Text:
        """The recommendation beside its rival, and beside the K that was used."""
        page, selection, k = self.page, self.selection, self.results.k
        used, best = self.points.get(k), self.points[selection.k]
        scores = {at: numbers.fixed(score, 3) for at, score in selection.scores.items()}
        rival = selection.runner_up
        compared = used and None not in (used.silhouette, best.silhouette) and k != selection.k
        objection = next(iter(selection.passed_over.items()), None)
        lead = "choice.lead" if rival else "choice.only"
        return page.say(
            selection.candidates and "choice.refitted",
            best.score is not None and lead,
            objection and page.pick("choice.passed_over", objection[1], passed=objection[0]),
            selection.at_edge and not is_misfit(self.results) and "choice.at_edge",
            self.verdict(),
            compared and not is_misfit(self.results) and "choice.silhouettes",
            not used and k_standing(self.results) != "differs" and "choice.outside",
            self._beaten_by_scan() and "choice.better_scan",
            used=used,
            best=best,
            score=scores.get(selection.k),
            rival_score=scores.get(rival or 0),
            leaders=sorted(one.k for one in selection.candidates),
        )

    def classes(self) -> Text:
        """The overlap that explains a recommendation below the number of known classes."""
        agreement = self.results.agreement
        if not agreement or not self.results.evidence.classes_differ or is_misfit(self.results):
            return Text()
        pair = next((pair for pair in agreement.pairs if pair.overlap), None)
        merged = pair and self.selection.k < len(agreement.classes)
        return self.page.say(merged and "choice.overlap", pair=pair)

    def answer(self) -> Text:
        """Whether anything but the elbow speaks for the K that was used."""
        k, by_pick = self.results.k, self._by_pick()
        backing, asked = by_pick.get(k, []), sum(map(len, by_pick.values()))
        case = k_backing(self.results)
        return self.page.pick("choice.evidence", case, backing=backing, asked=asked)

    def _by_pick(self) -> dict[int, list[Text]]:
        by_pick = defaultdict(list)
        for name, pick in self.selection.picks.items():
            if pick is not None and name != "elbow":
                by_pick[pick].append(self.page.pick("choice.criterion", name))
        return by_pick

    def _beaten_by_scan(self) -> bool:
        used, inertia = self.points.get(self.results.k), self.results.inertia
        if used is None or self.selection.scan_rows < self.results.rows_clustered:
            return False
        return used.sse < inertia and numbers.number(used.sse, 5) != numbers.number(inertia, 5)
