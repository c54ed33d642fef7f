"""Ways to pick rows: by cluster, by sample and by block."""

import numpy as np

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.threads import blocks

_BLOCK_CELLS = 1 << 17  # stays in the processor's cache


def members(labels: Labels, k: int) -> list[Indices]:
    """Each cluster's rows, in rising order."""
    # NumPy sorts small integer types by radix, several times faster.
    order = np.argsort(labels.astype(np.min_scalar_type(k)), kind="stable")
    return np.split(order, np.cumsum(np.bincount(labels, minlength=k))[:-1])


def evenly(count: int, wanted: int) -> Indices:
    """At most `wanted` of `count` positions, evenly spaced from the first to the last."""
    wanted = min(wanted, count)
    return np.arange(wanted) * (count - 1) // max(wanted - 1, 1)


def top_up(rows: Indices, labels: Labels, least: int) -> Indices:
    """A sample, with `least` members added of each cluster that has fewer in it."""
    if len(rows) == len(labels):
        return rows
    sizes = np.bincount(labels)
    short = np.bincount(labels[rows], minlength=len(sizes)) < np.minimum(sizes, least)
    spare = np.flatnonzero(short[labels])
    extra = [spare[own[evenly(len(own), least)]] for own in members(labels[spare], len(sizes))]
    return np.union1d(rows, np.concatenate(extra))


def covering_sample(labels: Labels, size: int, seed: int, stage: str, least: int) -> Indices:
    """About `size` random rows in rising order, which miss no cluster."""
    return top_up(sample_rows(stream(seed, stage), len(labels), size), labels, least)


def row_blocks(count: int, width: int) -> list[slice]:
    """Slices that cut `count` rows of `width` cells into blocks of a handy size."""
    return [slice(*block) for block in blocks(count, max(_BLOCK_CELLS // width, 64))]


def lowest(values: Floats, count: int) -> Indices:
    """The positions of the `count` lowest values, lowest first; the earlier wins a tie."""
    last = min(count, len(values)) - 1
    near = np.flatnonzero(values <= np.partition(values, last)[last])
    return near[np.argsort(values[near], kind="stable")[:count]]
