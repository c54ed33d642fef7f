"""The evidence for K."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.layout import panels, whole_numbers
from kmeans_report.stages.render.figures.style import DASHES, GREY, RED, RING, SMALL

_CRITERIA = ("silhouette", "calinski_harabasz", "davies_bouldin", "gap", "score")


def elbow(run: Run, words: Wording) -> Figure:
    """SSE against K, with the K that was used, the elbow, and the falls into and out of it."""
    selection, used = run.results.selection, run.results.k
    sse = {point.k: point.sse for point in selection.curves}
    figure, (axes,) = panels(1, 125)
    axes.plot(list(sse), list(sse.values()), marker="o")
    sse.setdefault(used, run.results.inertia)  # a given K may lie beyond the scan
    axes.plot(used, sse[used], **RING, clip_on=False)
    axes.set(xlim=(0.5, 1.02 * max(sse) + 0.3), ylim=(0, 1.12 * max(sse.values())))
    axes.set_ylabel(words.say("figures.cost"))
    axes.grid(axis="y")
    whole_numbers(axes, words.say("figures.k"))

    roles = {"used": used, "elbow": selection.picks.get("elbow")}
    roles["recommended"] = selection.k if selection.k != used and selection.structure else None
    marked = sorted({k for k in roles.values() if k in sse}, key=lambda k: k or 0)
    for rank, k in enumerate(marked):
        assert k is not None
        named = [words.pick("figures.k_roles", role) for role in roles if roles[role] == k]
        late = k > 0.7 * max(sse)
        # Each label has a height of its own, in the corner that a falling curve leaves empty.
        axes.annotate(
            words.say("figures.k_marked", k=k, roles=words.joined(named)),
            (k, sse[k]),
            (k + (-0.05 if late else 0.08) * max(sse), 0.9 - 0.15 * rank),
            textcoords=("data", "axes fraction"),
            ha="right" if late else "left",
            color=RED if k == used else GREY,
            arrowprops={
                "arrowstyle": "-",
                "color": GREY,
                "lw": 0.6,
                "shrinkB": 5,
                "relpos": (late, 0),
            },
        )
    bend = roles["elbow"] or used  # the text quotes the same two falls
    for k in (bend - 1, bend):
        if sse.get(k) and k + 1 in sse and len(sse) <= 20:
            fall = f"{sse[k + 1] / sse[k] - 1:+.0%}".replace("-", "−")
            middle = (k + 0.5, (sse[k] + sse[k + 1]) / 2)
            below = middle[1] > 0.2 * max(sse.values())
            offset = (-11, -9) if k < bend else (0, -12) if below else (12, 5)
            axes.annotate(fall, middle, offset, textcoords="offset points", ha="center", size=SMALL)
    return figure


def k_curves(run: Run, words: Wording) -> Figure:
    """The other criteria against K. A ring marks each one's pick."""
    selection, used = run.results.selection, run.results.k
    picks = {str(name): pick for name, pick in selection.picks.items()} | {"score": selection.k}
    curves = {
        name: np.transpose(points)
        for name in _CRITERIA
        # Under the other distances the score is the silhouette itself.
        if name != "score" or run.model.distance == "sqeuclidean"
        if (
            points := [
                (point.k, value, point.gap_se or 0)
                for point in selection.curves
                if (value := getattr(point, name)) is not None
            ]
        )
    }
    legend = [(words.say("figures.pick"), RING), (words.say("figures.k_used"), DASHES)]
    count = max(len(curves), 1)
    figure, grid = panels(
        count, 48, columns=2 if count == 4 else 3, left=34, top=18, bottom=23, legend=legend
    )
    for axes, (name, (ks, values, errors)) in zip(grid, curves.items(), strict=False):
        axes.axvline(used, **DASHES)
        axes.errorbar(
            ks, values, errors if name == "gap" else None, marker="o", ms=2.6, elinewidth=0.6
        )
        axes.plot(ks[ks == picks.get(name)], values[ks == picks.get(name)], **RING, clip_on=False)
        axes.set_title(words.pick("figures.criteria", name))
        whole_numbers(axes, "K")
    return figure
