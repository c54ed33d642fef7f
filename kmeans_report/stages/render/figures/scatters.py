"""Figures of the rows in two dimensions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.records.studies import OtherK
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.layout import MOST_NAMED, Legend
from kmeans_report.stages.render.figures.lettering import shorten
from kmeans_report.stages.render.figures.style import DOT, INK, RED, SIZE, mark
from kmeans_report.stages.render.figures.tags import DISC, Tags

_FEW_ROWS = 40  # so few that each is worth seeing, and naming
_VECTOR_ROWS = 1000  # more would make an SVG or a PDF slow to open


@dataclass(frozen=True)
class View:
    """The drawn rows on a pair of axes. With one feature, the second has no title or meaning."""

    xy: np.ndarray
    titles: Sequence[str]
    rows: list[int] | None = None  # which of the points it holds, if not all


@dataclass(frozen=True)
class Grouping:
    """One way of colouring the rows. Group 0 is noise."""

    title: str
    groups: Sequence[int]
    centers: ArrayLike = ()
    looks: dict[int, int] | None = None  # group -> the cluster that it looks like, if not itself


def scatter(run: Run, words: Wording) -> Figure:
    return _with_classes(run, words, _plane(run, words), run.details.points.centers)


def scatter_axes(run: Run, words: Wording) -> Figure:
    return _with_classes(run, words, _axes(run, words), _on_axes(run, run.results.centroids))


def other_k(run: Run, words: Wording, k: int) -> Figure:
    ours, theirs = run.details.points.centers, run.details.other_k[k].centers
    return _beside(run, words, k, _plane(run, words), ours, theirs)


def other_k_axes(run: Run, words: Wording, k: int) -> Figure:
    ours, theirs = _on_axes(run, run.results.centroids), _on_axes(run, _study(run, k).centroids)
    return _beside(run, words, k, _axes(run, words), ours, theirs)


def alternatives(run: Run, words: Wording) -> Figure:
    found, ours = run.details.alternatives, run.details.points.clusters
    groupings = [Grouping("k-means", ours)]
    for one in found:
        title = words.pick("figures.methods", one.method)
        groupings.append(Grouping(title, one.clusters, looks=_alike(one.clusters, ours)))
    legend = [(words.say("figures.noise"), mark(0))] * any(0 in one.clusters for one in found)
    return _compare(run, words, _plane(run, words), groupings, 3, 100, legend)


def trace(run: Run, words: Wording) -> Figure:
    """Each round's assignment, and the centres that it started from."""
    groupings = [
        Grouping(words.say("figures.round_n", number=number), one.clusters, one.centers)
        for number, one in run.details.trace.items()
    ]
    columns, height = (
        (2, 110) if len(groupings) in (1, 2, 4) else (3, 95 if len(groupings) < 7 else 60)
    )
    legend = [(words.say("figures.round_centre"), DISC)]
    return _compare(run, words, _plane(run, words), groupings, columns, height, legend)


def starts_centers(run: Run, words: Wording) -> Figure:
    """Each method's first centres, joined to its final ones."""
    view, starts = _plane(run, words), run.details.starts
    first, last = DOT | {"marker": "x", "color": RED, "ms": 5, "mew": 1.2}, DISC | {"ms": 5}
    legend = [(words.say("figures.first_centre"), first), (words.say("figures.final_centre"), last)]
    figure, grid = layout.panels(len(starts), 100, top=16, legend=legend)
    for axes, one in zip(grid, starts, strict=True):
        _frame(axes, view, words.pick("figures.methods", one.method))
        axes.plot(
            *view.xy.T,
            **DOT | {"color": "#c8c8c8", "ms": 2.4, "mew": 0},
            rasterized=len(view.xy) > _VECTOR_ROWS,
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
        _draw(left, view, Grouping(title, classes, looks=_alike(classes, found.clusters)))
        _draw(right, view, Grouping(f"{shape}\nk-means", found.clusters, found.centers))
    return figure


def _study(run: Run, k: int) -> OtherK:
    return next(study for study in run.results.studies.k if study.k == k)


def _alike(groups: Sequence[int], clusters: Sequence[int]) -> dict[int, int]:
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
        clusters, height = Grouping("", points.clusters, centers), 175 if k <= MOST_NAMED else 260
        return _compare(run, words, view, [clusters], 1, height, legend, ids=points.ids)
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
    groupings = [
        Grouping(words.say("figures.clusters"), points.clusters, centers),
        Grouping(words.say("figures.classes"), [[*looks, 0][index] for index in points.classes]),
    ]
    key = [(words.say("figures.class_named", name=name), look) for name, look in key]
    return _compare(run, words, view, groupings, 2, 130 if k <= MOST_NAMED else 190, legend, key)


def _beside(
    run: Run, words: Wording, k: int, view: View, ours: ArrayLike, theirs: ArrayLike
) -> Figure:
    own, other = run.details.points.clusters, run.details.other_k[k].clusters
    pair = [
        Grouping(f"K = {run.results.k}", own, ours),
        Grouping(f"K = {k}", other, theirs, dict(enumerate(_study(run, k).colours, 1))),
    ]
    height, legend = 115 if k <= MOST_NAMED else 190, [(words.say("figures.centroid"), DISC)]
    return _compare(run, words, view, pair[:: 1 if k > run.results.k else -1], 2, height, legend)


def _compare(
    run: Run,
    words: Wording,
    view: View,
    groupings: list[Grouping],
    columns: int,
    height: int,
    legend: Legend,
    second_legend: Legend = (),
    ids: Sequence[str] = (),
) -> Figure:
    flat, top = len(view.titles) == 1, 16 if groupings[0].title else 9
    note = layout.notes(
        layout.some(words, "figures.some_rows", len(view.xy), run.results.rows_clustered),
        words.say(flat and "figures.jitter"),
    )
    figure, grid = layout.panels(
        len(groupings),
        70 if flat else height,
        columns=columns,
        left=12 if flat else 46,
        top=top,
        legend=legend,
        second_legend=second_legend,
        note=note,
    )
    centers = np.vstack([np.reshape(grouping.centers, (-1, 2)) for grouping in groupings])
    for axes, grouping in zip(grid, groupings, strict=True):
        axes.update_datalim(centers)  # the same limits for all
        tags = _draw(axes, view, grouping)
        if len(view.xy) == len(ids) <= _FEW_ROWS:
            tags.name(view.xy, ids)
    return figure


def _frame(axes: Axes, view: View, title: str) -> None:
    rooms = axes.bbox.size * 72 / axes.figure.dpi + 14
    across, *upward = (shorten(*fit, SIZE) for fit in zip(view.titles, rooms, strict=False))
    axes.set(title=title, xlabel=across, ylabel="".join(upward))
    if not upward:
        axes.set(yticks=[], ylim=(-1.3, 1.3))
        axes.spines.left.set_visible(False)


def _draw(axes: Axes, view: View, grouping: Grouping) -> Tags:
    _frame(axes, view, grouping.title)
    groups, looks, rows = (
        np.array(grouping.groups)[view.rows or slice(None)],
        grouping.looks or {},
        len(view.xy),
    )
    size = np.clip(0.26 * layout.points_across(axes) / np.sqrt(rows), 2.2, 5)
    for group in np.unique(groups).tolist():
        look = mark(looks.get(group, group)) | {
            "ms": size,
            "alpha": 1 if rows <= _FEW_ROWS else 0.8,
        }
        axes.plot(*view.xy[groups == group].T, **look, rasterized=rows > _VECTOR_ROWS)
    centers = np.reshape(grouping.centers, (-1, 2))
    axes.update_datalim(centers)
    tags = Tags(axes, view.xy[: rows * (rows <= _FEW_ROWS)])
    tags.number(centers, [looks.get(number, number) for number in range(1, len(centers) + 1)])
    return tags


def _plane(run: Run, words: Wording) -> View:
    plane, xy = run.details.plane, np.array(run.details.points.xy)
    titles = [words.label(name) for name in run.results.features[:2]]
    if plane.kind == "components":
        shares = enumerate(plane.explained[:2], 1)
        titles = [words.say("figures.component_share", number=n, share=s) for n, s in shares]
    if len(titles) == 1:  # steps of the golden ratio fill the strip evenly
        xy[:, 1] = 2 * (np.arange(1, len(xy) + 1) * 0.618034 % 1) - 1
    return View(xy, titles)


def _axes(run: Run, words: Wording) -> View:
    points, names = run.details.points, run.config.report.axes
    xy = _on_axes(run, np.transpose(points.values))
    return View(xy, [words.label(name) for name in names], points.valued)


def _on_axes(run: Run, values: ArrayLike) -> np.ndarray:
    return np.array(values)[:, [run.results.features.index(n) for n in run.config.report.axes]]
