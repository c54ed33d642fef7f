"""The unclustered columns that a reader looks for first, such as churn, by cluster."""

import re
from dataclasses import dataclass

from kmeans_report.language import numbers
from kmeans_report.language.subject import split_words
from kmeans_report.language.wording import Text
from kmeans_report.stages.render.page import Page

# Values cannot tell an outcome from a trait such as sex, so the name or the label has to.
_OUTCOME = re.compile(
    r"\b(churn\w*|attrition|exited|left|cancel\w*|retained|renewed|response|responded|converted"
    r"|conversion|purchased|subscribed|default\w*|fraud\w*|survived|died|death|passed|drop ?out"
    r"|readmitted|outcome|target)\b|流失|离职|响应|转化|违约|逾期|复购|续费|欺诈|存活|死亡|及格"
)


@dataclass(frozen=True)
class Outcome:
    column: str
    title: Text  # says that it is a rate, or a mean
    values: list[str]  # in each cluster


def outcomes(page: Page) -> list[Outcome]:
    """The rates and means of `data.profile`; on `auto`, the rates that are named like outcomes."""
    results, asked = page.run.results, page.run.config.data.profile != "auto"
    rates = [
        Outcome(
            one.name,
            _rate_title(page, one.name, one.levels[1]),
            [numbers.whole_percent(p.shares[one.name][one.levels[1]]) for p in results.profiles],
        )
        for one in results.crossings
        if len(one.levels) == 2 and not one.clustered and (asked or _is_outcome(page, one.name))
    ]
    return rates + [
        Outcome(
            one.name,
            page.say("brief.mean_of", name=one.name),
            numbers.aligned(one.means, 3, one.deviation),
        )
        for one in results.profiled
        if asked
    ]


def _is_outcome(page: Page, column: str) -> bool:
    text = f"{' '.join(split_words(column))} {column} {page.label(column)}"
    return bool(_OUTCOME.search(text.lower()))


def _rate_title(page: Page, column: str, level: str) -> Text:
    return page.say("brief.rate_of", name=page.level(column, level))
