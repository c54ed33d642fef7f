"""The flow chart of the steps that this run took."""

from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.palette import GREY, SLATE
from kmeans_report.stages.render.figures.sheet import Sheet, arrow, box
from kmeans_report.stages.render.figures.words import say

_WIDTH, _MIDDLE, _HALF, _GAP = 300, 150, 98, 12


def flow_chart(run: Run) -> Sheet:
    steps = _steps(run)
    heights = [17 if back is None else 33 for _, back in steps]
    sheet = Sheet(sum(heights) + _GAP * (len(steps) - 1) + 8, _WIDTH)
    left, right = _MIDDLE - _HALF, _MIDDLE + _HALF
    top, middles, side = 4.0, [], 1
    for index, ((text, back), height) in enumerate(zip(steps, heights, strict=True)):
        middle, bottom = top + height / 2, top + height
        middles.append(middle)
        if index:
            arrow(sheet, [(_MIDDLE, top - _GAP), (_MIDDLE, top)], SLATE)
        if back is None:
            sheet.shape(box(left, top, right, bottom), "#e6edf4", SLATE)
        else:
            corners = [(left, middle), (_MIDDLE, top), (right, middle), (_MIDDLE, bottom)]
            sheet.shape(corners, "#fbeed5", SLATE)
            edge, lane = _MIDDLE + side * _HALF, _MIDDLE + side * (_HALF + 32)
            way = [(edge, middle), (lane, middle), (lane, middles[back]), (edge, middles[back])]
            arrow(sheet, way, SLATE)
            sheet.text((edge + lane) / 2, middle - 7, say(run, "no"), colour=GREY)
            sheet.text(_MIDDLE + 7, bottom + 4, say(run, "yes"), align=0, colour=GREY)
            side = -side
        sheet.text(_MIDDLE, middle, text)
        top = bottom + _GAP
    return sheet


def _steps(run: Run) -> list[tuple[str, int | None]]:
    """Each step's text and, for a question, the step to which "no" goes back."""
    search = run.results.search
    k = run.results.k + search.dropped_clusters
    steps: list[tuple[str, int | None]] = [
        (say(run, "flow_prepare"), None),
        (say(run, "flow_given" if search.start == "given" else "flow_start", k), None),
        (say(run, "flow_assign"), None),
        (say(run, "flow_median" if run.model.distance == "cityblock" else "flow_mean"), None),
        (say(run, "flow_settled", run.config.restarts.max_iter), 2),
    ]
    if len(search.restarts) > 1:
        steps.append((say(run, "flow_restarts", len(search.restarts)), 1))
        steps.append((say(run, "flow_best"), None))
    if search.polished:
        steps.append((say(run, "flow_polish"), None))
    return [*steps, (say(run, "flow_end"), None)]
