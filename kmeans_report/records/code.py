"""What the programs in `code/` need to end in the run's partition, and the author's own labels."""

from typing import Literal

from kmeans_report.records.base import Record, Stat

TIE = 1e-9  # distances this close, relatively, are equal but for rounding


class Retracing(Record):
    """Where a plain k-means begins in order to end in the run's partition."""

    origin: Literal["given", "winner", "polished", "final"]
    centers: list[list[float]]  # in the prepared space; empty where `rows` names them
    rows: list[int]  # positions among the clustered rows, from 0
    iterated: bool  # False: an update would leave the partition, so the rows are only assigned
    noise: float  # a distance this small is 0 but for rounding
    ties: list[tuple[int, int]]  # (position, cluster) from 1, where a tie did not go to the first
    weights: Literal["counts", "shares"] | None  # whole numbers count cases


class OwnLabels(Record):
    """One file of `studies.own`, measured as the run measures its own partition."""

    verdict: Literal["agrees", "local_optimum", "no_fixed_point"]
    k: int
    sse: Stat
    ari: Stat
    differing: int  # rows outside the best one-to-one matching of the clusters
    misplaced: int  # rows nearer to the centre of another of the file's clusters
    misplaced_ids: list[str]  # the first few
    fixed_unprepared: bool  # no row is misplaced on the values before logarithms and scaling
