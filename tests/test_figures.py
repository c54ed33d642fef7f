"""Every figure of runs of every shape: what it shows is the run's, and its text can be read."""

import sys
from dataclasses import replace
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.font_manager import fontManager
from paths import ROOT, STUDIES
from PIL import Image

from kmeans_report.config import changed
from kmeans_report.stages.render import figures
from kmeans_report.stages.render.figures import style

IRIS = ROOT / "configs" / "iris_k3.yaml"


@pytest.fixture(scope="module")
def iris(run_table):
    studies = (f"studies.{study}=true" for study in STUDIES)
    axes = "report.axes=[sepal_length,sepal_width]"
    return run_table(IRIS, *studies, "studies.k=[4]", "prep.pca=3", axes)


@pytest.fixture
def run_values(run_table, tmp_path):
    def invoke(values, k, *settings):
        names = [f"a_very_long_name_that_ends_in_its_own_number_{i}" for i in range(len(values.T))]
        np.savetxt(tmp_path / "t.csv", values, "%.6f", ",", header=",".join(names), comments="")
        quick = ("select_k.max=4", "restarts.polish=false", "restarts.count=2")
        return run_table(tmp_path / "t.csv", *quick, *settings, k=k)

    return invoke


def dressed(run, **settings):
    return replace(run, config=changed(run.config, "report", **settings))


def figure_of(run, name):
    with figures.drawn(run, name) as (figure, _):
        return figure


def written(run, name):
    """The figure's size in quarter points, and each text that is drawn, with the box around it."""
    with figures.drawn(run, name) as (figure, missing):
        assert not missing
        figure.set_dpi(288)
        renderer, texts = FigureCanvasAgg(figure).get_renderer(), []

        def record(text, _):
            if text.get_visible() and text.get_text():
                if isinstance(text, matplotlib.text.Annotation):
                    text.update_positions(renderer)
                box = matplotlib.text.Text.get_window_extent(text, renderer)
                texts.append((text.get_text(), box.padded(-4)))

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(matplotlib.text.Text, "draw", record)
            figure.draw(renderer)
        return figure.bbox, texts


def assert_legible(run, names):
    for name in set(names) & set(figures.available(run)):
        page, texts = written(run, name)
        assert page.width <= 4 * 450 and page.height < 4 * 480, name
        for text, box in texts:
            assert page.contains(*box.min) and page.contains(*box.max), (name, text)
        for (first, a), (second, b) in combinations(texts, 2):
            assert not a.overlaps(b), (name, first, second)


def test_all_of_iris_is_legible(iris):
    assert {"elbow", "profile", "trace", "other_k_axes_4"} <= set(figures.available(iris))
    assert_legible(iris, figures.available(iris))
    assert_legible(dressed(iris, language="zh"), ["flow_chart", "profile", "elbow", "scatter"])


@pytest.mark.parametrize(
    ("rows", "features", "k", "offset"),
    [(50, 1, 3, 0), (30, 2, 1, 1e9), (120, 60, 6, 0), (300, 3, 30, -1e4), (420, 2, 200, 0)],
)
def test_tables_of_any_shape_are_legible(run_values, rows, features, k, offset):
    run = run_values(np.random.default_rng(rows).random((rows, features)) + offset, k)
    assert_legible(run, ["profile", "scatter", "silhouette", "elbow", *["boxes"] * (k < 200)])


def test_the_scatter_draws_each_cluster_with_its_own_rows_and_colour(iris):
    clouds = figure_of(iris, "scatter").axes[0].lines[:3]
    assert [len(cloud.get_xdata()) for cloud in clouds] == iris.results.sizes
    assert [cloud.get_color() for cloud in clouds] == [style.colour(n) for n in (1, 2, 3)]


def test_a_cluster_keeps_its_colour_under_another_k(iris):
    setosa = [
        next(line for line in axes.lines if len(line.get_xdata()) == 50).get_color()
        for axes in figure_of(iris, "other_k_4").axes
    ]
    assert setosa[0] == setosa[1]


def test_no_two_clusters_look_alike():
    assert len({str(style.mark(number)) for number in range(1, 201)}) == 200


def test_the_confusion_matrix_runs_down_its_diagonal(iris):
    counts = figure_of(iris, "confusion").axes[0].collections[0].get_array().reshape(3, 3)
    assert np.trace(counts) == iris.results.agreement.correct
    assert np.trace(iris.results.agreement.confusion) < iris.results.agreement.correct


def test_the_elbow_gives_the_falls_around_the_k_used(iris):
    sse = [point.sse for point in iris.results.selection.curves]
    texts = [text.get_text() for text in figure_of(iris, "elbow").axes[0].texts]
    assert texts[-2:] == [f"−{1 - sse[k] / sse[k - 1]:.0%}" for k in (2, 3)]
    assert any(text.startswith("K = 3: used") for text in texts)


def test_the_profile_shows_the_users_names_and_labels_as_text(iris):
    run = dressed(
        iris, cluster_names={2: r"$\oops$"}, labels={"petal_width": "销售额 ğ"}, row_name="irises"
    )
    texts = " ".join(text for text, _ in written(run, "profile")[1])
    assert r"2: $\oops$" in texts and "销售额 ğ" in texts and "50 irises (33.3%)" in texts
    bars = figure_of(run, "profile").axes[0].patches
    z = np.transpose([profile.z for profile in run.results.profiles]).ravel()
    assert np.corrcoef([bar.get_width() for bar in bars], z)[0, 1] == pytest.approx(1)


def test_ratings_are_lines_and_never_boxes(run_values):
    rng = np.random.default_rng(1)
    answers = rng.uniform(1.5, 4.5, (2, 6))[np.arange(80) % 2] + rng.normal(0, 0.7, (80, 6))
    run = run_values(answers.round().clip(1, 5), 2)
    assert "boxes" not in figures.available(run)
    lines = figure_of(run, "profile").axes[0].lines
    assert [list(line.get_xdata()) for line in lines[:2]] == [p.means for p in run.results.profiles]
    assert_legible(run, ["profile"])


def test_every_format_is_written_and_missing_characters_are_named(iris, tmp_path):
    run = dressed(iris, figure_formats=["svg", "pdf"], cluster_names={1: "额ğ\U00016f00"})
    assert figures.draw_figures(run, ["confusion"], tmp_path) == "\U00016f00"
    files = {path.suffix: path for path in (tmp_path / "figures").iterdir()}
    assert b"<svg" in files[".svg"].read_bytes() and files[".pdf"].read_bytes().startswith(b"%PDF")
    with Image.open(files[".png"]) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_matplotlibs_state_is_neither_read_nor_changed(iris, tmp_path):
    run, picture = dressed(iris, language="zh"), tmp_path / "figures" / "convergence.png"
    fonts, loaded = list(fontManager.ttflist), "matplotlib.pyplot" in sys.modules
    figures.draw_figures(run, ["convergence"], tmp_path)
    before = picture.read_bytes()
    with matplotlib.rc_context({"text.usetex": True, "savefig.bbox": "tight", "font.size": 30}):
        figures.draw_figures(run, ["convergence"], tmp_path)
        assert matplotlib.rcParams["font.size"] == 30
    assert picture.read_bytes() == before
    assert fontManager.ttflist == fonts and ("matplotlib.pyplot" in sys.modules) == loaded
