"""Blurring tied values, before looking for shapes."""

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.stages.select_k.troughs import own_steps

_FEW_VALUES = 7
_SPIKE, _SPIKE_SHARE = 4, 0.02  # times the count of the values beside it; share of the rows


def spread_ties(values: Floats, rng: np.random.Generator) -> Floats:
    """Values blurred by their own coarseness.

    Counts, ratings and filled gaps put rows on lines and grids, which would pass for shapes.
    """
    n = len(values)
    blurred = values.copy()
    for j, column in enumerate(values.T):
        distinct, which, counts = np.unique(column, return_inverse=True, return_counts=True)
        if len(distinct) in (1, n):
            continue
        gaps = np.diff(distinct)
        if len(distinct) <= _FEW_VALUES:
            below, above = np.append(0, gaps), np.append(gaps, 0)
        else:
            below, above = np.maximum(own_steps(distinct), np.median(gaps))
            # A spike, such as a filled gap or a mass of zeros, is spread as widely as that many
            # rows lie around it, though never out to the farthest tenth of either side.
            beside = np.maximum(np.append(0, counts[:-1]), np.append(counts[1:], 0))
            ordered, ends = np.sort(column), np.cumsum(counts)
            for spike in np.flatnonzero(counts > np.maximum(_SPIKE * beside, _SPIKE_SHARE * n)):
                half, start, end = counts[spike] // 2, ends[spike] - counts[spike], ends[spike]
                below[spike] = distinct[spike] - ordered[max(start - half, start // 10)]
                above[spike] = ordered[min(end + half, n - (n - end) // 10) - 1] - distinct[spike]
        below[0], above[-1] = above[0], below[-1]
        blurred[:, j] += (rng.random(n) * (below + above)[which] - below[which]) / 2
    return blurred
