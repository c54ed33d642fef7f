"""Which clusters are found again when one of the table's columns is left out."""

import numpy as np

from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.space import Space, distinct_rows, without_direction
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.features_study import FeaturesStudy, LeftOut
from kmeans_report.records.model import Transform
from kmeans_report.stages.analyse.studies.sample import StudySample, refit
from kmeans_report.stages.analyse.studies.stability import best_jaccard
from kmeans_report.stages.prep.transform import to_scaled, to_scores

_STARTS = 4


def study_features(sample: StudySample, transform: Transform) -> FeaturesStudy | None:
    """None where no column can be spared. An encoded category is left out whole."""
    scaled, distance = to_scaled(transform.features, sample.values), sample.space.distance
    columns = np.array([feature.column for feature in transform.features])

    def search(space: Space) -> Labels:
        # With fewer distinct rows than clusters, each distinct row is one.
        if distinct_rows(space.X, sample.k) < sample.k:
            return np.unique(space.X, axis=0, return_inverse=True)[1].ravel().astype(np.int32)
        return refit(space, sample.labels, sample.seed, "features", _STARTS).labels

    def leave_out(column: str) -> LeftOut | None:
        X = _without(scaled, columns == column, transform)
        if (columns == column).all() or len(without_direction(X, distance)):
            return None
        labels = search(Space.of(X, distance, sample.space.weights))
        return LeftOut(
            column=column,
            ari=adjusted_rand(sample.labels, labels),
            jaccard=best_jaccard(sample.labels, labels, sample.k, sample.space.weights).tolist(),
        )

    tried = [one for one in parallel_map(leave_out, dict.fromkeys(columns.tolist())) if one]
    if not tried:
        return None
    control = best_jaccard(sample.labels, search(sample.space), sample.k, sample.space.weights)
    return FeaturesStudy(rows=len(sample.rows), left_out=tried, control=control.tolist())


def _without(scaled: Floats, dropped: np.ndarray, transform: Transform) -> Floats:
    """Under PCA the run's axes stay, and the column stands at its mean."""
    if transform.pca:
        return to_scores(transform.pca, np.where(dropped, transform.pca.mean, scaled))
    return scaled[:, ~dropped]
