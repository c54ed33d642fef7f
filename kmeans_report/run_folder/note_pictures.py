"""The pictures in an author's notes, made ready to travel with the run."""

import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageOps

from kmeans_report.errors import InputError
from kmeans_report.files import decoded
from kmeans_report.run_folder import layout

COPIED_PICTURE = re.compile(r"pictures/[0-9a-f]{16}\.(?:png|jpg)")  # from input/

_IMAGE = re.compile(
    r"""(?P<fence>`+|~{3,}).*?(?P=fence) | <!--.*?--> | \\.      # where an image is only text
    | !\[(?P<description>[^\]\n]*)\]
      \(\ *<?(?P<link>(?:[^()<>"\n]|\([^()\n]*\))+?)>?(?:\ +"[^"\n]*")?\ *\)""",
    re.VERBOSE | re.DOTALL,
)


def read_notes(notes: Path) -> bytes:
    try:
        return notes.read_bytes()
    except OSError as error:
        raise InputError(
            f"report.notes: cannot read {notes} ({error.strerror}). Correct the path or remove it."
        ) from None


def with_pictures(notes: Path) -> tuple[bytes, dict[str, bytes]]:
    """The notes, linking to copies of their pictures, and those copies by their path in input/."""
    raw = read_notes(notes)
    pictures: dict[str, bytes] = {}

    def relink(image: re.Match[str]) -> str:
        if not image["link"] or re.match("https?://|data:", image["link"]):
            return image[0]
        try:
            name, content = _copy(image["link"], notes)
        except InputError:
            if layout.is_run(notes.parent.parent):  # format 1 kept notes without their pictures
                return image[0]
            raise
        pictures[name] = content
        return f"![{image['description']}]({name})"

    text = _IMAGE.sub(relink, decoded(raw, notes))
    return text.encode() if pictures else raw, pictures


def _copy(link: str, notes: Path) -> tuple[str, bytes]:
    """Pixels alone, the right way up: a photo's metadata may say where it was taken."""
    folder = notes.parent.resolve()
    path = (folder / unquote(link).replace("\\", "/")).resolve()
    if not path.is_relative_to(folder):
        raise InputError(
            f"report.notes: the picture {link} lies outside the folder of {notes.name}. "
            "Move it into that folder, or one below it, and correct the link."
        )
    try:
        with Image.open(path, formats=["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]) as image:
            if COPIED_PICTURE.fullmatch(link):
                return link, path.read_bytes()
            photo, dpi = image.format in ("JPEG", "MPO"), image.info.get("dpi", (96, 96))
            pixels = ImageOps.exif_transpose(image).convert("RGB" if photo else "RGBA")
    except (OSError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "not a PNG, JPEG, GIF, BMP, TIFF or WebP file"
        raise InputError(
            f"report.notes: cannot read the picture {link} ({cause}). "
            f"Correct the link in {notes.name}, or remove it."
        ) from None
    pixels.info.clear()
    pixels.save(saved := BytesIO(), "JPEG" if photo else "PNG", dpi=dpi, quality=92)
    content = saved.getvalue()
    return f"pictures/{sha256(content).hexdigest()[:16]}.{'jpg' if photo else 'png'}", content
