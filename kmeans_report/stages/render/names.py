"""A name for each cluster."""

import re
from collections import Counter

from kmeans_report.language import numbers
from kmeans_report.language.subject import split_words
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.customers import customer_levels
from kmeans_report.records.profiles import Profile, Trait
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run
from kmeans_report.records.transactions import RFM

_MOST_OF_THEM = 0.55  # of the features: a theme that large is the overall level
_LONGEST_PAIR = 50  # characters


def cluster_names(run: Run) -> list[str]:
    """The name in `report.cluster_names`, or else one made from its traits. Plain text."""
    given = run.config.report.cluster_names
    return [given.get(cluster, name) for cluster, name in enumerate(_suggested(run), 1)]


def _suggested(run: Run) -> list[str]:
    """No two are the same."""
    words, results = Wording.of(run), run.results
    if results.k == 1:
        return [str(words.say("names.only"))]

    def by_traits(profile: Profile) -> Text:
        traits = profile.traits[: max(profile.name_traits, 1)]
        phrases = []
        if results.quality.transactions:  # many days since the last purchase are not "high"
            wordings = words.entry("transactions.names")
            levels = customer_levels(results, profile).items()
            phrases = [Text(phrase) for name, level in levels if (phrase := wordings[name][level])]
            traits = [one for one in traits if one.feature not in RFM]
        phrases += [_phrase(words, results, trait) for trait in traits]
        name = Text(words.entry("names.between").join(phrases))
        return words.capitalized(name) or words.say("names.average")

    def by_mean(name: Text, profile: Profile) -> Text:
        if not profile.traits:
            return name
        first = profile.traits[0]
        at = results.features.index(first.feature)
        mean = numbers.aligned([profile.means[at]], 2, results.overall.deviations[at])[0]
        alone = profile.name_traits <= 1 and not first.together
        feature, _ = words.subject.without_unit(first.feature)
        key = "names.with_mean" if alone else "names.with_feature_mean"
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


def is_share(results: Results, feature: str) -> bool:
    """Whether the feature holds only 0 and 1, so that its mean is a share."""
    quality = results.quality.features[results.features.index(feature)]
    return quality.encoded or quality.flag


def _phrase(words: Wording, results: Results, trait: Trait) -> Text:
    features = [trait.feature, *trait.together]
    labels = [words.subject.without_unit(name)[0] for name in features]
    shared = _shared_words(labels, words.entry("names.small_words"))
    # Offers 2, 24 and 26 are not "offers", where thirty other features are offers too.
    namesakes = sum(shared in words.label(name) for name in results.features)
    if shared and 2 * len(features) >= namesakes:
        theme = words.literal(shared)
    elif topic := _topic(labels, words.entry("words.topics")):
        theme = words.literal(topic)
    elif len(features) > 3 and len(features) >= _MOST_OF_THEM * len(results.features):
        return words.pick("names.overall", trait.standing)
    elif len(labels) > 2 and (years := _run_of_years(labels)):
        theme = words.say("names.years", first=years[0], last=years[-1])
    elif len(labels) > 1 and len(labels[0] + labels[1]) <= _LONGEST_PAIR:
        theme = words.say("names.pair", first=labels[0], second=_shortened(*labels[:2]))
    else:
        theme = words.literal(labels[0])
    key = "names.rate" if is_share(results, trait.feature) else "names.level"
    phrase: str = words.pick(key, trait.standing, theme=theme)
    for stilted, usual in words.entry("words.idioms").items():
        phrase = re.sub(stilted, usual, phrase)
    return Text(phrase)


def _topic(labels: list[str], topics: dict[str, str]) -> str:
    """What most of the labels tell of in their several ways, as MntWines does of spending."""
    spaced = [re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", label).lower() for label in labels]
    for topic, pattern in topics.items():
        if sum(bool(re.search(pattern, text)) for text in spaced) >= max(3, len(labels) / 2):
            return topic
    return ""


def _run_of_years(labels: list[str]) -> list[str]:
    """The years that head the columns, in order, if none between them is left out."""
    years = sorted(found[0] for label in labels if (found := re.match(r"(19|20)\d\d(?!\d)", label)))
    whole = len({*years}) == len(labels) and int(years[-1]) - int(years[0]) < len(years)
    return years if whole else []


def _shared_words(labels: list[str], small_words: list[str]) -> str:
    """What most of the labels begin or end with, such as `spending`, if that reads as a name."""
    counts: Counter[str] = Counter()
    for label in labels:
        label = re.sub(r"\s*[(（].*", "", label)  # a shared unit makes no name
        parts = split_words(label)
        starts, ends = _starts(label, parts), _starts(label[::-1], [p[::-1] for p in parts[::-1]])
        counts.update(list(dict.fromkeys([*starts, *(end[::-1] for end in ends)])))
    fit = [
        text
        for text, count in counts.items()
        if count >= max(3, len(labels) / 2)
        and len(text.encode()) > 3  # no abbreviation, and no lone Chinese character
        and not {split_words(text)[0], split_words(text)[-1]} & {*small_words}
    ]
    return max(fit, key=lambda text: (counts[text], len(text)), default="")


def _starts(label: str, parts: list[str]) -> list[str]:
    """The label up to the end of each of its words."""
    ends = [0]
    for part in parts:
        ends.append(label.index(part, ends[-1]) + len(part))
    return [label[:end] for end in ends[1:]]


def _shortened(first: str, second: str) -> str:
    """`petal width` after `petal length` is just `width`, and 花瓣宽度 after 花瓣长度 is 宽度."""
    repeated = re.match(r"(\w+[ _]|[^\W!-~]{2})(?=.{2})", second)
    return second[repeated.end() :] if repeated and first.startswith(repeated[0]) else second
