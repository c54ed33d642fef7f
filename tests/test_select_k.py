"""The rule for K, and what the report says of it."""

import csv
import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from paths import CASES, FIXTURES, ROOT

from kmeans_report import choose_k, kmeans
from kmeans_report.engine.space import Space
from kmeans_report.errors import InputError
from kmeans_report.run_folder.load import load_run
from kmeans_report.stages.render.notes import Notes
from kmeans_report.stages.render.outline import compose
from kmeans_report.stages.render.page import Page
from kmeans_report.stages.render.passages.k import AboutK
from kmeans_report.stages.select_k import rule
from kmeans_report.stages.select_k.geometry import is_grid, separation

IRIS, RAW, QUICK = ROOT / "data" / "iris.csv", "prep.scale=none", "select_k.gap_references=2"


def choose(X, **options):
    return choose_k(X, gap_references=2, **options)


def blobs(centres, sizes, seed=0):
    rows = np.repeat(centres, sizes, axis=0)
    return rows + np.random.default_rng(seed).normal(size=rows.shape)


def about(run, **changes):
    """The passages for a run, with fields of its selection changed."""
    selection = run.results.selection.model_copy(update=changes)
    run = replace(run, results=run.results.model_copy(update={"selection": selection}))
    return AboutK(Page(run, Notes.load(None)))


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS)


@pytest.fixture(scope="module")
def wine(run_table):
    return run_table(ROOT / "data" / "wine.csv", QUICK)


@pytest.mark.parametrize("seed", range(4))
def test_separation_equals_its_naive_twin(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(60, 1 + seed)) + 1e4 * seed
    fit = kmeans(X, 2 + seed, count=1)

    def apart(a, b):
        line = fit.centers[a] - fit.centers[b]
        along = X @ line / np.linalg.norm(line)
        spread = (along[fit.labels == a].std() + along[fit.labels == b].std()) / 2
        return np.linalg.norm(line) / spread

    naive = min(apart(a, b) for a, b in combinations(range(2 + seed), 2))
    assert separation(Space.of(X, "sqeuclidean"), fit.labels, fit.centers) == pytest.approx(naive)


def test_the_score_follows_from_the_csv_file(iris):
    with (iris.path / "k_selection.csv").open(encoding="utf-8-sig") as file:
        rows = {int(row["k"]): row for row in csv.DictReader(file)}
    n = 149  # two flowers are alike
    for k in range(2, 10):
        before, sse, after = (float(rows[at]["sse"]) for at in (k - 1, k, k + 1))
        own, following = (min(float(rows[at]["separation"]), 5) for at in (k, k + 1))
        bend = math.log(before / sse) / math.log(sse / after)
        weight = (k - 1) * n / (k * (n + k * k))
        score = float(rows[k]["silhouette"]) * bend * (own / following) ** 2 * weight
        assert float(rows[k]["score"]) == pytest.approx(score, rel=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_a_large_group_beside_small_ones_is_not_cut(seed):
    X = blobs([[0, 0], [5.5, 0], [0, 5.5], [5.5, 5.5]], [770, 77, 77, 77], seed)
    assert choose(X, max=10).k == 4


@pytest.mark.parametrize(("levels", "columns"), [(2, 4), (3, 3), (5, 2)])
def test_k_does_not_run_off_on_a_grid_of_codes(levels, columns):
    X = np.random.default_rng(levels).integers(0, levels, (400, columns))
    assert choose(X, max=30).k <= 6


def test_many_real_groups_on_a_rating_scale_are_no_grid():
    rng = np.random.default_rng(0)
    answers = np.repeat(rng.integers(1, 6, (8, 12)), 40, axis=0) + rng.normal(0, 0.5, (320, 12))
    assert choose(answers.round().clip(1, 5), max=10).k == 8


def test_k_does_not_run_off_on_related_ratings():
    rng = np.random.default_rng(4)
    answers = 2 + 0.56 * rng.normal(size=(1500, 4)) + 0.42 * rng.normal(size=(1500, 1))
    assert choose(answers.round().clip(0, 4), max=14).k <= 6


def test_k_does_not_run_off_on_repeated_rows():
    distinct = np.random.default_rng(0).normal(size=(25, 3))
    assert choose(np.repeat(distinct, 40, axis=0)).k <= 6


def test_a_grid_is_told_from_clusters_that_share_one_value():
    labels = np.repeat(np.arange(8, dtype=np.int32), 10)
    spread = blobs(10 * np.eye(8), 10)
    assert not is_grid(np.c_[spread, labels == 0], labels)
    assert is_grid(np.c_[spread / 100, labels], labels)


def test_a_range_that_is_too_short_is_named(run_table):
    table = CASES / "elbow-none" / "data.csv"
    run = run_table(table, RAW, QUICK, "select_k.max=8")
    short = run.results.selection
    assert (short.k, short.at_edge, short.picks["elbow"]) == (8, True, None)
    assert short.confidence == "low"
    assert "K = 8 ends the range" in about(run).weighing()
    assert "no clear elbow" in about(run).elbow()
    for largest in (15, "auto"):
        assert run_table(table, RAW, QUICK, f"select_k.max={largest}").results.k == 12


def test_a_range_of_large_values_still_has_a_winner():
    X = np.random.default_rng(0).integers(0, 4, (200, 3))
    assert 8 <= choose(X, min=8, max=10).k <= 10


def test_few_distinct(run_table):
    table = CASES / "few-distinct" / "data.csv"
    with pytest.raises(InputError, match="only 3 distinct rows"):
        run_table(table, k=5)
    for path, k, largest in ((table, 3, 3), (table.with_name("six_rows.csv"), 2, 5)):
        run = run_table(path, QUICK)
        assert (run.results.k, run.results.selection.k_max) == (k, largest)
        assert "the range ends there" in compose(run)
    assert run_table(table, QUICK, k=1).results.silhouette is None


def test_structure_is_found_only_where_there_is_some(run_table):
    noise = run_table(CASES / "gap-k1" / "uniform.csv", QUICK)
    assert (noise.results.selection.structure, noise.results.nesting) == (False, None)
    assert (noise.results.selection.k_max, noise.results.selection.confidence) == (10, "low")
    assert "than it fits noise" in about(noise).verdict()
    assert run_table(CASES / "gap-k1" / "data.csv", QUICK).results.k == 4
    unequal = run_table(CASES / "gap-k1" / "unequal_scale.csv", QUICK, k=2).results
    assert (unequal.selection.structure, unequal.sizes) == (True, [50, 50])


def test_a_sampled_scan_checks_its_leaders_on_all_rows(run_table):
    run = run_table(CASES / "early-stop" / "data.csv", "select_k.sample=300", "select_k.max=5")
    leader = run.results.selection.candidates[0]
    assert (run.results.selection.scan_rows, leader.k) == (300, run.results.k)
    assert leader.sse == pytest.approx(run.results.inertia, rel=0.03)
    assert f"K = {leader.k} scores {leader.score:.3f}" in about(run).weighing()


def test_whole_weights_count_as_copies():
    X = blobs([[0, 0], [8, 0], [0, 8]], 20)
    weights = np.random.default_rng(1).integers(1, 4, len(X))
    weighted = choose(X, max=3, weights=weights).curves
    copied = choose(np.repeat(X, weights, axis=0), max=3).curves
    for name in ("sse", "silhouette", "separation", "calinski_harabasz"):
        assert weighted[name][2] == pytest.approx(copied[name][2])


def test_the_runner_up_is_the_nearest_of_those_close_behind():
    assert rule.runner_up([(2, 1.5), (5, 0.55), (3, 0.5)]) == 3
    assert rule.runner_up([(2, 1.5), (5, 0.55), (3, 0.2)]) == 5
    assert rule.runner_up([(2, 1.5)]) is None


def test_iris_nests_and_is_not_sure_of_two(iris):
    selection, nesting = iris.results.selection, iris.results.nesting
    assert (selection.k, selection.runner_up, selection.confidence) == (2, 3, "medium")
    assert (nesting.sizes, nesting.parts, nesting.regrouped) == ([53, 50, 47], [[1, 3], [2]], 0)
    assert "2 groups, one of which divides into 2" in about(iris).nesting()
    assert "| 3 | 1b | 47 | 6.78 | 3.10 | 5.5 | 1.97 |" in about(iris).nested_profiles()
    assert "falls by 37% from K = 2 to 3, and by 18%" in about(iris).elbow()


def test_a_given_k_is_the_authors_and_is_shown_under_the_recommended_one(run_table):
    three = about(run_table(IRIS, QUICK, k=3))
    assert "set by the author; the data favours K = 2" in three.verdict()
    assert "| 2 | 1 + 3 | 100 |" in three.nested_profiles()
    assert "*versicolor* and *virginica* overlap" in three.classes()
    six = about(run_table(IRIS, QUICK, k=6))
    assert "known classes" not in six.verdict()
    assert six.nesting() == ""


def test_clear_clusters_are_sure_and_do_not_nest(wine):
    assert about(wine).verdict() == "K = 3 was chosen from the data, with high confidence."
    assert about(wine).nesting() == about(wine).classes() == ""


@pytest.mark.parametrize(
    ("picks", "opening"),
    [
        ([3, 3, 3, 3], "Yes: every"),
        ([3, 3, 3, 2], "Yes: of the 4"),
        ([3, 3, 2, 2], "In part"),
        ([2, 2, 4, None], "Only the combined score: none"),
    ],
)
def test_the_criteria_are_counted_truly(wine, picks, opening):
    names = ["silhouette", "calinski_harabasz", "davies_bouldin", "gap"]
    passages = about(wine, picks={"elbow": 3, **dict(zip(names, picks, strict=True))})
    assert passages.answer().startswith(opening)
    assert ("All of them" in passages.picks()) == (set(picks) == {3})


def test_a_tie_is_called_a_tie_and_a_higher_score_is_owned_up_to(wine):
    curves = list(wine.results.selection.curves)
    curves[7] = curves[7].model_copy(update={"score": curves[2].score})
    assert "it ties with K = 8" in about(wine, curves=curves).verdict()
    passed = about(wine, curves=curves, passed_over={8: "grid"}).weighing()
    assert "K = 8 scores higher, but" in passed
    assert "ties" not in passed


def test_an_old_run_is_described_by_its_own_score(iris):
    old = load_run(FIXTURES / "format-1")
    report, selection = compose(old), old.results.selection
    assert "the mean silhouette times the bend" in report
    assert f"K = 3 scores {selection.curves[selection.k - 1].score:.3f}" in report
    assert "d_K" not in report
    assert "d_K" in compose(iris)


def test_the_range_follows_many_clear_clusters_but_no_smooth_spread():
    rng = np.random.default_rng(0)
    centers = rng.normal(0, 10, (30, 6))
    many = centers[np.arange(600) % 30] + rng.normal(size=(600, 6))
    assert choose_k(many, gap_references=2).k == 30
    wedge = np.sort(rng.random((1500, 2)), axis=1)
    assert choose_k(wedge, gap_references=2).curves["k"].max() <= 20
