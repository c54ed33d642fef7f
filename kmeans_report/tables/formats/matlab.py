"""MATLAB files: one matrix, or vectors of one length, and the classes stored beside them."""

import io
import re
import warnings
from collections import Counter
from typing import Any

import numpy as np
import scipy.io
import scipy.sparse

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.tables import arrays
from kmeans_report.tables.names import choose
from kmeans_report.tables.table import Table, check_size

CLASS_NAME = re.compile(r"y|gnd|gt|truth|target|species|group|.*(label|class).*", re.IGNORECASE)
EXPORT = "In MATLAB, write it out with writetable or writematrix"


def read_matlab(raw: bytes, data: DataConfig) -> Table:
    path = data.path
    if raw.startswith(b"MATLAB 7.3"):
        raise InputError(f"{path} is a version 7.3 file. {EXPORT}, or save it with '-v7'.")
    with warnings.catch_warnings(action="ignore"):
        variables = _variables(scipy.io.loadmat(io.BytesIO(raw)))
    numeric = {name: value for name, value in variables.items() if value.dtype.kind != "U"}
    if not numeric:
        raise InputError(f"{path} holds no numeric matrix. A table object is unreadable. {EXPORT}.")
    if data.variable != "auto":
        name = choose(list(numeric), data.variable, "data.variable", "numeric variable", path)
    else:
        matrices = [name for name, value in numeric.items() if min(value.shape) > 1]
        matrices = [name for name in matrices if "." not in name] or matrices
        if len(matrices) > 1:
            shapes = ["{} ({} x {})".format(name, *numeric[name].shape) for name in matrices]
            raise InputError(
                f"{path} holds several matrices: {listing(shapes)}. Choose one with data.variable, "
                f"such as --set data.variable={matrices[0]}."
            )
        if not matrices:
            return _table_of_vectors(variables, data)
        name = matrices[0]

    matrix = numeric[name]
    matrix = matrix.T if matrix.shape[0] == 1 else matrix
    check_size(path, *matrix.shape)
    matrix = matrix.toarray() if scipy.sparse.issparse(matrix) else matrix
    columns = [arrays.as_text(column) for column in matrix.T]
    reading = {"format": "mat", "variable": name}
    label = _class_variable(variables, name, len(matrix), data)
    if label is None:
        return Table(path, None, columns, reading=reading)
    header = [*Table(path, None, columns).names, label]
    columns.append(arrays.as_text(variables[label].ravel()))
    return Table(path, header, columns, class_index=len(header) - 1, reading=reading)


def _variables(contents: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Real matrices and lists of text, all 2-D. A struct's fields are named `struct.field`."""
    found: dict[str, Any] = {}
    for name, value in contents.items():
        if name.startswith("__") or not hasattr(value, "dtype") or 0 in value.shape:
            continue
        if value.dtype.names and value.size == 1 and not prefix and type(value) is np.ndarray:
            fields = {field: value.flat[0][field] for field in value.dtype.names}
            found |= _variables(fields, f"{name}.")
        elif value.dtype.kind in "biuf" and value.ndim == 2 and value.shape != (1, 1):
            found[prefix + name] = value.astype(np.uint8) if value.dtype.kind == "b" else value
        elif value.dtype.kind == "U":
            found[prefix + name] = np.char.rstrip(value).reshape(-1, 1)
        elif value.dtype == object and all(_is_text(cell) for cell in value.flat):
            found[prefix + name] = np.array(["".join(cell) for cell in value.flat]).reshape(-1, 1)
    return found


def _is_text(cell: Any) -> bool:
    return isinstance(cell, np.ndarray) and cell.dtype.kind == "U" and cell.ndim == 1


def _vectors(variables: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value.ravel()
        for name, value in variables.items()
        if isinstance(value, np.ndarray) and min(value.shape) == 1 and value.size > 1
    }


def _class_variable(variables: dict[str, Any], matrix: str, n: int, data: DataConfig) -> str | None:
    beside = {k: v for k, v in _vectors(variables).items() if len(v) == n and k != matrix}
    if data.label in beside:
        return data.label
    owner = matrix.rpartition(".")[0]
    classes = [
        name
        for name, values in beside.items()
        if name.rpartition(".")[0] == owner
        and (values.dtype.kind != "f" or np.array_equal(values, np.round(values)))
        and len(np.unique(values)) <= min(n // 2, limits.LEVELS)
    ]
    named = [name for name in classes if CLASS_NAME.fullmatch(name.rpartition(".")[2])] or classes
    return named[0] if len(named) == 1 else None


def _table_of_vectors(variables: dict[str, Any], data: DataConfig) -> Table:
    vectors = _vectors(variables)
    lengths = Counter(map(len, vectors.values())).most_common(2)
    if not lengths or (len(lengths) == 2 and lengths[0][1] == lengths[1][1]):
        raise InputError(
            f"{data.path} holds no matrix, and its vectors differ in length. Choose one of "
            f"{listing(list(variables))} with data.variable."
        )
    names = [name for name, values in vectors.items() if len(values) == lengths[0][0]]
    columns = [arrays.as_text(vectors[name]) for name in names]
    return Table(data.path, names, columns, reading={"format": "mat", "variable": listing(names)})
