"""Passages on the partition as a whole: what was found, how, and what it amounts to."""

from collections.abc import Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.page import Page, scores
from kmeans_report.stages.render.passages.findings import GRAVE, is_misfit, too_few_to_tell

_GRADES = ("strong_structure", "moderate_structure", "weak_structure")
_TERMS = 4  # of the worked centroid's sum
_FAITHFUL_VIEW = 0.8  # a plane with less of the variance hides much


class AboutClusters:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.checks = {check.name: check.value for check in self.results.checks}
        # Until no row moves, a centroid is not the centre of the rows now in its cluster.
        self.settled = "center_of_members" in self.checks
        self.centre = "median" if page.run.model.distance == "cityblock" else "mean"

    def overview(self) -> Text:
        sizes = self.results.sizes
        if len(sizes) == 1:
            return self.page.say("summary.one_cluster")
        if min(sizes) == max(sizes):
            kind = "equal"
        else:
            kind = "listed" if len(sizes) <= LISTED else "range"
        return self.page.say(
            "summary.divided", f"summary.sizes_{kind}", smallest=min(sizes), largest=max(sizes)
        )

    def strength(self) -> Text:
        """The silhouette, and what it says unless a finding makes that misleading."""
        results = self.results
        if results.silhouette is None:
            return self.page.say("summary.no_silhouette")
        grades = () if is_misfit(results) else _GRADES
        sampled = results.silhouette_rows < results.rows_clustered
        return self.page.say(
            f"summary.{self._first_of(grades)}", sampled and "summary.silhouette_sample"
        )

    def worked_centroid(self) -> Text:
        results, worked = self.results, self.results.worked_centroid
        terms = [numbers.number(value, 7) for value in worked.values[:_TERMS]]
        rest = ["…"] * (worked.size > len(terms))
        signed = [f"({term})" if term.startswith("−") else term for term in terms]
        return self.page.say(
            f"summary.worked_{self.centre}",
            results.quality.rows_altered and "summary.worked_treated",
            not self.settled and "summary.worked_unsettled",
            worked=worked,
            ids=self.page.joined([*worked.ids[: len(terms)], *rest]),
            sum=Text(" + ".join(signed + rest)),
            values=self.page.joined(terms + rest),
        )

    def sizes(self) -> Text:
        page, profiles, n = self.page, self.results.profiles, self.results.rows_clustered
        given = page.run.config.report.cluster_names
        columns: list[Sequence[Any]] = [
            [profile.cluster for profile in profiles],
            [given.get(profile.cluster) for profile in profiles],
            cluster_names(page.run),
            [profile.size for profile in profiles],
            [numbers.percent(profile.size / n) for profile in profiles],
            numbers.aligned([profile.sse for profile in profiles]),
            scores(profile.silhouette for profile in profiles),
        ]
        spare = sorted(cluster for cluster in given if cluster > len(profiles))
        return page.table(
            "results.sizes",
            zip(*columns, strict=True),
            spare and "results.spare_names",
            spare=spare,
        )

    def separating(self) -> Text:
        features, shares = self.results.features, self.results.overall.separation
        if len(features) == 1 or self.results.k == 1:
            return Text()
        most, least = max(shares), min(shares)
        alike = numbers.percent(most) == numbers.percent(least)
        return self.page.say(
            "results.separating_alike" if alike else "results.separating",
            most=features[shares.index(most)],
            most_share=most,
            least=features[shares.index(least)],
            least_share=least,
        )

    def plane(self) -> Text:
        plane = self.page.run.details.plane
        if plane.kind != "components":
            return self.page.say(f"results.plane_{plane.kind}")
        share = min(round(sum(plane.explained[:2]), 8), 1)
        return self.page.say(
            "results.plane_components" if len(plane.explained) > 1 else "results.plane_component",
            plane.rows < self.results.rows_clustered and "results.plane_sample",
            share < _FAITHFUL_VIEW and self.results.k > 1 and "results.plane_partial",
            share=share,
        )

    def extremes(self) -> Text:
        """The clusters with the highest and the lowest silhouette."""
        # A lone row's silhouette is 0 by convention, which says nothing of its separation.
        rated = [
            one for one in self.results.profiles if one.silhouette is not None and one.size > 1
        ]
        rated.sort(key=lambda profile: profile.silhouette or 0)
        if len(set(scores(profile.silhouette for profile in rated))) < 2:
            return Text()
        negative = (rated[0].silhouette or 0) <= -0.001 and "results.negative"
        return self.page.say("results.extremes", negative, best=rated[-1], worst=rated[0])

    def descent(self) -> Text:
        search = self.results.search
        winner, history = search.restarts[search.winner - 1], search.history
        if not winner.converged:
            ending = "stopped"
        else:
            ending = "tolerated" if self.page.run.config.restarts.tol else "converged"
        first = "results.winner_first" if search.reached_best > 1 else "results.winner"
        return self.page.say(
            len(search.restarts) > 1 and first,
            f"results.{ending}",
            "results.descent" if history[-1] < history[0] else "results.no_descent",
            history[-1] > search.best * (1 + 1e-9) and "results.last_assignment",
            starts=len(search.restarts),
            rounds=winner.n_iter,
            first=history[0],
            last=history[-1],
        )

    def restarts(self) -> Text:
        search = self.results.search
        starts = len(search.restarts)
        near = numbers.near_best([restart.sse for restart in search.restarts])
        spread = "same" if search.reached_best == starts else "near" if near == starts else "spread"
        polish = "results.polish_" + ("gain" if self.results.inertia < search.best else "none")
        return self.page.say(
            starts > 1 and f"results.restarts_{spread}",
            search.reached_best < near < starts and "results.restarts_others_near",
            search.polished and polish,
            starts=starts,
            others=near - search.reached_best,
        )

    def conclusion(self) -> Text:
        results, shares = self.results, self.results.overall.separation
        if results.k == 1:
            return self.page.say("conclusion.one_cluster")
        verdict, total = self._first_of((*GRAVE, *_GRADES)), results.overall.total_sse
        sound = verdict not in GRAVE
        few = verdict == "no_structure" and too_few_to_tell(results)
        squares = self.page.run.model.distance == "sqeuclidean"
        leading = [numbers.percent(share) for share in sorted(shares)[-2:]]
        return self.page.say(
            "conclusion.few" if few else f"conclusion.{verdict}",
            sound and squares and total and "conclusion.explained",
            sound and len(set(leading)) > 1 and "conclusion.feature",
            share=1 - results.inertia / (total or 1),
            feature=results.features[shares.index(max(shares))],
        )

    def roll_call(self) -> list[Text]:
        """A line for each cluster, while they are few and worth remembering."""
        results = self.results
        if not 1 < results.k <= LISTED or any(code in results.findings for code in GRAVE):
            return []
        named = zip(results.profiles, cluster_names(self.page.run), strict=True)
        return [self.page.say("conclusion.cluster", profile=one, name=name) for one, name in named]

    def _first_of(self, codes: Sequence[str]) -> str:
        return next((code for code in codes if code in self.results.findings), "silhouette")
