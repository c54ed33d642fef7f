"""Figures that shade the cells of a matrix."""

from collections.abc import Sequence
from math import ceil

import numpy as np
from matplotlib.colors import Normalize
from matplotlib.figure import Figure

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.lettering import shorten, text_width, wrap
from kmeans_report.stages.render.figures.style import INK, SMALL

_MOST_ROWS, _MOST_COMPONENTS = 30, 8


def heat_map(run: Run, words: Wording) -> Figure:
    results = run.results
    rows = largest(results.overall.separation, _MOST_ROWS)
    z = np.array([profile.z for profile in results.profiles]).T[rows]
    names = [words.label(results.features[row]) for row in rows]
    note = layout.some(words, "figures.separating", len(rows), len(results.features))
    columns = _clusters(run, words, range(results.k))
    return shaded_grid(z, names, columns, words.say("figures.z"), note, (-2, 2), decimals=1)


def confusion(run: Run, words: Wording) -> Figure:
    """Each class stands level with the cluster matched to it, so agreement is the diagonal."""
    agreement = run.results.agreement
    assert agreement
    classes, matched = agreement.classes, agreement.matched
    rows = largest([sum(counts) for counts in agreement.confusion], _MOST_ROWS)
    rows.sort(key=lambda row: [*matched, classes[row]].index(classes[row]))
    shown = {classes[row] for row in rows}
    order = sorted(range(len(matched)), key=lambda cluster: matched[cluster] not in shown)
    counts = np.array(agreement.confusion)[rows][:, order]
    names = [words.label(classes[row], run.results.label_column) for row in rows]
    note = layout.some(words, "figures.largest_classes", len(rows), len(classes))
    columns, meaning = _clusters(run, words, order), words.say("figures.confusion")
    return shaded_grid(counts, names, columns, meaning, note, (0, counts.max()), decimals=0)


def pca_loadings(run: Run, words: Wording) -> Figure:
    transform = run.model.transform
    assert transform.pca
    loadings = np.array(transform.pca.axes[:_MOST_COMPONENTS]).T
    rows, count = largest(np.abs(loadings).max(axis=1), _MOST_ROWS), loadings.shape[1]
    names = [words.label(transform.features[row].name) for row in rows]
    columns = [words.say("figures.component", number=number + 1) for number in range(count)]
    note = layout.notes(
        layout.some(words, "figures.heaviest", len(rows), len(loadings)),
        layout.some(words, "figures.some_components", count, len(transform.pca.axes)),
    )
    return shaded_grid(
        loadings[rows], names, columns, words.say("figures.loading"), note, (-1, 1), 2
    )


def _clusters(run: Run, words: Wording, order: Sequence[int]) -> list[str]:
    titles = layout.cluster_titles(run, words)
    return [titles[cluster] if len(order) <= 5 else str(cluster + 1) for cluster in order]


def shaded_grid(
    values: np.ndarray,
    names: Sequence[str],
    columns: Sequence[str],
    meaning: str,
    note: str,
    limits: tuple[float, float],
    decimals: int,
) -> Figure:
    (rows, count), (low, high) = values.shape, limits
    names = [shorten(name, 150) for name in names]
    left = max(map(text_width, names)) + 8
    width = min(layout.WIDTH, max(300, left + 75 * count, 20 + text_width(note)))
    room = (width - left - 8) / count
    columns = [wrap(title, max(room - 4, 20), 3, SMALL) for title in columns]
    cells = [[numbers.fixed(value, decimals) for value in row] for row in values.tolist()]
    widest = max(text_width(cell, 1) for row in cells for cell in row)
    size = min(SMALL, (room - 1) / widest)
    lines = 1 + max(title.count("\n") for title in columns)
    height = rows * (17 if rows <= 8 else 11)
    figure, (axes,) = layout.panels(
        1, height, width=width, left=left, top=16, bottom=6 + 9.5 * lines, note=note
    )
    ramp, norm = "RdBu_r" if low < 0 else "Blues", Normalize(1.15 * low, 1.15 * high)
    mesh = axes.pcolormesh(values, cmap=ramp, norm=norm, ec="white", lw=min(room / 30, 1))
    if size < 5:  # too narrow for numbers
        figure.colorbar(mesh, fraction=0.09, pad=0.01, aspect=height / 6, use_gridspec=False)
    for (row, column), value in np.ndenumerate(values if size >= 5 else []):
        ink = "white" if abs(value) > 0.68 * high else INK
        axes.text(
            column + 0.5,
            row + 0.5,
            cells[row][column],
            ha="center",
            va="center",
            size=size,
            color=ink,
        )
    step = ceil((text_width(str(count)) + 2) / (room if size >= 5 else 0.9 * room))
    axes.set_xticks(np.arange(count)[::step] + 0.5, columns[::step])
    axes.set_yticks(np.arange(rows) + 0.5, names)
    axes.set(ylim=(rows, 0), title=meaning, frame_on=False)
    axes.tick_params(length=0)
    return figure
