"""The pictures in an image's run folder."""

from functools import partial
from operator import call
from pathlib import Path

import numpy as np

from kmeans_report.config.data import DataConfig
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.image import ImageResults, ImageRun
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.load import intact
from kmeans_report.tables.image import Levels, Picture, read_picture, write_indexed, write_png

_PREVIEW_SIDE = 900  # pixels; the figures show no more


def copy_name(original: Path) -> str:
    # Zip tools garble other names on the way between systems.
    return f"{original.stem if original.stem.isascii() else 'image'}.png"


def write_pictures(
    folder: Path, copy: Path, picture: Picture, results: ImageResults, labels: dict[int, Levels]
) -> None:
    """The input's copy, quantised.png, and previews for the figures, given each K's `labels`.

    The copy holds the decoded pixels, so it depends on no decoder and carries no GPS position.
    """
    # Every n-th pixel: averaging would mix new colours and smooth away what is to be seen.
    few = (slice(None, None, -(-max(picture.pixels.shape) // _PREVIEW_SIDE)),) * 2
    alpha = None if picture.alpha is None else picture.alpha[few]
    palettes = [*results.other_k, results.palette]
    colours = {one.k: np.array(one.colours, picture.pixels.dtype) for one in palettes}
    own = labels[results.k], colours[results.k], picture.alpha
    writes = [
        partial(write_png, copy, picture),
        partial(write_indexed, folder / layout.QUANTISED, *own),
        partial(write_png, folder / _preview(None), Picture(picture.pixels[few], alpha)),
        *(
            partial(write_indexed, folder / _preview(k), labels[k][few], colours[k], alpha)
            for k in colours
        ),
    ]
    copy.parent.mkdir(exist_ok=True)
    (folder / layout.DETAILS).parent.mkdir()
    parallel_map(call, writes)


def read_preview(run: ImageRun, k: int | None = None) -> Picture:
    """In K colours, or the original."""
    return read_picture(DataConfig(path=intact(run.path, _preview(k), run.manifest)))


def read_quantised(folder: Path) -> Picture:
    return read_picture(DataConfig(path=layout.existing(folder, layout.QUANTISED)))


def _preview(k: int | None) -> str:
    return f"details/{'original' if k is None else f'k{k}'}.png"
