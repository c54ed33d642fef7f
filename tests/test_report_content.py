"""What the report says, in both languages, for ordinary and for awkward runs."""

import re
from dataclasses import replace
from typing import get_args

import made_up
import numpy as np
import pytest
import shapes
from paths import CASES, ROOT, STUDIES
from reading import LANGUAGES, assert_sound, visible, written

from kmeans_report.config.report import Section, Subsection
from kmeans_report.language.wording import Wording
from kmeans_report.stages.render.names import cluster_names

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


def test_the_summary_says_who_the_clusters_are(iris):
    english, chinese = (text[: re.search(r"(?m)^1 ", text).start()] for text in both(iris))
    assert "Cluster 2: Low petal length and width, 50 flowers (33%). All are setosa." in english
    assert "Of these, 47 are versicolor" in english and "133 of the 150 flowers" in english
    assert "全部是 setosa" in chinese
    assert iris.manifest.fingerprint not in english


def test_the_worked_centroid_can_be_checked_by_hand(iris):
    worked = iris.results.worked_centroid
    for text in both(iris):
        total, size, mean = re.search(r"= ([\d.]+) / (\d+) = (\d+\.\d+)", text).groups()
        centroid = iris.results.centroids[worked.cluster - 1]
        assert float(total) / int(size) == pytest.approx(float(mean))
        assert float(mean) == pytest.approx(centroid[iris.results.features.index(worked.feature)])


def test_the_chinese_example_speaks_of_irises(run_table):
    run = run_table(ROOT / "configs" / "iris_k3_zh.yaml", "studies.stability=true")
    text = visible(run, written(run, "report.omit=appendix", language="zh"))
    assert "150 朵鸢尾花" in text and "花瓣长度平均为 1.5 cm（全体为 3.8）" in text
    assert not re.search(r"sepal|petal|setosa|species|studies\.|report\.", text)


def test_named_rows_are_never_called_rows(run_table):
    run = run_table(ROOT / "configs" / "customers.yaml", *QUICK, "studies.stability=true")
    for style in ("lab", "brief"):
        assert not re.findall(
            r".{20}\brows?\b", visible(run, written(run, f"report.style={style}"))
        )


def test_the_users_names_replace_ours(iris):
    ours = cluster_names(iris)
    for style in ("lab", "brief"):
        report = written(iris, "report.cluster_names=[Ash, Birch, Cedar]", f"report.style={style}")
        assert "Birch" in report and not any(name in report for name in ours)


def test_a_brief_leads_with_the_segments_and_their_outcomes(run_table, tmp_path):
    more = {
        "revenue": np.repeat([10, 20, 85], [60, 50, 40]) + np.arange(150) % 2 * 10 - 5,
        "churn": ["no"] * 110 + ["yes", "no"] * 20,
    }
    path = made_up.save(tmp_path, made_up.blobs(), **more)
    run = run_table(path, *QUICK, "data.profile=revenue,churn", "report.row_name=shops", k=3)
    report = written(run, "report.style=brief")
    assert_sound(run, report)
    assert re.search(r"\| 3 \| [^|]+ \| 40 \| 27% \| 68% \| 50% \| 85.0 \|", report)
    text = visible(run, report)
    assert "the rate of churn is 50% against 13% overall" in text
    assert text.count("they account for") == 1
    assert "With 27% of the shops, they account for 68% of all revenue" in text
    assert "| Revenue | 30 | 60 | 255 | 100 |".lower() in written(run).lower()


def test_a_small_table_lists_its_members(run_table):
    english, chinese = both(run_table(ROOT / "configs" / "textbook.yaml"))
    listed = re.findall(r"Members: (.*)\.", english)
    assert sorted(", ".join(listed).split(", ")) == list("ABCDEFGHIJ")
    assert len(listed) == chinese.count("成员：") == 3


def test_overlapping_classes_are_not_called_distinct(iris, run_table, table):
    assert "distinct groups" not in both(iris)[0]
    assert "3 distinct groups" in both(run_table(table(blobs(150, 3, 3)), *QUICK, k=3))[0]


def test_clusters_that_tie_in_silhouette_are_named_together(iris):
    assert "It is highest in cluster 2, and lowest in clusters 1 and 3" in both(iris)[0]
    level = [one.model_copy(update={"silhouette": 0.5}) for one in iris.results.profiles]
    run = replace(iris, results=iris.results.model_copy(update={"profiles": level}))
    assert "most clearly" not in both(run)[0]


def test_chinese_holds_no_english_sentence(iris):
    text = visible(
        iris, written(iris, "report.omit=references", "report.title=鸢尾花", language="zh")
    )
    assert re.findall(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}", text) == []


@pytest.mark.parametrize(("k", "phrase"), [(2, "among another"), (12, "chop them into pieces")])
def test_rings_are_called_the_wrong_model(run_table, table, k, phrase):
    rng = np.random.default_rng(0)
    angles, radii = rng.random(600) * 2 * np.pi, 1 + 2 * (np.arange(600) % 2)
    rings = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
    english, _ = both(run_table(table(rings + rng.normal(0, 0.05, rings.shape)), *QUICK, k=k))
    assert phrase in english.partition("1 Purpose")[0]


@pytest.mark.parametrize("section", get_args(Section))
def test_omitting_a_section_leaves_no_dangling_reference(iris, section):
    title = Wording("en").say(f"headings.{section}")
    report = written(iris, f"report.omit={section}")
    assert_sound(iris, report)
    assert not re.search(rf"(?m)^## (\d+ )?{title}$", report)
    numbered = [int(number) for number in re.findall(r"(?m)^## (\d+) ", report)]
    assert numbered == list(range(1, len(numbered) + 1))


@pytest.fixture(scope="module")
def whole(iris):
    return written(iris)


@pytest.mark.parametrize("name", get_args(Subsection))
def test_so_does_omitting_a_subsection(iris, whole, name):
    heading = rf"(?m)^### ([\d.]+ )?{re.escape(Wording('en').say(f'headings.{name}'))}$"
    report = written(iris, f"report.omit={name}")
    assert_sound(iris, report)
    assert not re.search(heading, report)
    assert report.count("\n## ") == whole.count("\n## ")


def test_one_cluster(run_table):
    english, chinese = both(run_table(IRIS, *ALL_STUDIES, *QUICK, k=1))
    assert "all 150 flowers form a single cluster" in english and "视为一个簇" in chinese
    assert "The mean silhouette is 0" not in english
    assert "Spectral clustering" not in english


def test_one_feature_with_many_clusters_has_distinct_names(run_table, table):
    run = run_table(table(blobs(200, 1, 8)), *ALL_STUDIES, *QUICK, k=8)
    assert "8 clusters by v0." in both(run)[0]
    assert len(set(cluster_names(run))) == 8


def test_wide_tables_and_many_clusters_are_capped_and_say_so(run_table, table):
    run = run_table(
        table(blobs(200, 60, 40)), *QUICK, "restarts.count=2", "studies.trace=true", k=40
    )
    english, chinese = both(run)
    assert "The first 30 of 60 are shown" in english
    assert "Of the 60 features, the 30 that differ most" in english
    assert "This is a part of the table" in english and "此处仅列一部分" in chinese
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
    assert "are the centroids in original units" not in english
    assert "The starting centres are given" in english
    assert "此时尚未收敛" in chinese


def test_noise_is_not_presented_as_groups(run_table):
    english, chinese = both(run_table(CASES / "gap-k1" / "uniform.csv"))
    assert "one convenient division of the rows, and not natural groups" in english
    assert "The evidence favours" not in english
    assert "人为分段" in chinese


def test_samples_are_owned_up_to(run_table, table):
    run = run_table(table(blobs(2500, 2, 3)), *QUICK, "select_k.sample=200")
    english, chinese = both(run)
    assert f"A sample of {run.results.selection.scan_rows} of the 2,500 rows" in english
    assert "2,500 个样本中" in chinese


@pytest.mark.parametrize(
    ("source", "overrides", "phrase"),
    [
        ("dropped-rows/data.csv", ["k=2", "prep.impute=drop"], "left out (r2 and r6)"),
        ("constant-collinear/data.csv", ["k=2", "prep.pca=2", "prep.whiten=true"], "whitening"),
        ("few-distinct/data.csv", [], "only 3 distinct rows"),
        ("few-distinct/six_rows.csv", ["k=6"], "For this 1 row,"),
        ("header-faults/data.csv", ["k=2"], "is repeated"),
        ("excel-roundtrip/resaved_by_excel.csv", ["k=2"], "have a repeated ID"),
        ("large-offset/data.csv", ["k=2", "prep.scale=none"], "2.666667"),
    ],
)
def test_awkward_tables(run_table, source, overrides, phrase):
    assert phrase in both(run_table(CASES / source, *overrides, *ALL_STUDIES))[0]


def test_ids_that_look_like_gaps_are_listed_as_written(run_table):
    run = run_table(CASES / "ids-as-text" / "na_ids.csv", k=2)
    assert "Members: N/A, nan, CN." in visible(run, written(run))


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
    assert "与此相差都不超过 0.1%" in chinese and "较差的局部最优" not in chinese


def test_no_k_is_called_sound_where_k_means_is_the_wrong_model(run_table, table):
    X, k = shapes.rings(np.random.default_rng(0), 600)
    english, chinese = both(run_table(table(X), *QUICK, k=k))
    assert "None that can be trusted" in english and not re.search(r"with \w+ confidence", english)
    assert "than noise" not in english and "fits noise" not in english
    assert "没有可靠的证据" in chinese and not re.search("可信度[高中低]", chinese)


def test_ten_rows_are_too_few_to_be_called_noise(run_table):
    english, chinese = both(run_table(ROOT / "configs" / "textbook.yaml"))
    assert "too few points to tell" in english and "样本太少" in chinese
    for claim in ("not natural groups", "no more cluster structure", "no clear elbow"):
        assert claim not in english
