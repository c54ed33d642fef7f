"""Figures of a number against a round, a restart or a component."""

import numpy as np
from matplotlib.figure import Figure

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.layout import panels, some, whole_numbers
from kmeans_report.stages.render.figures.style import DASHES, DOT, RED, RING

_MOST_COMPONENTS = 40


def convergence(run: Run, words: Wording) -> Figure:
    """The winning restart's SSE from its starting centres on, and after polish if that helped."""
    search = run.results.search
    rounds = enumerate([search.start_sse, *search.history])
    costs = {number: cost for number, cost in rounds if cost is not None}
    legend = [(words.say("figures.polished"), DASHES)] * (search.polish_gain > 0)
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
    shares = 100 * np.array(pca.explained[: max(_MOST_COMPONENTS, pca.kept + 5)])
    numbers, kept, left_out = np.arange(len(shares)) + 1, "#7f9cb8", "#cfcfcf"
    legend = [(words.say("figures.kept"), DOT | {"marker": "s", "color": kept})]
    if pca.kept < len(shares):
        legend.append((words.say("figures.left_out"), DOT | {"marker": "s", "color": left_out}))
    legend.append((words.say("figures.cumulative"), DOT))
    note = some(words, "figures.some_components", len(shares), len(pca.explained))
    figure, (axes,) = panels(1, 100, width=340, legend=legend, note=note)
    axes.bar(numbers, shares, color=np.where(numbers <= pca.kept, kept, left_out))
    axes.plot(numbers, shares.cumsum(), marker="o")
    axes.set(xlim=(0.4, len(shares) + 0.6), ylim=(0, 104), ylabel=words.say("figures.variance"))
    whole_numbers(axes, words.say("figures.components"))
    return figure


def starts_spread(run: Run, words: Wording) -> Figure:
    """SSE and rounds of the single runs of each start method."""
    study = run.results.studies.starts
    assert study
    legend = [(words.say("figures.one_run"), DOT), (words.say("figures.average"), {"color": RED})]
    figure, (costs, rounds) = panels(2, 85, bottom=16, legend=legend)
    for slot, one in enumerate(study.methods):
        for axes, runs, mean in (
            (costs, one.sse, one.mean_sse),
            (rounds, one.rounds, one.mean_rounds),
        ):
            axes.plot(slot + np.linspace(-0.3, 0.3, len(runs)), runs, **DOT, alpha=0.7, mew=0)
            axes.plot([slot - 0.38, slot + 0.38], [mean, mean], color=RED)
    names = [words.pick("figures.methods", one.method) for one in study.methods]
    for axes, key in ((costs, "figures.cost"), (rounds, "figures.rounds")):
        axes.set_xticks(range(len(names)), names)
        axes.set_ylabel(words.say(key))
    rounds.locator_params("y", integer=True, min_n_ticks=1)
    return figure


def row_order(run: Run, words: Wording) -> Figure:
    """Rounds and ARI of each shuffled order, from the same centres and the same positions."""
    study = run.results.studies.row_order
    assert study
    hollow, triangle = DOT | {"fillstyle": "none", "ms": 6.5}, DOT | {"marker": "^", "color": RED}
    legend = [
        (words.say("figures.same_centers"), hollow),
        (words.say("figures.same_positions"), triangle),
        (words.say("figures.original_order"), DASHES),
    ]
    figure, (rounds, ari) = panels(2, 80, legend=legend)
    for shuffles, look in ((study.same_centers, hollow), (study.same_positions, triangle)):
        orders = range(1, len(shuffles.rounds) + 1)
        rounds.plot(orders, shuffles.rounds, **look)
        ari.plot(orders, shuffles.ari, **look)
    for axes, original in ((rounds, study.rounds), (ari, 1)):
        axes.axhline(original, **DASHES)
        whole_numbers(axes, words.say("figures.shuffle"))
    rounds.set_ylabel(words.say("figures.rounds"))
    rounds.locator_params("y", integer=True, min_n_ticks=1)
    ari.set(ylim=(min(0, ari.get_ylim()[0]), 1.08), ylabel="ARI")
    return figure
