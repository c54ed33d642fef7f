"""The silhouette plots of several K, side by side."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.style import DASHES, INK, colour, vary


def other_silhouettes(run: Run, words: Wording) -> Figure:
    results, details = run.results, run.details
    own = results.k, results.silhouette, details.silhouettes, list(range(1, results.k + 1))
    others = [
        (one.k, one.silhouette, details.other_k[one.k].silhouettes, one.colours)
        for one in results.studies.k
    ]
    shown = [one for one in sorted([own, *others], key=lambda one: one[0]) if any(one[2])]
    mean_line = vary(DASHES, color=INK)
    legend = [(words.say("figures.mean_of_each"), mean_line)]
    columns = 2 if len(shown) == 4 else 3
    figure, grid = layout.panels(len(shown), 90, columns=columns, left=20, top=16, legend=legend)
    lowest = min(0, *(min(blade) - 0.02 for _, _, blades, _ in shown for blade in blades if blade))
    for axes, (k, mean, blades, colours) in zip(grid, shown, strict=True):
        sizes = np.array([len(blade) for blade in blades])  # all are thinned by one factor
        ends = np.cumsum(sizes + 0.08 * sizes.sum() / k)
        for blade, end, look in zip(blades, ends, colours, strict=True):
            edges = np.linspace(end - len(blade), end, len(blade) + 1).repeat(2)[1:-1]
            axes.fill_betweenx(edges, np.repeat(blade, 2), color=colour(look), linewidth=0)
        axes.axvline(mean or 0, **mean_line)
        axes.set(xlim=(lowest, 1), ylim=(ends[-1], 0), yticks=[])
        axes.set_title(words.say("figures.k_and_mean", count=k, mean=mean))
        axes.set_xlabel(words.pick("figures.criteria", "silhouette"))
    return figure
