"""What preparation decided, for the terminal, and the phrases that the report shares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.quality import DroppedRows, Quality
from kmeans_report.records.reading import GapCells
from kmeans_report.records.run import Run
from kmeans_report.tables.explain import BRIEF, with_key

_ROW_KEYS = {"weightless": "data.weight", "missing": "prep.impute", "outlier": "prep.outliers"}


def preparation_lines(run: Run, words: Wording) -> list[str]:
    """One line for each decision that changed something, with the setting that undoes it."""
    quality, prep = run.results.quality, run.config.prep

    def brief(names: Iterable[str]) -> Text:
        listed = [words.label(name) for name in names]
        return first_of(listed, len(listed), words, BRIEF + 1)

    lines: list[tuple[Text, str | None]] = []
    if cells := quality.gap_cells:
        lines.append((gap_marks(cells, brief(columns_of(cells)), words), None))
    for rows in quality.dropped_rows:
        key = _ROW_KEYS.get(rows.reason, "data.keep_rows: true")
        lines.append((left_out(rows, run, words), key))
    for reason, names in dropped_columns(quality).items():
        why = words.pick("data.dropped", reason)
        line = words.say("data.line_dropped", names=brief(names), why=why)
        lines.append((line, "prep.max_missing" if reason == "missing" else None))
    if gaps := filled_gaps(run):
        method, count = words.pick("data.line_method", fill_method(run)), sum(gaps.values())
        line = words.say("data.line_filled", cells=count, names=brief(gaps), method=method)
        lines.append((line, "prep.impute: median" if prep.impute == "auto" else "prep.impute"))
    if logged := [feature.name for feature in quality.features if feature.logged]:
        lines.append((words.say("data.line_logged", names=brief(logged)), "prep.log: none"))
    if wild := wild_counts(quality):
        example, count = farthest_wild(run, words), sum(wild.values())
        key = "data.line_wild" if count > 1 else "data.line_one_wild"
        line = words.say(key, cells=count, names=brief(wild), example=example)
        lines.append((line, "prep.outliers: flag"))
    outlying = [feature.name for feature in quality.features if feature.outliers]
    if outlying and prep.outliers in ("clip", "impute"):
        line = words.pick("data.line_outliers", prep.outliers, names=brief(outlying))
        lines.append((line, "prep.outliers: flag"))
    return [with_key(line, key, words) for line, key in lines]


def first_of(first: Sequence[object], count: int, words: Wording, most: int) -> Text:
    """All of a short list, and the start of a long one."""
    if count <= most:
        return words.show(list(first))
    shown = words.joined(first[:BRIEF])
    return words.say("words.and_more", first=shown, rest=count - BRIEF, total=count)


def _named(ids: list[str], run: Run, words: Wording) -> Text:
    """Names speak for themselves; numbers need a word."""
    if not run.results.id_column:
        return words.say("data.by_number", ids=ids)
    return words.say("data.by_id", ids=ids) if ids[0].isdecimal() else words.show(ids)


def left_out(rows: DroppedRows, run: Run, words: Wording) -> Text:
    if rows.count <= LISTED:
        ids = _named(rows.ids, run, words)
    else:
        ids = words.say("data.among", ids=_named(rows.ids[:BRIEF], run, words))
    return words.pick("data.left_out", rows.reason, count=rows.count, ids=ids)


def dropped_columns(quality: Quality) -> dict[str, list[str]]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for column in quality.dropped_columns:
        by_reason[column.reason].append(column.name)
    return dict(by_reason)


def filled_gaps(run: Run) -> dict[str, int]:
    """The gaps filled in each of the table's columns."""
    features = zip(run.model.transform.features, run.results.quality.features, strict=True)
    return {fitted.column: quality.filled for fitted, quality in features if quality.filled}


def fill_method(run: Run) -> str:
    # A single feature has no others to find neighbours by.
    alone = run.config.prep.impute == "auto" and not run.model.transform.donors
    return "median" if alone else run.config.prep.impute


def columns_of(cells: list[GapCells]) -> list[str]:
    return list(dict.fromkeys(one.column for one in cells))


def gap_marks(cells: list[GapCells], names: Text, words: Wording) -> Text:
    marks = list(dict.fromkeys(one.text for one in cells))
    count = sum(one.count for one in cells)
    return words.say("data.gap_marks", marks=marks, names=names, count=count)


def wild_counts(quality: Quality) -> dict[str, int]:
    """The values pulled in, for each feature that has any."""
    features = [feature for feature in quality.features if feature.pulled_in]
    return {one.name: sum(side.count for side in one.pulled_in) for one in features}


def farthest_wild(run: Run, words: Wording) -> Text:
    """The wild value that was moved by the most standard deviations."""
    feature, side = max(
        ((one, side) for one in run.results.quality.features for side in one.pulled_in),
        key=lambda pair: (pair[1].values[0] - pair[1].limit) ** 2 / pair[0].variance_before,
    )
    who = _named(side.ids[:1], run, words)
    return words.say(
        "data.wild_value", name=feature.name, value=side.values[0], id=who, limit=side.limit
    )
