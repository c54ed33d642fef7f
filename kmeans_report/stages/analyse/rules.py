"""Plain rules for the clusters, from a shallow tree that may cut only at round numbers.

A library's tree cuts midway between two values, and rounding that afterwards moves rows from one
rule to another. Importing one would also take longer than a small run does.
"""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.portable import total
from kmeans_report.records.rules import Condition, RuleSet, SegmentRule
from kmeans_report.stages.analyse.rows import covering_sample, evenly, lowest, members
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

Bounds = dict[int, tuple[float, float]]  # feature -> low <= value < high

_SCORED_ROWS, _FITTED_ROWS, _MOST_FEATURES, _KNOTS = 100_000, 10_000, 30, 160
# A rule must set right this share of all rows, or else this share of its cluster.
_WORTH_OF_ALL, _WORTH_OF_CLUSTER = 0.015, 0.15
_AS_GOOD = 0.99  # of the best cut's gain: among such cuts the roundest wins
_STEPS = np.array([float(f"{digit}e{power}") for power in range(15, -16, -1) for digit in (5, 1)])


def find_rules(
    prepared: Prepared, clustering: Clustering, separation: list[float], seed: int
) -> RuleSet | None:
    """None where no cut helps."""
    k, weighted = clustering.k, clustering.space.weights
    rows = covering_sample(clustering.fit.labels, _SCORED_ROWS, seed, "rules", least=20)
    kept = np.sort(lowest(-np.array(separation), _MOST_FEATURES))
    values, labels = prepared.values[np.ix_(rows, kept)], clustering.fit.labels[rows]
    weights = weighted[rows] if len(weighted) else np.ones(len(rows))
    fitted = covering_sample(labels, _FITTED_ROWS, seed, "rules tree", least=20)
    leaves = grow_tree(values[fitted], labels[fitted], weights[fitted], k)
    if len(leaves) == 1:
        return None

    rules, found = [], np.zeros(k)
    for cluster, bounds in sorted(leaves, key=lambda leaf: leaf[0]):
        meets = np.logical_and.reduce(
            [(low <= values[:, j]) & (values[:, j] < high) for j, (low, high) in bounds.items()]
        )
        held = np.bincount(labels[meets], weights[meets], k)
        found[cluster] += held[cluster]
        rules.append(
            SegmentRule(
                cluster=cluster + 1,
                conditions=[_condition(prepared, kept[j], *ends) for j, ends in bounds.items()],
                rows=int(np.count_nonzero(meets)),
                right=held[cluster] / total(held),
            )
        )
    sizes = np.bincount(labels, weights, k)
    return RuleSet(
        rows=len(rows),
        right=total(found) / total(sizes),
        rules=sorted(rules, key=lambda rule: (rule.cluster, -rule.rows)),
        missed=(np.flatnonzero(2 * found < sizes) + 1).tolist(),
    )


def _condition(prepared: Prepared, at: int, low: float, high: float) -> Condition:
    feature = prepared.transform.features[at]
    if feature.flag:  # either of its two values can be named
        level = prepared.dataset.flags[feature.column][int(low > 0)]
        return Condition(column=feature.column, level=level, low=1, high=None)
    return Condition(
        column=feature.column,
        level=feature.level,
        low=low if np.isfinite(low) else None,
        high=high if np.isfinite(high) else None,
    )


def grow_tree(values: Floats, labels: Labels, weights: Floats, k: int) -> list[tuple[int, Bounds]]:
    """Each leaf's cluster and bounds. Cuts lower the Gini impurity; idle ones are pruned."""
    groups = [own for own in members(labels, k) if len(own)]
    cuts = [_Cuts.of(column, groups) for column in values.T]
    sizes = np.bincount(labels, weights, k)
    price = np.minimum(_WORTH_OF_ALL * total(sizes), _WORTH_OF_CLUSTER * sizes)

    def grow(rows: Indices, bounds: Bounds, depth: int) -> tuple[float, list[tuple[int, Bounds]]]:
        """The weight that the leaves place right, less their price; and the leaves."""
        held = np.bincount(labels[rows], weights[rows], k)
        cluster = int(held.argmax())
        leaf = held[cluster] - price[cluster], [(cluster, bounds)]
        if not depth or np.count_nonzero(held) < 2:
            return leaf
        gains = [one.gains(rows, labels[rows], weights[rows], k) for one in cuts]
        best = max(gain.max(initial=0) for gain in gains)
        if best <= 0:
            return leaf
        _, _, j, cut = min(
            (cuts[j].digits[at], -gain[at], j, float(cuts[j].at[at]))
            for j, gain in enumerate(gains)
            for at in np.flatnonzero(gain >= _AS_GOOD * best)
        )
        below, (low, high) = values[rows, j] < cut, bounds.get(j, (-np.inf, np.inf))
        left = grow(rows[below], bounds | {j: (low, cut)}, depth - 1)
        right = grow(rows[~below], bounds | {j: (cut, high)}, depth - 1)
        split = left[0] + right[0], left[1] + right[1]
        return split if split[0] > leaf[0] and len({one for one, _ in split[1]}) > 1 else leaf

    return grow(np.arange(len(labels)), {}, max(3, (k - 1).bit_length() + 1))[1]


@dataclass(frozen=True)
class _Cuts:
    """Where one feature may be cut."""

    at: Floats  # rising
    digits: Indices  # how many each takes to write
    bins: Indices  # per row, the number of cuts at or below its value

    @classmethod
    def of(cls, column: Floats, groups: list[Indices]) -> "_Cuts":
        """The roundest number between each two of the clusters' quantiles."""
        each = max(_KNOTS // len(groups), 5)
        knots = np.unique(
            np.concatenate([np.sort(column[own])[evenly(len(own), each)] for own in groups])
        )
        low, high = knots[:-1, None], knots[1:, None]
        # The allowance keeps 0.3 a multiple of 0.1.
        first, last = np.floor(low / _STEPS + 1e-9) + 1, np.floor(high / _STEPS + 1e-9)
        multiples = np.clip(np.rint((low + high) / 2 / _STEPS), first, last) * _STEPS
        roundest = multiples[np.arange(len(low)), (first <= last).argmax(axis=1)]
        at = np.unique([float(f"{cut:.10g}") for cut in roundest])  # as a record holds it
        digits = [len(f"{abs(cut):.9e}"[:11].rstrip("0")) for cut in at]
        return cls(at, np.array(digits), np.searchsorted(at, column, side="right"))

    def gains(self, rows: Indices, labels: Labels, weights: Floats, k: int) -> Floats:
        """By how much each cut lowers the Gini impurity of these rows."""
        cells = np.bincount(self.bins[rows] * k + labels, weights, (len(self.at) + 1) * k)
        upto: Floats = np.cumsum(cells.reshape(-1, k), axis=0, dtype=np.float64)
        return _purity(upto[:-1]) + _purity(upto[-1] - upto[:-1]) - _purity(upto[-1:])


def _purity(held: Floats) -> Floats:
    return total(held * held, axis=1) / np.maximum(total(held, axis=1), np.finfo(float).tiny)
