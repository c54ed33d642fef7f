"""What `compare` says."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from kmeans_report.commands.compare.causes import Causes
from kmeans_report.commands.compare.comparison import Comparison, Match
from kmeans_report.commands.console import aligned, counted, labelled
from kmeans_report.commands.moves import flow_table, shifted
from kmeans_report.language.lists import listing

Pairs = Mapping[tuple[int, int], Comparison]


def as_json(names: Sequence[str], pairs: Pairs, min_ari: float) -> list[str]:
    reports = [{"same": pair.passes(min_ari), **asdict(pair)} for pair in pairs.values()]
    whole = {
        "same": all(report["same"] for report in reports),
        "runs": list(names),
        "ari_matrix": _matrix(len(names), pairs),
        "pairs": reports,
    }
    return json.dumps(reports[0] if len(names) == 2 else whole, indent=2).split("\n")


def as_text(names: Sequence[str], pairs: Pairs, min_ari: float) -> list[str]:
    if len(names) == 2:
        return _two(pairs[0, 1], min_ari)
    numbers = [str(number) for number in range(1, len(names) + 1)]
    rows = [
        [number, *map(_ari, row), name]
        for number, row, name in zip(numbers, _matrix(len(names), pairs), names, strict=True)
    ]
    failed = [
        f"{i + 1} and {j + 1}: {_verdict(pair, min_ari)}"
        for (i, j), pair in pairs.items()
        if not pair.passes(min_ari)
    ]
    passed = f"Every pair has the same rows and an ARI of at least {min_ari:g}."
    return [*aligned([["ARI", *numbers, ""], *rows]), "", *(failed or [passed])]


def _matrix(count: int, pairs: Pairs) -> list[list[float | None]]:
    return [
        [1.0 if i == j else pairs[min(i, j), max(i, j)].ari for j in range(count)]
        for i in range(count)
    ]


def _ari(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value if value == 1 else min(value, 0.999999):.6f}"  # only the same reads as 1


def _two(pair: Comparison, min_ari: float) -> list[str]:
    joined = "ID" if pair.joined_on == "id" else pair.joined_on
    row = "pixel" if joined == "pixel" else "row"
    lines = [
        *labelled("A", pair.a),
        *labelled("B", pair.b),
        *labelled("ARI", f"{_ari(pair.ari)} on {counted(pair.rows_compared, row)}, by {joined}"),
        *(_causes(pair.causes) if pair.causes else []),
        *labelled("Clusters", *_clusters(pair.clusters)),
    ]
    if pair.rows_changed:
        moves = [f"{move.id} ({move.a} -> {move.b})" for move in pair.changed]
        listed = listing(moves, 8, pair.rows_changed)
        lines += labelled("Changed", f"{counted(pair.rows_changed, row)}: {listed}")
        lines += labelled("Moved", *flow_table(pair.flows))
    for side, only in (("A", pair.only_in_a), ("B", pair.only_in_b)):
        if only.count:
            listed = listing(only.ids, 8, only.count)
            lines += labelled(f"Only in {side}", f"{counted(only.count, row)}: {listed}")
    return [*lines, _verdict(pair, min_ari)]


def _causes(causes: Causes) -> list[str]:
    points = f"{counted(len(causes.k_compared), 'shared value')} of K"
    curves = [f"agree at {points}"] if causes.k_compared else []
    if causes.k_curves:
        k, point = next(iter(causes.k_curves.items()))
        curves = [
            f"differ at K = {listing(list(causes.k_curves), most=12)}, of {points}",
            f"first at K = {k}, {_changes(point)[0]}",
        ]
    return [
        *labelled("Input", "the same" if causes.same_input else "differs"),
        *labelled("Settings", *(_changes(causes.settings) or ["the same"])),
        *labelled("Versions", *(_changes(causes.versions) or ["the same"])),
        *labelled("K curves", *curves),
    ]


def _changes(differences: Mapping[str, tuple[Any, Any]]) -> list[str]:
    return [f"{key}: {a} -> {b}" for key, (a, b) in differences.items()]


def _clusters(matches: list[Match]) -> list[str]:
    rows = [["A", "B", "size in A", "size in B", "share", "in both", "centroid moved", "name"]]
    for match in matches:
        sizes = [f"{size:,}" for size in (match.size_a, match.size_b, match.shared)]
        sizes.insert(2, shifted(match.share_a, match.share_b))
        name = " -> ".join(dict.fromkeys(filter(None, [match.name_a, match.name_b])))
        shift = "-" if match.shift is None else f"{match.shift:.4g}"
        rows.append([match.a or "-", match.b or "-", *sizes, shift, name])
    return aligned(rows)


def _verdict(pair: Comparison, min_ari: float) -> str:
    if pair.ari is None:
        return "Different: no clustered ID is on both sides."
    if pair.only_in_a.count or pair.only_in_b.count:
        return "Different: the two sides did not cluster the same rows."
    if pair.ari == 1:
        return "The same partition."
    if pair.passes(min_ari):
        return f"Close enough: the ARI is at least {min_ari:g}."
    return f"Different: the ARI is below {min_ari:g}."
