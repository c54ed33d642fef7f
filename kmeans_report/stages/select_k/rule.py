"""The recommendation, and each criterion's own answer.

Every K scores its silhouette times its bend: how many times more the SSE falls on the way into K
than on the way out. The highest score wins. Its lead over the runner-up, and the other criteria,
say how sure that is.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from kmeans_report.engine import portable
from kmeans_report.records.selection import Criterion, KPoint

CLEAR_BEND = 2.0  # evenly spread rows bend by 1.7 at K = 2, and by less further on
SHARP_BEND = 4.0  # well beyond what the corners of a box of noise give
_GAP_MARGIN = 0.05
_SMALLEST_FALL = 1e-3  # so that a curve which stalls does not make the ratio explode


def bend(sse: Mapping[int, float], k: int) -> float | None:
    if k - 1 not in sse or not sse.get(k):
        return None
    if not sse.get(k + 1):
        return 0.0 if k + 1 in sse else None
    into, out = portable.log([sse[k - 1] / sse[k], sse[k] / sse[k + 1]]).tolist()
    return max(into, 0.0) / max(out, _SMALLEST_FALL)


def score(silhouette: float, bent: float | None, distance: str) -> float:
    # The bend is a property of squared error; sums of other distances bend too gently to trust.
    return silhouette * bent if distance == "sqeuclidean" and bent is not None else silhouette


def has_structure(curves: Sequence[KPoint]) -> bool:
    """Whether some K beats K = 1 by a clear margin, or the SSE bends as noise never does."""
    one = curves[0].gap or 0.0
    return any(
        point.sse == 0
        or (point.bend or 0) >= SHARP_BEND
        or (point.gap is not None and point.gap - one > _GAP_MARGIN + 3 * (point.gap_se or 0))
        for point in curves[1:]
    )


def picks(points: Sequence[KPoint], structure: bool) -> dict[Criterion, int | None]:
    def best(name: str, sign: int = 1) -> KPoint | None:
        known = [point for point in points if getattr(point, name) is not None]
        return max(known, key=lambda point: sign * getattr(point, name), default=None)

    elbow, top_gap = best("bend"), best("gap")
    # Not the textbook's first crossing, which stops at K = 1 on plainly clustered tables.
    enough = (top_gap.gap or 0) - (top_gap.gap_se or 0) if top_gap else 0
    chosen: dict[Criterion, KPoint | None] = {
        "elbow": elbow if structure and elbow and (elbow.bend or 0) >= CLEAR_BEND else None,
        "silhouette": best("silhouette"),
        "calinski_harabasz": best("calinski_harabasz"),
        "davies_bouldin": best("davies_bouldin", -1),
        "gap": next(
            (p for p in points if structure and p.gap is not None and p.gap >= enough), None
        ),
    }
    return {name: point.k if point else None for name, point in chosen.items()}


def disagree(k: int, answers: Mapping[Criterion, int | None]) -> bool:
    given = [answer for answer in answers.values() if answer is not None]
    return 2 * given.count(k) < len(given)


def confidence(
    scores: Sequence[float], distance: str, *, doubtful: bool, contested: bool
) -> Literal["high", "medium", "low"]:
    """From the scores, best first."""
    high, medium = (2.0, 1.3) if distance == "sqeuclidean" else (1.2, 1.07)
    if doubtful or len(scores) < 2 or scores[0] <= max(medium * scores[1], 0):
        return "low"
    return "high" if scores[0] >= high * scores[1] and not contested else "medium"


def points_further(curves: Sequence[KPoint]) -> bool:
    """Whether Calinski-Harabasz or a rising silhouette is still near its best at the last K."""
    ratios = [point.calinski_harabasz or 0 for point in curves]
    widths = [point.silhouette or 0 for point in curves]
    rising = widths[-1] > 1.1 * widths[len(widths) // 2 - 1]
    return ratios[-1] >= 0.97 * max(ratios) or (rising and widths[-1] >= 0.97 * max(widths))
