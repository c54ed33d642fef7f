"""Tables and passages on what each cluster is like."""

from collections.abc import Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import Member, Profile, Trait
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page, blocks

_MAX_PORTRAITS, _FEW_PORTRAITS = 12, 6
_MAX_TRAITS = 3
_MAX_MEMBERS = 3
_CENTROID_DIGITS = 15  # unlike the statistics, centroids are recorded in full

Line = tuple[str, list[str]]  # a name, and its value in each cluster and in all rows


class AboutProfiles:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.profiles, self.overall = self.results.profiles, self.results.overall
        self.room = MAX_DOWN if self.results.k <= MAX_ACROSS else MAX_ACROSS

    def centroids(self) -> Text:
        median = self.page.run.model.distance == "cityblock"
        whole = self.overall.medians if median else self.overall.means
        partial = len(self.results.features) > self.room or self.results.k > MAX_DOWN
        return self._by_feature(
            "results.centroids",
            [*self.results.centroids, whole],
            partial and "results.all_centroids",
            most=_CENTROID_DIGITS,
        )

    def means(self) -> Text:
        means = [profile.means for profile in self.profiles]
        return self._by_feature("results.means", [*means, self.overall.means])

    def medians(self) -> Text:
        medians = [profile.medians for profile in self.profiles]
        return self._by_feature("results.medians", [*medians, self.overall.medians])

    def shares(self) -> Text:
        names, shares = [], []
        for category, levels in self.overall.shares.items():
            for level, whole in levels.items():
                names.append(self.page.say("results.level", category=category, level=level))
                shares.append([*(one.shares[category][level] for one in self.profiles), whole])
        kept = self._largest([max(some) - min(some) for some in shares])
        lines = [(names[at], [numbers.percent(share) for share in shares[at]]) for at in kept]
        capped = len(kept) < len(names) and "results.shares_capped"
        return self._by_cluster("results.shares", lines, len(names), capped)

    def portraits(self) -> Text:
        """A paragraph for each cluster, or for the largest when there are many."""
        names, shown = cluster_names(self.page.run), self.profiles
        if many := len(shown) > _MAX_PORTRAITS:
            shown = sorted(shown, key=lambda profile: -profile.size)[:_FEW_PORTRAITS]
        return blocks(
            self.page.say(many and "results.portraits_capped", shown=len(shown)),
            *(self._portrait(profile, names[profile.cluster - 1]) for profile in shown),
        )

    def members(self) -> Text:
        page, shown = self.page, self.profiles[:MAX_DOWN]
        usual = max(profile.mean_distance for profile in shown)

        def rounded(distance: float) -> str:
            return numbers.aligned([distance, usual], 1, spread=usual)[0]

        def listed(members: list[Member]) -> Text:
            return page.cell([Text(f"{page.show(m.id)} ({rounded(m.distance)})") for m in members])

        rows = []
        for profile in shown:
            distance = rounded(profile.mean_distance)
            # In a tiny cluster, the same row must not be both typical and distant.
            count = min(_MAX_MEMBERS, max(profile.size // 2, 1))
            distant = listed(profile.distant[:count]) if profile.size > 1 else None
            rows.append((profile.cluster, distance, listed(profile.typical[:count]), distant))
        capped = len(shown) < len(self.profiles) and "results.clusters_capped"
        return page.table("results.members", rows, capped, clusters=len(shown))

    def _portrait(self, profile: Profile, name: str) -> Text:
        page, traits = self.page, profile.traits[:_MAX_TRAITS]
        said = {trait.feature for trait in traits}
        levels = [
            page.say("results.level_trait", level=level)
            for level in profile.level_traits
            if f"{level.category}={level.level}" not in said
        ]
        return page.say(
            "results.portrait",
            "results.traits" if traits else "results.no_traits",
            levels and "results.level_traits",
            profile=profile,
            name=name,
            share=profile.size / self.results.rows_clustered,
            traits=[self._trait(profile, trait) for trait in traits],
            levels=levels,
        )

    def _trait(self, profile: Profile, trait: Trait) -> Text:
        at = self.results.features.index(trait.feature)
        means = [profile.means[at], self.overall.means[at]]
        if self.results.quality.features[at].encoded:
            kind, (mean, whole) = "share", [numbers.percent(share) for share in means]
        else:
            kind = "high" if trait.z > 0 else "low"
            mean, whole = numbers.aligned(means, spread=self.overall.deviations[at])
        return self.page.say(f"results.trait_{kind}", feature=trait.feature, mean=mean, whole=whole)

    def _largest(self, weights: Sequence[float]) -> list[int]:
        """The positions of as many of the largest weights as a table has room for, in order."""
        return sorted(sorted(range(len(weights)), key=lambda at: -weights[at])[: self.room])

    def _by_feature(
        self, key: str, matrix: list[list[float]], *more: Any, most: int = numbers.RECORDED_DIGITS
    ) -> Text:
        features, spreads, alone = (
            self.results.features,
            self.overall.deviations,
            self.results.k == 1,
        )
        lines = [
            (features[at], numbers.aligned([row[at] for row in matrix], 4, spreads[at], most))
            for at in self._largest([0] * len(features) if alone else self.overall.separation)
        ]
        why = "results.features_first" if alone else "results.features_capped"
        return self._by_cluster(
            key, lines, len(features), len(lines) < len(features) and why, *more
        )

    def _by_cluster(self, key: str, lines: Sequence[Line], total: int, *more: Any) -> Text:
        """Clusters run across while they fit on paper, and down when they do not."""
        page, k = self.page, self.results.k
        line_title, cluster_title = page.heads(key)
        whole = page.say("words.all_rows")
        if k <= MAX_ACROSS:
            clusters = [page.say("words.cluster", cluster=number) for number in range(1, k + 1)]
            head: list[str] = [line_title, *clusters, whole] if k > 1 else [line_title, *clusters]
            rows = [[name, *values][: len(head)] for name, values in lines]
        else:
            head = [cluster_title, *(name for name, _ in lines)]
            labels = {at: str(at + 1) for at in range(min(k, MAX_DOWN))} | {k: whole}
            rows = [[label, *(values[at] for _, values in lines)] for at, label in labels.items()]
        return page.table(
            key,
            rows,
            k > MAX_DOWN and "results.clusters_capped",
            *more,
            head=head,
            shown=len(lines),
            total=total,
            clusters=MAX_DOWN,
        )
