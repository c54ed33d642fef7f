"""The studies that compare partitions: their tables, and what their numbers allow saying."""

from typing import get_args

from kmeans_report.language import numbers
from kmeans_report.language.wording import LISTED, Text
from kmeans_report.records.details import Alternative
from kmeans_report.records.studies import OtherK, Steadiness
from kmeans_report.records.verdicts import better_separated, is_misfit
from kmeans_report.stages.render.page import Page, scores

_MAX_SPLITS = 4


class AboutStudies:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.run.results
        self.studies, self.alternatives = self.results.studies, page.run.details.alternatives
        self.names = [name for name, study in self.studies if study]
        self.names += ["alternatives"] * bool(self.alternatives)

    def conclusion(self) -> Text:
        """What the studies add to the report's conclusion."""
        if is_misfit(self.results):
            return Text()
        stability, preprocessing = self.studies.stability, self.studies.preprocessing
        stable = stability.verdicts.count("stable") if stability else 0
        verdict = {0: "none_stable", self.results.k: "stable"}.get(stable, "unstable")
        return self.page.say(
            stability and f"conclusion.{verdict}",
            preprocessing and preprocessing.matters and "conclusion.preparation",
            stable=stable,
        )

    def k_table(self) -> Text:
        results, agreement = self.results, self.results.agreement
        own = (
            results.k,
            results.sizes,
            results.inertia,
            results.silhouette,
            agreement and agreement.ari,
        )
        others = [(o.k, o.sizes, o.sse, o.silhouette, o.ari_with_classes) for o in self.studies.k]
        ks, sizes, sse, silhouettes, ari = zip(
            *sorted([own, *others], key=lambda row: row[0]), strict=True
        )
        listed = [
            " / ".join(map(str, some)) if len(some) <= LISTED else f"{min(some)}–{max(some)}"
            for some in sizes
        ]
        columns = [ks, listed, numbers.aligned(sse, 7), scores(silhouettes), scores(ari)]
        return self.page.table("studies.k", zip(*columns, strict=True))

    def k_conclusion(self, other: OtherK) -> Text:
        page, results = self.page, self.results
        own = {"k": results.k, "sse": results.inertia, "silhouette": results.silhouette}
        theirs = {"k": other.k, "sse": other.sse, "silhouette": other.silhouette}
        few, many = (own, theirs) if results.k < other.k else (theirs, own)
        parts = [
            page.say("studies.k_split", whole=whole, parts=into)
            for whole, into in other.splits.items()
        ]
        before, after = few["silhouette"], many["silhouette"]
        if before is None or after is None:
            silhouette = None
        else:
            silhouette = {
                "first": "studies.k_silhouette_down",
                "second": "studies.k_silhouette_up",
                "neither": "studies.k_silhouette_same",
            }[better_separated(before, after)]
        falls = (many["sse"] or 0) < (few["sse"] or 0)
        splits = "k_splits" if len(parts) <= _MAX_SPLITS else "k_many_splits"
        return page.say(
            f"studies.{splits}" if parts else "studies.k_no_split",
            parts
            and few["k"] != 1
            and ("studies.k_regrouped" if other.rows_regrouped else "studies.k_clean"),
            "studies.k_sse_falls" if falls else "studies.k_sse_stays",
            silhouette,
            other=other,
            few=few,
            many=many,
            parts=parts,
            fall=1 - (many["sse"] or 0) / (few["sse"] or 1),
        )

    def preprocessing_table(self) -> Text:
        study = self.studies.preprocessing
        assert study
        unknown: list[float | None] = [None] * len(study.variants)
        classes = study.ari_with_classes or unknown
        columns = [
            [study_label(self.page, name) for name in study.variants],
            scores(study.ari_with_run),
            scores(classes),
        ]
        return self.page.table("studies.preprocessing", zip(*columns, strict=True))

    def preprocessing_conclusion(self) -> Text:
        study = self.studies.preprocessing
        assert study
        if study.lowest_ari == 1:
            return self.page.say("studies.preprocessing_same")
        ari = study.ari_with_classes or [0]
        best = study.best_for_classes
        return self.page.say(
            "studies.preprocessing_least",
            "studies.preprocessing_matters" if study.matters else "studies.preprocessing_robust",
            best and "studies.preprocessing_classes",
            study=study,
            pair=[study_word(self.page, name) for name in study.least_alike],
            best=[study_word(self.page, name) for name in best],
            ari=max(ari),
        )

    def stability_conclusion(self) -> Text:
        study = self.studies.stability
        assert study
        groups = {verdict: study.clusters(verdict) for verdict in get_args(Steadiness)}
        if len(groups["stable"]) == len(study.verdicts):
            sentences = [self.page.say("studies.stability_all", lowest=min(study.jaccard))]
        elif max(map(len, groups.values())) > LISTED:
            sentences = [self.page.say("studies.stability_counts", **groups)]
        else:
            sentences = [
                self.page.say(f"studies.stability_{verdict}", clusters=clusters)
                for verdict, clusters in groups.items()
                if clusters
            ]
        doubted = groups["stable"] and is_misfit(self.results)
        return self.page.say(*sentences, doubted and "studies.stability_not_proof")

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
            "studies.gaussians_" + ("found" if study.gaussians.recovered else "missed"),
            "studies.rings_" + ("found" if rings.recovered else "missed"),
            not rings.recovered
            and "studies.rings_" + ("noticed" if study.silhouette_notices else "unnoticed"),
            study.silhouette_misled and "studies.rings_preferred",
            blobs=study.gaussians,
            rings=rings,
        )

    def alternatives_table(self) -> Text:
        rows = [
            (
                study_label(self.page, one.method),
                self.page.say(f"studies.settings_{one.method}", settings=one.settings),
                one.clusters_found,
                one.noise,
                *scores([one.silhouette, one.ari_with_run, one.ari_with_classes]),
            )
            for one in self.alternatives
        ]
        return self.page.table("studies.alternatives", rows)

    def alternatives_conclusion(self) -> Text:
        agreement, found = self.results.agreement, self.alternatives
        alike = all(one.like_run for one in found)
        best = max(found, key=lambda one: one.ari_with_classes or 0)
        better = agreement and best.beats(agreement.ari)
        scored = agreement and best.ari_with_classes is not None
        return self.page.say(
            *(self._alternative(one) for one in found),
            "studies.alternatives_alike" if alike else "studies.alternatives_differ",
            scored and "studies.alternatives_" + ("better" if better else "no_better"),
            best=best,
            method=study_word(self.page, best.method),
        )

    def _alternative(self, one: Alternative) -> Text:
        key = "studies.alternative_noise" if one.noise else "studies.alternative"
        return self.page.say(key, one=one, method=study_label(self.page, one.method))


def study_word(page: Page, name: str) -> Text:
    return page.say(f"studies.word_{name}")


def study_label(page: Page, name: str) -> Text:
    word = study_word(page, name)
    return word if name == "kmeans++" else page.capitalized(word)
