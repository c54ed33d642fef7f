"""A process that computes for us, since only a process can be stopped inside a compiled kernel."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Worker:
    """Started when first needed, and again after it had to be stopped."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process: multiprocessing.process.BaseProcess | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Raises TimeoutError, or ChildProcessError if the process dies. 0 seconds is no limit."""
        if not self._seconds:
            return function(*arguments)
        try:
            if self._process is None:
                self._start()
            self._pipe.send((function, arguments))
            self._pipe.recv()  # it has loaded its libraries, so the clock may start
            if self._pipe.poll(self._seconds):
                return self._pipe.recv()
        except (EOFError, OSError):
            self._stop()
            raise ChildProcessError("the computation died, perhaps for lack of memory") from None
        self._stop()
        raise TimeoutError(f"stopped after {self._seconds:g} s; --time-limit allows more")

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        self._process = process

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    with suppress(EOFError, BrokenPipeError):  # the parent is gone
        while True:
            function, arguments = pipe.recv()
            pipe.send(None)
            pipe.send(function(*arguments))
