"""What the formats share: a language's conventions, and measures for A4 in points."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product, zip_longest
from pathlib import Path

import numpy as np
from PIL import Image

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.fonts import WIDE, ems
from kmeans_report.stages.render.formats.document import (
    Block,
    Code,
    Document,
    Figure,
    Formula,
    Heading,
    Items,
    Line,
    Paragraph,
    Span,
    TableBlock,
)

TEXT_WIDTH = 453  # between margins of 2.5 cm
CELL_PADDING = 5
# What cannot break moves to the next page and leaves a gap, so none of it may be tall.
_SHORT_TABLE = 10  # lines; a longer table may run over a page break
SHORT_CODE = 12  # likewise
_TALLEST = 320  # a picture

_WORDS = re.compile(f"[{WIDE}]|[^\\s{WIDE}]+")
# Type sizes in order of preference, each with the longest word, in ems, that is kept whole.
_SETTINGS = ((9.5, 24), (9, 24), (8.5, 24), (8, 24), (7.5, 24), (8, 13), (7.5, 13), (7, 9))
# A phrase of so many ems stays on one line: `1,781 (37%)` if there is room, or else a Chinese word.
_PHRASES = (6.5, 3.5)


class Paper:
    """How one run's documents are set. `folder` holds its figures."""

    def __init__(self, run: Run, folder: Path) -> None:
        self.run, self.folder, self.words = run, folder, Wording.of(run)
        self.brief = run.config.report.style == "brief"  # no cover page and no contents
        self.justified = self.words.entry("paper.justified") == "yes"
        self.raised_citations = self.words.entry("paper.raised_citations") == "yes"
        self.indent = int(self.words.entry("paper.indent"))
        self.contents_title: str = self.words.entry("paper.contents")

    def contents(self, document: Document) -> list[Heading]:
        return [] if self.brief else document.contents

    def file(self, figure: Figure) -> Path:
        drawn = self.folder / "figures" / f"{figure.name}.png"
        return drawn if figure.drawn else self.run.path / figure.name

    def size(
        self, figure: Figure, room: float = TEXT_WIDTH, tallest: float = _TALLEST
    ) -> tuple[float, float]:
        with Image.open(self.file(figure)) as image:
            natural = 72 / (float(image.info.get("dpi", [0])[0]) or 96)
            scale = min(natural, room / image.width, tallest / image.height)
            return image.width * scale, image.height * scale


@dataclass(frozen=True)
class TableFit:
    size: float  # of the text
    widths: list[float]
    long: bool


def leading(blocks: list[Block]) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether it leads into code, a formula or a list, and stays on its page."""
    for block, following in zip_longest(blocks, blocks[1:]):
        yield block, isinstance(block, Paragraph) and isinstance(following, Code | Formula | Items)


def byline(cover: list[Line]) -> Line:
    """The cover's lines as one."""
    return [span for line in cover for span in (Span(" · "), *line)][1:]


def title_size(title: Line) -> int:
    """Smaller if that saves a second line of a word or two."""
    fitting = int(TEXT_WIDTH / (1.1 * _line_ems(title) + 1))
    return fitting if 17 <= fitting < 22 else 22


def fit_table(table: TableBlock, width: float = TEXT_WIDTH) -> TableFit:
    """Share out the page as a browser would: words stay whole, and long cells wrap."""
    columns = list(zip(*table.rows, strict=True))
    most = np.array([max(_line_ems(cell) for cell in column) for column in columns]) + 0.4
    words = np.array([max(_word_ems(cell) for cell in column) for column in columns]) + 0.4
    room = width - 2 * CELL_PADDING * len(columns)
    for phrase, (size, longest) in product(_PHRASES, _SETTINGS):
        least = np.maximum(words, np.minimum(most, phrase))
        if np.minimum(least, longest).sum() * size <= room:
            break
    most, least, room = most * size, np.minimum(least, longest) * size, max(room, len(columns))
    if most.sum() <= room:
        widths = most + min((room - most.sum()) / len(columns), 40)
    elif least.sum() < room:
        widths = least + (most - least) * (room - least.sum()) / (most - least).sum()
    else:
        widths = least * room / least.sum()
    lengths = size * np.array([list(map(_line_ems, row)) for row in table.rows])
    lines = np.ceil(lengths / widths).clip(1).max(axis=1).sum()
    return TableFit(size, (widths + 2 * CELL_PADDING).tolist(), bool(lines > _SHORT_TABLE))


def _line_ems(line: Line) -> float:
    return sum(ems(span.text, span.kind == "code") for span in line)


def _word_ems(line: Line) -> float:
    words = (ems(word, span.kind == "code") for span in line for word in _WORDS.findall(span.text))
    return max(words, default=0)
