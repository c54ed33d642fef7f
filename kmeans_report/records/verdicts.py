"""Verdicts that follow from recorded numbers alone, and so hold for a folder of any format."""

from typing import Literal

from kmeans_report.records.code import OwnLabels
from kmeans_report.records.grid import Contrast
from kmeans_report.records.image import ImageResults
from kmeans_report.records.results import Results
from kmeans_report.records.studies import ALIKE, OtherK

Verdict = Literal["separate", "segments", "noise", "few", "shapes"]
KStanding = Literal["unscanned", "misfit", "few", "noise", "noise_one", "differs", "agrees"]

# These put the whole result in doubt, so the summary and the conclusion spell them out.
GRAVE = ("wrong_model", "no_structure", "not_converged")
REASSURING = ("strong_structure", "moderate_structure")
# Tuning K or the search is beside the point where k-means cannot find real groups at all.
_TUNING = (
    "k_differs", "classes_differ", "criteria_disagree", "unclear_elbow", "k_at_edge",
    "unstable_restarts", "unstable_clusters",
)  # fmt: skip
_FEW_ROWS = 40
_TIE = 0.01  # between silhouettes


def is_misfit(results: Results) -> bool:
    """Whether the clusters are no real groups, whatever their scores say."""
    return bool(results.evidence.wrong_model or results.evidence.no_structure)


def too_few_to_tell(results: Results) -> bool:
    """Whether no structure was found in a table so small that even plain groups may go unproven."""
    return bool(results.evidence.no_structure) and results.rows_clustered < _FEW_ROWS


def verdict(results: Results) -> Verdict | None:
    """What the clusters are. None for one cluster of real structure, or where not recorded."""
    evidence = results.evidence
    if evidence.wrong_model:
        return "shapes"
    if evidence.no_structure:
        return "few" if too_few_to_tell(results) else "noise"
    return evidence.grouping.verdict if evidence.grouping else None


def is_moot(results: Results, code: str) -> bool:
    return is_misfit(results) and code in _TUNING


def asked_k(results: Results | ImageResults) -> int:
    return results.k + results.search.dropped_clusters


def k_standing(results: Results) -> KStanding:
    """What the evidence says of the run's K."""
    selection = results.selection
    if len(selection.curves) < 2:
        return "unscanned"
    if results.evidence.wrong_model:
        return "misfit"
    if too_few_to_tell(results):
        return "few"
    if not selection.structure:
        return "noise" if asked_k(results) > 1 else "noise_one"
    return "agrees" if selection.k == asked_k(results) else "differs"


def own_partition(results: Results) -> OtherK:
    """The run's clusters, in the form of those that `studies.k` sets beside them."""
    k, sizes = results.k, results.sizes
    return OtherK(
        k=k,
        sse=results.inertia,
        silhouette=results.silhouette,
        sizes=sizes,
        centroids=results.centroids,
        crossing=[[sizes[row] * (row == column) for column in range(k)] for row in range(k)],
        splits={},
        rows_regrouped=0,
        ari_with_classes=results.agreement.ari if results.agreement else None,
    )


def rival_of(results: Results) -> OtherK | None:
    """The partition at the run's K that other K can fairly be set against, if one is recorded."""
    searched = results.studies.k_searched
    if results.search.start != "given" or (searched and searched.sse == results.inertia):
        return own_partition(results)
    return searched


def better_separated(first: float, second: float) -> Literal["first", "second", "neither"]:
    """Of two partitions, by their silhouettes."""
    if abs(first - second) < _TIE:
        return "neither"
    return "first" if first > second else "second"


def k_backing(results: Results) -> str:
    """How far the criteria besides the elbow speak for the run's K."""
    k, selection, standing = results.k, results.selection, k_standing(results)
    picks = [pick for name, pick in selection.picks.items() if pick and name != "elbow"]
    backing = picks.count(k)
    if standing not in ("agrees", "differs"):
        return standing
    if not selection.k_min <= k <= len(selection.curves):
        return "untried"
    if not backing:
        return "score" if k == selection.k else "none"
    if backing == len(picks) > 1:
        return "all"
    return "most" if 2 * backing > len(picks) else "some"


def own_standing(results: Results, own: OwnLabels) -> str:
    """The verdict on the author's labels, with another local optimum set against the run's."""
    if own.verdict != "local_optimum" or (own.k, own.sse) == (results.k, results.inertia):
        return own.verdict
    return "other_k" if own.k != results.k else "higher" if own.sse > results.inertia else "lower"


def setting_effect(contrasts: list[Contrast]) -> Literal["none", "slight", "large"]:
    """What varying one setting of a grid does to the clusters."""
    least = min(one.ari for one in contrasts)
    return "none" if least == 1 else "slight" if least >= ALIKE else "large"
