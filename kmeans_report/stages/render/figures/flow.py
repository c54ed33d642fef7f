"""The flow chart of the steps that this run took."""

from matplotlib.figure import Figure
from matplotlib.patches import Polygon, Rectangle

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.records.verdicts import asked_k
from kmeans_report.stages.render.figures.layout import WIDTH
from kmeans_report.stages.render.figures.lettering import wrap
from kmeans_report.stages.render.figures.style import GREY, SLATE, SMALL

_ACROSS, _HALF, _TALL = 5, 37, 21  # steps in a row; half of a step's width and of its height


def flow_chart(run: Run, words: Wording) -> Figure:
    """The first row runs to the right and ends in the loop's question; the second runs back."""
    steps = _steps(run, words)
    figure = Figure((WIDTH / 72, 130 / 72))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(0, 130))
    axes.set_axis_off()
    xs = [WIDTH / _ACROSS * (column + 0.5) for column in range(_ACROSS)]
    places = [*((x, 92) for x in xs), *((x, 24) for x in reversed(xs))]

    def arrow(*way: tuple[float, float]) -> None:
        (x0, y0), (x1, y1) = way[-2:]
        dx, dy = (x1 > x0) - (x1 < x0), (y1 > y0) - (y1 < y0)
        head = [(x1 - 5 * dx + side * dy, y1 - 5 * dy + side * dx) for side in (2, -2)]
        axes.plot(*zip(*way, strict=True), linewidth=0.8)
        axes.add_patch(Polygon([(x1, y1), *head], linewidth=0, facecolor=SLATE))

    def answer(key: str, x: float, y: float) -> None:
        axes.text(x, y, words.say(key), size=SMALL, color=GREY, ha="center", va="center")

    for index, ((text, back), (x, y)) in enumerate(zip(steps, places, strict=False)):
        if back is None:
            axes.add_patch(
                Rectangle(
                    (x - _HALF, y - _TALL), 2 * _HALF, 2 * _TALL, fc="#e6edf4", ec=SLATE, lw=0.7
                )
            )
        else:
            corners = [(x - 43, y), (x, y + _TALL + 2), (x + 43, y), (x, y - _TALL - 2)]
            axes.add_patch(Polygon(corners, fc="#fbeed5", ec=SLATE, lw=0.7))
        room = 68 if back is None else 50
        axes.text(x, y, wrap(text, room, 4, SMALL), size=SMALL, ha="center", va="center")
        if index == _ACROSS - 1:
            arrow((x, y - _TALL - 2), (x, 26 + _TALL - 2 * (steps[index + 1][1] is None)))
            arrow((x, y + _TALL + 2), (x, 126), (xs[2], 126), (xs[2], y + _TALL))
            answer("figures.yes", x + 11, 62)
            answer("figures.no", x + 9, 121)
        elif index + 1 < len(steps):
            way = 1 if index < _ACROSS else -1
            start, end = (_HALF if steps[at][1] is None else 43 for at in (index, index + 1))
            arrow((x + way * start, y), (places[index + 1][0] - way * end, y))
            if back is not None:
                arrow((x - 21, y + 12), (x - 21, 58), (xs[back], 58), (xs[back], 92 - _TALL))
                answer("figures.yes", x - 44, y - 8)
                answer("figures.no", x - 30, 51)
    return figure


def _steps(run: Run, words: Wording) -> list[tuple[str, int | None]]:
    """Each step's text and, for a question, the step to which "no" goes back."""
    search, k = run.results.search, asked_k(run.results)
    steps: list[tuple[str, int | None]] = [
        ("figures.flow_prepare", None),
        ("figures.flow_given" if search.start == "given" else "figures.flow_start", None),
        ("figures.flow_assign", None),
        ("figures.flow_median" if run.model.distance == "cityblock" else "figures.flow_mean", None),
        ("figures.flow_settled", 2),
    ]
    if len(search.restarts) > 1:
        steps += [("figures.flow_restarts", 1), ("figures.flow_best", None)]
    if search.polished:
        steps.append(("figures.flow_polish", None))
    steps.append(("figures.flow_end", None))
    return [(words.say(key, k=k, count=len(search.restarts)), back) for key, back in steps]
