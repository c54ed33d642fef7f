"""What the search hands to the later stages."""

from dataclasses import dataclass

from kmeans_report.engine.arrays import Floats, Indices, Labels
from kmeans_report.engine.lloyd import Fit, Round, Rules
from kmeans_report.engine.space import Space
from kmeans_report.records.model import Model
from kmeans_report.records.results import Search
from kmeans_report.records.run import Placement


@dataclass(frozen=True)
class Clustering:
    space: Space
    model: Model
    rows: Indices  # (m,) the table's rows that are clustered
    fit: Fit  # polished, and in its final numbering
    distances: Floats  # (m,) from each row to its centre
    centroids: Floats  # (k, features) in original units
    search: Search
    rules: Rules
    winner: Fit  # the best plain restart
    start: Floats  # its first centres, in the prepared space
    start_values: Floats  # and in original units
    replayed: Labels  # its labels when run again from its seed
    replay: dict[int, Round]  # the first rounds of that, and the last

    @property
    def placement(self) -> Placement:
        return Placement(self.rows, self.fit.labels, self.distances)

    @property
    def k(self) -> int:
        return len(self.fit.centers)
