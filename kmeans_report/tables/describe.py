"""How a file was read, and the keys that change it."""

from typing import Any

from kmeans_report.language.wording import Wording
from kmeans_report.tables.table import Table

KEYS = ("sheet", "variable", "encoding", "separator", "decimal", "header")
MARKS = {",": "comma", ";": "semicolon", "|": "pipe", ".": "point"}  # as the keys take them
MOST_ROWS = 5


def describe_reading(table: Table, words: Wording) -> list[str]:
    """For the terminal. These lines depend on the file's format, so no result file holds them."""
    reading = table.reading
    settings = [f"data.{key}: {_setting(key, reading[key])}" for key in KEYS if key in reading]
    lines = [
        words.say(
            "reading.read_with" if settings else "reading.read",
            file="/".join(filter(None, [table.path.name, reading.get("member")])),
            height=len(table),
            width=len(table.names),
            settings=", ".join(settings),
        )
    ]
    shown = table.skipped.first[:MOST_ROWS]
    for row in shown:
        sentence = words.entry("reading.skipped")[row.kind]
        lines.append(words.fill(sentence, {"number": str(row.row), "text": row.text}))
    if more := table.skipped.count - len(shown):
        lines.append(words.say("reading.more_skipped", more=more))
    if table.hidden:
        lines.append(words.say("reading.hidden", columns=table.hidden))
    return list(map(str, lines))


def _setting(key: str, value: Any) -> str:
    if key == "header":
        return " and ".join(map(str, value)) or "false"
    return MARKS.get(value, value) if key in ("separator", "decimal") else str(value)
