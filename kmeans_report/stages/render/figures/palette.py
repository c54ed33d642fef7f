"""Colours and markers. A cluster's number decides both, in every figure."""

from typing import NamedTuple

INK = "#222222"
GREY = "#6b6b6b"
FAINT = "#e4e4e4"
WHITE = "#ffffff"

# Okabe and Ito's colours, then some of Paul Tol's: both sets suit colour-blind readers.
_COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#332288", "#999933", "#882255", "#44aa99", "#555555"),
)
_SHAPES = "o^sDvPX<p>"


class Mark(NamedTuple):
    shape: str
    colour: str
    fill: str | None
    stroke: float = 0.9


def solid(shape: str, colour: str) -> Mark:
    return Mark(shape, colour, colour)


# Curves belong to no cluster, so they take no cluster's colour.
SLATE = "#3d5268"
DOT = solid("o", SLATE)
RING = Mark("o", "#b2182b", None, 1.3)
NOISE = Mark("x", "#999999", None, 0.6)


def cluster_mark(number: int) -> Mark:
    """Eleven colours and ten shapes give 110 pairs, and as many again drawn hollow."""
    if number < 1:
        return NOISE
    index = number - 1
    colour, hollow = _COLOURS[index % len(_COLOURS)], index // (len(_COLOURS) * len(_SHAPES)) % 2
    return Mark(_SHAPES[index % len(_SHAPES)], colour, None if hollow else colour)
