"""k-means on two made-up sets whose true groups are known: one that suits it, and one not."""

from typing import Literal

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.agreement import adjusted_rand, contingency, purity
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.pairs import silhouettes
from kmeans_report.engine.search import best_fit, canonical
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import normal, stream
from kmeans_report.records.details import PlottedClusters, SyntheticPicture
from kmeans_report.records.studies import SyntheticCase, SyntheticStudy

Pictures = dict[Literal["gaussians", "half_rings"], SyntheticPicture]

_ROWS = 300
_CENTERS, _DEVIATION = np.array([[0.0, 0.0], [5.0, 0.0], [2.5, 4.5]]), 0.7
_RADII, _NOISE = np.array([1.0, 2.0]), 0.05
_RECOVERED = 0.9


def study_synthetic(seed: int) -> tuple[SyntheticStudy, Pictures]:
    rng = stream(seed, "synthetic")
    blob, ring = (np.arange(_ROWS, dtype=np.int32) * count // _ROWS for count in (3, 2))
    blobs = _CENTERS[blob] + _DEVIATION * normal(rng, (_ROWS, 2))
    # A normal pair points anywhere alike, which spares the sine and its machine-dependent last bit.
    x, y = normal(rng, (2, _ROWS))
    arcs = np.column_stack([x, np.abs(y)]) * (_RADII[ring] / np.sqrt(x * x + y * y))[:, None]
    gaussians, blob_picture = _try(blobs, blob, seed)
    half_rings, ring_picture = _try(arcs + _NOISE * normal(rng, (_ROWS, 2)), ring, seed)
    study = SyntheticStudy(
        gaussians=gaussians,
        half_rings=half_rings,
        silhouette_notices=half_rings.true_silhouette > half_rings.silhouette,
    )
    return study, {"gaussians": blob_picture, "half_rings": ring_picture}


def _try(X: Floats, truth: Labels, seed: int) -> tuple[SyntheticCase, SyntheticPicture]:
    space, k = Space.of(X), int(truth.max()) + 1
    fit = canonical(best_fit(space, k, seed, "synthetic", count=10, effort=0))
    found, true = portable.mean(silhouettes(space, [fit.labels, truth]), axis=1)
    ari = adjusted_rand(truth, fit.labels)
    case = SyntheticCase(
        rows=len(X),
        k=k,
        purity=purity(contingency(truth, fit.labels)),
        ari=ari,
        silhouette=found,
        true_silhouette=true,
        recovered=ari >= _RECOVERED,
    )
    partition = PlottedClusters(clusters=(fit.labels + 1).tolist(), centers=fit.centers.tolist())
    return case, SyntheticPicture(xy=X.tolist(), classes=truth.tolist(), partition=partition)
