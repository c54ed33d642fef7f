"""Passages on how the partition was found, and how a reader can check it."""

from kmeans_report.language import numbers
from kmeans_report.language.lists import trailing_off
from kmeans_report.language.wording import Text
from kmeans_report.records.single_runs import near_best
from kmeans_report.stages.render.page import Page

_TERMS = 3  # of the worked centroid's sum


class AboutSearch:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.checks = {check.name: check.value for check in self.results.checks}
        # Until no row moves, a centroid is not the centre of the rows now in its cluster.
        self.settled = "center_of_members" in self.checks
        self.centre = "median" if page.run.model.distance == "cityblock" else "mean"

    def descent(self) -> Text:
        search = self.results.search
        winner, history = search.restarts[search.winner - 1], search.history
        ending = "tolerated" if self.page.run.config.restarts.tol else "converged"
        run = self.page.say("results.best_run" if len(search.restarts) > 1 else "results.only_run")
        first, last = history[0] if search.start_sse is None else search.start_sse, history[-1]
        origin = "from_round_1" if search.start_sse is None else "from_start"
        fall = origin if last < first else "none"
        return self.page.say(
            self.page.pick(
                "results.ending",
                ending if winner.converged else "stopped",
                run=run,
                rounds=winner.n_iter,
            ),
            self.page.pick(
                "results.fall", fall, first=first, last=last, share=1 - last / (first or 1)
            ),
            last > search.best * (1 + 1e-9) and "results.last_assignment",
        )

    def spread(self) -> Text:
        search = self.results.search
        starts = len(search.restarts)
        near = near_best([restart.sse for restart in search.restarts])
        spread = "same" if search.reached_best == starts else "near" if near == starts else "spread"
        return self.page.say(
            starts > 1 and self.page.pick("results.restarts", spread, starts=starts, near=near)
        )

    def restarts(self) -> Text:
        search = self.results.search
        gained = self.results.inertia < search.best
        return self.page.say(
            self.spread(),
            search.polished and ("results.polish_gain" if gained else "results.polish_none"),
            gain=search.polish_gain / (search.best or 1),
        )

    def worked_centroid(self) -> Text:
        results, worked = self.results, self.results.worked_centroid
        terms = [numbers.number(value, 7) for value in worked.values[:_TERMS]]
        signed = [f"({term})" if term.startswith("−") else term for term in terms]
        for at, weight in enumerate((worked.weights or [])[:_TERMS]):
            signed[at] = f"{numbers.number(weight, 7)} × {signed[at]}"
        return self.page.say(
            self.page.pick(
                "weights.worked" if worked.weights else "reproducibility.worked",
                self.centre,
                worked=worked,
                sum=Text(" + ".join(trailing_off(signed, _TERMS, worked.size))),
                values=self.page.joined(trailing_off(terms, _TERMS, worked.size)),
            ),
            results.quality.features[results.features.index(worked.feature)].filled
            and "reproducibility.worked_filled",
            not self.settled and "reproducibility.worked_unsettled",
        )
