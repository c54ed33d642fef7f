"""What `auto` means for the studies that not every report needs."""

from kmeans_report.config import Config
from kmeans_report.stages.prep.prepared import Prepared

_FEWEST_ROWS, _MOST_CLUSTERS = 100, 12
_FEWEST_FEATURES, _MOST_FEATURES = 3, 30


def wants_exploration(config: Config) -> bool:
    """The shape of the features explains why methods differ, and their correlations why PCA."""
    if config.studies.explore == "auto":
        return bool(config.studies.alternatives) or config.prep.pca != "none"
    return config.studies.explore


def wants_rules(config: Config, prepared: Prepared, k: int) -> bool:
    wanted = config.studies.rules
    return _is_segmentation(prepared, k) if wanted == "auto" else wanted


def wants_features(config: Config, prepared: Prepared, k: int) -> bool:
    if config.studies.features == "auto":
        several = _FEWEST_FEATURES <= len(prepared.features) <= _MOST_FEATURES
        return several and _is_segmentation(prepared, k)
    return config.studies.features


def _is_segmentation(prepared: Prepared, k: int) -> bool:
    """A table with known classes is an exercise, and a short one is read member by member."""
    many = len(prepared.rows) >= _FEWEST_ROWS
    return prepared.dataset.labels is None and many and 1 < k <= _MOST_CLUSTERS
