"""The tree of hierarchical clustering, on its side so that names can be read."""

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.lettering import shorten, text_width
from kmeans_report.stages.render.figures.style import DASHES, GREY, colour, mark, vary


def dendrogram(run: Run, words: Wording) -> Figure:
    tree = next(one.dendrogram for one in run.details.alternatives if one.dendrogram)
    whole = all(leaf.rows == 1 for leaf in tree.leaves)
    names = [
        shorten(leaf.id, 130) if whole else words.show(leaf.rows, "rows") for leaf in tree.leaves
    ]
    legend = [(words.say("alternatives.cut"), DASHES), *layout.cluster_legend(run, words)]
    figure, (axes,) = layout.panels(
        1, max(8.6 * len(names), 70), left=max(map(text_width, names)) + 10, top=4, legend=legend
    )
    lines = [
        [(low_a, a), (link.height, a), (link.height, b), (low_b, b)]
        for link in tree.links
        for (a, b), (low_a, low_b) in [(link.positions, link.starts)]
    ]
    colours = [colour(link.cluster) if link.cluster else GREY for link in tree.links]
    axes.add_collection(LineCollection(lines, colors=colours, linewidths=1))
    top = max(link.height for link in tree.links) or 1
    for position, leaf in enumerate(tree.leaves):
        axes.plot(-0.015 * top, position, **vary(mark(leaf.cluster), ms=4.5))
    axes.axvline(tree.cut, **DASHES)
    axes.set_yticks(range(len(names)), names)
    axes.set(xlim=(-0.03 * top, 1.03 * top), ylim=(len(names) - 0.4, -0.6))
    axes.set_xlabel(words.say("alternatives.height"))
    axes.spines.left.set_visible(False)
    axes.tick_params(axis="y", length=0)
    return figure
