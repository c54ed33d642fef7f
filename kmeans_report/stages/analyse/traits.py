"""What sets a cluster apart: features far from the overall mean, and levels that it favours."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans_report.engine.agreement import Counts, contingency
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.records.profiles import LevelTrait, Trait
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.dataset import Category

_NOTABLE_Z = 0.5
_NOTABLE_SHARE = 0.15  # above the overall share
_STANDARD_ERRORS = 2.5  # so that chance in a small cluster is not a trait
_MOST_TRAITS, _MOST_IN_NAME, _MOST_LEVEL_TRAITS, _MOST_LEVELS = 5, 3, 3, 50


@dataclass(frozen=True)
class LevelCounts:
    category: str
    levels: list[str]  # those that occur; of very many, the most common
    counts: Counts  # (clusters, levels)
    known: Counts  # each cluster's rows that have any level

    def shares(self, cluster: int | None = None) -> dict[str, float]:
        """Each level's share in one cluster, or in all."""
        part = slice(None) if cluster is None else slice(cluster, cluster + 1)
        shares = self.counts[part].sum(axis=0) / max(int(self.known[part].sum()), 1)
        return dict(zip(self.levels, shares.tolist(), strict=True))


def count_levels(prepared: Prepared, labels: Labels, k: int) -> list[LevelCounts]:
    """For every category, whether it was clustered or is only profiled."""
    counted = []
    for name, column in (prepared.dataset.features | prepared.dataset.categories).items():
        if isinstance(column, Category):
            shape = (k, len(column.levels) + 1)
            table = contingency(labels, column.codes[prepared.rows] + 1, shape)[:, 1:]
            totals = table.sum(axis=0)
            kept = np.sort(np.argsort(-totals, kind="stable")[:_MOST_LEVELS])
            kept = kept[totals[kept] > 0]
            levels = [column.levels[level] for level in kept]
            if levels:
                counted.append(LevelCounts(name, levels, table[:, kept], table.sum(axis=1)))
    return counted


def level_traits(categories: list[LevelCounts], cluster: int) -> list[LevelTrait]:
    found = []
    for counts in categories:
        overall, size, total = counts.shares(), counts.known[cluster], counts.known.sum()
        for level, share in counts.shares(cluster).items():
            usual = overall[level]
            excess = share - usual
            if excess < _NOTABLE_SHARE:
                continue
            # Of a share in `size` rows drawn at random from the `total`.
            variance = usual * (1 - usual) / size * (total - size) / (total - 1)
            if excess >= _STANDARD_ERRORS * np.sqrt(variance):
                found.append(
                    LevelTrait(category=counts.category, level=level, share=share, overall=usual)
                )
    return sorted(found, key=lambda trait: trait.overall - trait.share)[:_MOST_LEVEL_TRAITS]


def traits(names: list[str], z: Floats, encoded: NDArray[np.bool_]) -> list[Trait]:
    """Strongest first. A 0/1 column counts only for having its level, not for lacking it."""
    strength = np.where(encoded, z, np.abs(z)).round(9)
    order = np.argsort(-strength, kind="stable")[:_MOST_TRAITS]
    return [Trait(feature=names[j], z=z[j]) for j in order if strength[j] >= _NOTABLE_Z]


def name_lengths(clusters: list[list[Trait]]) -> list[int]:
    """For each cluster, how many of its traits it takes until no other cluster has them all."""
    owners: dict[tuple[str, bool], set[int]] = {}
    for cluster, own in enumerate(clusters):
        for trait in own:
            owners.setdefault((trait.feature, trait.z > 0), set()).add(cluster)

    def length(own: list[Trait]) -> int:
        sharing = [owners[trait.feature, trait.z > 0] for trait in own[:_MOST_IN_NAME]]
        enough = (n for n in range(1, len(sharing)) if len(set.intersection(*sharing[:n])) == 1)
        return next(enough, len(sharing))

    return [length(own) for own in clusters]
