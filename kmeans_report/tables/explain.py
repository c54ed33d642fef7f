"""What was decided about the columns, in the words of columns.yaml."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.columns import Column, Notice, Reading, Reason, Role
from kmeans_report.records.run import Run
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.describe import describe_reading, printable
from kmeans_report.tables.measures.marks import DURATION
from kmeans_report.tables.numbers import value_of

ENGLISH = Wording("en")  # of the log, and of errors
MOST_LINES = 4  # of remarks on the terminal
BRIEF = 3  # examples of what the log lists at length

Remark = tuple[Text, str | None]  # a sentence, and the key that undoes what it tells


def column_rows(columns: Sequence[Column], words: Wording) -> list[tuple[Text, list[str], Text]]:
    """For the report's table: a role, the columns that have it for one reason, and that reason."""
    return [
        (words.pick("columns.role", role), names, words.capitalized(_reason(reason, words)))
        for (role, reason), names in _groups(columns).items()
    ]


def column_remarks(
    columns: Sequence[Column], notices: Sequence[Notice], words: Wording
) -> list[Text]:
    """For the report: how cells were read, and what was odd about them."""
    remarks = [sentence for sentence, _ in _remarks(columns, notices, words)]
    return remarks[:LISTED] + [words.say("columns.more_remarks")] * (len(remarks) > LISTED)


def column_lines(run: Run, words: Wording) -> list[str]:
    """For the terminal: a few lines, however many columns there are."""
    return _lines(run.results.quality.columns, run.results.quality.notices, words)


def decisions(dataset: Dataset) -> list[str]:
    """How the file was read, and the terminal's lines on its columns, in English."""
    lines = _lines(dataset.columns, dataset.notices, ENGLISH)
    return [*describe_reading(dataset.table, ENGLISH), *lines]


def describe_column(column: Column) -> str:
    """For the log, without the name: `ID (counts up in ones) [data.id]`."""
    role = ENGLISH.pick("columns.role", column.role)
    line = ENGLISH.say("columns.why", names=role, reason=_reason(column.reason, ENGLISH))
    told = [(line, _key(column.role, column.reason)), *_readings([column], ENGLISH)]
    return " ".join(with_key(*remark, ENGLISH) for remark in told)


def describe_notice(notice: Notice) -> str:
    return with_key(*_notice(notice, len(notice.rows), ENGLISH), ENGLISH)


def reason_of(column: Column) -> str:
    return _reason(column.reason, ENGLISH)


def _reason(reason: Reason, words: Wording) -> Text:
    return words.pick("columns.reason", reason)


def _key(role: Role, reason: Reason) -> str | None:
    if reason in ("configured", "transactions", "excluded", "empty", "constant"):
        return None
    if reason == "sampling_weight":
        return "data.weight"
    return {"id": "data.id", "label": "data.label"}.get(role, "data.features")


def with_key(line: Text, key: str | None, words: Wording) -> str:
    return printable(words.say("columns.undo", line=line, key=key) if key else line)


def _groups(columns: Sequence[Column]) -> dict[tuple[Role, Reason], list[str]]:
    groups = defaultdict(list)
    for column in sorted(columns, key=lambda column: get_args(Role).index(column.role)):
        groups[column.role, column.reason].append(column.name)
    return groups


def _lines(columns: Sequence[Column], notices: Sequence[Notice], words: Wording) -> list[str]:
    columns = [column.model_copy(update={"name": _short(column.name)}) for column in columns]
    parts: dict[Role, list[Remark]] = defaultdict(list)
    for (role, reason), names in _groups(columns).items():
        if reason != "hidden":  # told with how the file was read
            part = words.say("columns.why", names=names, reason=_reason(reason, words))
            parts["category" if role == "profile" else role].append((part, _key(role, reason)))
    lines: list[Remark] = [] if "id" in parts else [(words.say("columns.no_id"), "data.id")]
    for role, told in parts.items():
        groups = Text(words.entry("columns.between_groups").join(part for part, _ in told))
        key = next((key for _, key in told if key), None)
        lines.append((words.pick("columns.line", role, groups=groups), key))
    remarks = _remarks(columns, notices, words)
    lines += remarks[:MOST_LINES]
    if len(remarks) > MOST_LINES:
        lines.append((words.say("columns.more_remarks"), None))
    return [with_key(*line, words) for line in lines]


def _short(name: str) -> str:
    """A survey's column may be named by its whole question."""
    return name if len(name) <= 50 else f"{name[:22]}…{name[-22:]}"


def _remarks(columns: Sequence[Column], notices: Sequence[Notice], words: Wording) -> list[Remark]:
    return [*_readings(columns, words), *(_notice(notice, BRIEF, words) for notice in notices)]


def _readings(columns: Sequence[Column], words: Wording) -> Iterator[Remark]:
    """One sentence for all the columns that were read alike."""
    read = {column.name: column.reading for column in columns if column.reading}
    by_codes = defaultdict(list)
    for name, reading in read.items():
        if codes := tuple(code for code, count in reading.missing.items() if count):
            by_codes[codes].append(name)
    for codes, names in by_codes.items():
        count = sum(sum(read[name].missing.values()) for name in names)
        yield words.say("columns.missing", names=names, codes=codes, count=count), "data.missing"
    if timed := [name for name, reading in read.items() if reading.unit == DURATION]:
        pairs = _pairs(dict(list(read[timed[0]].marks.items())[:1]), words)
        yield words.say("columns.durations", names=timed, pairs=pairs), "data.exclude"
    if marked := {name: one for name, one in read.items() if one.marked and name not in timed}:
        marks = [pair for reading in marked.values() for pair in reading.marks.items()]
        count = sum(reading.marked for reading in marked.values())
        pairs = _pairs(dict(list(dict(marks).items())[:BRIEF]), words)
        yield words.say("columns.marks", names=[*marked], count=count, pairs=pairs), "data.exclude"
    if ticked := [name for name, reading in read.items() if "" in reading.answers]:
        yield words.say("columns.ticks", names=ticked), "data.exclude"
    for names, answers in _by_scale(read):
        pairs = _pairs(dict(sorted(answers.items(), key=lambda pair: pair[1])), words)
        yield words.say("columns.answers", names=names, pairs=pairs), "data.categorical"


def _by_scale(read: dict[str, Reading]) -> list[tuple[list[str], dict[str, float]]]:
    """Columns share a scale where they share an answer and give none two numbers."""
    scales: list[tuple[list[str], dict[str, float]]] = []
    for name, reading in read.items():
        own = {text: n for text, n in reading.answers.items() if value_of(text) != n}
        if not own or "" in own:
            continue
        for names, answers in scales:
            shared = own.keys() & answers.keys()
            if shared and all(own[text] == answers[text] for text in shared):
                names.append(name)
                answers.update(own)
                break
        else:
            scales.append(([name], dict(own)))
    return scales


def _pairs(numbers: dict[str, float], words: Wording) -> Text:
    pairs = [words.say("columns.pair", text=text, number=n) for text, n in numbers.items()]
    return words.joined(pairs)


def _notice(notice: Notice, most: int, words: Wording) -> Remark:
    places = words.joined(
        [
            words.say("columns.place", cell=cell, number=row) if cell.strip() else str(row)
            for row, cell in zip(notice.rows[:most], notice.cells, strict=False)
        ]
    )
    if notice.rows and (rest := notice.count - len(notice.rows[:most])):
        places = words.say("columns.more_places", first=places, rest=rest)
    values = notice.model_dump(include={"column", "count", "cells"})
    sentence = words.pick("columns.notice", notice.code, places=places, **values)
    return sentence, "data.id" if notice.code == "repeated_ids" else None
