"""Centroids' numbers and rows' IDs on a scatter plot, placed so that none hides another."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from kmeans_report.stages.render.figures.lettering import shorten, text_width
from kmeans_report.stages.render.figures.style import DOT, GREY, INK, colour, vary

DISC = vary(DOT, color=INK, markerfacecolor="white", ms=7)
CROWD = 40  # with more centres than this, only those with room to spare are numbered

_COMPASS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)])
_RINGS = np.vstack([(0, 0), *(_COMPASS * 13 * reach for reach in (1, 2, 3))])


class Tags:
    def __init__(self, axes: Axes, keep_clear: np.ndarray) -> None:
        """`keep_clear` holds the data points, (n, 2), that must stay visible."""
        axes.autoscale_view()
        axes.set_autoscale_on(False)
        self.axes = axes
        self.to_points = axes.transData + axes.figure.dpi_scale_trans.inverted()
        self.corners = 72 * axes.bbox.get_points() / axes.figure.dpi
        places = 72 * self.to_points.transform(keep_clear)
        self.taken = np.column_stack([places, np.full_like(places, 3)])

    def number(self, centers: np.ndarray, looks: Sequence[int]) -> None:
        """A numbered disc on each centre or, where that spot is taken, tied to a cross on it."""
        steps, half = (_RINGS, 6) if len(centers) <= CROWD else (_RINGS[:1], 10)
        for number, (center, look) in enumerate(zip(centers, looks, strict=True), 1):
            spot = self._claim(center, steps, np.full(2, half))
            if spot is None or (spot != center).any():
                way = np.transpose([center, center if spot is None else spot])
                self.axes.plot(*way, color=INK, lw=0.5, marker="+", markevery=[0], ms=5, mew=0.7)
            if spot is not None:
                self.axes.plot(
                    *spot,
                    **vary(DISC, color=colour(look), ms=11, mew=1.3),
                    zorder=3,
                    clip_on=False,
                )
                self._write(spot, str(number), {1: 7.5, 2: 6}.get(len(str(number)), 4.5), INK)

    def name(self, points: np.ndarray, names: Sequence[str]) -> None:
        """Write each name beside its point, where there is room."""
        for point, name in zip(points, names, strict=True):
            name = shorten(name, 60, 6.5)
            half = np.array([text_width(name, 6.5) / 2 + 0.5, 3.8])
            if (spot := self._claim(point, _COMPASS * (half + 3.2), half)) is not None:
                self._write(spot, name, 6.5, GREY)

    def _write(self, spot: np.ndarray, text: str, size: float, ink: str) -> None:
        self.axes.text(
            spot[0], spot[1], text, size=size, color=ink, ha="center", va="center_baseline"
        )

    def _claim(self, point: np.ndarray, steps: np.ndarray, half: np.ndarray) -> np.ndarray | None:
        """The first spot, so many points away, where a box of these half sides is free."""
        spots = 72 * self.to_points.transform(point) + steps
        inside = (
            (spots - half >= self.corners[0] - 2) & (spots + half <= self.corners[1] + 4)
        ).all(axis=1)
        apart = np.abs(spots[:, None] - self.taken[:, :2]) >= half + self.taken[:, 2:]
        free = np.flatnonzero(inside & apart.any(axis=2).all(axis=1))
        if not len(free):
            return None
        self.taken = np.vstack([self.taken, [*spots[free[0]], *half]])
        return (
            self.to_points.inverted().transform(spots[free[0]] / 72)
            if steps[free[0]].any()
            else point
        )
