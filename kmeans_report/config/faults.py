"""What pydantic refuses, as a message that names the line, the key and what it takes."""

from typing import Any

from pydantic import ValidationError

from kmeans_report.config import schema
from kmeans_report.config.base import Conflict
from kmeans_report.config.entries import GivenValue
from kmeans_report.config.plain_yaml import Key


def explain(error: ValidationError, entries: dict[Key, GivenValue]) -> str:
    by_key: dict[Key, list[Any]] = {}
    for fault in error.errors():
        conflict = fault.get("ctx", {}).get("error")
        if isinstance(conflict, Conflict):
            given = [entries.get(tuple(key.split("."))) for key in conflict.keys]
            places = " and ".join(entry.where for entry in given if entry and entry.where)
            return f"{places}: {conflict}."
        key = next(key for key in entries if fault["loc"][: len(key)] == key)
        by_key.setdefault(key, []).append(fault)
    return "\n".join(_wrong_value(key, entries[key], faults) for key, faults in by_key.items())


def _wrong_value(key: Key, entry: GivenValue, faults: list[Any]) -> str:
    start = f"{entry.where}: {'.'.join(key)} is {entry.value!r:.80}"
    if faults[0]["type"] == "value_error":
        return f"{start}: {faults[0]['ctx']['error']}."
    wanted = " or ".join(dict.fromkeys(map(_wanted, faults)))
    hint = schema.nearest(str(faults[0]["input"])[:80], schema.keywords(key))
    return f"{start}, but it takes {wanted}.{hint}"


def _wanted(fault: Any) -> str:
    bounds = fault.get("ctx", {})
    phrases = {
        "literal": "{expected}",
        "less_than_equal": "a number up to the limit of {le:,}",
        "less_than": "a number below {lt:,}",
        "greater_than_equal": "a number of at least {ge:,}",
        "greater_than": "a number above {gt:,}",
        "too_long": "a list up to the limit of {max_length} values",
        "int": "a whole number",
        "float": "a number, with a point for decimals",
        "finite": "a finite number",
        "bool": "true or false",
        "string": "text (in quotes if it holds brackets or a colon)",
        "path": "a path",
        "list": "a list such as [a, b]",
        "dict": "names with their values, such as {{a: b}}",
    }
    for kind, phrase in phrases.items():
        if fault["type"].startswith(kind):
            return phrase.format(**bounds)
    return f"another value ({fault['msg']})"
