"""The plane on which a run is drawn, and the rows that are drawn on it."""

from dataclasses import dataclass

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.pca import Axes, principal_axes, project
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.weights import UNWEIGHTED, weights_at
from kmeans_report.records.details import Plane, PlottedClusters, Point, Points
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.rows import covering_sample
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering

_MOST_ROWS, _MOST_CELLS = 3000, 100_000
_PCA_WORK = 100_000_000  # rows x features x features


@dataclass(frozen=True)
class PlotPlane:
    record: Plane
    rows: Indices
    axes: Axes | None  # None where the plane is the table's own features

    def place(self, values: Floats, coordinates: Floats) -> list[Point]:
        """Points on the plane, from both their original units and their clustered coordinates."""
        xy = values if self.axes is None else project(coordinates, self.axes.mean, self.axes.axes)
        return [(x, y) for x, y in np.pad(xy, ((0, 0), (0, 2 - xy.shape[1]))).tolist()]

    def partition(self, labels: Labels, centroids: Floats, centers: Floats) -> PlottedClusters:
        return PlottedClusters(
            clusters=(labels[self.rows] + 1).tolist(), centers=self.place(centroids, centers)
        )


def sampled_axes(X: Floats, seed: int, weights: Floats = UNWEIGHTED) -> tuple[Axes, int]:
    """Principal axes from as many rows as the table's width affords, and that number."""
    n, d = X.shape
    size = min(max(_PCA_WORK // (d * d), 300), 100_000)
    rows = sample_rows(stream(seed, "axes"), n, size)
    return principal_axes(X[rows], weights_at(weights, rows)), len(rows)


def plot_plane(prepared: Prepared, clustering: Clustering, seed: int) -> PlotPlane:
    X, pca = clustering.space.X, prepared.quality.pca
    rows = covering_sample(clustering.fit.labels, _MOST_ROWS, seed, "points", least=3)
    if len(prepared.features) <= 2:
        single = len(prepared.features) == 1
        plane = Plane(kind="line" if single else "features", explained=[], rows=len(X))
        return PlotPlane(plane, rows, None)
    if pca and clustering.space.distance in ("sqeuclidean", "cityblock"):
        # The columns are the components already, and whitened ones could not be found again.
        d, behind = X.shape[1], len(X)
        axes = Axes(np.zeros(d), np.eye(min(d, 2), d), np.array(pca.explained[: min(d, 2)]))
        explained = axes.variances
    else:
        found, behind = sampled_axes(X, seed, prepared.weights)
        axes = Axes(found.mean, found.axes[:2], found.variances[:2])
        explained = axes.variances / portable.total(found.variances)
        if behind < len(rows) and len(explained):
            # Axes flatter the few rows they were fitted to, so measure them on the drawn ones.
            scores = project(X[rows], axes.mean, axes.axes)
            spread = portable.total(portable.variance(X[rows], axis=0))
            explained = portable.variance(scores, axis=0) / spread
    return PlotPlane(
        Plane(kind="components", explained=explained.tolist(), rows=behind), rows, axes
    )


def draw_points(
    plane: PlotPlane, prepared: Prepared, clustering: Clustering, classes: Classes, seed: int
) -> Points:
    rows, labels = plane.rows, clustering.fit.labels[plane.rows]
    values = prepared.values[rows]
    valued = covering_sample(labels, _MOST_CELLS // values.shape[1], seed, "values", least=1)
    return Points(
        ids=prepared.ids_at(rows),
        clusters=(labels + 1).tolist(),
        classes=classes.codes[rows].tolist() if classes.names else None,
        xy=plane.place(values, clustering.space.X[rows]),
        valued=valued.tolist(),
        values=values[valued].T.tolist(),
        centers=plane.place(clustering.centroids, clustering.fit.centers),
    )
