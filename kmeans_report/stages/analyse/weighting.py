"""How the weights are spread, and how far they move the shares."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.statistics import effective_rows, mean
from kmeans_report.engine.weights import cluster_weights
from kmeans_report.records.profiles import Agreement
from kmeans_report.records.weighting import Composition, Weighting
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.profiles import Portrait
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.table import Category


def describe_weights(
    prepared: Prepared,
    labels: Labels,
    portrait: Portrait,
    classes: Classes,
    agreement: Agreement | None,
) -> Weighting | None:
    dataset, weights = prepared.dataset, prepared.weights
    if dataset.weight_column is None:
        return None
    masses = cluster_weights(labels, len(portrait.profiles), weights)
    return Weighting(
        column=dataset.weight_column,
        total=portable.total(masses),
        lightest=weights.min(),
        heaviest=weights.max(),
        effective_rows=effective_rows(weights),
        shares=(masses / portable.total(masses)).tolist(),
        feature_rows=portrait.feature_rows,
        accuracy=_accuracy(agreement, classes, labels, weights) if agreement else None,
        composition={
            one.name: _composition(dataset.categories[one.name], one.levels, dataset.weights)
            for one in portrait.crossings
            if not one.clustered
        },
    )


def _accuracy(agreement: Agreement, classes: Classes, labels: Labels, weights: Floats) -> float:
    matched = np.array([classes.names.index(name) if name else -1 for name in agreement.matched])
    known = classes.codes >= 0
    return mean((matched[labels] == classes.codes)[known].astype(float), weights[known])


def _composition(column: Category, levels: list[str], weights: Floats) -> Composition:
    counts = np.bincount(column.codes + 1, minlength=len(column.levels) + 1)[1:]
    masses = cluster_weights(column.codes + 1, len(column.levels) + 1, weights)[1:]
    places = {level: column.levels.index(level) for level in levels}
    return Composition(
        counts={level: counts[at] for level, at in places.items()},
        of_rows={level: counts[at] / counts.sum() for level, at in places.items()},
        of_weight={level: masses[at] / portable.total(masses) for level, at in places.items()},
    )
