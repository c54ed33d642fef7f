"""`studies.grid`: runs under every combination of some settings."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from kmeans_report.records.base import Record, Stat

Item = TypeVar("Item")


def grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


class GridRun(Record):
    number: int  # from 1
    settings: dict[str, Any]  # a table of centres stands as its place among the grid's starts
    k: int
    distance: str
    scale: int  # shared by runs on the same prepared rows and distance: only their costs compare
    restarts: int
    polished: bool
    curve: list[Stat]  # the best restart's cost at its start and after each round, before polish
    converged: bool  # until no row moved
    sse: Stat
    silhouette: Stat | None
    sizes: list[int]
    centroids: list[list[Stat]]  # (k, its features) in original units
    ari_with_classes: Stat | None

    @property
    def rounds(self) -> int:
        return len(self.curve) - 1

    def fall(self, rounds: int) -> float | None:
        """The share of the starting cost that is gone after so many rounds, if that is known."""
        known = self.curve[0] and (self.converged or rounds <= self.rounds)
        return 1 - self.curve[min(rounds, self.rounds)] / self.curve[0] if known else None


class Contrast(Record):
    """Among runs that differ in one setting alone, the two whose clusters are least alike."""

    runs: tuple[int, int]
    ari: Stat


class GridStudy(Record):
    runs: list[GridRun]
    contrasts: dict[str, list[Contrast]]  # by setting; one for each choice of the other settings

    @property
    def scales(self) -> list[list[GridRun]]:
        return grouped(self.runs, lambda run: run.scale)

    @property
    def problems(self) -> list[list[GridRun]]:
        """The runs that minimise the same cost with the same K."""
        return grouped(self.runs, lambda run: (run.scale, run.k))

    @property
    def best_separated(self) -> list[GridRun]:
        """On each scale that has silhouettes for several K, the run with the highest."""
        scored = ([run for run in runs if run.silhouette is not None] for runs in self.scales)
        return [
            max(runs, key=lambda run: run.silhouette or 0)
            for runs in scored
            if len({run.k for run in runs}) > 1
        ]
