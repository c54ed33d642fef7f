"""A name for each cluster."""

from collections import Counter

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.profiles import Profile, Trait
from kmeans_report.records.run import Run


def cluster_names(run: Run) -> list[str]:
    """The name in `report.cluster_names`, or else the suggested one. Plain text."""
    given = run.config.report.cluster_names
    return [given.get(cluster, name) for cluster, name in enumerate(suggested_names(run), 1)]


def suggested_names(run: Run) -> list[str]:
    """What sets each cluster apart, in the report's language. No two are the same."""
    words, results = Wording(run.config.report.language), run.results
    if results.k == 1:
        return [str(words.say("names.only"))]
    encoded = {feature.name for feature in results.quality.features if feature.encoded}

    def phrase(trait: Trait) -> Text:
        kind = "share" if trait.feature in encoded else "high" if trait.z > 0 else "low"
        return words.say(f"names.{kind}", feature=trait.feature)

    def by_traits(profile: Profile) -> Text:
        phrases = [phrase(trait) for trait in profile.traits[: max(profile.name_traits, 1)]]
        return words.capitalized(words.joined(phrases)) if phrases else words.say("names.average")

    def by_mean(name: Text, profile: Profile) -> Text:
        if not profile.traits:
            return name
        feature = profile.traits[0].feature
        at = results.features.index(feature)
        mean = numbers.aligned([profile.means[at]], 3, results.overall.deviations[at])[0]
        key = "names.with_mean" if profile.name_traits <= 1 else "names.with_feature_mean"
        return words.say(key, name=name, feature=feature, mean=mean)

    def by_number(name: Text, profile: Profile) -> Text:
        return words.say("names.with_number", name=name, cluster=profile.cluster)

    names = [by_traits(profile) for profile in results.profiles]
    for tell_apart in (by_mean, by_number):
        uses = Counter(names)
        names = [
            tell_apart(name, profile) if uses[name] > 1 else name
            for name, profile in zip(names, results.profiles, strict=True)
        ]
    return [str(name) for name in names]
