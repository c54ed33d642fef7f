"""Lines of variables, laid out against the clusters to fit the page."""

from typing import Any

from kmeans_report.language.wording import Text
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page
from kmeans_report.stages.render.passages.variable_lines import VariableLine


def fitted_table(page: Page, key: str, lines: list[VariableLine], short: bool = False) -> Text:
    """Clusters run across while they fit on paper, and down when they do not."""
    k = page.run.results.k
    lines = [VariableLine(one.name, one.short if short else one.cells) for one in lines]
    if k <= MAX_ACROSS:
        return table_across(page, key, lines)
    whole, shown = page.heads(key)[1], lines[:MAX_ACROSS]
    labels = {at: at + 1 for at in range(min(k, MAX_DOWN))} | {k: whole}
    rows = [[label, *(one.cells[at] for one in shown)] for at, label in labels.items()]
    head = [*page.heads("profiles.distances"), *(one.name for one in shown)]
    partial = (len(shown) < len(lines) or k > MAX_DOWN) and "profiles.partial"
    return page.table(key, rows, partial, head=head)


def table_across(
    page: Page, key: str, lines: list[VariableLine], *notes: Any, **values: Any
) -> Text:
    k = page.run.results.k
    width = k + (k > 1)
    first, whole, *tests = page.heads(key)
    tests = tests if any(line.tests for line in lines) else []
    given = page.run.config.report.cluster_names
    clusters = [given.get(n) or page.say("words.cluster", cluster=n) for n in range(1, k + 1)]
    rows = [
        [
            line.name,
            *(line.cells[:width] or [Text()] * width),
            *(line.tests or [Text()] * len(tests)),
        ]
        for line in lines
    ]
    head = [first, *[*clusters, whole][:width], *tests]
    return page.table(key, rows, *notes, head=head, **values)
