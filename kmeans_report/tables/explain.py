"""What was decided about a table, and which key changes it, in English lines."""

from typing import Any

from kmeans_report.language.lists import listing
from kmeans_report.records.columns import Column, Notice, Reason, Role
from kmeans_report.tables import patterns
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.table import Table

ROLES: dict[Role, str] = {
    "id": "ID",
    "label": "label",
    "feature": "feature",
    "category": "category",
    "ignored": "not used",
}
REASONS: dict[Reason, str] = {
    "configured": "named in the settings",
    "telling_name": "by its name",
    "counter": "counts up in ones",
    "row_names": "an unnamed index",
    "long_number": "unique long numbers of one width",
    "unique_text": "text that differs in every row",
    "class_column": "the file's class column",
    "numeric": "numeric",
    "few_values": "text with few values",
    "date": "dates or times",
    "free_text": "text with many values",
    "empty": "no values",
    "excluded": "named in data.exclude",
    "not_listed": "not listed in the settings",
    "earlier_result": "an earlier run's result",
}
CHANGES: dict[Role, str] = {
    "id": "change with data.id",
    "label": "change with data.label",
    "feature": "change with data.features or data.exclude",
    "category": "profiled only; data.features would cluster it",
    "ignored": "data.features would cluster it",
}
SKIPPED = {
    "title": "a title (data.header)",
    "units": "units or descriptions",
    "header": "the header again",
    "total": "a total (data.footer)",
    "note": "a note (data.footer)",
    "footer": "part of data.footer",
}
MOST_LINES = 5  # of one kind


def describe_column(column: Column) -> str:
    """Without the name, such as `ID (counts up in ones; change with data.id)`."""
    return f"{ROLES[column.role]} ({_why(column.role, column.reason)})"


def _why(role: Role, reason: Reason) -> str:
    if reason in ("configured", "excluded", "empty", "earlier_result"):
        return REASONS[reason]
    return f"{REASONS[reason]}; {CHANGES[role]}"


def describe_notice(notice: Notice) -> str:
    name, count = notice.column, notice.count
    if notice.code == "repeated_name":
        return f"The name {notice.cells[0]} is repeated: a later column is now called {name}."
    if notice.code == "blank_name":
        return f"A column has no name, and is now called {name}."
    more = f" and {count - len(notice.rows):,} more" if count > len(notice.rows) else ""
    if notice.code == "blank_ids":
        rows = ", ".join(map(str, notice.rows))
        return f"The ID {name} is blank in data row{'s' * (count > 1)} {rows}{more}."
    pairs = zip(notice.rows, notice.cells, strict=True)
    cells = ", ".join(f"{cell!r} in data row {row}" for row, cell in pairs) + more
    if notice.code == "repeated_ids":
        return f"{count:,} rows have a repeated ID in {name}: {cells}. data.id chooses another."
    return f"{name} has text among its numbers, which counts as missing: {cells}."


def decisions(dataset: Dataset) -> list[str]:
    """A few lines, however many columns there are."""
    lines = describe_reading(dataset.table)
    if dataset.id_column is None:
        lines.append("ID: none, so rows are numbered from 1 (change with data.id)")
    groups: dict[tuple[Role, Reason], list[str]] = {}
    for column in sorted(dataset.columns, key=lambda column: list(ROLES).index(column.role)):
        groups.setdefault((column.role, column.reason), []).append(column.name)
    for (role, reason), names in groups.items():
        title = {"feature": "Features", "category": "Categories", "id": "ID"}.get(role)
        lines.append(
            f"{title or ROLES[role].capitalize()}: {listing(names)} ({_why(role, reason)})"
        )
    lines += _hints(dataset.table, groups.get(("feature", "numeric"), []))
    for notice in dataset.notices[:MOST_LINES]:
        brief = notice.model_copy(update={"rows": notice.rows[:3], "cells": notice.cells[:3]})
        lines.append(describe_notice(brief))
    if (more := len(dataset.notices) - MOST_LINES) > 0:
        lines.append(f"{more:,} more remarks on the table are in data_quality.log.")
    # Cells come from anywhere, and must not drive the terminal.
    return ["".join(c if c.isprintable() else " " for c in line) for line in lines]


def _hints(table: Table, numeric: list[str]) -> list[str]:
    """Features that may measure nothing, where the evidence is too weak to act on."""
    hints = []
    if coded := [
        name for name in numeric if patterns.CODE_NAME.fullmatch(patterns.name_words(name))
    ]:
        hints.append(f"If these hold codes, name them in data.categorical: {listing(coded)}")
    if table.header is None and "x1" in numeric:
        first = table.column("x1").slice(0, 100).to_pylist()
        if all(c.isdigit() and len(c) > 3 for c in first) and len(set(first)) > 0.9 * len(first):
            hints.append("If x1 numbers the rows and measures nothing, name it in data.id.")
    return hints


def describe_reading(table: Table) -> list[str]:
    """These lines depend on the file's format, so they belong in no result file."""
    reading = table.reading
    settings = [
        f"data.{key}: {_shown(key, reading[key])}"
        for key in ("sheet", "variable", "encoding", "separator", "decimal", "header")
        if key in reading
    ]
    size = f"Read {table.path.name}: {len(table):,} x {len(table.names):,}"
    lines = [size + (f" ({', '.join(settings)})" if settings else "")]
    skipped = reading.get("skipped", [])[:MOST_LINES]
    lines += [f"Skipped row {s['row']} as {SKIPPED[s['kind']]}: {s['text']}" for s in skipped]
    if (more := reading.get("rows_skipped", 0) - len(skipped)) > 0:
        lines.append(f"Skipped {more:,} more such rows.")
    return lines


def _shown(key: str, value: Any) -> str:
    if key == "header":
        return " and ".join(map(str, value)) or "false"
    if key in ("separator", "decimal"):
        return {",": "comma", ";": "semicolon", "|": "pipe", ".": "point"}.get(value, value)
    return str(value)
