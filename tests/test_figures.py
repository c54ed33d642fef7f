"""Every figure of runs of every shape: no text is cut off or lies on other text."""

import random
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.colors import to_rgb
from paths import ROOT, STUDIES
from PIL import Image

from kmeans_report.stages.render import figures
from kmeans_report.stages.render.figures import sheet
from kmeans_report.stages.render.figures.axis import Axis
from kmeans_report.stages.render.figures.palette import cluster_mark

IRIS = ROOT / "configs" / "iris_k3.yaml"


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(
        IRIS,
        *(f"studies.{study}=true" for study in STUDIES),
        "studies.k=[4]",
        "prep.pca=3",
        "report.axes=[sepal_length,sepal_width]",
    )


def text_boxes(run, name, folder, monkeypatch):
    boxes = []
    write = sheet.Sheet.text

    def record(self, x, y, text, align=0.5, size=sheet.SIZE, colour="#000000", upright=False):
        length, half = sheet.text_width(text, size), 0.4 * size
        before, after = align * length, (1 - align) * length
        if text and upright:
            boxes.append((text, x - half, y - after, x + half, y + before))
        elif text:
            boxes.append((text, x - before, y - half, x + after, y + half))
        write(self, x, y, text, align, size, colour, upright)

    with monkeypatch.context() as patch:
        patch.setattr(sheet.Sheet, "text", record)
        figures.draw_figures(run, [name], folder)
    return boxes


def assert_legible(run, folder, monkeypatch):
    for name in figures.available(run):
        boxes = text_boxes(run, name, folder, monkeypatch)
        with Image.open(folder / "figures" / f"{name}.png") as image:
            width, height = (side * 72 / sheet.DPI for side in image.size)
        assert width <= sheet.WIDTH and height < 640, name
        for text, left, top, right, bottom in boxes:
            assert 0 <= left < right <= width and 0 <= top < bottom <= height, (name, text)
        for a, b in combinations(boxes, 2):
            apart = a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2]
            assert apart, (name, a[0], b[0])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_iris_has_every_figure_and_all_are_legible(iris, language, tmp_path, monkeypatch):
    assert len(figures.available(iris)) == 22
    report = iris.config.report.model_copy(update={"language": language})
    run = type(iris)(**{**vars(iris), "config": iris.config.model_copy(update={"report": report})})
    assert_legible(run, tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("rows", "features", "k", "offset"),
    [(50, 1, 3, 0), (30, 2, 1, 1e9), (120, 60, 4, 0), (300, 3, 30, -1e4), (420, 2, 200, 0)],
)
def test_tables_of_any_shape_are_legible(
    run_table, tmp_path, monkeypatch, rows, features, k, offset
):
    values = np.random.default_rng(rows).random((rows, features)) + offset
    names = ",".join(f"a_very_long_name_that_ends_in_its_own_number_{i}" for i in range(features))
    np.savetxt(tmp_path / "t.csv", values, "%.6f", ",", header=names, comments="")
    run = run_table(tmp_path / "t.csv", "select_k.max=4", "restarts.polish=false", k=k)
    assert_legible(run, tmp_path, monkeypatch)


@pytest.mark.parametrize("name", ["silhouette", "boxes", "stability"])
def test_a_cluster_keeps_its_colour(iris, name, tmp_path):
    figures.draw_figures(iris, [name], tmp_path)
    with Image.open(tmp_path / "figures" / f"{name}.png") as image:
        pixels = np.asarray(image.convert("RGB")) / 255
    middles = []
    for number in (1, 2, 3):
        down, across = np.nonzero(abs(pixels - to_rgb(cluster_mark(number).colour)).max(2) < 0.03)
        middles.append(down.mean() if name == "silhouette" else across.min())
    assert middles == sorted(middles)


def test_no_two_clusters_look_alike():
    marks = [cluster_mark(number) for number in range(1, 201)]
    assert len(set(marks)) == 200
    assert len({mark.colour for mark in marks[:10]}) == len({m.shape for m in marks[:10]}) == 10


def test_a_users_matplotlibrc_changes_nothing(iris, tmp_path):
    picture = tmp_path / "figures" / "k_curves.png"
    figures.draw_figures(iris, ["k_curves"], tmp_path)
    before = picture.read_bytes()
    with matplotlib.rc_context({"text.usetex": True, "text.hinting": "none", "font.size": 30}):
        figures.draw_figures(iris, ["k_curves"], tmp_path)
    assert picture.read_bytes() == before


def test_tick_labels_say_where_they_stand():
    rng = random.Random(3)
    for _ in range(300):
        span = 10 ** rng.uniform(-12, 12)
        low = span * rng.choice([0, -0.5, 3, -1e3, 1e6])
        ticks = Axis.over([low, low + span]).ticks(150, lambda label: 5 * len(label))
        assert ticks
        for value, label in ticks:
            assert float(label.replace("−", "-")) == pytest.approx(value, rel=0, abs=span * 1e-6)


def test_the_scatter_draws_each_cluster_with_its_own_number_of_rows(iris, tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(sheet.Sheet, "marks", lambda _, at, mark, *more: drawn.append((at, mark)))
    figures.draw_figures(iris, ["scatter"], tmp_path)
    clouds = [(mark, len(at)) for at, mark in drawn if np.ndim(at) == 2]
    assert clouds[:3] == [(cluster_mark(n), size) for n, size in enumerate(iris.results.sizes, 1)]
