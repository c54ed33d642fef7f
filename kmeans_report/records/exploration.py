"""The features before clustering, in original units."""

from kmeans_report.records.base import Record, Stat

STRONG, _SKEWED = 0.7, 1.0


class Histogram(Record):
    feature: str
    edges: list[Stat]
    counts: list[Stat]  # of rows, or of weights that average 1
    skewness: Stat


class Correlated(Record):
    first: str
    second: str
    r: Stat


class Exploration(Record):
    rows: int  # a sample's size when below rows_clustered
    histograms: list[Histogram]  # on a wide table, of the most separating measurements
    correlated: list[str]  # the most separating features
    correlations: list[list[Stat]]  # among those
    paired: list[str]  # the features of the pair plot
    strongest: Correlated | None  # of all features; None where there is only one
    strong_pairs: int
    explained: list[Stat]  # each principal component's share of the prepared variance

    @property
    def skewed(self) -> list[str]:
        return [one.feature for one in self.histograms if abs(one.skewness) > _SKEWED]

    def components_for(self, share: float) -> int:
        return next(n for n in range(len(self.explained) + 1) if sum(self.explained[:n]) >= share)
