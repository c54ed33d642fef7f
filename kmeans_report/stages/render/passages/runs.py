"""The studies of single runs: their start, the order of the rows, and their rounds."""

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.single_runs import Shuffles, near, near_best
from kmeans_report.stages.render.page import MAX_ACROSS, Page
from kmeans_report.stages.render.passages.studies import study_label, study_word


class AboutRuns:
    def __init__(self, page: Page) -> None:
        self.page, self.results, self.studies = page, page.run.results, page.run.results.studies

    def starts_table(self) -> Text:
        study = self.studies.starts
        assert study
        costs = [cost for m in study.methods for cost in (m.best_sse, m.mean_sse, m.worst_sse)]
        shown = numbers.aligned(costs, 5)
        rows = [
            (
                study_label(self.page, one.method),
                *shown[3 * at : 3 * at + 3],
                f"{sum(near(cost, min(costs)) for cost in one.sse)} / {study.runs}",
                numbers.fixed(one.mean_rounds, 1),
            )
            for at, one in enumerate(study.methods)
        ]
        return self.page.table("studies.starts", rows)

    def starts_conclusion(self) -> Text:
        page, study = self.page, self.studies.starts
        assert study
        costs = study.costs
        return page.say(
            "studies.starts_matter" if study.matters else "studies.starts_easy",
            study.matters and ("studies.starts_worse" if study.worse else "studies.starts_level"),
            study.slower and "studies.starts_slower",
            runs=len(costs),
            poorer=len(costs) - near_best(costs),
            worse=[study_word(page, name) for name in study.worse],
            slower=[study_word(page, name) for name in study.slower],
        )

    def row_order_table(self) -> Text:
        study = self.studies.row_order
        assert study

        largest = max(study.costs(study.same_positions))  # sets the decimals of both lines

        def span(low: str, high: str) -> Text:
            return Text(low if low == high else f"{low}–{high}")

        def row(name: str, found: Shuffles) -> tuple:
            rounds, costs = [study.rounds, *found.rounds], study.costs(found)
            return (
                study_label(self.page, name),
                span(*numbers.aligned([min(costs), max(costs), largest], 5)[:2]),
                span(str(min(rounds)), str(max(rounds))),
            )

        rows = [
            row("same_centers", study.same_centers),
            row("same_positions", study.same_positions),
        ]
        return self.page.table("studies.row_order", rows)

    def row_order_conclusion(self) -> Text:
        page, study = self.page, self.studies.row_order
        assert study
        costs, unmoved = study.costs(study.same_positions), study.only_through_start
        poorer = len(costs) - near_best(costs)
        return page.say(
            "studies.order_centers_same" if unmoved else "studies.order_centers_differ",
            page.pick("studies.order_positions", study.effect, poorer=poorer, orders=len(costs)),
            unmoved and study.effect != "nothing" and "studies.order_through_start",
        )

    def trace_table(self) -> Text:
        page, study, results = self.page, self.studies.trace, self.results
        assert study
        features = results.features[: MAX_ACROSS - 2]
        costs = numbers.aligned([one.sse for one in study.rounds], 5)
        stages: list[tuple[tuple, list[list[float]]]]
        stages = [((page.say("studies.trace_start"), None, None), study.start)]
        stages += [
            ((one.round, one.moved, cost), one.centers)
            for one, cost in zip(study.rounds, costs, strict=True)
        ]
        lines = [
            ((Text(),) * 3 if index else lead, index + 1, center)
            for lead, centers in stages
            for index, center in enumerate(centers[:MAX_ACROSS])
        ]
        columns = [
            numbers.aligned(
                [center[at] for *_, center in lines], spread=results.overall.deviations[at]
            )
            for at in range(len(features))
        ]
        rows = [
            (*lead, cluster, *values)
            for (lead, cluster, _), *values in zip(lines, *columns, strict=True)
        ]
        return page.table(
            "studies.trace",
            rows,
            study.rounds[-1].round > len(study.rounds) and "studies.trace_some_rounds",
            len(features) < len(results.features) and "studies.trace_some_features",
            len(study.start) > MAX_ACROSS and "studies.trace_some_clusters",
            head=[*page.heads("studies.trace"), *map(page.label, features)],
            shown=len(features),
            clusters=MAX_ACROSS,
        )

    def trace_conclusion(self) -> Text:
        study = self.studies.trace
        assert study
        first, last = study.rounds[0], study.rounds[-1]
        search = self.results.search
        return self.page.say(
            last.sse < first.sse and "studies.trace_fall",
            "studies.trace_moving" if last.moved else "studies.trace_settled",
            self.results.inertia < search.best and "studies.trace_polished",
            first=first,
            last=last,
        )
