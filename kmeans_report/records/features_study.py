"""The study that leaves out each feature in turn."""

from kmeans_report.records.base import Record, Stat

STABLE, DOUBTFUL = 0.75, 0.5  # the Jaccard indices from which a cluster found again is called so


class LeftOut(Record):
    column: str
    ari: Stat  # with the run
    jaccard: list[Stat]  # per cluster of the run


class FeaturesStudy(Record):
    rows: int
    left_out: list[LeftOut]
    control: list[Stat]  # the Jaccard indices of the same search with nothing left out

    @property
    def unclear(self) -> list[int]:
        """Clusters that the search alone loses, so that no feature can be blamed."""
        return [cluster for cluster, own in enumerate(self.control, 1) if own < STABLE]

    def lost(self, without: LeftOut) -> list[int]:
        low = (cluster for cluster, own in enumerate(without.jaccard, 1) if own < STABLE)
        return [cluster for cluster in low if cluster not in self.unclear]

    @property
    def needed(self) -> list[LeftOut]:
        """Those without which a cluster is lost, the greatest change first."""
        return sorted(filter(self.lost, self.left_out), key=lambda one: one.ari)

    @property
    def survivors(self) -> list[int]:
        gone = {*self.unclear, *(cluster for one in self.left_out for cluster in self.lost(one))}
        return [cluster for cluster in range(1, len(self.control) + 1) if cluster not in gone]
