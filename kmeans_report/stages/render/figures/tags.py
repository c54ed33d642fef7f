"""Centroids' numbers and rows' IDs on a scatter plot, placed so that none hides another."""

from collections.abc import Sequence

import numpy as np

from kmeans_report.stages.render.figures.palette import GREY, INK, WHITE, Mark, cluster_mark
from kmeans_report.stages.render.figures.panels import Panel
from kmeans_report.stages.render.figures.sheet import shorten, text_width

DISC = Mark("o", INK, WHITE)
CROSS = Mark("+", INK, None, 0.8)
CROWD = 40  # centres

_COMPASS = np.array([(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)])
_TURNS = np.r_[0, 10:400]
# A sunflower's seeds: places around a point, the nearest first, but none so near
# that a disc on it would hide its own leader line.
_SPIRAL = (0.4 * np.sqrt(_TURNS) * np.array([np.cos(2.4 * _TURNS), np.sin(2.4 * _TURNS)])).T


class Tags:
    def __init__(self, panel: Panel, keep_clear: np.ndarray) -> None:
        """`keep_clear` holds the places, (n, 2), of marks that must stay visible."""
        self.panel = panel
        self.taken = np.column_stack([keep_clear, np.full_like(keep_clear, 3)])

    def number(self, centers: np.ndarray) -> None:
        """A numbered disc on each centre or, where that spot is taken, tied to a cross on it."""
        sheet, count = self.panel.sheet, len(centers)
        size = 12 if count < 10 else 11.5 if count <= CROWD else 10.5
        # In a crowd the discs would bury the rows, so only those with room to spare are drawn.
        steps, clear = (_SPIRAL, 0.5) if count <= CROWD else (_SPIRAL[:1], 0.9)
        spots = [self._claim(center + size * steps, np.full(2, clear * size)) for center in centers]
        for center, spot in zip(centers, spots, strict=True):
            if spot is None or (spot != center).any():
                sheet.lines([] if spot is None else [[center, spot]], INK, 0.5)
                sheet.marks(center, CROSS, 7 if count <= CROWD else 3.5)
        for number, spot in enumerate(spots, 1):
            if spot is not None:
                sheet.marks(spot, Mark("o", cluster_mark(number).colour, WHITE, 1.3), size)
                type_size = 8 if number < 10 else 6.5 if number < 100 else 4.6
                sheet.text(spot[0], spot[1], str(number), size=type_size)

    def name(self, places: np.ndarray, names: Sequence[str]) -> None:
        """Write each name beside its place, where there is room."""
        for place, name in zip(places, names, strict=True):
            name = shorten(name, 60, 6.5)
            half = np.array([text_width(name, 6.5) / 2 + 0.5, 3.6])
            spot = self._claim(place + _COMPASS * (half + 3.2), half)
            if spot is not None:
                self.panel.sheet.text(spot[0], spot[1], name, size=6.5, colour=GREY)

    def _claim(self, spots: np.ndarray, half: np.ndarray) -> np.ndarray | None:
        """Take the first spot at which a box of these half sides is free and inside the panel."""
        panel = self.panel
        reach = np.array([panel.width, panel.height]) / 2
        inside = (np.abs(spots - (panel.left, panel.top) - reach) + half <= reach + 2).all(axis=1)
        apart = np.abs(spots[:, None] - self.taken[:, :2]) >= half + self.taken[:, 2:]
        free = np.flatnonzero(inside & apart.any(axis=2).all(axis=1))
        if not len(free):
            return None
        self.taken = np.vstack([self.taken, [*spots[free[0]], *half]])
        return spots[free[0]]
