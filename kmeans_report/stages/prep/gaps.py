"""What each gap is filled with."""

import math
from dataclasses import replace

import numpy as np

from kmeans_report.engine import statistics
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.streams import permutation, sample_rows, stream
from kmeans_report.engine.threads import parallel_map
from kmeans_report.records.model import Donors
from kmeans_report.stages.prep.columns import FeatureColumn, any_of
from kmeans_report.stages.prep.scaling import fit_scale
from kmeans_report.stages.prep.transform import as_matrix, filled, working_values

_MOST_DONORS, _FEWEST_DONORS = 2000, 200
_DONOR_CELLS = 40_000  # keeps model.json small
_COMPARISONS = 4_000_000_000  # of cells, which takes a few seconds


def fill_gaps(draft: FeatureColumn, method: str) -> FeatureColumn:
    """Fill a column from its own values. Under `auto` that only sets the last resort."""
    known = draft.known
    # A category's gap takes each value's share, which favours none of them.
    numeric = draft.feature.level is None
    middle = statistics.median if numeric and method != "mean" else statistics.mean
    draft = draft.fitted(fill=middle(known, draft.known_weights))
    if method == "auto" or known is draft.values:
        return draft
    values = draft.values.copy()
    by_position = numeric and method in ("linear", "nearest")
    values[draft.gaps] = (
        _interpolated(known, draft.gaps, method) if by_position else draft.feature.fill
    )
    return replace(draft, values=values)


def _interpolated(known: Floats, gaps: np.ndarray, method: str) -> Floats:
    """Values from the rows above and below. A gap at either end takes the nearest value."""
    places, wanted = np.flatnonzero(~gaps), np.flatnonzero(gaps)
    following = places.searchsorted(wanted)
    before, after = np.maximum(following - 1, 0), np.minimum(following, len(places) - 1)
    part = (wanted - places[before]) / np.maximum(places[after] - places[before], 1)
    if method == "nearest":
        return np.where(part < 0.5, known[before], known[after])
    return known[before] + part * (known[after] - known[before])


def fill_from_donors(drafts: list[FeatureColumn]) -> tuple[list[FeatureColumn], Donors | None]:
    """Fill each gap from the rows that are nearest in the row's other features."""
    donors = _choose_donors(drafts)
    columns = filled([one.feature for one in drafts], donors, [one.values for one in drafts])
    return [replace(one, values=new) for one, new in zip(drafts, columns, strict=True)], donors


def _choose_donors(drafts: list[FeatureColumn]) -> Donors | None:
    gappy = int(np.count_nonzero(any_of([draft.gaps for draft in drafts])))
    # For new rows alone they are not worth their size where one gap among so many matters little.
    too_wide = len(drafts) * _FEWEST_DONORS > _DONOR_CELLS
    if len(drafts) == 1 or (too_wide and not gappy):
        return None
    cells = min(_DONOR_CELLS, _COMPARISONS // max(gappy, 1))
    count = min(max(cells // len(drafts), _FEWEST_DONORS), _MOST_DONORS)
    # Not the run's seed, which is to change the starts and leave the data as it is.
    rng = stream(0, "donors")
    rows = sample_rows(rng, len(drafts[0].values), count)
    # Shuffled, so that ties do not favour the top of a sorted table.
    rows = rows[permutation(rng, len(rows))]
    values = as_matrix([draft.values[rows] for draft in drafts]).tolist()

    def deviation(draft: FeatureColumn) -> float:
        working = working_values(draft.feature, draft.known)
        return fit_scale(draft.feature, working, "zscore", draft.known_weights)[1]

    return Donors(
        rows=[[None if math.isnan(value) else value for value in row] for row in values],
        scales=parallel_map(deviation, drafts),
    )
