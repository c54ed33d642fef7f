"""The figures of an image: the picture itself, its palette, and its pixels by colour."""

from math import ceil
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.image import ImageRun, Palette
from kmeans_report.run_folder.pictures import read_preview
from kmeans_report.stages.render.figures.layout import WIDTH, panels, some, whole_numbers
from kmeans_report.stages.render.figures.style import DOT, FAINT, GREY, INK, RING, SMALL, vary
from kmeans_report.tables.image import Levels, Picture

_TALLEST = 310  # points; paper takes no taller figure
_TITLE, _GAP, _NARROWEST = 15, 6, 112  # the last leaves room for a title
_MOST_DOTS = 4000
_CENTRE: dict[str, Any] = DOT | {"marker": "X", "ms": 6, "mfc": "white", "mec": INK, "mew": 0.7}


def before_after(run: ImageRun, words: Wording) -> Figure:
    return _gallery(run, words, [run.results.palette])


def several_k(run: ImageRun, words: Wording) -> Figure:
    return _gallery(run, words, run.results.palettes)


def palette(run: ImageRun, words: Wording) -> Figure:
    results = run.results
    shares = 100 * np.array(results.sizes) / results.rows_clustered
    figure, (axes,) = panels(1, 95)
    few = results.k <= 20
    bars = axes.bar(
        range(1, results.k + 1),
        shares,
        width=0.85 if few else 1,
        color=_rgb(np.array(results.palette.colours), results.image.peak),
        edgecolor=GREY,
        linewidth=0.4 * (results.k <= 64),
    )
    axes.set(xlim=(0.4, results.k + 0.6), ylabel=words.say("image.share_axis"))
    whole_numbers(axes, words.say("figures.cluster"))
    if few:
        axes.bar_label(bars, fmt="%.1f", padding=1.5, size=SMALL)
        axes.set_xticks(range(1, results.k + 1))
    return figure


def colour_space(run: ImageRun, words: Wording) -> Figure:
    """Pixels in their cluster's colour, on each pair of channels; or a histogram of greys."""
    results, peak = run.results, run.results.image.peak
    pixels, shown = _visible(read_preview(run)), _visible(read_preview(run, results.k))
    names = [words.pick("image.channel", name) for name in results.features]
    centres, grey = np.array(results.centroids), len(names) == 1
    step = 1 if grey else ceil(len(pixels) / _MOST_DOTS) or 1
    note = some(words, "figures.some_rows", len(pixels[::step]), results.rows_clustered)
    centre = _CENTRE if results.k <= 32 else vary(_CENTRE, ms=3)
    legend = [(words.say("figures.centroid"), centre)]
    figure, all_axes = panels(len(names), 108, left=46 if grey else 36, legend=legend, note=note)
    for axes, (x, y) in zip(all_axes, [(0, 1), (0, 2), (1, 2)], strict=False):
        if grey:
            axes.hist(pixels[:, 0], 128, range=(0, peak + 1), color=GREY)
            axes.plot(centres[:, 0], np.zeros(results.k), clip_on=False, zorder=3, **centre)
            axes.set(xlabel=names[0], ylabel=words.values["Rows"])
            continue
        colours = _rgb(shown[::step], peak)
        across, up = pixels[::step, [x, y]].T
        axes.scatter(across, up, s=3, c=colours, linewidths=0, rasterized=True)
        axes.plot(*centres[:, [x, y]].T, **centre)
        axes.set(xlabel=names[x], ylabel=names[y], xlim=(-8, 263), ylim=(-8, 263), facecolor=FAINT)
    return figure


def trade_off(run: ImageRun, words: Wording) -> Figure:
    results = run.results
    points = {
        one.k: (100 * one.bits / results.plain_bits, psnr)
        for one in results.palettes
        if (psnr := one.psnr(results.image.peak)) is not None
    }
    figure, (axes,) = panels(1, 100, width=340, legend=[(words.say("figures.k_used"), RING)])
    axes.plot(*zip(*points.values(), strict=True), marker="o")
    axes.plot(*points[results.k], **RING)
    for k, point in points.items():
        axes.annotate(str(k), point, (-5, 5), textcoords="offset points", ha="right", size=SMALL)
    axes.set(xlabel=words.say("image.bits_axis"), ylabel=words.say("image.psnr_axis"))
    axes.margins(0.1, 0.16)
    axes.grid(axis="y")
    return figure


def _gallery(run: ImageRun, words: Wording, palettes: list[Palette]) -> Figure:
    """The original and then each palette, in as many columns as make the pictures largest."""
    image = run.results.image
    titles = {None: words.say("image.original", count=image.colours)} | {
        one.k: words.say("image.reduced", count=one.k) for one in palettes
    }

    def scale(columns: int) -> float:
        room = _TALLEST / ceil(len(titles) / columns) - _TITLE
        return min((WIDTH / columns - _GAP) / image.width, room / image.height)

    columns = max(range(1, min(len(titles), 6) + 1), key=scale)
    wide, tall = image.width * scale(columns), image.height * scale(columns)
    cell = max(wide + _GAP, min(_NARROWEST, WIDTH / columns))
    width, height = cell * columns, ceil(len(titles) / columns) * (tall + _TITLE) + 2
    figure = Figure((width / 72, height / 72))
    for index, (k, title) in enumerate(titles.items()):
        row, column = divmod(index, columns)
        x, y = (column + 0.5) * cell - wide / 2, height - (row + 1) * (tall + _TITLE)
        axes = figure.add_axes((x / width, y / height, wide / width, tall / height))
        preview = read_preview(run, k)
        rgb = np.rint(255 * _rgb(preview.pixels, image.peak)).astype(np.uint8)
        planes = rgb if preview.alpha is None else np.dstack([rgb, preview.alpha])
        axes.imshow(planes, interpolation="nearest", aspect="auto")
        axes.set(xticks=[], yticks=[])
        axes.set_title(title, pad=3, size=SMALL if columns > 3 else None)
        axes.spines[:].set(visible=True, color=FAINT)
    return figure


def _rgb(levels: np.ndarray, peak: int) -> np.ndarray:
    return np.broadcast_to(levels / peak, (*levels.shape[:-1], 3))


def _visible(picture: Picture) -> Levels:
    pixels = picture.pixels if picture.alpha is None else picture.pixels[picture.alpha > 0]
    return pixels.reshape(-1, picture.pixels.shape[2])
