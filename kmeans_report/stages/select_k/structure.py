"""Whether the rows hold anything that shuffled columns would not give.

Shuffling each column by itself keeps its values, however discrete or skewed, and undoes all that
ties it to the others. It also keeps groups that differ in one column only, so those are looked
for apart: as a trough in that column's histogram.
"""

import math
from collections.abc import Sequence
from functools import partial

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.lloyd import Rules
from kmeans_report.engine.search import run_restarts, seeded_starts
from kmeans_report.engine.space import Space, distinct_rows
from kmeans_report.engine.statistics import representative_rows
from kmeans_report.engine.streams import permutation, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import UNWEIGHTED
from kmeans_report.records.findings import StructureTest
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.prep.transform import to_scaled
from kmeans_report.stages.select_k.troughs import column_with_trough

_MOST_ROWS, _FEWEST_ROWS, _CELLS = 3000, 300, 30_000
_KS, _ROWS_PER_CLUSTER = (2, 3, 4, 6, 10, 20), 3
_SHUFFLES, _STARTS = 20, 3
_DEVIATIONS = 4  # in standard deviations of the shuffled tables' SSE
_LEAST_GAIN = 1e-3  # on coarse values every shuffle can give the very same SSE
_RULES = Rules(max_iter=15)  # noise has all but its final SSE long before its rows stop moving


def prepared_structure(prepared: Prepared, distance: str, seed: int) -> StructureTest:
    """The test on the table's own columns: before PCA, and with each category kept whole."""
    features = prepared.transform.features
    scaled = to_scaled(features, _sample(prepared.values, seed, prepared.weights))
    return structure_test(scaled, distance, seed, [feature.column for feature in features])


def structure_test(
    X: Floats,
    distance: str,
    seed: int,
    sources: Sequence[object] = (),
    weights: Floats = UNWEIGHTED,
) -> StructureTest:
    """Columns of X with the same entry in `sources` are shuffled together."""
    X = _sample(X, seed, weights)
    blocks: dict[object, list[int]] = {}
    for j, source in enumerate(sources or range(X.shape[1])):
        blocks.setdefault(source, []).append(j)

    def shuffled(index: int) -> Space:
        rng, copy = stream(seed, "shuffled columns", index=index), X.copy()
        for block in blocks.values():
            copy[:, block] = X[:, block][permutation(rng, len(X))]
        return Space.of(copy, distance)

    if len(blocks) > 1:
        spaces = [Space.of(X, distance), *map(shuffled, range(_SHUFFLES))]
        most = distinct_rows(spaces[0].X, min(_KS[-1], len(X) // _ROWS_PER_CLUSTER + 1))
        for k in (k for k in _KS if k <= most):
            own, *others = parallel_map(partial(_sse, k=k, seed=seed), spaces)
            usual, spread = portable.mean(others), math.sqrt(portable.variance(others))
            if usual - own > max(_DEVIATIONS * spread, _LEAST_GAIN * usual):
                return StructureTest(rows=len(X), shuffles=_SHUFFLES, k=k, gain=1 - own / usual)
    shuffles = _SHUFFLES if len(blocks) > 1 else 0
    return StructureTest(rows=len(X), shuffles=shuffles, trough=column_with_trough(X))


def _sample(X: Floats, seed: int, weights: Floats) -> Floats:
    size = min(max(_CELLS // X.shape[1], _FEWEST_ROWS), _MOST_ROWS)
    return X[representative_rows(stream(seed, "structure"), len(X), size, weights)]


def _sse(space: Space, k: int, seed: int) -> float:
    """The table and its shuffles get the same short search, so that neither is favoured."""
    if distinct_rows(space.X, k + 1) <= k:
        return 0.0
    starts = seeded_starts(space, k, "kmeans++", seed, "structure")
    return run_restarts(space, starts, _STARTS, _RULES).fit.inertia
