"""Tables and passages on the table and its preparation."""

from collections import defaultdict

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text
from kmeans_report.stages.render.page import MAX_DOWN, Page
from kmeans_report.tables.explain import column_remarks, column_rows


class AboutData:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.quality, self.prep = page.run.results.quality, page.run.config.prep

    def software(self) -> Text:
        return self.page.table("environment.software", self.page.run.manifest.versions.items())

    def columns(self) -> Text:
        page = self.page
        roles = column_rows(self.quality.columns, page)
        return page.table(
            "data.columns", [(role, _names(page, names), why) for role, names, why in roles]
        )

    def notices(self) -> list[Text]:
        return column_remarks(self.quality.columns, self.quality.notices, self.page)

    def features(self) -> Text:
        features = self.quality.features
        missing = any(feature.missing_rate for feature in features)
        rows = []
        for feature in features[:MAX_DOWN]:
            low, high = feature.minimum, feature.maximum
            # Enough digits to tell the ends apart, however far from 0 they lie.
            ends = numbers.aligned([low, high, feature.mean_before], spread=high - low)
            rate = numbers.percent(feature.missing_rate) if missing else None
            variance = numbers.aligned([feature.variance_before])
            rows.append((feature.name, *ends, *variance, rate, feature.outliers))
        treated = (
            self.quality.rows_altered or self.quality.dropped_rows
        ) and "data.features_treated"
        capped = len(features) > MAX_DOWN and "data.features_capped"
        return self.page.table("data.features", rows, treated, capped, shown=MAX_DOWN)

    def steps(self) -> list[Text]:
        features = self.quality.features
        fitted = self.page.run.model.transform.features
        encoded = [one.column for one in fitted if one.level is not None]
        logged = [feature.name for feature in features if feature.logged]
        return [
            self._dropped_columns(),
            self._gaps(),
            self.page.say(logged and "data.logged", names=logged),
            self._outliers(),
            self.page.say(encoded and "data.encoded", names=list(dict.fromkeys(encoded))),
            self.page.say(len(encoded) < len(features) and f"data.scale_{self.prep.scale}"),
            self._components(),
        ]

    def _dropped_columns(self) -> Text:
        by_reason = defaultdict(list)
        for column in self.quality.dropped_columns:
            by_reason[column.reason].append(column.name)
        return self.page.say(
            *(self.page.say(f"data.dropped_{why}", names=names) for why, names in by_reason.items())
        )

    def _dropped_rows(self, reason: str) -> Text:
        page, sentences = self.page, []
        for rows in self.quality.dropped_rows:
            if rows.reason == reason:
                which = "data.ids_all" if len(rows.ids) == rows.count <= LISTED else "data.ids_some"
                ids = page.say(which, ids=rows.ids[:LISTED], first=rows.ids[:3])
                sentences.append(page.say(f"data.left_{rows.reason}", count=rows.count, ids=ids))
        return page.say(*sentences)

    def _gaps(self) -> Text:
        features = zip(self.page.run.model.transform.features, self.quality.features, strict=True)
        gappy = [(feature, quality.filled) for feature, quality in features if quality.filled]
        numeric = {one.name: filled for one, filled in gappy if one.level is None}
        categories = list(dict.fromkeys(one.column for one, _ in gappy if one.level is not None))
        dropped = self._dropped_rows("missing")
        return self.page.say(
            dropped,
            numeric and f"data.filled_{self.prep.impute}",
            categories and "data.filled_category",
            not gappy and not dropped and "data.complete",
            cells=sum(numeric.values()),
            names=list(numeric),
            categories=categories,
        )

    def _outliers(self) -> Text:
        if self.prep.outliers == "auto":
            return Text()
        cells = sum(feature.outliers for feature in self.quality.features)
        outcome = f"data.outliers_{self.prep.outliers}" if cells else "data.outliers_none"
        usual = self.page.say("data.mean" if self.prep.impute == "mean" else "data.median")
        dropped = self._dropped_rows("outlier")
        return self.page.say("data.outlier_rule", dropped or outcome, cells=cells, usual=usual)

    def _components(self) -> Text:
        pca = self.quality.pca
        if pca is None:
            return Text()
        share = min(round(sum(pca.explained[: pca.kept]), 8), 1)
        return self.page.say("data.pca", self.prep.whiten and "data.whitened", share=share)


def _names(page: Page, names: list[str]) -> Text:
    return page.joined(names) if len(names) <= LISTED else page.show(names)
