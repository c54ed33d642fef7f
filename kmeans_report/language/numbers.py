"""Numbers as a reader wants them, at any magnitude."""

from collections.abc import Sequence
from decimal import Decimal

BLANK = "–"
RECORDED_DIGITS = 10  # what a statistic keeps in results.json


def number(value: float, digits: int = 4) -> str:
    """`digits` significant digits without trailing zeros; a whole part is never cut short."""
    if value and not 1e-4 <= abs(value) < 1e12:
        return _signed(f"{value:.{digits}g}")
    text = fixed(value, _decimals(value, digits))
    return text.rstrip("0").rstrip(".") if "." in text else text


def fixed(value: float, decimals: int) -> str:
    return _signed(f"{value:z,.{decimals}f}")


def score(value: float) -> str:
    """An index whose best value is 1, which only a perfect score may show."""
    return fixed(value if value >= 1 else min(value, 0.999), 3)


def percent(share: float) -> str:
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{fixed(100 * share, 1)}%"


def aligned(
    values: Sequence[float | None], digits: int = 4, spread: float = 0, most: int = RECORDED_DIGITS
) -> list[str]:
    """Values to be compared, with the same decimals and at `most` that many digits.

    The largest gets `digits` digits, or more where a `spread` that small would not show.
    """
    largest = max((abs(value) for value in values if value is not None), default=0)
    if largest and not 1e-4 <= largest < 1e12:
        return [BLANK if value is None else number(value, digits) for value in values]
    decimals = max(_decimals(largest, digits), _decimals(spread, 2))
    decimals = min(decimals, _decimals(largest, most))
    shown = [BLANK if value is None else fixed(value, decimals) for value in values]
    return [text.replace(",", "") for text in shown] if largest < 10_000 else shown  # as in years


def _decimals(value: float, digits: int) -> int:
    return max(digits - 1 - Decimal(repr(value)).adjusted(), 0) if value else 0


def _signed(text: str) -> str:
    return "−" + text[1:] if text.startswith("-") else text


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else fixed(p, 3)


def whole_percent(share: float) -> str:
    """For prose. Only a share near either end keeps a decimal."""
    return f"{100 * share:.0f}%" if 0.095 <= share < 0.995 or share in (0, 1) else percent(share)


def hex_code(colour: list[int], peak: int) -> str:
    red, green, blue = (round(255 * level / peak) for level in colour * (3 // len(colour)))
    return f"#{red:02X}{green:02X}{blue:02X}"
