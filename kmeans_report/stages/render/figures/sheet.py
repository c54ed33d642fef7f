"""A picture to draw on, measured in points from its top left corner.

It draws straight onto matplotlib's Agg renderer. A report has some thirty panels, and building
an `Axes` for each would take longer than the clustering.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_hex, to_rgba
from matplotlib.font_manager import get_font
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path as Outline
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.figures.palette import INK, Mark

WIDTH = 450  # the text width of an A4 page
DPI = 192
SIZE = 8.5  # of text
_SCALE = DPI / 72
_LATIN = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")


@contextmanager
def house_style() -> Iterator[None]:
    """Set aside the user's matplotlibrc, as far as the renderer reads it."""
    defaults = {
        key: value
        for key, value in dict.items(matplotlib.rcParamsDefault)
        if key.startswith(("path.", "agg.", "markers."))
    }
    with matplotlib.rc_context(defaults):
        yield


def font_file(text: str) -> Path:
    if text.isascii() or all(get_font(_LATIN).get_char_index(ord(letter)) for letter in text):
        return _LATIN
    return fonts.SANS


@cache
def _font(file: Path, size: float) -> ImageFont.FreeTypeFont:
    # Read here, since FreeType cannot open every path on Windows.
    content = BytesIO(file.read_bytes())
    return ImageFont.truetype(content, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float = SIZE) -> float:
    return _font(font_file(text), size).getlength(text) / _SCALE


@lru_cache(maxsize=1024)
def _lettering(text: str, size: float, colour: str) -> tuple[Image.Image, int, int]:
    """A picture of the text, and its top left corner from the start of the baseline.

    Pillow sets a line several times faster than matplotlib does.
    """
    font = _font(font_file(text), size)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    picture = Image.new("RGBA", (max(right - left, 1), max(bottom - top, 1)), colour)
    ink = Image.new("L", picture.size)
    ImageDraw.Draw(ink).text((-left, -top), text, 255, font, anchor="ls")
    picture.putalpha(ink)
    return picture, left, top


def shorten(text: str, room: float, size: float = SIZE) -> str:
    """Cut a name in the middle to fit: names often differ only in their endings."""
    text = short = " ".join(text.split())
    keep = min(len(text), int(room))
    while keep > 2 and text_width(short, size) > room:
        keep = min(keep - 1, int(keep * room / text_width(short, size)) + 1)
        short = f"{text[: keep - keep // 2]}…{text[len(text) - keep // 2 :]}"
    return short


class Sheet:
    def __init__(self, height: float, width: float = WIDTH) -> None:
        self._renderer = RendererAgg(round(width * _SCALE), round(height * _SCALE), DPI)
        np.asarray(self._renderer.buffer_rgba()).fill(255)
        self._to_pixels = Affine2D().scale(_SCALE, -_SCALE).translate(0, self._renderer.height)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        align: float = 0.5,
        size: float = SIZE,
        colour: str = INK,
        upright: bool = False,
    ) -> None:
        """Write a line whose middle is at height y. `align` is 0 for left, 1 for right."""
        if not text:
            return
        back, down = align * text_width(text, size), 0.36 * size
        x, y = (x + down, y + back) if upright else (x - back, y + down)
        picture, left, top = _lettering(" ".join(text.splitlines()), size, to_hex(colour))
        if upright:
            picture, left, top = picture.rotate(90, expand=True), top, -left - picture.width
        bottom = self._renderer.height - (round(y * _SCALE) + top + picture.height)
        pixels = np.asarray(picture)[::-1]
        self._renderer.draw_image(self._pen(colour), round(x * _SCALE) + left, bottom, pixels)

    def lines(
        self,
        lines: Iterable[ArrayLike],
        colour: str = INK,
        width: float = 0.8,
        dashed: bool = False,
    ) -> None:
        pen = self._pen(colour, width)
        if dashed:
            pen.set_dashes(0, [3.5, 2.5])
        for line in lines:
            self._renderer.draw_path(pen, Outline(line), self._to_pixels)

    def shape(self, corners: ArrayLike, fill: str, edge: str | None = None) -> None:
        ring = np.asarray(corners, float)
        outline = Outline(np.vstack([ring, ring[:1]]), closed=True)
        pen = self._pen(edge or fill, 0.8 if edge else 0)
        self._renderer.draw_path(pen, outline, self._to_pixels, to_rgba(fill))

    def marks(self, places: ArrayLike, mark: Mark, size: float = 4.5, alpha: float = 1) -> None:
        style = MarkerStyle(mark.shape)
        self._renderer.draw_markers(
            self._pen(mark.colour, 0 if mark.fill == mark.colour else mark.stroke),
            style.get_path(),
            style.get_transform() + Affine2D().scale(size * _SCALE),
            Outline(np.reshape(places, (-1, 2))),
            self._to_pixels,
            to_rgba(mark.fill, alpha) if mark.fill else None,
        )

    def save(self, path: Path) -> None:
        pixels = Image.fromarray(np.asarray(self._renderer.buffer_rgba())).convert("RGB")
        # A palette makes the file a third of the size, and quicker to compress.
        image = pixels.quantize(method=Image.Quantize.FASTOCTREE)
        # Averaging with the faintest edges leaves the background just off white.
        palette = np.reshape(image.getpalette() or [], (-1, 3))
        palette[np.asarray(image)[0, 0]] = 255
        image.putpalette(palette.ravel().tolist())
        image.save(path, dpi=(DPI, DPI), compress_level=3)

    def _pen(self, colour: str, width: float = 0) -> GraphicsContextBase:
        pen = self._renderer.new_gc()
        pen.set_foreground(to_rgba(colour), isRGBA=True)
        pen.set_linewidth(width)
        return pen


def box(left: float, top: float, right: float, bottom: float) -> list[tuple[float, float]]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def arrow(sheet: Sheet, points: ArrayLike, colour: str = INK) -> None:
    """A line through the points, with a head at the last."""
    line = np.asarray(points, float)
    sheet.lines([line], colour)
    step = line[-1] - line[-2]
    if (length := np.hypot(*step)) > 5:
        along = step / length
        base, across = line[-1] - 4.5 * along, 2 * along[::-1] * (1, -1)
        sheet.shape([line[-1], base + across, base - across], colour)
