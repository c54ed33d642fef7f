"""A run's headline numbers, and whether a text still shows them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from kmeans_report.language import numbers
from kmeans_report.language.lists import listing
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.stages.render import outline

_NUMBER = re.compile(
    r"(?<![\d.A-Za-z])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]\d\d?)?(?: ?[%％])?"
)
_BEFORE, _AFTER = 24, 12  # characters around a number that tell its place in the report
_FEWEST = 8  # with less than this, as in a table's cell, the place could be any


@dataclass(frozen=True)
class Headline:
    name: str  # with its right value, as in "accuracy 88.7%"
    values: list[float]
    places: dict[str, set[str]]  # words around it in the report -> every number that stands there


def headlines(run: Run) -> list[Headline]:
    """Those that the run's report shows, as it would be written today."""
    results = run.results
    cost = "SSE" if run.model.distance == "sqeuclidean" else "sum of distances"
    wanted: dict[str, Sequence[float]] = {
        f"{cost} {numbers.number(results.inertia, 7)}": [results.inertia],
        f"cluster sizes {listing(results.sizes, 20)}": results.sizes,
    }
    if match := results.agreement:
        wanted[f"accuracy {numbers.percent(match.accuracy)}"] = [match.accuracy]
    if isinstance(run, ImageRun) and (psnr := run.results.palette.psnr(run.results.image.peak)):
        wanted[f"PSNR {numbers.fixed(psnr, 2)} dB"] = [psnr]
    places = defaultdict(set)
    for place, written in _numbers(markdown_text(outline.compose(run))):
        places[place].add(written)
    everywhere = set().union(*places.values())
    return [
        Headline(name, shown, {at: there for at, there in places.items() if _among(shown, there)})
        for name, values in wanted.items()
        if (shown := _among(values, everywhere))
    ]


def markdown_text(markdown: str) -> str:
    return html_text(MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown))


def html_text(html: str) -> str:
    blocks = re.sub(r"</(?:p|td|th|li|h\d|figcaption|caption|div)>", "\n", html)
    return BeautifulSoup(blocks, "html.parser").get_text()


def misquotes(text: str, expected: Sequence[Headline]) -> list[str]:
    """Each headline that the text lacks, or has replaced in one of the report's own sentences."""
    found, faults = list(_numbers(text)), []
    everywhere = {written for _, written in found}
    for headline in expected:
        others = [
            written
            for place, written in found
            if len(place) > _FEWEST
            and written not in headline.places.get(place, [written])
            and not _among(headline.values, [written])
        ]
        if others:
            faults.append(
                f"shows {listing([*dict.fromkeys(others)], 4)} in place of {headline.name}"
            )
        elif _among(headline.values, everywhere) != headline.values:
            faults.append(f"no longer shows {headline.name}")
    return faults


def count_shown(text: str, expected: Sequence[Headline]) -> int:
    everywhere = set(_NUMBER.findall(text))
    return sum(_among(one.values, everywhere) == one.values for one in expected)


def _among(values: Sequence[float], written: Collection[str]) -> list[float]:
    return [value for value in values if any(_reads_as(one, value) for one in written)]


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
