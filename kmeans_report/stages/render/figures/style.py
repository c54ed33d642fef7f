"""The look that all figures share. A cluster's number decides its colour and marker."""

from contextlib import AbstractContextManager
from typing import Any

import matplotlib

INK, GREY, FAINT = "#222222", "#6b6b6b", "#e4e4e4"
SLATE, RED = "#3d5268", "#b2182b"  # for curves, which belong to no cluster
SIZE, SMALL = 8.0, 7.0  # of text


def vary(look: dict[str, Any], **changes: Any) -> dict[str, Any]:
    """A look is the keywords of `Axes.plot`."""
    return look | changes


DOT: dict[str, Any] = {"marker": "o", "linestyle": "", "color": SLATE}
RING = vary(DOT, color=RED, fillstyle="none", ms=9, mew=1.3)
DASHES: dict[str, Any] = {"linestyle": "--", "color": GREY, "linewidth": 0.8}

# Okabe and Ito's colours, then some of Paul Tol's: both sets suit colour-blind readers.
_COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#332288", "#999933", "#882255", "#44aa99", "#555555"),
)
_SHAPES = "o^sDvPX<p>"
_SETTINGS: dict[Any, Any] = {
    "savefig.dpi": 300,
    "svg.hashsalt": "kmeans-report",
    "text.parse_math": False,  # a column may be called "$ spent ($)"
    "text.color": INK,
    "font.family": "DejaVu Sans",
    "font.size": SIZE,
    "axes.prop_cycle": f"cycler(color=['{SLATE}'])",
    "axes.edgecolor": GREY,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": SIZE,
    "axes.titley": 1,  # spares measuring every label
    "axes.labelpad": 3,
    "axes.axisbelow": True,
    "axes.xmargin": 0.06,
    "axes.ymargin": 0.08,
    "axes.formatter.limits": (-3, 6),
    "grid.color": FAINT,
    "grid.linewidth": 0.5,
    "lines.linewidth": 1.1,
    "lines.markersize": 3.4,
    "legend.frameon": False,
    "legend.fontsize": SMALL,
    "legend.handlelength": 1.6,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.4,
    "legend.borderaxespad": 0,
    **{
        f"{axis}tick.{key}": value
        for axis in "xy"
        for key, value in {
            "labelsize": SMALL, "color": GREY, "labelcolor": INK,
            "major.size": 2.5, "major.width": 0.6, "major.pad": 2,
        }.items()
    },
}  # fmt: skip


def house_style() -> AbstractContextManager[None]:
    """Our settings in place of the user's matplotlibrc, until the block ends."""
    defaults = dict.items(matplotlib.rcParamsDefault)
    changed: dict[Any, Any] = {
        key: value for key, value in defaults if dict.get(matplotlib.rcParams, key) != value
    }
    changed.pop("backend", None)
    return matplotlib.rc_context({**changed, **_SETTINGS})


def colour(cluster: int) -> str:
    return _COLOURS[(cluster - 1) % len(_COLOURS)]


def mark(cluster: int) -> dict[str, Any]:
    """Eleven colours and ten shapes give 110 pairs, and as many again hollow. 0 is noise."""
    if cluster < 1:
        return vary(DOT, marker="x", color="#999999", mew=0.6)
    hollow = (cluster - 1) // (len(_COLOURS) * len(_SHAPES)) % 2
    fill = {"fillstyle": "none", "mew": 0.6} if hollow else {"mew": 0}
    return DOT | fill | {"marker": _SHAPES[(cluster - 1) % len(_SHAPES)], "color": colour(cluster)}
