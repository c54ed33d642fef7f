"""The table and its preparation: for the report, and in brief for the terminal."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.quality import DroppedRows, Quality
from kmeans_report.records.run import Run
from kmeans_report.stages.render.page import MAX_DOWN, Page
from kmeans_report.tables.explain import column_remarks, column_rows
from kmeans_report.tables.explain import _with_key as with_key

_BRIEF = 3  # examples of what the log lists at length
_ROW_KEYS = {"missing": "prep.impute", "outlier": "prep.outliers"}


def preparation_lines(run: Run, words: Wording) -> list[str]:
    """One line for each decision that changed something, with the setting that undoes it."""
    quality, prep = run.results.quality, run.config.prep
    lines: list[tuple[Text, str | None]] = [(line, None) for line in _gap_marks(quality, words)]
    for rows in quality.dropped_rows:
        line = words.pick("data.line_left_out", rows.reason, **_who(rows, run, words))
        lines.append((line, _ROW_KEYS.get(rows.reason, "data.keep_rows: true")))
    for reason, names in _dropped_columns(quality).items():
        line = words.pick("data.line_dropped", reason, names=names)
        lines.append((line, "prep.max_missing" if reason == "missing" else None))
    if gaps := _filled(run):
        method = words.pick("data.line_method", prep.impute)
        line = words.say("data.line_filled", cells=sum(gaps.values()), names=[*gaps], method=method)
        lines.append((line, "prep.impute: median" if prep.impute == "auto" else "prep.impute"))
    if logged := [feature.name for feature in quality.features if feature.logged]:
        lines.append((words.say("data.line_logged", names=logged), "prep.log: none"))
    if wild := _wild(run, words):
        lines.append((words.say("data.line_wild", wild=wild), "prep.outliers: flag"))
    outlying = [feature.name for feature in quality.features if feature.outliers]
    if outlying and prep.outliers in ("clip", "impute"):
        line = words.pick("data.line_outliers", prep.outliers, names=outlying)
        lines.append((line, "prep.outliers: flag"))
    return [with_key(line, key, words) for line, key in lines]


class AboutData:
    def __init__(self, page: Page) -> None:
        self.page, self.run = page, page.run
        self.quality, self.prep = page.run.results.quality, page.run.config.prep

    def software(self) -> Text:
        return self.page.table("environment.software", self.run.manifest.versions.items())

    def columns(self) -> Text:
        page = self.page
        rows = [
            (
                role,
                page.joined([page.label(name) for name in names])
                if len(names) <= MAX_DOWN
                else page.show(names, "label"),
                why,
            )
            for role, names, why in column_rows(self.quality.columns, page)
        ]
        return page.table("data.columns", rows)

    def notices(self) -> list[Text]:
        quality, page = self.quality, self.page
        remarks = column_remarks(quality.columns, quality.notices, page)
        return [*self._skipped(), *_gap_marks(quality, page), *remarks]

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
        page, dropped = self.page, _dropped_columns(self.quality)
        columns = [page.pick("data.dropped", why, names=names) for why, names in dropped.items()]
        steps = [
            self._left_out("empty", "aggregate"),
            page.say(*columns),
            self._left_out("sparse", "missing"),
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
            listed = _first_of(places, skipped.count, page)
            yield page.say("data.skipped", count=skipped.count, places=listed)

    def _left_out(self, *reasons: str) -> Text:
        return self.page.say(
            *(
                self.page.pick("data.left_out", rows.reason, **_who(rows, self.run, self.page))
                for rows in self.quality.dropped_rows
                if rows.reason in reasons
            )
        )

    def _gaps(self) -> Text:
        page, gaps = self.page, _filled(self.run)
        encoded = {one.column for one in self.run.model.transform.features if one.level is not None}
        numeric = {name: count for name, count in gaps.items() if name not in encoded}
        categories = [name for name in gaps if name in encoded]
        # A single feature has no others to find neighbours by.
        alone = self.prep.impute == "auto" and not self.run.model.transform.donors
        method, cells = "median" if alone else self.prep.impute, sum(numeric.values())
        return page.say(
            numeric and page.pick("data.filled", method, cells=cells, names=[*numeric]),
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
        wild = _wild(self.run, self.page)
        cells = sum(side.count for one in self.quality.features for side in one.pulled_in)
        return self.page.say(wild and "data.wild", wild=wild, cells=cells)

    def _outliers(self) -> Text:
        found = {one.name: one.outliers for one in self.quality.features if one.outliers}
        if not found:
            return Text()
        page = self.page
        usual = page.say("data.mean" if self.prep.impute == "mean" else "data.median")
        values = {"cells": sum(found.values()), "names": [*found], "usual": usual}
        outcome = self._left_out("outlier") or page.pick(
            "data.outliers", self.prep.outliers, **values
        )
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


def _first_of(first: Sequence[object], count: int, words: Wording) -> Text:
    """All of a short list, and the start of a long one."""
    if len(first) == count <= LISTED:
        return words.show(list(first))
    shown = first[:_BRIEF]
    return words.say(
        "words.and_more", first=words.joined(shown), rest=count - len(shown), total=count
    )


def _named(ids: Sequence[str], count: int, run: Run, words: Wording) -> Text:
    listed = _first_of(ids, count, words)
    return words.say(
        "data.by_id" if run.results.id_column else "data.by_number", ids=listed, count=count
    )


def _who(rows: DroppedRows, run: Run, words: Wording) -> dict[str, object]:
    return {"count": rows.count, "ids": _named(rows.ids, rows.count, run, words)}


def _dropped_columns(quality: Quality) -> dict[str, list[str]]:
    by_reason = defaultdict(list)
    for column in quality.dropped_columns:
        by_reason[column.reason].append(column.name)
    return dict(by_reason.items())


def _filled(run: Run) -> dict[str, int]:
    """The gaps filled in each of the table's columns."""
    features = zip(run.model.transform.features, run.results.quality.features, strict=True)
    return {fitted.column: quality.filled for fitted, quality in features if quality.filled}


def _gap_marks(quality: Quality, words: Wording) -> Iterator[Text]:
    if cells := quality.gap_cells:
        yield words.say(
            "data.gap_marks",
            marks=list(dict.fromkeys(one.text for one in cells)),
            names=list(dict.fromkeys(one.column for one in cells)),
            count=sum(one.count for one in cells),
        )


def _wild(run: Run, words: Wording) -> Text:
    """The farthest wild value of the first few features, and the names of the others."""
    features = [feature for feature in run.results.quality.features if feature.pulled_in]
    told = []
    for feature in features[:_BRIEF]:
        side = max(feature.pulled_in, key=lambda side: abs(side.values[0] - side.limit))
        more = sum(side.count for side in feature.pulled_in) - 1
        told.append(
            words.say(
                "data.wild_values" if more else "data.wild_value",
                name=feature.name,
                value=side.values[0],
                id=_named(side.ids[:1], 1, run, words),
                limit=side.limit,
                more=more,
            )
        )
    if others := [feature.name for feature in features[_BRIEF:]]:
        told.append(words.say("data.wild_others", names=others))
    return Text(words.entry("columns.between_groups").join(told))
