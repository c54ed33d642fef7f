"""How the clusters match known classes, and which of the classes overlap."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters, nmi, purity
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.portable import total
from kmeans_report.records.profiles import Agreement, ClassPair, Mismatch
from kmeans_report.stages.analyse.rows import lowest, members, row_blocks
from kmeans_report.stages.prep.prepared import Prepared

_MOST_MISMATCHES = 50
_MOST_CLASSES, _MEASURED_PAIRS, _MOST_PAIRS = 100, 10, 5
_OVERLAP = 0.05


@dataclass(frozen=True)
class Classes:
    names: list[str]  # those that occur among the clustered rows
    codes: Labels  # per clustered row, an index into names; -1 without a label

    def ari(self, labels: Labels, rows: Indices | slice = slice(None)) -> float | None:
        """Of a labelling of these rows, over those that have a class."""
        codes = self.codes[rows]
        known = codes >= 0
        return adjusted_rand(codes[known], labels[known]) if known.any() else None


def known_classes(prepared: Prepared) -> Classes:
    column = prepared.dataset.labels
    if column is None:
        return Classes([], np.broadcast_to(np.int32(-1), len(prepared.rows)))
    codes = column.codes[prepared.rows]
    present = np.flatnonzero(np.bincount(codes + 1)[1:])
    if len(present) == 1:  # a single class can score nothing
        present = present[:0]
    renumbered = np.full(len(column.levels) + 1, -1, np.int32)  # the last entry serves code -1
    renumbered[present] = np.arange(len(present))
    return Classes([column.levels[level] for level in present], renumbered[codes])


def agree(
    prepared: Prepared, classes: Classes, X: Floats, labels: Labels, k: int
) -> Agreement | None:
    if not classes.names:
        return None
    rows = np.flatnonzero(classes.codes >= 0)
    codes, clusters = classes.codes[rows], labels[rows]
    table = contingency(codes, clusters, (len(classes.names), k))
    match = match_clusters(table)
    match[table[match, np.arange(k)] == 0] = -1  # a class of which the cluster has no row
    wrong = rows[match[clusters] != codes]
    listed = wrong[:_MOST_MISMATCHES]
    return Agreement(
        classes=classes.names,
        rows=len(rows),
        confusion=table.tolist(),
        matched=[classes.names[code] if code >= 0 else None for code in match],
        correct=len(rows) - len(wrong),
        accuracy=(len(rows) - len(wrong)) / len(rows),
        purity=purity(table),
        ari=adjusted_rand(codes, clusters),
        nmi=nmi(codes, clusters),
        mismatches=[
            Mismatch(id=name, label=classes.names[classes.codes[row]], cluster=labels[row] + 1)
            for name, row in zip(prepared.ids_at(listed), listed, strict=True)
        ],
        pairs=closest_pairs(X, classes),
    )


def closest_pairs(X: Floats, classes: Classes) -> list[ClassPair]:
    """Among the pairs of classes with the nearest means, those that are least apart."""
    count = len(classes.names)
    if count < 2:
        return []
    groups = members(classes.codes + 1, count + 1)[1:]
    means = member_centers(X, classes.codes + 1, count + 1, "sqeuclidean")[1:]
    largest = np.sort(lowest(-np.array([len(own) for own in groups], float), _MOST_CLASSES))
    gaps = np.array([total(np.square(means[largest] - means[code]), axis=1) for code in largest])
    first, second = np.triu_indices(len(largest), 1)
    near = lowest(gaps[first, second], _MEASURED_PAIRS)
    pairs = [
        _pair(X, classes.names, groups, means, a, b)
        for a, b in zip(largest[first[near]], largest[second[near]], strict=True)
    ]
    pairs.sort(key=lambda pair: np.inf if pair.separation is None else pair.separation)
    return pairs[:_MOST_PAIRS]


def _pair(
    X: Floats, names: list[str], groups: list[Indices], means: Floats, a: int, b: int
) -> ClassPair:
    rows = len(groups[a]) + len(groups[b])
    gap = float(np.sqrt(total(np.square(means[b] - means[a]))))
    separation: float | None = 0.0
    mixed = rows // 2  # with one mean for both, the nearer one is a toss-up
    if gap > 0:
        # How far each row lies from its own mean towards the other.
        towards = np.concatenate(
            [
                total((X[groups[own][block]] - means[own]) * (means[other] - means[own]), axis=1)
                for own, other in ((a, b), (b, a))
                for block in row_blocks(len(groups[own]), X.shape[1])
            ]
        )
        towards /= gap
        deviation = float(np.sqrt(total(np.square(towards)) / max(rows - 2, 1)))
        separation = gap / deviation if deviation > 1e-9 * gap else None
        mixed = int((towards > gap / 2).sum())
    return ClassPair(
        first=names[a],
        second=names[b],
        separation=separation,
        mixed=mixed,
        rows=rows,
        overlap=mixed >= _OVERLAP * rows,
    )
