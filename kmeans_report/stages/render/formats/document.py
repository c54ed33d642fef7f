"""The blocks that every format sets."""

import re
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Span:
    """A stretch of a line in one style."""

    text: str
    kind: Literal["text", "code", "math", "break", "citation"] = "text"
    bold: bool = False
    italic: bool = False
    struck: bool = False
    link: str | None = None


Line = list[Span]


@dataclass(frozen=True)
class Heading:
    level: int  # 1 is a section: the title is not counted
    line: Line
    anchor: str


@dataclass(frozen=True)
class Paragraph:
    line: Line

    @property
    def is_reference(self) -> bool:
        return CITATION.match(plain(self.line)) is not None


@dataclass(frozen=True)
class Caption:
    word: str  # "Figure "
    number: int
    stop: str  # "."
    line: Line


@dataclass(frozen=True)
class TableBlock:
    rows: list[list[Line]]  # the header first
    aligns: list[str]  # left, center or right
    caption: Caption | None


@dataclass(frozen=True)
class Figure:
    name: str  # of one of the run's figures; or a picture's path, in input/
    description: str
    caption: Caption | None
    drawn: bool = True  # False for a picture from the notes


@dataclass(frozen=True)
class Formula:
    latex: str
    tag: str | None


@dataclass(frozen=True)
class Code:
    text: str
    language: str


@dataclass(frozen=True)
class Items:
    items: list[list["Block"]]
    start: int | None  # None for bullets


@dataclass(frozen=True)
class Quote:
    blocks: list["Block"]


@dataclass(frozen=True)
class Rule:
    pass


Block = Heading | Paragraph | TableBlock | Figure | Formula | Code | Items | Quote | Rule


@dataclass(frozen=True)
class Document:
    markdown: str
    title: Line
    cover: list[Line]
    blocks: list[Block]
    body_line: int  # the line of `markdown` on which the blocks begin
    figures: list[str]  # the names of those that it shows

    @property
    def contents(self) -> list[Heading]:
        return [block for block in self.blocks if isinstance(block, Heading) and block.level <= 2]


CITATION = re.compile(r"\[\d+\](?!\()")


def plain(line: Line) -> str:
    return "".join(span.text for span in line)
