"""Users' text in a figure: fitted to its room, and drawn in fonts that have its characters."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, FontProperties, findfont, fontManager, get_font
from matplotlib.text import Text

from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.figures.style import SIZE, SMALL

_HAN = FontEntry(fname=str(fonts.SANS), name="kmeans-report Han", weight=400, size="scalable")
# A line breaks after a space or an underscore, or before a Chinese character or an inner capital.
_PIECES = re.compile(
    rf"（?(?:[{fonts.WIDE}][，、；：）]*\s*|[A-Z][a-z]+(?=[A-Z])|[^\s_{fonts.WIDE}]*）?[\s_]*)"
)


def text_width(text: str, size: float = SMALL) -> float:
    """In points, closely enough to lay out margins."""
    return size * sum(map(_advance, text))


@cache
def _advance(letter: str) -> float:
    latin = get_font(findfont("DejaVu Sans"))
    if not latin.get_char_index(ord(letter)):
        return 1
    latin.set_size(100, 72)
    return latin.load_char(ord(letter)).linearHoriAdvance / 65536 / 100


def shorten(text: str, room: float, size: float = SMALL) -> str:
    """Cut a name in the middle to fit: names often differ only in their endings."""
    text = short = " ".join(text.split())
    keep = min(len(text), int(room))
    while keep > 2 and text_width(short, size) > room:
        keep -= 1
        short = f"{text[: keep - keep // 2]}…{text[len(text) - keep // 2 :]}"
    return short


def wrap(text: str, room: float, most: int = 2, size: float = SIZE) -> str:
    """On at `most` that many lines, the last of them shortened."""
    lines = [""]
    for piece in _PIECES.findall(" ".join(text.split())):
        full = lines[-1] and text_width(lines[-1] + piece.rstrip(), size) > room
        if full and piece and len(lines) < most:
            lines.append("")
        lines[-1] += piece
    return "\n".join(shorten(line, room, size) for line in lines)


@contextmanager
def fallback_fonts(figure: Figure) -> Iterator[set[str]]:
    """Back DejaVu with our Chinese font, then the system's. Yields the characters left over."""
    texts = [text for text in figure.findobj(Text) if not text.get_text().isascii()]
    missing = {letter for text in texts for letter in text.get_text() if letter.isprintable()}
    upright = {
        font.name
        for font in fontManager.ttflist
        if font.style == "normal" and font.weight == 400 and not font.name.startswith("Last Resort")
    }
    families = []
    fontManager.ttflist.append(_HAN)
    try:
        for family in ["DejaVu Sans", _HAN.name, *sorted(upright)]:
            if not missing:
                break
            font = get_font(findfont(FontProperties(family=[family])))
            if found := {letter for letter in missing if font.get_char_index(ord(letter))}:
                families.append(family)
                missing -= found
        for text in texts:
            text.set_fontfamily(list(dict.fromkeys(["DejaVu Sans", *families])))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not")
            yield missing
    finally:
        fontManager.ttflist.remove(_HAN)
