"""What the sheets of report.xlsx hold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kmeans_report.language.wording import Wording
from kmeans_report.records.base import Record
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.run_folder.clustered import column_numbers, read_clustered
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.passages.image import AboutImage

Values = Sequence[object]


class Percentage(float):
    """Shown as a percentage."""


@dataclass(frozen=True)
class TableColumn:
    cells: pa.ChunkedArray  # as written
    numbers: np.ndarray | None = None  # what they are worth, where the column holds numbers

    def take(self, rows: slice) -> "TableColumn":
        return TableColumn(self.cells[rows], None if self.numbers is None else self.numbers[rows])


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Iterable[Values] = ()
    overall: Values = ()
    deviations: Sequence[float] = ()  # each column is shaded, fully at this far from the overall
    shares: bool = False  # each row is shaded against its overall share
    columns: Sequence[TableColumn] = ()  # in place of `rows`, for the table itself


def sheets(run: Run, words: Wording) -> Iterable[Sheet]:
    return [_palette(run, words)] if isinstance(run, ImageRun) else _table_sheets(run, words)


def _palette(run: ImageRun, words: Wording) -> Sheet:
    header, rows = AboutImage(run, words).palette_rows(Percentage)
    return Sheet("centroids", header, rows)


def _table_sheets(run: Run, words: Wording) -> Iterator[Sheet]:
    results, agreement, profiles = run.results, run.results.agreement, run.results.profiles
    overall, names, total = results.overall, cluster_names(run), results.rows_clustered

    def heads(*keys: str) -> list[str]:
        return [words.pick("sheets.heads", key) for key in keys]

    def by_cluster(
        name: str,
        header: list[str],
        rows: Iterable[Values],
        everyone: Values,
        deviations: Sequence[float] = (),
    ) -> Sheet:
        pairs = zip(profiles, names, rows, strict=True)
        return Sheet(
            name,
            [*heads("cluster", "name", "size"), *header],
            [(one.cluster, called, one.size, *row) for one, called, row in pairs],
            everyone and (None, words.say("sheets.overall"), total, *everyone),
            deviations,
        )

    def of_records(name: str, records: Sequence[Record]) -> Sheet:
        known = words.entry("sheets.heads")
        keys = [key for key in type(records[0]).model_fields if key in known]
        keys = [key for key in keys if any(getattr(one, key) is not None for one in records)]
        return Sheet(name, heads(*keys), [[getattr(one, key) for key in keys] for one in records])

    keys = ["k", "inertia", "silhouette", "calinski_harabasz", "davies_bouldin"]
    keys += ["rows_in", "rows_clustered", "converged", "seed"]
    summary = {key: getattr(results, key) for key in keys}
    if weighting := results.weighting:
        summary |= {"weight": weighting.column, "total_weight": weighting.total}
        summary |= {"effective_rows": weighting.effective_rows}
    if agreement:
        summary |= {
            "accuracy": Percentage(agreement.accuracy),
            "purity": Percentage(agreement.purity),
        }
        summary |= {"ari": agreement.ari, "nmi": agreement.nmi}
    yield Sheet(
        "summary", heads("key", "value"), zip(heads(*summary), summary.values(), strict=True)
    )

    totals = [words.say("sheets.share_of", name=amount.name) for amount in results.totals]
    sizes = [
        [
            Percentage(results.shares[at]),
            *(Percentage(t.shares[at]) for t in results.totals),
            one.sse,
            one.silhouette,
        ]
        for at, one in enumerate(profiles)
    ]
    whole = [*[Percentage(1)] * (1 + len(totals)), results.inertia, results.silhouette]
    yield by_cluster(
        "clusters",
        [*heads("weighted_share" if weighting else "share"), *totals, *heads("sse", "silhouette")],
        sizes,
        whole,
    )

    features, others = [words.label(name) for name in results.features], results.profiled
    yield by_cluster(
        "profiles",
        [*features, *(words.label(other.name) for other in others)],
        ([*one.means, *(other.means[at] for other in others)] for at, one in enumerate(profiles)),
        [*overall.means, *(other.mean for other in others)],
        [*overall.deviations, *(other.deviation for other in others)],
    )
    yield by_cluster("centroids", features, results.centroids, ())
    yield by_cluster(
        "medians", features, (one.medians for one in profiles), overall.medians, overall.deviations
    )

    titles = [
        words.say("sheets.cluster_named", cluster=n, name=name) for n, name in enumerate(names, 1)
    ]
    if shares := [
        [words.label(category), words.label(level, category), Percentage(share)]
        + [Percentage(one.shares[category].get(level, 0)) for one in profiles]
        for category, levels in overall.shares.items()
        for level, share in levels.items()
    ]:
        header = [*heads("category", "value"), words.say("sheets.overall"), *titles]
        yield Sheet("categories", header, shares, shares=True)
    if weighting and weighting.composition:
        yield Sheet(
            "composition",
            heads("category", "value", "size", "share", "weighted_share"),
            [
                [
                    words.label(name),
                    words.label(level, name),
                    count,
                    *map(Percentage, (one.of_rows[level], one.of_weight[level])),
                ]
                for name, one in weighting.composition.items()
                for level, count in one.counts.items()
            ],
        )
    yield of_records("choice", results.selection.curves)
    yield of_records("restarts", results.search.restarts)
    if agreement and (column := results.label_column):
        counts = zip(agreement.classes, agreement.confusion, strict=True)
        yield Sheet(
            "confusion",
            [words.label(column), *titles],
            [(words.label(name, column), *row) for name, row in counts],
            [words.say("sheets.overall"), *map(sum, zip(*agreement.confusion, strict=True))],
        )
    table = read_clustered(run.path)
    key, _, _, *inputs = map(words.label, table)
    header = [key, *heads("cluster", "name", "distance"), *inputs]
    ids, clusters, *rest = map(TableColumn, table.values(), column_numbers(run, table))
    numbers = [str(number) for number in range(1, len(names) + 1)]
    named = pa.array(names).take(pc.index_in(clusters.cells, pa.array(numbers))).fill_null("")
    yield Sheet("rows", header, columns=[ids, clusters, TableColumn(named), *rest])
