"""`data.weight`, from the table to the report."""

import re
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from kmeans_report.engine import statistics
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.space import Space
from kmeans_report.stages.analyse.moments import moments
from kmeans_report.stages.render.outline import compose
from kmeans_report.stages.select_k.sampling import scan_sample
from kmeans_report.stages.select_k.structure import structure_test

N = 150
BANDS = ["Less than $40k", "$40-75k", "$75-125k", "$125k or more"]
WEIGHTED, FEW_K = "data.weight=w", "select_k.max=4"
ROLES = ["data.features=[a, b, c]", "data.profile=[spend, income]", "data.id=none", FEW_K]


def write(path, **columns):
    rows = (",".join(map(str, row)) for row in zip(*columns.values(), strict=True))
    path.write_text("\n".join([",".join(columns), *rows, ""]), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def survey():
    """Three groups, of which the last counts most, and two variables that hardly depend on them."""
    rng, group = np.random.default_rng(0), np.arange(N) % 3
    a, b, c = (4 * np.eye(3)[group] + rng.normal(size=(N, 3))).round(3).T
    return {
        "a": a,
        "b": b,
        "c": c,
        "spend": (50 + 2 * group + 10 * rng.normal(size=N)).round(1),
        "income": rng.choice(BANDS, N),
        "kind": np.array(list("xyz"))[np.where(np.arange(N) < 6, 0, group)],
        "w": rng.integers(1, 4, N) + 2 * (group == 2),
    }


@pytest.fixture(scope="module")
def reported(survey, run_table, tmp_path_factory):
    path = write(tmp_path_factory.mktemp("survey") / "t.csv", **survey | {"w": survey["w"] / 7})
    return run_table(path, *ROLES, WEIGHTED, "data.label=kind", "report.formats=[md, xlsx]", k=3)


@pytest.mark.parametrize(
    "settings",
    [
        [],
        ["prep.scale=robust", "restarts.distance=cityblock"],
        ["prep.pca=2", "prep.whiten=true", "restarts.distance=cosine"],
    ],
)
def test_whole_weights_repeat_the_rows(survey, run_table, tmp_path, settings):
    given = [*ROLES, *settings, "prep.impute=median", "restarts.start=[[4,0,0],[0,4,0],[0,0,4]]"]
    table = survey | {"a": np.where(np.arange(N) % 40, survey["a"].astype(str), "")}
    repeated = {name: values.repeat(survey["w"]) for name, values in table.items()}
    one = run_table(write(tmp_path / "one.csv", **table), *given, WEIGHTED).results
    many = run_table(write(tmp_path / "many.csv", **repeated), *given).results

    def numbers(results):
        found = [results.inertia, results.silhouette, results.calinski_harabasz, *results.shares]
        found += [results.davies_bouldin, results.overall.total_sse, *results.totals[0].shares]
        found += [*np.ravel(results.centroids), *results.overall.separation]
        for part in (*results.profiles, results.overall):
            found += [*part.means, *part.medians, *part.deviations, *part.shares["income"].values()]
        for part in results.profiles:
            found += [part.sse, part.silhouette, part.mean_distance, *part.z]
        spend = results.profiled[0]
        return [*found, *spend.means, *spend.deviations, results.crossings[0].cramers_v]

    assert_allclose(numbers(one), numbers(many), rtol=1e-8)
    assert [p.traits for p in one.profiles] == [p.traits for p in many.profiles]
    assert (sum(one.sizes), sum(many.sizes)) == (N, survey["w"].sum())


@pytest.mark.parametrize("factor", [1e-9, 7, 7e9])
def test_the_scale_of_the_weights_changes_no_share_or_test(
    survey, reported, run_table, tmp_path, factor
):
    path = write(tmp_path / "t.csv", **survey | {"w": survey["w"] / 7 * factor})
    scaled = run_table(path, *ROLES, WEIGHTED, k=3)
    assert scaled.results.selection.k == reported.results.selection.k == 3
    assert scaled.results.shares == pytest.approx(reported.results.shares)
    assert scaled.details.p_values == pytest.approx(reported.details.p_values)
    assert all(0.001 < p < 0.999 for p in scaled.details.p_values.values())


def test_equal_weights_give_the_plain_tests(survey, run_table, tmp_path):
    path = write(tmp_path / "t.csv", **survey | {"w": np.full(N, 2.5)})
    plain, equal = (run_table(path, *ROLES, *more, k=3) for more in ([], [WEIGHTED]))
    assert equal.details.p_values == pytest.approx(plain.details.p_values)
    assert equal.results.inertia == pytest.approx(2.5 * plain.results.inertia)
    assert equal.results.silhouette == pytest.approx(plain.results.silhouette)
    assert not re.search(
        "weights|weighting|effective", (plain.path / "results.json").read_text("utf-8")
    )


def test_f_rejects_a_true_hypothesis_one_time_in_twenty():
    """The small cluster has the uneven weights, which one design effect for all would miss."""
    rng, labels, rejected = np.random.default_rng(1), (np.arange(600) < 150).astype(np.int32), []
    for _ in range(600):
        weights = np.where(labels, rng.lognormal(0, 0.9, 600), 2)
        found = moments(rng.normal(size=600), labels, 2, weights)
        odds = found.separation / (1 - found.separation)
        rows = np.array([found.effective_rows, statistics.effective_rows(weights)]) - 2
        rejected.append(stats.f.sf(odds * rows, 1, rows) < 0.05)
    corrected, by_kish = np.mean(rejected, axis=0)
    assert 0.025 < corrected < 0.075 < by_kish


def test_chi_squared_is_the_design_based_test_of_two_shares(run_table, tmp_path):
    rng, group = np.random.default_rng(2), np.arange(2000) % 4 == 0
    yes, w = rng.random(2000) < 0.4 + 0.08 * group, np.where(group, rng.lognormal(size=2000), 1.5)
    path = write(tmp_path / "t.csv", x=50 * group + rng.random(2000), yes=yes, w=w)
    found = run_table(path, WEIGHTED, "data.label=none", "select_k.max=2", k=2).results.crossings[0]
    shares = [np.average(yes[own], weights=w[own]) for own in (group, ~group)]
    influence = (
        w * (yes - np.where(group, *shares)) / np.where(group, w[group].sum(), w[~group].sum())
    )
    assert found.chi_squared == pytest.approx(np.diff(shares)[0] ** 2 / (influence**2).sum(), 0.1)


def test_quantiles_and_variances_of_repeated_rows():
    rng, shares = np.random.default_rng(3), [0, 0.25, 0.5, 0.9, 1]
    for n in range(2, 60):
        values, weights = rng.normal(size=n).round(1), rng.integers(1, 6, n)
        repeated, weights = values.repeat(weights), weights.astype(float)
        found = statistics.quantiles(values, weights, shares)
        assert_allclose(found, np.quantile(repeated, shares), atol=1e-12)
        assert statistics.median(values, weights) == np.median(repeated)
        assert statistics.variance(values, weights) == pytest.approx(repeated.var(ddof=1))


def test_the_weights_choose_k(run_table, tmp_path):
    rng, group = np.random.default_rng(4), np.arange(600) % 4
    x, y = (8 * np.array([[0, 0], [1, 0], [0, 1], [1, 1]])[group] + rng.normal(size=(600, 2))).T
    path = write(tmp_path / "t.csv", x=x, y=y, w=np.where(group == 3, 1e-5, 1))
    settings = ["data.features=[x, y]", "select_k.max=6"]
    assert [run_table(path, *settings, *more).results.k for more in ([], [WEIGHTED])] == [4, 3]


def test_structure_is_looked_for_in_the_weighted_rows():
    rng = np.random.default_rng(5)
    noise, uneven = rng.normal(size=(800, 3)), rng.integers(1, 50, 800).astype(float)
    assert not structure_test(noise, "sqeuclidean", 0, weights=uneven).found
    alike = noise[:, 0] * noise[:, 1] > 0.3
    assert structure_test(noise, "sqeuclidean", 0, weights=np.where(alike, 1, 1e-3)).found


def test_the_scan_keeps_the_few_rows_that_weigh_much():
    X, weights = np.random.default_rng(6).normal(size=(20_000, 2)), np.ones(20_000)
    X[:3], weights[:3] = X[:3] + 30, 2000
    sample = scan_sample(Space.of(X, weights=weights), 500, 0)
    assert len(sample.X) == 500
    assert sample.weights[sample.X[:, 0] > 20].sum() == pytest.approx(6000 / 40)
    assert 40 * best_fit(sample, 1, 0, "test").inertia == pytest.approx(
        best_fit(Space.of(X, weights=weights), 1, 0, "test").inertia, 0.1
    )


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("-1", "is negative in data row 5 (-1)"),
        ("", "is missing or not a number in data row 5 (empty)"),
        ("heavy", "is missing or not a number in data row 5 (heavy)"),
        ("inf", "in data row 5 (inf)"),
    ],
)
def test_a_bad_weight_is_refused_by_row(survey, cli, tmp_path, cell, said):
    path = write(tmp_path / "t.csv", **survey | {"w": np.where(np.arange(N) == 4, cell, "1.5")})
    done = cli("run", path, "--set", WEIGHTED)
    assert done.code == 2
    assert said in done.err


def test_a_row_of_weight_zero_is_left_out(survey, run_table, tmp_path):
    unweighed = survey | {"w": survey["w"] * (np.arange(N) > 1)}
    kept = {name: values[2:] for name, values in survey.items()}
    zeros, without = (
        run_table(write(tmp_path / "t.csv", **table), *ROLES, WEIGHTED, k=3).results
        for table in (unweighed, kept)
    )
    assert [(one.reason, one.ids) for one in zeros.quality.dropped_rows] == [
        ("weightless", ["1", "2"])
    ]
    assert (zeros.centroids, zeros.sizes) == (without.centroids, without.sizes)


def test_the_report_gives_shares_by_weight_beside_the_counts(survey, reported):
    text, w = (reported.path / "report.md").read_text("utf-8"), survey["w"]
    share = reported.results.shares[0]
    assert share == pytest.approx(w[2::3].sum() / w.sum(), abs=0.02)
    assert f"({share:.0%} by weight)" in text
    assert f"about {w.sum() ** 2 / (w * w).sum():.0f} of equal weight" in text
    places = []
    for band in BANDS:
        own = survey["income"] == band
        places.append(text.index(f"| {own.sum()} | {own.mean():.1%} | {w @ own / w.sum():.1%} |"))
        assert f"{own.sum()} ({w @ own / w.sum():.0%})" in text
    assert places == sorted(places)
    assert "w_x" in text
    assert "Rao–Scott" in text
    assert reported.results.weighting.accuracy != reported.results.agreement.accuracy
    clusters = list(openpyxl.load_workbook(reported.path / "report.xlsx")["Clusters"].values)
    assert (clusters[0][3], clusters[1][3]) == ("Weighted share", share)


def test_a_weighted_run_is_verified(reported, cli):
    assert cli("verify", reported.path, "--time-limit", 0).code == 0


def test_a_weight_that_was_set_aside_gets_advice(survey, cli, tmp_path):
    weight = survey["w"] / survey["w"].mean()
    path = write(tmp_path / "t.csv", a=survey["a"], b=survey["b"], weight=weight)

    def told(*more):
        return cli("run", path, "--set", "report.formats=[]", "--set", FEW_K, *more).out

    assert "set `data.weight: weight`" in told()
    assert "looks like" not in told("--set", "data.weight=weight")


def test_assign_and_compare_set_like_against_like(survey, reported, cli, tmp_path):
    by_weight, by_rows = reported.results.shares[0], reported.results.sizes[0] / N

    def placed(**table):
        done = cli("assign", reported.path, write(tmp_path / "new.csv", **table))
        return done.out + done.err

    same, bare = placed(**survey), placed(**survey | {"w": [""] * N})
    assert f"{by_weight:.1%} -> {by_weight:.1%}" in same
    assert f"{by_rows:.1%} -> {by_rows:.1%}" in bare
    assert "drift" not in same
    assert "The shares have moved" in placed(**survey | {"w": 1 + 5 * (np.arange(N) % 3 == 0)})
    assert f"{by_weight:.1%}" in cli("compare", reported.path, reported.path).out


def test_an_age_gets_no_share_of_a_total(survey, run_table, tmp_path):
    more = {"ppage": 20 + np.arange(N) % 60, "tips": np.arange(N) % 9 * (np.arange(N) % 4)}
    path = write(tmp_path / "t.csv", **survey | more)
    run = run_table(path, "data.features=[a, b]", "data.profile=[ppage, tips]", FEW_K, k=3)
    assert [total.name for total in run.results.totals] == ["tips"]


def test_the_brief_breaks_the_segments_down_by_the_named_categories(reported):
    style = reported.config.report.model_copy(update={"style": "brief"})
    text = compose(replace(reported, config=reported.config.model_copy(update={"report": style})))
    shares = [one.shares["income"][BANDS[0]] for one in reported.results.profiles]
    assert "40k | " + " | ".join(f"{share:.0%}" for share in shares) in text
    assert "effective sample size" in text


def test_the_trace_numbers_the_clusters_as_the_run_does(run_table, tmp_path):
    x = np.r_[np.arange(30), 1000 + np.arange(10)] / 10
    path = write(tmp_path / "t.csv", x=x, y=x[::-1], w=np.where(x > 50, 9, 1))
    results = run_table(path, WEIGHTED, FEW_K, "studies.trace=true", k=2).results
    assert results.sizes == [10, 30]
    assert_allclose(results.studies.trace.rounds[-1].centers, results.centroids)


def test_the_other_methods_speak_of_weights_only_where_there_are_some(survey, run_table, tmp_path):
    path, told = write(tmp_path / "t.csv", **survey), {}
    for weight in ("w", "None"):
        settings = [f"data.weight={weight}", "studies.alternatives=hierarchical"]
        told[weight] = "ignore the weights" in compose(run_table(path, *ROLES, *settings, k=3))
    assert told == {"w": True, "None": False}


def test_a_segments_share_of_the_customers_is_by_weight(run_table, tmp_path):
    who = np.arange(50) % 20
    regular = who < 10
    path = write(
        tmp_path / "t.csv",
        who=[f"c{n}" for n in who],
        day=[f"2024-0{6 if n < 10 else 1}-{n + 1:02}" for n in who],
        paid=np.where(regular, 500, 5) + who,
        w=np.where(regular, 3, 1),
    )
    purchases = "data.transactions={customer: who, date: day, amount: paid}"
    run = run_table(path, purchases, WEIGHTED, FEW_K, k=2)
    assert run.results.sizes == [10, 10]
    assert run.results.shares == [0.75, 0.25]
    assert "They are 75% of the customers" in compose(run)
