"""The author's own text: a Markdown file whose headings say where each part goes.

Notes may come in someone else's run folder, so they are only ever text: they never pass through
Jinja, their raw HTML is made harmless, and they show no picture but those copied into input/.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import get_args

from markdown_it import MarkdownIt

from kmeans_report.config.report import Language, Section
from kmeans_report.files import decoded
from kmeans_report.language.sentences import TEMPLATES, Sentences, read_sentences
from kmeans_report.run_folder.note_pictures import COPIED_PICTURE, read_notes

STRAY = "notes"  # the section for text whose heading the report does not have
_GENERATED = ("settings", "code")  # the appendix takes notes only under its own heading

_CODE_SPAN = r"(?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)"
_COMMENT = re.compile(rf"(?P<code>{_CODE_SPAN})|<!--.*?-->", re.DOTALL)
_ACTIVE = re.compile(
    rf"""(?P<kept>\\.|{_CODE_SPAN}|<https?://[^\s<>]*>)
    |(?P<math>\$\$[^`]+?\$\$|\$[^\s$`](?:[^$`\n]*[^\s$`])?\$(?!\d))
    |(?P<picture>!\[(?P<description>[^\]\n]*)\]\((?P<file>{COPIED_PICTURE.pattern})\))
    |(?P<image>!+(?=\[))
    |<(?=[A-Za-z/!?])|\$\$""",
    re.VERBOSE | re.DOTALL,
)
_NUMBERING = re.compile(r"^[\W\d_]*(?:[一二三四五六七八九十]+[、.．)）\s]+)?|[\W_]+$")


class Notes:
    def __init__(self, text: str = "") -> None:
        self._parts: dict[str, list[str]] = {}
        self._titles: dict[str, str] = {}
        self._replacing: set[str] = set()
        if text:
            self._read(text)

    @classmethod
    def load(cls, path: Path | None) -> "Notes":
        return cls(decoded(read_notes(path), path) if path else "")

    def __contains__(self, name: str) -> bool:
        return name in self._parts

    def replaces(self, name: str) -> bool:
        """Whether the text for this heading stands in place of the report's own."""
        return name in self._replacing

    def take(self, name: str) -> str:
        """The text for a heading of the report. Each part is given out once."""
        return "\n\n".join(self._parts.pop(name, []))

    def gather_strays(self) -> bool:
        """Move the text for subsections that the report lacks to STRAY. Is there any such text?"""
        for name in [name for name in self._parts if name not in (STRAY, *get_args(Section))]:
            self._parts.setdefault(STRAY, []).extend([f"### {self._titles[name]}", self.take(name)])
        return STRAY in self

    def _read(self, text: str) -> None:
        places, sections = _places(), get_args(Section)
        place, depth, replacing = STRAY, 0, False
        pending: list[str] = []  # headings that wait for text to follow
        for level, block in _blocks(_COMMENT.sub(lambda match: match["code"] or "", text)):
            if not level:
                self._parts.setdefault(place, []).extend([*pending, block])
                self._replacing.update([place] * (replacing and place != STRAY))
                pending = []
                continue
            title = _replace_mark().sub("", block)
            known, nested = places.get(_plain(title)), place != STRAY and level > depth
            if known and not (nested and known in sections):
                place, depth, pending = known, level, []
                self._titles[known], replacing = title, title != block
            elif nested:
                pending.append(f"#### {block}")
            else:
                # A heading with no text yet is kept only as the parent of the next one.
                pending = pending if place == STRAY and level > depth else []
                place, depth = STRAY, level
                pending.append(f"### {block}")


def _places() -> dict[str, str]:
    """Every heading that places text, in every language, and the name that it stands for."""
    places = {}
    for language in get_args(Language):
        headings = read_sentences(TEMPLATES / "sentences" / language / "headings.yaml")
        for key, titles in headings.items():
            name = key.removesuffix("_aliases")
            for title in [name, *(titles if isinstance(titles, list) else [titles])]:
                places[_plain(title)] = name
    return {title: name for title, name in places.items() if name not in _GENERATED}


def _replace_mark() -> re.Pattern[str]:
    """The end of a heading such as "Purpose (replace)", in any language."""
    words = (Sentences(language).entry("paper.replace") for language in get_args(Language))
    return re.compile(rf"\s*[(（]\s*(?:{'|'.join(map(re.escape, words))})\s*[)）]$", re.IGNORECASE)


def _plain(title: str) -> str:
    return re.sub(r"[\s_]+", "", _NUMBERING.sub("", title.casefold()))


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Each heading with its level, and the text between them with level 0."""
    lines = re.split(r"\r\n?|\n", text)
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(text)
    in_code = {
        line
        for token in tokens
        if token.map and token.type in ("fence", "code_block")
        for line in range(*token.map)
    }
    start = 0
    for index, token in enumerate(tokens):
        if token.map and token.level == 0 and token.type == "heading_open":
            yield from _body(lines, range(start, token.map[0]), in_code)
            yield int(token.tag[1]), _harmless(" ".join(tokens[index + 1].content.split()))
            start = token.map[1]
    # A fence left open would swallow the rest of the report.
    if tokens and (last := tokens[-1]).type == "fence" and last.map:
        ending = lines[last.map[1] - 1].strip()
        if last.map[1] - last.map[0] < 2 or not ending.startswith(last.markup):
            in_code.update(range(last.map[0], len(lines) + 1))
            lines.append(last.markup)
    yield from _body(lines, range(start, len(lines)), in_code)


def _body(lines: list[str], span: range, in_code: set[int]) -> Iterator[tuple[int, str]]:
    runs = groupby(span, key=lambda line: (line in in_code, not lines[line].strip()))
    pieces = [(is_code, "\n".join(lines[line] for line in run)) for (is_code, _), run in runs]
    text = "\n".join(piece if is_code else _harmless(piece) for is_code, piece in pieces)
    if text.strip():
        yield 0, text.strip("\n")


def _harmless(text: str) -> str:
    """Set pictures apart, turn other images into links, and escape HTML and an open formula."""

    def disarm(match: re.Match[str]) -> str:
        if match["math"]:
            return re.sub(r"<(?=\S)|!(?=\[)", r"\g<0> ", match["math"])
        if match["picture"] and not text[: match.start()].rpartition("\n")[2].startswith("|"):
            description = _harmless(match["description"]).rstrip("\\")
            return f"\n\n![{description}](input/{match['file']})\n\n"
        if match["picture"]:  # in a table
            return _harmless(match["description"])
        if match["image"]:
            return ""
        return match["kept"] or "".join(f"\\{mark}" for mark in match[0])

    return _ACTIVE.sub(disarm, text)
