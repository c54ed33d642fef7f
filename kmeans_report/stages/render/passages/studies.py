"""The studies that compare partitions: their tables, and what their numbers allow saying."""

from collections import defaultdict
from typing import get_args

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text
from kmeans_report.records.studies import OtherK, Steadiness
from kmeans_report.records.verdicts import better_separated, is_misfit, own_partition, rival_of
from kmeans_report.stages.render.page import Page, scores
from kmeans_report.stages.render.passages import by_cluster, verdict

_MAX_SPLITS = 4


class AboutStudies:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.studies = self.results.studies
        self.names = [name for name, study in self.studies if study and name != "k_searched"]
        self.names += ["alternatives"] * bool(page.run.details.alternatives)

    def grouping(self) -> Text:
        return verdict.grouping(self.results, self.page)

    def beyond_chance(self) -> Text:
        return verdict.beyond_chance(self.results, self.page)

    def conclusion(self) -> Text:
        """What the studies add to the report's conclusion."""
        return verdict.robustness(self.results, self.page)

    def samples(self) -> Text:
        """Said once for all the studies that share a sample's size."""
        page, by_size = self.page, defaultdict(list)
        for name in filter(page.shows, page.entry("studies.subjects")):
            study = getattr(self.studies, name)
            if study and study.rows < self.results.rows_clustered:
                by_size[study.rows].append(page.pick("studies.subjects", name))
        return page.say(
            *(page.say("studies.sampled", size=n, studies=some) for n, some in by_size.items())
        )

    def k_table(self) -> Text:
        page, own, rival = self.page, own_partition(self.results), rival_of(self.results)
        lines = [(page.show(other.k), other) for other in self.studies.k]
        lines += [(page.show(rival.k), rival)] if rival else []
        lines += [(page.say("studies.k_own_start"), own)] if rival != own else []
        labels, found = zip(*sorted(lines, key=lambda line: line[1].k), strict=True)
        columns = [
            labels,
            [listed_sizes(one.sizes) for one in found],
            numbers.aligned([one.sse for one in found], 5),
            scores(one.silhouette for one in found),
            scores(one.ari_with_classes for one in found),
        ]
        return page.table("studies.k", zip(*columns, strict=True))

    def k_tables(self, other: OtherK) -> Text:
        return by_cluster.other_k_tables(self.page, other)

    def class_scores(self) -> Text:
        return by_cluster.class_scores_table(self.page)

    def k_search(self) -> Text:
        """How the partitions compare, where the run's own was not searched for."""
        rival = rival_of(self.results)
        if rival == own_partition(self.results):
            return Text()
        return self.page.say("studies.k_searched" if rival else "studies.k_unlike")

    def k_conclusion(self, other: OtherK) -> Text:
        page, rival = self.page, rival_of(self.results)
        few, many = sorted([rival or own_partition(self.results), other], key=lambda one: one.k)
        parts = [
            page.say("studies.k_split", whole=whole, parts=into)
            for whole, into in other.splits.items()
        ]
        sentences = ["studies.k_splits" if len(parts) <= _MAX_SPLITS else "studies.k_many_splits"]
        if few.k > 1:
            sentences += ["studies.k_regrouped" if other.rows_regrouped else "studies.k_clean"]
        if rival and few.silhouette is not None and many.silhouette is not None:
            better = better_separated(few.silhouette, many.silhouette)
            sentences += [page.pick("studies.k_silhouette", better, few=few, many=many)]
        return page.say(*sentences, other=other, few=few, many=many, parts=parts)

    def preprocessing_table(self) -> Text:
        study = self.studies.preprocessing
        assert study
        unknown: list[float | None] = [None] * len(study.variants)
        columns = [
            [study_label(self.page, name) for name in study.variants],
            scores(study.ari_with_run),
            scores(study.ari_with_classes or unknown),
        ]
        return self.page.table("studies.preprocessing", zip(*columns, strict=True))

    def preprocessing_conclusion(self) -> Text:
        page, study = self.page, self.studies.preprocessing
        assert study
        unlike = [study_word(page, name) for name in study.unlike_run]
        return page.say(
            page.pick(
                "studies.preprocessing_effect",
                study.effect,
                unlike=unlike,
                lowest=min(study.ari_with_run),
            ),
            study.best_for_classes and "studies.preprocessing_classes",
            best=[study_word(page, name) for name in study.best_for_classes],
        )

    def stability_conclusion(self) -> Text:
        page, study = self.page, self.studies.stability
        assert study
        groups = {name: study.clusters(name) for name in get_args(Steadiness)}
        filled = {name: clusters for name, clusters in groups.items() if clusters}
        if len(groups["stable"]) == len(study.verdicts):
            sentences = [page.say("studies.stability_all", lowest=min(study.jaccard))]
        elif max(map(len, groups.values())) > LISTED:
            parts = [
                page.pick("studies.stability_count", name, some=filled[name]) for name in filled
            ]
            sentences = [page.say("studies.stability_counts", parts=parts)]
        else:
            sentences = [
                page.pick("studies.stability_of", name, some=filled[name]) for name in filled
            ]
        doubted = groups["stable"] and is_misfit(self.results)
        return page.say(*sentences, doubted and "studies.stability_not_proof")

    def synthetic_table(self) -> Text:
        study = self.studies.synthetic
        assert study
        rows = [
            (
                study_label(self.page, name),
                case.rows,
                case.k,
                *scores([case.purity, case.ari, case.silhouette, case.true_silhouette]),
            )
            for name, case in (("gaussians", study.gaussians), ("half_rings", study.half_rings))
        ]
        return self.page.table("studies.synthetic", rows)

    def synthetic_conclusion(self) -> Text:
        study = self.studies.synthetic
        assert study
        rings = study.half_rings
        return self.page.say(
            "studies.gaussians_found" if study.gaussians.recovered else "studies.gaussians_missed",
            "studies.rings_found" if rings.recovered else "studies.rings_missed",
            not rings.recovered
            and (
                "studies.rings_noticed" if study.silhouette_notices else "studies.rings_unnoticed"
            ),
            study.silhouette_misled and "studies.rings_preferred",
            blobs=study.gaussians,
            rings=rings,
        )


def listed_sizes(sizes: list[int]) -> str:
    return " / ".join(map(str, sizes)) if len(sizes) <= LISTED else f"{min(sizes)}–{max(sizes)}"


def study_word(page: Page, name: str) -> Text:
    return page.pick("studies.word", name)


def study_label(page: Page, name: str) -> Text:
    word = study_word(page, name)
    return word if name == "kmeans++" else page.capitalized(word)
