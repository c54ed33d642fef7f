"""A school's Word template, with the habits of files that Chinese Word saves."""

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_LINE_SPACING
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor


def school_template(path, report="paragraph"):
    """`report` says where {{report}} stands: in a "paragraph", in a "cell", or nowhere."""
    file = docx.Document()
    kept = {"Normal": "a", "Heading 1": "1", "Heading 2": "2", "Header": "a3", "Table Grid": "a5"}
    for style in list(file.styles):
        if style.name not in kept:
            style.delete()
            continue
        style.style_id = kept[style.name]
        for link in style.element.xpath("w:basedOn | w:next | w:link | w:rPr/w:rFonts"):
            link.getparent().remove(link)
    normal = file.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(12)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), "宋体")
    normal.paragraph_format.first_line_indent, normal.paragraph_format.space_after = Pt(24), 0
    normal.paragraph_format.line_spacing = Pt(20)
    normal.paragraph_format.line_spacing_rule = WD_LINE_SPACING.EXACTLY
    for name in ("Heading 1", "Heading 2"):
        file.styles[name].font.color.rgb = RGBColor(0x80, 0, 0)
    file.styles["Heading 1"].element.pPr.get_or_add_numPr().get_or_add_numId().val = 7

    cover = file.sections[0]
    cover.page_width, cover.page_height = Cm(21), Cm(29.7)
    cover.left_margin = cover.right_margin = Cm(3.2)
    for text, size, above in (("示例大学实验报告", 28, 120), ("{{title}}", 18, 40)):
        line = file.add_paragraph()
        line.alignment, line.paragraph_format.space_before = WD_ALIGN_PARAGRAPH.CENTER, Pt(above)
        line.paragraph_format.line_spacing, line.paragraph_format.space_after = 1.0, Pt(40)
        line.add_run(text).font.size = Pt(size)
    form = file.add_table(0, 2)
    fields = {"姓名": ["{", "{aut", "hor}", "}"], "学号": ["{{ 学号 }}"], "班级": ["{{班级}}"]}
    for name, pieces in (fields | {"日期": ["{{date}}"]}).items():
        label, value = form.add_row().cells
        label.text = name
        for piece in pieces:
            value.paragraphs[0].add_run(piece).underline = True

    pages = file.add_section()
    pages.header.is_linked_to_previous = False
    pages.header.paragraphs[0].text = "示例大学 {{course}} {{author}}"
    if report == "paragraph":
        file.add_paragraph("{{report}}")
    elif report == "cell":
        file.add_table(1, 1, "Table Grid").cell(0, 0).text = "{{report}}"
    if report:
        file.add_paragraph("教师评语：")
    file.settings.element.append(parse_xml(f'<w:updateFields {nsdecls("w")} w:val="true"/>'))
    file.save(path)
    return path
