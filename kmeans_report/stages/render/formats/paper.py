"""Measures for A4, in points, which Word and PDF share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import numpy as np
from PIL import Image

from kmeans_report.stages.render.fonts import WIDE, ems
from kmeans_report.stages.render.formats.document import (
    Block,
    Code,
    Formula,
    Items,
    Line,
    Paragraph,
    TableBlock,
)

TEXT_WIDTH = 453  # between margins of 2.5 cm
CELL_PADDING = 5
SHORT_TABLE = 14  # rows; a longer table may run over a page break
SHORT_CODE = 30  # lines, likewise

_WORDS = re.compile(f"[{WIDE}]|[^\\s{WIDE}]+")
# Type sizes in order of preference, each with the longest word, in ems, that is kept whole.
_SETTINGS = ((9.5, 24), (9, 24), (8.5, 24), (8, 24), (7.5, 24), (8, 13), (7.5, 13), (7, 9))


@dataclass(frozen=True)
class TableFit:
    size: float  # of the text
    widths: list[float]


def leading(blocks: list[Block]) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether it leads into code, a formula or a list, and stays on its page."""
    for block, following in zip_longest(blocks, blocks[1:]):
        yield block, isinstance(block, Paragraph) and isinstance(following, Code | Formula | Items)


def figure_size(path: Path) -> tuple[float, float]:
    with Image.open(path) as image:
        scale = 72 / image.info["dpi"][0]
        return image.width * scale, image.height * scale


def title_size(title: Line) -> int:
    """Smaller if that saves a second line of a word or two."""
    fitting = int(TEXT_WIDTH / (1.1 * _line_ems(title) + 1))
    return fitting if 17 <= fitting < 22 else 22


def fit_table(table: TableBlock) -> TableFit:
    """Share out the page as a browser would: words stay whole, and long cells wrap."""
    columns = list(zip(*table.rows, strict=True))
    most = np.array([max(_line_ems(cell) for cell in column) for column in columns]) + 0.4
    least = np.array([max(_word_ems(cell) for cell in column) for column in columns]) + 0.4
    # A short phrase stays on one line, even where Chinese would allow a break.
    least = np.maximum(least, np.minimum(most, 3.5))
    room = TEXT_WIDTH - 2 * CELL_PADDING * len(columns)
    for size, longest in _SETTINGS:
        if np.minimum(least, longest).sum() * size <= room:
            break
    most, least, room = most * size, np.minimum(least, longest) * size, max(room, len(columns))
    if most.sum() <= room:
        widths = most + min((room - most.sum()) / len(columns), 40)
    elif least.sum() < room:
        widths = least + (most - least) * (room - least.sum()) / (most - least).sum()
    else:
        widths = least * room / least.sum()
    return TableFit(size, (widths + 2 * CELL_PADDING).tolist())


def _line_ems(line: Line) -> float:
    return sum(ems(span.text, span.kind == "code") for span in line)


def _word_ems(line: Line) -> float:
    words = (ems(word, span.kind == "code") for span in line for word in _WORDS.findall(span.text))
    return max(words, default=0)
