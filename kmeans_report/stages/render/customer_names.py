"""A segment's name in an analyst's words: many days since the last purchase are "lapsed"."""

from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.profiles import Profile
from kmeans_report.records.results import Results
from kmeans_report.records.transactions import RFM

# A level is relative to the other segments. The plain words must also hold on their own.
_LAPSED, _RECENT = 90, 180  # days: at least, and at most
_FREQUENT, _ONCE = 3, 1.15  # purchases: at least, and at most


def customer_phrases(words: Wording, results: Results, profile: Profile) -> list[Text]:
    """For those of recency, frequency and monetary value that set the segment apart."""
    levels: dict[str, str] = {
        name: trait.standing
        for trait in profile.traits
        for name in (trait.feature, *trait.together)
    }
    means = dict(zip(results.features, profile.means, strict=True))
    phrases = [
        words.entry("transactions.names", name)[_fitting(name, levels[name], means[name])]
        for name in RFM
        if name in levels
    ]
    return [Text(phrase) for phrase in phrases if phrase]


def _fitting(name: str, level: str, mean: float) -> str:
    high, low = level.endswith("high"), level.endswith("low")
    if name == "recency":
        return "higher" if high and mean < _LAPSED else "lower" if low and mean > _RECENT else level
    if name == "frequency":
        return "once" if mean <= _ONCE else "higher" if high and mean < _FREQUENT else level
    return level
