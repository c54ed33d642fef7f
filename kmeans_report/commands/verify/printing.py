"""What `verify` says."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from kmeans_report.commands.console import aligned, counted, labelled
from kmeans_report.commands.output import output_file
from kmeans_report.commands.verify.verdict import (
    DIFFERS,
    OTHER_TABLE,
    REPRODUCED,
    SAME_PARTITION,
    Verdict,
)
from kmeans_report.language.lists import listing
from kmeans_report.tables.write import write_csv

COLUMNS = [field.name for field in fields(Verdict)]

_CLOSING = {
    REPRODUCED: "Reproduced: running it again gives the same result files.",
    SAME_PARTITION: "Same partition: running it again gives the same clusters and SSE.",
    DIFFERS: "Differs: running it again does not give what the folder holds.",
    OTHER_TABLE: "Other table: the results follow from its input, which is not what was set.",
}


def one_verdict(verdict: Verdict) -> list[str]:
    who = " ".join(filter(None, (verdict.author, verdict.student_id)))
    sizes = listing(verdict.sizes, most=20)
    return [
        *labelled("Run", verdict.run),
        *labelled("Author", *filter(None, [who])),
        *labelled("Recomputed", f"K = {verdict.k}, SSE {verdict.sse:.10g}, sizes {sizes}"),
        *labelled("Fingerprint", *filter(None, [verdict.fingerprint])),
        *labelled("Notes", *verdict.notes),
        *labelled("Difference", *filter(None, [verdict.problem])),
        _CLOSING[verdict.verdict],
    ]


def failure(verdict: Verdict) -> str:
    return "\n".join([f"{verdict.run}: {verdict.verdict}: {verdict.problem}", *verdict.notes])


def many_verdicts(verdicts: Sequence[Verdict]) -> list[str]:
    rows = [["run", "author", "student ID", "verdict", "K", "SSE", "sizes", "fingerprint"]]
    for one in verdicts:
        sizes = listing(one.sizes, most=6)
        numbers = ["-"] * 3 if one.k is None else [str(one.k), f"{one.sse:.7g}", sizes]
        who = [one.author[:30] or "-", one.student_id[:30] or "-"]
        rows.append([one.run, *who, one.verdict, *numbers, one.fingerprint or "-"])
    header, *table = aligned(rows)
    lines = [header]
    for line, one in zip(table, verdicts, strict=True):
        remarks = filter(None, [one.problem.replace("\n", " "), *one.notes])
        lines += [line, *(f"    {remark}" for remark in remarks)]
    tally = Counter(one.verdict for one in verdicts)
    totals = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
    return [*lines, f"{counted(len(verdicts), 'submission')}: {totals}."]


def write_verdicts(path: Path, verdicts: Sequence[Verdict]) -> None:
    rows = [
        vars(one) | {"sizes": " ".join(map(str, one.sizes)), "notes": "; ".join(one.notes)}
        for one in verdicts
    ]
    with output_file(path, "--csv") as draft:
        write_csv(draft, COLUMNS, [[_encodable(row[name]) for row in rows] for name in COLUMNS])


def _encodable(value: object) -> object:
    """A file's name may hold bytes that are no text."""
    return os.fsencode(value).decode("utf-8", "replace") if isinstance(value, str) else value
