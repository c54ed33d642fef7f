"""What `verify` says of one submission."""

from dataclasses import dataclass, field

from kmeans_report.commands.exits import BAD_INPUT, DIFFERENT, DONE, FAULT

REPRODUCED, SAME_PARTITION = "reproduced", "same partition"
DIFFERS, OTHER_TABLE = "differs", "other table"
BROKEN, NO_RUN, NOT_CHECKED = "broken", "no run", "not checked"

# The exit status of a verdict that stands alone.
STATUS = {
    REPRODUCED: DONE,
    SAME_PARTITION: DONE,
    DIFFERS: DIFFERENT,
    OTHER_TABLE: DIFFERENT,
    BROKEN: BAD_INPUT,
    NO_RUN: BAD_INPUT,
    NOT_CHECKED: FAULT,
}


@dataclass
class Verdict:
    """A row of `--csv`. The numbers are the recomputed ones, never what the folder claims."""

    run: str
    author: str = ""
    student_id: str = ""
    verdict: str = NOT_CHECKED
    k: int | None = None
    sse: float | None = None
    sizes: list[int] = field(default_factory=list)
    fingerprint: str = ""
    problem: str = ""  # the first difference, or why the run could not be repeated
    notes: list[str] = field(default_factory=list)
