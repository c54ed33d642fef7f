"""Running the studies that are switched on."""

from dataclasses import dataclass

from kmeans_report.config import Config, start_is_given
from kmeans_report.records.alternatives import Alternative
from kmeans_report.records.details import GridPicture, PlottedClusters, StartPicture
from kmeans_report.records.studies import Studies
from kmeans_report.stages.analyse.classes import Classes
from kmeans_report.stages.analyse.plane import PlotPlane
from kmeans_report.stages.analyse.studies.alternatives import study_alternatives
from kmeans_report.stages.analyse.studies.class_scores import study_classes
from kmeans_report.stages.analyse.studies.features import study_features
from kmeans_report.stages.analyse.studies.grid import study_grid
from kmeans_report.stages.analyse.studies.other_k import study_other_k
from kmeans_report.stages.analyse.studies.own import study_own
from kmeans_report.stages.analyse.studies.preprocessing import study_preprocessing
from kmeans_report.stages.analyse.studies.sample import study_sample
from kmeans_report.stages.analyse.studies.stability import study_stability
from kmeans_report.stages.analyse.studies.starts import study_row_order, study_starts
from kmeans_report.stages.analyse.studies.synthetic import Pictures, study_synthetic
from kmeans_report.stages.analyse.studies.trace import study_trace
from kmeans_report.stages.analyse.studies.wanted import wants_features
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts import wants_trace
from kmeans_report.stages.restarts.clustering import Clustering


@dataclass(frozen=True)
class Studied:
    """The studies' numbers, and their parts of `Details`."""

    numbers: Studies
    other_k: dict[int, PlottedClusters]
    grid: list[GridPicture]
    starts: list[StartPicture]
    synthetic: Pictures
    trace: dict[int, PlottedClusters]
    alternatives: list[Alternative]


def run_studies(
    prepared: Prepared, clustering: Clustering, config: Config, classes: Classes, plane: PlotPlane
) -> Studied:
    wanted, seed = config.studies, config.seed
    grid, panels = study_grid(prepared, clustering, config, plane) if wanted.grid else (None, [])
    others = [
        study_other_k(k, prepared, clustering, config, classes, plane)
        for k in sorted(set(wanted.k) - {clustering.k})
    ]
    # The other K get a full search, which a single run from a given start cannot be set against.
    k_searched = None
    if others and start_is_given(config):
        k_searched, _ = study_other_k(clustering.k, prepared, clustering, config, classes, plane)
    traced = wants_trace(config, prepared)
    trace, rounds = study_trace(prepared, clustering, plane) if traced else (None, {})
    synthetic, made_up = study_synthetic(seed) if wanted.synthetic else (None, {})
    alternatives = study_alternatives(
        wanted.other_methods, prepared, clustering, plane.rows, classes, seed
    )

    starts = row_order = preprocessing = stability = without = None
    start_pictures: list[StartPicture] = []
    if clustering.k > 1:  # one cluster is the same from any start, order, scale or sample
        sample = study_sample(prepared, clustering, seed)
        if wanted.starts:
            starts, start_pictures = study_starts(sample, plane)
        if wanted.row_order:
            row_order = study_row_order(sample)
        if wanted.preprocessing:
            features = prepared.transform.features
            preprocessing = study_preprocessing(sample, features, config.prep, classes)
        if wants_features(config, prepared, clustering.k):
            without = study_features(sample, prepared.transform)
        if wanted.stability:
            stability = study_stability(clustering, seed)

    numbers = Studies(
        grid=grid,
        classes=study_classes(prepared, clustering, classes) if wanted.classes else None,
        k=[study for study, _ in others],
        k_searched=k_searched,
        starts=starts,
        row_order=row_order,
        preprocessing=preprocessing,
        stability=stability,
        features=without,
        synthetic=synthetic,
        trace=trace,
        own=[study_own(path, prepared, clustering) for path in wanted.own],
    )
    partitions = {study.k: partition for study, partition in others}
    return Studied(numbers, partitions, panels, start_pictures, made_up, rounds, alternatives)
