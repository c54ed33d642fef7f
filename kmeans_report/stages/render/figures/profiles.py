"""Who the clusters are: their names and sizes, and how each differs from the average."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures import layout
from kmeans_report.stages.render.figures.lettering import shorten, text_width, wrap
from kmeans_report.stages.render.figures.ratings import rating_ends
from kmeans_report.stages.render.figures.style import DASHES, FAINT, GREY, SMALL, colour, mark, vary

_MOST_FEATURES, _MOST_ITEMS, _MOST_CLUSTERS = 10, 30, 30
_MOST_ACROSS = 6  # columns of bars
_MOST_LINES = 8
_HEAD = 7.5  # the size of the columns' titles


def profile(run: Run, words: Wording) -> Figure:
    results = run.results
    items = largest(results.overall.separation, _MOST_ITEMS)
    scales = [rating_ends(run, item) for item in items]
    rated = [ends for ends in scales if ends and ends[1] - ends[0] >= 2]
    if len(rated) >= 3 and 2 * len(rated) > len(items) and results.k <= _MOST_LINES:
        return _lines(run, words, items, rated)
    return _bars(run, words)


def _sizes(run: Run, words: Wording) -> list[str]:
    pairs = zip(run.results.sizes, run.results.shares, strict=True)
    return [words.say("figures.size", size=size, share=share) for size, share in pairs]


def _lines(run: Run, words: Wording, items: list[int], scales: list[tuple[float, float]]) -> Figure:
    """On the answers' own scale where all items share one, and otherwise standardised."""
    results, (lows, highs) = run.results, np.transpose(scales)
    shared = len(scales) == len(items) and max(np.ptp(lows), np.ptp(highs)) <= 1
    titles = zip(layout.cluster_titles(run, words), _sizes(run, words), strict=True)
    legend = [
        (layout.notes(shorten(title, 290), size), vary(mark(number), linestyle="-", ms=4.5))
        for number, (title, size) in enumerate(titles, 1)
    ]
    legend.append((words.say("figures.overall"), DASHES))
    names = [shorten(words.label(results.features[item]), 200) for item in items]
    left, rows = max(map(text_width, names)) + 10, range(len(items))
    note = layout.some(words, "figures.separating", len(items), len(results.features))
    figure, (axes,) = layout.panels(
        1, max(11 * len(items), 70), left=left, top=4, legend=legend, note=note
    )
    for one, (_, look) in zip(results.profiles, legend, strict=False):
        axes.plot(np.take(one.means if shared else one.z, items), rows, **look, clip_on=False)
    axes.plot(np.take(results.overall.means, items) * shared, rows, **DASHES)
    if shared:
        axes.set(xlim=(lows.min(), highs.max()), xticks=np.arange(lows.min(), highs.max() + 1))
    axes.set_xlabel(words.say("figures.mean_rating" if shared else "figures.z"))
    axes.set_yticks(rows, names)
    axes.set_ylim(len(items) - 0.5, -0.5)
    axes.grid()
    return figure


def _bars(run: Run, words: Wording) -> Figure:
    """A table whose cells hold the mean, beside a bar from the overall mean."""
    results, total = run.results, len(run.results.features)
    across = results.k <= _MOST_ACROSS  # many clusters run down the page instead
    features = largest(results.overall.separation, _MOST_FEATURES if across else 5)
    clusters = largest(results.shares, _MOST_CLUSTERS)
    z = np.array([one.z for one in results.profiles])[clusters][:, features]
    means = np.array([_means(run, feature, clusters) for feature in features]).T
    colours = np.array([[colour(cluster + 1)] * len(features) for cluster in clusters])
    labels = [words.label(results.features[feature]) for feature in features]
    titles, sizes = layout.cluster_titles(run, words), _sizes(run, words)
    if across:
        z, means, colours = z.T, means.T, colours.T
        names = [shorten(label, 130 if results.k <= 4 else 95) for label in labels]
    else:
        names = [
            layout.notes(shorten(titles[at], 215 - 12 * len(labels)), sizes[at]) for at in clusters
        ]
    left = max(map(text_width, names)) + 8
    room = (layout.WIDTH - 8 - left) / z.shape[1]
    if across:
        heads = [
            f"{wrap(titles[at], room - 6, 4, _HEAD)}\n{wrap(sizes[at], room - 2, 3, _HEAD)}"
            for at in clusters
        ]
    else:
        heads = [wrap(label, room - 5, 3, _HEAD) for label in labels]
    logged = any(results.quality.features[feature].logged for feature in features)
    note = layout.notes(
        words.say("figures.profile_key_logged" if logged else "figures.profile_key"),
        layout.some(words, "figures.some_features", len(features), total),
        layout.some(words, "figures.largest_clusters", len(clusters), results.k),
    )
    top = 7 + 10.2 * (1 + max(head.count("\n") for head in heads))
    height = len(names) * (14 if len(names) <= 6 else 11.5 if len(names) <= 20 else 9.6)
    figure, (axes,) = layout.panels(1, height, left=left, top=top, bottom=5, note=note)

    rows, columns = np.meshgrid(*map(np.arange, z.shape), indexing="ij")
    # One small, extreme cluster must not flatten the others: a bar beyond 2 ends in a point.
    reach = np.clip(np.abs(z).max(), 1, 2)
    lengths = 0.44 * np.clip(z / reach, -1, 1)
    axes.barh(rows.ravel(), lengths.ravel(), 0.7, columns.ravel(), color=colours.ravel())
    axes.vlines(columns[0], -0.5, len(names) - 0.5, GREY, linewidth=0.6)
    axes.vlines(columns[0, 1:] - 0.5, -0.5, len(names) - 0.5, FAINT, linewidth=0.6)
    size = min(SMALL, (room / 2 - 4) / max(text_width(mean, 1) for mean in means.flat))
    for (row, column), length in np.ndenumerate(lengths):
        side, align = (-1, "right") if length > 0 else (1, "left")
        x, mean = column + side * 2.5 / room, str(means[row, column])
        axes.text(x, row, mean, ha=align, va="center_baseline", size=size)
        if abs(z[row, column]) > reach:
            tip = "<>"[int(length > 0)]
            axes.plot(column + length, row, tip, ms=6, mew=0, color=colours[row, column])
    axes.set_xticks(columns[0], heads, size=_HEAD)
    axes.set_yticks(rows[:, 0], names)
    axes.set(xlim=(-0.5, z.shape[1] - 0.5), ylim=(len(names) - 0.5, -0.5), frame_on=False)
    axes.tick_params(length=0, labeltop=True, labelbottom=False, pad=4)
    return figure


def _means(run: Run, feature: int, clusters: list[int]) -> list[str]:
    results = run.results
    means = [results.profiles[cluster].means[feature] for cluster in clusters]
    if rating_ends(run, feature) == (0, 1):
        return [f"{mean:.0%}" for mean in means]
    if results.quality.features[feature].logged:  # the small means matter as much as the large
        return [numbers.number(mean, 2) for mean in means]
    return numbers.aligned(means, 2, results.overall.deviations[feature])
