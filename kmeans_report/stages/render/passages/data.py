"""Tables and passages on the table and its preparation."""

import math
from collections.abc import Iterator

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.stages.render.page import MAX_DOWN, Page
from kmeans_report.stages.render.passages.decisions import (
    columns_of,
    dropped_columns,
    farthest_wild,
    fill_method,
    filled_gaps,
    first_of,
    gap_marks,
    left_out,
    wild_counts,
)
from kmeans_report.tables.explain import BRIEF, column_remarks, column_rows


class AboutData:
    def __init__(self, page: Page) -> None:
        self.page, self.run = page, page.run
        self.quality, self.prep = page.run.results.quality, page.run.config.prep

    def columns(self) -> Text:
        page, dropped = self.page, dropped_columns(self.quality)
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
        marks = [gap_marks(cells, page.show(columns_of(cells), "name"), page)] if cells else []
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
            ends, deviation = [feature.minimum, feature.maximum], math.sqrt(feature.variance_before)
            # Enough digits to tell the ends apart, however far from 0 they lie.
            shown = numbers.aligned(ends, 3, spread=ends[1] - ends[0])
            if all(end.is_integer() and abs(end) < 1e12 for end in ends):
                shown = numbers.aligned(ends, 1)
            rows.append(
                (
                    self.page.capitalized_label(feature.name),
                    *shown,
                    *numbers.aligned([feature.mean_before], 3, spread=deviation),
                    *numbers.aligned([deviation], 3),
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
            self._rows("weightless", "empty", "aggregate", "sparse", "missing"),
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
            for row in skipped.first[:BRIEF]
        ]
        if places:
            listed = first_of(places, skipped.count, page, BRIEF)
            yield page.say("data.skipped", count=skipped.count, places=listed)

    def _rows(self, *reasons: str) -> Text:
        dropped = [rows for rows in self.quality.dropped_rows if rows.reason in reasons]
        return self.page.say(*(left_out(rows, self.run, self.page) for rows in dropped))

    def _gaps(self) -> Text:
        page, gaps = self.page, filled_gaps(self.run)
        encoded = {one.column for one in self.run.model.transform.features if one.level is not None}
        numeric = {name: count for name, count in gaps.items() if name not in encoded}
        categories = [name for name in gaps if name in encoded]
        method, cells = fill_method(self.run), sum(numeric.values())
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
        if not (wild := wild_counts(self.quality)):
            return Text()
        example = farthest_wild(self.run, self.page)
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
