"""Lloyd's algorithm and the silhouette against the peers, side by side in one process.

python benchmarks/kernels.py [goals | others | single | drop_in | silhouette]
"""

import statistics
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import product

import numpy as np
from mixtures import gaussians
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_score

import kmeans_report
from kmeans_report import kmeans
from kmeans_report.engine.pairs import silhouettes
from kmeans_report.engine.space import Space

GOALS = [(5_000, 8, 6), (100_000, 10, 8), (100_000, 50, 10), (500_000, 4, 10), (20_000, 128, 30)]
OTHERS = [(300, 4, 3), (2_000, 3, 40), (200_000, 2, 5), (30_000, 21, 100), (4_000, 700, 8)]
MAX_ITER = 1000

# Takes the rows and (r, k, d) starts, and returns the best run's labels.
Runner = Callable[[np.ndarray, np.ndarray], np.ndarray]


def ours(X: np.ndarray, starts: np.ndarray) -> np.ndarray:
    return kmeans(X, starts.shape[1], start=starts, max_iter=MAX_ITER).labels


def estimator(kind: type, **options: str) -> Runner:
    def run(X: np.ndarray, starts: np.ndarray) -> np.ndarray:
        fits = [
            kind(len(start), init=start, n_init=1, tol=0, max_iter=MAX_ITER, **options).fit(X)
            for start in starts
        ]
        return min(fits, key=lambda fit: fit.inertia_).labels_

    return run


def faiss_runner(rounds: list[int]) -> Runner:
    """faiss is told how many rounds each start needs, so it never runs one too many."""
    import faiss

    def run(X: np.ndarray, starts: np.ndarray) -> np.ndarray:
        single, fits = X.astype(np.float32), []
        for start, niter in zip(starts.astype(np.float32), rounds, strict=True):
            fit = faiss.Kmeans(
                X.shape[1], len(start), niter=niter, max_points_per_centroid=len(X),
                min_points_per_centroid=1,
            )  # fmt: skip
            fits.append((fit.train(single, init_centroids=start), fit))
        return min(fits, key=lambda pair: pair[0])[1].assign(single)[1]

    return run


def peers(X: np.ndarray, starts: np.ndarray) -> dict[str, Runner]:
    found = {
        "scikit-learn Lloyd": estimator(KMeans, algorithm="lloyd"),
        "scikit-learn Elkan": estimator(KMeans, algorithm="elkan"),
    }
    if find_spec("sklearnex"):
        from sklearnex.cluster import KMeans as IntelKMeans

        found["intelex"] = estimator(IntelKMeans)
    rounds = [kmeans(X, len(start), start=start, max_iter=MAX_ITER).n_iter for start in starts]
    return found | {"faiss": faiss_runner(rounds)}


def timed(call: Callable[[], np.ndarray]) -> tuple[float, np.ndarray]:
    """The best of three calls, or one call if it takes over five seconds."""
    time.sleep(0.3)  # lets the last library's threads stop spinning
    seconds: list[float] = []
    while len(seconds) < 3 and sum(seconds) < 5:
        began = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - began)
    return min(seconds), result


def race(shapes: list[tuple[int, int, int]], count: int) -> None:
    ratios = []
    for n, d, k in shapes:
        X, rng = gaussians(n, d, k), np.random.default_rng(1)
        starts = np.array([X[rng.choice(n, k, replace=False)] for _ in range(count)])
        rivals = peers(X, starts)
        own, labels = timed(lambda: ours(X, starts))  # noqa: B023
        print(f"{n:,} x {d}, K = {k}, {count} start(s): ours {own:.4f} s")
        times = []
        for name, runner in rivals.items():
            seconds, theirs = timed(lambda: runner(X, starts))  # noqa: B023
            print(f"  {name}: {seconds:.4f} s, ARI {adjusted_rand_score(labels, theirs):.4f}")
            times.append(seconds)
        ratios.append(min(times) / own)
        print(f"  {ratios[-1]:.1f}x the fastest peer", flush=True)
    print(f"geometric mean: {statistics.geometric_mean(ratios):.1f}x\n")


def drop_in() -> None:
    """Our estimator against scikit-learn's, with the same arguments and the seeding included."""
    for (n, d, k), n_init, weighted in product(GOALS + OTHERS, (1, 10), (False, True)):
        X = gaussians(n, d, k)
        weights = np.random.default_rng(1).lognormal(size=n) if weighted else None
        pair = [kind(k, n_init=n_init, random_state=0) for kind in (kmeans_report.KMeans, KMeans)]
        own, peer = (timed(partial(one.fit_predict, X, sample_weight=weights))[0] for one in pair)
        print(
            f"{n:,} x {d}, K = {k}, n_init = {n_init}{', weighted' * weighted}: ours {own:.4f} s, "
            f"scikit-learn {peer:.4f} s, {peer / own:.1f}x, "
            f"SSE ratio {pair[0].inertia_ / pair[1].inertia_:.6f}",
            flush=True,
        )


def silhouette() -> None:
    X = gaussians(10_000, 10, 8)
    labelings = [kmeans(X, k, count=1, polish=False).labels for k in range(2, 11)]
    own, values = timed(lambda: silhouettes(Space.of(X), labelings).mean(axis=1))
    peer, theirs = timed(lambda: np.array([silhouette_score(X, labels) for labels in labelings]))
    print(
        f"silhouettes, K = 2..10 on 10,000 x 10: ours {own:.3f} s, scikit-learn {peer:.2f} s, "
        f"{peer / own:.0f}x, largest difference {np.abs(values - theirs).max():.0e}\n"
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parts = {
        "goals": lambda: race(GOALS, 20),
        "single": lambda: race(GOALS[1:], 1),
        "others": lambda: race(OTHERS, 20),
        "drop_in": drop_in,
        "silhouette": silhouette,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
