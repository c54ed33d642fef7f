"""Other methods on the drawn rows, each held against k-means and against the classes."""

from typing import Literal

import numpy as np

from kmeans_report.config.studies import OtherMethod
from kmeans_report.engine import portable
from kmeans_report.engine.agreement import adjusted_rand, contingency, match_clusters
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.pairs import silhouettes
from kmeans_report.engine.space import Space
from kmeans_report.records.alternatives import Alternative, Dendrogram, TreeLeaf, TreeLink
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.studies.methods import METHODS, Grouped
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

_FEWEST_ROWS, _FEW_MOVED, _DECIDED = 4, 8, 0.6
_NAMED_LEAVES, _BRANCHES = 60, 24


def study_alternatives(
    wanted: list[OtherMethod],
    prepared: Prepared,
    clustering: Clustering,
    rows: Indices,
    classes: Classes,
    seed: int,
) -> list[Alternative]:
    """K-means itself comes first, scored on the same rows. Empty where no method applies."""
    k, own = clustering.k, clustering.fit.labels[rows]
    methods = [name for name in wanted if name == "dbscan" or 1 < k < len(rows) - 1]
    if not methods or len(rows) < _FEWEST_ROWS:
        return []
    # Without weights, which most of the methods cannot take.
    space, ids = Space.of(prepared.X[rows], clustering.space.distance), prepared.ids_at(rows)

    def report(method: OtherMethod | Literal["kmeans"], found: Grouped) -> Alternative:
        clusters = _numbered_like(own, found.labels)
        placed = np.flatnonzero(clusters)
        count, silhouette = len(np.unique(clusters[placed])), None
        if 1 < count < len(placed):
            silhouette = portable.mean(silhouettes(space.take(placed), [clusters[placed]]))
        moved, known = np.flatnonzero(~_matching(own, clusters)), classes.codes[rows] >= 0
        right = _matching(classes.codes[rows][known], clusters[known]) if known.any() else None
        soft = found.memberships
        return Alternative(
            method=method,
            settings=found.settings,
            rows=len(rows),
            clusters_found=count,
            noise=len(rows) - len(placed),
            silhouette=silhouette,
            ari_with_run=adjusted_rand(own, clusters),
            ari_with_classes=classes.ari(clusters, rows),
            clusters=clusters.tolist(),
            accuracy=None if right is None else portable.mean(right),
            moved=[ids[row] for row in moved] if len(moved) <= _FEW_MOVED else [],
            undecided=None if soft is None else int((soft.max(axis=1) < _DECIDED).sum()),
            centroids=_centroids(method, found, clusters, prepared.values[rows]),
            levels=[portable.mean(silhouettes(space, [level])) for level in found.levels],
            dendrogram=None if found.merges is None else _tree(found.merges, clusters, own, ids),
        )

    return [
        report("kmeans", Grouped(own, {})),
        *(report(name, METHODS[name](space, k, seed % 2**32)) for name in methods),
    ]


def _numbered_like(run: Labels, labels: Labels) -> Labels:
    """Numbered from 1 in the order of the run's clusters that they match; noise (-1) becomes 0."""
    match = match_clusters(contingency(run, labels + 1)[:, 1:])
    order = np.argsort(np.where(match >= 0, match, len(run)), kind="stable")
    return np.append(np.argsort(order) + 1, 0).astype(np.int32)[labels]


def _matching(groups: Labels, clusters: Labels) -> np.ndarray:
    """Per row, whether its cluster is the one matched to its group. Noise matches none."""
    return np.append(-1, match_clusters(contingency(groups, clusters)[:, 1:]))[clusters] == groups


def _centroids(method: str, found: Grouped, clusters: Labels, values: Floats) -> list[list[float]]:
    """A soft method's centres, weighted as it weighs them, in the order of its clusters."""
    if found.memberships is None:
        return []
    order = found.labels[np.unique(clusters, return_index=True)[1]]
    pull = found.memberships[:, order] ** (2 if method == "fcm" else 1)
    return (pull.T @ values / pull.sum(axis=0)[:, None]).tolist()


def _tree(merges: Floats, clusters: Labels, run: Labels, ids: list[str]) -> Dendrogram:
    """Every row of a small table is a leaf. Of a larger one, only the last merges are kept."""
    n, k = len(ids), int(clusters.max())
    first = n if n <= _NAMED_LEAVES else max(2 * n - max(_BRANCHES, k), n)
    rows = [[row] for row in range(n)]  # under each node
    for left, right in merges[:, :2].astype(int):
        rows.append(rows[left] + rows[right])
    leaves: list[TreeLeaf] = []
    links: list[TreeLink] = []

    def place(node: int) -> tuple[float, float]:
        """The node's position and height."""
        under = rows[node]
        if node < first:
            usual = int(np.bincount(run[under]).argmax()) + 1
            leaves.append(TreeLeaf(id=ids[under[0]], rows=len(under), cluster=usual))
            return len(leaves) - 1, 0
        *children, height, _ = merges[node - n]
        (a, low_a), (b, low_b) = (place(int(child)) for child in children)
        cluster = clusters[under[0]] if node < 2 * n - k else 0
        links.append(
            TreeLink(positions=(a, b), starts=(low_a, low_b), height=height, cluster=cluster)
        )
        return (a + b) / 2, height

    place(2 * n - 2)
    falling = merges[::-1, 2]
    return Dendrogram(
        leaves=leaves,
        links=links,
        cut=(falling[k - 2] + falling[k - 1]) / 2,
        widest_gap=int(np.diff(falling).argmin()) + 2,
    )
