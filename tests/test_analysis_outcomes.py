"""What describes the clusters without shaping them, against SciPy and pandas."""

import numpy as np
import pandas as pd
import pytest
from made_up import blobs, clusters_of, save
from scipy import stats
from scipy.spatial.distance import cdist

from kmeans_report.stages.analyse.moments import moments


@pytest.fixture(scope="module")
def shoppers(run_table, tmp_path_factory):
    rng, group = np.random.default_rng(1), np.repeat([0, 1, 2], [60, 50, 40])
    more = {
        "revenue": np.round(rng.gamma(2, 50 * (1 + 2 * group)), 2),
        "age": np.where(rng.random(150) < 0.1, np.nan, rng.integers(20, 70, 150)),
        "churn": np.where(rng.random(150) < 0.1 + 0.35 * group, "yes", "no"),
        "town": rng.choice(["Ayr", "Bath", "Cork"], 150),
    }
    path = save(tmp_path_factory.mktemp("shoppers"), blobs(), **more)
    run = run_table(path, "data.features=f1,f2,f3", k=3)
    return run, pd.DataFrame(more | {"cluster": clusters_of(run)})


def test_numbers_agree_with_an_analysis_of_variance(shoppers):
    run, table = shoppers
    assert [one.name for one in run.results.profiled] == ["revenue", "age"]
    for one in run.results.profiled:
        groups = table.dropna(subset=one.name).groupby("cluster")[one.name]
        expected = stats.f_oneway(*(values for _, values in groups))
        assert one.counts == groups.size().tolist()
        assert one.means == pytest.approx(groups.mean().tolist())
        assert one.deviations == pytest.approx(groups.std().tolist())
        assert one.f == pytest.approx(expected.statistic)
        assert run.details.p_values[one.name] == pytest.approx(expected.pvalue)


def test_categories_agree_with_a_chi_squared_test(shoppers):
    run, table = shoppers
    assert [one.name for one in run.results.crossings] == ["churn", "town"]
    for one in run.results.crossings:
        counts = pd.crosstab(table.cluster, table[one.name])
        expected = stats.chi2_contingency(counts, correction=False)
        assert one.counts == counts.to_numpy().tolist()
        assert (one.chi_squared, one.degrees) == (pytest.approx(expected.statistic), expected.dof)
        assert one.cramers_v == pytest.approx(stats.contingency.association(counts))
        assert run.details.p_values[one.name] == pytest.approx(expected.pvalue)


def test_features_get_no_p_value(shoppers):
    assert shoppers[0].details.p_values.keys() == {"revenue", "age", "churn", "town"}


def test_only_amounts_are_added_up(shoppers):
    run, table = shoppers
    (total,) = run.results.totals
    shares = table.groupby("cluster").revenue.sum() / table.revenue.sum()
    assert (total.name, total.shares) == ("revenue", pytest.approx(shares.tolist()))


def test_chance_marks_no_cluster(shoppers):
    profiles = shoppers[0].results.profiles
    assert {one.feature for p in profiles for one in p.profiled_traits} == {"revenue"}
    assert {one.category for p in profiles for one in p.level_traits} == {"churn"}


def test_distances_between_centres(shoppers):
    run, _ = shoppers
    expected = cdist(run.model.centers, run.model.centers)
    assert np.array(run.results.center_distances) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_moments_keep_their_digits_far_from_zero(seed):
    rng = np.random.default_rng(seed)
    values, labels = rng.integers(0, 64, 40) / 8, rng.integers(0, 4, 40)
    near, far = moments(values, labels, 5), moments(values + 2.0**40, labels, 5)
    assert far.deviations == pytest.approx(near.deviations, rel=1e-12)
    assert far.separation == pytest.approx(near.separation, rel=1e-12)
    assert near.deviation == pytest.approx(values.std(ddof=1))
    assert (near.counts[4], near.z[4]) == (0, 0)
