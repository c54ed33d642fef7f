"""Tables and passages on the choice of K."""

from collections import defaultdict
from typing import get_args

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.selection import Criterion
from kmeans_report.stages.render.page import Page, scores
from kmeans_report.stages.render.passages.findings import k_verdict, too_few_to_tell

_MAX_ROWS = 20
_MAX_PAIRS = 3


class AboutK:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.selection = self.results.selection
        self.scanned = len(self.selection.curves) > 1
        self.points = {point.k: point for point in self.selection.curves}

    def verdict(self) -> Text:
        return k_verdict(self.results, self.page.run.config, self.page)

    def answer(self) -> Text:
        """Whether anything but the elbow speaks for the K that was used."""
        page, k, selection = self.page, self.results.k, self.selection
        if not self.scanned:
            return page.say("summary.evidence_unscanned")
        if too_few_to_tell(self.results):
            return page.say("summary.evidence_few", self.picks())
        if self.results.evidence.no_structure:
            return page.say("summary.evidence_one" if k == 1 else "summary.evidence_noise")
        picks = {name: pick for name, pick in selection.picks.items() if name != "elbow" and pick}
        backing = sum(pick == k for pick in picks.values())
        if self.results.evidence.wrong_model:
            opening = "misfit"
        elif k not in self.points:
            opening = "untried"
        elif backing == len(picks) > 1:
            opening = "all"
        else:
            opening = "none" if not backing else "yes" if 2 * backing > len(picks) else "some"
        agreement = self.results.agreement
        return page.say(
            f"summary.evidence_{opening}",
            self.picks(),
            opening == "none" and selection.k == k and "summary.evidence_score",
            agreement and len(agreement.classes) == k > 1 and "summary.evidence_classes",
            backing=backing,
            criteria=len(picks),
        )

    def picks(self) -> Text:
        """What each criterion picks, those for the K that was used first."""
        page, by_pick = self.page, defaultdict(list)
        for name, pick in self.selection.picks.items():
            if pick is not None:
                by_pick[pick].append(page.say(f"words.{name}"))
        order = sorted(by_pick, key=lambda pick: (pick != self.results.k, pick))
        picks = [page.say("choice.picked", pick=k, by=by_pick[k]) for k in order]
        return page.say(
            picks and page.capitalized(page.say("choice.picks", picks=picks)),
            self.selection.picks.get("elbow", 0) is None
            and (
                "choice.no_elbow" if self.results.evidence.unclear_elbow else "choice.chance_elbow"
            ),
        )

    def criteria(self) -> list[str]:
        """The keys that explain the criteria for which the scan has values."""
        curves = self.selection.curves
        return [
            f"choice.{name}"
            for name in get_args(Criterion)
            if name == "elbow" or any(getattr(point, name) is not None for point in curves)
        ]

    def samples(self) -> Text:
        selection, n = self.selection, self.results.rows_clustered
        gap = any(point.gap is not None for point in selection.curves)
        return self.page.say(
            selection.scan_rows < n and "choice.scan_sample",
            selection.silhouette_rows < n and "choice.silhouette_sample",
            gap and selection.gap_rows < n and "choice.gap_sample",
        )

    def curves(self) -> Text:
        selection, points = self.selection, self.selection.curves
        named = {1, self.results.k, selection.k, selection.runner_up, *selection.picks.values()}

        def remoteness(k: int) -> int:
            return 0 if k in named else min(abs(k - selection.k), abs(k - self.results.k))

        shown = [self.points[k] for k in sorted(sorted(self.points, key=remoteness)[:_MAX_ROWS])]
        squares = self.page.run.model.distance == "sqeuclidean"
        costs = numbers.aligned([p.sse for p in shown] + [p.second_difference for p in shown], 5)
        columns = [
            [point.k for point in shown],
            costs[: len(shown)],
            costs[len(shown) :],
            [_rounded(point.bend, 2) if squares else None for point in shown],
            scores(point.silhouette for point in shown),
            numbers.aligned([point.calinski_harabasz for point in shown]),
            [_rounded(point.davies_bouldin, 3) for point in shown],
            [_rounded(point.gap, 3) for point in shown],
            [_rounded(point.score, 3) if squares else None for point in shown],
        ]
        exact = squares and any(point.sse == 0 for point in shown)
        capped = len(shown) < len(points) and "choice.curves_capped"
        return self.page.table(
            "choice.curves",
            zip(*columns, strict=True),
            capped,
            exact and "choice.curves_exact",
            shown=len(shown),
            all=len(points),
        )

    def candidates(self) -> Text:
        found = self.selection.candidates
        columns = [
            [one.k for one in found],
            numbers.aligned([one.sse for one in found], 7),
            scores(one.silhouette for one in found),
            [_rounded(one.score, 3) for one in found],
        ]
        sampled = self.results.silhouette_rows < self.results.rows_clustered
        note = sampled and "choice.candidates_sample"
        return self.page.table("choice.candidates", zip(*columns, strict=True), note)

    def weighing(self) -> Text:
        """The recommendation beside its runner-up, and beside the K that was used."""
        selection, k = self.selection, self.results.k
        used, best = self.points.get(k), self.points.get(selection.k)
        comparable = used and best and used.silhouette is not None and best.silhouette is not None
        differs = used and numbers.number(used.sse, 5) != numbers.number(self.results.inertia, 5)
        scan = "better" if used and used.sse < self.results.inertia else "rough"
        return self.page.say(
            self.verdict(),
            selection.structure and selection.runner_up and "choice.runner_up",
            selection.structure and k != selection.k and comparable and "choice.silhouettes",
            not used and "choice.outside",
            selection.at_edge and "choice.at_edge",
            selection.capped and "choice.capped",
            differs
            and selection.scan_rows == self.results.rows_clustered
            and f"choice.{scan}_scan",
            used=used,
            best=best,
        )

    def classes(self) -> Text:
        """Why the recommended K is not the number of known classes."""
        page, agreement = self.page, self.results.agreement
        if not agreement or not self.results.evidence.classes_differ:
            return Text()
        fewer = self.selection.k < len(agreement.classes)
        overlapping = [pair for pair in agreement.pairs if pair.overlap]
        apart = [pair for pair in agreement.pairs if not pair.overlap and pair.separation]
        shown = overlapping[:_MAX_PAIRS] if fewer else []
        return page.paragraph(
            "choice.classes",
            *(page.say("choice.overlap", pair=pair) for pair in shown),
            fewer and apart and ("choice.apart" if shown else "choice.closest"),
            "choice.merged" if shown else "choice.grouped" if fewer else "choice.subdivided",
            pair=apart[0] if apart else None,
            classes=len(agreement.classes),
        )


def _rounded(value: float | None, decimals: int) -> str | None:
    return None if value is None else numbers.fixed(value, decimals)
