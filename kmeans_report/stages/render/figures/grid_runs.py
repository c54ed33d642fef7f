"""Figures of the runs of `studies.grid`."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.grid import grouped
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.layout import (
    MOST_NAMED,
    WIDTH,
    panels,
    points_across,
    whole_numbers,
)
from kmeans_report.stages.render.figures.lettering import shorten, text_width
from kmeans_report.stages.render.figures.plane import Colouring, compare, plane_view
from kmeans_report.stages.render.figures.scatters import alike
from kmeans_report.stages.render.figures.style import DOT, INK, RED, SIZE, mark, vary
from kmeans_report.stages.render.grid_names import GridNames, curve_panels


def grid_curves(run: Run, words: Wording, part: slice) -> Figure:
    names = GridNames(run, words)
    groups = curve_panels(names.study)[part]
    columns, width = _columns(len(groups)), 340 if len(groups) == 1 else WIDTH
    height = _height(len(groups), 120) - 10
    figure, grid = panels(len(groups), height, columns=columns, width=width, top=26)
    for axes, runs in zip(grid, groups, strict=True):
        keys, room = names.differing(runs), points_across(axes)
        labels = [names.numbered(one, keys) for one in runs]
        if max(map(text_width, labels)) > room - 20:
            labels = [words.say("grid.run", number=one.number) for one in runs]
        for number, (one, label) in enumerate(zip(runs, labels, strict=True), 1):
            axes.plot(one.curve, **_line(number), markevery=1 + len(one.curve) // 25, label=label)
        if 1 < len(runs) <= MOST_NAMED:
            axes.legend(loc="upper right", ncols=1 + (len(runs) > 8), labelspacing=0.2)
            if columns > 2:  # too narrow for a legend beside the curves
                low, high = axes.get_ylim()
                axes.set_ylim(top=high + (high - low) * min(10 * len(runs) / height, 1))
        axes.set_ylabel(words.capitalized(words.cost_name(runs[0].distance)))
        axes.set_title(shorten(names.shared(runs), room + 14, SIZE), pad=13)
        axes.grid(axis="y")
        whole_numbers(axes, words.say("figures.round"))
    return figure


def grid_panels(run: Run, words: Wording, part: slice) -> Figure:
    names, pictures = GridNames(run, words), run.details.grid[part]
    keys, columns = names.differing(names.study.runs), _columns(len(pictures))
    colourings = []
    for one, picture in zip(names.study.runs[part], pictures, strict=True):
        title = shorten(names.numbered(one, keys), WIDTH / columns - 8, SIZE - 1)
        looks = alike(picture.clusters, run.details.points.clusters)
        colourings.append(Colouring(title, picture.clusters, looks=looks))
    first = vary(DOT, marker="x", color=RED, ms=6, mew=1.2)
    last = vary(DOT, marker="P", color=INK, mec="white", ms=7, mew=0.5)
    legend = [(words.say("figures.centroid"), last)]
    legend += [(words.say("figures.first_centre"), first)] * any(one.first for one in pictures)
    legend += [(words.say("grid.left_out"), mark(0))] * any(0 in one.clusters for one in pictures)
    view = plane_view(run, words)
    figure = compare(run, words, view, colourings, columns, _height(len(pictures), 105), legend)
    marked = [point for picture in pictures for point in picture.first + picture.centers]
    for axes, picture in zip(figure.axes, pictures, strict=True):
        axes.update_datalim(marked)  # the same limits for all
        # A title may reach over the axis' labels, as far as the panel's own edge.
        axes.title.set(fontsize=SIZE - 1, x=0.5 - 18 / points_across(axes) * (len(view.titles) > 1))
        axes.plot(*np.reshape(picture.first, (-1, 2)).T, **first)
        axes.plot(*np.transpose(picture.centers), **last)
    return figure


def grid_silhouettes(run: Run, words: Wording) -> Figure:
    """Against K, with a line for each choice of the other settings."""
    names = GridNames(run, words)
    scored = [one for one in names.study.runs if one.silhouette is not None]
    keys = [key for key in names.differing(scored) if key != "k"]
    lines = grouped(sorted(scored, key=lambda one: one.k), lambda one: names.described(one, keys))
    legend = [(names.described(line[0], keys), _line(n)) for n, line in enumerate(lines, 1) if keys]
    figure, (axes,) = panels(1, 110, width=340, legend=legend)
    for number, line in enumerate(lines, 1):
        axes.plot([one.k for one in line], [one.silhouette or 0 for one in line], **_line(number))
    axes.set_ylabel(words.pick("figures.criteria", "silhouette"))
    axes.grid(axis="y")
    whole_numbers(axes, words.say("figures.k"))
    return figure


def _columns(count: int) -> int:
    return 2 if count in (1, 2, 4) else 3


def _height(count: int, most: int) -> int:
    """Three rows of panels are lower, so that the figure is not shrunk to fit a page."""
    return most if count <= 6 else 66


def _line(number: int) -> dict[str, Any]:
    return vary(mark(number), linestyle="-")
