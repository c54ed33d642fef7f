"""Categories against the clusters, whether they were clustered or only describe them."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import contingency
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.statistics import effective_rows
from kmeans_report.engine.weights import crossed_weights
from kmeans_report.records.profiles import Crossing, LevelTrait
from kmeans_report.stages.analyse.moments import odds_against
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.table import Category

STANDARD_ERRORS = 2.5  # so that chance in a small cluster is not a trait
_NOTABLE_SHARE = 0.15  # away from the overall share; a third of that if it doubles or halves it
_MOST_TRAITS, _MOST_LEVELS = 3, 50


def cross_categories(prepared: Prepared, labels: Labels, k: int) -> list[Crossing]:
    crossings, dataset = [], prepared.dataset
    for name, column in (dataset.features | dataset.categories).items():
        if isinstance(column, Category) and (column.codes[prepared.rows] >= 0).any():
            crossings.append(_crossing(name, column, prepared, labels, k))
    return crossings


def _crossing(name: str, column: Category, prepared: Prepared, labels: Labels, k: int) -> Crossing:
    codes, weights = column.codes[prepared.rows], prepared.weights
    shape = (k, len(column.levels) + 1)
    counts = contingency(labels, codes + 1, shape)[:, 1:]
    masses, effective = counts.astype(np.float64), None
    if len(weights):
        masses, has = crossed_weights(labels, codes + 1, shape, weights)[:, 1:], codes >= 0
        down, across = (odds_against(portable.total(masses, axis=axis)) for axis in (1, 0))
        effective = effective_rows(weights[has], down[labels[has]] * across[codes[has]])
    known, totals = portable.total(masses, axis=1), portable.total(masses, axis=0)
    kept = np.sort(np.argsort(-totals, kind="stable")[:_MOST_LEVELS])
    kept = kept[totals[kept] > 0]
    rows, whole = effective or int(counts.sum()), portable.total(known)
    observed = masses[known > 0][:, totals > 0] * (rows / whole)
    expected = known[known > 0, None] * (totals[totals > 0] / whole) * (rows / whole)
    chi_squared = portable.total(np.square(observed - expected) / expected)
    height, width = observed.shape
    return Crossing(
        name=name,
        clustered=name in prepared.dataset.features,
        levels=[column.levels[level] for level in kept],
        counts=counts[:, kept].tolist(),
        known=counts.sum(axis=1).tolist(),
        chi_squared=round(chi_squared, 10),
        degrees=(height - 1) * (width - 1),
        cramers_v=round(np.sqrt(chi_squared / rows / max(min(height, width) - 1, 1)), 10),
        sparse=5 * int(np.count_nonzero(expected < 5)) > expected.size,
        weights=masses[:, kept].tolist() if effective else None,
        known_weights=known.tolist() if effective else None,
        effective_rows=effective,
    )


def level_shares(crossing: Crossing, cluster: int | None = None) -> dict[str, float]:
    """Each level's share in one cluster, or in all."""
    part = slice(None) if cluster is None else slice(cluster, cluster + 1)
    masses, known = crossing.weights or crossing.counts, crossing.known_weights or crossing.known
    shares = portable.total(masses[part], axis=0) / (portable.total(known[part]) or 1)
    return dict(zip(crossing.levels, shares.tolist(), strict=True))


def level_traits(crossings: list[Crossing], cluster: int) -> list[LevelTrait]:
    """The level of each category that marks the cluster most, if any does."""
    found = []
    for crossing in crossings:
        own, overall = level_shares(crossing, cluster), level_shares(crossing)
        size, rows = crossing.known[cluster], sum(crossing.known)
        # Of two levels, the second is the yes, whose rate may be high or low.
        yes_or_no = len(crossing.levels) == 2
        level = crossing.levels[1] if yes_or_no else max(own, key=lambda x: own[x] - overall[x])
        share, usual = own[level], overall[level]
        if not 0 < size < rows:
            continue
        # Of a share in `size` rows drawn at random from all.
        error = np.sqrt(usual * (1 - usual) / size * (rows - size) / (rows - 1))
        error *= np.sqrt(rows / (crossing.effective_rows or rows))
        twofold = max(share, usual) >= 2 * min(share, usual)
        notable = _NOTABLE_SHARE / 3 if twofold else _NOTABLE_SHARE
        if abs(share - usual) >= max(notable, STANDARD_ERRORS * error):
            trait = LevelTrait(category=crossing.name, level=level, share=share, overall=usual)
            found.append((abs(share - usual) / error, trait))
    return [trait for _, trait in sorted(found, key=lambda pair: -pair[0])[:_MOST_TRAITS]]
