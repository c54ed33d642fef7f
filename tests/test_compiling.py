"""The kernels' cache, and the kernels without compilation."""

import os
import re
import subprocess
import sys
from unittest.mock import Mock

import naive
import numpy as np
import pytest
from paths import ROOT

from kmeans_report.engine import cache, pairs, pca
from kmeans_report.engine.lloyd import Rules, lloyd
from kmeans_report.engine.search import best_fit
from kmeans_report.engine.seeding import start_rows
from kmeans_report.engine.space import Space
from kmeans_report.engine.streams import stream
from kmeans_report.engine.weights import UNWEIGHTED


def small_results():
    """Every kernel's results on a small table, to the last bit."""
    X = naive.blobs(0, 36, 3, 3, spread=2).round(1)
    axes = pca.principal_axes(X)
    found = [axes.axes, axes.variances]
    for distance in naive.DISTANCES[:3]:
        for weights in (UNWEIGHTED, np.arange(36) % 4 * 0.75):
            space = Space.of(X, distance, weights)
            fit = best_fit(space, 4, 0, "test", count=1, effort=0.04)
            refilled = lloyd(space, space.X[[0, 0, 0]], Rules(tol=0.1))
            found += [fit.labels, fit.centers, fit.inertia, fit.work, refilled.centers]
            found.append(pairs.silhouettes(space, [fit.labels]))
        found += pairs.neighbors(space, 2)
    long = Space.of(naive.blobs(1, 4100, 1, 2))
    found.append(start_rows(long, 2, "kmeans++", stream(0, "test")))
    return repr([np.asarray(one).tolist() for one in found])


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        cwd=ROOT / "tests",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_uncompiled_kernels_give_the_same_bits():
    code = "import test_compiling; print(test_compiling.small_results())"
    assert python(code, NUMBA_DISABLE_JIT="1") == small_results()


def test_each_kernel_is_compiled_for_one_set_of_types():
    """Otherwise two processes could write different code to the same file of the cache."""
    small_results()
    engine = [module for name, module in sys.modules.items() if "kmeans_report.engine." in name]
    kernels = [one for module in engine for one in vars(module).values() if hasattr(one, "py_func")]
    assert [one for one in kernels if len(one.signatures) > 1] == []


def test_only_numbas_public_modules_are_used():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "kmeans_report").rglob("*.py"))
    assert set(re.findall(r"(?:from|import) numba\.(\w+)", source)) == {"extending"}


@pytest.fixture
def sources(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine" / "called.py").write_text("first")
    return tmp_path / "engine"


def test_a_change_in_any_source_file_gives_a_new_folder(sources):
    first = cache.cache_folder(sources)
    assert cache.cache_folder(sources) == first
    (sources / "called.py").write_text("second")
    assert cache.cache_folder(sources) not in (first, None)
    assert first.is_dir()  # a running process may still need it


def test_only_the_folders_used_last_are_kept(sources):
    in_use = cache.cache_folder(sources)
    for age in range(1, 40):
        (in_use.parent / str(age)).mkdir()
        os.utime(in_use.parent / str(age), (1e9 - age, 1e9 - age))
    os.utime(in_use, (1e8, 1e8))
    cache.cache_folder(sources)
    kept = {folder.name for folder in in_use.parent.iterdir()}
    assert kept == {in_use.name, *map(str, range(1, cache.KEPT))}


def test_a_user_without_a_home_folder_has_no_cache(sources, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setattr(cache, "user_cache_path", Mock(side_effect=RuntimeError))
    assert cache.cache_folder(sources) is None


ONE_KERNEL = "from kmeans_report.engine.space import length; print(length(0, 9.0))"


def test_the_paths_in_the_cache_are_short(tmp_path):
    assert python(ONE_KERNEL, NUMBA_CACHE_DIR=str(tmp_path)) == "3.0"
    (saved,) = tmp_path.rglob("*.nbc")
    assert len(str(saved.parent.relative_to(tmp_path))) < 90


def test_kernels_run_where_the_cache_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    code = f"{ONE_KERNEL}; print(length.stats.cache_path)"
    assert python(code, NUMBA_CACHE_DIR=str(tmp_path / "file")).split() == ["3.0", "None"]


@pytest.mark.skipif(os.name == "nt", reason="no limit on file sizes")
def test_kernels_run_on_a_full_disk(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    environment = {"NUMBA_CACHE_DIR": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    assert python(f"{limit}; {ONE_KERNEL}", **environment) == "3.0"
