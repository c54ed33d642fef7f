"""K-means beside other methods. Each judgement rests on the numbers in the one table."""

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.alternatives import Alternative
from kmeans_report.stages.render.page import Page, scores
from kmeans_report.stages.render.passages.studies import listed_sizes

_MOST_FEATURES, _MOST_CENTRES = 4, 5
_EUCLIDEAN = ("gmm", "fcm", "bisecting")


class AboutAlternatives:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.found = page.run.details.alternatives
        self.others = [one for one in self.found if one.method != "kmeans"]

    def methods(self) -> Text:
        page = self.page
        euclidean = [self._word(one) for one in self.others if one.method in _EUCLIDEAN]
        opening = page.say(
            "alternatives.opening",
            page.run.model.distance == "cityblock" and euclidean and "alternatives.euclidean",
            self.results.weighting and "alternatives.unweighted",
            page.sample(self.found[0].rows),
            methods=euclidean,
            others=self.others,
        )
        return page.paragraphs(opening, *map(self._method, self.others))

    def _method(self, one: Alternative) -> Text:
        """A linkage, or the kind of covariance, has its own description."""
        case = one.settings.get("linkage") or one.settings.get("covariance") or one.method
        return self.page.pick("alternatives.about", str(case), settings=one.settings)

    def table(self) -> Text:
        rows = [
            (
                self._label(one),
                listed_sizes(one.sizes),
                one.noise or None,
                *scores([one.silhouette, one.ari_with_run, one.ari_with_classes]),
                None if one.accuracy is None else numbers.percent(one.accuracy),
            )
            for one in self.found
        ]
        noisy = any(one.noise for one in self.found) and "alternatives.without_noise"
        return self.page.table("alternatives.alternatives", rows, noisy)

    def conclusion(self) -> Text:
        page = self.page
        same = [one for one in self.others if one.ari_with_run == 1]
        close = [one for one in self.others if one.like_run and one not in same]
        unlike = [one for one in self.others if not one.like_run]
        sentences = [
            page.capitalized(
                page.say(key, methods=[*map(self._scored if scored else self._word, some)])
            )
            for key, some, scored in (
                ("alternatives.same", same, False),
                ("alternatives.close", close, True),
                ("alternatives.unlike", unlike, True),
            )
            if some
        ]
        moved = [
            page.say("alternatives.moved", method=self._word(one), ids=one.moved)
            for one in self.others
            if one.moved and page.run.results.profiles[0].members and self.results.id_column
        ]
        verdict = "alternatives.depends" if unlike else "alternatives.agreed"
        return page.say(*sentences, *moved, verdict, self._classes())

    def _classes(self) -> Text:
        """Format 1 did not score k-means on the same rows, and gets no verdict."""
        page, own = self.page, self.found[0]
        if own.method != "kmeans" or own.ari_with_classes is None:
            return Text()
        best = self._best()[0]
        worse = [self._word(one) for one in self.others if own.beats(one)]
        if best.beats(own):
            key = "alternatives.better"
        elif len(worse) == len(self.others):
            key, worse = "alternatives.kmeans_best", []
        else:
            key = "alternatives.no_better"
        return page.say(
            key,
            best.beats(own) and best.method == "gmm" and "alternatives.why_gmm",
            worse and page.capitalized(page.say("alternatives.worse", methods=worse)),
            best=best,
            own=own,
            methods=[*map(self._word, self._best())],
        )

    def upshot(self) -> Text:
        """For the report's conclusion."""
        page = self.page
        if not self.others or not page.shows("alternatives") or not page.shows("studies"):
            return Text()
        own, best = self.found[0], self._best()
        if own.method == "kmeans" and best[0].beats(own):
            key, methods = "alternatives.upshot_better", best
        elif unlike := [one for one in self.others if not one.like_run]:
            key, methods = "alternatives.upshot_unlike", unlike
        else:
            key, methods = "alternatives.upshot_alike", self.others
        return page.capitalized(page.say(key, methods=[*map(self._word, methods)]))

    def _best(self) -> list[Alternative]:
        """The other methods that match the classes best."""
        best = max(self.others, key=lambda one: one.ari_with_classes or 0)
        return [one for one in self.others if one.ties(best)]

    def soft(self) -> Text:
        """The methods in which a row belongs to clusters by degrees, and their centres."""
        page, features = self.page, self.results.features
        soft = [one for one in self.others if one.undecided is not None]
        if not soft:
            return Text()
        counts = [page.say("alternatives.count", one=one, method=self._word(one)) for one in soft]
        if len(features) > _MOST_FEATURES or self.results.k > _MOST_CENTRES:
            return page.paragraph("alternatives.undecided", counts=counts)
        complete = [one for one in soft if len(one.centroids) == self.results.k]
        centres = [(page.pick("figures.methods", "kmeans"), self.results.centroids)]
        centres += [(self._label(one), one.centroids) for one in complete]
        lines = [(at + 1, name, *own[at]) for at in range(self.results.k) for name, own in centres]
        clusters, names, *values = zip(*lines, strict=True)
        spreads = self.results.overall.deviations
        columns = [
            numbers.aligned(one, 3, spread) for one, spread in zip(values, spreads, strict=True)
        ]
        head = [*page.heads("alternatives.centres"), *map(page.label, features)]
        return Text(
            page.paragraph("alternatives.undecided", "alternatives.centres", counts=counts)
            + page.table(
                "alternatives.centres", zip(clusters, names, *columns, strict=True), head=head
            )
        )

    def levels(self) -> Text:
        page, levels = self.page, next((one.levels for one in self.others if one.levels), [])
        if len(levels) < 2:
            return Text()
        count, score = page.heads("alternatives.levels")
        head = [count, *range(2, len(levels) + 2)]
        return Text(
            page.paragraph("alternatives.levels", best=levels.index(max(levels)) + 2)
            + page.table("alternatives.levels", [(score, *scores(levels))], head=head)
        )

    def dendrogram(self) -> Text:
        page = self.page
        tree = next((one.dendrogram for one in self.others if one.dendrogram), None)
        if tree is None:
            return Text()
        agrees = tree.widest_gap == self.results.k
        gap = "alternatives.gap_here" if agrees else "alternatives.gap_elsewhere"
        branches = any(leaf.rows > 1 for leaf in tree.leaves) and "alternatives.branches"
        return Text(
            page.paragraph("alternatives.dendrogram", gap, tree=tree)
            + page.figure("alternatives.dendrogram", branches)
        )

    def _word(self, one: Alternative) -> Text:
        return self.page.pick("alternatives.word", one.method)

    def _label(self, one: Alternative) -> Text:
        return self.page.pick("figures.methods", one.method)

    def _scored(self, one: Alternative) -> Text:
        return self.page.say("alternatives.scored", method=self._word(one), ari=one.ari_with_run)
