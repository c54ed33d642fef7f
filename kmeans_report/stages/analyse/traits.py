"""What sets the clusters apart, on the scale that was clustered.

Features that move together form a theme, and each cluster has a level on each theme. A name takes
as many themes as it needs to fit one cluster alone.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import product
from kmeans_report.engine.weights import UNWEIGHTED, weigh, weighted_mean, weights_at
from kmeans_report.records.profiles import Level, Trait
from kmeans_report.stages.analyse.rows import evenly

_ROWS, _FEATURES = 2000, 200  # the most that are searched for themes
_AMONG_ROWS, _AMONG_CLUSTERS = 0.35, 0.85  # the correlations from which features move together
_TELLING_RANGE = 0.6  # standard deviations from the lowest cluster to the highest
_NOTABLE, _WELL_BEYOND, _STRIKING = 0.3, 0.5, 1.0
_MOST_TRAITS, _MOST_IN_NAME = 5, 3


@dataclass(frozen=True)
class Theme:
    features: list[str]  # the one that separates the clusters most comes first
    z: Floats  # each cluster's mean over them
    levels: list[Level]
    weight: float  # its part of the variance between the clusters

    def trait(self, cluster: int) -> Trait:
        first, *rest = self.features
        return Trait(feature=first, together=rest, z=self.z[cluster], level=self.levels[cluster])


def find_themes(
    names: list[str],
    scaled: Floats,
    z: Floats,
    spreads: Floats,
    sizes: Floats,
    encoded: NDArray[np.bool_],
    weights: Floats = UNWEIGHTED,
) -> list[Theme]:
    """`z` is (clusters, features), in `spreads` of `scaled`. The weightiest theme comes first."""
    between = portable.total(sizes[:, None] * z * z, axis=0)
    ranked = np.argsort(-between.round(9), kind="stable")[:_FEATURES]
    ranked = ranked[np.ptp(z[:, ranked], axis=0) >= min(_TELLING_RANGE, np.ptp(z, axis=0).max())]
    rows = evenly(len(scaled), _ROWS)
    together = _correlations(scaled[rows][:, ranked], weights_at(weights, rows)) >= _AMONG_ROWS
    together &= _correlations(z[:, ranked]) >= _AMONG_CLUSTERS
    together &= ~encoded[ranked] & ~encoded[ranked, None]
    np.fill_diagonal(together, True)

    themes, free = [], np.ones(len(ranked), bool)
    while free.any():
        joined = free & together[free.argmax()]
        own, free = ranked[joined], free & ~joined
        scores = portable.mean(z[:, own], axis=1)
        levels = _levels(scores)
        if encoded[own[0]]:  # a category's value counts for being common, not for being rare
            levels = ["high" if level.endswith("high") else "middle" for level in levels]
        # Unscaled, the feature with the widest spread draws the borders.
        weight = portable.total(between[own] * np.square(spreads[own]))
        themes.append(Theme([names[j] for j in own], scores, levels, weight))
    most = max(theme.weight for theme in themes) or 1
    return sorted(themes, key=lambda theme: -round(theme.weight / most, 9))


def _correlations(values: Floats, weights: Floats = UNWEIGHTED) -> Floats:
    centred = weigh((values - weighted_mean(values.T, weights)).T, np.sqrt(weights)).T
    lengths = np.sqrt(portable.total(centred * centred, axis=0))
    centred /= np.where(lengths > 0, lengths, 1)
    return product(centred.T, centred)


def _levels(z: Floats) -> list[Level]:
    """The top and bottom thirds of the range; `very` for one that stands out even among those."""
    place = (z - z.min()) / (np.ptp(z) or 1)
    high = (place == 1) | ((place >= 2 / 3) & (z >= _NOTABLE))
    low = (place == 0) | ((place <= 1 / 3) & (z <= -_NOTABLE))
    levels: list[Level] = [
        "high" if up else "low" if down else "middle" for up, down in zip(high, low, strict=True)
    ]
    ordered = np.sort(z)
    if high.sum() > 1 and ordered[-1] - ordered[-2] >= _WELL_BEYOND:
        levels[z.argmax()] = "very_high"
    if low.sum() > 1 and ordered[1] - ordered[0] >= _WELL_BEYOND:
        levels[z.argmin()] = "very_low"
    return levels


def cluster_traits(themes: list[Theme]) -> list[tuple[list[Trait], int]]:
    """Each cluster's traits, those of its name first, and how many of them the name takes."""
    found = [_traits(themes, cluster) for cluster in range(len(themes[0].z))]
    named = {(one.feature, one.level) for traits, count in found for one in traits[:count]}

    def modest(trait: Trait) -> Trait:
        """No name says "very high" unless another says "high"."""
        plain = trait.standing.removeprefix("very_")
        return (
            trait if (trait.feature, plain) in named else trait.model_copy(update={"level": plain})
        )

    return [(list(map(modest, traits)), count) for traits, count in found]


def _traits(themes: list[Theme], cluster: int) -> tuple[list[Trait], int]:
    notable = sorted(
        (
            theme
            for theme in themes
            if theme.levels[cluster] != "middle" and abs(theme.z[cluster]) >= _NOTABLE
        ),
        key=lambda theme: -round(abs(theme.z[cluster]) * np.sqrt(len(theme.features)), 9),
    )
    # Where one theme makes most of the difference, every name opens with it.
    dominant = 2 * themes[0].weight >= portable.total([theme.weight for theme in themes])
    name = [themes[0] if dominant or not notable else notable[0]]

    def rivals(chosen: list[Theme]) -> int:
        same = [[level == one.levels[cluster] for level in one.levels] for one in chosen]
        return int(np.all(same, axis=0).sum()) - 1

    # "Medium age" alone would hide that these work far longer hours than anyone else.
    if name[0].levels[cluster] == "middle":
        name += [theme for theme in notable if abs(theme.z[cluster]) >= _STRIKING][:1]
    for theme in notable:
        if len(name) < _MOST_IN_NAME and rivals([*name, theme]) < rivals(name):
            name.append(theme)
    others = [theme for theme in notable if all(theme is not one for one in name)]
    return [theme.trait(cluster) for theme in [*name, *others][:_MOST_TRAITS]], len(name)
