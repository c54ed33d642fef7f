"""Figures of the features before clustering."""

from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.exploration import Exploration
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.curves import scree
from kmeans_report.stages.render.figures.heat_maps import shaded_grid
from kmeans_report.stages.render.figures.lettering import shorten
from kmeans_report.stages.render.figures.plane import Colouring, View, draw
from kmeans_report.stages.render.figures.style import SIZE, SLATE, mark


def histograms(run: Run, words: Wording) -> Figure:
    shown = _explored(run).histograms
    figure, grid = layout.panels(
        len(shown), 52, columns=3 if len(shown) in (5, 6, 9) else 4, left=34, top=8,
        width=min(layout.WIDTH, 170 * len(shown) + 60), note=_some(run, words, len(shown)),
    )  # fmt: skip
    for axes, one in zip(grid, shown, strict=True):
        axes.stairs(one.counts, one.edges, fill=True, color=SLATE)
        axes.set_xlabel(shorten(words.label(one.feature), layout.points_across(axes) + 24, SIZE))
        axes.locator_params(axis="y", integer=True)
    return figure


def correlations(run: Run, words: Wording) -> Figure:
    found = _explored(run)
    names = columns = [words.label(name) for name in found.correlated]
    if len(names) > 5:  # too many to name across
        columns = [f"({number})" for number in range(1, len(names) + 1)]
        names = [f"{name} {number}" for name, number in zip(names, columns, strict=True)]
    meaning, note = words.say("explore.correlation"), _some(run, words, len(names))
    return shaded_grid(np.array(found.correlations), names, columns, meaning, note, (-1, 1), 2)


def pairs(run: Run, words: Wording) -> Figure:
    points, results, paired = run.details.points, run.results, _explored(run).paired
    values = {name: points.values[results.features.index(name)] for name in paired}
    classes = results.agreement.classes if results.agreement else []
    groups, legend = [1] * len(points.ids), []
    if points.classes and len(classes) <= layout.MOST_NAMED:
        assert results.agreement
        # As in the scatter plot, a class looks like the cluster that it is matched to.
        order = list(dict.fromkeys([*filter(None, results.agreement.matched), *classes]))
        groups = [order.index(classes[code]) + 1 if code >= 0 else 0 for code in points.classes]
        legend = [
            (words.label(name, results.label_column), mark(n)) for n, name in enumerate(order, 1)
        ]
    views = [
        View(np.transpose([values[a], values[b]]), [*map(words.label, (a, b))], points.valued)
        for a, b in combinations(paired, 2)
    ]
    note = layout.notes(
        _some(run, words, len(paired)),
        layout.some(words, "figures.some_rows", len(points.valued), results.rows_clustered),
    )
    height, width = (130, 280) if len(views) == 1 else (84, layout.WIDTH)
    figure, grid = layout.panels(len(views), height, width=width, legend=legend, note=note)
    for axes, view in zip(grid, views, strict=True):
        draw(axes, view, Colouring("", groups))
    return figure


def components(run: Run, words: Wording) -> Figure:
    return scree(words, _explored(run).explained)


def _explored(run: Run) -> Exploration:
    assert run.details.exploration
    return run.details.exploration


def _some(run: Run, words: Wording, shown: int) -> str:
    return layout.some(words, "figures.separating", shown, len(run.results.features))
