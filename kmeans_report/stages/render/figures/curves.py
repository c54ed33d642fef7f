"""Figures of a number against K, a round, a restart or a component."""

import numpy as np
from numpy.typing import ArrayLike

from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.axis import Axis
from kmeans_report.stages.render.figures.palette import DOT, GREY, RING, SLATE, Mark, solid
from kmeans_report.stages.render.figures.panels import Frame, Panel, dashes, lay_out
from kmeans_report.stages.render.figures.sheet import Sheet, box
from kmeans_report.stages.render.figures.words import objective, say

_CRITERIA = ("elbow", "silhouette", "calinski_harabasz", "davies_bouldin", "gap", "score")
_MAX_COMPONENTS = 40


def k_curves(run: Run) -> Sheet:
    selection, k = run.results.selection, run.results.k
    ks = Axis.over([k, *(point.k for point in selection.curves)], "K", whole=True)
    picks = {str(name): pick for name, pick in selection.picks.items()} | {"score": selection.k}
    curves, frames = {}, []
    for criterion in _CRITERIA:
        field = "sse" if criterion == "elbow" else criterion
        points = [
            (point.k, getattr(point, field), (criterion == "gap" and point.gap_se) or 0)
            for point in selection.curves
            if getattr(point, field) is not None
        ]
        # Under the other distances the score is the silhouette itself.
        if points and (criterion != "score" or run.model.distance == "sqeuclidean"):
            _, y, error = curves[criterion] = np.transpose(points)
            title = say(run, criterion, objective(run))
            frames.append(Frame(ks, Axis.over([y - error, y + error]), title))
    legend = [(say(run, "pick"), RING), (say(run, "k_used", k), dashes())]
    sheet, panels = lay_out(frames, 92, 2 if len(frames) == 4 else 3, legend)
    for panel, (criterion, (x, y, error)) in zip(panels, curves.items(), strict=True):
        panel.plumb(k)
        if error.any():
            bars = np.stack([panel.at(x, y - error), panel.at(x, y + error)], axis=1)
            sheet.lines(bars, GREY, 0.7)
        _curve(panel, x, y)
        sheet.marks(panel.at(x, y)[x == picks.get(criterion)], RING, 8.5)
    return sheet


def convergence(run: Run) -> Sheet:
    history, final = run.results.search.history, run.results.inertia
    gained = run.results.search.polish_gain > 0
    x = Axis.counting(len(history), say(run, "round"))
    frame = Frame(x, Axis.over([*history, final] if gained else history, objective(run)))
    legend = [(say(run, "polished"), dashes())] if gained else []
    sheet, (panel,) = lay_out([frame], 110, legend=legend, width=360)
    if gained:
        panel.level(final)
    _curve(panel, np.arange(len(history)) + 1, history)
    return sheet


def restarts(run: Run) -> Sheet:
    search, final = run.results.search, run.results.inertia
    sse = [restart.sse for restart in search.restarts]
    x = Axis.counting(len(sse), say(run, "restart"))
    legend = [(say(run, "winner"), RING), (say(run, "final"), dashes())]
    frame = Frame(x, Axis.over([*sse, final], objective(run)))
    sheet, (panel,) = lay_out([frame], 110, legend=legend, width=360)
    panel.level(final)
    places = panel.at(np.arange(len(sse)) + 1, sse)
    sheet.marks(places, DOT, 4 if len(sse) <= 60 else 2.5)
    sheet.marks(places[search.winner - 1], RING, 8.5)
    return sheet


def pca_variance(run: Run) -> Sheet:
    pca = run.results.quality.pca
    assert pca
    shares = 100 * np.array(pca.explained[: max(_MAX_COMPONENTS, pca.kept + 5)])
    count, total = len(shares), len(pca.explained)
    kept, left_out = solid("s", "#7f9cb8"), solid("s", "#cfcfcf")
    legend = [(say(run, "kept"), kept), (say(run, "cumulative"), DOT)]
    if pca.kept < count:
        legend.insert(1, (say(run, "left_out"), left_out))
    frame = Frame(Axis.counting(count, say(run, "components")), Axis(0, 104, say(run, "variance")))
    note = say(run, "some_components", count, total) if count < total else ""
    sheet, (panel,) = lay_out([frame], 130, legend=legend, note=note, width=360)
    for number, share in enumerate(shares, 1):
        colour = (kept if number <= pca.kept else left_out).colour
        sheet.shape(panel.place(box(number - 0.36, share, number + 0.36, 0)), colour)
    _curve(panel, np.arange(count) + 1, shares.cumsum())
    return sheet


def starts_spread(run: Run) -> Sheet:
    study = run.results.studies.starts
    assert study
    x = Axis.listing([say(run, method.method) for method in study.methods])
    sse = [(method.sse, method.mean_sse) for method in study.methods]
    rounds = [([float(n) for n in method.rounds], method.mean_rounds) for method in study.methods]
    frames = [
        Frame(x, Axis.over([runs for runs, _ in sse]), objective(run)),
        Frame(x, Axis.over([runs for runs, _ in rounds], whole=True), say(run, "rounds")),
    ]
    mean_mark = Mark("_", RING.colour, None, 1.4)
    legend = [(say(run, "one_run"), DOT), (say(run, "average"), mean_mark)]
    sheet, panels = lay_out(frames, 120, 2, legend)
    for panel, methods in zip(panels, (sse, rounds), strict=True):
        for slot, (runs, mean) in enumerate(methods, 1):
            sheet.marks(panel.at(slot + np.linspace(-0.3, 0.3, len(runs)), runs), DOT, 3.4, 0.7)
            sheet.lines([panel.at([slot - 0.38, slot + 0.38], mean)], RING.colour, 1.2)
    return sheet


def row_order(run: Run) -> Sheet:
    study = run.results.studies.row_order
    assert study
    series = {
        "same_centers": (study.same_centers, Mark("o", SLATE, None), 6.5),
        "same_positions": (study.same_positions, solid("^", RING.colour), 4),
    }
    count = len(study.same_centers.rounds)
    x = Axis.counting(count, say(run, "shuffle"))
    rounds = [study.rounds, *study.same_centers.rounds, *study.same_positions.rounds]
    ari = [0, 1, *study.same_centers.ari, *study.same_positions.ari]
    frames = [
        Frame(x, Axis.over(rounds, whole=True), say(run, "rounds")),
        Frame(x, Axis.over(ari), say(run, "ari_original")),
    ]
    legend = [(say(run, key), mark) for key, (_, mark, _) in series.items()]
    legend.append((say(run, "original_order"), dashes()))
    sheet, (left, right) = lay_out(frames, 105, 2, legend)
    left.level(study.rounds)
    right.level(1)
    for shuffles, mark, size in series.values():
        sheet.marks(left.at(np.arange(count) + 1, shuffles.rounds), mark, size)
        sheet.marks(right.at(np.arange(count) + 1, shuffles.ari), mark, size)
    return sheet


def _curve(panel: Panel, x: ArrayLike, y: ArrayLike) -> None:
    places = panel.at(x, y)
    panel.sheet.lines([places], SLATE, 1.1)
    if panel.width / len(places) > 4.5 or len(places) == 1:
        panel.sheet.marks(places, DOT, 3.4)
