"""Timing the stages, and telling whoever waits which one has begun."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from time import perf_counter


class Stopwatch:
    def __init__(self, progress: Callable[[str], None] | None = None) -> None:
        self.started = datetime.now().astimezone()
        self.durations: dict[str, float] = {}
        self._progress = progress

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        if self._progress:
            self._progress(stage)
        start = perf_counter()
        yield
        self.durations[stage] = round(perf_counter() - start, 3)
