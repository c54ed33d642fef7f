"""The criteria for each K, over a range that may widen."""

from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.engine.indices import calinski_harabasz, davies_bouldin
from kmeans_report.engine.lloyd import Fit
from kmeans_report.engine.pairs import SILHOUETTE_ROWS, silhouette_rows, silhouettes
from kmeans_report.engine.space import Space
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import weighted_mean
from kmeans_report.records.selection import KPoint
from kmeans_report.stages.select_k import criteria, rule
from kmeans_report.stages.select_k.fits import extend_fits
from kmeans_report.stages.select_k.gap import Gap
from kmeans_report.stages.select_k.geometry import is_grid, separation

_FIRST_RANGE = 10


def widest_range(settings: SelectKConfig, n: int, structure: bool) -> int:
    if settings.max != "auto":
        return settings.max
    widest = min(max(n // 10, 20), 100) if structure else _FIRST_RANGE
    return max(widest, 2 * settings.min)


def scan(
    space: Space, settings: SelectKConfig, limit: int, distinct: int, seed: int
) -> tuple[int, dict[int, Fit], dict[int, KPoint]]:
    """The last K of the range, and fits and points from K = 1 to one beyond it, for its bend."""
    last = limit if settings.max != "auto" else min(max(_FIRST_RANGE, 2 * settings.min), limit)
    fits: dict[int, Fit] = {}
    points: dict[int, KPoint] = {}
    while True:
        fits = extend_fits(space, fits, range(1, min(last + 1, distinct) + 1), seed)
        points |= _measure(space, {k: fit for k, fit in fits.items() if k not in points}, seed)
        further = last < limit and criteria.points_further(list(points.values()))
        if not further or is_grid(space.X, fits[last].labels):
            return last, fits, points
        last = min(2 * last, limit)


def mean_silhouettes(space: Space, fits: dict[int, Fit], seed: int) -> dict[int, float]:
    labelings = [fit.labels for fit in fits.values()]
    if len(space.X) > SILHOUETTE_ROWS:
        rows = silhouette_rows(len(space.X), seed)
        space, labelings = space.take(rows), [labels[rows] for labels in labelings]
    widths = weighted_mean(silhouettes(space, labelings), space.weights)
    return dict(zip(fits, widths.tolist(), strict=True))


def _measure(space: Space, fits: dict[int, Fit], seed: int) -> dict[int, KPoint]:
    if not fits:
        return {}
    widths = mean_silhouettes(space, fits, seed)
    rows = silhouette_rows(len(space.X), seed)
    sample, squares = space.take(rows), space.distance == "sqeuclidean"

    def point(k: int) -> KPoint:
        return KPoint(
            k=k,
            sse=fits[k].inertia,
            silhouette=widths[k] if k > 1 else None,
            calinski_harabasz=calinski_harabasz(space.X, fits[k].labels, k, space.weights),
            davies_bouldin=davies_bouldin(space.X, fits[k].labels, k, space.weights),
            separation=separation(sample, fits[k].labels[rows], fits[k].centers)
            if squares
            else None,
        )

    return dict(zip(fits, parallel_map(point, fits), strict=True))


def completed(k: int, points: dict[int, KPoint], gap: Gap, distinct: int, distance: str) -> KPoint:
    """A point with what depends on its neighbours and on the noise references."""
    sse = {one.k: one.sse for one in points.values()}
    inside = k - 1 in sse and k + 1 in sse
    point = points[k].model_copy(
        update={
            "gap": gap.values.get(k),
            "gap_se": gap.errors.get(k),
            "second_difference": sse[k - 1] - 2 * sse[k] + sse[k + 1] if inside else None,
            "bend": rule.bend(sse, k),
            "cut": rule.cut(points[k], points.get(k + 1)) if distance == "sqeuclidean" else None,
        }
    )
    return KPoint.model_validate(dict(point) | {"score": rule.score(point, distinct, distance)})
