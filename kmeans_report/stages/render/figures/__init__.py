"""The figures: which of them a run has, and drawing those that a document shows.

A figure is a function of the run and its wording that returns a matplotlib `Figure`, with a line
in `_catalogue`. It holds its own axis labels and legend, but no title or caption. Where it shows
only some features, clusters or classes, it says so itself. The outline shows it as
`![...](figures/NAME.png)`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from kmeans_report.language.wording import Wording
from kmeans_report.records.image import ImageResults, ImageRun
from kmeans_report.records.run import Run
from kmeans_report.stages.render.figures.ratings import boxed_features
from kmeans_report.stages.render.grid_names import grid_figures

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Without dates, the same figure is the same file.
_OPTIONS: dict[str, dict] = {
    "png": {"pil_kwargs": {"compress_level": 3}},
    "svg": {"metadata": {"Date": None}},
    "pdf": {"metadata": {"CreationDate": None}},
}


def available(run: Run) -> list[str]:
    """The names of the figures that this run can show."""
    return list(_catalogue(run))


def draw_figures(run: Run, names: Iterable[str], folder: Path) -> str:
    """Write figures/NAME.png and `report.figure_formats`. Returns the characters no font has."""
    (folder / "figures").mkdir(exist_ok=True)
    missing: set[str] = set()
    for name in names:
        with drawn(run, name) as (figure, lacking):
            missing |= lacking
            for kind in dict.fromkeys(["png", *run.config.report.figure_formats]):
                figure.savefig(folder / "figures" / f"{name}.{kind}", **_OPTIONS[kind])
    return "".join(sorted(missing))


def as_svg(run: Run, name: str) -> str:
    with drawn(run, name) as (figure, _):
        figure.savefig(saved := BytesIO(), format="svg", **_OPTIONS["svg"])
    return saved.getvalue().decode()


@contextmanager
def drawn(run: Run, name: str) -> Iterator[tuple["Figure", set[str]]]:
    """A figure, to be saved inside the block, and the characters in it that no font has."""
    # Imported here, so that asking what is available does not load matplotlib.
    from kmeans_report.stages.render.figures import lettering, style

    module, function, *arguments = _catalogue(run)[name]
    draw = getattr(import_module(f"{__name__}.{module}"), function)
    with style.house_style():
        figure = draw(run, Wording.of(run), *arguments)
        with lettering.fallback_fonts(figure) as missing:
            yield figure, missing


def _catalogue(run: Run) -> dict[str, tuple]:
    """Each figure's module, function and further arguments."""
    return _image_catalogue(run.results) if isinstance(run, ImageRun) else _table_catalogue(run)


def _image_catalogue(results: ImageResults) -> dict[str, tuple]:
    lossy = [one for one in results.palettes if one.squared_error]
    applies: dict[tuple, object] = {
        ("flow", "flow_chart"): True,
        ("curves", "convergence", "figures.final"): results.k > 1 and results.inertia,
        ("pictures", "before_after"): True,
        ("pictures", "palette"): True,
        ("pictures", "colour_space"): True,
        ("pictures", "several_k"): results.other_k,
        ("pictures", "trade_off"): len(lossy) > 2 and results.palette in lossy,
    }
    return {figure[1]: figure for figure, condition in applies.items() if condition}


def _table_catalogue(run: Run) -> dict[str, tuple]:
    results, details, studies = run.results, run.details, run.results.studies
    axes, scanned = len(run.config.report.axes) == 2, len(results.selection.curves) > 1
    explored = details.exploration
    applies: dict[str, dict[str, object]] = {
        "flow": {"flow_chart": True},
        "choice": {"elbow": scanned, "k_curves": scanned},
        "profiles": {"profile": results.k > 1},
        "curves": {
            "convergence": results.search.history,
            "restarts": len(results.search.restarts) > 1,
            "pca_variance": results.quality.pca,
        },
        "scatters": {
            "scatter": True,
            "scatter_axes": axes,
            "starts_centers": details.starts,
            "synthetic": details.synthetic,
            "alternatives": details.alternatives,
            "trace": details.trace,
        },
        "dendrogram": {"dendrogram": any(one.dendrogram for one in details.alternatives)},
        "exploration": {
            "histograms": explored and explored.histograms,
            "correlations": explored and len(explored.correlated) > 2,
            "pairs": explored and explored.paired,
            "components": explored and explored.explained,
        },
        "other_silhouettes": {
            "other_silhouettes": any(any(one.silhouettes) for one in details.other_k.values())
        },
        "bars": {
            "silhouette": results.silhouette is not None and any(details.silhouettes),
            "boxes": boxed_features(run),
            "stability": studies.stability,
        },
        "heat_maps": {
            "heat_map": results.k > 1,
            "confusion": results.agreement,
            "pca_loadings": run.model.transform.pca,
        },
    }
    catalogue: dict[str, tuple] = {
        name: (module, name)
        for module, figures in applies.items()
        for name, condition in figures.items()
        if condition
    }
    for k in details.other_k:
        catalogue[f"other_k_{k}"] = ("scatters", "other_k", k)
        if axes:
            catalogue[f"other_k_axes_{k}"] = ("scatters", "other_k_axes", k)
    return catalogue | grid_figures(studies.grid)
