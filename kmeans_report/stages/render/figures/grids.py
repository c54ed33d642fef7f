"""Figures that shade the cells of a matrix."""

from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex
from numpy.typing import ArrayLike

from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.axis import Axis, signed
from kmeans_report.stages.render.figures.palette import INK, WHITE, Mark
from kmeans_report.stages.render.figures.panels import NAME_SHARE, TICK_SIZE, Frame, lay_out
from kmeans_report.stages.render.figures.sheet import WIDTH, Sheet, box, text_width
from kmeans_report.stages.render.figures.words import say

_MAX_ROWS = 30
_MAX_COMPONENTS = 8


def heat_map(run: Run) -> Sheet:
    results = run.results
    rows = _largest(results.overall.separation)
    z = np.array([profile.z for profile in results.profiles]).T[rows]
    names = [results.features[row] for row in rows]
    note = _some(run, "separating", len(rows), len(results.features))
    columns = Axis.counting(results.k, say(run, "cluster"))
    return _grid(z, names, columns, say(run, "z"), note, (-2, 2), decimals=2)


def confusion(run: Run) -> Sheet:
    agreement = run.results.agreement
    assert agreement
    rows = _largest(np.sum(agreement.confusion, axis=1))
    counts = np.array(agreement.confusion)[rows]
    names = [agreement.classes[row] for row in rows]
    note = _some(run, "largest_classes", len(rows), len(agreement.classes))
    columns = Axis.counting(run.results.k, say(run, "cluster"))
    return _grid(counts, names, columns, say(run, "rows"), note, (0, counts.max()), decimals=0)


def pca_loadings(run: Run) -> Sheet:
    transform = run.model.transform
    assert transform.pca
    loadings = np.array(transform.pca.axes[:_MAX_COMPONENTS]).T
    rows, count = _largest(np.abs(loadings).max(axis=1)), loadings.shape[1]
    names = [transform.features[row].name for row in rows]
    columns = Axis.listing([say(run, "component", number + 1) for number in range(count)])
    notes = [
        _some(run, "heaviest", len(rows), len(loadings)),
        _some(run, "some_components", count, len(transform.pca.axes)),
    ]
    note = " · ".join(filter(None, notes))
    return _grid(loadings[rows], names, columns, say(run, "loading"), note, (-1, 1), decimals=2)


def preprocessing(run: Run) -> Sheet:
    study = run.results.studies.preprocessing
    assert study
    names = [say(run, variant) for variant in study.variants]
    return _grid(np.array(study.ari), names, Axis.listing(names), "ARI", "", (0, 1), decimals=2)


def _largest(weights: ArrayLike) -> list[int]:
    """The rows that are shown, in their own order."""
    return sorted(np.argsort(-np.asarray(weights), kind="stable")[:_MAX_ROWS].tolist())


def _some(run: Run, key: str, shown: int, total: int) -> str:
    return say(run, key, shown, total) if shown < total else ""


def _grid(
    values: np.ndarray,
    names: Sequence[str],
    columns: Axis,
    meaning: str,
    note: str,
    limits: tuple[float, float],
    decimals: int,
) -> Sheet:
    rows, count = values.shape
    low, high = limits
    ramp = colormaps["RdBu_r" if low < 0 else "Blues"]

    def shade(value: float) -> tuple[str, str]:
        """A cell's colour and its text's."""
        share = min(max((value - low) / (high - low), 0), 1)
        red, green, blue, _ = ramp(0.08 + 0.84 * share if low < 0 else 0.03 + 0.87 * share)
        dark = 0.3 * red + 0.59 * green + 0.11 * blue < 0.5
        return to_hex((red, green, blue)), WHITE if dark else INK

    widest = max(text_width(name, TICK_SIZE) for name in names)
    width = min(WIDTH, max(300, 2.4 * widest, widest + 20 + 54 * count, 10 + text_width(note)))
    room = (width - min(widest, NAME_SHARE * width) - 20) / count
    # Narrow cells get fewer decimals and smaller type, and at last a key in place of numbers.
    fitting = [
        (places, size)
        for places, size in ((decimals, TICK_SIZE), (decimals, 6), (min(decimals, 1), 6))
        if all(text_width(signed(v, places), size) < room - 1 for v in (values.min(), values.max()))
    ]
    steps = np.linspace(low, high, 5)
    beyond = {low: "≤ " * bool(values.min() < low), high: "≥ " * bool(values.max() > high)}
    key = [
        (
            f"{beyond.get(step, '')}{step:g}".replace("-", "−"),
            Mark("s", "#bbbbbb", shade(step)[0], 0.3),
        )
        for step in (steps if decimals else np.unique(steps.round()))
        if not fitting
    ]
    frame = Frame(columns, Axis.listing(names, downward=True), meaning, ruled=False)
    height = rows * (20 if rows <= 8 else 13 if rows <= 20 else 11)
    sheet, (panel,) = lay_out([frame], height, legend=key, note=note, width=width)

    across, down = 0.5 - min(0.5 / room, 0.03), 0.5 - 0.5 * rows / height
    for (row, column), value in np.ndenumerate(values):
        x, y = column + 1, row + 1
        fill, ink = shade(value)
        sheet.shape(panel.place(box(x - across, y - down, x + across, y + down)), fill)
        if fitting:
            places, size = fitting[0]
            middle = panel.at(x, y)[0]
            sheet.text(middle[0], middle[1], signed(value, places), size=size, colour=ink)
    return sheet
