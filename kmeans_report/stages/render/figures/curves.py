"""Figures of a number against a round, a restart or a component."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.layout import panels, some, whole_numbers
from kmeans_report.stages.render.figures.style import DASHES, DOT, RING, vary

_MOST_COMPONENTS = 40


def convergence(run: Run, words: Wording, final: str = "figures.polished") -> Figure:
    """The winning restart's SSE from its starting centres on, and after polish if that helped."""
    search = run.results.search
    rounds = enumerate([search.start_sse, *search.history])
    costs = {number: cost for number, cost in rounds if cost is not None}
    legend = [(words.say(final), DASHES)] * (run.results.inertia < search.best)
    figure, (axes,) = panels(1, 80, width=340, legend=legend)
    axes.plot(list(costs), list(costs.values()), marker="o" if len(costs) <= 60 else "")
    if legend:
        axes.axhline(run.results.inertia, **DASHES)
    axes.set_ylabel(words.say("figures.cost"))
    axes.grid(axis="y")
    whole_numbers(axes, words.say("figures.round"))
    return figure


def restarts(run: Run, words: Wording) -> Figure:
    search = run.results.search
    sse = [restart.sse for restart in search.restarts]
    legend = [(words.say("figures.winner"), RING), (words.say("figures.final"), DASHES)]
    figure, (axes,) = panels(1, 80, width=340, legend=legend)
    axes.axhline(run.results.inertia, **DASHES)
    axes.plot(range(1, len(sse) + 1), sse, **DOT)
    axes.plot(search.winner, sse[search.winner - 1], **RING)
    axes.set(xlim=(0.3, len(sse) + 0.7), ylabel=words.say("figures.cost"))
    whole_numbers(axes, words.say("figures.restart"))
    return figure


def pca_variance(run: Run, words: Wording) -> Figure:
    pca = run.results.quality.pca
    assert pca
    return scree(words, pca.explained, pca.kept)


def scree(words: Wording, explained: list[float], count: int = 0) -> Figure:
    """`count` components were kept, if any were chosen at all."""
    shares = 100 * np.array(explained[: max(_MOST_COMPONENTS, count + 5)])
    numbers, kept, left_out = np.arange(len(shares)) + 1, "#7f9cb8", "#cfcfcf"
    legend = [(words.say("figures.kept"), vary(DOT, marker="s", color=kept))] * bool(count)
    if 0 < count < len(shares):
        legend.append((words.say("figures.left_out"), vary(DOT, marker="s", color=left_out)))
    legend.append((words.say("figures.cumulative"), DOT))
    note = some(words, "figures.some_components", len(shares), len(explained))
    figure, (axes,) = panels(1, 100, width=340, legend=legend, note=note)
    axes.bar(numbers, shares, color=np.where(numbers <= (count or len(shares)), kept, left_out))
    axes.plot(numbers, shares.cumsum(), marker="o")
    axes.set(xlim=(0.4, len(shares) + 0.6), ylim=(0, 104), ylabel=words.say("figures.variance"))
    whole_numbers(axes, words.say("figures.components"))
    return figure
