"""Printing to a console that may not speak Unicode, text that may come from anyone."""

import io
import os
import re
import sys
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

LABEL_WIDTH = 12

# Control characters and direction overrides would let a name redraw or reorder the screen.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def never_fail_to_print() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line), flush=True)


def say_path(path: Path) -> None:
    """A command's last line. Where the pipe's encoding cannot spell it, a script gets UTF-8."""
    line = printable(str(path))
    try:
        line.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        if not sys.stdout.isatty():
            sys.stdout.buffer.write(os.fsencode(line + os.linesep))
            sys.stdout.buffer.flush()
            return
    say(line)


def warn(message: str) -> None:
    for line in message.split("\n"):
        print(printable(line), file=sys.stderr, flush=True)


def shown(path: Path) -> str:
    """The path from the working folder, if it lies in there."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def labelled(label: str, *lines: str) -> list[str]:
    first = label + " " * (LABEL_WIDTH - width(label))
    return [(" " * LABEL_WIDTH if index else first) + line for index, line in enumerate(lines)]


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell + " " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    ]


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


@contextmanager
def status_line(*, quiet: bool = False) -> Iterator[Callable[[str], None]]:
    """Yield a function that names the work under way. Only a terminal shows it, with the time."""
    if quiet or not sys.stderr.isatty():
        yield lambda _: None
        return
    started, done, current = monotonic(), threading.Event(), ["Starting"]

    def draw(text: str) -> None:
        # Padded rather than erased: the older Windows console knows no escape codes.
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)

    def tick() -> None:
        while not done.wait(0.2):
            draw(f"{current[-1]} ... {monotonic() - started:.0f} s")

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield current.append
    finally:
        done.set()
        ticker.join()
        draw("")
