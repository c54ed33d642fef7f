"""Passages on the rows' weights."""

from collections.abc import Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.results import Results
from kmeans_report.stages.render.page import Page, blocks
from kmeans_report.stages.render.passages.variable_lines import MAX_LEVELS
from kmeans_report.stages.render.passages.variables import AboutVariables


def weighting(page: Page, table: bool = True) -> Text:
    """How uneven the weights are, and the categories of the report before and after them."""
    found = page.run.results.weighting
    if found is None:
        return Text()
    rows: list[Sequence[Any]] = []
    for variable in AboutVariables(page).described if table else []:
        if one := found.composition.get(variable.name):
            levels = list(one.counts)
            rows.append([page.capitalized_label(variable.name), Text(), Text(), Text()])
            rows += [
                [
                    page.level(variable.name, level, inset=True),
                    one.counts[level],
                    numbers.percent(one.of_rows[level]),
                    numbers.percent(one.of_weight[level]),
                ]
                for level in (levels[at] for at in largest([*one.of_weight.values()], MAX_LEVELS))
            ]
    effective = round(found.effective_rows)
    said = page.paragraph("weights.spread", rows and "weights.composition", effective=effective)
    return blocks(said, page.table("weights.composition", rows)) if rows else said


def unused_weights(results: Results, words: Wording) -> list[Text]:
    """Advice, where a column was set aside as a sampling weight and no weight was named."""
    columns = [one.name for one in results.quality.columns if one.reason == "sampling_weight"]
    return [words.say("weights.unused", column=x) for x in columns[:1] if not results.weighting]
