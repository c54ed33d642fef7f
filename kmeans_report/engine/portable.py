"""Sums and logarithms from the four basic operations, which every processor rounds alike.

NumPy's sums differ in the last bit with its version and an array's layout, and the system's
logarithms from one machine to the next.
"""

from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from kmeans_report.engine.arrays import Floats

_LN2 = 0.6931471805599453


@overload
def total(x: ArrayLike, axis: None = None) -> float: ...
@overload
def total(x: ArrayLike, axis: int) -> Floats: ...
def total(x: ArrayLike, axis: int | None = None) -> float | Floats:
    """The sum, by adding the second half of the terms to the first until one is left.

    The error grows with the logarithm of their number. A column has the same sum alone as in
    its table.
    """
    terms = _terms(x, axis)
    if len(terms) == 0:
        terms = np.zeros((1, *terms.shape[1:]))
    count = (len(terms) + 1) // 2
    # Adding zero makes the copy to work in, and turns -0.0 into 0.0.
    sums = terms[:count] + 0.0
    sums[: len(terms) - count] += terms[count:]
    while count > 1:
        half = (count + 1) // 2
        sums[: count - half] += sums[half:count]
        count = half
    result: Floats = sums[0].copy()
    return result


@overload
def mean(x: ArrayLike, axis: None = None) -> float: ...
@overload
def mean(x: ArrayLike, axis: int) -> Floats: ...
def mean(x: ArrayLike, axis: int | None = None) -> float | Floats:
    terms = _terms(x, axis)
    return total(terms, axis=0) / len(terms)


@overload
def variance(x: ArrayLike, axis: None = None, ddof: int = 1) -> float: ...
@overload
def variance(x: ArrayLike, axis: int, ddof: int = 1) -> Floats: ...
def variance(x: ArrayLike, axis: int | None = None, ddof: int = 1) -> float | Floats:
    """The sample variance, or with `ddof=0` the population's. Equal values give exactly 0."""
    terms = _terms(x, axis)
    deviations = terms - mean(terms, axis=0)
    # What is left of the mean is its rounding error.
    deviations -= mean(deviations, axis=0)
    deviations *= deviations
    return total(deviations, axis=0) / max(len(terms) - ddof, 0)


def _terms(x: ArrayLike, axis: int | None) -> Floats:
    """The values, with the axis to sum along first."""
    values = np.asarray(x, dtype=np.float64)
    return values.ravel() if axis is None else np.moveaxis(values, axis, 0)


def log(x: ArrayLike) -> Floats:
    """The natural logarithm of positive values."""
    mantissa, exponent = np.frexp(np.asarray(x, dtype=np.float64))
    low = mantissa < 0.7071067811865476
    mantissa = np.where(low, 2 * mantissa, mantissa)
    # log m = 2 artanh((m - 1) / (m + 1)), whose series is short for m near 1.
    ratio = (mantissa - 1) / (mantissa + 1)
    square = ratio * ratio
    series = np.zeros_like(square)
    for odd in range(21, 0, -2):
        series *= square
        series += 1 / odd
    return (exponent - low) * _LN2 + 2 * ratio * series


def log1p(x: ArrayLike) -> Floats:
    """log(1 + x), for x above -1."""
    values = np.asarray(x, dtype=np.float64)
    rounded = 1 + values
    # The second term puts back what rounding 1 + x lost.
    return log(rounded) + (values - (rounded - 1)) / rounded


def expm1(x: ArrayLike) -> Floats:
    """exp(x) - 1, the inverse of `log1p`."""
    values = np.asarray(x, dtype=np.float64)
    doublings = np.rint(values / _LN2)
    rest = values - doublings * _LN2
    series = np.zeros_like(rest)
    for term in range(15, 0, -1):
        series = (1 + series) * rest / term
    power = np.ldexp(1.0, doublings.astype(np.int32))
    return power * series + (power - 1)
