"""Following the README and each guide, block by block, gives what the page promises."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from paths import BARE, ROOT
from run_folders import read_rows, without_worker

from kmeans_report import load
from kmeans_report.stages.render.outline import compose

CHEAP = {"run": BARE, "render": ["report.formats=mat"]}  # no figures


def steps(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    text = text.replace("py -m kmeans_report", "kmeans-report")
    for kind, block in re.findall(r"```(\w*)\n(.*?)```", text, re.DOTALL):
        if kind in ("sh", "powershell"):
            lines = (shlex.split(line, comments=True) for line in block.splitlines())
            yield from (("command", words[1:]) for words in lines if "kmeans-report" in words[:1])
        else:
            yield kind, block


@pytest.fixture
def follow(cli):
    """Does the steps, and gives what each command printed."""

    def do(page_steps):
        said = []
        for kind, step in page_steps:
            if kind == "command":
                bare = [f"--set={one}" for one in CHEAP.get(step[0], ())]
                said.append(without_worker(cli)(*step, *bare))
                assert said[-1].code == 0, (step, said[-1])
            elif kind == "yaml":
                config = yaml.safe_load(Path("config.yaml").read_bytes())
                for key, value in yaml.safe_load(step).items():
                    config[key] = config.get(key, {}) | value if isinstance(value, dict) else value
                Path("config.yaml").write_text(yaml.safe_dump(config))
            elif kind == "markdown":
                Path("notes.md").write_text(step, encoding="utf-8")
        return said

    return do


def test_the_readme(follow):
    _, run = follow(steps("README.md"))
    assert run.out.startswith("Clusters    1  61 flowers")
    assert len(run.out.splitlines()) <= 24


@pytest.mark.parametrize(
    ("page", "comment", "author", "notes"),
    [
        ("docs/student.md", "the same seed", "Your name", "Two of the three species overlap"),
        ("docs/quickstart.zh.md", "随机种子", "你的姓名", "三个品种中有两个部分重叠"),
    ],
)
def test_the_students_guide(follow, tmp_path, page, comment, author, notes):
    shutil.copy(ROOT / "data/iris.csv", tmp_path)
    init, *rest = steps(page)
    follow([init])
    config = (tmp_path / "config.yaml").read_text(encoding="utf-8")
    assert comment in config
    assert "formats: [html, docx]" in config
    assert "Reproduced" in follow(rest)[-1].out
    done = load("latest")
    assert (done.results.sizes, done.config.report.author) == ([61, 50, 39], author)
    assert notes in compose(done)


def test_the_tutors_guide(follow, tmp_path):
    shutil.copy(ROOT / "data/iris.csv", tmp_path)
    solve, *rest = steps("docs/tutor.md")
    [solution] = follow([solve])
    shutil.copytree(solution.path, tmp_path / "s02" / "run")
    shutil.make_archive(tmp_path / "submissions" / "s02", "zip", tmp_path / "s02")
    follow(rest)
    [verdict] = read_rows(tmp_path / "verdicts.csv")
    assert (verdict["verdict"], verdict["sizes"]) == ("reproduced", "53 50 47")


def test_the_analysts_guide(follow, tmp_path, monkeypatch):
    page = list(steps("docs/analyst.md"))
    second = next(at for at, (_, step) in enumerate(page) if "sales.csv" in step)
    for name in ("customers.csv", "february.csv"):
        shutil.copy(ROOT / "data/customers.csv", tmp_path / name)
    _, run, _, assign = follow(page[:second])
    assert dict(page)[""] in run.out
    assert re.search(r"130 .* Big spenders", assign.out)

    names = {}
    exec(dict(page)["python"].replace('"brief"', '"brief", "report.formats": []'), names)
    assert names["customers"]["segment"].value_counts().tolist() == [259, 221, 190, 130]

    (tmp_path / "sales").mkdir()
    monkeypatch.chdir(tmp_path / "sales")
    rng = np.random.default_rng(0)
    dates = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 182, 400), "D")
    sales = pd.DataFrame(
        {"customer": rng.integers(0, 60, 400), "date": dates, "amount": rng.integers(5, 90, 400)}
    )
    sales[dates.month < 6].to_csv("sales.csv", index=False)
    sales[dates.month == 6].to_csv("june.csv", index=False)
    assert "Moved" in follow(page[second:])[-1].out
