"""What the report says, in both languages, for ordinary and for awkward runs."""

import re
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
import shapes
from paths import CASES, ROOT, STUDIES
from reading import LANGUAGES, assert_sound, visible, written

from kmeans_report.config.file import override
from kmeans_report.config.report import Section
from kmeans_report.language.wording import Wording
from kmeans_report.records import findings as found
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.passages.findings import describe, finding_lines, k_reason

IRIS = ROOT / "configs" / "iris_k3.yaml"
ALL_STUDIES = [f"studies.{name}=true" for name in STUDIES]
QUICK = ["select_k.max=4", "select_k.gap_references=3"]


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS, *ALL_STUDIES, "studies.k=[2,4]", "report.axes=sepal_length,sepal_width")


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    def write(X):
        path = tmp_path_factory.mktemp("table") / "data.csv"
        header = ",".join(f"v{column}" for column in range(X.shape[1]))
        np.savetxt(path, X, "%.5f", ",", header=header, comments="")
        return path

    return write


def both(run):
    """The English and the Chinese report as a reader sees them, once they are found sound."""
    reports = [written(run, language=language) for language in LANGUAGES]
    for report in reports:
        assert_sound(run, report)
    return [visible(run, report) for report in reports]


def blobs(rows, features, k):
    rng = np.random.default_rng(0)
    return 6 * rng.normal(size=(k, features))[np.arange(rows) % k] + rng.normal(
        size=(rows, features)
    )


def test_iris_answers_the_three_questions(iris):
    source, worked = iris.details.centroid_code, iris.results.worked_centroid
    lines = (ROOT / source.file).read_text(encoding="utf-8").splitlines()
    assert f"def {source.function}(" in "\n".join(lines[source.first_line - 1 : source.last_line])
    for text in both(iris):
        summary = text[: re.search(r"(?m)^1 ", text).start()]
        for fact in ("6.982216", "133", iris.manifest.fingerprint, source.function, source.file):
            assert fact in summary
        assert f"{source.first_line}–{source.last_line}" in summary
        total, size, mean = re.search(r"= ([\d.]+) / (\d+) = (\d+\.\d+)", summary).groups()
        centroid = iris.results.centroids[worked.cluster - 1]
        assert float(total) / int(size) == pytest.approx(float(mean))
        assert float(mean) == pytest.approx(centroid[iris.results.features.index(worked.feature)])


def test_iris_explains_why_the_criteria_see_two_clusters(iris):
    english, chinese = both(iris)
    assert "The classes versicolor and virginica overlap" in english
    assert "“versicolor”与“virginica”两类相互重叠" in chinese
    assert "14 rows of virginica in cluster 1" in english
    assert k_reason(iris.results, iris.config).startswith(
        "Set in advance; the evidence recommends K = 2"
    )


def test_every_study_draws_its_conclusion(iris):
    english, chinese = both(iris)
    studies = iris.results.studies
    reached = sum(method.reached_best for method in studies.starts.methods)
    lowest = f"{min(studies.stability.jaccard):.3f}"
    for in_english, in_chinese in [
        ("drops from 0.505 to 0.445", "从 0.505 降至 0.445"),
        ("from K = 2 to K = 3, cluster 1 splits", "K 从 2 增至 3 时，原来的簇 1 分裂"),
        (f"{reached} reached the lowest SSE", f"有 {reached} 次达到"),
        ("every order gave the same partition", "无论顺序如何，划分和迭代轮数都不变"),
        (f"an ARI of {studies.preprocessing.lowest_ari:.3f}", "差别最大的是"),
        (f"the lowest mean is {lowest}", f"最低也有 {lowest}"),
        ("does not reveal the failure", "没能反映出这一失败"),
        ("DBSCAN finds", "DBSCAN 得到"),
        ("no row changes cluster, so the centres stay", "中心不再移动，迭代结束"),
    ]:
        assert in_english in english
        assert in_chinese in chinese


def test_chinese_holds_no_english_sentence(iris):
    text = visible(
        iris, written(iris, "report.omit=references", "report.title=鸢尾花", language="zh")
    )
    assert re.findall(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}", text) == []


EVIDENCE = {code: found.Flag() for code in found.Findings.model_fields} | {
    "wrong_model": found.WrongModel(groups=2, cut=0.25, mixed=0.125, rows=150),
    "dominant_feature": found.FeatureShare(feature="petal_length", share=0.75),
    "long_tail": found.Names(features=["petal_width"]),
    "code_feature": found.Names(features=["sepal_width", "petal_width"]),
    "many_features": found.ManyFeatures(features=60, components=7, rows=100),
    "rows_changed": found.Share(count=30, share=0.2),
    "unstable_restarts": found.Share(count=1, share=0.05),
    "unstable_clusters": found.Clusters(clusters=[1, 3]),
    "tiny_clusters": found.Clusters(clusters=[3]),
}


def with_findings(run, *codes):
    evidence = found.Findings(**{code: EVIDENCE[code] for code in codes})
    selection = run.results.selection.model_copy(update={"distinct_rows": 11})
    update = {"evidence": evidence, "findings": list(codes), "selection": selection}
    return replace(run, results=run.results.model_copy(update=update))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("code", EVIDENCE)
def test_every_finding_says_what_to_do_next(iris, code, language):
    run, words = with_findings(iris, code), Wording(language)
    others = ",".join(set(get_args(Section)) - {"discussion"})
    config = override(run.config, [f"report.omit={others}"])
    words.about(run.results, config)
    (finding,) = describe(run.results, config, words)
    text = visible(run, written(replace(run, config=config), language=language))
    for part in (finding.headline, finding.detail, finding.advice):
        assert part and re.sub("[`“” ]", "", part) in re.sub("[“” ]", "", text)
    lines = finding_lines(run.results, run.config)
    assert len(lines) == (code not in ("strong_structure", "moderate_structure"))
    assert all(len(line) < 80 and line.isascii() for line in lines)


@pytest.mark.parametrize(
    ("k", "phrase"), [(2, "dominated by another"), (12, "chop these into pieces")]
)
def test_rings_are_called_the_wrong_model(run_table, table, k, phrase):
    rng = np.random.default_rng(0)
    angles, radii = rng.random(600) * 2 * np.pi, 1 + 2 * (np.arange(600) % 2)
    rings = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
    english, _ = both(run_table(table(rings + rng.normal(0, 0.05, rings.shape)), *QUICK, k=k))
    assert phrase in english.partition("Three questions")[0]


def test_a_wrong_model_is_not_praised_or_tuned(iris):
    english, _ = both(with_findings(iris, "wrong_model", "strong_structure", "k_differs"))
    assert "K-means does not suit this data" in english
    assert "well separated" not in english
    assert "state the reason for" not in english.lower()


@pytest.mark.parametrize("section", get_args(Section))
def test_omitting_a_section_leaves_no_dangling_reference(iris, section):
    title = Wording("en").say(f"headings.{section}")
    report = written(iris, f"report.omit={section}")
    assert_sound(iris, report)
    assert not re.search(rf"(?m)^## (\d+ )?{title}$", report)
    numbered = [int(number) for number in re.findall(r"(?m)^## (\d+) ", report)]
    assert numbered == list(range(1, len(numbered) + 1))
    assert ("the discussion says" in report) == (section not in ("discussion", "summary"))


def test_one_cluster(run_table):
    english, chinese = both(run_table(IRIS, *ALL_STUDIES, *QUICK, k=1))
    assert "the silhouette is not defined" in english
    assert "轮廓系数在这一 K 值下没有定义" in chinese
    assert "Spectral clustering" not in english


def test_one_feature_with_many_clusters_has_distinct_names(run_table, table):
    run = run_table(table(blobs(200, 1, 8)), *ALL_STUDIES, *QUICK, k=8)
    assert "using 1 feature." in both(run)[0]
    assert len(set(cluster_names(run))) == 8


def test_wide_tables_and_many_clusters_are_capped_and_say_so(run_table, table):
    run = run_table(
        table(blobs(200, 60, 40)), *QUICK, "restarts.count=2", "studies.trace=true", k=40
    )
    english, chinese = both(run)
    assert "The first 30 of 60 are shown" in english
    assert "Of the 60 features, the 6 that separate the clusters most" in english
    assert "Only the first 30 clusters" in english
    assert "仅列前 30 个簇" in chinese
    assert max(line.count(" | ") for line in written(run).splitlines()) < 9


@pytest.mark.parametrize(
    ("distance", "centre"),
    [("cityblock", "members' medians"), ("cosine", "length 1"), ("correlation", "own mean")],
)
def test_other_distances_have_no_sse(run_table, distance, centre):
    run = run_table(IRIS, *QUICK, f"restarts.distance={distance}", "studies.starts=true")
    english, chinese = both(run)
    assert centre in english
    assert "sum of distances" in english
    assert not re.search(r"\bSSE\b", english + chinese)


def test_an_unconverged_run_does_not_call_its_centroids_means(run_table):
    run = run_table(IRIS, *QUICK, "restarts.start=[1,2,3]", "restarts.max_iter=1", "prep.pca=2")
    english, chinese = both(run)
    assert "stopped after 1 round, before it had converged" in english
    assert "as the members' means" not in english
    assert "The starting centres are given" in english
    assert "此时尚未收敛" in chinese


def test_noise_is_not_presented_as_groups(run_table):
    english, chinese = both(run_table(CASES / "gap-k1" / "uniform.csv"))
    assert "a convenient division and not natural groups" in english
    assert "The evidence favours" not in english
    assert "只是人为的分段" in chinese


def test_samples_are_owned_up_to(run_table, table):
    run = run_table(
        table(blobs(2500, 2, 3)), *QUICK, "select_k.sample=200", "studies.stability=true"
    )
    english, chinese = both(run)
    assert f"a sample of {run.results.selection.scan_rows} of the 2,500 rows" in english
    assert f"a sample of {run.results.studies.stability.rows:,} of the 2,500 rows" in english
    assert "从 2,500 个样本中抽取" in chinese


@pytest.mark.parametrize(
    ("source", "overrides", "phrase"),
    [
        ("dropped-rows/data.csv", ["k=2", "prep.impute=drop"], "left out (r2 and r6)"),
        ("constant-collinear/data.csv", ["k=2", "prep.pca=2", "prep.whiten=true"], "whitening"),
        ("few-distinct/data.csv", [], "only 3 distinct rows"),
        ("few-distinct/six_rows.csv", ["k=6"], "Each cluster holds 1 row."),
        ("header-faults/data.csv", ["k=2"], "occurs more than once"),
        ("ids-as-text/na_ids.csv", ["k=2"], "NA"),
        ("excel-roundtrip/resaved_by_excel.csv", ["k=2"], "repeat, for example"),
        ("large-offset/data.csv", ["k=2", "prep.scale=none"], "2.666667"),
    ],
)
def test_awkward_tables(run_table, source, overrides, phrase):
    assert phrase in both(run_table(CASES / source, *overrides, *ALL_STUDIES))[0]


def test_random_settings_give_sound_reports(run_table):
    rng = np.random.default_rng(5)
    choices = {
        "k": ["auto", 1, 2, 7],
        "prep.impute": ["median", "mean", "linear", "nearest", "drop"],
        "prep.outliers": ["flag", "clip", "impute", "drop"],
        "prep.scale": ["zscore", "minmax", "robust", "none"],
        "prep.pca": ["none", 1, 0.9],
        "restarts.start": ["kmeans++", "random", "spread", "farthest"],
        "restarts.empty": ["singleton", "drop"],
        "restarts.tol": [0, 0.2],
        "restarts.count": [1, 3],
        "restarts.polish": ["true", "false"],
        "data.features": ["auto", "age,basket_value,channel"],
    }
    for _ in range(6):
        chosen = [f"{key}={values[rng.integers(len(values))]}" for key, values in choices.items()]
        run = run_table(ROOT / "data" / "customers.csv", *QUICK, *chosen, "studies.trace=true")
        assert all(run.manifest.fingerprint in text for text in both(run))


def test_runs_that_differ_by_a_few_border_rows_are_not_called_worse(run_table, table):
    X = np.random.default_rng(1).normal(size=(2000, 1))
    run = run_table(table(X), *QUICK, "studies.starts=true", k=3)
    assert run.results.search.reached_best < 20
    english, chinese = both(run)
    assert "All 20 restarts ended within 0.1%" in english and "poorer local" not in english
    assert "其余与之相差都不超过 0.1%" in chinese and "较差的局部最优" not in chinese


def test_no_k_is_called_sound_where_k_means_is_the_wrong_model(run_table, table):
    X, k = shapes.rings(np.random.default_rng(0), 600)
    english, chinese = both(run_table(table(X), *QUICK, k=k))
    assert "None that can be trusted" in english and not re.search(r"with \w+ confidence", english)
    assert "than noise" not in english and "fits noise" not in english
    assert "没有可靠的证据" in chinese and not re.search("可信度[高中低]", chinese)


def test_ten_rows_are_too_few_to_be_called_noise(run_table):
    english, chinese = both(run_table(ROOT / "configs" / "textbook.yaml"))
    assert "too few rows to tell" in english and "样本太少" in chinese
    for claim in ("not natural groups", "no more cluster structure", "no clear elbow"):
        assert claim not in english
