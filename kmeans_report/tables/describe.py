"""How a file was read, and the keys that change it. No result file holds these lines."""

from typing import Any

from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.tables.table import Table

Notes = dict[str, Any]  # Table.reading

KEYS = ("sheet", "variable", "encoding", "separator", "decimal", "header")
MARKS = {",": "comma", ";": "semicolon", "|": "pipe", ".": "point"}  # as the keys take them
ORDINARY = ("utf-8", "point", "1")
MOST_ROWS = 3


def describe_reading(table: Table, words: Wording) -> list[str]:
    table = table.origin or table
    settings = _settings(table.reading)
    line = words.say(
        "reading.read_with" if settings else "reading.read",
        file="/".join(filter(None, [table.path.name, table.reading.get("member")])),
        height=len(table),
        width=len(table.names),
        settings=_listed(settings),
    )
    return [str(line), *_left_out(table.reading, words)]


def reading_lines(run: Run, words: Wording) -> list[str]:
    """For a run's summary: only what was not ordinary."""
    reading = run.manifest.input.reading
    odd = {
        key: value
        for key, value in _settings(reading).items()
        if (
            reading["sheets"] > 1
            if key == "sheet"
            else key != "separator" and value not in ORDINARY
        )
    }
    lines = [str(words.say("reading.guessed", settings=_listed(odd)))] if odd else []
    return [*lines, *_left_out(reading, words)]


def _settings(reading: Notes) -> dict[str, str]:
    shown = {key: str(reading[key]) for key in KEYS if key in reading}
    for key in shown.keys() & {"separator", "decimal"}:
        shown[key] = MARKS.get(shown[key], shown[key])
    if "header" in reading:
        shown["header"] = "+".join(map(str, reading["header"])) or "false"
    return shown


def _listed(settings: dict[str, str]) -> str:
    return printable(", ".join(f"data.{key}: {value}" for key, value in settings.items()))


def _left_out(reading: Notes, words: Wording) -> list[str]:
    shown = reading.get("skipped", [])[:MOST_ROWS]
    lines = [
        words.pick("reading.skipped", row["kind"], number=str(row["row"]), text=row["text"])
        for row in shown
    ]
    if more := reading.get("rows_skipped", 0) - len(shown):
        lines.append(words.say("reading.more_skipped", more=more))
    if hidden := reading.get("hidden"):
        lines.append(words.say("reading.hidden", columns=hidden))
    return list(map(printable, lines))


def printable(line: str) -> str:
    """Cells come from anywhere, and must not drive the terminal."""
    return "".join(c if c.isprintable() else " " for c in line)
