"""How far two partitions agree, cluster by cluster and row by row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from kmeans_report.commands.compare.causes import Causes, find_causes
from kmeans_report.commands.compare.pixels import (
    PixelPartition,
)
from kmeans_report.commands.compare.sides import Side
from kmeans_report.commands.moves import Flow, flows
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.tables.join import Join, Rows, join
from kmeans_report.tables.partitions import Partition

_LISTED = 1000  # IDs kept per list; the counts are always complete


@dataclass(frozen=True)
class Match:
    """A cluster of A and what it became in B. None marks a cluster without a partner."""

    a: str | None
    b: str | None
    size_a: int
    size_b: int
    shared: int
    shift: float | None  # between the centroids, in original units, over the shared features
    name_a: str | None
    name_b: str | None
    share_a: float
    share_b: float


@dataclass(frozen=True)
class Move:
    id: str
    a: str
    b: str


@dataclass(frozen=True)
class Ids:
    count: int
    ids: list[str]


@dataclass(frozen=True)
class Comparison:
    a: str
    b: str
    ari: float | None  # None without a row in common
    rows_compared: int
    joined_on: Literal["id", "row", "pixel"]
    only_in_a: Ids
    only_in_b: Ids
    clusters: list[Match]
    rows_changed: int
    changed: list[Move]
    flows: list[Flow]
    causes: Causes | None

    def passes(self, min_ari: float) -> bool:
        same_rows = not (self.only_in_a.count or self.only_in_b.count)
        return same_rows and self.ari is not None and self.ari >= min_ari


def compare_all(sides: Sequence[Side]) -> dict[tuple[int, int], Comparison]:
    return {(i, j): compare(sides[i], sides[j]) for i, j in combinations(range(len(sides)), 2)}


def compare(first: Side, second: Side) -> Comparison:
    a, b = first.partition, second.partition
    causes = find_causes(first.run, second.run) if first.run and second.run else None
    rows = join(a, b, same_input=bool(causes and causes.same_input))
    labels_a, labels_b = a.labels[rows.a], b.labels[rows.b]
    counts = np.zeros((len(a.clusters), len(b.clusters)), np.int64)
    origin = np.full(len(b.clusters), -1)  # each cluster of B's partner in A
    if len(labels_a):
        counts = contingency(labels_a, labels_b, (len(a.clusters), len(b.clusters)))
        origin = match_clusters(counts)
        origin[counts[origin, np.arange(len(origin))] == 0] = -1  # no row makes it a partner
    # `assign` keeps the run's clusters, however many rows have moved between them.
    if not causes and a.names and b.names and _same_names(a.names, b.names):
        origin = np.array([a.clusters.index(c) if c in a.clusters else -1 for c in b.clusters])
    moved = np.flatnonzero(origin[labels_b] != labels_a)
    return Comparison(
        a=a.name,
        b=b.name,
        ari=adjusted_rand(labels_a, labels_b) if len(labels_a) else None,
        rows_compared=len(labels_a),
        joined_on="pixel" if isinstance(a, PixelPartition) else rows.on,
        only_in_a=_unpaired(a, rows.a),
        only_in_b=_unpaired(b, rows.b),
        clusters=_matches(first, second, counts, origin),
        rows_changed=len(moved),
        changed=_moves(a, b, rows, moved[:_LISTED]),
        flows=flows(counts, origin.tolist(), (a.clusters, b.clusters), (a.names, b.names)),
        causes=causes,
    )


def _same_names(a: dict[str, str], b: dict[str, str]) -> bool:
    return a.items() <= b.items() or b.items() <= a.items()


def _ids_at(side: Partition, rows: Rows) -> list[str]:
    if isinstance(side, PixelPartition):
        return [side.place(pixel) for pixel in rows.tolist()]
    ids = [side.ids[row].as_py() if side.ids is not None else "" for row in rows.tolist()]
    return [text or f"row {row + 1}" for text, row in zip(ids, rows.tolist(), strict=True)]


def _unpaired(side: Partition, paired: Rows) -> Ids:
    alone = side.labels >= 0
    alone[paired] = False
    rows = np.flatnonzero(alone)
    return Ids(len(rows), _ids_at(side, rows[:_LISTED]))


def _moves(a: Partition, b: Partition, rows: Join, moved: Rows) -> list[Move]:
    in_a, in_b = rows.a[moved], rows.b[moved]
    ids = _ids_at(b, in_b) if a.ids is None else _ids_at(a, in_a)
    return [
        Move(text, a.clusters[before], b.clusters[after])
        for text, before, after in zip(ids, a.labels[in_a], b.labels[in_b], strict=True)
    ]


def _matches(first: Side, second: Side, counts: np.ndarray, origin: np.ndarray) -> list[Match]:
    a, b = first.partition, second.partition
    sizes_a, sizes_b = (
        np.bincount(side.labels[side.labels >= 0], minlength=len(side.clusters)).tolist()
        for side in (a, b)
    )
    partner = {i: j for j, i in enumerate(origin.tolist()) if i >= 0}

    def match(i: int | None, j: int | None) -> Match:
        one, size_a = (None, 0) if i is None else (a.clusters[i], sizes_a[i])
        other, size_b = (None, 0) if j is None else (b.clusters[j], sizes_b[j])
        return Match(
            a=one,
            b=other,
            size_a=size_a,
            size_b=size_b,
            shared=0 if i is None or j is None else int(counts[i, j]),
            shift=_shift(_centroid(first, one or ""), _centroid(second, other or "")),
            name_a=a.names.get(one or ""),
            name_b=b.names.get(other or ""),
            share_a=_weighted_share(first, one) or size_a / (sum(sizes_a) or 1),
            share_b=_weighted_share(second, other) or size_b / (sum(sizes_b) or 1),
        )

    new = sorted(set(range(len(b.clusters))) - set(partner.values()))
    return [match(i, partner.get(i)) for i in range(len(a.clusters))] + [
        match(None, j) for j in new
    ]


def _weighted_share(side: Side, cluster: str | None) -> float | None:
    weighting = side.run.results.weighting if side.run else None
    shares = enumerate(weighting.shares if weighting else [], 1)
    return next((share for number, share in shares if str(number) == cluster), None)


def _centroid(side: Side, cluster: str) -> dict[str, float]:
    if side.run is None or not (cluster.isdecimal() and 1 <= int(cluster) <= side.run.results.k):
        return {}
    results = side.run.results
    return dict(zip(results.features, results.centroids[int(cluster) - 1], strict=True))


def _shift(a: dict[str, float], b: dict[str, float]) -> float | None:
    steps = [a[feature] - b[feature] for feature in a if feature in b]
    return math.hypot(*steps) if steps else None
