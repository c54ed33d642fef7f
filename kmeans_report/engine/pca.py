"""Principal components in a fixed order of operations.

LAPACK's last bits depend on the processor, and where two variances tie, so do its axes.
"""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.compiled import kernel
from kmeans_report.engine.threads import blocks, parallel_map
from kmeans_report.engine.weights import UNWEIGHTED, observations, weigh, weighted_mean

_EMPTY = 1e-13  # a component with less than this share of the first one's variance is rounding


@dataclass(frozen=True)
class Axes:
    mean: Floats  # (d,)
    axes: Floats  # (r, d) of length 1, by falling variance
    variances: Floats  # (r,)


def principal_axes(X: Floats, weights: Floats = UNWEIGHTED) -> Axes:
    """The components that carry variance. Each points the way of its first largest loading."""
    n, d = X.shape
    mean = X[0] + weighted_mean((X - X[0]).T, weights)
    cases = observations(n, weights)
    centred = weigh((X - mean).T, np.sqrt(weights * cases / portable.total(weights))).T
    if d <= n:
        values, vectors = _eigen(product(centred.T, centred))
    else:
        # The smaller problem, between rows, has the same non-zero eigenvalues.
        values, vectors = _eigen(product(centred, centred.T))
        vectors = product(vectors, centred)
    order = np.argsort(-values, kind="stable")
    order = order[values[order] > _EMPTY * values.max()]
    axes = vectors[order]
    axes /= np.sqrt(portable.total(axes * axes, axis=1))[:, None]
    leading = (np.abs(axes) >= np.abs(axes).max(axis=1, keepdims=True) - 1e-9).argmax(axis=1)
    axes *= np.sign(axes[np.arange(len(axes)), leading])[:, None]
    return Axes(mean, axes, values[order] / max(cases - 1, 1))


def project(X: Floats, mean: Floats, axes: Floats) -> Floats:
    return product(X - mean, np.asarray(axes).T)


def components_for(variances: Floats, share: float) -> int:
    """How many components it takes to hold this share of the variance."""
    held = np.cumsum(variances)
    return int(held.searchsorted(share * held[-1] * (1 - 1e-12))) + 1 if len(held) else 0


def product(left: Floats, right: Floats) -> Floats:
    """left @ right, with every sum taken in index order."""
    left, right = np.require(left, float, ["C", "W"]), np.require(right, float, ["C", "W"])
    out = np.zeros((len(left), right.shape[1]))
    rows = max(16, 2_000_000 // max(right.size, 1))
    parallel_map(
        lambda part: _multiply(left[part[0] : part[1]], right, out[part[0] : part[1]]),
        blocks(len(left), rows),
    )
    return out


@kernel
def _multiply(left: Floats, right: Floats, out: Floats) -> None:
    for first in range(0, len(right), 32):  # a band of `right` that stays in the cache
        for i in range(len(left)):
            for inner in range(first, min(first + 32, len(right))):
                factor, row = left[i, inner], np.uint64(inner)
                for j in range(right.shape[1]):
                    out[i, j] += factor * right[row, j]


def _eigen(matrix: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues of a symmetric matrix, and its eigenvectors as rows."""
    scale = math.ldexp(1.0, math.frexp(float(np.abs(matrix).max()))[1])
    matrix = matrix / scale
    vectors = np.eye(len(matrix))
    _tridiagonalise(matrix, vectors)
    diagonal, beside = matrix.diagonal().copy(), matrix.diagonal(-1).copy()
    _diagonalise(diagonal, beside, vectors)
    return diagonal * scale, vectors


def _tridiagonalise(matrix: Floats, vectors: Floats) -> None:
    """Householder reflections, one for each column, applied to `vectors` as well."""
    for j in range(len(matrix) - 2):
        normal = matrix[j + 1 :, j].copy()
        size = -math.copysign(math.sqrt(portable.total(normal * normal)), normal[0])
        if abs(size) < 1e-100:
            continue
        normal[0] -= size
        normal /= math.sqrt(portable.total(normal * normal) / 2)
        matrix[j + 1, j] = size
        _reflect(matrix, vectors, normal)


@kernel
def _reflect(matrix: Floats, vectors: Floats, normal: Floats) -> None:
    """Take matrix to H matrix H and vectors to H vectors, for H = I - normal normal'."""
    d, m = len(matrix), len(normal)
    image, mixed = np.zeros(m), np.zeros(d)
    for i in range(m):
        row, vector = matrix[d - m + i][d - m :], vectors[d - m + i]
        for j in range(m):
            image[j] += normal[i] * row[j]
        for j in range(d):
            mixed[j] += normal[i] * vector[j]
    half = 0.0
    for i in range(m):
        half += normal[i] * image[i] / 2
    for i in range(m):
        image[i] -= half * normal[i]
    for i in range(m):
        row, vector = matrix[d - m + i][d - m :], vectors[d - m + i]
        for j in range(m):
            row[j] -= normal[i] * image[j] + image[i] * normal[j]
        for j in range(d):
            vector[j] -= normal[i] * mixed[j]


@kernel
def _diagonalise(diagonal: Floats, beside: Floats, vectors: Floats) -> None:
    """Implicit QR steps with Wilkinson's shift, on a matrix whose largest entry is about 1."""
    last = len(diagonal) - 1
    while last > 0:
        first = last
        while first > 0 and abs(beside[first - 1]) > 1e-18:
            first -= 1
        if first == last:
            last -= 1
            continue
        half, corner = (diagonal[last - 1] - diagonal[last]) / 2, beside[last - 1]
        root = math.copysign(math.sqrt(half * half + corner * corner), half)
        x, bulge = diagonal[first] - diagonal[last] + corner * corner / (half + root), beside[first]
        for i in range(first, last):
            radius = math.sqrt(x * x + bulge * bulge)
            cos, sin = (x / radius, bulge / radius) if radius > 0 else (1.0, 0.0)
            if i > first:
                beside[i - 1] = radius
            turn = (diagonal[i + 1] - diagonal[i]) * sin + 2 * cos * beside[i]
            diagonal[i] += sin * turn
            diagonal[i + 1] -= sin * turn
            x = beside[i] = cos * turn - beside[i]
            if i + 1 < last:
                bulge = sin * beside[i + 1]
                beside[i + 1] *= cos
            upper, lower = vectors[i], vectors[i + 1]
            for j in range(len(upper)):
                upper[j], lower[j] = (
                    cos * upper[j] + sin * lower[j],
                    cos * lower[j] - sin * upper[j],
                )
