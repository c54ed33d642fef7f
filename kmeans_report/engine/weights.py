"""Row weights, and the centres of weighted rows.

A whole-number weight counts as that many copies of its row, so a row of weight 0 gets a cluster
and shapes nothing. Where some are not whole, only their ratios matter, and each row is one case.
Rows without weights have an empty array, which spares a second compilation.
"""

from typing import TypeVar

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices, Labels, Singles
from kmeans_report.engine.compiled import kernel

UNWEIGHTED: Floats = np.empty(0)
Values = TypeVar("Values", Floats, Singles)


def weigh(values: Values, weights: Values) -> Values:
    """Each row's value times its weight. The rows run along the last axis."""
    return values * weights if len(weights) else values


def weights_at(weights: Floats, rows: Indices | np.ndarray | slice) -> Floats:
    return weights[rows] if len(weights) else UNWEIGHTED


def weighted_mean(values: Floats, weights: Floats) -> Floats:
    """The mean over the rows, which run along the last axis."""
    whole = portable.total(weights) if len(weights) else values.shape[-1]
    return portable.total(weigh(values, weights), axis=-1) / whole


def cluster_weights(labels: Labels, k: int, weights: Floats) -> Floats:
    """Each cluster's total weight, or its number of rows."""
    return np.bincount(labels, weights if len(weights) else None, k).astype(np.float64)


def crossed_weights(a: Labels, b: Labels, shape: tuple[int, int], weights: Floats) -> Floats:
    """The weight, or the number of rows, by label in `a` (down) and in `b` (across)."""
    return cluster_weights(a * np.int32(shape[1]) + b, shape[0] * shape[1], weights).reshape(shape)


def cases(weights: Floats) -> Floats:
    """How many cases each row stands for."""
    return weights if (weights == np.rint(weights)).all() else np.sign(weights)


def observations(n: int, weights: Floats) -> float:
    """How many cases n rows stand for."""
    return portable.total(cases(weights)) if len(weights) else n


@kernel
def weighted_means(X: Floats, labels: Labels, weights: Floats, means: Floats) -> Floats:
    """Set the mean of each cluster that has any weight. Return the clusters' weights."""
    k, d = means.shape
    mass, first, sums = np.zeros(k), np.zeros((k, d)), np.zeros((k, d))
    for i in range(len(X)):
        c = labels[i]
        if mass[c] == 0:
            for j in range(d):
                first[c, j] = X[i, j]
        mass[c] += weights[i]
        # Summed as offsets from the first member, so that large values keep their last digits.
        for j in range(d):
            sums[c, j] += weights[i] * (X[i, j] - first[c, j])
    for c in range(k):
        for j in range(d if mass[c] > 0 else 0):
            means[c, j] = first[c, j] + sums[c, j] / mass[c]
    return mass


@kernel
def weighted_medians(
    X: Floats, order: Labels, labels: Labels, weights: Floats, medians: Floats
) -> None:
    """Set the median of each cluster that has any weight, given each column's `order`.

    It lies midway between the value that reaches half of the weight and the one that passes it.
    """
    k, d = medians.shape
    mass = np.zeros(k)
    for i in range(len(X)):
        mass[labels[i]] += weights[i]
    for j in range(d):
        seen, lower = np.zeros(k), np.zeros(k)
        for place in range(len(X)):
            i = order[j, place]
            c = labels[i]
            # Five tenths are half of ten tenths, however they round.
            reach, beyond = mass[c] * (0.5 - 1e-12), mass[c] * (0.5 + 1e-12)
            before, after = seen[c], seen[c] + weights[i]
            if before < reach <= after:
                lower[c] = X[i, j]
            if before <= beyond < after:
                medians[c, j] = (lower[c] + X[i, j]) / 2
            seen[c] = after
