"""What the author adds: cover, names, notes and templates."""

import re
import shutil

import docx
import pytest
from markdown_it import MarkdownIt
from paths import BARE, ROOT
from PIL import Image
from pypdf import PdfReader
from reading import LANGUAGES, assert_sound, visible, written

from kmeans_report.errors import InputError

IRIS = ROOT / "configs" / "iris_k3.yaml"


@pytest.fixture(scope="module")
def iris(run_table):
    return run_table(IRIS, "select_k.max=4")


@pytest.fixture
def with_notes(iris, tmp_path):
    def report(text, *overrides, encoding="utf-8", language="en"):
        (tmp_path / "notes.md").write_bytes(text.encode(encoding))
        return written(iris, f"report.notes={tmp_path / 'notes.md'}", *overrides, language=language)

    return report


def sections(report):
    parts = re.split(r"(?m)^## (?:\d+ )?(.*)\n", report)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_cover_and_given_names(iris):
    cover = ["report.author=A. *Student*", "report.student_id=007", "report.course=数据挖掘"]
    report = written(iris, *cover, "report.cluster_names={2: Setosa, 5: Spare}")
    text = visible(iris, report)
    assert "Author: A. *Student*\nStudent ID: 007\nCourse: 数据挖掘" in text
    assert "| 2 | Setosa | 50 |" in report
    assert "Spare" not in text


def test_notes_go_under_their_headings_in_either_language(with_notes):
    notes = (
        "# My lab\n\n## 一、实验目的\n\nWhy.\n\n## 9. conclusion:\n\nSo.\n\n### Data\n\nNested.\n\n"
        "Reflections\n---\n\nLearnt.\n\n```\n# Purpose\n```\n\n## 各簇画像\n\nPortraits.\n"
    )
    report = sections(with_notes(notes))
    assert report["Purpose"].startswith("\nWhy.\n")
    assert report["Conclusion"].startswith("\nSo.\n\n#### Data\n\nNested.\n")
    assert report["Reflections"] == "\nLearnt.\n\n```\n# Purpose\n```\n\n"
    assert "Cluster profiles\n\nPortraits." in report["Results"]
    assert "Author's notes" not in report


@pytest.mark.parametrize("omit", ["[]", "reflections,reproducibility,references,appendix"])
def test_text_under_no_known_heading_is_kept(with_notes, omit):
    notes = "Opening.\n\n## Thanks\n\nTo all.\n\n## Round by round\n\nNo such study."
    stray = sections(with_notes(notes, f"report.omit={omit}"))["Author's notes"]
    assert stray.split() == notes.replace("## ", "### ").split()


def test_untouched_notes_add_nothing(iris, with_notes):
    assert with_notes("<!-- Hint -->\n## Purpose\n<!-- a\n\nb -->\n## Reflections\n") == written(
        iris
    )
    assert "Reflections" not in sections(written(iris))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_notes_as_windows_saves_them(with_notes, encoding):
    text = "通过这次实验，我理解了初始中心对聚类结果的影响。"
    report = with_notes(f"## 心得体会\r\n\r\n{text}\r\n", encoding=encoding, language="zh")
    assert sections(report)["心得体会"].strip() == text


@pytest.mark.parametrize("ending", ["```python\nleft open", "$$\nleft open", "<!-- left open"])
def test_notes_are_only_text(iris, with_notes, ending):
    notes = (
        "## Purpose\n\n{{ 7 * 7 }} {% raw %} <script>x</script> `<b>` $a<b$\n\n"
        f"![mine](../photo.png) !![far](https://example.org/a.png) <img src=b.png>\n\n{ending}"
    )
    report = with_notes(notes)
    text = visible(iris, report)
    assert "{{ 7 * 7 }} {% raw %} <script>x</script> <b> a< b" in text
    assert "mine far <img src=b.png>" in text
    assert_sound(iris, report)
    # report.md is also opened in viewers that do allow HTML.
    page = MarkdownIt("commonmark").render(report)
    assert "<script" not in page
    assert all(source.startswith('"figures/') for source in re.findall(r"<img src=(\S+)", page))


def test_a_file_replaces_its_namesake_or_the_outline(iris, tmp_path):
    (tmp_path / "purpose.md.j2").write_text('{{ section("purpose") }}K is {{ k }}.\n', "utf-8")
    report = sections(written(iris, f"report.template={tmp_path / 'purpose.md.j2'}"))
    assert report["Purpose"].strip() == "K is 3."
    assert "Results" in report

    (tmp_path / "brief.j2").write_text("# {{ config.report.title }}\n{{ 'a*b*' }}", "utf-8")
    report = written(iris, f"report.template={tmp_path / 'brief.j2'}", "report.title=#1")
    assert report == "# \\#1\na\\*b\\*\n"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_folder_replaces_single_sentences(iris, tmp_path, language):
    folder = tmp_path / "sentences" / language
    folder.mkdir(parents=True)
    (folder / "purpose.yaml").write_text('aim: "Our {k} aims:"', "utf-8")
    usual = written(iris, language=language).splitlines()
    changed = written(iris, f"report.template={tmp_path}", language=language).splitlines()
    (line,) = [new for old, new in zip(usual, changed, strict=True) if old != new]
    assert line.startswith("Our 3 aims:")


@pytest.mark.parametrize(
    "source", ["{{ results.nothing }}", "{{ quality.pca }}", "{{ say('a.b') }}"]
)
def test_a_missing_value_in_a_template_is_an_error(iris, tmp_path, source):
    (tmp_path / "mine.j2").write_text(source, "utf-8")
    with pytest.raises(InputError, match=r"report\.template: .*mine\.j2"):
        written(iris, f"report.template={tmp_path / 'mine.j2'}")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("report.axes=sepal_lenght,petal_width", "Did you mean sepal_length?"),
        ("report.axes=petal_width", "two"),
        ("report.axes=petal_width,Petal.Width", "two different"),
        ("report.axes=2,3", "Name two of: sepal_length"),
        ("report.notes=absent.md", "absent.md"),
        ("report.template=absent.j2", "absent.j2"),
        ("report.template=broken.j2", "line 2"),
        ("report.template=empty", "holds nothing that replaces a template"),
    ],
)
def test_bad_settings_are_refused_before_the_run(cli, tmp_path, setting, message):
    (tmp_path / "broken.j2").write_text("# Title\n{% if %}", "utf-8")
    (tmp_path / "empty").mkdir()
    outcome = cli("run", IRIS, "--set", setting)
    assert outcome.code == 2
    assert message in outcome.err
    assert not list(tmp_path.glob("runs/*"))


def test_axes_are_named_as_loosely_as_columns(run_table):
    run = run_table(IRIS, "report.formats=[md]", "report.axes=Petal.Width，sepal length")
    assert re.search(
        r"by .petal.width.* and .sepal.length", (run.path / "report.md").read_text("utf-8"), re.I
    )
    assert (run.path / "figures" / "scatter_axes.png").exists()


@pytest.mark.parametrize("heading", ["Purpose (replace)", "一、实验目的（替换）"])
def test_notes_can_replace_a_sections_text(iris, with_notes, heading):
    report = sections(with_notes(f"## {heading}\n\nMine.\n\n## Environment\n\nMy laptop.\n"))
    assert report["Purpose"].strip() == "Mine."
    assert report["Environment"] == "\nMy laptop.\n" + sections(written(iris))["Environment"]
    assert with_notes(f"## {heading}\n") == written(iris)


def test_pictures_in_notes_travel_with_the_run(cli, tmp_path):
    (tmp_path / "mine" / "图 片").mkdir(parents=True)
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "My camera"})  # taken sideways
    Image.new("RGB", (4000, 30), "red").save(tmp_path / "mine" / "图 片" / "a (1).jpg", exif=exif)
    notes = "## Purpose\n\nSee ![<b>](图%20片/a (1).jpg) and `![x](y.png)`.<!-- ![x](z.png) -->"
    (tmp_path / "mine" / "notes.md").write_text(notes, "utf-8")
    (tmp_path / "short.j2").write_text('# T\n\n{{ section("purpose") }}', "utf-8")
    settings = [f"--set={one}" for one in (*BARE, "report.notes=mine/notes.md")]
    folder = cli("run", IRIS, *settings).path
    shutil.rmtree(tmp_path / "mine")
    formats = "--set=report.formats=md,html,docx,pdf"
    assert cli("render", folder, formats, "--set=report.template=short.j2").code == 0

    (link,) = re.findall(r"!\[.*\]\((.+)\)\n", (folder / "report.md").read_text("utf-8"))
    assert Image.open(folder / link).size == (30, 4000)
    assert b"My camera" not in (folder / link).read_bytes()
    assert "data:image/jpeg" in (folder / "report.html").read_text("utf-8")
    assert docx.Document(folder / "report.docx").inline_shapes[0].height.cm < 12
    assert len(PdfReader(folder / "report.pdf").pages[1].images) == 1


@pytest.mark.parametrize(
    ("link", "message"),
    [("../private.png", "outside the folder"), ("gone.png", "gone.png"), ("notes.md", "not a PNG")],
)
def test_a_picture_that_cannot_be_copied_is_named(cli, tmp_path, link, message):
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.md").write_text(f"![]({link})", "utf-8")
    outcome = cli("run", IRIS, "--set", "report.notes=mine/notes.md")
    assert outcome.code == 2 and message in outcome.err
    assert not list(tmp_path.glob("runs/*"))
