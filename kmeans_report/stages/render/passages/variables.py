"""The tables of variables by cluster."""

from collections.abc import Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Crossing, ProfiledNumber
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page, blocks
from kmeans_report.stages.render.passages.outcomes import outcomes
from kmeans_report.stages.render.passages.variable_lines import (
    WITH_TESTS,
    VariableLine,
    described_lines,
    feature_lines,
    heading,
    most_separating,
    own_lines,
    share_lines,
)
from kmeans_report.stages.render.passages.variable_tables import fitted_table, table_across

_MAX_UNCLUSTERED, _MAX_TOTALS = 8, 10
_MAX_CENTERS = 10
_CENTROID_DIGITS = 15  # unlike the statistics, centroids are recorded in full


class AboutVariables:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.k, self.overall = self.results.k, self.results.overall
        crossings = [one for one in self.results.crossings if not one.clustered and one.degrees]
        ranked: list[ProfiledNumber | Crossing] = [*self.results.profiled, *crossings]
        self.unclustered = len(ranked)
        if page.run.config.data.profile == "auto":
            first = {one.column for one in outcomes(page)}
            ranked.sort(key=lambda one: (one.name not in first, -_association(one)))
            del ranked[_MAX_UNCLUSTERED:]
        self.described = ranked[:MAX_DOWN]

    def by_cluster(self) -> Text:
        """Means, rates and their tests: in one table while that fits the page."""
        page, features = self.page, feature_lines(self.page)
        others = [line for one in self.described for line in described_lines(self.page, one)]
        others = others or share_lines(self.page)
        notes = [
            len(own_lines(self.results)) > MAX_DOWN
            and page.say("profiles.some_features", shown=MAX_DOWN),
            self.unclustered > len(self.described) and "profiles.some_others",
        ]
        values: dict[str, Any] = {"described": len(self.described), "unclustered": self.unclustered}
        lines = features
        if others:
            lines = [heading(self.page, "profiles.clustered"), *features]
            lines += [heading(self.page, "profiles.unclustered"), *others]
        key = "profiles.variables" if self.overall.shares else "profiles.numbers"
        if self.k <= WITH_TESTS:
            return table_across(self.page, key, lines, *notes, name="variables", **values)
        tested = [(line.name, *line.tests) for line in lines if line.tests]
        first, _, *tests = page.heads(key)
        return blocks(
            fitted_table(
                self.page, "profiles.means", [line for line in lines if line.cells], short=True
            ),
            page.table("profiles.tests", tested, *notes, head=[first, *tests], **values),
        )

    def named_categories(self) -> Text:
        """For the brief, whose first table has room for means and rates alone."""
        wide = [one for one in self.described if isinstance(one, Crossing) and len(one.levels) > 2]
        if self.page.run.config.data.profile == "auto" or not wide or self.k > MAX_ACROSS:
            return Text()
        lines = [line for one in wide for line in described_lines(self.page, one, inset=True)]
        said = self.page.paragraph("brief.categories", names=[one.name for one in wide])
        return blocks(said, fitted_table(self.page, "brief.categories", lines, short=True))

    def introduction(self) -> Text:
        page, tested = self.page, bool(self.page.run.details.p_values)
        sparse = [one.name for one in self.described if isinstance(one, Crossing) and one.sparse]
        return page.say(
            "profiles.variables" if self.k <= WITH_TESTS else "profiles.means_and_tests",
            self.k > 1 and ("profiles.why_some_p" if tested else "profiles.why_no_p"),
            self.k > 1 and self.results.weighting and "weights.tests",
            sparse and "profiles.sparse",
            sparse=sparse,
        )

    def centroids(self) -> Text:
        """Needed beside the means only where the centroids are something else."""
        median = self.page.run.model.distance == "cityblock"
        spreads = self.overall.deviations
        matrix = [*self.results.centroids, self.overall.medians if median else self.overall.means]
        lines = [
            VariableLine(
                self.page.capitalized_label(self.results.features[at]),
                numbers.aligned([row[at] for row in matrix], 4, spreads[at], _CENTROID_DIGITS),
            )
            for at in most_separating(self.results, range(len(spreads)))
        ]
        return fitted_table(self.page, "results.centroids", lines)

    def indices(self) -> Text:
        """Each cluster against all rows, and its share of each total."""
        page, results, lines = self.page, self.results, []
        for one in self.described:
            if isinstance(one, Crossing) and len(one.levels) == 2:
                rates = [profile.shares[one.name][one.levels[1]] for profile in results.profiles]
                usual = self.overall.shares[one.name][one.levels[1]]
                lines.append(_index(page.level(one.name, one.levels[1]), rates, usual))
            elif isinstance(one, ProfiledNumber) and not one.signed and one.mean:
                lines.append(_index(self.page.capitalized_label(one.name), one.means, one.mean))
        shares = {page.values["Rows"]: results.shares}
        shares |= {
            self.page.capitalized_label(one.name): one.shares
            for one in results.totals[:_MAX_TOTALS]
        }
        totals = [
            VariableLine(name, [*map(numbers.whole_percent, some), "100%"])
            for name, some in shares.items()
        ]
        lines = [heading(self.page, "profiles.index"), *lines] if lines else []
        lines += [heading(self.page, "profiles.of_total"), *totals] if results.totals else []
        if not lines or not 1 < self.k <= MAX_ACROSS:
            return Text()
        return blocks(
            page.paragraph("profiles.indices"), table_across(self.page, "profiles.indices", lines)
        )

    def distances(self) -> Text:
        page, between = self.page, self.results.center_distances
        if not 1 < len(between) <= _MAX_CENTERS:
            return Text()
        shown = numbers.aligned([one for row in between for one in row], 3)
        pairs = {(a + 1, b + 1): shown[b * self.k + a] for b in range(self.k) for a in range(b)}
        if self.k <= 3:
            said = [page.say("profiles.pair", a=a, b=b, apart=d) for (a, b), d in pairs.items()]
            return page.paragraph("profiles.few_distances", pairs=said)
        rows = [
            [b, *(pairs.get((a, b), Text()) for a in range(1, self.k))]
            for b in range(2, self.k + 1)
        ]
        head = [*page.heads("profiles.distances"), *range(1, self.k)]
        return blocks(
            page.paragraph("profiles.distances"), page.table("profiles.distances", rows, head=head)
        )


def _association(one: ProfiledNumber | Crossing) -> float:
    return one.separation if isinstance(one, ProfiledNumber) else one.cramers_v**2


def _index(name: Text, means: Sequence[float | None], usual: float) -> VariableLine:
    cells = [None if mean is None else round(100 * mean / usual) for mean in means]
    return VariableLine(name, [*cells, 100])
