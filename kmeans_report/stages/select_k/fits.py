"""A good partition for each K, so that local optima do not bend the curves."""

import numpy as np

from kmeans_report.engine.lloyd import Fit, Rules, lloyd
from kmeans_report.engine.nearest import costs_to
from kmeans_report.engine.polish import SAME
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.seeding import best_addition
from kmeans_report.engine.space import Space
from kmeans_report.engine.state import as_targets
from kmeans_report.engine.streams import stream, weighted_rows
from kmeans_report.engine.threads import parallel_map
from kmeans_report.engine.weights import weigh

STARTS = 4
_EFFORT = 0.1
_CANDIDATES = 8


def extend_fits(space: Space, fits: dict[int, Fit], ks: range, seed: int) -> dict[int, Fit]:
    """Add fits for these K. Each depends on smaller K alone, so a wider range changes none."""
    fits = dict(fits)
    new = [k for k in reversed(ks) if k not in fits]  # the slowest first
    found = parallel_map(lambda k: best_fit(space, k, seed, "scan", STARTS, _EFFORT), new)
    for k, fit in sorted(zip(new, found, strict=True)):
        if k - 1 in fits:
            rival = grow(space, fits[k - 1], stream(seed, "scan growth", k), Rules())
            fit = rival if rival.inertia < fit.inertia * (1 - SAME) else fit
        fits[k] = fit
    return fits


def grow(space: Space, fit: Fit, rng: np.random.Generator, rules: Rules) -> Fit:
    """A fit with one more centre, added where it saves the most."""
    costs = costs_to(space.metric, space.X, fit.labels, as_targets(space, fit.centers))
    candidates = weighted_rows(weigh(costs, space.weights).cumsum(), rng.random(_CANDIDATES))
    _, row = best_addition(space, space.roughen(costs), candidates)
    return lloyd(space, np.vstack([fit.centers, space.X[row]]), rules)
