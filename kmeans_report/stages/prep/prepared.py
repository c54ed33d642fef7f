"""What preparation hands to the later stages."""

from dataclasses import dataclass, field

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.engine.space import Space, require_direction
from kmeans_report.engine.weights import UNWEIGHTED
from kmeans_report.records.model import Transform
from kmeans_report.records.quality import Quality
from kmeans_report.tables.dataset import Dataset


@dataclass(frozen=True)
class Prepared:
    dataset: Dataset
    rows: Indices  # (m,) the table's rows that are clustered
    values: Floats  # (m, features) as read, but for gaps and any outlier fences
    X: Floats  # (m, d) after limits, logarithms, scaling and PCA
    transform: Transform
    quality: Quality
    weights: Floats = field(default_factory=UNWEIGHTED.copy)  # (m,) all above 0; or empty
    _spaces: dict[str, Space] = field(default_factory=dict, repr=False)

    def space(self, distance: str) -> Space:
        """X under a distance, built once for all stages."""
        if distance not in self._spaces:
            require_direction(self.X, distance, self.ids_at)
            self._spaces[distance] = Space.of(self.X, distance, self.weights)
        return self._spaces[distance]

    @property
    def features(self) -> list[str]:
        return [feature.name for feature in self.transform.features]

    def ids_at(self, indices: Indices) -> list[str]:
        """The IDs of these rows of X."""
        return self.dataset.ids_at(self.rows[indices])
