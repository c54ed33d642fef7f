"""Categories against the clusters, whether they were clustered or only describe them."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import Counts, contingency
from kmeans_report.engine.arrays import Labels
from kmeans_report.records.profiles import Crossing, LevelTrait
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.dataset import Category

STANDARD_ERRORS = 2.5  # so that chance in a small cluster is not a trait
_NOTABLE_SHARE = 0.15  # away from the overall share; a third of that if it doubles or halves it
_MOST_TRAITS, _MOST_LEVELS = 3, 50


def cross_categories(prepared: Prepared, labels: Labels, k: int) -> list[Crossing]:
    crossings, dataset = [], prepared.dataset
    for name, column in (dataset.features | dataset.categories).items():
        if isinstance(column, Category):
            shape = (k, len(column.levels) + 1)
            table = contingency(labels, column.codes[prepared.rows] + 1, shape)[:, 1:]
            if table.any():
                crossings.append(_crossing(name, name in dataset.features, column.levels, table))
    return crossings


def _crossing(name: str, clustered: bool, levels: tuple[str, ...], table: Counts) -> Crossing:
    known, totals = table.sum(axis=1), table.sum(axis=0)
    kept = np.sort(np.argsort(-totals, kind="stable")[:_MOST_LEVELS])
    kept = kept[totals[kept] > 0]
    observed = table[known > 0][:, totals > 0]
    rows, (height, width) = int(known.sum()), observed.shape
    expected = known[known > 0, None] * (totals[totals > 0] / rows)
    chi_squared = portable.total(np.square(observed - expected) / expected)
    return Crossing(
        name=name,
        clustered=clustered,
        levels=[levels[level] for level in kept],
        counts=table[:, kept].tolist(),
        known=known.tolist(),
        chi_squared=round(chi_squared, 10),
        degrees=(height - 1) * (width - 1),
        cramers_v=round(np.sqrt(chi_squared / rows / max(min(height, width) - 1, 1)), 10),
        sparse=5 * np.count_nonzero(expected < 5) > expected.size,
    )


def level_shares(crossing: Crossing, cluster: int | None = None) -> dict[str, float]:
    """Each level's share in one cluster, or in all."""
    part = slice(None) if cluster is None else slice(cluster, cluster + 1)
    shares = np.array(crossing.counts[part]).sum(axis=0) / max(sum(crossing.known[part]), 1)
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
        twofold = max(share, usual) >= 2 * min(share, usual)
        notable = _NOTABLE_SHARE / 3 if twofold else _NOTABLE_SHARE
        if abs(share - usual) >= max(notable, STANDARD_ERRORS * error):
            trait = LevelTrait(category=crossing.name, level=level, share=share, overall=usual)
            found.append((abs(share - usual) / error, trait))
    return [trait for _, trait in sorted(found, key=lambda pair: -pair[0])[:_MOST_TRAITS]]
