"""`studies.own`: the verdict on labels from the author's own program."""

import numpy as np
import pytest
import scipy.io
from paths import BARE

from kmeans_report import InputError
from kmeans_report.stages.render.advice import advice
from kmeans_report.stages.render.outline import compose

# Three pairs on a line. At K = 2 the middle pair is best off with the left one.
X = [0, 1, 10, 11, 22, 23]
BEST, WORSE, UNFINISHED = [0, 0, 0, 0, 1, 1], [0, 0, 1, 1, 1, 1], [0, 1, 1, 1, 1, 1]
RAW = ("prep.scale=none", "select_k.gap_references=2")


@pytest.fixture
def line(tmp_path):
    rows = "".join(f"{name},{x}\n" for name, x in zip("abcdef", X, strict=True))
    (tmp_path / "line.csv").write_text(f"name,x\n{rows}g,\n")
    return tmp_path / "line.csv"


def files(folder, **contents):
    for name, lines in contents.items():
        (folder / f"{name}.csv").write_text("".join(f"{line}\n" for line in lines))
    return "studies.own=" + ",".join(str(folder / f"{name}.csv") for name in contents)


def test_each_verdict(run_table, line):
    own = files(line.parent, a=BEST, b=WORSE, c=UNFINISHED, d=[0, 0, 1, 1, 2, 2])
    run = run_table(line, *RAW, own, k=2)
    found = [(one.verdict, one.sse, one.differing) for one in run.results.studies.own]
    assert found == [
        ("agrees", 101.5, 0),
        ("local_optimum", 145.5, 2),
        ("no_fixed_point", 337.2, 3),
        ("local_optimum", 1.5, 2),
    ]
    report = compose(run)
    for said in (
        "`a.csv` agree with this run",
        "`b.csv` are another local optimum: a fixed point, with a higher SSE",
        "`c.csv` are no fixed point of k-means: another round would move 1 row, beginning with b.",
        "`d.csv` are a local optimum for K = 3",
    ):
        assert said in report
    assert "before their preparation" not in report
    assert [name for name in "abcd" if f"`{name}.csv`" in advice(run)] == ["c"]


def test_the_author_may_do_better_than_a_given_start(run_table, line):
    run = run_table(line, *RAW, "restarts.start=[a,c]", files(line.parent, mine=BEST))
    assert "and a better one" in compose(run)


def test_labels_as_programs_write_them_verify_from_the_folder(cli, line):
    named = [f"{name},{label + 7}" for name, label in zip("abcdef", BEST, strict=True)]
    own = files(
        line.parent,
        shuffled=["name,cluster", *named[3:], *named[:3]],
        savetxt=[f"{label:.18e}" for label in BEST],
        pandas=[",0", *(f"{i},{label}" for i, label in enumerate(BEST))],
        结果=[*BEST, 1],  # with a label for the row that the run left out
        标签=[",".join(map(str, BEST))],
    )
    scipy.io.savemat(line.with_name("idx.mat"), {"idx": np.array(BEST)[:, None] + 1.0})
    settings = (*BARE, *RAW, f"{own},idx.mat")
    done = cli("run", line, "-k", 2, *(word for one in settings for word in ("--set", one)))
    assert (done.path / "results.json").read_text("utf-8").count('"agrees"') == 6
    for path in line.parent.glob("*.*"):
        path.unlink()
    assert cli("verify", done.path, "--time-limit", 0).code == 0


def test_labels_from_unscaled_features_are_told_apart(run_table, tmp_path):
    rng = np.random.default_rng(0)
    wide, narrow = rng.random(40) * 1000, np.arange(40) % 2 + rng.random(40) / 10
    np.savetxt(tmp_path / "t.csv", np.c_[wide, narrow], delimiter=",", header="a,b", comments="")
    unscaled = run_table(tmp_path / "t.csv", *RAW, k=4).path / "clustered_result.csv"
    run = run_table(tmp_path / "t.csv", f"studies.own={unscaled}", k=4)
    assert "before their preparation" in compose(run) and "prep.scale: none" in advice(run)


@pytest.mark.parametrize(
    ("lines", "message"),
    [(BEST[:4], "the counts must agree"), (["name,cluster", "a,1", "b,2"], "no label for 4 of")],
)
def test_labels_for_other_rows_are_refused(run_table, line, lines, message):
    with pytest.raises(InputError, match=message):
        run_table(line, *RAW, files(line.parent, mine=lines), k=2)
