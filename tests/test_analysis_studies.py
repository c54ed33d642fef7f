import runpy

import numpy as np
import pytest
from made_up import blobs, clusters_of, save
from paths import ROOT

from kmeans_report.engine.space import DISTANCES
from kmeans_report.stages.analyse.studies.other_k import find_splits
from kmeans_report.stages.analyse.studies.stability import best_jaccard, verdict

CONFIGS = ROOT / "configs"
KEYS = ("starts", "row_order", "preprocessing", "stability", "synthetic", "trace")
ALL = tuple(f"studies.{key}=true" for key in KEYS)


@pytest.fixture(scope="module")
def lab(run_table):
    return run_table(CONFIGS / "iris_k3_zh.yaml", *ALL)


def test_another_k_is_what_a_run_with_that_k_gives(lab, run_table):
    (other,) = lab.results.studies.k
    alone = run_table(CONFIGS / "iris_k4.yaml")
    assert other.sse == alone.results.inertia == pytest.approx(5.516933)
    assert (other.sizes, other.silhouette) == (alone.results.sizes, alone.results.silhouette)
    assert lab.details.other_k[4].clusters == clusters_of(alone).tolist()
    assert other.splits == alone.results.studies.k[0].splits == {1: [2, 3]}
    assert np.sum(other.crossing, axis=1).tolist() == lab.results.sizes


def test_splits_by_hand():
    assert find_splits(np.array([[9, 0, 0], [0, 5, 4]])) == ({2: [2, 3]}, 0)
    assert find_splits(np.array([[6, 1, 3], [0, 5, 2]])) == ({1: [1, 3]}, 3)


def test_starts_are_single_unpolished_runs(lab):
    study = lab.results.studies.starts
    by_name = {method.method: method for method in study.methods}
    assert min(method.best_sse for method in study.methods) == lab.results.inertia
    assert by_name["random"].worst_sse > 1.2 * lab.results.inertia
    for method in study.methods:
        assert method.reached_best == method.sse.count(lab.results.inertia)
        assert method.mean_sse == pytest.approx(np.mean(method.sse))
    assert min(study.methods, key=lambda method: method.mean_sse).method in study.leaders
    for picture in lab.details.starts:
        assert set(picture.first) <= set(lab.details.points.xy)


def test_row_order_matters_only_through_the_start(lab):
    study = lab.results.studies.row_order
    assert study.same_centers.same_partition == study.same_centers.same_rounds == 10
    assert study.same_positions.same_rounds < 10
    assert study.same_positions.same_partition == study.same_positions.ari.count(1)


def test_preprocessing_reaches_the_published_partitions(lab, run_table, tmp_path):
    study = lab.results.studies.preprocessing
    assert study.variants == ["raw", "minmax", "zscore", "pca", "whitened"]
    assert study.ari_with_classes[:3] == pytest.approx([0.730238, 0.716342, 0.620135], abs=1e-6)
    assert study.ari_with_run == study.ari[1]
    assert (study.matters, study.lowest_ari) == (True, np.min(study.ari))
    clear = run_table(save(tmp_path, blobs()), "studies.preprocessing=true", k=3)
    assert not clear.results.studies.preprocessing.matters


def test_a_variant_without_direction_is_left_out(run_table, tmp_path):
    X = np.vstack([blobs(), [1, 1, 1]])  # all zeros after min-max scaling
    run = run_table(
        save(tmp_path, X), "studies.preprocessing=true", "restarts.distance=cosine", k=3
    )
    assert run.results.studies.preprocessing.variants == ["raw", "zscore", "pca", "whitened"]


def test_only_the_halves_of_a_real_group_are_unstable(run_table, tmp_path):
    run = run_table(save(tmp_path, blobs((60, 200), d=6)), "studies.stability=true", k=3)
    study = run.results.studies.stability
    whole = clusters_of(run)[0] - 1
    assert [one == "stable" for one in study.verdicts] == [c == whole for c in range(3)]
    assert study.jaccard[whole] == 1


def test_stability_is_that_of_all_the_rows(run_table, tmp_path):
    # Near a square, a small sample often halves the other way.
    X = np.random.default_rng(0).random((20_000, 2)) * [1.015, 1]
    quick = ("select_k.max=2", "select_k.gap_references=2", "select_k.sample=500")
    run = run_table(save(tmp_path, X), "studies.stability=true", "prep.scale=none", *quick, k=2)
    study = run.results.studies.stability
    assert (study.rows, study.verdicts) == (20_000, ["stable", "stable"])


def test_jaccard_by_hand():
    scores = best_jaccard(np.array([0, 0, 0, 1]), np.array([1, 1, 0, 0]), 3)
    assert scores.tolist() == [2 / 3, 1 / 2, 0]
    assert [verdict(one) for one in (0.75, 0.5, 0.49)] == ["stable", "doubtful", "dissolved"]


def test_half_rings_fool_k_means_and_the_silhouette(lab):
    study = lab.results.studies.synthetic
    assert study.gaussians.recovered
    assert not study.half_rings.recovered
    assert study.half_rings.purity < 0.6
    assert not study.silhouette_notices
    picture = lab.details.synthetic["half_rings"]
    off_ring = np.hypot(*np.transpose(picture.xy)) - np.add(picture.classes, 1)
    assert off_ring.std() == pytest.approx(0.05, abs=0.01)


def test_the_textbook_trace_is_the_calculation_by_hand(run_table):
    run = run_table(CONFIGS / "textbook.yaml")
    trace = run.results.studies.trace
    X = np.array(run.details.points.xy)
    centers = np.array(trace.start)
    assert trace.start == [[1, 1], [2, 1], [4, 8]]
    for one in trace.rounds:
        labels = ((X[:, None] - centers) ** 2).sum(axis=2).argmin(axis=1)
        assert run.details.trace[one.round].clusters == (labels + 1).tolist()
        assert np.array(run.details.trace[one.round].centers) == pytest.approx(centers)
        centers = np.array([X[labels == cluster].mean(axis=0) for cluster in range(3)])
        assert np.array(one.centers) == pytest.approx(centers)
        assert one.sse == pytest.approx(((X - centers[labels]) ** 2).sum())
    assert (len(trace.rounds), trace.rounds[-1].moved, run.results.inertia) == (5, 0, 18)


def test_the_customers_are_what_their_generator_writes_and_fall_into_its_segments(
    run_table, tmp_path
):
    runpy.run_path(str(ROOT / "data" / "make_customers.py"))["main"](tmp_path / "again.csv")
    assert (tmp_path / "again.csv").read_bytes() == (ROOT / "data" / "customers.csv").read_bytes()
    results = run_table(CONFIGS / "customers.yaml").results
    assert results.sizes == pytest.approx([260, 220, 190, 130], abs=3)
    assert results.findings == ["strong_structure"]


def awkward(rng):
    """A small table with ties and duplicates, and settings for it."""
    n, d = rng.choice([3, 5, 9, 30, 70]), rng.choice([1, 2, 3, 6])
    X = rng.normal(5, 1, (n, d)).round(rng.choice([0, 3]))
    X = X[rng.integers(min(n, 4), size=n)] if rng.random() < 0.3 else X
    X[:2] = 5 + rng.random((2, d))
    k = int(
        rng.choice([1, 2, 3, min(len(np.unique(X, axis=0)), 9)]).clip(max=len(np.unique(X, axis=0)))
    )
    side = rng.choice(["left", "right", "middle"], n)
    features = [f"f{j + 1}" for j in range(d)] + ["side"] * int(rng.random() < 0.3)
    first_rows = str([f"r{row + 1}" for row in range(k)])
    settings = [
        f"data.features={','.join(features)}",
        f"restarts.distance={rng.choice(DISTANCES if d > 2 else DISTANCES[:2])}",
        f"prep.scale={rng.choice(['zscore', 'none'])}",
        f"prep.log={rng.choice(['[]', 'f1'])}",
        f"restarts.max_iter={rng.choice([1, 300, 300])}",
        f"restarts.empty={rng.choice(['singleton', 'drop'])}",
        f"restarts.start={rng.choice(['kmeans++', 'random', first_rows])}",
        "studies.k=1,2",
        "studies.alternatives=true",
        "select_k.gap_references=2",
    ]
    if d > 2 and rng.random() < 0.3:
        settings += ["prep.pca=3", f"prep.whiten={rng.choice(['true', 'false'])}"]
    return X, {"side": side, "label": rng.choice(["a", "b", "c"], n)}, settings, k


@pytest.mark.parametrize("seed", range(20))
def test_every_study_holds_on_awkward_tables(run_table, tmp_path, seed):
    X, more, settings, k = awkward(np.random.default_rng(seed))
    run = run_table(save(tmp_path, X, **more), *ALL, *settings, k=k)
    results, details = run.results, run.details
    assert np.bincount(clusters_of(run))[1:].tolist() == results.sizes
    assert sum(profile.sse for profile in results.profiles) == pytest.approx(results.inertia)
    assert (results.silhouette is None) == (results.k in (1, len(X))) == (not details.silhouettes)
    assert len(details.points.centers) == len(set(details.points.clusters)) == results.k
    assert (results.studies.stability is None) == (results.k == 1)
    assert results.studies.trace.rounds[-1].round == results.n_iter
    assert [other.k for other in results.studies.k] == sorted({1, 2} - {results.k})
