"""`verify`: a verdict on each submission under the paths."""

import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from kmeans_report.commands.console import say, status_line, warn
from kmeans_report.commands.exits import DIFFERENT, DONE
from kmeans_report.commands.output import check_output
from kmeans_report.commands.run import mention_compiling
from kmeans_report.commands.verify import printing
from kmeans_report.commands.verify.against import set_table
from kmeans_report.commands.verify.examine import Terms, examine
from kmeans_report.commands.verify.reports import Examined, note_documents
from kmeans_report.commands.verify.submissions import Collector, Submission
from kmeans_report.commands.verify.verdict import NO_RUN, STATUS, Verdict
from kmeans_report.commands.verify.worker import Worker
from kmeans_report.run_folder.find import locate_all


def main(
    names: Sequence[str], against: str | None, seconds: float, csv: Path | None, jobs: int | None
) -> int:
    paths, table = locate_all(names), set_table(against) if against else None
    if csv:
        check_output(csv, "--csv", printing.COLUMNS)
    mention_compiling()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        verdicts = _verdicts(paths, Terms(Path(scratch).resolve(), table, jobs), seconds)
    if len(verdicts) > 1:
        say(*printing.many_verdicts(verdicts))
    elif STATUS[verdicts[0].verdict] > DIFFERENT:
        warn(printing.failure(verdicts[0]))
    else:
        say(*printing.one_verdict(verdicts[0]))
    if csv:
        printing.write_verdicts(csv, verdicts)
    statuses = [STATUS[verdict.verdict] for verdict in verdicts]
    return statuses[0] if len(verdicts) == 1 else DIFFERENT if any(statuses) else DONE


def _verdicts(paths: Sequence[Path], terms: Terms, seconds: float) -> list[Verdict]:
    rows = []
    with status_line() as show, Worker(seconds) as worker:
        show("Looking for runs")
        submissions = Collector(terms.scratch).collect(paths)
        for number, submission in enumerate(submissions, 1):
            show(f"Running again: {number} of {len(submissions)}")
            rows.append(_examined(submission, terms, worker))
        show("Reading the documents")
        note_documents(rows)
    _note_copies(rows)
    return [row.verdict for row in rows]


def _examined(submission: Submission, terms: Terms, worker: Worker) -> Examined:
    row = Examined(
        submission, Verdict(str(submission.name), submission.author, submission.student_id)
    )
    if submission.problem:
        row.verdict.verdict, row.verdict.problem = NO_RUN, submission.problem
        return row
    try:
        row = worker.call(examine, submission, row.verdict, terms)
    except (TimeoutError, ChildProcessError) as error:
        row.verdict.problem = str(error)
    # A message names the place in the zip file, not the copy that was unpacked.
    row.verdict.problem = row.verdict.problem.replace(
        str(submission.path.resolve()), row.verdict.run
    )
    return row


def _note_copies(rows: Sequence[Examined]) -> None:
    """Equal results are expected of equal settings. Equal start times and durations are not."""
    groups = defaultdict(list)
    for row in rows:
        if row.manifest:
            groups[row.manifest.time, *row.manifest.durations.items()].append(row.verdict)
    for group in groups.values():
        for verdict in group:
            if others := [other.run for other in group if other is not verdict]:
                named = others[0] + (f" and {len(others) - 1} more" if others[1:] else "")
                verdict.notes.append(
                    f"holds the very same run as {named}, down to its start time "
                    "and durations, as when a folder is shared or handed in twice"
                )
