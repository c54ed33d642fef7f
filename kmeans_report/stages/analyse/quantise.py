"""An image's analysis: check each palette, and count what it saves and what it loses."""

import hashlib

import numpy as np

from kmeans_report.config import Config
from kmeans_report.engine.lloyd import Fit
from kmeans_report.records.image import ImageFacts, ImageResults, Palette
from kmeans_report.records.model import Feature, Model, Transform
from kmeans_report.stages.analyse import checks
from kmeans_report.stages.restarts.palette import ColourFit
from kmeans_report.tables.colours import Colours
from kmeans_report.tables.image import Levels


def quantise(
    colours: Colours, found: list[ColourFit], config: Config
) -> tuple[ImageResults, Model, dict[int, Levels]]:
    """The results, the model, and each K's labels of the pixels. The run's own fit comes first."""
    own, fit, pixels = found[0], found[0].fit, colours.picture.pixels
    passed = [
        checks.check_replay(own.winner, own.replayed),
        *checks.check_fit(fit, colours.X, "sqeuclidean", colours.counts),
    ]
    image = ImageFacts(
        width=pixels.shape[1],
        height=pixels.shape[0],
        channels=pixels.shape[2],
        depth=8 * pixels.itemsize,
        colours=len(colours.X),
        alpha=colours.picture.alpha is not None,
    )
    labels = [colours.spread(one.fit.labels) for one in found]
    palettes = [
        _palette(colours, image, one.fit, at) for one, at in zip(found, labels, strict=True)
    ]
    results = ImageResults(
        seed=config.seed,
        k=palettes[0].k,
        inertia=fit.inertia,
        sizes=palettes[0].sizes,
        features=colours.features,
        rows_in=image.width * image.height,
        rows_clustered=sum(palettes[0].sizes),
        converged=fit.converged,
        n_iter=own.search.restarts[own.search.winner - 1].n_iter,
        centroids=fit.centers.tolist(),
        image=image,
        palette=palettes[0],
        other_k=palettes[1:],
        search=own.search,
        first_pass=own.first_pass,
        checks=passed,
    )
    features = [Feature(name=name, column=name, level=None) for name in colours.features]
    model = Model(
        transform=Transform(features=features, pca=None),
        distance="sqeuclidean",
        centers=results.centroids,
    )
    by_k = {palette.k: at for palette, at in reversed([*zip(palettes, labels, strict=True)])}
    return results, model, by_k


def _palette(colours: Colours, image: ImageFacts, fit: Fit, labels: Levels) -> Palette:
    k, counts = len(fit.centers), colours.counts.astype(np.int64)
    rounded = np.rint(fit.centers).clip(0, image.peak).astype(np.int64)
    errors = colours.X.astype(np.int64) - rounded[fit.labels]
    index_bits = (k - 1).bit_length()
    return Palette(
        k=k,
        sse=fit.inertia,
        colours=rounded.tolist(),
        sizes=np.bincount(fit.labels, colours.counts, k).astype(np.int64).tolist(),
        squared_error=int(np.einsum("ij,ij,i->", errors, errors, counts)),  # whole, so exact
        index_bits=index_bits,
        bits=int(counts.sum()) * index_bits + k * image.pixel_bits,
        labels_sha256=hashlib.sha256(labels.data).hexdigest(),
    )
