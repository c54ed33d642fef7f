"""k_selection.mat and clusters.mat, with the names and shapes that MATLAB's `kmeans` returns."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.io import savemat

from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.records.selection import KPoint
from kmeans_report.run_folder.clustered import read_clustered
from kmeans_report.run_folder.pictures import read_quantised
from kmeans_report.stages.render.formats.document import Document
from kmeans_report.tables.colours import colour_clusters

# The MAT-file format's codes for types of data, and for classes of array.
_INT8, _INT32, _UINT32, _MATRIX, _COMPRESSED, _UTF16 = 1, 5, 6, 14, 15, 17
_CELL, _CHAR = 1, 4


def write(document: Document, run: Run, folder: Path) -> None:
    if isinstance(run, ImageRun):
        _write_image(run, folder)
    else:
        _write_table(run, folder)


def _write_image(run: ImageRun, folder: Path) -> None:
    """`imshow(ind2rgb(double(idx), map))` shows the clustered image."""
    results = run.results
    labels, _ = colour_clusters(read_quantised(run.path), results.palette.colours)
    colours = np.broadcast_to(results.palette.colours, (results.k, 3))
    _save(
        folder / "clusters.mat",
        idx=(labels + 1).astype(np.uint16),
        C=_doubles(results.centroids),
        map=colours / results.image.peak,
        sizes=_doubles(results.sizes),
    )


def _write_table(run: Run, folder: Path) -> None:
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
        C=_doubles(results.centroids),
        C_prepared=_doubles(run.model.centers),
        sumd=_doubles([profile.sse for profile in results.profiles]),
        sizes=_doubles(results.sizes),
    )
    names = ids.to_pylist()
    # A cell array of a million IDs is slow to load, but Octave reads only ASCII from a matrix.
    pack = _characters if all(map(str.isascii, names)) else _cells
    with (folder / "clusters.mat").open("ab") as file:
        for variable in (pack(names, "id"), _cells(results.features, "features")):
            packed = zlib.compress(variable, 1)
            file.write(struct.pack("<II", _COMPRESSED, len(packed)) + packed)


def _characters(texts: Sequence[str], name: str = "") -> bytes:
    """A row for each text. SciPy would write UTF-8, where MATLAB and Octave expect UTF-16."""
    width = max(map(len, texts))
    units = np.frombuffer("".join(text.ljust(width) for text in texts).encode("utf-16-le"), "<u2")
    matrix = units.reshape(len(texts), len(units) // len(texts))
    return _array(_CHAR, matrix.shape, name, _element(_UTF16, matrix.tobytes("F")))


def _cells(texts: Sequence[str], name: str) -> bytes:
    return _array(_CELL, (len(texts), 1), name, b"".join(_characters([text]) for text in texts))


def _array(kind: int, shape: tuple[int, ...], name: str, content: bytes) -> bytes:
    head = _element(_UINT32, struct.pack("<II", kind, 0))
    head += _element(_INT32, struct.pack("<ii", *shape)) + _element(_INT8, name.encode())
    return _element(_MATRIX, head + content)


def _element(kind: int, data: bytes) -> bytes:
    return struct.pack("<II", kind, len(data)) + data + bytes(-len(data) % 8)


def _doubles(values: Sequence[object]) -> np.ndarray:
    return np.array(values, dtype=float)


def _save(path: Path, **variables: object) -> None:
    with path.open("wb") as file:
        savemat(file, variables, oned_as="column", do_compression=True)
