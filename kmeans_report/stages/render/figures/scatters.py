"""Figures of the rows in two dimensions."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.records.studies import OtherK
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.layout import MOST_NAMED
from kmeans_report.stages.render.figures.plane import (
    VECTOR_ROWS,
    Colouring,
    View,
    axes_view,
    compare,
    draw,
    frame,
    on_axes,
    plane_view,
)
from kmeans_report.stages.render.figures.style import DOT, INK, RED, mark, vary
from kmeans_report.stages.render.figures.tags import DISC


def scatter(run: Run, words: Wording) -> Figure:
    return _with_classes(run, words, plane_view(run, words), run.details.points.centers)


def scatter_axes(run: Run, words: Wording) -> Figure:
    return _with_classes(run, words, axes_view(run, words), on_axes(run, run.results.centroids))


def other_k(run: Run, words: Wording, k: int) -> Figure:
    ours, theirs = run.details.points.centers, run.details.other_k[k].centers
    return _beside(run, words, k, plane_view(run, words), ours, theirs)


def other_k_axes(run: Run, words: Wording, k: int) -> Figure:
    ours, theirs = on_axes(run, run.results.centroids), on_axes(run, _study(run, k).centroids)
    return _beside(run, words, k, axes_view(run, words), ours, theirs)


def alternatives(run: Run, words: Wording) -> Figure:
    found = [one for one in run.details.alternatives if one.method != "kmeans"]
    ours = run.details.points.clusters
    colourings = [Colouring(words.pick("figures.methods", "kmeans"), ours)]
    for one in found:
        title = words.pick("figures.methods", one.method)
        colourings.append(Colouring(title, one.clusters, looks=alike(one.clusters, ours)))
    legend = [(words.say("figures.noise"), mark(0))] * any(0 in one.clusters for one in found)
    columns = 2 if len(colourings) == 4 else 3
    return compare(run, words, plane_view(run, words), colourings, columns, 100, legend)


def trace(run: Run, words: Wording) -> Figure:
    """Each round's assignment, and the centres that it started from."""
    colourings = [
        Colouring(words.say("figures.round_n", number=number), one.clusters, one.centers)
        for number, one in run.details.trace.items()
    ]
    columns, height = (
        (2, 110) if len(colourings) in (1, 2, 4) else (3, 95 if len(colourings) < 7 else 60)
    )
    legend = [(words.say("figures.round_centre"), DISC)]
    return compare(run, words, plane_view(run, words), colourings, columns, height, legend)


def starts_centers(run: Run, words: Wording) -> Figure:
    """Each method's first centres, joined to its final ones."""
    view, starts = plane_view(run, words), run.details.starts
    first, last = vary(DOT, marker="x", color=RED, ms=5, mew=1.2), vary(DISC, ms=5)
    legend = [(words.say("figures.first_centre"), first), (words.say("figures.final_centre"), last)]
    figure, grid = layout.panels(len(starts), 100, top=16, legend=legend)
    for axes, one in zip(grid, starts, strict=True):
        frame(axes, view, words.pick("figures.methods", one.method))
        axes.plot(
            *view.xy.T,
            **vary(DOT, color="#c8c8c8", ms=2.4, mew=0),
            rasterized=len(view.xy) > VECTOR_ROWS,
        )
        begins, ends = np.array(one.first), np.array(one.final)
        if len(view.titles) == 1:  # on one line, the ways would hide each other
            begins[:, 1], ends[:, 1] = 1, -1
        for way in zip(begins, ends, strict=False):
            axes.plot(*np.transpose(way), color=INK, linewidth=0.7)
        axes.plot(*ends.T, **last)
        axes.plot(*begins.T, **first)
    return figure


def synthetic(run: Run, words: Wording) -> Figure:
    """Gaussians and half rings: the true classes beside the clusters found."""
    pictures = run.details.synthetic
    figure, grid = layout.panels(2 * len(pictures), 88, columns=4, left=20, top=26, bottom=14)
    for (name, picture), left, right in zip(pictures.items(), grid[::2], grid[1::2], strict=True):
        view, found = View(np.array(picture.xy), ("", "")), picture.partition
        shape, classes = words.pick("figures.shapes", name), [n + 1 for n in picture.classes]
        title = f"{shape}\n{words.say('figures.true_classes')}"
        draw(left, view, Colouring(title, classes, looks=alike(classes, found.clusters)))
        draw(right, view, Colouring(f"{shape}\nk-means", found.clusters, found.centers))
    return figure


def _study(run: Run, k: int) -> OtherK:
    return next(study for study in run.results.studies.k if study.k == k)


def alike(groups: Sequence[int], clusters: Sequence[int]) -> dict[int, int]:
    """Each group looks like the cluster with which it shares most rows, if that one is free."""
    looks = {0: 0}
    for (group, cluster), _ in Counter(zip(groups, clusters, strict=True)).most_common():
        if group not in looks and cluster not in looks.values():
            looks[group] = cluster
    spare = count(max(clusters) + 1)
    return looks | {group: next(spare) for group in sorted(set(groups) - set(looks))}


def _with_classes(run: Run, words: Wording, view: View, centers: ArrayLike) -> Figure:
    points, agreement, k = run.details.points, run.results.agreement, run.results.k
    legend = [*layout.cluster_legend(run, words), (words.say("figures.centroid"), DISC)]
    if not agreement or points.classes is None:
        clusters, height = Colouring("", points.clusters, centers), 175 if k <= MOST_NAMED else 260
        return compare(run, words, view, [clusters], 1, height, legend, ids=points.ids)
    # A class looks like the cluster that it is matched to, so the differences stand out.
    matched = {name: number for number, name in enumerate(agreement.matched, 1)}
    if k > MOST_NAMED:  # with that many, two of the classes could get one colour
        matched = {name: number for number, name in enumerate(agreement.classes, 1)}
    spare = count(k + 1)
    looks = [matched.get(name) or next(spare) for name in agreement.classes]
    key = [
        (words.label(name, run.results.label_column), mark(look))
        for look, name in sorted(zip(looks, agreement.classes, strict=True))
        if len(looks) <= MOST_NAMED
    ]
    key += [(words.say("figures.no_class"), mark(0))] * (-1 in points.classes)
    colourings = [
        Colouring(words.say("figures.clusters"), points.clusters, centers),
        Colouring(words.say("figures.classes"), [[*looks, 0][index] for index in points.classes]),
    ]
    key = [(words.say("figures.class_named", name=name), look) for name, look in key]
    return compare(run, words, view, colourings, 2, 130 if k <= MOST_NAMED else 190, legend, key)


def _beside(
    run: Run, words: Wording, k: int, view: View, ours: ArrayLike, theirs: ArrayLike
) -> Figure:
    own, other = run.details.points.clusters, run.details.other_k[k].clusters
    pair = [
        Colouring(f"K = {run.results.k}", own, ours),
        Colouring(f"K = {k}", other, theirs, dict(enumerate(_study(run, k).colours, 1))),
    ]
    height, legend = 115 if k <= MOST_NAMED else 190, [(words.say("figures.centroid"), DISC)]
    return compare(run, words, view, pair[:: 1 if k > run.results.k else -1], 2, height, legend)
