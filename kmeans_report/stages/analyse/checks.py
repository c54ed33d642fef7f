"""The self-checks of every run. They use plain NumPy, and none of the engine's kernels."""

import numpy as np

from kmeans_report.engine import portable, statistics
from kmeans_report.engine.agreement import adjusted_rand
from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.lloyd import Fit
from kmeans_report.engine.weights import UNWEIGHTED, cluster_weights, weigh, weights_at
from kmeans_report.errors import self_check_failure
from kmeans_report.records.results import Check
from kmeans_report.stages.analyse.rows import members, row_blocks

_EPSILON = float(np.finfo(float).eps)
_BY_DIRECTION = ("cosine", "correlation")


def check_fit(fit: Fit, X: Floats, distance: str, weights: Floats) -> list[Check]:
    """Until no row moves, a centre is not yet that of the rows now in its cluster."""
    passed = [check_nearest_center(X, fit.labels, fit.centers, distance)]
    if fit.settled:
        passed.append(check_center_of_members(X, fit.labels, fit.centers, distance, weights))
    return passed


def check_row_count(rows_in: int, clustered: Indices, labels: Labels, left_out: int) -> Check:
    """Every input row has exactly one cluster, or a recorded reason for having none."""
    seen = np.zeros(rows_in, bool)
    seen[clustered] = True
    placed = int(seen.sum())
    if placed != len(labels) or placed + left_out != rows_in:
        raise self_check_failure(
            f"{rows_in} rows came in, but {len(labels)} clusters were given to {placed} rows "
            f"and {left_out} rows were left out"
        )
    return Check(name="row_count", value=placed + left_out)


def check_replay(winner: Labels, replayed: Labels) -> Check:
    ari = adjusted_rand(winner, replayed)
    if ari != 1:
        raise self_check_failure(
            f"the winning restart, run again from its seed, gives ARI {ari:.9g}"
        )
    return Check(name="replay", value=ari)


def check_nearest_center(X: Floats, labels: Labels, centers: Floats, distance: str) -> Check:
    """No row is nearer to another centre than to its own, beyond rounding."""
    if distance in _BY_DIRECTION:
        # Between unit vectors, the smallest angle is the shortest straight line.
        centers = _unit_length(centers)
    order = 1 if distance == "cityblock" else 2
    screen = _cityblock_suspects if order == 1 else _euclidean_suspects
    rounding = 8 * _EPSILON * np.linalg.norm(centers, order, axis=1)
    for block in row_blocks(len(X), max(centers.shape)):
        rows, own = _as_clustered(X[block], distance), labels[block]
        at, rival = screen(rows, own, centers)
        for part in row_blocks(len(at), X.shape[1]):
            row, mine, other = rows[at[part]], own[at[part]], rival[part]
            to_own = np.linalg.norm(row - centers[mine], order, axis=1)
            to_rival = np.linalg.norm(row - centers[other], order, axis=1)
            wrong = to_own * (1 - 1e-9) > to_rival + rounding[mine] + rounding[other]
            if wrong.any():
                first = wrong.argmax()
                raise self_check_failure(
                    f"a row of cluster {mine[first] + 1} is nearer to the centre of "
                    f"cluster {other[first] + 1}"
                )
    return Check(name="nearest_center", value=len(X))


def check_center_of_members(
    X: Floats, labels: Labels, centers: Floats, distance: str, weights: Floats = UNWEIGHTED
) -> Check:
    """Each centre is its members' mean, or their median under cityblock, beyond rounding."""
    k = len(centers)
    sizes = cluster_weights(labels, k, weights)
    if not sizes.all():
        raise self_check_failure(f"cluster {sizes.argmin() + 1} has no rows")
    if distance == "cityblock":
        medians = [
            statistics.medians(X[own], weights_at(weights, own)) for own in members(labels, k)
        ]
        deviation, spread = np.abs(np.array(medians) - centers), np.zeros((k, 1))
    else:
        deviation, spread = _mean_offsets(X, labels, centers, distance, weights)
        deviation, spread = np.abs(deviation) / sizes[:, None], spread / sizes[:, None]
    wrong = ~(deviation <= 1e-9 * spread + 8 * _EPSILON * np.abs(centers))
    if wrong.any():
        raise self_check_failure(
            f"the centre of cluster {wrong.any(axis=1).argmax() + 1} is not its members' centre "
            f"(the largest deviation is {deviation.max():.2g})"
        )
    return Check(name="center_of_members", value=float(f"{deviation.max():.2g}"))


def _mean_offsets(
    X: Floats, labels: Labels, centers: Floats, distance: str, weights: Floats
) -> tuple[Floats, Floats]:
    """Per cluster and column: the members' offsets from the centre, summed signed and unsigned."""
    k, d = centers.shape
    sums, spread = np.zeros((2, k * d))
    for block in row_blocks(len(X), d):
        own = labels[block]
        offsets = (_as_clustered(X[block], distance) - centers[own]).ravel()
        cells = (own[:, None].astype(np.int64) * d + np.arange(d)).ravel()
        by_cell = weights_at(weights, block).repeat(d)
        sums += np.bincount(cells, weigh(offsets, by_cell), k * d)
        # Making a unit vector rounds it, however close the members lie.
        spread += np.bincount(
            cells, weigh(np.abs(offsets) + (distance in _BY_DIRECTION), by_cell), k * d
        )
    return sums.reshape(k, d), spread.reshape(k, d)


def _euclidean_suspects(rows: Floats, own: Labels, centers: Floats) -> tuple[Indices, Indices]:
    """The (row, centre) pairs in which the centre may be nearer than the row's own.

    A matrix product only screens, so its rounding reaches no result.
    """
    rows, centers = rows - centers[0], centers - centers[0]
    squares = np.einsum("ij,ij->i", centers, centers)
    scores = (-2 * centers) @ rows.T
    scores += squares[:, None]
    places = np.arange(len(rows))
    error = 8 * (rows.shape[1] + 2) * _EPSILON * (np.einsum("ij,ij->i", rows, rows) + squares.max())
    limit = scores[own, places] + error
    scores[own, places] = np.inf
    doubtful = np.flatnonzero(scores.min(axis=0) < limit)
    rival, at = np.nonzero(scores[:, doubtful] < limit[doubtful])
    return doubtful[at], rival


def _cityblock_suspects(rows: Floats, own: Labels, centers: Floats) -> tuple[Indices, Indices]:
    scores, step = np.zeros((2, len(centers), len(rows)))
    for column, coordinates in zip(np.ascontiguousarray(rows.T), centers.T, strict=True):
        scores += np.abs(np.subtract(column, coordinates[:, None], out=step), out=step)
    rival = scores.argmin(axis=0)
    at = np.flatnonzero(rival != own)
    return at, rival[at]


def _as_clustered(rows: Floats, distance: str) -> Floats:
    if distance == "correlation":
        rows = rows - portable.mean(rows, axis=1)[:, None]
    return _unit_length(rows) if distance in _BY_DIRECTION else rows


def _unit_length(rows: Floats) -> Floats:
    lengths = np.sqrt(portable.total(rows * rows, axis=1))[:, None]
    # Members that cancel out leave a centre of length 0, which by convention points along axis 1.
    first_axis = np.eye(1, rows.shape[1]).repeat(len(rows), axis=0)
    return np.divide(rows, lengths, out=first_axis, where=lengths > 0)
