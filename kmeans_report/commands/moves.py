"""Who moved where: the table that `assign` and `compare` print."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans_report.commands.console import aligned
from kmeans_report.language.numbers import percent

_WIDEST = 12  # clusters across; of more, the largest flows are listed


@dataclass(frozen=True)
class Flow:
    """The rows that were in one cluster and are in another, or in its successor."""

    a: str
    b: str
    name_a: str | None
    name_b: str | None
    rows: int
    share: float  # of the rows of `a` that are on both sides
    moved: bool


def flows(
    counts: NDArray[np.int64],
    origin: Sequence[int],
    clusters: tuple[Sequence[str], Sequence[str]],
    names: tuple[dict[str, str], dict[str, str]],
) -> list[Flow]:
    """`counts` is (before, after), and `origin` gives each later cluster's earlier self."""
    totals = counts.sum(axis=1).tolist()
    found = []
    for i, j in np.argwhere(counts).tolist():
        a, b, rows = clusters[0][i], clusters[1][j], int(counts[i, j])
        share = rows / totals[i]
        found.append(Flow(a, b, names[0].get(a), names[1].get(b), rows, share, origin[j] != i))
    return found


def shifted(before: float, after: float) -> str:
    return f"{percent(before)} -> {percent(after)}"


def flow_table(found: Sequence[Flow]) -> list[str]:
    """Earlier clusters down and later ones across."""
    down = {flow.a: flow.name_a or "" for flow in found}
    across = sorted({flow.b for flow in found}, key=lambda text: (len(text), text))
    if max(len(down), len(across)) > _WIDEST:
        largest = sorted((flow for flow in found if flow.moved), key=lambda flow: -flow.rows)
        rows = [
            [f"{one.rows:,}", _named(one.a, one.name_a), _named(one.b, one.name_b)]
            for one in largest[:_WIDEST]
        ]
        return aligned([["rows", "from", "to"], *rows])
    cells = {(flow.a, flow.b): f"{flow.rows:,}" for flow in found}
    rows = [[_named(a, down[a]), *(cells.get((a, b), "-") for b in across)] for a in down]
    return aligned([["from", *(f"to {b}" for b in across)], *rows])


def _named(cluster: str, name: str | None) -> str:
    return f"{cluster}  {name}" if name else cluster
