"""A run's headline numbers, and whether a text still shows them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from kmeans_report.language import numbers
from kmeans_report.records.run import Run
from kmeans_report.stages.render import outline

_NUMBER = re.compile(
    r"(?<![\d.A-Za-z])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]\d+)?(?: ?[%％])?"
)
_BEFORE, _AFTER = 24, 12  # characters around a number that tell its place in the report
_FEWEST = 8  # with less than this, as in a table's cell, the place could be any


@dataclass(frozen=True)
class Headline:
    name: str
    value: float
    shown: str
    places: dict[str, set[str]]  # words around it in the report -> every number that stands there


def headlines(run: Run) -> list[Headline]:
    """Those that the run's report shows, as it would be written today."""
    results = run.results
    cost = "SSE" if run.model.distance == "sqeuclidean" else "sum of distances"
    wanted = [(cost, results.inertia, numbers.number(results.inertia, 7))]
    wanted += [("cluster size", size, f"{size:,}") for size in dict.fromkeys(results.sizes)]
    if results.agreement:
        accuracy = results.agreement.accuracy
        wanted.append(("accuracy", accuracy, numbers.percent(accuracy)))
    places = defaultdict(set)
    for place, written in _numbers(markdown_text(outline.compose(run))):
        places[place].add(written)
    found = [
        Headline(
            name,
            value,
            shown,
            {
                place: there
                for place, there in places.items()
                if any(_reads_as(one, value) for one in there)
            },
        )
        for name, value, shown in wanted
    ]
    return [headline for headline in found if headline.places]


def markdown_text(markdown: str) -> str:
    return html_text(MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown))


def html_text(html: str) -> str:
    blocks = re.sub(r"</(?:p|td|th|li|h\d|figcaption|caption|div)>", "\n", html)
    return BeautifulSoup(blocks, "html.parser").get_text()


def misquotes(text: str, expected: Sequence[Headline]) -> list[str]:
    """Each headline that the text lacks, or has replaced in one of the report's own sentences."""
    found, faults = list(_numbers(text)), []
    for headline in expected:
        right = f"{headline.name} {headline.shown}"
        others = [
            written
            for place, written in found
            if len(place) > _FEWEST
            and place in headline.places
            and written not in headline.places[place]
            and not _reads_as(written, headline.value)
        ]
        if others:
            faults.append(f"shows {others[0]} in place of {right}")
        elif not count_shown(text, [headline]):
            faults.append(f"no longer shows {right}")
    return faults


def count_shown(text: str, expected: Sequence[Headline]) -> int:
    found = set(_NUMBER.findall(text))
    return sum(any(_reads_as(one, headline.value) for one in found) for headline in expected)


def _numbers(text: str) -> Iterator[tuple[str, str]]:
    """Each number, after its place: the words around it, with every number in them blanked."""
    for line in text.splitlines():
        between = ["".join(part.split()) for part in _NUMBER.split(line)]
        blanked, at = "#".join(between), -1
        for part, written in zip(between, _NUMBER.findall(line), strict=False):
            at += len(part) + 1
            yield f"{blanked[max(at - _BEFORE, 0) : at]}|{blanked[at + 1 : at + _AFTER]}", written


def _reads_as(written: str, value: float) -> bool:
    """Exactly a count, and any other value rounded to three digits or more, or whole percents."""
    digits = written.rstrip("%％ ").replace(",", "")
    percent = written[-1] in "%％"
    if isinstance(value, int):
        return not percent and digits == str(value)
    number, value = Decimal(digits), value * (100 if percent else 1)
    _, figures, power = number.as_tuple()
    fine = len(figures) >= (2 if percent else 3) or float(number) == value
    return fine and abs(float(number) - value) <= float(f"0.500001e{power}")
