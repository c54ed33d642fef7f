"""A figure with fixed margins, in points. Measuring every label would double the time."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.lettering import shorten, text_width
from kmeans_report.stages.render.figures.style import GREY, SMALL, mark, vary
from kmeans_report.stages.render.names import cluster_names

Legend = Sequence[tuple[str, dict[str, Any]]]  # labels, and the properties of their lines

WIDTH = 450  # the text width of an A4 page
MOST_NAMED = 12  # clusters or classes in a legend
LINE = 10.5  # the height of a line of text


def panels(
    count: int = 1,
    height: float = 110,
    *,
    columns: int = 3,
    width: float = WIDTH,
    left: float = 46,
    top: float = 9,
    bottom: float = 26,
    legend: Legend = (),
    second_legend: Legend = (),
    note: str = "",
) -> tuple[Figure, list[Axes]]:
    """Axes of this height, each with these margins, above a legend and a note in small type."""
    columns = min(columns, count)
    keys = [(key, _across(key, width)) for key in (second_legend, legend) if key]
    feet = [LINE * bool(note), *(LINE * ceil(len(key) / across) + 2 for key, across in keys)]
    cell, row = (width - 4) / columns, top + height + bottom
    total = row * ceil(count / columns) + sum(feet) + 2
    figure = Figure((width / 72, total / 72))
    for index in range(count):
        x, y = index % columns * cell + left, total - (index // columns + 1) * row + bottom
        axes = figure.add_axes((x / width, y / total, (cell - left - 4) / width, height / total))
        axes.xaxis.set_major_locator(MaxNLocator(int(cell - left) // 40 + 2, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(int(height) // 24 + 2, steps=[1, 2, 5, 10]))
    for (key, across), foot in zip(keys, accumulate(feet), strict=False):
        handles = [Line2D([], [], **vary(look, ms=look.get("ms", 5))) for _, look in key]
        place, blanks = (0.5, foot / total), ["-"] * len(key)
        box = figure.legend(handles, blanks, loc="lower center", bbox_to_anchor=place, ncols=across)
        for text, (label, _) in zip(box.texts, key, strict=True):
            text.set_text(shorten(label, width - 40))  # now, or one that starts with "_" is lost
    figure.text(0.5, 3 / total, note, ha="center", size=SMALL, color=GREY)
    return figure, figure.axes


def _across(legend: Legend, width: float) -> int:
    """As many columns as fit. matplotlib fills a legend column by column."""
    widths = [text_width(label) + 24 for label, _ in legend]
    spans = {n: sum(map(max, np.array_split(widths, n))) for n in range(2, len(widths) + 1)}
    return max((n for n, span in spans.items() if span < width), default=1)


def points_across(axes: Axes) -> float:
    return axes.bbox.width * 72 / axes.figure.dpi


def whole_numbers(axes: Axes, title: str) -> None:
    """Make the horizontal axis one that counts."""
    bins = int(points_across(axes)) // 15 + 1
    axes.xaxis.set_major_locator(
        MaxNLocator(bins, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
    )
    axes.set_xlabel(title)


def cluster_titles(run: Run, words: Wording) -> list[str]:
    names = enumerate(cluster_names(run), 1)
    return [words.say("figures.cluster_named", cluster=number, name=name) for number, name in names]


def cluster_legend(run: Run, words: Wording) -> Legend:
    """Empty for many clusters, which only their numbers tell apart."""
    titles = cluster_titles(run, words) if run.results.k <= MOST_NAMED else []
    return [(title, mark(number)) for number, title in enumerate(titles, 1)]


def some(words: Wording, key: str, shown: int, total: int) -> str:
    """The note that owns up to showing a part."""
    return words.say(shown < total and key, shown=shown, total=total)


def notes(*texts: str) -> str:
    return " · ".join(filter(None, texts))
