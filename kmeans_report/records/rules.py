"""Plain rules that tell the clusters apart: the leaves of a shallow tree."""

from kmeans_report.records.base import Record, Stat

_DEPENDABLE = 0.8


class Condition(Record):
    """low <= value < high, in original units. On a 0/1 feature, a `low` means that it holds."""

    column: str
    level: str | None  # the value that a 0/1 feature marks
    low: Stat | None
    high: Stat | None


class SegmentRule(Record):
    cluster: int
    conditions: list[Condition]
    rows: int  # that meet all the conditions
    right: Stat  # the share of those that belong to the cluster


class RuleSet(Record):
    """Every row meets exactly one rule."""

    rows: int  # on which they were scored: a sample's size when below rows_clustered
    right: Stat
    rules: list[SegmentRule]
    missed: list[int]  # clusters of which the rules find less than half

    @property
    def dependable(self) -> bool:
        return self.right >= _DEPENDABLE
