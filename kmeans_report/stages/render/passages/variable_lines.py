"""A variable as lines of a table: its means or rates in each cluster, and its tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Crossing, ProfiledNumber, f_statistic
from kmeans_report.records.results import Results
from kmeans_report.stages.render.names import is_share
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page

WITH_TESTS = 5  # up to this many clusters fit across the page beside the tests
MAX_LEVELS = 12


@dataclass(frozen=True)
class VariableLine:
    name: Text
    cells: Sequence[Any] = ()  # in each cluster, then in all; none in a heading
    tests: Sequence[str | None] = ()  # F or χ², η² or V, and p
    short: Sequence[Any] = ()  # the cells without their brackets


def own_lines(results: Results) -> list[int]:
    """The features with a line of their own. A category's 0/1 columns stand as that category."""
    features = enumerate(results.quality.features)
    return [at for at, one in features if not (one.encoded and results.crossings)]


def most_separating(results: Results, features: Iterable[int]) -> list[int]:
    ranked = sorted(features, key=lambda at: -results.overall.separation[at])[:MAX_DOWN]
    # Where the features run across the page, only the first few fit.
    return ranked if min(results.k, len(ranked)) > MAX_ACROSS else sorted(ranked)


def feature_lines(page: Page) -> list[VariableLine]:
    results, k = page.run.results, page.run.results.k
    lines = []
    for at in most_separating(results, own_lines(results)):
        name, share = results.features[at], results.overall.separation[at]
        means = [*(one.means[at] for one in results.profiles), results.overall.means[at]]
        rows = results.weighting.feature_rows[at] if results.weighting else results.rows_clustered
        f = f_statistic(share, rows, k)
        tests = _tests(f, share, None) if k > 1 else ()
        if is_share(results, name):
            rates = list(map(numbers.percent, means))
            lines.append(VariableLine(page.capitalized_label(name), rates, tests, rates))
            continue
        own = [p.deviations[at] if p.deviations and p.size > 1 else None for p in results.profiles]
        lines.append(_numeric(page, name, means, [*own, results.overall.deviations[at]], tests))
    clustered = (one for one in results.crossings if one.clustered)
    return lines + [line for one in clustered for line in described_lines(page, one)]


def described_lines(
    page: Page, one: ProfiledNumber | Crossing, inset: bool = False
) -> list[VariableLine]:
    results, k = page.run.results, page.run.results.k
    p = page.run.details.p_values.get(one.name)
    if isinstance(one, ProfiledNumber):
        tests = _tests(one.f, one.separation, p) if k > 1 else ()
        deviations = [*one.deviations, one.deviation]
        return [_numeric(page, one.name, [*one.means, one.mean], deviations, tests)]

    shares = [
        *(p.shares[one.name] for p in results.profiles),
        results.overall.shares[one.name],
    ]

    def counted(name: Text, level: int, tests: Sequence[str | None] = ()) -> VariableLine:
        counts = [row[level] for row in one.counts]
        rates = [numbers.whole_percent(own[one.levels[level]]) for own in shares]
        cells = [f"{n:,} ({rate})" for n, rate in zip([*counts, sum(counts)], rates, strict=True)]
        return VariableLine(name, cells, tests, rates)

    tests = _tests(one.chi_squared, one.cramers_v, p) if k > 1 else ()
    if len(one.levels) == 2:
        return [counted(page.level(one.name, one.levels[1]), 1, tests)]
    inset = inset or k <= WITH_TESTS
    return [VariableLine(page.capitalized_label(one.name), (), tests)] + [
        counted(page.level(one.name, one.levels[at], inset=inset), at)
        for at in largest([shares[-1][level] for level in one.levels], MAX_LEVELS)
    ]


def share_lines(page: Page) -> list[VariableLine]:
    """What a run without counts and tests recorded of its categories."""
    results = page.run.results
    holders = [*(one.shares for one in results.profiles), results.overall.shares]
    return [
        VariableLine(page.level(name, level), rates, (), rates)
        for name, levels in results.overall.shares.items()
        for level in levels
        if not results.crossings
        and (rates := [numbers.percent(one[name][level]) for one in holders])
    ][:MAX_DOWN]


def _numeric(
    page: Page,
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
    return VariableLine(page.capitalized_label(name), cells, tests, middles)


def heading(page: Page, key: str) -> VariableLine:
    return VariableLine(Text(f"**{page.say(key)}**"))


def _tests(statistic: float | None, effect: float, p: float | None) -> list[str | None]:
    return [
        None if statistic is None else numbers.fixed(statistic, int(statistic < 1000)),
        numbers.fixed(effect, 2),
        None if p is None else numbers.p_value(p),
    ]
