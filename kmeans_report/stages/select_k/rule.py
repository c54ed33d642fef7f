"""The recommendation: each K's score, the values of K that may win, and how sure that is.

    score = silhouette * bend * cut * weight

docs/method.md explains the four factors, and docs/benchmarks.md how the constants were found.
"""

from collections.abc import Mapping, Sequence

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.space import Space
from kmeans_report.records.selection import (
    CLEAR_BEND,
    FEW_CLUSTERS,
    Confidence,
    Criterion,
    KPoint,
    Objection,
)
from kmeans_report.stages.select_k.geometry import is_grid

Ranking = Sequence[tuple[int, float]]  # values of K with their scores, best first

_SMALLEST_FALL = 1e-3  # so that a curve which stalls does not make the ratio explode
_WHOLLY_APART = 5.0  # standard deviations; clusters further apart are no more distinct
_LEAST_BEND = 4 / 3  # evenly spread rows bend by 1.15 at K = 7
_SHARP_BEND = 4.0
_CLOSE = 0.8


def bend(sse: Mapping[int, float], k: int) -> float | None:
    """How many times further log SSE falls on the way into K than on the way out."""
    if k - 1 not in sse or not sse.get(k):
        return None
    if not sse.get(k + 1):
        return 0.0 if k + 1 in sse else None
    into, out = portable.log([sse[k - 1] / sse[k], sse[k] / sse[k + 1]]).tolist()
    return max(into, 0.0) / max(out, _SMALLEST_FALL)


def cut(point: KPoint, following: KPoint | None) -> float | None:
    """Above 1 where one more cluster would cut through a group, and so lie close to another."""
    if point.k < 2 or following is None:
        return None
    own, next_ = (min(p.separation or _WHOLLY_APART, _WHOLLY_APART) for p in (point, following))
    return own * own / (next_ * next_)


def weight(k: int, distinct: int) -> float:
    """Even rows bend by about K / (K - 1), and a few rows fall into many clusters by chance."""
    return (k - 1) / k * distinct / (distinct + k * k)


def score(point: KPoint, distinct: int, distance: str) -> float | None:
    # Bend and cut are properties of squared error; other distances bend too gently to trust.
    if point.silhouette is None or distance != "sqeuclidean":
        return point.silhouette
    bent, sliced = (1.0 if factor is None else factor for factor in (point.bend, point.cut))
    return point.silhouette * bent * sliced * weight(point.k, distinct)


def objection(point: KPoint, space: Space, labels: Labels) -> Objection | None:
    """Why a large K may not win. Among many K one bends by chance, and any grid has many cells."""
    if point.k <= FEW_CLUSTERS:
        return None
    if space.distance == "sqeuclidean" and point.bend is not None and point.bend < _LEAST_BEND:
        return "no_bend"
    # Real groups on a rating scale repeat values too, but their elbow is sharp.
    share = 1.0 if (point.bend or 0) >= _SHARP_BEND else 0.5
    return "grid" if is_grid(space.X, labels, share) else None


def runner_up(ranking: Ranking) -> int | None:
    """The second best; of several that score about as well, the one nearest to the winner."""
    (best, _), *rest = ranking
    close = [k for k, value in rest if value >= min(_CLOSE * rest[0][1], rest[0][1])]
    return min(close, key=lambda k: abs(k - best), default=None)


def confidence(
    ranking: Ranking, points: Sequence[KPoint], picks: Mapping[Criterion, int | None], distance: str
) -> Confidence:
    if len(ranking) < 2 or ranking[0][1] <= 0:
        return "low"
    (k, best), (_, second) = ranking[:2]
    backed = picks["silhouette"] == picks["calinski_harabasz"] == k
    if distance != "sqeuclidean":
        sure, likely = backed and best >= 1.2 * second, best >= 1.07 * second
    else:
        bends = {point.k: point.bend or 0 for point in points}
        sharpest = bends.pop(k) >= max(1.25 * max(bends.values()), CLEAR_BEND)
        sure = best >= 5 * second or (best >= 1.5 * second and backed and sharpest)
        likely = best >= 1.2 * second
    return "high" if sure else "medium" if likely else "low"
