"""The run's K beside another: which clusters split, and what the scores do."""

import numpy as np

from kmeans_report.config import Config, changed, start_is_given
from kmeans_report.engine.agreement import Counts, contingency
from kmeans_report.records.details import PlottedClusters
from kmeans_report.records.studies import OtherK
from kmeans_report.stages.analyse.classes import Classes, agree
from kmeans_report.stages.analyse.plane import PlotPlane
from kmeans_report.stages.analyse.profiles import portray
from kmeans_report.stages.analyse.silhouette import measure_silhouette
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts import cluster
from kmeans_report.stages.restarts.clustering import Clustering


def study_other_k(
    k: int, prepared: Prepared, run: Clustering, config: Config, classes: Classes, plane: PlotPlane
) -> tuple[OtherK, PlottedClusters]:
    """Fitted on all rows, just as a run with this K would be."""
    start = "kmeans++" if start_is_given(config) else config.restarts.start
    other = cluster(prepared, k, changed(config, "restarts", start=start, empty="singleton"))
    labels = other.fit.labels
    crossing = contingency(run.fit.labels, labels, (run.k, k))
    splits, regrouped = find_splits(crossing if run.k < k else crossing.T)
    silhouette = measure_silhouette(other.space, labels, k, config.seed)
    study = OtherK(
        k=k,
        sse=other.fit.inertia,
        silhouette=silhouette.mean,
        sizes=np.bincount(labels).tolist(),
        centroids=other.centroids.tolist(),
        crossing=crossing.tolist(),
        splits=splits,
        rows_regrouped=regrouped,
        ari_with_classes=classes.ari(labels),
        profiles=portray(prepared, other, silhouette, config).profiles,
        agreement=agree(prepared, classes, other.space.X, labels, k),
    )
    drawn = plane.partition(labels, other.centroids, other.fit.centers)
    return study, PlottedClusters(
        clusters=drawn.clusters, centers=drawn.centers, silhouettes=silhouette.outlines()
    )


def find_splits(crossing: Counts) -> tuple[dict[int, list[int]], int]:
    """From (coarse, fine) counts: the clusters that split, and the rows that changed sides.

    A fine cluster is a part of the coarse one that gives it the most rows.
    """
    parents = crossing.argmax(axis=0)
    splits = {
        int(parent) + 1: (np.flatnonzero(parents == parent) + 1).tolist()
        for parent in np.flatnonzero(np.bincount(parents) > 1)
    }
    return splits, int(crossing.sum() - crossing.max(axis=0).sum())
