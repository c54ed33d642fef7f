"""Generated point sets. Each function takes a generator and a size, and returns (X, true K)."""

import numpy as np


def _arc(rng, n, radius=1.0, turn=2 * np.pi):
    angle = rng.random(n) * turn
    return radius * np.column_stack([np.cos(angle), np.sin(angle)])


def _blur(rng, parts, noise):
    X = np.vstack(parts)
    return X + rng.normal(0, noise, X.shape), len(parts)


def moons(rng, n, noise=0.06):
    upper, lower = _arc(rng, n // 2, turn=np.pi), _arc(rng, n // 2, turn=np.pi)
    return _blur(rng, [upper, np.array([1, 0.5]) - lower], noise)


def noisy_moons(rng, n):
    return moons(rng, n, noise=0.11)


def rings(rng, n):
    return _blur(rng, [_arc(rng, n // 3, radius) for radius in (1, 2, 3)], 0.08)


def half_rings(rng, n):
    return _blur(rng, [_arc(rng, n // 2, radius, np.pi) for radius in (1, 2)], 0.05)


def spirals(rng, n):
    arms = []
    for sign in (1, -1):
        angle = 1.5 + np.sqrt(rng.random(n // 2)) * 2.5 * np.pi
        arms.append(sign * angle[:, None] * np.column_stack([np.cos(angle), np.sin(angle)]))
    return _blur(rng, arms, 0.2)


def bars(rng, n):
    ends = [np.column_stack([rng.random(n // 3) * 10, np.full(n // 3, y)]) for y in (0, 1.5, 3)]
    return _blur(rng, ends, 0.15)


def cigars(rng, n):
    return _blur(rng, [rng.normal([0, y], [4, 0.2], (n // 2, 2)) for y in (0, 2)], 0.1)


def shell(rng, n):
    outer = rng.normal(size=(n // 2, 3))
    outer *= 5 / np.linalg.norm(outer, axis=1, keepdims=True)
    return _blur(rng, [np.zeros((n // 2, 3)), outer], 0.5)


def moons_in_ten_dimensions(rng, n):
    X, k = moons(rng, n)
    return np.column_stack([X, rng.normal(0, 0.03, (len(X), 8))]), k


def gaussians(rng, n, d=None):
    """Round clusters of unequal sizes, from overlapping to far apart."""
    k, d = rng.integers(2, 9), d or rng.choice([2, 2, 3, 5, 10, 40])
    centers = rng.normal(0, rng.choice([2, 4, 10]), (k, d))
    return centers[rng.choice(k, n, p=rng.dirichlet(np.full(k, 6)))] + rng.normal(size=(n, d)), k


def one_feature(rng, n):
    return gaussians(rng, n, d=1)


def rounded_gaussians(rng, n):
    X, k = gaussians(rng, n, d=rng.choice([2, 3, 4]))
    return np.round(X), k


def uniform(rng, n):
    return rng.random((n, rng.integers(1, 4))), rng.integers(2, 9)


def correlated(rng, n):
    return rng.normal(size=(n, 1)) + rng.normal(0, 0.05, (n, 2)), rng.integers(2, 6)


def long_tailed(rng, n):
    return rng.lognormal(size=(n, rng.integers(1, 5))), rng.integers(2, 7)


def ratings(rng, n):
    return rng.integers(1, 6, (n, rng.integers(2, 6))).astype(float), rng.integers(2, 7)


def counts_beside_a_measurement(rng, n):
    return np.column_stack([rng.integers(3, size=n), rng.normal(0, 2, n)]), rng.integers(2, 6)


def filled_gaps(rng, n):
    X, k = gaussians(rng, n, d=2)
    return np.where(rng.random(X.shape) < 0.2, np.median(X, axis=0), X), k


def mostly_zeros(rng, n):
    X, k = long_tailed(rng, n)
    return X * (rng.random(X.shape) < 0.6), k


def logged_counts(rng, n):
    return np.log(rng.geometric(0.15, (n, 2))), 4


def uneven_levels(rng, n):
    return np.column_stack([rng.choice([1, 2, 3, 6, 12], n), rng.normal(0, 5, n)]), 4


def tariffs_beside_a_crowd(rng, n):
    months, flat = rng.uniform(1, 72, n), rng.choice([20, 25], n) + rng.normal(0, 0.4, n)
    fees = np.where(rng.random(n) < 0.25, flat, rng.uniform(40, 115, n))
    X = np.column_stack([months, fees, months * fees])
    return X / X.std(axis=0), 4


NOT_CONVEX = [
    moons,
    noisy_moons,
    rings,
    half_rings,
    spirals,
    bars,
    cigars,
    shell,
    moons_in_ten_dimensions,
]
CONVEX = [
    gaussians,
    one_feature,
    rounded_gaussians,
    uniform,
    correlated,
    long_tailed,
    ratings,
    counts_beside_a_measurement,
    filled_gaps,
    mostly_zeros,
    logged_counts,
    uneven_levels,
    tariffs_beside_a_crowd,
]
