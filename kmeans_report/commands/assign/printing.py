"""What `assign` says."""

from kmeans_report.commands.assign import Assignment
from kmeans_report.commands.console import aligned, counted, labelled


def assignment_summary(done: Assignment) -> list[str]:
    total = sum(done.sizes)
    clusters = [
        [str(number), f"{size:,}", f"{size / total:.0%}", name]
        for number, (size, name) in enumerate(zip(done.sizes, done.names, strict=True), 1)
    ]
    lines = [
        *labelled("Table", *done.reading),
        *labelled("Placed", *aligned([["cluster", "rows", "share", "name"], *clusters])),
    ]
    if done.rows_with_gaps:
        rows = counted(done.rows_with_gaps, "row")
        lines += labelled("Gaps", f"filled from the run's values in {rows} (column gaps_filled)")
    if done.far:
        lines += labelled("Far", f"{counted(done.far, 'row')} far outside the cluster (column far)")
    return lines
