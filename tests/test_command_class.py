"""verify on what a class hands in."""

import random
import shutil
import zipfile
from pathlib import Path

import docx
import pytest
from run_folders import contents, copy_run, edit, edit_json, read_rows, shops, write_table

from kmeans_report.commands.verify import archives
from kmeans_report.commands.verify.against import table_differences
from kmeans_report.commands.verify.headlines import headlines, markdown_text, misquotes
from kmeans_report.config.data import DataConfig
from kmeans_report.stages.render.outline import compose


def labelled_shops():
    """Four of the 36 labels are wrong, so the accuracy is 88.9%."""
    header, *rows = shops()
    kinds = "b" * 4 + "a" * 14 + "b" * 12 + "c" * 6
    return [[*header, "class"]] + [[*row, kind] for row, kind in zip(rows, kinds, strict=True)]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return write_table(tmp_path_factory.mktemp("set") / "shops.csv", labelled_shops())


@pytest.fixture(scope="module")
def run(run_table, table):
    return run_table(table, "report.student_id=2024001", "select_k.max=4", k=3)


@pytest.fixture(scope="module")
def text(run):
    return markdown_text(compose(run))


@pytest.fixture
def marks(cli):
    """Verify, and return the rows of the CSV by the name of the entry in class/."""

    def invoke(path, *options):
        cli("verify", path, "--csv", "marks.csv", *options or ("--time-limit", 0))
        rows = read_rows(Path("marks.csv"))
        return {Path(row["run"].partition("class")[2]).parts[1]: row for row in rows}

    Path("class").mkdir()
    return invoke


class GbkName(zipfile.ZipInfo):
    """As Explorer writes a name on a Chinese Windows."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("gbk"), self.flag_bits


def zipped(path, files, entry=zipfile.ZipInfo):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(entry(name), content)


def word(path, text):
    document = docx.Document()
    for line in filter(None, text.splitlines()):
        paragraph = document.add_paragraph()
        for start in range(0, len(line), 40):  # Word cuts its text anywhere, numbers included
            paragraph.add_run(line[start : start + 40])
    document.save(path)
    return Path(path).read_bytes()


def test_a_download_of_a_whole_class(marks, run, run_table, table, text):
    files = {f"实验一/runs/{run.path.name}/{n}": data for n, data in contents(run.path).items()}
    files["实验一/实验报告.docx"] = word("own.docx", text.replace("88.9%", "96.7%"))
    files["__MACOSX/实验一/._实验报告.docx"] = files["实验一/~$实验报告.docx"] = b"clutter"
    zipped("class/张三.zip", files, GbkName)
    copy_run(run, Path("class/friend/lab"))
    word("class/friend/lab/final.docx", "My own opening.\n" + text)
    rows = labelled_shops()
    cleaned = run_table(write_table(Path("cleaned.csv"), rows[:1] + rows[5:]), k=3)
    zipped("class/cleaner.zip", contents(cleaned.path))
    zipped("class/honest.zip", contents(run_table(table, k=3).path))
    word("class/honest.docx", "Nothing but my own words.")
    word("class/lone.docx", text)
    Path("class/torn.zip").write_bytes(Path("class/honest.zip").read_bytes()[:999])
    Path("class/packed.rar").write_bytes(b"Rar!")
    zipped("class/code.zip", {"main.py": b""})
    shutil.make_archive("download", "zip", ".", "class")

    found = marks("download.zip", "--against", table, "--time-limit", 0)
    assert {name: row["verdict"] for name, row in found.items()} == {
        **dict.fromkeys(["张三.zip", "friend", "honest.zip"], "reproduced"),
        **dict.fromkeys(["lone.docx", "torn.zip", "packed.rar", "code.zip"], "no run"),
        "cleaner.zip": "other table",
    }
    assert found["cleaner.zip"]["problem"] == "its table lacks 4 rows (1, 2, 3, 4)"
    assert "实验报告.docx: it shows 96.7% in place of accuracy 88.9%" in found["张三.zip"]["notes"]
    assert "final.docx: its headline numbers hold" in found["friend"]["notes"]
    assert "honest.docx: it no longer shows SSE" in found["honest.zip"]["notes"]
    assert "numbers hold" in found["lone.docx"]["notes"]
    assert {name for name, row in found.items() if "very same" in row["notes"]} == {
        "张三.zip",
        "friend",
    }


def test_a_students_own_folder_is_one_submission(cli, run, text):
    copy_run(run, Path("runs", run.path.name))
    Path("data").mkdir()
    word("Lab 1.docx", text)
    done = cli("verify", ".", "--time-limit", 0)
    assert done.code == 0 and "Lab 1.docx: its headline numbers hold" in done.out


def test_a_long_computation_is_stopped_and_the_next_one_runs(marks, run):
    slow, _ = (copy_run(run, Path("class", name)) for name in ("a", "b"))
    draw = random.Random(0)
    rows = [[f"s{i}", draw.random(), draw.random(), "a"] for i in range(20_000)]
    write_table(slow / "input" / "shops.csv", [labelled_shops()[0], *rows])
    edit(slow / "config.yaml", "\nk: 3", "\nk: 900")
    edit(slow / "config.yaml", "count: 20", "count: 10000")
    edit_json(Path("class/b/run.json"), format=99)
    found = marks("class", "--time-limit", 1)
    assert found["a"]["verdict"] == "not checked" and "after 1 s" in found["a"]["problem"]
    assert found["b"]["verdict"] == "broken" and "format 99" in found["b"]["problem"]


def test_a_zip_file_stays_within_its_folder_and_the_limits(marks, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(archives, "ZIP_BYTES", 5000)
    zipped("class/up.zip", {"../../out.txt": b""})
    zipped("class/back.zip", {"..\\..\\out.txt": b""})
    zipped("class/root.zip", {(tmp_path / "out.txt").as_posix(): b""})
    zipped("class/large.zip", {"a": bytes(5001)})
    zipped("class/deep.zip", {"a.txt": b""})
    for _ in range(archives.MOST_NESTED):
        zipped("class/deep.zip", {"a.zip": Path("class/deep.zip").read_bytes()})
    causes = {
        "up": "outside",
        "back": "outside",
        "root": "no run",
        "large": "limit",
        "deep": "deep",
    }
    found = marks("class")
    assert all(cause in found[f"{name}.zip"]["problem"] for name, cause in causes.items())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class", "marks.csv"]


def test_one_changed_mention_of_a_number_is_found_and_honest_edits_are_not(run, text):
    expected = headlines(run)
    assert len(expected) == 3
    honest = [text, text.replace("88.9%", "88.89%"), f"I expected 96.7%.\n{text}", text * 2]
    assert [misquotes(one, expected) for one in honest] == [[]] * 4
    (fault,) = misquotes(text.replace("88.9%", "96.7%", 1) + "88.9%", expected)
    assert fault == "shows 96.7% in place of accuracy 88.9%"
    assert "cluster sizes 18, 12, 6" in misquotes(text.replace("18", "19"), expected)[0]


def differences(tmp_path, ours, theirs, **options):
    paths = (
        write_table(tmp_path / "a.csv", ours),
        write_table(tmp_path / "b.csv", theirs, **options),
    )
    return table_differences(*(DataConfig(path=path) for path in paths))


def test_a_table_saved_in_another_way_is_the_same_table(tmp_path):
    header, *rows = shops()
    saved = [[name, *(f"{x:.4f}".replace(".", ",") for x in rest)] for name, *rest in rows[::-1]]
    faults, notes = differences(
        tmp_path, [header, *rows], [["门店", "人数", "销量"], *saved], delimiter=";"
    )
    assert not faults and len(notes) == 2


@pytest.mark.parametrize("seed", range(5))
def test_deleted_and_changed_rows_are_named_though_the_rest_were_renumbered(tmp_path, seed):
    draw = random.Random(seed)
    rows = [[round(draw.uniform(1, 9), 3) for _ in range(3)] for _ in range(40)]
    changed, *gone = draw.sample(range(40), 4)
    kept = [[99, *row[1:]] if i == changed else row for i, row in enumerate(rows) if i not in gone]
    tables = (
        [["id", *"xyz"], *([i, *row] for i, row in enumerate(some, 1))] for some in (rows, kept)
    )
    (fault,), _ = differences(tmp_path, *tables)
    assert f"lacks 3 rows ({', '.join(str(i + 1) for i in sorted(gone))})" in fault
    assert f"changes 1 row ({changed + 1}), first x from '{rows[changed][0]}' to '99'" in fault
