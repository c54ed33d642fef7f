"""A paragraph on each cluster."""

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.records.profiles import LevelTrait, Profile, Trait
from kmeans_report.stages.render.names import cluster_names, is_share
from kmeans_report.stages.render.page import Page
from kmeans_report.stages.render.passages.clusters import has_names
from kmeans_report.stages.render.passages.transactions import buying_habits

_MAX_PORTRAITS, _FEW_PORTRAITS = 12, 6
_MAX_TRAITS, _MAX_OTHERS = 3, 3
_OUTSIZED = 1.5  # a share of a total that is this many times the cluster's share of the rows


class AboutProfiles:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.brief = page.run.config.report.style == "brief"

    def portraits(self) -> Text:
        """For the largest clusters, when there are many."""
        names, shown = cluster_names(self.page.run), self.results.profiles
        if many := len(shown) > (_FEW_PORTRAITS if self.brief else _MAX_PORTRAITS):
            shown = sorted(shown, key=lambda one: -self.results.shares[one.cluster - 1])[
                :_FEW_PORTRAITS
            ]
        return self.page.paragraphs(
            self.page.say(many and "profiles.capped", shown=len(shown)),
            *(self._portrait(profile, names[profile.cluster - 1]) for profile in shown),
        )

    def _portrait(self, profile: Profile, name: str) -> Text:
        page, features = self.page, self._telling_features(profile)
        clustered = {one.name for one in self.results.crossings if one.clustered}
        levels = [one for one in profile.level_traits if one.category not in clustered]
        # "No internet service" in six columns is one fact.
        alike = {(one.share, one.overall): one for one in reversed(levels)}
        others = [self._level(one) for one in levels if one in alike.values()]
        others += [self._number(profile, one) for one in profile.profiled_traits]
        typical = [one.id for one in profile.typical]
        members = "profiles.members" if self.results.id_column else "profiles.numbered_members"
        habits = buying_habits(page, profile)
        return page.say(
            "brief.portrait" if self.brief else "profiles.portrait",
            habits or ("profiles.traits" if features else "profiles.no_traits"),
            others and "profiles.others",
            not habits and self._outsized(profile),
            profile.members and members,
            self.brief and not profile.members and has_names(typical) and "summary.examples",
            profile=profile,
            name=name,
            traits=[self._feature(profile, name, at) for at, name in enumerate(features)],
            others=others[:_MAX_OTHERS],
            members=page.joined(profile.members),
            ids=typical,
        )

    def _telling_features(self, profile: Profile) -> list[str]:
        """Two features of the first trait, and one each of the next."""
        if not profile.traits:
            return []
        first, *others = profile.traits[:_MAX_TRAITS]
        return [first.feature, *first.together[:1], *(trait.feature for trait in others)]

    def _feature(self, profile: Profile, feature: str, place: int) -> Text:
        at, overall = self.results.features.index(feature), self.results.overall
        own, usual = profile.means[at], overall.means[at]
        if is_share(self.results, feature):
            label = self.page.bare(feature)
            return self.page.say("profiles.rate", label=label, share=own, usual=usual)
        shares_before = any(is_share(self.results, one.feature) for one in profile.traits)
        key = "profiles.next_mean" if place and not shares_before else "profiles.mean"
        return self._mean(key, feature, [own, usual], overall.deviations[at])

    def _number(self, profile: Profile, trait: Trait) -> Text:
        one = next(one for one in self.results.profiled if one.name == trait.feature)
        means = [one.means[profile.cluster - 1], one.mean]
        return self._mean("profiles.mean", one.name, means, one.deviation)

    def _level(self, trait: LevelTrait) -> Text:
        page = self.page
        return page.say(
            "profiles.rate" if page.is_yes(trait.category, trait.level) else "profiles.share",
            label=page.bare(trait.category),
            level=page.label(trait.level, trait.category),
            share=trait.share,
            usual=trait.overall,
        )

    def _mean(self, key: str, name: str, means: list[float | None], spread: float) -> Text:
        own, usual = numbers.aligned(means, 2, spread)
        unit = self.page.subject.without_unit(name)[1]
        if sign := self.page.entry("words.signs").get(unit):
            own, usual = sign.format(own), sign.format(usual)
        else:
            own = f"{own} {unit}".strip()
        return self.page.say(key, label=self.page.bare(name), own=own, usual=usual)

    def _outsized(self, profile: Profile) -> Text:
        """The total of which the cluster holds the most, if that is well beyond its size."""
        share, at = self.results.shares[profile.cluster - 1], profile.cluster - 1
        total = max(self.results.totals, key=lambda one: one.shares[at], default=None)
        if total is None or total.shares[at] < _OUTSIZED * share:
            return Text()
        label = self.page.bare(total.name)
        return self.page.say("profiles.total", share=share, held=total.shares[at], label=label)
