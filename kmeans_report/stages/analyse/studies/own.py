"""Labels from the author's own program: the run's partition, another fixed point, or neither."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from kmeans_report import limits
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.nearest import costs_to, inertia, nearest_labels
from kmeans_report.engine.space import Space, without_direction
from kmeans_report.engine.state import as_targets
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.records.code import TIE, OwnLabels
from kmeans_report.stages.analyse.retrace import rounding_noise
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering
from kmeans_report.tables.join import join
from kmeans_report.tables.partitions import Partition, table_partition

_NAMED = 5


def study_own(path: Path, prepared: Prepared, clustering: Clustering) -> OwnLabels:
    space, ours, theirs = clustering.space, clustering.fit.labels, _read(path, prepared)
    crossing = contingency(ours, theirs)
    matched = sum(crossing[row, c] for c, row in enumerate(match_clusters(crossing)) if row >= 0)
    differing, misplaced = len(ours) - int(matched), _misplaced(space, theirs)
    fixed = len(misplaced) == 0
    return OwnLabels(
        verdict="agrees" if not differing else "local_optimum" if fixed else "no_fixed_point",
        k=crossing.shape[1],
        sse=inertia(space, theirs, _centers(space, theirs)),
        ari=adjusted_rand(ours, theirs),
        differing=differing,
        misplaced=len(misplaced),
        misplaced_ids=prepared.ids_at(misplaced[:_NAMED]),
        fixed_unprepared=not fixed and _is_fixed_on(prepared.values, space, theirs),
    )


def _centers(space: Space, labels: Labels) -> Floats:
    k = int(labels.max()) + 1
    return as_targets(space, member_centers(space.X, labels, k, space.distance, space.weights))


def _misplaced(space: Space, labels: Labels) -> Indices:
    """The rows that one more round would move. A tie may stay on either side."""
    centers = _centers(space, labels)
    own, best = (
        costs_to(space.metric, space.X, these, centers)
        for these in (labels, nearest_labels(space, centers))
    )
    return np.flatnonzero(own > best * (1 + TIE) + rounding_noise(space))


def _is_fixed_on(values: Floats, space: Space, labels: Labels) -> bool:
    if len(without_direction(values, space.distance)):
        return False
    return not len(_misplaced(Space.of(values, space.distance, space.weights), labels))


def _read(path: Path, prepared: Prepared) -> Labels:
    """A label from 0 for each clustered row."""
    dataset = prepared.dataset
    clustered = np.full(len(dataset.table), -1, np.int32)
    clustered[prepared.rows] = 0
    run = Partition("the table", dataset.id_column, dataset.ids, [], clustered)
    own = table_partition(path, [dataset.id_column or "id"])
    if own.ids is not None and _is_position(own.ids, dataset.ids, prepared.rows):
        own = Partition(own.name, None, None, own.clusters, own.labels)
    pairs = join(run, own, same_input=False)
    if len(missing := np.setdiff1d(prepared.rows, pairs.a)):
        raise InputError(
            f"{path.name}, in studies.own, has no label for {len(missing):,} of the "
            f"{len(prepared.rows):,} rows that are clustered, such as "
            f"{listing(dataset.ids_at(missing[:3]))}. Give each a label, under the table's IDs or "
            "as one column in the table's order."
        )
    found, labels = np.unique(own.labels[pairs.b], return_inverse=True)
    if len(found) > limits.K:
        raise InputError(
            f"{path.name}, in studies.own, has {len(found):,} different labels, too many to be "
            "clusters. Put the IDs first and the labels second."
        )
    return labels.astype(np.int32)


def _is_position(given: pa.ChunkedArray, ids: pa.ChunkedArray, rows: Indices) -> bool:
    """Whether the file's IDs only say where a row is: ours in our order, or pandas' count."""
    if given.equals(ids) or given.equals(ids.take(rows)):
        return True
    counts = (pa.array(np.arange(len(given)) + first).cast(pa.string()) for first in (0, 1))
    is_count = any(given.equals(pa.chunked_array([count])) for count in counts)
    return is_count and not set(given.to_pylist()) <= set(ids.to_pylist())
