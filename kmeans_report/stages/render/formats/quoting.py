"""Putting users' text into the outline so that it comes out as it went in."""

import re

_MARKUP = re.compile(
    r"""[\\`*\[\]<>|$~#]
    | (?<![^\W_])_ | _(?![^\W_])    # inside a word an underscore is harmless
    | &(?=\#?\w+;)
    | ^[-+=](?![\d.]) | !$          # would open a list, or make an image of a link that follows
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def escape(text: object) -> str:
    """Markdown that shows `text` literally, on one line, in a sentence, heading or table cell."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", _one_line(text)))


def code(text: object) -> str:
    """`text` as inline code. Not for table cells that may hold a `|`: use `escape` there."""
    line = _one_line(text)
    ticks = _more_ticks_than(line, at_least=1)
    return f"{ticks} {line} {ticks}" if "`" in line or not line else f"`{line}`"


def fence(text: str, language: str = "") -> str:
    """`text` as a block of code."""
    ticks = _more_ticks_than(text, at_least=3)
    return f"{ticks}{language}\n{text.rstrip()}\n{ticks}"


def _one_line(text: object) -> str:
    return " ".join(str(text).splitlines()).strip()


def _more_ticks_than(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
