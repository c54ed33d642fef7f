"""Slow, obvious twins of the kernels. Nothing here comes from the package."""

import numpy as np

DISTANCES = ["sqeuclidean", "cityblock", "cosine", "correlation"]


def unit(X):
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def embedded(X, distance):
    if distance == "correlation":
        X = X - X.mean(axis=1, keepdims=True)
    return unit(X) if distance in ("cosine", "correlation") else X


def costs(X, centers, distance):
    differences = X[:, None] - centers[None]
    if distance == "sqeuclidean":
        return (differences**2).sum(axis=2)
    if distance == "cityblock":
        return np.abs(differences).sum(axis=2)
    return 1 - embedded(X, distance) @ embedded(centers, distance).T


def centers_of(X, labels, k, distance):
    middle = np.median if distance == "cityblock" else np.mean
    return np.array([middle(embedded(X, distance)[labels == c], axis=0) for c in range(k)])


def lloyd(X, centers, distance, max_iter=300):
    """Labels, centres, the inertia after each round, and the number of refills."""
    k, rows = len(centers), np.arange(len(X))
    labels, history, refills = None, [], 0
    for _ in range(max_iter):
        table = costs(X, centers, distance)
        previous, labels = labels, table.argmin(axis=1)
        settled = np.array_equal(previous, labels)
        for c in range(k):
            if not (labels == c).any():
                can_leave = np.bincount(labels, minlength=k)[labels] > 1
                labels[np.where(can_leave, table[rows, labels], -1).argmax()] = c
                refills += 1
        centers = centers_of(X, labels, k, distance)
        history.append(costs(X, centers, distance)[rows, labels].sum())
        if settled:
            break
    return labels, centers, history, refills


def pair_distances(X, distance):
    table = costs(X, X, distance)
    return np.sqrt(table) if distance == "sqeuclidean" else table


def silhouettes(X, labels, distance):
    table, scores = pair_distances(X, distance), np.zeros(len(X))
    for i, own in enumerate(labels):
        if (labels == own).sum() > 1:
            within = table[i, labels == own].sum() / ((labels == own).sum() - 1)
            between = min(table[i, labels == c].mean() for c in set(labels) - {own})
            scores[i] = (between - within) / max(within, between)
    return scores


def sse(X, labels):
    return sum(((X[labels == c] - X[labels == c].mean(axis=0)) ** 2).sum() for c in set(labels))


def best_single_move(X, labels):
    """The lowest SSE that moving one row to another cluster can reach."""
    trials = []
    for i in range(len(X)):
        for c in set(labels) - {labels[i]}:
            moved = labels.copy()
            moved[i] = c
            trials.append(sse(X, moved))
    return min(trials)


def blobs(seed, n, d, k, spread=4.0):
    rng = np.random.default_rng(seed)
    return (spread * rng.normal(size=(k, d)))[np.arange(n) % k] + rng.normal(size=(n, d))


def weighted_median(values, weights):
    """Midway between the lowest and the highest value with the least weighted distance to all."""
    totals = np.abs(values[:, None] - values) @ weights
    best = values[(totals <= totals.min() * (1 + 1e-13)) & (weights > 0)]
    return (best.min() + best.max()) / 2


def weighted_centers(X, labels, k, distance, weights):
    groups = [(embedded(X, distance)[labels == c], weights[labels == c]) for c in range(k)]
    if distance == "cityblock":
        return np.array([[weighted_median(x, w) for x in rows.T] for rows, w in groups])
    return np.array([np.average(rows, axis=0, weights=w) for rows, w in groups])


def weighted_sse(X, labels, weights):
    centers = weighted_centers(X, labels, labels.max() + 1, "sqeuclidean", weights)
    return weights @ ((X - centers[labels]) ** 2).sum(axis=1)
