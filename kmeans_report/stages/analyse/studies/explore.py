"""A look at the features themselves: distributions, correlations and principal components."""

import numpy as np

from kmeans_report.engine import portable, statistics
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.streams import sample_rows, stream
from kmeans_report.engine.weights import weigh, weighted_mean, weights_at
from kmeans_report.records.exploration import STRONG, Correlated, Exploration, Histogram
from kmeans_report.stages.analyse.plane import sampled_axes
from kmeans_report.stages.analyse.rows import lowest
from kmeans_report.stages.prep.prepared import Prepared

_MOST_ROWS, _MOST_CELLS = 100_000, 5_000_000
_SHOWN, _PAIRED, _MOST_BINS = 12, 4, 30


def explore(prepared: Prepared, separation: list[float], seed: int) -> Exploration:
    names, order = prepared.features, -np.array(separation)
    size = min(_MOST_ROWS, max(_MOST_CELLS // len(names), 1000))
    rows = sample_rows(stream(seed, "explore"), len(prepared.values), size)
    values, weights = prepared.values[rows], weights_at(prepared.weights, rows)
    weights = weights * len(rows) / portable.total(weights)  # so that the bars add up to the rows
    z = values - values[0]
    z -= weighted_mean(z.T, weights)
    spread = np.sqrt(weighted_mean(np.square(z.T), weights))
    z /= np.where(spread > 0, spread, 1)
    r = np.clip(weigh(z.T, weights) @ z / len(z), -1, 1)
    first, second = np.triu_indices(len(names), 1)
    strengths = np.abs(r[first, second])
    strongest = None
    if len(strengths):
        a, b = first[strengths.argmax()], second[strengths.argmax()]
        strongest = Correlated(first=names[a], second=names[b], r=r[a, b])
    shown = np.sort(lowest(order, _SHOWN))
    # A 0/1 feature has no shape to draw.
    measured = [j for j in lowest(order, len(names)) if prepared.transform.features[j].measured]
    # With PCA, the preparation shows the components already.
    wide = len(names) > _PAIRED and not prepared.transform.pca
    variances = (
        sampled_axes(prepared.X, seed, prepared.weights)[0].variances if wide else np.empty(0)
    )
    return Exploration(
        rows=len(values),
        histograms=[
            _histogram(names[j], values[:, j], z[:, j], weights) for j in sorted(measured[:_SHOWN])
        ],
        correlated=[names[j] for j in shown],
        correlations=r[np.ix_(shown, shown)].tolist(),
        paired=[names[j] for j in sorted(measured[:_PAIRED])] if len(measured) > 1 else [],
        strongest=strongest,
        strong_pairs=int(np.count_nonzero(strengths >= STRONG)),
        explained=(variances / portable.total(variances)).tolist(),
    )


def _histogram(name: str, values: Floats, z: Floats, weights: Floats) -> Histogram:
    """Where values come in steps, each bin holds as many steps, or the bars would form a comb."""
    distinct = np.unique(values)
    step, span = np.diff(distinct).min(initial=np.ptp(distinct) or 1), np.ptp(distinct)
    wanted = min(_MOST_BINS, max(8, round(len(values) ** 0.5)))
    width = step * np.ceil((span + step) / wanted / step - 1e-9)
    edges = distinct[0] - step / 2 + width * np.arange(int((span + step / 2) / width) + 2)
    return Histogram(
        feature=name,
        edges=edges.tolist(),
        counts=np.histogram(values, edges, weights=weights if len(weights) else None)[0].tolist(),
        skewness=statistics.mean(z * z * z, weights) if len(distinct) > 2 else 0,
    )
