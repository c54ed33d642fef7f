"""k_selection.mat and clusters.mat, with the names and shapes that MATLAB's `kmeans` returns."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.io import savemat

from kmeans_report.records.run import Run
from kmeans_report.records.selection import KPoint
from kmeans_report.run_folder.clustered import read_clustered
from kmeans_report.stages.render.formats.document import Document


def write(document: Document, run: Run, folder: Path) -> None:
    results, selection = run.results, run.results.selection
    curves = {
        name: _doubles([getattr(point, name) for point in selection.curves])
        for name in KPoint.model_fields
    }
    _save(folder / "k_selection.mat", **curves, recommended_k=float(selection.k))

    ids, clusters, distances = read_clustered(run.path, slice(3)).values()
    _save(
        folder / "clusters.mat",
        # As in MATLAB, a row that was left out has NaN.
        idx=_doubles([cell or None for cell in clusters.to_pylist()]),
        dist2centroid=_doubles([cell or None for cell in distances.to_pylist()]),
        # A cell array of a million IDs would take minutes; `cellstr(id)` makes one of this.
        id=np.array(ids.to_pylist()),
        C=_doubles(results.centroids),
        C_prepared=_doubles(run.model.centers),
        sumd=_doubles([profile.sse for profile in results.profiles]),
        sizes=_doubles(results.sizes),
        features=np.array(results.features, dtype=object),
    )


def _doubles(values: Sequence[object]) -> np.ndarray:
    return np.array(values, dtype=float)


def _save(path: Path, **variables: object) -> None:
    with path.open("wb") as file:
        savemat(file, variables, oned_as="column", do_compression=True)
