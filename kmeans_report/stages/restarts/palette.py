"""The search for an image's colours. Each distinct colour is one row, weighted by its pixels."""

from dataclasses import dataclass
from pathlib import Path

from kmeans_report.config import Config, changed, start_is_given
from kmeans_report.config.data import DataConfig
from kmeans_report.engine.arrays import Floats, Labels
from kmeans_report.engine.centers import member_centers
from kmeans_report.engine.lloyd import Fit, cost_of, lloyd, replay
from kmeans_report.engine.nearest import inertia
from kmeans_report.engine.search import best_partition, numbered, seeded_starts
from kmeans_report.engine.space import Space
from kmeans_report.engine.weights import cluster_weights
from kmeans_report.errors import InputError
from kmeans_report.records.image import FirstPass
from kmeans_report.records.results import Search
from kmeans_report.stages.restarts import rules_of, search_record
from kmeans_report.stages.restarts.given import centers_in, listed_centers
from kmeans_report.tables.colours import Colours
from kmeans_report.tables.read import read_table

USUAL_K = 16
_MOST_SEARCHED = 20_000  # colours; more are merged for the restarts and the polish
_EFFORT = 0.1  # of the polish on merged colours, whose fine points the last rounds would undo


@dataclass(frozen=True)
class ColourFit:
    fit: Fit  # of the distinct colours
    search: Search
    first_pass: FirstPass | None
    winner: Labels  # of the best plain restart,
    replayed: Labels  # and of the same when run again from its seed


def palette_size(colours: Colours, config: Config) -> int:
    """The K of the run, once every K that is asked for is known to be possible."""
    found = len(colours.X)
    k = min(USUAL_K, found) if config.k == "auto" else config.k
    if start_is_given(config):
        k = len(_given_colours(colours, config))
        if config.k not in ("auto", k):
            raise InputError(
                f"k is {config.k}, but restarts.start gives {k} colours. Make them agree, or set "
                "k to auto."
            )
    for key, wanted in [("k", k), ("studies.k", max(config.studies.k, default=1))]:
        if wanted > found:
            raise InputError(
                f"{key} is {wanted}, but the image has only {found} distinct colour(s). "
                f"Lower it to {found} or less."
            )
    return k


def find_palettes(colours: Colours, k: int, config: Config) -> list[ColourFit]:
    """For the run's K, and then for each other one in `studies.k`."""
    space = Space.of(colours.X, weights=colours.counts)
    others = sorted(set(config.studies.k) - {k})
    # A given start has no colours for another K.
    seeded = changed(config, "restarts", start="kmeans++") if start_is_given(config) else config
    return [_find(colours, space, k, config), *(_find(colours, space, n, seeded) for n in others)]


def _find(colours: Colours, space: Space, k: int, config: Config) -> ColourFit:
    if len(space.X) <= _MOST_SEARCHED or start_is_given(config):
        return _search(colours, space, k, config)
    side, count, cells = colours.merged(_MOST_SEARCHED)
    means = member_centers(colours.X, cells, count, "sqeuclidean", colours.counts)
    within = inertia(space, cells, means)
    merged = Space.of(means, weights=cluster_weights(cells, count, colours.counts))
    rough = _search(colours, merged, k, config, _EFFORT)
    fit = numbered(space, lloyd(space, rough.fit.centers, rules_of(config.restarts)))
    first_pass = FirstPass(
        cells=count, side=side, sse=rough.fit.inertia + within, rounds=fit.n_iter
    )
    return ColourFit(fit, _raised(rough.search, within), first_pass, rough.winner, rough.replayed)


def _search(
    colours: Colours, space: Space, k: int, config: Config, effort: float = 1.0
) -> ColourFit:
    settings, rules, given = config.restarts, rules_of(config.restarts), start_is_given(config)
    seeded = seeded_starts(space, k, str(settings.start), config.seed, "restarts")
    given_colours = _given_colours(colours, config) if given else None

    def starts(index: int) -> Floats:
        return seeded(index) if given_colours is None else given_colours

    count = 1 if given else settings.count
    restarted, polished, fit = best_partition(
        space, starts, count, rules, settings.polish, config.seed, given, effort
    )
    first = starts(restarted.winner)
    again = replay(space, first, rules, 0)
    search = search_record(
        config, k, restarted, polished, fit, cost_of(space, first), again.history
    )
    return ColourFit(fit, search, None, restarted.fit.labels, again.fit.labels)


def _given_colours(colours: Colours, config: Config) -> Floats:
    start = config.restarts.start
    if isinstance(start, Path):
        return centers_in(read_table(DataConfig(path=start)), colours.features)
    return listed_centers([item for item in start if isinstance(item, list)], colours.features)


def _raised(search: Search, within: float) -> Search:
    """With the scatter `within` the cells added, each SSE is that of the pixels themselves."""
    record = search.model_dump()
    for key in ("best", "worst", "mean", "start_sse"):
        record[key] += within
    for restart in record["restarts"]:
        restart["sse"] += within
    return Search.model_validate(record | {"history": [sse + within for sse in search.history]})
