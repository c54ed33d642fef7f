"""Groups within one column: a stretch of its values that is thinly filled between two crowds."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats, Indices

_FEW_VALUES = 7  # up to here the values are ratings or codes, and each would pass for a group
_BINS, _PEAK_WIDTHS = 48, (2, 4, 8, 12)
_DEPTH = 0.7  # a trough is at most this dense, against the lower of its two peaks
_EVIDENCE = 16  # twice a log-likelihood ratio, which evenly spread values seldom reach
_WEIGHTY = 0.1  # of the largest variance: k-means does not see a lighter column


def column_with_trough(X: Floats) -> int | None:
    """The column with the plainest trough, if any is plainer than chance would give."""
    variances = portable.variance(X, axis=0)
    columns = np.flatnonzero(variances >= _WEIGHTY * variances.max())
    evidence = np.array([trough_evidence(X[:, j]) for j in columns])
    needed = _EVIDENCE + 2 * portable.log(len(columns))
    return int(columns[evidence.argmax()]) if evidence.max() > needed else None


def trough_evidence(column: Floats) -> float:
    values, counts = np.unique(column, return_counts=True)
    if len(values) <= _FEW_VALUES:
        return 0.0
    # Zeros, round numbers and filled gaps pile up on one value without being a group.
    counts = np.minimum(counts, np.maximum(np.append(0, counts[:-1]), np.append(counts[1:], 0)))
    spread = _untied(values, counts)
    bins = ((spread - spread[0]) / np.ptp(spread) * _BINS).astype(int).clip(max=_BINS - 1)
    running = np.append(0, np.bincount(bins).cumsum())
    return max(_plainest(running, width) for width in _PEAK_WIDTHS)


def own_steps(values: Floats) -> Floats:
    """(2, values): the step from each of these rising values down to the next, and up."""
    steps = np.diff(values)
    sides = np.array([np.append(steps[0], steps), np.append(steps, steps[-1])])
    # A step far longer than the one on the other side is a real gap, and is not bridged.
    return np.minimum(sides, 2 * sides[::-1])


def _untied(values: Floats, counts: Indices) -> Floats:
    """Equal values spread evenly, halfway to the next ones: that closes the gaps of a grid."""
    below, above = own_steps(values) / 2
    own = np.repeat(np.arange(len(values)), counts)
    place = (np.arange(len(own)) - (counts.cumsum() - counts)[own] + 0.5) / counts[own]
    return (values - below)[own] + place * (below + above)[own]


def _plainest(running: Indices, width: int) -> float:
    """Over all stretches of bins: how unlikely it is that one is as dense as its lower peak."""
    crowds = running[width:] - running[:-width]
    left, right = np.triu_indices(len(crowds), width + 1)
    peak = np.minimum(
        np.maximum.accumulate(crowds)[left], np.maximum.accumulate(crowds[::-1])[::-1][right]
    )
    inside, length = running[right] - running[left + width], (right - left - width) / width
    deep = inside < _DEPTH * peak * length
    peak, length, inside = peak[deep], length[deep], np.maximum(inside[deep], 1e-9)
    even = (peak + inside) / (1 + length)
    ratio = peak * portable.log(peak / even) + inside * portable.log(inside / (even * length))
    return 2 * float(ratio.max(initial=0))
