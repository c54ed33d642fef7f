"""The table and its preparation: for the report, and in brief for the terminal."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.quality import DroppedRows, Quality
from kmeans_report.records.reading import GapCells
from kmeans_report.records.run import Run
from kmeans_report.stages.render.page import MAX_DOWN, Page
from kmeans_report.tables.explain import column_remarks, column_rows, with_key

_BRIEF = 3  # examples of what the log lists at length
_ROW_KEYS = {"missing": "prep.impute", "outlier": "prep.outliers"}


def preparation_lines(run: Run, words: Wording) -> list[str]:
    """One line for each decision that changed something, with the setting that undoes it."""
    quality, prep = run.results.quality, run.config.prep

    def brief(names: Iterable[str]) -> Text:
        listed = [words.label(name) for name in names]
        return _first_of(listed, len(listed), words, _BRIEF + 1)

    lines: list[tuple[Text, str | None]] = []
    if cells := quality.gap_cells:
        lines.append((_gap_marks(cells, brief(_columns_of(cells)), words), None))
    for rows in quality.dropped_rows:
        key = _ROW_KEYS.get(rows.reason, "data.keep_rows: true")
        lines.append((_left_out(rows, run, words), key))
    for reason, names in _dropped_columns(quality).items():
        why = words.pick("data.dropped", reason)
        line = words.say("data.line_dropped", names=brief(names), why=why)
        lines.append((line, "prep.max_missing" if reason == "missing" else None))
    if gaps := _filled(run):
        method, count = words.pick("data.line_method", _fill_method(run)), sum(gaps.values())
        line = words.say("data.line_filled", cells=count, names=brief(gaps), method=method)
        lines.append((line, "prep.impute: median" if prep.impute == "auto" else "prep.impute"))
    if logged := [feature.name for feature in quality.features if feature.logged]:
        lines.append((words.say("data.line_logged", names=brief(logged)), "prep.log: none"))
    if wild := _wild(quality):
        example, count = _farthest(run, words), sum(wild.values())
        key = "data.line_wild" if count > 1 else "data.line_one_wild"
        line = words.say(key, cells=count, names=brief(wild), example=example)
        lines.append((line, "prep.outliers: flag"))
    outlying = [feature.name for feature in quality.features if feature.outliers]
    if outlying and prep.outliers in ("clip", "impute"):
        line = words.pick("data.line_outliers", prep.outliers, names=brief(outlying))
        lines.append((line, "prep.outliers: flag"))
    return [with_key(line, key, words) for line, key in lines]


class AboutData:
    def __init__(self, page: Page) -> None:
        self.page, self.run = page, page.run
        self.quality, self.prep = page.run.results.quality, page.run.config.prep

    def software(self) -> Text:
        return self.page.table("environment.software", self.run.manifest.versions.items())

    def columns(self) -> Text:
        page, dropped = self.page, _dropped_columns(self.quality)
        gone = {column.name for column in self.quality.dropped_columns}
        groups = column_rows([one for one in self.quality.columns if one.name not in gone], page)
        unused = page.pick("columns.role", "ignored")
        groups += [
            (unused, names, page.capitalized(page.pick("data.dropped", reason)))
            for reason, names in dropped.items()
        ]
        rows = []
        for role, names, why in groups:
            labels = [page.label(name) for name in names]
            rows.append((role, page.joined(labels) if len(names) <= MAX_DOWN else labels, why))
        return page.table("data.columns", rows)

    def notices(self) -> list[Text]:
        page, cells = self.page, self.quality.gap_cells
        marks = [_gap_marks(cells, page.show(_columns_of(cells), "name"), page)] if cells else []
        remarks = column_remarks(self.quality.columns, self.quality.notices, page)
        return [*self._skipped(), *marks, *remarks]

    def complete(self) -> bool:
        """Whether no row or feature had a gap."""
        quality = self.quality
        return not (
            any(feature.missing_rate for feature in quality.features)
            or any(column.missing_rate for column in quality.dropped_columns)
            or any(rows.reason == "empty" for rows in quality.dropped_rows)
        )

    def features(self) -> Text:
        features, automatic = self.quality.features, self.prep.outliers == "auto"
        missing = any(feature.missing_rate for feature in features)
        outliers = not automatic and any(feature.outliers for feature in features)
        rows = []
        for feature in features[:MAX_DOWN]:
            low, high = feature.minimum, feature.maximum
            figures = [low, high, feature.mean_before, math.sqrt(feature.variance_before)]
            rows.append(
                (
                    self.page.label(feature.name),
                    # Enough digits to tell the ends apart, however far from 0 they lie.
                    *numbers.aligned(figures, 3, spread=high - low),
                    numbers.percent(feature.missing_rate) if missing else None,
                    feature.outliers if outliers else None,
                    feature.log_unit if feature.logged and self.prep.log == "auto" else None,
                )
            )
        treated = self.quality.rows_altered or self.quality.dropped_rows
        notes = [
            treated and "data.features_treated",
            len(features) > MAX_DOWN and "data.features_capped",
        ]
        return self.page.table("data.features", rows, *notes, shown=MAX_DOWN)

    def steps(self) -> list[Text]:
        """Those that did something."""
        steps = [
            self._rows("empty", "aggregate", "sparse", "missing"),
            self._gaps(),
            self._logarithms(),
            self._wild() if self.prep.outliers == "auto" else self._outliers(),
            self._scaling(),
            self._components(),
        ]
        return [step for step in steps if step]

    def reshaped(self) -> bool:
        """Whether distances see other values than centroids and profiles do."""
        return any(feature.logged or feature.pulled_in for feature in self.quality.features)

    def _skipped(self) -> Iterator[Text]:
        page, skipped = self.page, self.quality.skipped
        places = [
            page.pick("data.skipped_row", row.kind, number=row.row, text=row.text)
            for row in skipped.first[:_BRIEF]
        ]
        if places:
            listed = _first_of(places, skipped.count, page, _BRIEF)
            yield page.say("data.skipped", count=skipped.count, places=listed)

    def _rows(self, *reasons: str) -> Text:
        dropped = [rows for rows in self.quality.dropped_rows if rows.reason in reasons]
        return self.page.say(*(_left_out(rows, self.run, self.page) for rows in dropped))

    def _gaps(self) -> Text:
        page, gaps = self.page, _filled(self.run)
        encoded = {one.column for one in self.run.model.transform.features if one.level is not None}
        numeric = {name: count for name, count in gaps.items() if name not in encoded}
        categories = [name for name in gaps if name in encoded]
        method, cells = _fill_method(self.run), sum(numeric.values())
        donors = self.run.model.transform.donors
        size = len(donors.rows) if donors else self.run.results.rows_clustered
        sampled = numeric and size < self.run.results.rows_clustered
        return page.say(
            numeric and page.pick("data.filled", method, cells=cells, names=[*numeric]),
            sampled and page.say("data.donor_sample", size=size),
            categories and page.say("data.filled_category", names=categories),
        )

    def _logarithms(self) -> Text:
        page, features = self.page, self.quality.features
        logged = [feature.name for feature in features if feature.logged]
        negative = {one.name: one.negatives.count for one in features if one.negatives}
        key = "data.long_tails" if self.prep.log == "auto" else "data.logged"
        return page.say(
            logged and page.say(key, names=logged),
            negative
            and page.say("data.negatives", names=[*negative], cells=sum(negative.values())),
        )

    def _wild(self) -> Text:
        if not (wild := _wild(self.quality)):
            return Text()
        example = _farthest(self.run, self.page)
        key = "data.wild" if (cells := sum(wild.values())) > 1 else "data.one_wild"
        return self.page.say(key, cells=cells, names=[*wild], example=example)

    def _outliers(self) -> Text:
        found = {one.name: one.outliers for one in self.quality.features if one.outliers}
        if not found:
            return Text()
        page = self.page
        usual = page.say("data.mean" if self.prep.impute == "mean" else "data.median")
        values = {"cells": sum(found.values()), "names": [*found], "usual": usual}
        outcome = self._rows("outlier") or page.pick("data.outliers", self.prep.outliers, **values)
        return page.say("data.outlier_rule", outcome)

    def _scaling(self) -> Text:
        page, fitted = self.page, self.run.model.transform.features
        encoded = list(dict.fromkeys(one.column for one in fitted if one.level is not None))
        flags = [one for one in fitted if one.flag]
        return page.say(
            any(one.measured for one in fitted) and page.pick("data.scale", self.prep.scale),
            flags
            and page.say("data.flags", names=[one.name for one in flags], high=1 / flags[0].scale),
            encoded and page.say("data.encoded", names=encoded),
        )

    def _components(self) -> Text:
        pca = self.quality.pca
        if pca is None:
            return Text()
        share = min(round(sum(pca.explained[: pca.kept]), 8), 1)
        return self.page.say("data.pca", self.prep.whiten and "data.whitened", share=share)


def _first_of(first: Sequence[object], count: int, words: Wording, most: int) -> Text:
    """All of a short list, and the start of a long one."""
    if count <= most:
        return words.show(list(first))
    shown = words.joined(first[:_BRIEF])
    return words.say("words.and_more", first=shown, rest=count - _BRIEF, total=count)


def _named(ids: list[str], run: Run, words: Wording) -> Text:
    """Names speak for themselves; numbers need a word."""
    if not run.results.id_column:
        return words.say("data.by_number", ids=ids)
    return words.say("data.by_id", ids=ids) if ids[0].isdecimal() else words.show(ids)


def _left_out(rows: DroppedRows, run: Run, words: Wording) -> Text:
    if rows.count <= LISTED:
        ids = _named(rows.ids, run, words)
    else:
        ids = words.say("data.among", ids=_named(rows.ids[:_BRIEF], run, words))
    return words.pick("data.left_out", rows.reason, count=rows.count, ids=ids)


def _dropped_columns(quality: Quality) -> dict[str, list[str]]:
    by_reason = defaultdict(list)
    for column in quality.dropped_columns:
        by_reason[column.reason].append(column.name)
    return dict(by_reason.items())


def _filled(run: Run) -> dict[str, int]:
    """The gaps filled in each of the table's columns."""
    features = zip(run.model.transform.features, run.results.quality.features, strict=True)
    return {fitted.column: quality.filled for fitted, quality in features if quality.filled}


def _fill_method(run: Run) -> str:
    # A single feature has no others to find neighbours by.
    alone = run.config.prep.impute == "auto" and not run.model.transform.donors
    return "median" if alone else run.config.prep.impute


def _columns_of(cells: list[GapCells]) -> list[str]:
    return list(dict.fromkeys(one.column for one in cells))


def _gap_marks(cells: list[GapCells], names: Text, words: Wording) -> Text:
    marks = list(dict.fromkeys(one.text for one in cells))
    count = sum(one.count for one in cells)
    return words.say("data.gap_marks", marks=marks, names=names, count=count)


def _wild(quality: Quality) -> dict[str, int]:
    """The values pulled in, for each feature that has any."""
    features = [feature for feature in quality.features if feature.pulled_in]
    return {one.name: sum(side.count for side in one.pulled_in) for one in features}


def _farthest(run: Run, words: Wording) -> Text:
    """The wild value that was moved by the most standard deviations."""
    feature, side = max(
        ((one, side) for one in run.results.quality.features for side in one.pulled_in),
        key=lambda pair: (pair[1].values[0] - pair[1].limit) ** 2 / pair[0].variance_before,
    )
    who = _named(side.ids[:1], run, words)
    return words.say(
        "data.wild_value", name=feature.name, value=side.values[0], id=who, limit=side.limit
    )
