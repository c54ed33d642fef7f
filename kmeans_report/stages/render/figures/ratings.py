"""Features with so few steps that a box plot of them collapses."""

import numpy as np

from kmeans_report.records.run import Run


def rating_ends(run: Run, feature: int) -> tuple[float, float] | None:
    """The ends of a scale of at most eleven whole numbers; None for any other feature."""
    quality = run.results.quality.features[feature]
    values = np.array(run.details.points.values[feature])
    whole = np.count_nonzero(values % 1 == 0) / len(values)  # filled gaps may lie between steps
    stepped = whole >= 0.99 - quality.missing_rate and len(values) > 20
    ends = quality.minimum, quality.maximum
    return ends if stepped and ends[1] - ends[0] <= 10 and abs(ends[0]) <= 5 else None


def boxed_features(run: Run) -> list[str]:
    return [
        name for name in run.details.boxes if not rating_ends(run, run.results.features.index(name))
    ]
