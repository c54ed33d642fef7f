"""The Chinese fonts that we ship, so that no document depends on those of the machine."""

import re
from io import BytesIO
from pathlib import Path

from pylopdf_fonts_zh_cn import sans_path, serif_path

SANS, SERIF = sans_path(), serif_path()
# Characters, kana, and their punctuation: the full-width forms.
WIDE = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"


def has_chinese(text: str) -> bool:
    return re.search(f"[{WIDE}]", text) is not None


def ems(text: str, code: bool = False) -> float:
    """A generous guess at the width of text, in ems."""
    return sum(_advance(character, code) for character in text)


def _advance(character: str, code: bool) -> float:
    if character > "\u2e7f":
        return 1
    if code:
        return 0.58
    if character in " .,:;()/'|ijlft":
        return 0.32
    if character in "mwMW%—":
        return 0.92
    return 0.68 if character.isupper() or not character.isascii() else 0.53


def subset(file: Path, text: str, family: str, woff: bool = False) -> bytes:
    """A TrueType font of just the non-ASCII characters of `text`, to embed in a document.

    Word takes no other outlines than TrueType's, so the curves are converted rather than copied.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as source:
        known, outlines = source.getBestCmap(), source.getGlyphSet()
        wanted = sorted(ord(character) for character in set(text) if not character.isascii())
        names = {point: known[point] for point in [ord(" "), *wanted] if point in known}
        glyphs, metrics = {}, {}
        for name in dict.fromkeys([".notdef", *names.values()]):
            pen = TTGlyphPen(None)
            outlines[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
            glyphs[name], metrics[name] = pen.glyph(), source["hmtx"][name]
        credit, licence = (source["name"].getDebugName(number) for number in (0, 13))
        created = source["head"].created

    font = FontBuilder(1000)
    font.updateHead(created=created, modified=created)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable(
        {
            "copyright": credit,
            "familyName": family,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"{file.stem} subset",
            "fullName": family,
            "psName": f"{file.stem}-Subset",
            "licenseDescription": licence,
        },
        mac=False,
    )
    font.setupOS2(
        sTypoAscender=880,
        sTypoDescender=-120,
        usWinAscent=900,
        usWinDescent=150,
        fsType=0,  # free to embed
        fsSelection=0x40,  # regular
        ulCodePageRange1=1 << 18,  # Simplified Chinese
    )
    font.setupPost(keepGlyphNames=False)
    font.font.flavor = "woff" if woff else None
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()
