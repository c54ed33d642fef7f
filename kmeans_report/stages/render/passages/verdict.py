"""What the clusters are, and how far they can be trusted."""

from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.results import Results
from kmeans_report.records.verdicts import is_misfit

_MOST_GROUPS = 3


def grouping(results: Results, words: Wording) -> Text:
    """Separate groups or segments. Empty where a grave finding says what they are instead."""
    found = results.evidence.grouping
    if found is None or found.verdict == "noise":
        return Text()
    if found.verdict == "separate":
        return words.say("discussion.separate")
    if len(found.groups) == 1:
        return words.say("discussion.segments")
    joined = [group for group in found.groups if len(group) > 1]
    if len(joined) > _MOST_GROUPS or results.k > LISTED:
        return words.say("discussion.some_gaps", groups=len(found.groups))
    return words.say(
        "discussion.apart" if found.apart else "discussion.gaps_between",
        "discussion.joined",
        apart=found.apart,
        groups=len(found.groups),
        joined=[words.say("discussion.joined_group", clusters=group) for group in joined],
    )


def beyond_chance(results: Results, words: Wording) -> Text:
    test = results.selection.structure_test
    if test is None or not test.found or is_misfit(results):
        return Text()
    if test.trough is not None:
        return words.say("discussion.trough", feature=results.features[test.trough])
    return words.say("discussion.beyond_shuffles", test=test)


def robustness(results: Results, words: Wording) -> Text:
    """What the studies of resampling and of the preparation come to."""
    if is_misfit(results):
        return Text()
    stability, preprocessing = results.studies.stability, results.studies.preprocessing
    stable = len(stability.clusters("stable")) if stability else 0
    case = {0: "none", results.k: "all"}.get(stable, "some")
    return words.say(
        stability and words.pick("discussion.resampled", case, stable=stable),
        preprocessing and preprocessing.effect == "large" and "discussion.preparation",
    )
