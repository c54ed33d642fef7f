"""`studies.grid`, and the tables that `studies.k` and `studies.classes` add."""

import re
import shutil
from dataclasses import replace

import naive
import numpy as np
import pandas
import pytest
from numpy.testing import assert_allclose
from paths import BARE, ROOT
from sklearn.metrics import precision_recall_fscore_support

from kmeans_report import InputError
from kmeans_report.config import changed
from kmeans_report.config.dump import dump_config
from kmeans_report.config.file import load_config
from kmeans_report.config.grid import VARIABLE
from kmeans_report.language.wording import Wording
from kmeans_report.run_folder.load import load_run
from kmeans_report.stages.render import figures
from kmeans_report.stages.render.outline import compose

IRIS, POINTS = ROOT / "data" / "iris.csv", ROOT / "data" / "textbook.csv"
EXAMPLE = ROOT / "configs" / "starts_grid.yaml"


@pytest.fixture(scope="module")
def starts(run_table):
    return run_table(EXAMPLE)


@pytest.fixture(scope="module")
def iris(run_table):
    grid = "studies.grid={k: [2, 3, 4], prep: {scale: [none, Z-Score]}}"
    return run_table(IRIS, grid, "studies.k=[2, 4]", "studies.classes=true", "prep.scale=none", k=3)


def on_points(run_table, grid, *more):
    return run_table(POINTS, "prep.scale=none", f"studies.grid={grid}", *more, k=3)


def test_each_curve_is_the_textbooks(starts):
    table = pandas.read_csv(POINTS, index_col="point")
    X = table.to_numpy(float)
    for one in starts.results.studies.grid.runs:
        centers, curve = table.loc[one.settings["restarts.start"]].to_numpy(float), []
        for _ in one.curve:
            costs = naive.costs(X, centers, "sqeuclidean")
            curve.append(costs.min(axis=1).sum())
            centers = np.array([X[costs.argmin(axis=1) == c].mean(axis=0) for c in range(one.k)])
        assert_allclose(one.curve, curve)
        assert_allclose(one.centroids, centers)


def test_a_combination_is_the_run_with_its_settings(iris, run_table):
    alone, last = run_table(IRIS, k=4).results, iris.results.studies.grid.runs[-1]
    assert last.settings == {"k": 4, "prep.scale": "zscore"}
    assert (last.sse, last.sizes, last.silhouette) == (alone.inertia, alone.sizes, alone.silhouette)


def test_the_conclusion_names_the_best_start_for_each_k(starts):
    text = compose(starts)
    assert "With K = 2, the SSE is lowest in runs 1 and 2: 79.5, or 16.4% below" in text
    assert "At K = 3 it leaves them exactly the same." in text
    assert "With K = 3, the SSE" not in text
    assert "polished" not in text
    assert "the poorer ones are local optima" in text
    assert "the clusters depended on the start." in text


def test_runs_that_agree_or_were_cut_short_are_no_local_optima(run_table):
    alike = compose(on_points(run_table, "{restarts.start: [[A, B, C], [G, H, J]]}"))
    assert "The choice of start makes no difference" in alike
    grid = "{restarts.start: [[A, B, C], [G, E, J]], restarts.max_iter: 1}"
    cut = compose(on_points(run_table, grid))
    assert "stopped before converging" in cut
    assert "local optima that" not in alike + cut


def test_costs_on_different_scales_are_not_ranked(iris):
    text = compose(iris)
    assert "only under the same preparation" in text
    assert "is lowest in run" not in text
    assert "best of 20 restarts. Each result was then polished" in text
    assert "the silhouette is highest at K = 2 (runs 1 and 2)" in text


def test_other_rows_and_features(run_table, tmp_path):
    table = pandas.read_csv(IRIS)
    table.loc[:4, "petal_width"] = None
    table.to_csv(tmp_path / "gaps.csv", index=False)
    grid = "studies.grid={data.exclude: [[], [petal_width]], prep.impute: drop}"
    run = run_table(tmp_path / "gaps.csv", grid, k=3)
    shapes = [(sum(one.sizes), len(one.centroids[0])) for one in run.results.studies.grid.runs]
    assert shapes == [(145, 4), (150, 3)]
    assert [one.clusters.count(0) for one in run.details.grid] == [5, 0]


def test_tables_of_centres_travel_with_the_run_and_stay_in_it(cli, tmp_path):
    (tmp_path / "lab").mkdir()
    for name, centers in {"甲": "1 1\n2 1\n", "乙": "4 3\n10 3\n", "c": "1 1\n4 8\n9 4\n"}.items():
        (tmp_path / "lab" / f"{name}.txt").write_text(centers)
    grid = "{restarts.start: [甲.txt, 乙.txt, c.txt], restarts.distance: [sqeuclidean, cityblock]}"
    config = f"k: 2\ndata: {{path: '{POINTS}'}}\nprep: {{scale: none}}\nstudies: {{grid: {grid}}}"
    (tmp_path / "lab" / "lab.yaml").write_text(config, encoding="utf-8")
    bare = [word for setting in BARE for word in ("--set", setting)]
    folder = cli("run", "lab/lab.yaml", *bare).path
    shutil.rmtree(tmp_path / "lab")

    run = load_run(folder)
    assert [one.curve[0] for one in run.results.studies.grid.runs[::2]] == [353, 119, 32]
    assert "c.txt" in compose(run)
    assert str(tmp_path) not in compose(run)
    assert cli("verify", folder, "--time-limit", 0).code == 0
    assert "studies.grid" not in cli("compare", folder, cli("run", folder).path).out

    saved = folder / "config.yaml"
    saved.write_text(run.config_text.replace("input/grid/c.txt", "../c.txt"), encoding="utf-8")
    assert "start 3 of studies.grid leads outside" in cli("run", folder).err


def test_bare_centres_for_every_column_stop_a_guess_at_the_features(run_table, tmp_path):
    X = np.column_stack([naive.blobs(0, 60, 3, 2), np.arange(60) % 2])
    np.savetxt(tmp_path / "data.txt", X, "%g")
    np.savetxt(tmp_path / "c.txt", X[:2], "%g")
    start = f"restarts.start={tmp_path / 'c.txt'}"
    with pytest.raises(InputError, match="x4 would not be clustered"):
        run_table(tmp_path / "data.txt", start)
    assert len(run_table(tmp_path / "data.txt", start, "data.features=x*").results.features) == 4


def test_k_and_starts_are_paired(run_table):
    run = on_points(run_table, "{k: [2, 3], restarts.start: [[A, B], [A, B, C], random]}")
    assert [one.k for one in run.results.studies.grid.runs] == [2, 2, 3, 3]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("{prep.scal: [none]}", "Did you mean"),
        ("{prep.scale: [none, big]}", "in studies.grid: prep.scale is 'big'"),
        ("{data.path: [a.csv]}", "cannot vary data.path"),
        ("{k: []}", "its values"),
        ("[2, 3]", "keys with their values"),
        ("{k: [1, 2, 3, 4, 5, 6, 7], seed: [1, 2, 3, 4, 5, 6, 7]}", "49 combinations"),
        ("{k: [2, 3], restarts.start: [[A, B]]}", "k: 3, which fits none"),
        ("{prep.whiten: [false, true]}", "prep.whiten needs prep.pca"),
        ("{restarts.start: [[A, Z]]}", "studies.grid, with restarts.start.*ID 'Z'"),
    ],
)
def test_a_grid_that_cannot_run_says_why(run_table, grid, cause):
    with pytest.raises(InputError, match=cause):
        on_points(run_table, grid)


def test_a_grid_is_saved_as_it_was_read(tmp_path):
    options = ["k=2,3,3", "prep.pca=[none, 85%, 2]", "restarts.start=[[[1, 2]], [1], a/b.csv]"]
    config = load_config(POINTS, [f"studies.grid.{option}" for option in options])
    assert config.studies.grid["k"] == [2, 3]
    assert config.studies.grid["prep.pca"] == ["none", 0.85, 2]
    (tmp_path / "again.yaml").write_text(dump_config(config, tmp_path), encoding="utf-8")
    assert load_config(tmp_path / "again.yaml") == config
    assert load_config(tmp_path / "again.yaml", ["studies.grid=none"]).studies.grid == {}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_setting_and_figure_has_its_words(iris, starts, language):
    assert list(Wording(language).entry("grid.setting").keys() ^ set(VARIABLE)) == []
    for run in (iris, starts):
        text = compose(replace(run, config=changed(run.config, "report", language=language)))
        shown = set(re.findall(r"figures/(grid\w+)", text))
        assert shown == {name for name in figures.available(run) if name.startswith("grid")}


def test_the_figures_show_every_run(iris, starts):
    with figures.drawn(starts, "grid_curves_1") as (figure, _):
        curves = [list(line.get_ydata()) for axes in figure.axes for line in axes.lines]
    assert curves == [one.curve for one in starts.results.studies.grid.runs]
    with figures.drawn(starts, "grid_panels_1") as (figure, _):
        assert figure.axes[8].get_title() == "(9) K = 4, from A, G, H, J"
    with figures.drawn(iris, "grid_silhouettes") as (figure, _):
        assert [list(line.get_xdata()) for line in figure.axes[0].lines] == [[2, 3, 4]] * 2


def test_each_other_k_has_its_profiles_and_classes(iris):
    text = compose(iris)
    assert re.search(r"\| 2 \| Low petal.* \| 53 \| 5.01 \| 3.37 \| 1.56 \| 0.29 \|", text)
    assert "| 2 | 50 | 3 | 0 |" in text


def test_class_scores_against_their_definitions(iris):
    table = pandas.read_csv(iris.path / "clustered_result.csv")
    classes, clusters = table[iris.results.label_column].to_numpy(), table["cluster"].to_numpy()
    predicted = table.groupby("cluster")[iris.results.label_column].transform(lambda x: x.mode()[0])
    study = iris.results.studies.classes
    macro = precision_recall_fscore_support(classes, predicted, average="macro")[:3]
    assert_allclose(list(study.macro.model_dump().values()), macro)

    together, akin = clusters[:, None] == clusters, classes[:, None] == classes
    p, r = ((together & akin).sum(axis=1) / one.sum(axis=1) for one in (together, akin))
    cubed = [p.mean(), r.mean(), (2 * p * r / (p + r)).mean()]
    assert_allclose(list(study.b_cubed.model_dump().values()), cubed)
    rows = table[iris.results.features]
    apart = np.linalg.norm(rows.groupby(classes).mean() - rows.groupby(predicted).mean(), axis=1)
    assert study.mean_offset == pytest.approx(apart.mean())
