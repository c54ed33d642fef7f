"""Reading a report's Markdown as a reader would see it."""

import re
from dataclasses import replace
from functools import lru_cache

from kmeans_report.config.file import override
from kmeans_report.stages.render import figures, formats
from kmeans_report.stages.render.formats import document as model
from kmeans_report.stages.render.outline import compose

LANGUAGES = ("en", "zh")


def written(run, *overrides, language="en"):
    """The report's Markdown under other report settings."""
    config = override(run.config, [f"report.language={language}", *overrides])
    return compose(replace(run, config=config))


def parsed(run, markdown):
    return _parse(markdown, tuple(figures.available(run)))


_parse = lru_cache(4)(formats.parse)  # most tests read one report several times


def lines_of(blocks):
    """The text of every heading, paragraph, caption and cell; listings are left out."""
    for block in blocks:
        match block:
            case model.Heading() | model.Paragraph():
                yield model.plain(block.line)
            case model.Items():
                yield from lines_of(inner for item in block.items for inner in item)
            case model.Quote():
                yield from lines_of(block.blocks)
            case model.TableBlock():
                yield from (model.plain(cell) for row in block.rows for cell in row)
        if caption := getattr(block, "caption", None):
            yield model.plain(caption.line)


def visible(run, markdown):
    document = parsed(run, markdown)
    front = [model.plain(line) for line in (document.title, *document.cover)]
    return "\n".join([*front, *lines_of(document.blocks)])


def assert_sound(run, markdown):
    """Figures, tables and sources are numbered in order, and each is referred to and exists."""
    blocks, text = parsed(run, markdown).blocks, visible(run, markdown)
    for kind, word in ((model.Figure, "Figure|图"), (model.TableBlock, "Table|表")):
        numbers = [block.caption.number for block in blocks if isinstance(block, kind)]
        assert numbers == list(range(1, len(numbers) + 1))
        assert {int(number) for number in re.findall(rf"(?:{word}) (\d+)", text)} == set(numbers)
    assert markdown.count("![") == sum(isinstance(block, model.Figure) for block in blocks)
    listed = re.findall(r"(?m)^\[(\d+)\] ", text)
    assert set(re.findall(r"(?m)(?<!^)(?<!k: )\[(\d+)\]", text)) == set(listed)
    assert not re.findall(
        r"\*\*|\bnan\b|\{[a-z_.]+[:}]|(?<![\d.,])1 (?:rows|clusters|rounds)", text
    )
