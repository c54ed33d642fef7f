"""The gap statistic (Tibshirani, Walther and Hastie, 2001): the data's SSE against noise's."""

import math
from dataclasses import dataclass

import numpy as np

from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.lloyd import Fit, Rules, lloyd
from kmeans_report.engine.pca import principal_axes, product, project
from kmeans_report.engine.space import SQEUCLIDEAN, Space
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.stages.select_k.fits import grow

_ROWS = 2000
_CELLS = 20_000
_FEWEST_ROWS = 300
# Noise has no clusters to settle into: its SSE is all but final long before its rows stop moving.
_RULES = Rules(max_iter=12)


@dataclass(frozen=True)
class Gap:
    rows: int
    values: dict[int, float]
    errors: dict[int, float]


def gap_statistic(space: Space, fits: dict[int, Fit], settings: SelectKConfig, seed: int) -> Gap:
    """Computed on a sample, against noise of the sample's size and extent."""
    n, d = space.X.shape
    size = min(_ROWS, max(_FEWEST_ROWS, _CELLS // d))
    sample = space.take(sample_rows(stream(seed, "gap sample"), n, size))
    size = len(sample.X)
    ks = [k for k in fits if k < size]
    if size < n:
        own = parallel_map(lambda k: lloyd(sample, fits[k].centers, _RULES).inertia, ks)
    else:
        own = [fits[k].inertia for k in ks]

    axes = principal_axes(sample.X, sample.weights) if settings.gap_reference == "pca" else None
    scores = project(sample.X, axes.mean, axes.axes) if axes and len(axes.axes) else sample.X

    def noise_curve(index: int) -> Floats:
        rng = stream(seed, "gap reference", 0, index)
        noise = scores.min(axis=0) + rng.random(scores.shape) * np.ptp(scores, axis=0)
        if axes and len(axes.axes) and space.metric != SQEUCLIDEAN:  # which a rotation leaves alone
            noise = product(noise, axes.axes) + axes.mean
        reference = Space.of(noise, space.distance, sample.weights)
        curve = [lloyd(reference, reference.X[:1])]
        while len(curve) < max(ks, default=0):
            curve.append(grow(reference, curve[-1], rng, _RULES))
        return np.array([curve[k - 1].inertia for k in ks])

    noise = np.array(parallel_map(noise_curve, range(settings.gap_references)))
    values, errors = {}, {}
    for k, sse, references in zip(ks, own, noise.T, strict=True):
        if sse > 0 and references.min() > 0:
            logs = portable.log(references)
            values[k] = portable.mean(logs) - float(portable.log(sse))
            errors[k] = math.sqrt(portable.variance(logs, ddof=0) * (1 + 1 / len(logs)))
    return Gap(size, values, errors)
