"""Drawing the rows on a pair of axes, coloured in one way or in several."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.layout import Legend
from kmeans_report.stages.render.figures.lettering import shorten
from kmeans_report.stages.render.figures.style import SIZE, mark, vary
from kmeans_report.stages.render.figures.tags import Tags

_FEW_ROWS = 40  # so few that each is worth seeing, and naming
VECTOR_ROWS = 1000  # more would make an SVG or a PDF slow to open


@dataclass(frozen=True)
class View:
    """The drawn rows on a pair of axes. With one feature, the second has no title or meaning."""

    xy: np.ndarray
    titles: Sequence[str]
    rows: list[int] | None = None  # which of the points it holds, if not all


@dataclass(frozen=True)
class Colouring:
    """One way of colouring the rows. Group 0 is noise."""

    title: str
    groups: Sequence[int]
    centers: ArrayLike = ()
    looks: dict[int, int] | None = None  # group -> the cluster that it looks like, if not itself


def compare(
    run: Run,
    words: Wording,
    view: View,
    colourings: list[Colouring],
    columns: int,
    height: int,
    legend: Legend,
    second_legend: Legend = (),
    ids: Sequence[str] = (),
) -> Figure:
    flat, top = len(view.titles) == 1, 16 if colourings[0].title else 9
    note = layout.notes(
        layout.some(words, "figures.some_rows", len(view.xy), run.results.rows_clustered),
        words.say(flat and "figures.jitter"),
    )
    figure, grid = layout.panels(
        len(colourings),
        70 if flat else height,
        columns=columns,
        left=12 if flat else 46,
        top=top,
        legend=legend,
        second_legend=second_legend,
        note=note,
    )
    centers = np.vstack([np.reshape(colouring.centers, (-1, 2)) for colouring in colourings])
    for axes, colouring in zip(grid, colourings, strict=True):
        axes.update_datalim(centers)  # the same limits for all
        tags = draw(axes, view, colouring)
        if len(view.xy) == len(ids) <= _FEW_ROWS:
            tags.name(view.xy, ids)
    return figure


def frame(axes: Axes, view: View, title: str) -> None:
    rooms = layout.points_across(axes), axes.bbox.height * 72 / axes.figure.dpi
    across, *upward = (
        shorten(t, room + 14, SIZE) for t, room in zip(view.titles, rooms, strict=False)
    )
    axes.set(title=title, xlabel=across, ylabel="".join(upward))
    if not upward:
        axes.set(yticks=[], ylim=(-1.3, 1.3))
        axes.spines.left.set_visible(False)


def draw(axes: Axes, view: View, colouring: Colouring) -> Tags:
    frame(axes, view, colouring.title)
    groups, looks, rows = (
        np.array(colouring.groups)[view.rows or slice(None)],
        colouring.looks or {},
        len(view.xy),
    )
    size = np.clip(0.26 * layout.points_across(axes) / np.sqrt(rows), 2.2, 5)
    for group in np.unique(groups).tolist():
        look = vary(
            mark(looks.get(group, group)),
            ms=size,
            alpha=1 if rows <= _FEW_ROWS else 0.8,
        )
        axes.plot(*view.xy[groups == group].T, **look, rasterized=rows > VECTOR_ROWS)
    centers = np.reshape(colouring.centers, (-1, 2))
    axes.update_datalim(centers)
    tags = Tags(axes, view.xy[: rows * (rows <= _FEW_ROWS)])
    tags.number(centers, [looks.get(number, number) for number in range(1, len(centers) + 1)])
    return tags


def plane_view(run: Run, words: Wording) -> View:
    plane, xy = run.details.plane, np.array(run.details.points.xy)
    titles = [words.label(name) for name in run.results.features[:2]]
    if plane.kind == "components":
        shares = enumerate(plane.explained[:2], 1)
        titles = [words.say("figures.component_share", number=n, share=s) for n, s in shares]
    if len(titles) == 1:  # steps of the golden ratio fill the strip evenly
        xy[:, 1] = 2 * (np.arange(1, len(xy) + 1) * 0.618034 % 1) - 1
    return View(xy, titles)


def axes_view(run: Run, words: Wording) -> View:
    points, names = run.details.points, run.config.report.axes
    xy = on_axes(run, np.transpose(points.values))
    return View(xy, [words.label(name) for name in names], points.valued)


def on_axes(run: Run, values: ArrayLike) -> np.ndarray:
    return np.array(values)[:, [run.results.features.index(n) for n in run.config.report.axes]]
