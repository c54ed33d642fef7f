"""What a tutor or a manager looks for in a report, and must not be told."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from reading import visible, written

from kmeans_report.language.subject import Subject
from kmeans_report.stages.render.names import cluster_names

QUICK = ["select_k.max=4", "select_k.gap_references=2"]
LABELS = {"q1": "age (years)", "q2": "weekly hours", "q3": "fee ($)", "q4": "sex", "q5": "children"}


@pytest.fixture(scope="module")
def members(tmp_path_factory):
    """Three groups of 120, 100 and 80, and an outcome that differs less than nine other flags."""
    rng, group = np.random.default_rng(0), np.repeat([0, 1, 2], [120, 100, 80])
    table = {
        "q1": rng.normal(30 + 10 * group, 2),
        "q2": rng.normal(30 + 20 * (group == 1), 2),
        "q3": rng.normal(50 + 20 * group, 4),
        "q4": 1 + (group == 0),
        "q5": np.array([1, 0, 2])[group],
        "Churn": (np.arange(300) % np.array([10, 5, 4])[group] == 0) * 1,
    } | {f"owns_{name}": (rng.random(300) < 0.3 + 0.2 * group) * 1 for name in "abcdefg"}
    path = tmp_path_factory.mktemp("members") / "members.dta"
    pd.DataFrame(table).round(2).to_stata(
        path,
        write_index=False,
        variable_labels=LABELS,
        value_labels={"q4": {1: "male", 2: "female"}},
    )
    return path


@pytest.fixture(scope="module")
def run(run_table, members):
    return run_table(members, *QUICK, "data.features=q1,q2,q3", "data.categorical=q5", k=3)


def test_an_outcome_is_shown_unasked_though_others_differ_more(run):
    brief, lab = written(run, "report.style=brief"), written(run)
    assert "| Share | Churn (rate) |" in brief
    assert "| 120 | 40% | 10% |" in brief and "| 80 | 27% | 25% |" in brief
    assert "(40%). Churn (rate): 10%." in lab
    assert "| Churn | 12 (10%) | 20 (20%) | 20 (25%) |" in lab


def test_one_child_is_not_a_yes(run):
    text = visible(run, written(run))
    assert "children is 1 for 100%" in text and "rate of children" not in text


def test_a_currency_stands_before_both_numbers(run):
    assert "$50 against $67" in visible(run, written(run))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("style", ["lab", "brief"])
def test_the_labels_of_a_stata_file_replace_every_name(run, language, style):
    text = visible(run, written(run, f"report.style={style}", language=language))
    assert "male" in text and not [name for name in LABELS if name in text]


def test_a_brief_speaks_of_segments_and_not_of_k(run):
    text = visible(run, written(run, "report.style=brief"))
    assert "K =" not in text and "clusters" not in text
    assert "簇" not in visible(run, written(run, "report.style=brief", language="zh"))


def test_a_medium_cluster_is_also_named_by_what_marks_it(run):
    low, medium, high = cluster_names(run)
    assert medium.startswith("Medium") and medium.endswith("high weekly hours")
    assert "hours" not in low + high


def test_brackets_that_tell_two_columns_apart_are_no_unit():
    labels = {"a": "score (before)", "b": "score (after)", "c": "age (years)"}
    subject = Subject("row", "rows", labels)
    assert subject.without_unit("a") == ("score (before)", "")
    assert subject.without_unit("c") == ("age", "years")


def test_the_data_is_not_said_to_favour_a_k_over_one_that_was_never_compared(run_table, members):
    far, near = (written(run_table(members, *QUICK, "data.features=q1,q2,q3", k=k)) for k in (9, 4))
    assert "beyond the range that was compared" in far and "the data favours" not in far
    assert "beyond the range" not in near and "the data favours" in near


def test_criteria_that_all_pick_the_last_k_are_said_to_be_cut_short(run):
    assert "All of them pick K = 3." in written(run) and "range ends" not in written(run)
    selection = run.results.selection.model_copy(update={"k_max": 3})
    cut = replace(run, results=run.results.model_copy(update={"selection": selection}))
    assert "That is where the range ends" in written(cut)


def test_the_template_names_of_the_first_release_still_work(run, tmp_path):
    (tmp_path / "whole.md.j2").write_text(
        """# {{ k }} {{ n }} {{ d }} {{ results.k }} {{ model.distance }} {{ config.seed }}
{{ manifest.fingerprint }} {{ details.plane.kind }} {{ "*a*" | markdown }}
{% for one in findings %}{{ one.code }} {{ one.headline }} {{ one.detail }} {{ one.advice }}
{% endfor %}
{{ section("results") }}{{ subsection("profiles") }}{{ say("summary.divided") }}
{{ paragraph("summary.divided") }}{{ bullets("summary.divided") }}{{ steps("summary.divided") }}
{{ figure("results.scatter") }}{{ formula("x") }}{{ listing("x") }}{{ about_clusters.sizes() }}
{{ [about_data, about_k, about_profiles, about_classes, about_studies, about_runs]
   | select("defined") | list | length }} passages
""",
        encoding="utf-8",
    )
    text = written(run, f"report.template={tmp_path / 'whole.md.j2'}")
    assert text.count("into 3 clusters by *age*") == 4 and "6 passages" in text


def test_unscaled_clusters_are_named_by_the_feature_that_divides_them(run_table, tmp_path):
    rng, group = np.random.default_rng(0), np.repeat([0, 1, 2], [50, 40, 30])
    table = {"pay": rng.normal(1000 + 500 * group, 90)}
    table |= {name: rng.normal(5 + 2 * (group == 1), 0.1) for name in ("cats", "dogs")}
    pd.DataFrame(table).round(2).to_csv(tmp_path / "pay.csv", index=False)
    run = run_table(tmp_path / "pay.csv", *QUICK, "prep.scale=none", k=3)
    names = [name.split(",")[0] for name in cluster_names(run)]
    assert names == ["Low pay", "Medium pay", "High pay"]
