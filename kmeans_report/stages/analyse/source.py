"""Excerpts of the code that ran, for the report to quote."""

import inspect
from collections.abc import Callable

from kmeans_report.records.details import Excerpt


def excerpt(function: Callable[..., object]) -> Excerpt:
    lines, first = inspect.getsourcelines(function)
    return Excerpt(
        function=function.__name__,
        file=function.__module__.replace(".", "/") + ".py",
        first_line=first,
        last_line=first + len(lines) - 1,
        code="".join(lines),
    )
