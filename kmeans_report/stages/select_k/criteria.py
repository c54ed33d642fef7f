"""What each of the usual criteria would choose by itself."""

from collections.abc import Mapping, Sequence

from kmeans_report.records.selection import CLEAR_BEND, Criterion, KPoint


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


def points_further(curves: Sequence[KPoint]) -> bool:
    """Whether Calinski-Harabasz or a rising silhouette is still near its best at the last K.

    The first also rises without end on a smooth spread, so past K = 20 it needs the silhouette too.
    """
    ratios = [point.calinski_harabasz or 0 for point in curves]
    widths = [point.silhouette or 0 for point in curves]
    rising = widths[-1] > 1.1 * widths[len(widths) // 2 - 1]
    by_ratio, by_width = (curve[-1] >= 0.97 * max(curve) for curve in (ratios, widths))
    return (by_ratio and (by_width or len(curves) <= 20)) or (rising and by_width)
