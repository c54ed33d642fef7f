"""Image files and MATLAB's image arrays, as pixels; and pixels as PNG files."""

import io
import re
import warnings
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.files import read_bytes
from kmeans_report.language.lists import listing

Levels: TypeAlias = NDArray[np.unsignedinteger]  # of 8 bits; grey may have 16

_FORMATS = ("PNG", "JPEG", "BMP", "TIFF", "WEBP", "GIF")
IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|BM.{4}\0{4}|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|GIF8[79]a"
    rb"|\0\0\0.ftyp(hei|mif1|avif)",
    re.DOTALL,
)
_MATLAB = re.compile(rb"MATLAB 5\.0 MAT-file")


@dataclass(frozen=True)
class Picture:
    pixels: Levels  # (height, width, 1 or 3), upright; 0 where wholly transparent
    alpha: Levels | None = None  # (height, width); None if all is opaque
    reading: dict[str, Any] = field(default_factory=dict)


def is_image(data: DataConfig) -> bool:
    """By the file's first bytes. One that cannot be read is left to the reader of tables."""
    head = _head(data.path)
    return bool(IMAGE.match(head) or (_MATLAB.match(head) and _image_arrays(data)))


def read_picture(data: DataConfig) -> Picture:
    raw = read_bytes(data.path)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read_array(raw, data) if _MATLAB.match(raw) else _read_file(raw, data.path)
    except (InputError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise _too_large(data.path) from None
    except Exception as error:  # each decoder fails in its own ways
        raise InputError(
            f"{data.path} cannot be read as an image: it is damaged, or is none of "
            f"{listing(_FORMATS)}. Open it and save it again as PNG or JPEG."
        ) from error


def write_png(path: Path, picture: Picture) -> None:
    """The pixels and nothing else."""
    planes = picture.pixels
    if picture.alpha is not None:
        planes = np.dstack([planes, picture.alpha])
    image = Image.fromarray(planes[..., 0] if planes.shape[2] == 1 else planes)
    # A photograph has hardly a repeat to search for: this is as small, and several times as fast.
    image.save(path, "PNG", compress_type=zlib.Z_RLE)


def write_indexed(path: Path, indices: Levels, colours: Levels, alpha: Levels | None) -> None:
    """Each pixel in the colour that its index names, as a palette PNG if it is opaque RGB."""
    if alpha is not None or len(colours) > 256 or colours.shape[1] == 1:
        write_png(path, painted(indices, colours, alpha))
        return
    image = Image.fromarray(indices.astype(np.uint8, copy=False))
    image.putpalette(colours.tobytes())
    image.save(path, "PNG", compress_level=3)


def painted(indices: Levels, colours: Levels, alpha: Levels | None) -> Picture:
    return _picture(colours.take(indices, axis=0), alpha, {})


def _head(path: Path) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(32)
    except OSError:
        return b""


def _read_file(raw: bytes, path: Path) -> Picture:
    image: Any = Image.open(io.BytesIO(raw), formats=_FORMATS)
    if image.width * image.height > limits.ROWS:
        raise _too_large(path)
    deep = image.mode.startswith(("I", "F"))
    grey = deep or image.mode in ("1", "L", "LA")
    # The second frame of a telephone's photograph is only a preview or a depth map.
    kind = image.format.replace("MPO", "JPEG")
    steps = {
        "narrowed": not deep and ";16" in str(image.tile) and kind != "BMP",
        "first_frame": kind != "JPEG" and getattr(image, "is_animated", False),
        "turned": image.getexif().get(ExifTags.Base.Orientation) in range(2, 9),
        "bilevel": image.mode == "1",
        "indexed": image.mode in ("P", "PA"),
        "converted": image.mode in ("CMYK", "YCbCr", "LAB"),
    }
    reading = {"format": kind, "steps": [step for step, taken in steps.items() if taken]}
    ImageOps.exif_transpose(image, in_place=True)
    if deep:
        return _from_numbers(np.asarray(image)[..., None], path, reading)
    mode = ("L" if grey else "RGB") + "A" * image.has_transparency_data
    planes = np.atleast_3d(np.asarray(image if image.mode == mode else image.convert(mode)))
    if not mode.endswith("A"):
        return _picture(planes, None, reading)
    return _picture(planes[..., :-1], planes[..., -1], reading)


def _image_arrays(data: DataConfig) -> list[str]:
    """The height x width x 3 arrays that may be meant. Unless one is named, a matrix goes first."""
    from scipy.io import whosmat

    try:
        shapes = {name: shape for name, shape, _ in whosmat(str(data.path), appendmat=False)}
    except Exception:
        return []
    images = [name for name, shape in shapes.items() if shape[2:] == (3,) and min(shape) > 0]
    if data.variable != "auto":
        return [name for name in images if name == data.variable]
    return [] if any(len(shape) == 2 and min(shape) > 1 for shape in shapes.values()) else images


def _read_array(raw: bytes, data: DataConfig) -> Picture:
    from scipy.io import loadmat

    name, *others = _image_arrays(data)
    if others:
        raise InputError(
            f"{data.path} holds several images: {listing([name, *others])}. Choose one with "
            f"data.variable, such as --set data.variable={name}."
        )
    values = loadmat(io.BytesIO(raw), variable_names=[name])[name]
    if values.size > 3 * limits.ROWS:
        raise _too_large(data.path)
    return _from_numbers(values, data.path, {"format": "MATLAB", "variable": name, "steps": []})


def _from_numbers(values: NDArray[Any], path: Path, reading: dict[str, Any]) -> Picture:
    """Values up to 1 are shares of full brightness, as in MATLAB; others are levels."""
    top = values.max()
    if values.dtype.kind not in "biuf" or not 0 <= values.min() <= top <= 65535:
        raise InputError(
            f"{path} has values from {values.min()} to {top}, which are no brightnesses. Save it "
            "with values from 0 to 1, to 255 or to 65535, and without gaps."
        )
    steps = reading["steps"]
    deep = top > 255 or (values.dtype.kind, values.dtype.itemsize) == ("u", 2)
    if top <= 1 and not deep:
        values, steps = np.rint(values * 255.0), [*steps, "scaled"]
    elif values.dtype.kind == "f" and not np.array_equal(values, np.rint(values)):
        values, steps = np.rint(values), [*steps, "rounded"]
    levels: NDArray[Any] = values.astype(np.uint16 if deep else np.uint8)
    if deep and levels.shape[2] == 3:
        levels, steps = (levels >> 8).astype(np.uint8), [*steps, "narrowed"]
    return _picture(levels, None, reading | {"steps": steps})


def _picture(pixels: Levels, alpha: Levels | None, reading: dict[str, Any]) -> Picture:
    if alpha is None or alpha.min() == 255:
        return Picture(np.ascontiguousarray(pixels), None, reading)
    # What was erased often lives on under the transparency, and must not be passed on.
    return Picture(pixels * (alpha > 0)[..., None], alpha, reading)


def _too_large(path: Path) -> InputError:
    return InputError(f"{path} is over the limit of {limits.ROWS:,} pixels. Scale it down.")
