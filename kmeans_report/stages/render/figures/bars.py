"""Figures with a bar, a box or a blade for each cluster."""

import numpy as np

from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.axis import Axis, Ticks, signed
from kmeans_report.stages.render.figures.palette import GREY, INK, cluster_mark
from kmeans_report.stages.render.figures.panels import Frame, dashes, lay_out
from kmeans_report.stages.render.figures.sheet import Sheet, box, text_width
from kmeans_report.stages.render.figures.words import say


def silhouette(run: Run) -> Sheet:
    results, blades = run.results, run.details.silhouettes
    assert results.silhouette is not None
    height, gap = min(140 + 8 * results.k, 400), 0.08 / results.k
    # The values may be thinned, so a blade's thickness comes from the cluster's size.
    thickness = np.array(results.sizes) / sum(results.sizes)
    ends = np.cumsum(thickness + gap)
    total = ends[-1] + gap
    numbers: Ticks = []
    for number, middle in enumerate(ends - thickness / 2, 1):
        if not numbers or (middle - numbers[-1][0]) / total * height > 7.5:
            numbers.append((middle, str(number)))
    lowest = min(0, *(min(values) for values in blades if values))
    x = Axis(lowest - 0.04, 1.02, say(run, "silhouette"))
    frame = Frame(x, Axis(total, 0, say(run, "cluster"), named=numbers))
    legend = [(say(run, "mean", signed(results.silhouette, 3)), dashes(INK))]
    sheet, (panel,) = lay_out([frame], height, legend=legend, width=360)
    for number, (values, end, thick) in enumerate(zip(blades, ends, thickness, strict=True), 1):
        if values:
            steps = np.repeat(np.linspace(end - thick, end, len(values) + 1), 2)
            outline = panel.at([0, *np.repeat(values, 2), 0], steps)
            sheet.shape(outline, cluster_mark(number).colour)
    sheet.lines([panel.at(0, [0, total])], GREY, 0.6)
    panel.plumb(results.silhouette, INK)
    return sheet


def boxes(run: Run) -> Sheet:
    k, total = run.results.k, len(run.results.features)
    long_names = max(map(text_width, run.details.boxes)) > 140
    columns = 1 if k > 16 else 2 if k > 7 or long_names or len(run.details.boxes) == 4 else 3
    shown = dict(list(run.details.boxes.items())[: 4 * columns])
    x = Axis.counting(k, say(run, "cluster"))
    frames = [
        Frame(x, Axis.over([(one.low, one.high) for one in clusters]), feature)
        for feature, clusters in shown.items()
    ]
    note = say(run, "separating", len(shown), total) if len(shown) < total else ""
    width = 300 if len(shown) == 1 and k <= 16 else 450
    sheet, panels = lay_out(frames, 72, columns, note=note, width=width)
    stroke = 0.8 if k <= 60 else 0.4
    for panel, clusters in zip(panels, shown.values(), strict=True):
        for number, one in enumerate(clusters, 1):
            colour, left, right = cluster_mark(number).colour, number - 0.3, number + 0.3
            sheet.lines([panel.at(number, [one.low, one.high])], GREY, stroke)
            sheet.shape(panel.place(box(left, one.q3, right, one.q1)), colour, colour)
            sheet.lines([panel.at([left - 0.07, right + 0.07], one.median)], INK, 1.2)
    return sheet


def stability(run: Run) -> Sheet:
    study = run.results.studies.stability
    assert study
    k = len(study.jaccard)
    frame = Frame(Axis.counting(k, say(run, "cluster")), Axis(0, 1.03, say(run, "jaccard")))
    legend = [(say(run, "verdicts"), dashes(INK))]
    sheet, (panel,) = lay_out([frame], 110, legend=legend, width=300 if k <= 12 else 450)
    for number, value in enumerate(study.jaccard, 1):
        bar = panel.place(box(number - 0.3, value, number + 0.3, 0))
        sheet.shape(bar, cluster_mark(number).colour)
    panel.level(0.75, INK)
    panel.level(0.5, INK)
    return sheet
