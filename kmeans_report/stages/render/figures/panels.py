"""Panels on a sheet, with margins measured from their text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from kmeans_report.stages.render.figures.axis import Axis, Ticks
from kmeans_report.stages.render.figures.palette import FAINT, GREY, Mark
from kmeans_report.stages.render.figures.sheet import WIDTH, Sheet, shorten, text_width

Legend = Sequence[tuple[str, Mark]]

TICK_SIZE = 7.5
NAME_SHARE = 0.42  # of the width, the most that the names beside a panel may take
_LINE = 13  # the height of a line of text
_EDGE = 4
_GAP = 9


@dataclass(frozen=True)
class Frame:
    """What surrounds a panel's data."""

    x: Axis
    y: Axis
    title: str = ""
    legend: Legend = ()
    ruled: bool = True


@dataclass(frozen=True)
class Panel:
    sheet: Sheet
    frame: Frame
    left: float
    top: float
    width: float
    height: float

    def at(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        """The places on the sheet, (n, 2), of the data points."""
        across = self.left + self.width * self.frame.x.share(x)
        down = self.top + self.height * (1 - self.frame.y.share(y))
        return np.column_stack(np.broadcast_arrays(across, down))

    def place(self, points: ArrayLike) -> np.ndarray:
        return self.at(*np.reshape(points, (-1, 2)).T)

    def level(self, y: float, colour: str = GREY) -> None:
        line = self.at([self.frame.x.start, self.frame.x.end], y)
        self.sheet.lines([line], colour, dashed=True)

    def plumb(self, x: float, colour: str = GREY) -> None:
        line = self.at(x, [self.frame.y.start, self.frame.y.end])
        self.sheet.lines([line], colour, dashed=True)


def lay_out(
    frames: Sequence[Frame],
    height: float,
    columns: int = 1,
    legend: Legend = (),
    note: str = "",
    width: float = WIDTH,
) -> tuple[Sheet, list[Panel]]:
    """A sheet with the frames drawn in a grid, each around a panel of the given height."""
    columns = min(columns, len(frames))
    cell = width / columns
    y_ticks = [frame.y.ticks(height, lambda _: 14) for frame in frames]
    y_ticks = [
        [(y, shorten(s, NAME_SHARE * cell, TICK_SIZE)) for y, s in ticks] for ticks in y_ticks
    ]
    margins = [_left_margin(frame, ticks) for frame, ticks in zip(frames, y_ticks, strict=True)]
    legends = [_legend_rows(frame.legend, cell - 2 * _GAP) for frame in frames]
    above = _EDGE + 2 + _LINE * any(frame.title for frame in frames)
    below = _LINE * (1 + any(frame.x.title for frame in frames)) + _EDGE

    tops = [0.0]
    for first in range(0, len(frames), columns):
        legend_lines = max(len(rows) for rows in legends[first : first + columns])
        tops.append(tops[-1] + above + height + below + _LINE * legend_lines)
    shared = _legend_rows(legend, width - 2 * _GAP)
    sheet = Sheet(tops[-1] + _LINE * (len(shared) + bool(note)) + _EDGE, width)

    panels = []
    for index, frame in enumerate(frames):
        row, column = divmod(index, columns)
        margin = max(margins[column::columns])
        left, top = column * cell + margin, tops[row] + above
        panel = Panel(sheet, frame, left, top, cell - margin - _GAP, height)
        _draw_frame(panel, y_ticks[index], column * cell, cell)
        _draw_legend(sheet, legends[index], (column + 0.5) * cell, top + height + below)
        panels.append(panel)
    _draw_legend(sheet, shared, width / 2, tops[-1])
    sheet.text(width / 2, tops[-1] + _LINE * (len(shared) + 0.5), note, size=TICK_SIZE, colour=GREY)
    return sheet, panels


def _left_margin(frame: Frame, ticks: Ticks) -> float:
    widest = max((text_width(label, TICK_SIZE) for _, label in ticks), default=0)
    return _EDGE + _LINE * bool(frame.y.title) + widest + 6


def _draw_frame(panel: Panel, y_ticks: Ticks, cell_left: float, cell: float) -> None:
    sheet, frame, left, top = panel.sheet, panel.frame, panel.left, panel.top
    right, bottom = left + panel.width, top + panel.height
    for value, label in y_ticks:
        y = panel.at(frame.x.start, value)[0, 1]
        sheet.text(left - 4, y, label, align=1, size=TICK_SIZE)
        if frame.ruled:
            sheet.lines([[(left, y), (right, y)]], FAINT, 0.4)
    for value, label in frame.x.ticks(panel.width, lambda s: text_width(s, TICK_SIZE) + 4):
        x, half = panel.at(value, frame.y.start)[0, 0], text_width(label, TICK_SIZE) / 2
        if cell_left < x - half and x + half < cell_left + cell:
            sheet.text(x, bottom + 8, label, size=TICK_SIZE)
        if frame.ruled:
            sheet.lines([[(x, bottom), (x, bottom + 2.5)]], GREY, 0.6)
    if frame.ruled:
        sheet.lines([[(left, top), (left, bottom), (right, bottom)]], GREY, 0.6)

    for y, text, size in ((top - 9, frame.title, 9), (bottom + 20, frame.x.title, 8.5)):
        # Centred on the panel, but a long title may reach over the margin, or shrink a little.
        size = size if text_width(text, size) < cell - 2 * _EDGE else TICK_SIZE
        text = shorten(text, cell - 2 * _EDGE, size)
        x = min((left + right) / 2, cell_left + cell - _EDGE - text_width(text, size) / 2)
        sheet.text(x, y, text, size=size)
    title = shorten(frame.y.title, panel.height + 10)
    sheet.text(cell_left + _EDGE + 5, (top + bottom) / 2, title, upright=True)


def _entry_width(label: str) -> float:
    return 21 + text_width(label, 8)


def _legend_rows(legend: Legend, room: float) -> list[Legend]:
    rows: list[list[tuple[str, Mark]]] = []
    used = room
    for label, mark in legend:
        label = shorten(label, room - 21, 8)
        if used + _entry_width(label) > room:
            rows.append([])
            used = 0
        rows[-1].append((label, mark))
        used += _entry_width(label)
    return list(rows)


def _draw_legend(sheet: Sheet, rows: list[Legend], middle: float, top: float) -> None:
    for index, row in enumerate(rows):
        x = middle - sum(_entry_width(label) for label, _ in row) / 2 + 5
        y = top + _LINE * (index + 0.5)
        for label, mark in row:
            if mark.shape == "--":
                sheet.lines([[(x - 2, y), (x + 8, y)]], mark.colour, dashed=True)
            else:
                sheet.marks([x + 4, y], mark, 5.5)
            sheet.text(x + 11, y, label, align=0, size=8)
            x += _entry_width(label)


def dashes(colour: str = GREY) -> Mark:
    """A dashed line, as a legend shows it."""
    return Mark("--", colour, None)
