"""Ways to shorten a list for its reader."""

from collections.abc import Sequence

_LONGEST_ITEM = 60


def listing(items: Sequence[object], most: int = 12, total: int | None = None) -> str:
    """'a, b, c and 12 more'. Give `total` where `items` are only the first few."""
    shown = [clipped(str(item)) for item in items[:most]]
    rest = (len(items) if total is None else total) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest > 0 else "")


def clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_ITEM else text[: _LONGEST_ITEM - 3] + "..."


def trailing_off(items: Sequence[str], most: int, total: int | None = None) -> list[str]:
    """The first few, and "…" for any others."""
    return [*items[:most], *["…"] * ((len(items) if total is None else total) > most)]


def largest(weights: Sequence[float], most: int) -> list[int]:
    """The positions of those that there is room for, in their own order."""
    return sorted(sorted(range(len(weights)), key=lambda at: -weights[at])[:most])
