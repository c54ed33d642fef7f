"""Tables of the studies that look into single clusters and classes."""

from dataclasses import replace

from kmeans_report.language import numbers
from kmeans_report.language.lists import largest
from kmeans_report.language.wording import Text
from kmeans_report.records.class_scores import Retrieval
from kmeans_report.records.studies import OtherK
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page, blocks, scores

_MOST_FEATURES = 4  # beside a cluster's name and size


def other_k_tables(page: Page, other: OtherK) -> Text:
    """Format 1 recorded neither profiles nor classes."""
    if not other.profiles or other.k == 1:
        return Text()
    profiles, classes = f"k_profiles_{other.k}", f"k_classes_{other.k}"
    sentences = page.paragraph(
        page.say("by_cluster.profiles", shown=page.tables[profiles]),
        other.agreement and page.say("by_cluster.classes", shown=page.tables[classes], other=other),
    )
    return blocks(sentences, _profiles(page, other, profiles), _classes(page, other, classes))


def _profiles(page: Page, other: OtherK, name: str) -> Text:
    run, results, profiles = page.run, page.run.results, other.profiles[:MAX_DOWN]
    update = {"k": other.k, "profiles": other.profiles}
    as_run = replace(run, results=results.model_copy(update=update))
    # The user's names fit only the run's own clusters, and ours would contradict them.
    names = [""] * other.k if run.config.report.cluster_names else cluster_names(as_run)
    between = [
        sum(one.size * one.z[at] ** 2 for one in other.profiles)
        for at in range(len(results.features))
    ]
    shown = largest(between, _MOST_FEATURES)
    columns = [
        [one.cluster for one in profiles],
        names[:MAX_DOWN],
        [one.size for one in profiles],
        *(
            numbers.aligned([one.means[at] for one in profiles], 3, results.overall.deviations[at])
            for at in shown
        ),
    ]
    return page.table(
        "by_cluster.profiles",
        zip(*columns, strict=True),
        len(shown) < len(between) and "by_cluster.some_features",
        other.k > MAX_DOWN and "by_cluster.largest",
        head=[
            *page.heads("by_cluster.profiles"),
            *(page.label(results.features[at]) for at in shown),
        ],
        name=name,
        other=other,
        shown=len(shown),
    )


def _classes(page: Page, other: OtherK, name: str) -> Text:
    if not other.agreement:
        return Text()
    lines = list(zip(other.agreement.classes, other.agreement.confusion, strict=True))
    shown = [lines[at] for at in largest([sum(counts) for _, counts in lines], MAX_ACROSS + 2)]
    label = page.run.results.label_column
    return page.table(
        "by_cluster.classes",
        [(at + 1, *(counts[at] for _, counts in shown)) for at in range(min(other.k, MAX_DOWN))],
        (len(shown) < len(lines) or other.k > MAX_DOWN) and "by_cluster.largest",
        head=[*page.heads("by_cluster.classes"), *(page.label(name, label) for name, _ in shown)],
        name=name,
        other=other,
    )


def class_scores_table(page: Page) -> Text:
    study, label = page.run.results.studies.classes, page.run.results.label_column
    assert study

    def cells(found: Retrieval) -> list[str | None]:
        return scores([found.precision, found.recall, found.f])

    rows: list[tuple] = [
        (
            page.label(one.name, label),
            page.cell(one.clusters) or None,
            *cells(one.scores),
            page.cell(one.offsets) or None,
        )
        for one in study.classes[:MAX_DOWN]
    ]
    rows.append((page.say("by_cluster.macro"), Text(), *cells(study.macro), study.mean_offset))
    rows.append((page.say("by_cluster.b_cubed"), Text(), *cells(study.b_cubed), Text()))
    return page.table(
        "by_cluster.scores", rows, len(rows) - 2 < len(study.classes) and "by_cluster.first"
    )
