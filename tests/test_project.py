"""The repository keeps its own promises: layers, examples, links and packaging."""

import ast
import re
import shutil
import tomllib
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from paths import ROOT

PACKAGE = ROOT / "kmeans_report"
# A module may import from its own layer and those above it in this list.
LAYERS = [
    "errors limits files",
    "engine",
    "config",
    "records",
    "language",
    "tables",
    "run_folder",
    "stages.prep",
    "stages.select_k",
    "stages.restarts",
    "stages.analyse",
    "stages.render",
    "pipeline",
    "api estimator",
    "commands",
    "cli __main__ frames",
]


def imports():
    """Each module of the package, and the package's modules that it imports, however late."""
    files = {
        ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
        if path != PACKAGE / "__init__.py"
    }
    graph = {name: set() for name in files}
    for name, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("kmeans_report"):
                for alias in node.names:
                    full = f"{node.module}.{alias.name}".removeprefix("kmeans_report.")
                    graph[name] |= {full if full in files else full.rpartition(".")[0]} - {""}
    return graph


def layer(module):
    levels = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
    return next(levels[name] for name in levels if f"{module}.".startswith(f"{name}."))


def test_imports_run_one_way():
    graph = imports()
    assert [(a, b) for a in graph for b in graph[a] if layer(b) > layer(a)] == []
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)  # raises on a cycle


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    names = Counter(
        node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_render_computes_nothing():
    drawing = [used for name, used in imports().items() if name.startswith("stages.render")]
    assert [
        name for name in set().union(*drawing) if name.startswith(("engine", "stages.analyse"))
    ] == []


def code_blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))


@pytest.fixture
def clone(cli, tmp_path):
    for folder in ("configs", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return cli


def test_the_python_example(clone):
    names = {}
    exec(code_blocks("docs/python.md", "python"), names)
    assert names["done"].results.sizes == [61, 50, 39]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", text):
            target = page.parent / (name or page.name)
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, name, anchor)


def test_every_package_and_example_is_shipped():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"][
        "setuptools"
    ]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in PACKAGE.rglob("__init__.py")}
    assert found <= set(listed["packages"])
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"\.\./configs/(\w+\.yaml)", manual)
    assert sorted(examples) == listed["package-data"]["kmeans_report.configs"]
