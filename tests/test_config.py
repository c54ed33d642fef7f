"""The config as people type it."""

import re
from pathlib import Path

import pytest
import yaml
from paths import ROOT

from kmeans_report import limits
from kmeans_report.config import schema as config_schema
from kmeans_report.config.dump import dump_config
from kmeans_report.config.file import load_config, override
from kmeans_report.errors import InputError

DATA = "data:\n  path: table.csv\n"


def typed(folder, text, *overrides, encoding="utf-8"):
    path = folder / "lab.yaml"
    path.write_bytes(text.encode(encoding))
    return load_config(path, overrides)


def value_at(config, key):
    for word in key.split("."):
        config = getattr(config, word)
    return config


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("seed", "010", 10),
        ("k", "Auto", "auto"),
        ("k", "３", 3),
        ("k", "", "auto"),
        ("data.id", "No", "No"),
        ("data.label", "null", "none"),
        ("data.features", "[No, 2024, 010, null]", ["No", "2024", "010", "null"]),
        ("data.exclude", "a, b", ["a", "b"]),
        ("data.exclude", "none", []),
        ("data.header", "1", 1),
        ("data.header", "no", False),
        ("data.separator", '"\\t"', "tab"),
        ("data.separator", "';'", ";"),
        ("data.decimal", "comma", ","),
        ("prep.scale", "Z-Score", "zscore"),
        ("prep.pca", "85%", 0.85),
        ("prep.pca", "2", 2),
        ("restarts.tol", "1e-6", 1e-6),
        ("restarts.polish", "off", False),
        ("restarts.start", "k-means++", "kmeans++"),
        ("restarts.start", "[6, 012, 27]", ["6", "012", "27"]),
        ("restarts.start", "6,12", ["6", "12"]),
        ("restarts.start", "[[3, 3], [6, 2.5]]", [[3, 3], [6, 2.5]]),
        ("studies.k", "4", [4]),
        ("report.formats", "HTML，pdf", ["html", "pdf"]),
        ("report.formats", "[]", []),
        ("report.student_id", "0020260001", "0020260001"),
        ("report.cluster_names", "[Big, No]", {1: "Big", 2: "No"}),
        ("report.cluster_names", "{2: Small}", {2: "Small"}),
        ("report.labels", "{0: 否, id=3: No, 花萼: a b}", {"0": "否", "id=3": "No", "花萼": "a b"}),
        ("report.cover", "none", {}),
    ],
)
def test_values_in_a_file_and_on_the_command_line(tmp_path, key, text, value):
    section, _, leaf = key.rpartition(".")
    lines = {"": f"{leaf}: {text}", "data": f"  {leaf}: {text}"}
    in_file = typed(tmp_path, DATA + lines.get(section, f"{section}:\n  {leaf}: {text}"))
    assert value_at(in_file, key) == value
    assert type(value_at(in_file, key)) is type(value)
    assert typed(tmp_path, DATA, f"{key}={text}") == in_file
    assert override(in_file, []) == in_file
    assert typed(tmp_path, dump_config(in_file, tmp_path)) == in_file


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("k: 3\nk: 4", "line 4: k is given twice, first on line 3"),
        ("prep:\n  scael: none", "line 4: unknown key prep.scael. Did you mean scale"),
        ("scale: none", "line 3: unknown key scale. Did you mean prep.scale"),
        ("prep.scale: none", "line 3: write prep.scale on two lines"),
        ("prep: none", "line 3: prep is a section"),
        ("k：3", "line 3: k has a full-width colon"),
        ("  id：no", "line 3: id has a full-width colon"),
        ("report:\n  title: With\n    k=3\nseed: x", "line 6: seed is 'x'"),
        ("report:\n  labels: [a, b]", r"line 4.*such as \{a: b\}"),
        ("prep:\n  scale=none", "line 4: scale has an equals sign"),
        ("k:3", "line 3: k has no space"),
        ('report:\n  notes: "raw\\table.md"', "line 4: in double quotes a backslash"),
        ('report:\n  notes: "C:\\Users\\me"', "(?s)line 4.*single quotes"),
        ("prep:\n\tscale: none", "(?s)line 4.*Use spaces"),
        ("  exclude: [a, b\nk: 3", "(?s)line 3.*Close the bracket"),
        ("report:\n  title: Lab 1: k-means", "(?s)line 4.*in quotes"),
        ('report:\n  title: "\\UFFFFFFFF"', "line 4.*single quotes"),
        ("k: 2.5", "line 3: k is '2.5', but it takes 'auto' or a whole number"),
        ("k: true", "line 3: k is 'true'"),
        ("prep:\n  scale: minmx", "line 4.*Did you mean minmax"),
        ("prep:\n  pca: 1.0", "line 4.*1 for one component"),
        ("restarts:\n  tol: nan", "line 4.*finite"),
        ("restarts:\n  start: kmean++", "line 4.*Did you mean kmeans"),
        ("restarts:\n  start: [[1, 2], [3]]", "line 4.*one number for each feature"),
        ("  header: 0", "line 3.*rows count from 1"),
        ("  encoding: klingon", "line 3.*such as utf-8"),
        ("select_k:\n  min: 5\n  max: 4", "line 5 and .*line 4: select_k.min is 5"),
        ("prep:\n  whiten: true", "line 4: prep.whiten .* prep.pca is none"),
        ("k: 2\nrestarts:\n  start: [a, b, c]", "k is 2, but restarts.start gives 3"),
        ("k: 1001", "line 3.*limit of 1,000"),
        ("restarts:\n  count: 1000000", "line 4.*limit of 10,000"),
        ("k: " + "[" * 5000, "line 3.*limit of 10 levels"),
        ("k: &a [*a]", "limit of 10 levels"),
        ("k: [&a 1" + ", *a" * 101 + "]", "limit is 100 aliases"),
        ("k: !!python/object/apply:os.getcwd []", "line 3: YAML tags are not read"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_refused_by_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        typed(tmp_path, DATA + text)


@pytest.mark.parametrize("opening", ["", ">-\n    "])
@pytest.mark.parametrize("rest", ["k=3", "k:3", "seed：1"])
def test_a_wrapped_title_may_look_like_a_mistyped_key(tmp_path, opening, rest):
    config = typed(tmp_path, DATA + f"report:\n  title: {opening}Iris with\n    {rest} and more")
    assert config.report.title == f"Iris with {rest} and more"


def test_one_name_of_a_mapping_is_set_beside_the_others(tmp_path):
    text = DATA + "report:\n  labels:\n    label=1: ill\n  cluster_names: [Big, Small]"
    options = ["report.labels.Sepal.Length=花萼", "report.cluster_names.2=Tiny"]
    config = typed(tmp_path, text, *options, "data.missing.age=98, 99")
    assert config.report.labels == {"label=1": "ill", "Sepal.Length": "花萼"}
    assert config.report.cluster_names == {1: "Big", 2: "Tiny"}
    assert config.data.missing == {"age": ["98", "99"]}


def test_aliases_that_multiply_are_refused(tmp_path):
    levels = [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}' if i else '1'] * 10)}]" for i in range(9)]
    with pytest.raises(InputError, match="aliases expanded"):
        typed(tmp_path, DATA + "\n".join(levels))


@pytest.mark.parametrize(
    ("option", "message"),
    [("k", "key=value"), ("prep.scal=none", "Did you mean scale"), ("seed=-1", "at least 0")],
)
def test_a_bad_override_is_named(tmp_path, option, message):
    with pytest.raises(InputError, match=f"--set {option}: .*{message}"):
        typed(tmp_path, DATA, option)


def test_paths_start_from_the_config_or_the_working_folder(tmp_path):
    config = typed(tmp_path, "data:\n  path: raw\\table.csv", "report.notes=notes.md")
    assert config.data.path == tmp_path / "raw" / "table.csv"
    assert config.report.notes == Path.cwd() / "notes.md"
    assert "path: ../raw/table.csv" in dump_config(config, tmp_path / "run")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_config_saved_by_notepad(tmp_path, encoding):
    text = DATA + "report:\n\u3000\u3000title: 实验一：聚类分析\n"
    config = typed(tmp_path, text.replace("\n", "\r\n"), encoding=encoding)
    assert config.report.title == "实验一：聚类分析"


@pytest.mark.parametrize(
    "title", ["Lab: 1 # two", "null", "[draft]", "k=3 " * 60 + "x", "a\nk:3\n```\n", "a\x85b"]
)
def test_any_text_survives_saving(tmp_path, title):
    config = typed(tmp_path, DATA)
    config = config.model_copy(update={"report": config.report.model_copy(update={"title": title})})
    assert typed(tmp_path, dump_config(config, tmp_path)) == config


def test_the_manual_lists_every_key_with_its_default_and_keywords(tmp_path):
    manual = (ROOT / "docs/config.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w.]+)` \| (?:`(.*?)`|[a-z]+) \| (.*) \|$", manual, re.MULTILINE)
    assert [tuple(key.split(".")) for key, _, _ in rows] == list(config_schema.FIELDS)
    defaults = typed(tmp_path, DATA)
    for key, default, meaning in rows:
        if key != "data.path":
            assert value_at(defaults, key) == yaml.safe_load(default), key
        if key == "report.omit":
            meaning = (ROOT / "docs/report.md").read_text("utf-8")
        for word in config_schema.keywords(tuple(key.split("."))):
            assert word == default or f"`{word}`" in meaning, (key, word)
    for name in ("ROWS", "COLUMNS", "CELLS", "K", "RESTARTS", "YAML_VALUES"):
        assert f"| {getattr(limits, name):,} |" in manual
