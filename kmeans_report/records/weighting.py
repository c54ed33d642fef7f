"""What a run records of its row weights."""

from kmeans_report.records.base import Record, Stat


class Composition(Record):
    """A category's levels among all rows of the table, clustered or not, that have one."""

    counts: dict[str, int]
    of_rows: dict[str, Stat]
    of_weight: dict[str, Stat]


class Weighting(Record):
    """Of the clustered rows."""

    column: str
    total: Stat
    lightest: Stat
    heaviest: Stat
    effective_rows: Stat  # Kish's
    shares: list[Stat]  # each cluster's, of the total
    feature_rows: list[Stat]  # what each feature's F counts the rows as
    accuracy: Stat | None  # the share of the weight that is matched to its known class
    composition: dict[str, Composition]
