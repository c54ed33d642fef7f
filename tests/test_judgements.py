"""Each sentence of the findings and studies that judges, where it is true and where it is not."""

from dataclasses import replace

import numpy as np
import pytest
from made_up import blobs, save
from paths import ROOT

from kmeans_report.language.wording import Wording
from kmeans_report.records.findings import (
    Clusters,
    FeatureShare,
    Findings,
    Flag,
    GroupingVerdict,
    ManyFeatures,
    Names,
    Share,
    StructureTest,
    WrongModel,
)
from kmeans_report.records.single_runs import Shuffles, StartMethod
from kmeans_report.records.studies import StabilityStudy
from kmeans_report.stages.render.notes import Notes
from kmeans_report.stages.render.outline import compose
from kmeans_report.stages.render.page import Page
from kmeans_report.stages.render.passages.findings import advice_lines, describe
from kmeans_report.stages.render.passages.runs import AboutRuns
from kmeans_report.stages.render.passages.studies import AboutStudies

DEFAULT_STUDIES = ("starts", "row_order", "preprocessing", "stability")


@pytest.fixture(scope="module")
def iris(run_table):
    studies = [f"studies.{name}=true" for name in DEFAULT_STUDIES]
    return run_table(
        ROOT / "configs" / "iris_k3.yaml",
        *studies,
        "studies.k=4",
        "studies.synthetic=true",
        "studies.trace=true",
    )


def changed(record, path, **fields):
    """A copy of a run or a record, with other `fields` at the dotted `path`."""
    first, _, rest = path.partition(".")
    update = {first: changed(getattr(record, first), rest, **fields)} if first else fields
    if hasattr(record, "model_copy"):
        return record.model_copy(update=update)
    return replace(record, **update)


def page(run):
    return Page(run, Notes.load(None))


def starts(run, random, spread, rounds=(5, 5)):
    def method(name, sse, took):
        return StartMethod(
            method=name, sse=sse, rounds=[took, took + 1] * 10, best_sse=min(sse),
            mean_sse=np.mean(sse), worst_sse=max(sse), mean_rounds=took + 0.5, reached_best=0,
        )  # fmt: skip

    methods = [method("random", random, rounds[0]), method("spread", spread, rounds[1])]
    run = changed(run, "results.studies.starts", methods=methods)
    return AboutRuns(page(run)).starts_conclusion()


def test_starts_that_tie_have_no_winner(iris):
    alike = starts(iris, [208.92] * 20, [208.96] * 20)
    assert "no real difference" in alike
    assert "random" not in alike
    by_luck = starts(iris, [100] * 15 + [150] * 5, [100] * 14 + [150] * 6)
    assert "11 ended in a poorer" in by_luck
    assert "No kind of start was clearly better" in by_luck
    plain = starts(iris, [150] * 20, [100] * 20, rounds=(4, 9))
    assert "clearly higher from random starts" in plain
    assert "spread starts took clearly more" in plain


@pytest.mark.parametrize(
    ("original", "shuffled", "same", "expected"),
    [
        (150, [100] * 10, 0, "every shuffled order reached a better optimum"),
        (100, [100] * 8 + [150] * 2, 8, "2 of the 11 orders ended in a poorer"),
        (150, [100] * 8 + [150] * 2, 2, "3 of the 11 orders ended in a poorer"),
        (100, [100.01] * 10, 0, "by no more than 0.1%"),
        (100, [100] * 10, 10, "neither the clusters nor"),
    ],
)
def test_the_original_order_is_no_yardstick(iris, original, shuffled, same, expected):
    moved = Shuffles(
        rounds=[4] * 10, sse=shuffled, ari=[1] * 10, same_partition=same, same_rounds=10
    )
    run = changed(iris, "results.studies.row_order", sse=original, same_positions=moved)
    said = AboutRuns(page(run)).row_order_conclusion()
    assert expected in said
    assert ("thus matters only" in said) == (same < 10)


def test_order_is_not_cleared_where_the_same_centres_differed(iris):
    run = changed(iris, "results.studies.row_order.same_centers", same_partition=9)
    said = AboutRuns(page(run)).row_order_conclusion()
    assert "the runs differed" in said
    assert "thus matters only" not in said


@pytest.mark.parametrize(
    ("with_run", "control", "expected"),
    [
        ([1, 1, 1, 1, 1], 1, "does not matter"),
        ([1, 0.9, 1, 1, 1], 1, "much the same"),
        ([0.4] * 5, 1, "The choice matters"),
        ([0.4] * 5, 0.4, "need not be the cause"),
    ],
)
def test_scaling_is_judged_by_the_table_that_is_shown(iris, with_run, control, expected):
    fields = {"ari_with_run": with_run, "control": control, "lowest_ari": 1}
    about = AboutStudies(page(changed(iris, "results.studies.preprocessing", **fields)))
    assert expected in about.preprocessing_conclusion()
    assert ("Another preparation" in about.conclusion()) == (expected == "The choice matters")


def test_no_preparation_is_best_for_classes_that_all_match_alike(iris):
    assert "matched best with no scaling" in AboutStudies(page(iris)).preprocessing_conclusion()
    level = changed(iris, "results.studies.preprocessing", ari_with_classes=[0.7, 0.71] + [0.7] * 3)
    assert "matched best" not in AboutStudies(page(level)).preprocessing_conclusion()


def test_another_k_is_not_set_against_a_poor_start(run_table, tmp_path):
    start = "restarts.start=[[32, 19, 20], [32, 21, 20], [20, 26, 26]]"
    run = run_table(save(tmp_path, blobs()), start, "prep.scale=none", "studies.k=4")
    (other,), about = run.results.studies.k, AboutStudies(page(run))
    assert run.results.silhouette < other.silhouette < run.results.studies.k_searched.silhouette
    assert "favours K = 3" in about.k_conclusion(other)
    assert "3, given start" in about.k_table()
    unrecorded = AboutStudies(page(changed(run, "results.studies", k_searched=None)))
    assert "cannot be compared" in unrecorded.k_search()
    assert "favours" not in unrecorded.k_conclusion(other)


@pytest.mark.parametrize(
    ("lead", "expected"), [(0.1, "favours K = 4"), (-0.1, "favours K = 3"), (0.002, "neither")]
)
def test_silhouettes_that_tie_favour_neither(iris, lead, expected):
    other = changed(iris.results.studies.k[0], "", silhouette=iris.results.silhouette + lead)
    assert expected in AboutStudies(page(iris)).k_conclusion(other)


def test_a_cluster_keeps_its_colour_across_k(iris):
    other = iris.results.studies.k[0]
    finer = changed(other, "", crossing=[[0, 40, 22, 0], [50, 0, 0, 0], [0, 0, 8, 30]])
    assert finer.colours == [2, 1, 4, 3]
    assert changed(other, "", k=2, crossing=[[0, 9], [62, 0], [38, 0]]).colours == [2, 1]


@pytest.mark.parametrize(
    ("verdicts", "study", "conclusion"),
    [
        (["stable"] * 3, "Every cluster is stable", "The clusters come out much the same"),
        (["stable", "doubtful", "dissolved"], "Cluster 3 dissolves", "1 comes out"),
        (["doubtful"] * 3, "1, 2 and 3 are found again, but", "No cluster comes out"),
    ],
)
def test_only_stable_clusters_are_called_so(iris, verdicts, study, conclusion):
    found = StabilityStudy(rows=150, resamples=20, jaccard=[0.8] * 3, verdicts=verdicts)
    about = AboutStudies(page(changed(iris, "results.studies", stability=found)))
    assert study in about.stability_conclusion()
    assert conclusion in about.conclusion()


def test_stable_cuts_through_noise_are_not_praised(iris):
    about = AboutStudies(page(changed(iris, "results.evidence", no_structure=Flag())))
    assert "does not make a cluster real" in about.stability_conclusion()
    assert not about.conclusion()
    assert not about.beyond_chance()


def test_overlapping_clusters_are_not_called_separate(iris):
    said = AboutStudies(page(iris)).grouping()
    assert "Cluster 2 stands apart" in said
    assert "clusters 1 and 3 run into one another" in said
    for verdict, groups, expected in [
        ("separate", [[1], [2], [3]], "are separate groups"),
        ("segments", [[1, 2, 3]], "are segments of a continuum"),
    ]:
        run = changed(
            iris, "results.evidence", grouping=GroupingVerdict(verdict=verdict, groups=groups)
        )
        assert expected in AboutStudies(page(run)).grouping()


@pytest.mark.parametrize(
    ("picks", "expected"), [([2, 3, 5], "only 1 of the 3 backs"), ([3, 5, 5], "none backs")]
)
def test_none_is_not_fewer_than_half(iris, picks, expected):
    criteria = dict(zip(("elbow", "silhouette", "gap"), picks, strict=True))
    run = changed(iris, "results.selection", k=2, picks=criteria)
    run = changed(run, "results.evidence", criteria_disagree=Flag())
    run = changed(run, "results", findings=["criteria_disagree"])
    (finding,) = describe(run.results, run.config, Wording.of(run))
    assert expected in finding.detail


@pytest.mark.parametrize("language", ["en", "zh"])
def test_advice_stays_out_of_the_report(run_table, tmp_path, language):
    X = blobs((100, 80, 2)) * [1, 30, 1]
    X[-2:, 1] += 3000
    settings = ("prep.scale=none", f"report.language={language}", "select_k.max=4")
    run = run_table(save(tmp_path, X), *settings, k=3)
    report, findings = compose(run), describe(run.results, run.config, page(run))
    for code, name in [("dominant_feature", "f2"), ("tiny_clusters", "3")]:
        (finding,) = (one for one in findings if one.code == code)
        assert name in finding.headline
        assert report.count(finding.headline) == 1
    assert not any(one.advice in report or "`" in one.headline + one.detail for one in findings)
    assert any("prep.scale: zscore" in line for line in advice_lines(run, Wording.of(run)))


def test_the_number_of_classes_is_not_advised_where_it_was_taken(iris):
    assert "`k: 3`" not in " ".join(advice_lines(iris, Wording.of(iris)))
    other = changed(iris, "results", k=2)
    assert "`k: 3`" in " ".join(advice_lines(other, Wording.of(other)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_finding_has_its_words(iris, language):
    evidence = dict.fromkeys(Findings.model_fields.keys() - {"grouping"}, Flag()) | {
        "wrong_model": WrongModel(groups=2, cut=0.3, mixed=0.2, rows=100),
        "dominant_feature": FeatureShare(feature="wing", share=0.9),
        "many_features": ManyFeatures(features=30, components=2, rows=150),
        **dict.fromkeys(("long_tail", "code_feature"), Names(features=["wing", "tail"])),
        **dict.fromkeys(("rows_changed", "unstable_restarts"), Share(count=2, share=0.2)),
        **dict.fromkeys(("unstable_clusters", "tiny_clusters"), Clusters(clusters=[2, 3])),
    }
    run = changed(iris, "results", evidence=Findings(**evidence), findings=list(evidence))
    run = changed(run, "results.selection", distinct_rows=5)
    run = changed(run, "config.report", language=language)
    said = {one.code: one for one in describe(run.results, run.config, Wording.of(run))}
    assert all(one.headline and one.detail and one.advice for one in said.values())
    assert all("wing" in said[code].headline for code in ("long_tail", "code_feature"))
    assert said["strong_structure"].headline == said["moderate_structure"].headline  # no proof


@pytest.mark.parametrize(
    ("rows", "test", "expected"),
    [
        (150, StructureTest(rows=150, shuffles=20), "each column is shuffled"),
        (150, StructureTest(rows=150, shuffles=0), "the only feature"),
        (150, None, "gap statistic"),
        (12, StructureTest(rows=12, shuffles=20), "neither confirm"),
    ],
)
def test_no_structure_names_the_test_that_was_made(iris, rows, test, expected):
    evidence = Findings(no_structure=Flag())
    run = changed(
        iris, "results", evidence=evidence, findings=["no_structure"], rows_clustered=rows
    )
    run = changed(run, "results.selection", structure_test=test)
    assert expected in describe(run.results, run.config, Wording.of(run))[0].detail


def test_a_finding_moves_to_the_discussion_when_its_section_is_omitted(iris):
    assert "The evidence favours K = 2" not in compose(iris)
    assert "The evidence favours K = 2" in compose(
        changed(iris, "config.report", omit=["choice_of_k"])
    )


def test_the_generated_data_is_judged_by_what_was_found(iris):
    said = AboutStudies(page(iris)).synthetic_conclusion()
    assert all(words in said for words in ("recovers the Gaussians", "It fails", "does not reveal"))
    run = changed(iris, "results.studies.synthetic.gaussians", recovered=False)
    run = changed(run, "results.studies.synthetic.half_rings", recovered=True, true_silhouette=0.9)
    said = AboutStudies(page(run)).synthetic_conclusion()
    assert all(words in said for words in ("a purity of only", "half rings too"))
    assert "silhouette" not in said


def test_a_trace_that_was_cut_short_is_not_said_to_settle(iris):
    assert "the iteration ends" in AboutRuns(page(iris)).trace_conclusion()
    run = changed(iris, "results.studies.trace", rounds=iris.results.studies.trace.rounds[:1])
    assert AboutRuns(page(run)).trace_conclusion().endswith("still moved.")
