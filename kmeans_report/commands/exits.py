"""How a command ends: every failure becomes a message and an exit status here."""

import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kmeans_report.commands.console import warn
from kmeans_report.errors import InputError, RunError

DONE, DIFFERENT, BAD_INPUT, FAULT = 0, 1, 2, 3


class Stopped(SystemExit):
    """Ctrl-C or a polite kill. Raised, so that whatever is half written gets removed."""


def exit_status(command: Callable[[], object]) -> int:
    try:
        with _stoppable():
            command()
    except Stopped as stop:
        warn("Stopped. Nothing half written was kept.")
        return 128 + stop.args[0]
    except SystemExit as end:
        return int(end.code or DONE)
    except InputError as error:
        warn(f"Error: {error}")
        return BAD_INPUT
    except (RunError, OSError) as error:
        warn(f"Error: {error}")
        return FAULT
    except MemoryError:
        warn("Error: out of memory. Close other programs, or use fewer rows or features.")
        return FAULT
    except Exception:
        warn(traceback.format_exc())
        warn("This is a bug in kmeans-report. Please report it with the lines above.")
        return FAULT
    return DONE


@contextmanager
def _stoppable() -> Iterator[None]:
    def stop(number: int, _frame: object) -> None:
        raise Stopped(number)

    numbers = [
        number
        for number in signal.Signals
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
        and signal.getsignal(number) != signal.SIG_IGN  # as under nohup
        and threading.current_thread() is threading.main_thread()
    ]
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
