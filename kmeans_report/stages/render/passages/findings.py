"""The findings in words: for the report, and in short for the terminal."""

from dataclasses import dataclass

from kmeans_report.config import Config
from kmeans_report.language.wording import LISTED, Text, Wording
from kmeans_report.records.findings import Clusters
from kmeans_report.records.results import Results
from kmeans_report.records.verdicts import (
    GRAVE,
    REASSURING,
    asked_k,
    is_misfit,
    is_moot,
    k_standing,
    too_few_to_tell,
)


@dataclass(frozen=True)
class Finding:
    code: str
    headline: Text
    detail: Text
    advice: Text
    moot: bool

    @property
    def warning(self) -> bool:
        return self.code not in REASSURING and not self.moot

    @property
    def grave(self) -> bool:
        return self.code in GRAVE


def finding_lines(results: Results, config: Config) -> list[str]:
    """The warnings, in one short English line each."""
    findings = describe(results, config, _english(results, config))
    return [str(finding.headline) for finding in findings if finding.warning]


def k_reason(results: Results, config: Config) -> str:
    """Where K came from, and what the evidence says of it, in one English line."""
    return str(k_verdict(results, config, _english(results, config), short=True))


def k_verdict(results: Results, config: Config, words: Wording, short: bool = False) -> Text:
    selection, asked, standing = results.selection, asked_k(results), k_standing(results)
    given = config.k != "auto" or results.search.start == "given"
    verdict = "confidence" if standing == "agrees" and not given else standing
    origin = ("findings.k_given" if given else "findings.k_auto") + "_short" * short
    return words.say(
        f"findings.k_{verdict}",
        origin=words.say(origin, asked=asked),
        confidence=words.say(f"words.confidence_{selection.confidence}"),
    )


def describe(results: Results, config: Config, words: Wording) -> list[Finding]:
    """Each finding of the run, most important first."""
    variants = _variants(results, config)
    values = {
        "refills": sum(restart.refills for restart in results.search.restarts),
        "picks": sorted({k for k in results.selection.picks.values() if k is not None}),
        "classes": len(results.agreement.classes) if results.agreement else None,
        "pair": next(iter(results.agreement.pairs), None) if results.agreement else None,
        "starts": len(results.search.restarts),
    }

    def part(code: str, name: str) -> Text:
        key = f"{code}_{name}"
        found = getattr(results.evidence, code)
        rows = getattr(found, "rows", results.rows_clustered)
        sample = words.sample(rows) if name == "detail" else None
        return words.say(f"findings.{variants.get(key, key)}", sample, found=found, **values)

    return [
        Finding(
            code,
            headline=part(code, "headline"),
            detail=part(code, "detail"),
            advice=part(code, "advice"),
            moot=is_moot(results, code),
        )
        for code in results.findings
    ]


def _variants(results: Results, config: Config) -> dict[str, str]:
    """Where the usual sentence would be untrue of this run, or advise what was already done."""
    agreement, selection = results.agreement, results.selection
    shape = results.evidence.wrong_model
    fewer = agreement is not None and selection.k < len(agreement.classes)
    overlap = agreement is not None and any(pair.overlap for pair in agreement.pairs[:1])
    shown = "studies" not in config.report.omit and any(
        other.k == selection.k for other in results.studies.k
    )

    def many(found: Clusters | None) -> bool:
        return found is not None and len(found.clusters) > LISTED

    cases = [
        ("wrong_model_detail", "paved", shape is not None and shape.paved),
        ("wrong_model_advice", "tried", config.studies.alternatives),
        *(
            (f"no_structure_{part}", "few", too_few_to_tell(results))
            for part in ("headline", "detail", "advice")
        ),
        *(
            (f"{code}_{part}", "misleading", is_misfit(results))
            for code in REASSURING
            for part in ("headline", "advice")
        ),
        ("unstable_clusters_headline", "many", many(results.evidence.unstable_clusters)),
        ("tiny_clusters_headline", "many", many(results.evidence.tiny_clusters)),
        ("k_differs_advice", "shown", shown),
        ("k_differs_advice", "start", results.search.start == "given"),
        ("classes_differ_detail", "fewer", fewer),
        ("classes_differ_detail", "overlap", fewer and overlap),
        ("dominant_feature_advice", "scaled", config.prep.scale == "zscore"),
        ("unstable_restarts_advice", "polished", results.search.polished),
    ]
    return {key: f"{key}_{variant}" for key, variant, applies in cases if applies}


def _english(results: Results, config: Config) -> Wording:
    words = Wording("en")
    words.about(results, config)
    return words
