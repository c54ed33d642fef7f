"""What describes the clusters without having shaped them, and who holds how much of a total."""

import re

import numpy as np

from kmeans_report.config.data import DataConfig
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.portable import mean, total, variance
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import weigh
from kmeans_report.language.subject import split_words
from kmeans_report.records.profiles import Crossing, ProfiledNumber, Total, Trait
from kmeans_report.stages.analyse.categories import STANDARD_ERRORS
from kmeans_report.stages.analyse.moments import moments
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.table import Category

_NOTABLE_Z, _MOST_TRAITS = 0.3, 2
_UNEVEN = 0.6  # the deviation over the mean
# Values cannot tell an amount that adds up from an age or a rate, so the name has to.
_AMOUNT = re.compile(
    r"\b(revenues?|sales|turnover|spend\w*|spent|amount|mnt|monetary|profits?|purchases|orders"
    r"|frequency|charges|population|gdp)\b|[金售费易业总]额|销量|利润|产值|人口"
)
_RATIO = re.compile(
    r"\b(per|avg|average|mean|rate|ratio|share|pct|percent\w*|index|rank|score|growth|density|age"
    r"|days|years?)\b|%|[率均比]|密度|指数"
)


def profile_numbers(prepared: Prepared, labels: Labels, k: int) -> list[ProfiledNumber]:
    def profiled(name: str) -> ProfiledNumber | None:
        values = prepared.dataset.profiled_numbers[name][prepared.rows]
        if np.isnan(values).all():
            return None
        found = moments(values, labels, k, prepared.weights)
        return ProfiledNumber(
            name=name,
            counts=found.counts.tolist(),
            means=_where(found.counts > 0, found.means),
            deviations=_where(found.counts > 1, found.deviations),
            mean=found.mean,
            deviation=found.deviation,
            separation=found.separation,
            signed=bool((values < 0).any()),
            effective_rows=found.effective_rows,
        )

    return [one for one in parallel_map(profiled, prepared.dataset.profiled_numbers) if one]


def _where(defined: np.ndarray, values: Floats) -> list[float | None]:
    return [value if ok else None for ok, value in zip(defined, values.tolist(), strict=True)]


def number_traits(profiled: list[ProfiledNumber], cluster: int) -> list[Trait]:
    found = []
    for one in profiled:
        if (mean := one.means[cluster]) is not None and one.deviation:
            z = (mean - one.mean) / one.deviation
            rows = one.counts[cluster] * one.tested_rows / sum(one.counts)
            if abs(z) >= max(_NOTABLE_Z, STANDARD_ERRORS / np.sqrt(rows)):
                found.append(Trait(feature=one.name, z=z))
    return sorted(found, key=lambda trait: -abs(trait.z))[:_MOST_TRAITS]


def shares_of_totals(prepared: Prepared, labels: Labels, k: int, data: DataConfig) -> list[Total]:
    """Of the values as read, for columns named like amounts, or uneven and in `data.profile`."""
    dataset, totals = prepared.dataset, []
    named = dataset.profiled_numbers if data.profile != "auto" else {}
    for name, column in (dataset.profiled_numbers | dataset.features).items():
        words = f"{' '.join(split_words(name))} {name}".lower()
        wanted = _AMOUNT.search(words) or (name in named and _is_uneven(named[name][prepared.rows]))
        if isinstance(column, Category) or not wanted or _RATIO.search(words):
            continue
        values = np.nan_to_num(column[prepared.rows])
        sums = np.bincount(labels, weigh(values, prepared.weights), k)
        # A segment's refunds may outweigh its purchases, and the revenue is a total all the same.
        adds_up = total(sums) > 0 and ((sums >= 0).all() or dataset.table.transactions)
        # A column that never passes 1 holds rates, whatever it is called.
        if adds_up and values.max() > 1.5:
            totals.append(Total(name=name, shares=(sums / total(sums)).tolist()))
    return totals


def _is_uneven(values: Floats) -> bool:
    """Of ages or ratings, a cluster's share of the total would only repeat its size."""
    known = values[~np.isnan(values)]
    return len(known) > 1 and bool(np.sqrt(variance(known)) > _UNEVEN * mean(known))


def p_values(profiled: list[ProfiledNumber], crossings: list[Crossing]) -> dict[str, float]:
    """Only of what was not clustered: k-means makes its own features differ, even in noise."""
    tested = [one for one in crossings if one.degrees and not one.clustered and not one.sparse]
    if not (profiled or tested):
        return {}
    from scipy.special import chdtrc, fdtrc

    return {one.name: chdtrc(one.degrees, one.chi_squared) for one in tested} | {
        one.name: fdtrc(one.groups - 1, one.tested_rows - one.groups, one.f)
        for one in profiled
        if one.f is not None
    }
