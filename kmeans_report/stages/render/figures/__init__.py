"""The figures: which of them a run has, and drawing those that a document shows.

The outline shows one as `![...](figures/NAME.png)`, if NAME is in `available(run)`. A figure
holds its own axis labels and legends in the report's language, but no title or caption. Where it
shows only some features, clusters or classes, it says so itself. Centroids are numbered discs.

    flow_chart       the steps of the algorithm
    k_curves         SSE, silhouette, Calinski-Harabasz, Davies-Bouldin, gap and score against K;
                     a ring marks each criterion's pick and a dashed line the K that was used
    scatter          rows and centroids on `details.plane`; given labels, the classes beside them
    scatter_axes     the same on the two features of `report.axes`
    silhouette       every row's silhouette by cluster, the mean as a dashed line
    convergence      the winning restart's SSE round by round, and after polish if that helped
    restarts         every restart's SSE; the winner is ringed and the final SSE is a dashed line
    heat_map         each cluster's mean in standard deviations from the overall mean
    boxes            box plots by cluster of the most separating features
    confusion        classes against clusters
    pca_variance     each component's share of the variance, and the cumulative share
    pca_loadings     the loadings of the first components
    other_k_4, ...   the run's clusters beside those of a K in `studies.k`
    other_k_axes_4   the same on `report.axes`
    starts_spread    SSE and rounds of the single runs of each start method
    starts_centers   each method's first centres (crosses), with arrows to its final ones
    row_order        rounds and ARI of each shuffled order, from the same centres and positions
    preprocessing    the ARI matrix
    stability        each cluster's mean Jaccard index, with lines at 0.5 and 0.75
    synthetic        Gaussians and half rings: true classes beside the clusters found
    alternatives     the clusters of k-means, DBSCAN and spectral clustering
    trace            each round's assignment and the centres that it started from
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from kmeans_report.records.run import Run


def available(run: Run) -> list[str]:
    """The names of the figures that this run can show."""
    return list(_catalogue(run))


def draw_figures(run: Run, names: Iterable[str], folder: Path) -> None:
    """Write figures/NAME.png into `folder` for each name."""
    # Imported here, so that asking what is available does not load matplotlib.
    from kmeans_report.stages.render.figures.sheet import house_style

    (folder / "figures").mkdir(exist_ok=True)
    catalogue, saving = _catalogue(run), []
    with house_style(), ThreadPoolExecutor(1) as pool:  # compresses one while the next is drawn
        for name in names:
            module, function, *arguments = catalogue[name]
            sheet = getattr(import_module(f"{__name__}.{module}"), function)(run, *arguments)
            saving.append(pool.submit(sheet.save, folder / "figures" / f"{name}.png"))
    for saved in saving:
        saved.result()


def _catalogue(run: Run) -> dict[str, tuple]:
    """Each figure's module, function and further arguments."""
    results, details, studies = run.results, run.details, run.results.studies
    axes = len(run.config.report.axes) == 2
    applies: dict[str, dict[str, object]] = {
        "flow": {"flow_chart": True},
        "curves": {
            "k_curves": len(results.selection.curves) > 1,
            "convergence": results.search.history,
            "restarts": len(results.search.restarts) > 1,
            "pca_variance": results.quality.pca,
            "starts_spread": studies.starts,
            "row_order": studies.row_order,
        },
        "scatters": {
            "scatter": True,
            "scatter_axes": axes,
            "starts_centers": details.starts,
            "synthetic": details.synthetic,
            "alternatives": details.alternatives,
            "trace": details.trace,
        },
        "bars": {
            "silhouette": results.silhouette is not None and any(details.silhouettes),
            "boxes": details.boxes,
            "stability": studies.stability,
        },
        "grids": {
            "heat_map": results.k > 1,
            "confusion": results.agreement,
            "pca_loadings": run.model.transform.pca,
            "preprocessing": studies.preprocessing,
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
    return catalogue
