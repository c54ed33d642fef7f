"""Lists in messages."""

from collections.abc import Sequence

_LONGEST_ITEM = 60


def listing(items: Sequence[object], most: int = 12, total: int | None = None) -> str:
    """'a, b, c and 12 more'. Give `total` where `items` are only the first few."""
    first = [str(item) for item in items[:most]]
    shown = [
        one if len(one) <= _LONGEST_ITEM else one[: _LONGEST_ITEM - 3] + "..." for one in first
    ]
    rest = (len(items) if total is None else total) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest > 0 else "")
