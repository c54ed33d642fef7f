"""The failures that we expect. Anything else is a bug and keeps its traceback."""


class InputError(ValueError):
    """Bad input (exit status 2). The message names the cause and the way out."""


class RunError(RuntimeError):
    """Our fault or the machine's (exit status 3), such as a failed self-check."""


def self_check_failure(problem: str) -> RunError:
    return RunError(
        f"A self-check failed: {problem}. This is a fault of the program or the machine, not of "
        "your table, so no run was saved. Please report it with the table and the config."
    )
