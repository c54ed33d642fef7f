"""`verify`: a verdict on each run under the paths."""

from collections.abc import Sequence
from pathlib import Path

from kmeans_report.commands.console import say, status_line, warn
from kmeans_report.commands.exits import DIFFERENT, DONE
from kmeans_report.commands.output import check_output
from kmeans_report.commands.run import mention_compiling
from kmeans_report.commands.verify.printing import many_verdicts, not_checked, one_verdict
from kmeans_report.commands.verify.verdict import COLUMNS, gather, verify, write_verdicts


def main(paths: Sequence[str], csv: Path | None, jobs: int | None) -> int:
    folders, passed_over = gather(paths)
    if csv:
        check_output(csv, "--csv", COLUMNS)
    mention_compiling()
    verdicts = []
    with status_line() as show:
        for number, folder in enumerate(folders, 1):
            show(f"Running again: {number} of {len(folders)}")
            verdicts.append(verify(folder, jobs))
    if len(verdicts) > 1:
        say(*many_verdicts(verdicts))
    elif not verdicts[0].error:
        say(*one_verdict(verdicts[0]))
    if passed_over:
        warn(not_checked(passed_over))
    if csv:
        write_verdicts(csv, verdicts)
    if len(verdicts) == 1 and verdicts[0].error:
        raise verdicts[0].error
    return DONE if all(verdict.holds for verdict in verdicts) else DIFFERENT
