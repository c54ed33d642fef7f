"""The tables of variables by cluster."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Crossing, ProfiledNumber, f_statistic
from kmeans_report.stages.render.names import is_share
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page, blocks
from kmeans_report.stages.render.passages.outcomes import outcomes

_WITH_TESTS = 5  # up to this many clusters fit across the page beside the tests
_MAX_UNCLUSTERED, _MAX_LEVELS, _MAX_TOTALS = 8, 12, 10
_MAX_CENTERS = 10
_CENTROID_DIGITS = 15  # unlike the statistics, centroids are recorded in full


@dataclass(frozen=True)
class VariableLine:
    name: Text
    cells: Sequence[Any] = ()  # in each cluster, then in all; none in a heading
    tests: Sequence[str | None] = ()  # F or χ², η² or V, and p
    short: Sequence[Any] = field(default=())  # the cells without their brackets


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
        page, features = self.page, self._features()
        others = [line for one in self.described for line in self._described(one)]
        others = others or self._shares_only()
        numeric = len(self.results.features) - self._encoded()
        notes = [
            numeric > MAX_DOWN and page.say("profiles.some_features", shown=MAX_DOWN),
            self.unclustered > len(self.described) and "profiles.some_others",
        ]
        values: dict[str, Any] = {"described": len(self.described), "unclustered": self.unclustered}
        lines = features
        if others:
            lines = [self._group("profiles.clustered"), *features]
            lines += [self._group("profiles.unclustered"), *others]
        key = "profiles.variables" if self.overall.shares else "profiles.numbers"
        if self.k <= _WITH_TESTS:
            return self._across(key, lines, *notes, name="variables", **values)
        tested = [(line.name, *line.tests) for line in lines if line.tests]
        first, _, *tests = page.heads(key)
        return blocks(
            self._table("profiles.means", [line for line in lines if line.cells], short=True),
            page.table("profiles.tests", tested, *notes, head=[first, *tests], **values),
        )

    def named_categories(self) -> Text:
        """For the brief, whose first table has room for means and rates alone."""
        wide = [one for one in self.described if isinstance(one, Crossing) and len(one.levels) > 2]
        if self.page.run.config.data.profile == "auto" or not wide or self.k > MAX_ACROSS:
            return Text()
        lines = [line for one in wide for line in self._described(one, inset=True)]
        said = self.page.paragraph("brief.categories", names=[one.name for one in wide])
        return blocks(said, self._table("brief.categories", lines, short=True))

    def introduction(self) -> Text:
        page, tested = self.page, bool(self.page.run.details.p_values)
        sparse = [one.name for one in self.described if isinstance(one, Crossing) and one.sparse]
        return page.say(
            "profiles.variables" if self.k <= _WITH_TESTS else "profiles.means_and_tests",
            self.k > 1 and ("profiles.why_some_p" if tested else "profiles.why_no_p"),
            self.k > 1 and self.results.weighting and "weights.tests",
            sparse and "profiles.sparse",
            sparse=sparse,
        )

    def centroids(self) -> Text:
        """Needed beside the means only where the centroids are something else."""
        median = self.page.run.model.distance == "cityblock"
        matrix = [*self.results.centroids, self.overall.medians if median else self.overall.means]
        lines = [
            VariableLine(
                self._label(self.results.features[at]),
                numbers.aligned([row[at] for row in matrix], 4, spread, _CENTROID_DIGITS),
            )
            for at, spread in ((at, self.overall.deviations[at]) for at in self._shown_features())
        ]
        return self._table("results.centroids", lines)

    def indices(self) -> Text:
        """Each cluster against all rows, and its share of each total."""
        page, results, lines = self.page, self.results, []
        for one in self.described:
            if isinstance(one, Crossing) and len(one.levels) == 2:
                rates = [profile.shares[one.name][one.levels[1]] for profile in results.profiles]
                usual = self.overall.shares[one.name][one.levels[1]]
                lines.append(_index(page.level(one.name, one.levels[1]), rates, usual))
            elif isinstance(one, ProfiledNumber) and not one.signed and one.mean:
                lines.append(_index(self._label(one.name), one.means, one.mean))
        shares = {page.values["Rows"]: results.shares}
        shares |= {self._label(one.name): one.shares for one in results.totals[:_MAX_TOTALS]}
        totals = [
            VariableLine(name, [*map(numbers.whole_percent, some), "100%"])
            for name, some in shares.items()
        ]
        lines = [self._group("profiles.index"), *lines] if lines else []
        lines += [self._group("profiles.of_total"), *totals] if results.totals else []
        if not lines or not 1 < self.k <= MAX_ACROSS:
            return Text()
        return blocks(page.paragraph("profiles.indices"), self._across("profiles.indices", lines))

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

    def _encoded(self) -> int:
        """The 0/1 columns that stand in the table as the categories that they encode."""
        return sum(one.encoded for one in self.results.quality.features if self.results.crossings)

    def _shown_features(self) -> list[int]:
        ranked = sorted(
            range(len(self.results.features)), key=lambda at: -self.overall.separation[at]
        )
        # Where the features run across the page, only the first few fit.
        return (
            ranked[:MAX_DOWN]
            if min(self.k, len(ranked)) > MAX_ACROSS
            else sorted(ranked[:MAX_DOWN])
        )

    def _features(self) -> list[VariableLine]:
        results, lines = self.results, []
        for at in self._shown_features():
            name, share = results.features[at], self.overall.separation[at]
            if results.quality.features[at].encoded and results.crossings:
                continue
            means = [*(one.means[at] for one in results.profiles), self.overall.means[at]]
            rows = (
                results.weighting.feature_rows[at] if results.weighting else results.rows_clustered
            )
            f = f_statistic(share, rows, self.k)
            tests = _tests(f, share, None) if self.k > 1 else ()
            if is_share(results, name):
                rates = list(map(numbers.percent, means))
                lines.append(VariableLine(self._label(name), rates, tests, rates))
                continue
            own = [
                p.deviations[at] if p.deviations and p.size > 1 else None for p in results.profiles
            ]
            lines.append(self._numeric(name, means, [*own, self.overall.deviations[at]], tests))
        clustered = (one for one in results.crossings if one.clustered)
        return lines + [line for one in clustered for line in self._described(one)]

    def _described(self, one: ProfiledNumber | Crossing, inset: bool = False) -> list[VariableLine]:
        page, p = self.page, self.page.run.details.p_values.get(one.name)
        if isinstance(one, ProfiledNumber):
            tests = _tests(one.f, one.separation, p) if self.k > 1 else ()
            deviations = [*one.deviations, one.deviation]
            return [self._numeric(one.name, [*one.means, one.mean], deviations, tests)]

        shares = [
            *(p.shares[one.name] for p in self.results.profiles),
            self.overall.shares[one.name],
        ]

        def counted(name: Text, level: int, tests: Sequence[str | None] = ()) -> VariableLine:
            counts = [row[level] for row in one.counts]
            rates = [numbers.whole_percent(own[one.levels[level]]) for own in shares]
            cells = [
                f"{n:,} ({rate})" for n, rate in zip([*counts, sum(counts)], rates, strict=True)
            ]
            return VariableLine(name, cells, tests, rates)

        tests = _tests(one.chi_squared, one.cramers_v, p) if self.k > 1 else ()
        if len(one.levels) == 2:
            return [counted(page.level(one.name, one.levels[1]), 1, tests)]
        inset = inset or self.k <= _WITH_TESTS
        return [VariableLine(self._label(one.name), (), tests)] + [
            counted(page.level(one.name, one.levels[at], inset=inset), at)
            for at in common_levels([shares[-1][level] for level in one.levels])
        ]

    def _shares_only(self) -> list[VariableLine]:
        """What a run without counts and tests recorded of its categories."""
        holders = [*(one.shares for one in self.results.profiles), self.overall.shares]
        return [
            VariableLine(self.page.level(name, level), rates, (), rates)
            for name, levels in self.overall.shares.items()
            for level in levels
            if not self.results.crossings
            and (rates := [numbers.percent(one[name][level]) for one in holders])
        ][:MAX_DOWN]

    def _numeric(
        self,
        name: str,
        means: Sequence[float | None],
        deviations: Sequence[float | None],
        tests: Sequence[str | None],
    ) -> VariableLine:
        shown = numbers.aligned([*means, *deviations], 3, deviations[-1] or 0)
        middles, spreads = shown[: len(means)], shown[len(means) :]
        cells = [
            middle if spread == numbers.BLANK else f"{middle} ({spread})"
            for middle, spread in zip(middles, spreads, strict=True)
        ]
        return VariableLine(self._label(name), cells, tests, middles)

    def _label(self, name: str) -> Text:
        return self.page.capitalized_label(name)

    def _group(self, key: str) -> VariableLine:
        return VariableLine(Text(f"**{self.page.say(key)}**"))

    def _table(self, key: str, lines: list[VariableLine], short: bool = False) -> Text:
        """Clusters run across while they fit on paper, and down when they do not."""
        page = self.page
        lines = [VariableLine(one.name, one.short if short else one.cells) for one in lines]
        if self.k <= MAX_ACROSS:
            return self._across(key, lines)
        whole, shown = page.heads(key)[1], lines[:MAX_ACROSS]
        labels = {at: at + 1 for at in range(min(self.k, MAX_DOWN))} | {self.k: whole}
        rows = [[label, *(one.cells[at] for one in shown)] for at, label in labels.items()]
        head = [*page.heads("profiles.distances"), *(one.name for one in shown)]
        partial = (len(shown) < len(lines) or self.k > MAX_DOWN) and "profiles.partial"
        return page.table(key, rows, partial, head=head)

    def _across(self, key: str, lines: list[VariableLine], *notes: Any, **values: Any) -> Text:
        page, width = self.page, self.k + (self.k > 1)
        first, whole, *tests = page.heads(key)
        tests = tests if any(line.tests for line in lines) else []
        given = page.run.config.report.cluster_names
        clusters = [
            given.get(n) or page.say("words.cluster", cluster=n) for n in range(1, self.k + 1)
        ]
        rows = [
            [
                line.name,
                *(line.cells[:width] or [Text()] * width),
                *(line.tests or [Text()] * len(tests)),
            ]
            for line in lines
        ]
        head = [first, *[*clusters, whole][:width], *tests]
        return page.table(key, rows, *notes, head=head, **values)


def common_levels(shares: Sequence[float]) -> list[int]:
    """The places of the levels that a table has room for, in their own order."""
    return sorted(sorted(range(len(shares)), key=lambda at: -shares[at])[:_MAX_LEVELS])


def _association(one: ProfiledNumber | Crossing) -> float:
    return one.separation if isinstance(one, ProfiledNumber) else one.cramers_v**2


def _tests(statistic: float | None, effect: float, p: float | None) -> list[str | None]:
    return [
        None if statistic is None else numbers.fixed(statistic, int(statistic < 1000)),
        numbers.fixed(effect, 2),
        None if p is None else numbers.p_value(p),
    ]


def _index(name: Text, means: Sequence[float | None], usual: float) -> VariableLine:
    cells = [None if mean is None else round(100 * mean / usual) for mean in means]
    return VariableLine(name, [*cells, 100])
