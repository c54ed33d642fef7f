"""The studies of single, unpolished runs: their start, the order of the rows, and their rounds."""

import math
from collections.abc import Mapping, Sequence
from statistics import mean, variance
from typing import Literal

from kmeans_report.records.base import Record, Stat

_NEAR = 1.001


def near(cost: float, best: float) -> bool:
    """Whether a run ends within 0.1% of the best: it differs by a few rows on a border."""
    return cost <= best * _NEAR


def near_best(costs: Sequence[float]) -> int:
    best = min(costs)
    return sum(near(cost, best) for cost in costs)


def clearly_higher(samples: Mapping[str, Sequence[float]]) -> list[str]:
    """Those whose mean is neither near the lowest, nor within two standard errors of it."""
    lowest = min(samples.values(), key=mean)

    def level(sample: Sequence[float]) -> bool:
        error = math.sqrt(variance(sample) / len(sample) + variance(lowest) / len(lowest))
        return near(mean(sample), mean(lowest)) or mean(sample) - mean(lowest) <= 2 * error

    return [name for name, sample in samples.items() if not level(sample)]


class StartMethod(Record):
    method: Literal["random", "spread", "kmeans++"]
    sse: list[Stat]  # one per single, unpolished run
    rounds: list[int]
    best_sse: Stat
    mean_sse: Stat
    worst_sse: Stat
    mean_rounds: Stat
    reached_best: int  # runs that reach the lowest SSE of the whole study


class StartsStudy(Record):
    rows: int
    runs: int
    methods: list[StartMethod]
    leaders: list[str]  # those not `worse`; format 1 counted only an exact tie

    @property
    def costs(self) -> list[float]:
        return [cost for method in self.methods for cost in method.sse]

    @property
    def matters(self) -> bool:
        return near_best(self.costs) < len(self.costs)

    @property
    def worse(self) -> list[str]:
        return clearly_higher({one.method: one.sse for one in self.methods})

    @property
    def slower(self) -> list[str]:
        return clearly_higher({one.method: one.rounds for one in self.methods})


class Shuffles(Record):
    rounds: list[int]  # one per shuffled order
    sse: list[Stat]
    ari: list[Stat]  # against the original order
    same_partition: int
    same_rounds: int


class RowOrderStudy(Record):
    rows: int
    rounds: int  # in the original order
    sse: Stat
    same_centers: Shuffles
    same_positions: Shuffles

    @property
    def only_through_start(self) -> bool:
        fixed = self.same_centers
        return fixed.same_partition == fixed.same_rounds == len(fixed.rounds)

    def costs(self, shuffles: Shuffles) -> list[float]:
        """Of every order. The original is one among them, and no yardstick: it may be the worst."""
        return [self.sse, *shuffles.sse]

    @property
    def effect(self) -> Literal["original", "optimum", "partition", "rounds", "nothing"]:
        """What changes when other rows come to stand at the start's positions."""
        moved, costs = self.same_positions, self.costs(self.same_positions)
        if near_best(costs) < len(costs):
            return "original" if all(near(cost, min(costs)) for cost in moved.sse) else "optimum"
        if moved.same_partition < len(moved.rounds):
            return "partition"
        return "rounds" if moved.same_rounds < len(moved.rounds) else "nothing"


class TracedRound(Record):
    round: int
    centers: list[list[Stat]]  # after this round's update, in original units
    moved: int
    sse: Stat


class TraceStudy(Record):
    start: list[list[Stat]]  # in original units
    rounds: list[TracedRound]  # the first few and the last
