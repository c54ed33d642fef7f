"""The sums that results are made from."""

import math

import numpy as np
import pytest

from kmeans_report.engine import portable


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 8, 1000, 20_001])
def test_a_total_is_within_rounding_of_the_exact_sum(count):
    x = np.random.default_rng(count).lognormal(0, 3, count)
    assert portable.total(x) == pytest.approx(math.fsum(x), rel=1e-15)


def test_the_order_of_summing_is_by_halves():
    assert portable.total([1e16, 1.0, -1e16, 1.0]) == 2
    assert portable.total([1e16, -1e16, 1.0, 1.0]) == 0


@pytest.mark.parametrize("summary", [portable.total, portable.mean, portable.variance])
def test_the_layout_in_memory_changes_no_bit(summary):
    X = np.random.default_rng(0).normal(5, 3, (9001, 3))
    before = X.copy()
    by_column = [summary(X[:, j].copy()) for j in range(3)]
    assert summary(X, axis=0).tolist() == by_column
    assert summary(np.asfortranarray(X), axis=0).tolist() == by_column
    assert summary(X.T.copy(), axis=-1).tolist() == by_column
    assert summary(np.asfortranarray(X)) == summary(X)
    assert (before == X).all()


def test_a_variance_survives_a_large_offset():
    assert portable.variance(1e15 + np.array([1.0, 2, 3, 4])) == 5 / 3
    assert portable.variance([1, 2, 3, 4], ddof=0) == 1.25
    assert portable.variance(np.full(1001, 0.1)) == 0


def test_a_total_is_never_minus_zero():
    assert math.copysign(1, portable.total([-0.0, -0.0])) == 1
