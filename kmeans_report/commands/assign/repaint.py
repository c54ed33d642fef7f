"""`assign` for an image's run: another image in its palette."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kmeans_report.commands.console import aligned, labelled
from kmeans_report.commands.output import output_file
from kmeans_report.config.file import load_config
from kmeans_report.engine.nearest import nearest
from kmeans_report.errors import InputError
from kmeans_report.language.numbers import hex_code
from kmeans_report.records.image import ImageRun
from kmeans_report.run_folder.atomic import free_name
from kmeans_report.tables.colours import count_colours
from kmeans_report.tables.image import is_image, read_picture, write_indexed


def repaint(
    run: ImageRun, image: Path, output: Path | None, overrides: Sequence[str]
) -> tuple[list[str], Path]:
    """Returns what to say, and the new file."""
    output = output or free_name(Path(f"{image.stem}_assigned.png"))
    if output.suffix.lower() != ".png":
        raise InputError(f"-o {output}: the result is an image. Give a name that ends in .png.")
    if output.exists():
        raise InputError(f"-o {output} exists. Name another file, or remove that one first.")
    data, facts = load_config(image, overrides).data, run.results.image
    if image.exists() and not is_image(data):
        raise InputError(f"The run clustered an image, and {image} is none. Give another image.")
    picture = read_picture(data)
    if picture.pixels.shape[2] > facts.channels:
        raise InputError(f"The run's palette is grey, and {image} has colours. Save it in grey.")
    colours = count_colours(picture)
    # A grey is three equal channels, and white is white at any depth.
    X = np.broadcast_to(colours.X, (len(colours.X), facts.channels))
    X = X * facts.peak / np.iinfo(picture.pixels.dtype).max
    labels, _ = nearest(X, np.array(run.model.centers), run.model.distance)
    palette = np.array(run.results.palette.colours, f"u{facts.depth // 8}")
    alpha = picture.alpha
    if alpha is not None and facts.depth > 8:
        palette = (palette >> 8).astype(np.uint8)  # we write no 16 bits with transparency
    with output_file(output, "-o") as draft:
        write_indexed(draft, colours.spread(labels), palette, alpha)

    sizes = np.bincount(labels, colours.counts, run.results.k)
    rows = [
        [str(number), hex_code(colour, facts.peak), f"{size:,.0f}", f"{size / sizes.sum():.1%}"]
        for number, (colour, size) in enumerate(
            zip(run.results.palette.colours, sizes, strict=True), 1
        )
    ]
    return labelled("Placed", *aligned([["cluster", "colour", "pixels", "share"], *rows])), output
