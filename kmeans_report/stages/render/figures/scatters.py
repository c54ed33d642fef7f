"""Figures of the rows in two dimensions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.axis import Axis
from kmeans_report.stages.render.figures.palette import (
    INK,
    NOISE,
    RING,
    WHITE,
    Mark,
    cluster_mark,
    solid,
)
from kmeans_report.stages.render.figures.panels import Frame, Legend, Panel, lay_out
from kmeans_report.stages.render.figures.sheet import Sheet, arrow
from kmeans_report.stages.render.figures.tags import CROSS, CROWD, DISC, Tags
from kmeans_report.stages.render.figures.words import say

_MAX_LEGEND = 12
_FEW_ROWS = 40  # so few that each is worth seeing, and naming


@dataclass(frozen=True)
class View:
    """The drawn rows on a pair of axes."""

    xy: np.ndarray
    titles: tuple[str, str]
    flat: bool = False  # one feature: the heights mean nothing
    rows: list[int] | None = None  # which of the points it holds, if not all

    def frame(self, title: str = "", legend: Legend = (), also: ArrayLike = ()) -> Frame:
        x, y = np.vstack([self.xy, np.reshape(also, (-1, 2))]).T
        upward = Axis(-1.3, 1.3, named=[]) if self.flat else Axis.over(y, self.titles[1])
        return Frame(Axis.over(x, self.titles[0]), upward, title, legend)


@dataclass(frozen=True)
class Grouping:
    """One way of colouring the rows. Group 0 is noise."""

    title: str
    groups: Sequence[int]
    centers: ArrayLike = ()
    legend: Legend = ()


def scatter(run: Run) -> Sheet:
    return _clusters_and_classes(run, _plane(run), run.details.points.centers)


def scatter_axes(run: Run) -> Sheet:
    return _clusters_and_classes(run, _axes(run), _on_axes(run, run.results.centroids))


def other_k(run: Run, k: int) -> Sheet:
    return _beside(run, k, _plane(run), run.details.points.centers, run.details.other_k[k].centers)


def other_k_axes(run: Run, k: int) -> Sheet:
    study = next(study for study in run.results.studies.k if study.k == k)
    ours, theirs = _on_axes(run, run.results.centroids), _on_axes(run, study.centroids)
    return _beside(run, k, _axes(run), ours, theirs)


def alternatives(run: Run) -> Sheet:
    found = run.details.alternatives
    groupings = [Grouping("k-means", run.details.points.clusters)]
    groupings += [Grouping(say(run, one.method), one.clusters) for one in found]
    legend = [(say(run, "noise"), NOISE)] if any(0 in one.clusters for one in found) else []
    return _compare(run, _plane(run, short=True), groupings, 3, 115, legend)[0]


def trace(run: Run) -> Sheet:
    rounds = list(run.details.trace.items())
    groupings = [Grouping(say(run, "round_n", n), one.clusters, one.centers) for n, one in rounds]
    legend = [*_cluster_legend(run, len(rounds[0][1].centers)), (say(run, "round_centre"), DISC)]
    columns, height = (2, 130) if len(rounds) <= 6 else (3, 90)
    return _compare(run, _plane(run, short=True), groupings, columns, height, legend)[0]


def starts_centers(run: Run) -> Sheet:
    view, starts = _plane(run, short=True), run.details.starts
    centers = [point for one in starts for point in (*one.first, *one.final)]
    frames = [view.frame(say(run, one.method), also=centers) for one in starts]
    first, last = Mark("x", RING.colour, None, 1.3), Mark("o", INK, WHITE, 1.1)
    legend = [(say(run, "first_centre"), first), (say(run, "final_centre"), last)]
    sheet, panels = lay_out(frames, 60 if view.flat else 115, 3, legend)
    for panel, one in zip(panels, starts, strict=True):
        sheet.marks(panel.place(view.xy), solid("o", "#c8c8c8"), _dot_size(panel, view) * 0.8)
        begins, ends = panel.place(one.first), panel.place(one.final)
        if view.flat:  # on one line, the arrows would hide each other
            begins[:, 1], ends[:, 1] = panel.top + 8, panel.top + panel.height - 8
        size = 5.5 if len(begins) <= _MAX_LEGEND else 3
        sheet.marks(ends, last, size)
        for way in zip(begins, ends, strict=False):
            arrow(sheet, way, INK)
        sheet.marks(begins, first, size)
    return sheet


def synthetic(run: Run) -> Sheet:
    parts = []
    for name, picture in run.details.synthetic.items():
        view, found = View(np.array(picture.xy), ("x", "y")), picture.partition
        classes = _recoloured(picture.classes, found.clusters)
        parts.append((view, Grouping(say(run, f"{name}_true"), classes)))
        parts.append((view, Grouping(say(run, f"{name}_found"), found.clusters, found.centers)))
    frames = [view.frame(grouping.title) for view, grouping in parts]
    sheet, panels = lay_out(frames, 115, 2, [(say(run, "centroid"), DISC)])
    for panel, (view, grouping) in zip(panels, parts, strict=True):
        _draw(panel, view, grouping)
    return sheet


def _recoloured(groups: list[int], clusters: list[int]) -> list[int]:
    """Number the groups so that each looks like the cluster with which it shares most rows."""
    looks: dict[int, int] = {}
    for (group, cluster), _ in Counter(zip(groups, clusters, strict=True)).most_common():
        if group not in looks and cluster not in looks.values():
            looks[group] = cluster
    spare = count(max(clusters) + 1)
    looks |= {group: next(spare) for group in sorted(set(groups) - set(looks))}
    return [looks[group] for group in groups]


def _clusters_and_classes(run: Run, view: View, centers: ArrayLike) -> Sheet:
    points, agreement, k = run.details.points, run.results.agreement, run.results.k
    legend = _cluster_legend(run, k, named=True)
    if not agreement or points.classes is None:
        clusters = Grouping("", points.clusters, centers)
        height = 240 if k <= _MAX_LEGEND else 340
        legend = [*legend, *_centroid_legend(run, k)]
        sheet, (tags,) = _compare(run, view, [clusters], 1, height, legend)
        if len(view.xy) == len(points.ids) <= _FEW_ROWS:
            tags.name(tags.panel.place(view.xy), points.ids)
        return sheet
    # A class looks like the cluster that it is matched to, so the differences stand out.
    matched = {name: number for number, name in enumerate(agreement.matched, 1)}
    if k > _MAX_LEGEND:  # with that many, two of the classes could get one colour
        matched = {name: number for number, name in enumerate(agreement.classes, 1)}
    spare = count(k + 1)
    looks = [matched.get(name) or next(spare) for name in agreement.classes]
    key = [(name, cluster_mark(n)) for name, n in zip(agreement.classes, looks, strict=True)]
    key = key if len(key) <= _MAX_LEGEND else []
    if -1 in points.classes:
        key.append((say(run, "no_class"), NOISE))
    groups = [looks[index] if index >= 0 else 0 for index in points.classes]
    clusters = Grouping(say(run, "clusters"), points.clusters, centers, legend)
    return _pair(run, view, clusters, Grouping(say(run, "classes"), groups, legend=key), k)


def _beside(run: Run, k: int, view: View, ours: ArrayLike, theirs: ArrayLike) -> Sheet:
    own = run.results.k
    left = Grouping(f"K = {own}", run.details.points.clusters, ours, _cluster_legend(run, own))
    right = Grouping(f"K = {k}", run.details.other_k[k].clusters, theirs, _cluster_legend(run, k))
    if k < own:
        left, right = right, left
    return _pair(run, view, left, right, max(k, own))


def _pair(run: Run, view: View, first: Grouping, second: Grouping, k: int) -> Sheet:
    columns, height = (2, 165) if k <= _MAX_LEGEND else (1, 205)
    return _compare(run, view, [first, second], columns, height, _centroid_legend(run, k))[0]


def _compare(
    run: Run, view: View, groupings: list[Grouping], columns: int, height: int, legend: Legend = ()
) -> tuple[Sheet, list[Tags]]:
    centers = np.vstack([np.reshape(grouping.centers, (-1, 2)) for grouping in groupings])
    frames = [view.frame(grouping.title, grouping.legend, centers) for grouping in groupings]
    drawn, rows = len(view.xy), run.results.rows_clustered
    notes = [say(run, "some_rows", drawn, rows)] * (drawn < rows) + [say(run, "jitter")] * view.flat
    height = 90 if view.flat else height
    sheet, panels = lay_out(frames, height, columns, legend, " · ".join(notes))
    return sheet, [_draw(p, view, grouping) for p, grouping in zip(panels, groupings, strict=True)]


def _draw(panel: Panel, view: View, grouping: Grouping) -> Tags:
    groups, few = np.array(grouping.groups), len(view.xy) <= _FEW_ROWS
    groups = groups if view.rows is None else groups[view.rows]
    places = panel.place(view.xy)
    for group in np.unique(groups).tolist():
        size, alpha = _dot_size(panel, view), 1 if few else 0.8
        panel.sheet.marks(places[groups == group], cluster_mark(group), size, alpha)
    tags = Tags(panel, places if few else places[:0])
    tags.number(panel.place(grouping.centers))
    return tags


def _dot_size(panel: Panel, view: View) -> float:
    return float(np.clip(0.3 * np.sqrt(panel.width * panel.height / len(view.xy)), 2.3, 5.5))


def _centroid_legend(run: Run, k: int) -> Legend:
    return [(say(run, "centroid"), DISC)] + [(say(run, "unnumbered"), CROSS)] * (k > CROWD)


def _cluster_legend(run: Run, k: int, named: bool = False) -> Legend:
    """Empty for many clusters: the numbers on their centroids then tell them apart."""
    names = run.config.report.cluster_names if named else {}
    return [
        (
            say(run, "cluster_named", n, names[n]) if n in names else say(run, "cluster_n", n),
            cluster_mark(n),
        )
        for n in range(1, k + 1)
        if k <= _MAX_LEGEND
    ]


def _plane(run: Run, short: bool = False) -> View:
    plane, features = run.details.plane, run.results.features
    xy = np.array(run.details.points.xy)
    if plane.kind == "features":
        return View(xy, (features[0], features[1]))
    key = "component_short" if short else "component_share"
    titles = [say(run, key, number, share) for number, share in enumerate(plane.explained[:2], 1)]
    if plane.kind == "components" and len(titles) == 2:
        return View(xy, (titles[0], titles[1]))
    # Steps of the golden ratio fill the strip evenly.
    xy[:, 1] = 2 * (np.arange(1, len(xy) + 1) * 0.618034 % 1) - 1
    return View(xy, (features[0] if plane.kind == "line" else titles[0], ""), flat=True)


def _axes(run: Run) -> View:
    first, second = run.config.report.axes
    points = run.details.points
    values = [points.values[run.results.features.index(name)] for name in (first, second)]
    return View(np.transpose(values), (first, second), rows=points.valued)


def _on_axes(run: Run, centroids: list[list[float]]) -> np.ndarray:
    return np.array(centroids)[:, [run.results.features.index(n) for n in run.config.report.axes]]
