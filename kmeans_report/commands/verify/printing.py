"""What `verify` says."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from kmeans_report.commands.console import aligned, counted, labelled
from kmeans_report.commands.verify.verdict import DIFFERS, REPRODUCED, SAME_PARTITION, Verdict
from kmeans_report.language.lists import listing

_CLOSING = {
    REPRODUCED: "Reproduced: running it again gives the same result files.",
    SAME_PARTITION: "Same partition: running it again gives the same clusters and SSE.",
    DIFFERS: "Differs: running it again does not give what the folder holds.",
}


def one_verdict(verdict: Verdict) -> list[str]:
    who = " ".join(filter(None, (verdict.author, verdict.student_id)))
    sizes = listing(verdict.sizes, most=20)
    return [
        *labelled("Run", str(verdict.run)),
        *labelled("Author", *filter(None, [who])),
        *labelled("Recomputed", f"K = {verdict.k}, SSE {verdict.sse:.10g}, sizes {sizes}"),
        *labelled("Fingerprint", verdict.fingerprint),
        *labelled("Notes", *verdict.notes),
        *labelled("Difference", *filter(None, [verdict.problem])),
        _CLOSING[verdict.verdict],
    ]


def many_verdicts(verdicts: Sequence[Verdict]) -> list[str]:
    rows = [["run", "author", "student ID", "verdict", "K", "SSE", "sizes", "fingerprint", ""]]
    for one in verdicts:
        sizes = listing(one.sizes, most=6)
        numbers = ["-"] * 3 if one.k is None else [str(one.k), f"{one.sse:.7g}", sizes]
        remarks = "; ".join(
            filter(None, dict.fromkeys([one.problem.replace("\n", " "), *one.notes]))
        )
        who = [one.author[:30] or "-", one.student_id[:30] or "-"]
        rows.append([str(one.run), *who, one.verdict, *numbers, one.fingerprint or "-", remarks])
    tally = Counter(one.verdict for one in verdicts)
    totals = ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common())
    return [*aligned(rows), f"{counted(len(verdicts), 'run')}: {totals}."]


def not_checked(paths: Sequence[Path]) -> str:
    return f"Not checked, as no unpacked run is in them: {listing(paths, most=len(paths))}"
