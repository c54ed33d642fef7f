"""k-means and the choice of K on arrays, with the code and defaults of the pipeline."""

import operator
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from pydantic import ValidationError

from kmeans_report.config.base import Settings
from kmeans_report.config.restarts import Distance, RestartsConfig, Seeding
from kmeans_report.config.select_k import SelectKConfig
from kmeans_report.engine import threads
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.search import best_partition, seeded_starts
from kmeans_report.engine.space import LARGEST, Space, require_direction, require_distinct
from kmeans_report.engine.weights import UNWEIGHTED
from kmeans_report.errors import InputError
from kmeans_report.records.selection import Criterion, KPoint
from kmeans_report.stages.restarts import rules_of
from kmeans_report.stages.select_k import recommend

Group = TypeVar("Group", bound=Settings)
_RESTARTS, _SELECT_K = RestartsConfig(), SelectKConfig()


@dataclass(frozen=True)
class KMeansResult:
    labels: Labels  # (n,) from 0: by falling size, or in the order of a given start
    centers: Floats  # (k, d)
    inertia: float  # the SSE, or the sum of distances under the other distances
    n_iter: int  # rounds of the best restart, the one that found nothing to move included
    converged: bool
    restarts: Floats  # each plain restart's inertia, before polish


@dataclass(frozen=True)
class KChoice:
    k: int
    structure: bool  # False: no better than noise
    runner_up: int | None
    confidence: Literal["high", "medium", "low"]
    at_edge: bool
    picks: dict[Criterion, int | None]  # each criterion's own answer
    curves: dict[str, np.ndarray]  # the columns of k_selection.csv; NaN where undefined


def kmeans(
    X: ArrayLike,
    k: int,
    *,
    seed: int = 42,
    weights: ArrayLike | None = None,
    count: int = _RESTARTS.count,
    start: Seeding | ArrayLike = "kmeans++",
    distance: Distance = _RESTARTS.distance,
    max_iter: int = _RESTARTS.max_iter,
    tol: float = _RESTARTS.tol,
    empty: Literal["singleton", "drop", "error"] = _RESTARTS.empty,
    polish: Literal["auto"] | bool = _RESTARTS.polish,
    jobs: int | None = None,
) -> KMeansResult:
    """Cluster the rows of an array, a list or a data frame, as they are: nothing is scaled.

    The options are the keys of `restarts`. `start` is a method, centres of shape (k, d), or
    (r, k, d) for r restarts, or k row positions from 0. A given start runs plain Lloyd unless
    `polish` is True. A whole-number weight counts as that many copies of its row. Bad input
    raises InputError, which is a ValueError.
    """
    k, seed = _whole(k, "k", 1), _whole(seed, "seed", 0)
    settings = _checked(
        RestartsConfig,
        count=count,
        distance=distance,
        max_iter=max_iter,
        tol=tol,
        empty=empty,
        polish=polish,
    )
    with threads.jobs(jobs):
        space = _space(X, settings.distance, weights)
        require_distinct(space.X[space.weights > 0] if len(space.weights) else space.X, k, "k")
        if isinstance(start, str):
            starts, count = seeded_starts(space, k, start, seed, "restarts"), settings.count
        else:
            given = _given_starts(space, k, start)
            starts, count = given.__getitem__, len(given)
        rules = rules_of(settings)
        restarted, _, fit = best_partition(
            space, starts, count, rules, settings.polish, seed, not isinstance(start, str)
        )
    inertias = np.array([attempt.inertia for attempt in restarted.attempts])
    return KMeansResult(fit.labels, fit.centers, fit.inertia, fit.n_iter, fit.converged, inertias)


def choose_k(
    X: ArrayLike,
    *,
    seed: int = 42,
    weights: ArrayLike | None = None,
    min: int = _SELECT_K.min,
    max: Literal["auto"] | int = _SELECT_K.max,
    gap_references: int = _SELECT_K.gap_references,
    gap_reference: Literal["pca", "box"] = _SELECT_K.gap_reference,
    sample: Literal["auto", "all"] | int = _SELECT_K.sample,
    distance: Distance = _RESTARTS.distance,
    jobs: int | None = None,
) -> KChoice:
    """Recommend a number of clusters for the rows of X. The options are the keys of `select_k`."""
    settings = _checked(
        SelectKConfig,
        min=min,
        max=max,
        gap_references=gap_references,
        gap_reference=gap_reference,
        sample=sample,
    )
    with threads.jobs(jobs):
        space = _space(X, _checked(RestartsConfig, distance=distance).distance, weights)
        found = recommend(space, settings, _whole(seed, "seed", 0))
    curves = {
        name: np.array(
            [getattr(point, name) for point in found.curves], int if name == "k" else float
        )
        for name in KPoint.model_fields
    }
    return KChoice(
        found.k,
        found.structure,
        found.runner_up,
        found.confidence,
        found.at_edge,
        found.picks,
        curves,
    )


def _checked(group: type[Group], **options: Any) -> Group:
    plain = {
        name: value.item() if isinstance(value, np.generic) else value
        for name, value in options.items()
    }
    try:
        return group(**plain)
    except ValidationError as error:
        first = error.errors()[0]
        where = f"{first['loc'][0]} is {first['input']!r}. " if first["loc"] else ""
        reasons = [one["msg"] for one in error.errors() if one["loc"][:1] == first["loc"][:1]]
        raise InputError(f"{where}{'. Or: '.join(reasons)}.") from None


def _whole(value: Any, name: str, least: int) -> int:
    if not hasattr(value, "__index__") or operator.index(value) < least:
        raise InputError(f"{name} is {value!r}. Give a whole number from {least}.")
    return operator.index(value)


def _numbers(values: ArrayLike, name: str) -> Floats:
    try:
        if np.iscomplexobj(np.asarray(values)):
            raise TypeError("it has complex values")
        array = (
            np.ma.filled(values.astype(float), np.nan)
            if isinstance(values, np.ma.MaskedArray)
            else np.asarray(values, np.float64)
        )
    except (TypeError, ValueError) as error:
        raise InputError(
            f"{name} must hold numbers only, in rows of equal length, with no NaN or missing "
            f"value ({error}). Select the numeric columns first."
        ) from None
    if array.size and not -LARGEST <= array.min() <= array.max() <= LARGEST:
        place = np.argwhere(~(np.abs(array) <= LARGEST))[0]
        value = array[tuple(place)]
        raise InputError(
            f"{name}{place.tolist()} is {'NaN' if np.isnan(value) else value}, which has no usable "
            "distance. Fill or drop such rows first, or let run() prepare the table."
        )
    return array


def checked_weights(weights: ArrayLike | None, n: int, name: str) -> Floats:
    """One weight for each of n rows, as the engine takes them. A single number serves all rows."""
    if weights is None:
        return UNWEIGHTED
    values = _numbers(weights, name)
    if values.shape not in ((), (n,)):
        raise InputError(f"{name} has shape {values.shape}. Give one number for each of {n} rows.")
    values = np.broadcast_to(values, n)
    if values.min() < 0:
        row = values.argmin()
        raise InputError(f"{name}[{row}] is {values[row]}. A weight cannot be negative.")
    if not values.any():
        raise InputError(f"Every weight in {name} is zero. Give at least one row some weight.")
    return values


def _space(X: ArrayLike, distance: str, weights: ArrayLike | None) -> Space:
    matrix = _numbers(X, "X")
    if matrix.ndim not in (1, 2) or matrix.size == 0:
        raise InputError(f"X has shape {matrix.shape}. Give rows by features, and at least one.")
    matrix = matrix.reshape(len(matrix), -1)
    require_direction(matrix, distance, lambda rows: [f"X[{row}]" for row in rows])
    return Space.of(matrix, distance, checked_weights(weights, len(matrix), "weights"))


def _given_starts(space: Space, k: int, start: ArrayLike) -> list[Floats]:
    (n, d), centers = space.X.shape, _numbers(start, "start")
    if centers.shape == (k,) and d > 1 and np.isin(centers, np.arange(n)).all():
        return [space.X[centers.astype(int)]]
    if centers.ndim not in (2, 3) or centers.shape[-2:] != (k, d) or not centers.size:
        rows = f", or {k} row positions below {n}" if d > 1 else ""
        raise InputError(
            f"start has shape {centers.shape}. Give centres of shape ({k}, {d}), or "
            f"(r, {k}, {d}) for r restarts{rows}."
        )
    return [space.embed(one) for one in centers.reshape(-1, k, d)]
