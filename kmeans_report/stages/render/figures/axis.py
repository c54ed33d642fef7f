"""An axis: its range, and as many ticks as there is room for."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

Ticks = list[tuple[float, str]]


@dataclass(frozen=True)
class Axis:
    start: float
    end: float
    title: str = ""
    whole: bool = False  # only whole numbers are marked
    named: Ticks | None = None  # in place of numbers

    @classmethod
    def over(cls, values: ArrayLike, title: str = "", whole: bool = False) -> "Axis":
        """An axis that holds the values, with a margin."""
        low, high = float(np.asarray(values).min()), float(np.asarray(values).max())
        margin = 0.07 * (high - low)
        if high - low <= 1e-13 * abs(high):
            margin = 1 if whole else 0.1 * abs(high) or 1
        return cls(low - margin, high + margin, title, whole)

    @classmethod
    def counting(cls, count: int, title: str = "") -> "Axis":
        """A slot for each of 1, 2, ..., count."""
        return cls(0.5, count + 0.5, title, whole=True)

    @classmethod
    def listing(cls, names: Sequence[str], title: str = "", downward: bool = False) -> "Axis":
        """A slot for each name, at 1, 2, ..."""
        ends = (len(names) + 0.5, 0.5) if downward else (0.5, len(names) + 0.5)
        return cls(*ends, title, named=list(enumerate(names, 1)))

    def share(self, values: ArrayLike) -> np.ndarray:
        """How far along the axis the values lie."""
        return (np.asarray(values, float) - self.start) / (self.end - self.start)

    def ticks(self, length: float, room: Callable[[str], float]) -> Ticks:
        """The ticks for an axis of this length, where a label takes up `room(label)`."""
        if self.named is not None:
            return self.named
        span = self.end - self.start
        for bins in (30, 20, 12, 6, 4, 2, 1) if self.whole else (9, 6, 4, 3, 2, 1):
            locator = MaxNLocator(bins, steps=[1, 2, 5, 10], integer=self.whole, min_n_ticks=1)
            values = locator.tick_values(self.start, self.end)
            step = values[1] - values[0]
            ticks = [(v, _number(v, step)) for v in values if self.start <= v <= self.end]
            if ticks and max(room(ticks[0][1]), room(ticks[-1][1])) <= length * step / span:
                break
        return ticks


def _number(value: float, step: float) -> str:
    decimals = -math.floor(math.log10(step) + 1e-6)
    if abs(value) < step / 2:
        return "0"
    if -6 < decimals < 6:
        return signed(value, max(decimals, 0))
    digits = max(math.floor(math.log10(abs(value)) + 1e-6) + decimals, 0)
    return f"{value:.{digits}e}".replace("e+0", "e").replace("e+", "e").replace("-", "−")


def signed(value: float, decimals: int) -> str:
    """A number with a true minus sign, and none on zero."""
    return f"{value:z.{decimals}f}".replace("-", "−")
