import gc
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from paths import BARE

import kmeans_report
from kmeans_report.cli import main


def pytest_configure():
    # On tables this small, the threads of BLAS and OpenMP only spin, and slow the other workers.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    gc.set_threshold(500_000)  # as the program does


@dataclass(frozen=True)
class Outcome:
    code: int
    out: str
    err: str

    @property
    def path(self):
        """What the command wrote: the last line of its output."""
        assert self.out, self.err
        return Path(self.out.splitlines()[-1]).resolve()


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Run the real command in this process, in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def invoke(*args):
        capsys.readouterr()
        code = main([str(arg) for arg in args])
        return Outcome(code, *capsys.readouterr())

    return invoke


@pytest.fixture
def no_figures(monkeypatch):
    """For tests that read only the words of a report."""
    monkeypatch.setattr("kmeans_report.stages.render.figures.draw_figures", lambda *_: "")


@pytest.fixture(scope="session")
def run_table(tmp_path_factory):
    """Run a table or a config, without documents or studies unless they are asked for."""

    def invoke(path, *overrides, k=None):
        asked = {override.partition("=")[0] for override in overrides}
        bare = [setting for setting in BARE if setting.partition("=")[0] not in asked]
        out = tmp_path_factory.mktemp("runs")
        return kmeans_report.run(path, k=k, set=[*bare, *overrides], out=out)

    return invoke
