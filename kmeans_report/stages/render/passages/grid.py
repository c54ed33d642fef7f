"""The runs of `studies.grid`: their tables, and what their numbers allow saying."""

from kmeans_report.config.grid import START
from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.grid import Contrast, GridRun, grouped
from kmeans_report.records.single_runs import near
from kmeans_report.records.studies import NOTABLE
from kmeans_report.records.verdicts import setting_effect
from kmeans_report.stages.render.grid_names import GridNames, grid_figures
from kmeans_report.stages.render.page import Page, blocks, scores
from kmeans_report.stages.render.passages.studies import listed_sizes

_MOST_SAID = 4  # cases that get a sentence or a clause each
_ROUNDS_SHOWN = (1, 2, 5, 10, 20)


class AboutGrid:
    def __init__(self, page: Page) -> None:
        self.page, self.names = page, GridNames(page.run, page)
        self.study, self.runs = self.names.study, self.names.study.runs
        self.keys = self.names.differing(self.runs)
        self.single = all(one.restarts == 1 for one in self.runs)

    def introduction(self) -> Text:
        page, first = self.page, self.runs[0]
        counts = {one.restarts for one in self.runs}
        polished = [one.number for one in self.runs if one.polished]
        restarts = "grid.restarted" if len(counts) == 1 else "grid.some_restarted"
        said = [*self.keys, "restarts.count", "restarts.polish"]
        fixed = [key for key in first.settings if key not in said]
        distances = {one.distance for one in self.runs} - {page.run.model.distance}
        return page.say(
            "grid.varied" if self.keys else "grid.unvaried",
            fixed and "grid.fixed",
            "grid.single" if self.single else restarts,
            polished
            and ("grid.polished" if len(polished) == len(self.runs) else "grid.some_polished"),
            len(self.study.scales) > 1 and "grid.scales",
            "cityblock" in distances and "grid.medians",
            page.sample(page.run.results.silhouette_rows) and "studies.k_sample",
            runs=len(self.runs),
            count=max(counts),
            restarted=[one.number for one in self.runs if one.restarts > 1],
            polished=polished,
            varied=[self.names.setting(key) for key in self.keys],
            fixed=self.names.described(first, fixed, short=False),
        )

    def table(self) -> Text:
        page, runs = self.page, self.runs
        columns = [
            *self._lead(),
            [listed_sizes(one.sizes) for one in runs],
            [one.rounds for one in runs],
            self._costs([one.sse for one in runs]),
            scores(one.silhouette for one in runs),
            scores(one.ari_with_classes for one in runs),
        ]
        number, sizes, rounds, *others = page.heads("grid.grid")
        head = [number, *self._settings(), sizes, rounds, self._cost(runs)["Cost"], *others]
        return page.table("grid.grid", zip(*columns, strict=True), head=head)

    def falls(self) -> Text:
        """Only of single runs: the path of the best among many restarts says little."""
        page, runs = self.page, self.runs
        if not self.single:
            return Text()
        longest = max(one.rounds for one in runs)
        rounds = [number for number in _ROUNDS_SHOWN if number < longest]
        falls = [[one.fall(number) for one in runs] for number in rounds]
        falls.append([one.fall(one.rounds) for one in runs])
        columns = [
            *self._lead(),
            self._costs([one.curve[0] for one in runs]),
            *([None if fall is None else numbers.percent(fall) for fall in at] for at in falls),
        ]
        number, start, end = page.heads("grid.falls")
        after = [page.say("grid.after", rounds=number) for number in rounds]
        head = [number, *self._settings(), start, *after, end]
        return page.table("grid.falls", zip(*columns, strict=True), head=head, **self._cost(runs))

    def conclusion(self) -> Text:
        effects = [self._effect(key, found) for key, found in self.study.contrasts.items()]
        return blocks(
            self.page.paragraph(*effects, self._lowest_costs()),
            self.page.paragraph(self._best_k(), self._classes()),
        )

    def upshot(self) -> Text:
        """For the report's conclusion, which cannot count on the table being shown."""
        effects = {key: setting_effect(found) for key, found in self.study.contrasts.items()}
        large = [self.names.setting(key) for key in effects if effects[key] == "large"]
        small = [self.names.setting(key) for key in effects if effects[key] != "large"]
        case = "both" if large and small else "large" if large else "small"
        ks = {one.k for one in self.study.best_separated}
        return self.page.say(
            effects and self.page.pick("grid.upshot", case, large=large, small=small),
            len(ks) == 1 and "grid.upshot_k",
            best=min(ks, default=0),
        )

    def cost(self) -> Text:
        return self._cost(self.runs)["cost"]

    def parts(self, figure: str) -> list[str]:
        """Many panels take several figures."""
        return [name for name in grid_figures(self.study) if name.startswith(figure)]

    def shown(self, figure: str) -> list[Text]:
        return [self.page.figures[name] for name in self.parts(figure)]

    def _lead(self) -> list[list]:
        values = ([self.names.value(one, key) for one in self.runs] for key in self.keys)
        return [[one.number for one in self.runs], *values]

    def _settings(self) -> list[Text]:
        return [self.page.capitalized(Text(self.names.setting(key))) for key in self.keys]

    def _costs(self, costs: list[float]) -> list[str]:
        """With the decimals that suit each run's own scale."""
        shown: dict[int, str] = {}
        for runs in self.study.scales:
            places = [one.number - 1 for one in runs]
            shown.update(zip(places, numbers.aligned([costs[at] for at in places], 6), strict=True))
        return [shown[at] for at in range(len(costs))]

    def _cost(self, runs: list[GridRun]) -> dict[str, Text]:
        names = {self.page.cost_name(one.distance) for one in runs}
        cost = names.pop() if len(names) == 1 else self.page.say("grid.cost")
        return {"cost": cost, "Cost": self.page.capitalized(cost)}

    def _effect(self, key: str, contrasts: list[Contrast]) -> Text:
        page, most = self.page, min(contrasts, key=lambda one: one.ari)
        changed = [one for one in contrasts if one.ari < 1]
        size = setting_effect(contrasts)

        def ks(some: list[Contrast]) -> list[int]:
            return sorted({self.runs[number - 1].k for one in some for number in one.runs})

        same = [one for one in contrasts if one.ari == 1]
        by_k = not set(ks(same)) & set(ks(changed))
        return page.say(
            page.pick("grid.effect", size, setting=self.names.setting(key), most=most),
            changed and same and ("grid.same_at" if by_k else "grid.same_in"),
            ks=ks(same),
            same=len(same),
            cases=len(contrasts),
        )

    def _lowest_costs(self) -> Text:
        page, problems = self.page, [runs for runs in self.study.problems if len(runs) > 1]
        uneven = [runs for runs in problems if not near(_highest(runs).sse, _lowest(runs).sse)]
        if not uneven:
            key = "grid.level" if len(self.study.problems) == 1 else "grid.level_each"
            return page.say(problems and key, **self._cost(self.runs))
        shown = uneven
        if many := len(uneven) > _MOST_SAID:
            shown = [min(uneven, key=lambda runs: _lowest(runs).sse / _highest(runs).sse)]
        compared = [one for runs in uneven for one in runs]
        cut = [one.number for one in compared if not one.converged]
        by_start = all({*self.names.differing(runs)} <= {START, "seed"} for runs in uneven)
        return page.say(
            many and "grid.many_uneven",
            *map(self._spread, shown),
            "grid.cut_short" if cut else by_start and "grid.local_optima",
            uneven=len(uneven),
            cases=len(problems),
            cut=cut,
            **self._cost(compared),
        )

    def _spread(self, runs: list[GridRun]) -> Text:
        page, best, worst = self.page, _lowest(runs), _highest(runs)
        shared = self.names.shared(runs)
        return page.say(
            "grid.spread_where" if shared else "grid.spread",
            where=shared,
            leaders=[one.number for one in runs if one.sse == best.sse],
            best=best,
            worst=worst,
            saved=1 - best.sse / worst.sse,
            **self._cost(runs),
        )

    def _best_k(self) -> Text:
        page, leaders = self.page, self.study.best_separated
        if not leaders:
            return Text()
        if len(leaders) == 1:
            return page.say("grid.best_k", best=leaders[0])
        picks = [
            page.say("grid.k_in", best=same[0], runs=[one.number for one in same])
            for same in grouped(leaders, lambda one: one.k)
        ]
        return page.say("grid.one_k" if len(picks) == 1 else "grid.many_k", picks=picks)

    def _classes(self) -> Text:
        scored = {
            one.number: one.ari_with_classes
            for one in self.runs
            if one.ari_with_classes is not None
        }
        if len(scored) < 2:
            return Text()
        low, high = min(scored.values()), max(scored.values())
        level = "grid.classes_same" if high == low else "grid.classes_level"
        return self.page.say(
            level if high - low < NOTABLE else "grid.classes_best",
            best=[number for number, ari in scored.items() if ari == high],
            low=low,
            high=high,
        )


def _lowest(runs: list[GridRun]) -> GridRun:
    return min(runs, key=lambda one: one.sse)


def _highest(runs: list[GridRun]) -> GridRun:
    return max(runs, key=lambda one: one.sse)
