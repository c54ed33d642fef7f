"""Where a segment of customers stands on recency, frequency and monetary value."""

from kmeans_report.records.profiles import Profile
from kmeans_report.records.results import Results
from kmeans_report.records.transactions import RFM

_NOTABLE_Z, _NOTABLE_RATIO, _WELL_BEYOND = 0.3, 1.15, 1.5
# A level is relative to the other customers. The plain words must also hold on their own.
_LAPSED, _RECENT = 90, 180  # days: at least, and at most
_FREQUENT, _ONCE = 3, 1.15  # purchases: at least, and at most


def customer_levels(results: Results, profile: Profile) -> dict[str, str]:
    """For each of the three that was clustered, a case of `transactions.names`."""
    places = {name: results.features.index(name) for name in RFM if name in results.features}
    return {
        name: _tempered(name, _level(results, profile, at), profile.means[at])
        for name, at in places.items()
    }


def _level(results: Results, profile: Profile, at: int) -> str:
    side, mean = _side(results, profile, at), profile.means[at]
    others = [
        one.means[at]
        for one in results.profiles
        if one.cluster != profile.cluster and _side(results, one, at) == side
    ]
    if side == "high" and others and mean >= _WELL_BEYOND * max(others):
        return "very_high"
    if side == "low" and others and max(mean, mean * _WELL_BEYOND) <= min(others):
        return "very_low"
    return side


def _side(results: Results, profile: Profile, at: int) -> str:
    """On the clustered scale and as read: after a logarithm, the two can disagree."""
    z, mean, usual = profile.z[at], profile.means[at], results.overall.means[at]
    if z >= _NOTABLE_Z and mean >= _NOTABLE_RATIO * usual:
        return "high"
    return "low" if z <= -_NOTABLE_Z and mean * _NOTABLE_RATIO <= usual else "middle"


def _tempered(name: str, level: str, mean: float) -> str:
    high, low = level.endswith("high"), level.endswith("low")
    if name == "recency":
        return "higher" if high and mean < _LAPSED else "lower" if low and mean > _RECENT else level
    if name == "frequency":
        return "once" if mean <= _ONCE else "higher" if high and mean < _FREQUENT else level
    return level
