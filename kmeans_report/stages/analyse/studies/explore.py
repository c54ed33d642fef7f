"""A look at the features themselves: distributions, correlations and principal components."""

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.records.exploration import STRONG, Correlated, Exploration, Histogram
from kmeans_report.stages.analyse.plane import sampled_axes
from kmeans_report.stages.analyse.rows import lowest
from kmeans_report.stages.prep.prepared import Prepared

_MOST_ROWS, _MOST_CELLS = 100_000, 5_000_000
_SHOWN, _PAIRED, _MOST_BINS = 12, 4, 30


def explore(prepared: Prepared, separation: list[float], seed: int) -> Exploration:
    names, order = prepared.features, -np.array(separation)
    size = min(_MOST_ROWS, max(_MOST_CELLS // len(names), 1000))
    values = prepared.values[sample_rows(stream(seed, "explore"), len(prepared.values), size)]
    spread = np.sqrt(portable.variance(values, axis=0, ddof=0))
    z = (values - portable.mean(values, axis=0)) / np.where(spread > 0, spread, 1)
    r = np.clip(z.T @ z / len(z), -1, 1)
    first, second = np.triu_indices(len(names), 1)
    strengths = np.abs(r[first, second])
    strongest = None
    if len(strengths):
        a, b = first[strengths.argmax()], second[strengths.argmax()]
        strongest = Correlated(first=names[a], second=names[b], r=r[a, b])
    shown = np.sort(lowest(order, _SHOWN))
    # A 0/1 feature puts all its rows on two lines.
    measured = [j for j in lowest(order, len(names)) if prepared.transform.features[j].measured]
    # With PCA, the preparation shows the components already.
    wide = len(names) > _PAIRED and not prepared.transform.pca
    variances = sampled_axes(prepared.X, seed)[0].variances if wide else np.empty(0)
    return Exploration(
        rows=len(values),
        histograms=[_histogram(names[j], values[:, j], z[:, j]) for j in shown],
        correlations=r[np.ix_(shown, shown)].tolist(),
        paired=[names[j] for j in sorted(measured[:_PAIRED])] if len(measured) > 1 else [],
        strongest=strongest,
        strong_pairs=np.count_nonzero(strengths >= STRONG),
        explained=(variances / portable.total(variances)).tolist(),
    )


def _histogram(name: str, values: Floats, z: Floats) -> Histogram:
    """Where values come in steps, each bin holds as many steps, or the bars would form a comb."""
    distinct = np.unique(values)
    step, span = np.diff(distinct).min(initial=np.ptp(distinct) or 1), np.ptp(distinct)
    wanted = min(_MOST_BINS, max(8, round(len(values) ** 0.5)))
    width = step * np.ceil((span + step) / wanted / step - 1e-9)
    edges = distinct[0] - step / 2 + width * np.arange(int((span + step / 2) / width) + 2)
    return Histogram(
        feature=name,
        edges=edges.tolist(),
        counts=np.histogram(values, edges)[0].tolist(),
        skewness=portable.mean(z * z * z) if len(distinct) > 2 else 0,
    )
