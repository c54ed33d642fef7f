"""Figures with a blade, a box or a bar for each cluster."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.features_study import DOUBTFUL, STABLE
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.lettering import shorten, text_width
from kmeans_report.stages.render.figures.ratings import boxed_features
from kmeans_report.stages.render.figures.style import DASHES, GREY, INK, SIZE, colour, vary


def silhouette(run: Run, words: Wording) -> Figure:
    results, blades = run.results, run.details.silhouettes
    assert results.silhouette is not None
    height, gap = min(60 + 11 * results.k, 390), 0.08 / results.k
    # The values may be thinned, so a blade's thickness comes from the cluster's size.
    thickness = np.array(results.shares)
    ends = np.cumsum(thickness + gap)
    ticks: dict[float, str] = {}
    for middle, title in zip(ends - thickness / 2, layout.cluster_titles(run, words), strict=True):
        if (middle - max(ticks, default=-1)) * height > 8.5:
            ticks[middle] = shorten(title, 150)
    left = max(map(text_width, ticks.values())) + 10
    legend = [(words.say("figures.mean_silhouette"), vary(DASHES, color=INK))]
    figure, (axes,) = layout.panels(1, height, width=290 + left, left=left, top=5, legend=legend)
    for number, (values, end, thick) in enumerate(zip(blades, ends, thickness, strict=True), 1):
        edges = np.linspace(end - thick, end, len(values) + 1).repeat(2)[1:-1]
        axes.fill_betweenx(edges, np.repeat(values, 2), color=colour(number), linewidth=0)
    axes.axvline(results.silhouette, **legend[0][1])
    axes.set_yticks(list(ticks), list(ticks.values()))
    lowest = min(0, *(min(values) - 0.02 for values in blades if values))
    axes.set(xlim=(lowest, 1), ylim=(ends[-1] + gap, 0))
    axes.set_xlabel(words.pick("figures.criteria", "silhouette"))
    return figure


def boxes(run: Run, words: Wording) -> Figure:
    """The most separating measurements, by cluster."""
    k, features = run.results.k, run.results.features
    columns = 1 if k > 16 else 2 if k > 6 else 4
    shown = sorted(boxed_features(run)[: max(2 * columns, 3)], key=features.index)
    columns = 3 if columns == 4 and len(shown) in (5, 6) else columns
    legend = [(title, vary(look, marker="s")) for title, look in layout.cluster_legend(run, words)]
    figure, grid = layout.panels(
        len(shown), 64, columns=columns, width=300 if len(shown) == 1 and k <= 16 else 450,
        left=36, top=20, bottom=14 if legend else 26, legend=legend,
        note=layout.some(words, "figures.some_boxes", len(shown), len(features)),
    )  # fmt: skip
    at, colours = np.arange(k) + 1, [colour(number + 1) for number in range(k)]
    for axes, feature in zip(grid, shown, strict=True):
        five = [(b.low, b.q1, b.median, b.q3, b.high) for b in run.details.boxes[feature]]
        low, q1, median, q3, high = np.transpose(five)
        axes.use_sticky_edges = False
        axes.vlines(at, low, high, GREY, linewidth=0.7, zorder=0.9)
        axes.bar(at, q3 - q1, 0.6, q1, color=colours)
        axes.hlines(median, at - 0.36, at + 0.36, INK, linewidth=1.1)
        axes.set_xlim(0.4, k + 0.6)
        axes.set_title(shorten(words.label(feature), layout.points_across(axes) + 14, SIZE), pad=10)
        layout.whole_numbers(axes, words.say(not legend and "figures.cluster"))
    return figure


def stability(run: Run, words: Wording) -> Figure:
    study = run.results.studies.stability
    assert study
    at = range(1, len(study.jaccard) + 1)
    legend = [(words.say("figures.verdicts"), DASHES)]
    figure, (axes,) = layout.panels(1, 70, width=300 if len(at) <= 12 else 450, legend=legend)
    axes.bar(at, study.jaccard, 0.6, color=[colour(number) for number in at])
    axes.axhline(STABLE, **DASHES)
    axes.axhline(DOUBTFUL, **DASHES)
    axes.set(xlim=(0.4, len(at) + 0.6), ylim=(0, 1), ylabel=words.say("figures.jaccard"))
    layout.whole_numbers(axes, words.say("figures.cluster"))
    return figure
