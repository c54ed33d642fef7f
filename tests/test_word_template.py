"""The report on a school's Word template."""

import random
from dataclasses import replace

import docx
import pytest
from paths import BARE, ROOT
from school import school_template

from kmeans_report.config import changed
from kmeans_report.stages.render import figures, formats

IRIS = ROOT / "configs" / "iris_k3.yaml"
OUTLINE = "# 鸢尾花\n## 1 目的\n正文 {{author}}\n1. 步骤\n\n![](figures/elbow.png)\n\n|a|\n|-|\n"
DETAILS = {"author": "<张三> {{ 7*7 }}", "student_id": "007", "course": "数据挖掘"}


@pytest.fixture(scope="module")
def on_template(run_table, tmp_path_factory):
    run, folder = run_table(IRIS, "select_k.max=4"), tmp_path_factory.mktemp("word")
    figures.draw_figures(run, ["elbow"], folder)

    def write(template, **settings):
        config = changed(run.config, "report", word_template=template, **settings)
        document = formats.parse(OUTLINE, ["elbow"])
        warnings = formats.write_document("docx", document, replace(run, config=config), folder)
        return docx.Document(folder / "report.docx"), warnings

    return write


def test_the_schools_cover_styles_margins_and_header_are_kept(on_template, tmp_path):
    template = school_template(tmp_path / "school.docx")
    file, warnings = on_template(template, **DETAILS, cover={"班级": "三班"})
    assert warnings == []
    cells = [row.cells[1] for row in file.tables[0].rows]
    assert [cell.text for cell in cells[:3]] == [DETAILS["author"], "007", "三班"]
    assert cells[0].paragraphs[0].runs[0].underline
    assert file.sections[1].header.paragraphs[0].text == f"示例大学 数据挖掘 {DETAILS['author']}"
    lines = [line for line in file.paragraphs if line.text]
    texts = ["示例大学实验报告", "鸢尾花", "1 目的", "正文 {{author}}", "步骤", "教师评语："]
    assert [line.text for line in lines] == texts
    assert lines[2].style.style_id == "1" and lines[2]._p.pPr.numPr.numId.val == 0
    assert lines[3].style.base_style.style_id == "a"
    assert lines[3].style.paragraph_format.line_spacing is None  # the school's, by inheritance
    section = file.sections[1]
    room = section.page_width - section.left_margin - section.right_margin
    assert file.inline_shapes[0].width == pytest.approx(room, rel=1e-3)
    used = file.element.xpath("//w:pStyle/@w:val | //w:tblStyle/@w:val")
    assert set(used) <= {style.style_id for style in file.styles}
    numbering = file.part.numbering_part.element
    assert len(ids := numbering.xpath("w:num/@w:numId")) == len(set(ids))
    assert "updateFields" not in file.settings.element.xml


def test_the_report_may_stand_in_a_cell(on_template, tmp_path):
    file, _ = on_template(school_template(tmp_path / "school.docx", "cell"))
    assert file.tables[1].cell(0, 0).text.startswith("1 目的\n正文")


@pytest.mark.parametrize("ending", ["text", "page break", "section"])
def test_the_report_follows_the_templates_pages_after_one_break(on_template, tmp_path, ending):
    template = docx.Document()
    template.add_paragraph("Cover")
    {"page break": template.add_page_break, "section": template.add_section}.get(ending, str)()
    template.add_paragraph()
    template.save(tmp_path / "t.docx")
    file, _ = on_template(tmp_path / "t.docx")
    assert [line.text for line in file.paragraphs if line.text][:2] == ["Cover", "1 目的"]
    assert len(file.element.xpath("//w:br | //w:pageBreakBefore | //w:p//w:sectPr")) == 1


def test_a_template_of_styles_alone_gets_our_cover(on_template, tmp_path):
    docx.Document().save(tmp_path / "t.docx")
    file, warnings = on_template(tmp_path / "t.docx", **DETAILS)
    assert (file.paragraphs[0].text, file.paragraphs[0].style.name) == ("鸢尾花", "Title")
    assert warnings == []


def test_what_stays_unfilled_or_unplaced_is_said(on_template, tmp_path):
    file, warnings = on_template(school_template(tmp_path / "school.docx"), cover={"Tutor": "T"})
    assert [row.cells[1].text for row in file.tables[0].rows][:3] == ["", "", "{{班级}}"]
    unknown, blank, lost = warnings
    assert "{{班级}}" in unknown and "report.author" in blank and "{{Tutor}}" in lost


def test_placeholders_are_found_however_word_splits_them(on_template, tmp_path):
    rng, template = random.Random(5), docx.Document()
    text = "a {{course}}{{ Student ID }} b ｛｛课程｝｝{{other}}"
    for _ in range(60):
        line, cuts = template.add_paragraph(), sorted(rng.choices(range(len(text)), k=6))
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            line.add_run(text[start:end])
    template.save(tmp_path / "t.docx")
    file, _ = on_template(tmp_path / "t.docx", **DETAILS)
    assert {line.text for line in file.paragraphs[:60]} == {"a 数据挖掘007 b 数据挖掘{{other}}"}


def test_the_template_travels_with_the_run(cli, tmp_path):
    template = school_template(tmp_path / "school.docx")
    settings = [f"--set={one}" for one in (*BARE, "report.word_template=school.docx")]
    folder = cli("run", IRIS, *settings).path
    template.unlink()
    outcome = cli("render", folder, "--set=report.formats=docx", "--set=report.style=brief")
    assert outcome.code == 0 and "{{班级}}" in outcome.out + outcome.err
    assert docx.Document(folder / "report.docx").paragraphs[0].text == "示例大学实验报告"


def test_a_file_that_is_no_docx_is_refused_before_the_run(cli, tmp_path):
    (tmp_path / "school.doc").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    outcome = cli("run", IRIS, "--set=report.formats=docx", "--set=report.word_template=school.doc")
    assert outcome.code == 2 and "save it as a Word Document" in outcome.err
    assert not list(tmp_path.glob("runs/*"))
