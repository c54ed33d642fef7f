"""The findings in words: statements for the report, and advice for its author."""

from dataclasses import dataclass

from kmeans_report.config import Config
from kmeans_report.language.sentences import Sentences
from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.findings import Clusters
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run
from kmeans_report.records.verdicts import (
    GRAVE,
    REASSURING,
    is_misfit,
    is_moot,
    too_few_to_tell,
)
from kmeans_report.stages.render.passages.weights import unused_weights

# The parts of the report that state a finding in their own words. The discussion has the rest.
_STATED_IN = {
    **dict.fromkeys(GRAVE, ("summary",)),
    **dict.fromkeys((*REASSURING, "weak_structure"), ("results",)),
    **dict.fromkeys(
        ("k_differs", "criteria_disagree", "unclear_elbow", "k_at_edge", "k_range_capped"),
        ("choice_of_k",),
    ),
    "classes_differ_overlap": ("choice_of_k",),
    "unstable_clusters": ("studies", "stability"),
}


@dataclass(frozen=True)
class Finding:
    code: str
    headline: Text
    detail: Text
    advice: Text  # never for the report
    moot: bool
    stated_elsewhere: bool  # than in the discussion

    @property
    def warning(self) -> bool:
        return self.code not in REASSURING and not self.moot

    @property
    def grave(self) -> bool:
        return self.code in GRAVE


def describe(results: Results, config: Config, words: Wording) -> list[Finding]:
    """Each finding of the run, most important first."""
    cases, values = _cases(results, config), _values(results)

    def finding(code: str) -> Finding:
        found = getattr(results.evidence, code)
        headline, detail, advice = (
            words.pick(key, _case(words, key, code, cases), found=found, **values)
            for key in ("findings.headline", "findings.detail", "findings.advice")
        )
        homes = [_STATED_IN[case] for case in (code, *cases.get(code, [])) if case in _STATED_IN]
        return Finding(
            code,
            headline,
            words.say(detail, words.sample(getattr(found, "rows", results.rows_clustered))),
            advice,
            moot=is_moot(results, code),
            stated_elsewhere=any(set(home).isdisjoint(config.report.omit) for home in homes),
        )

    return [finding(code) for code in results.findings]


def advice_lines(run: Run, words: Wording) -> list[str]:
    """For the terminal: each warning, and what to do about it."""
    findings = describe(run.results, run.config, words)
    lines = [words.say("findings.line", finding=one) for one in findings if one.warning]
    return [*unused_weights(run.results, words), *lines]


def _values(results: Results) -> dict[str, object]:
    agreement, tiny = results.agreement, results.evidence.tiny_clusters
    picks = [k for k in results.selection.picks.values() if k is not None]
    return {
        "picks": sorted(set(picks)),
        "answers": len(picks),
        "backing": picks.count(results.selection.k),
        "classes": agreement and len(agreement.classes),
        "pair": agreement and next(iter(agreement.pairs), None),
        "starts": len(results.search.restarts),
        "members": tiny and sum(results.sizes[cluster - 1] for cluster in tiny.clusters),
    }


def _case(words: Wording, key: str, code: str, cases: dict[str, list[str]]) -> str:
    """The first special case for which this part has a sentence, or else the usual one."""
    shipped = Sentences(words.language).entry(key)
    return next((case for case in cases.get(code, []) if case in shipped), code)


def _cases(results: Results, config: Config) -> dict[str, list[str]]:
    """Where the usual sentence would be untrue of this run, or advise what was already done."""
    agreement, selection, evidence = results.agreement, results.selection, results.evidence
    test, shape = selection.structure_test, evidence.wrong_model
    fewer = agreement is not None and selection.k < len(agreement.classes)
    overlap = agreement is not None and any(pair.overlap for pair in agreement.pairs[:1])

    def many(found: Clusters | None) -> bool:
        return found is not None and len(found.clusters) > LISTED

    special: dict[str, dict[str, object]] = {
        "wrong_model": {
            "wrong_model_paved": shape and shape.paved,
            "wrong_model_tried": {"dbscan", "spectral"} & {*config.studies.other_methods},
        },
        "no_structure": {
            "no_structure_few": too_few_to_tell(results),
            "no_structure_by_gap": test is None,
            "no_structure_one_column": test and not test.shuffles,
        },
        "strong_structure": {"misleading_silhouette": is_misfit(results)},
        "moderate_structure": {"misleading_silhouette": is_misfit(results)},
        "k_differs": {
            "k_differs_start": results.search.start == "given",
            "k_differs_compared": any(other.k == selection.k for other in results.studies.k),
        },
        "classes_differ": {
            "classes_differ_followed": agreement and results.k == len(agreement.classes),
            "classes_differ_overlap": fewer and overlap,
            "classes_differ_fewer": fewer,
        },
        "criteria_disagree": {"criteria_disagree_all": selection.k not in selection.picks.values()},
        "dominant_feature": {"dominant_feature_scaled": config.prep.scale == "zscore"},
        "unstable_restarts": {"unstable_restarts_polished": results.search.polished},
        "unstable_clusters": {"unstable_clusters_many": many(evidence.unstable_clusters)},
        "tiny_clusters": {"tiny_clusters_many": many(evidence.tiny_clusters)},
    }
    return {code: [case for case in own if own[case]] for code, own in special.items()}
