"""The document formats, fed an outline that uses the whole dialect."""

import random
import re
import zipfile
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from uuid import UUID

import docx
import pytest
from fontTools.ttLib import TTFont
from lxml import etree, html
from paths import ROOT
from pypdf import PdfReader

from kmeans_report.config import changed
from kmeans_report.stages.render import figures, formats
from kmeans_report.stages.render.formats import quoting
from kmeans_report.stages.render.formats.document import plain

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
OUTLINE = r"""# A title

- **Course**: Data mining

## 1 First

Text with **bold**, *italics*, ~~a slip~~, `code`, [a link](https://example.org/?a=1&b=2), 温度,
$\bar{x}_j$ and prices from $5 to $10.\
A new line with <script>alert(1)</script> and #panic("typst") in it.

$$
J = \sum_{i=1}^{n} \lVert x_i - \mu_{c(i)} \rVert^2 \tag{1}
$$

$$
c(i) = \arg\min_j \frac{\sqrt{a}}{\sqrt[3]{b}} \log W
\quad \text{if <b>} \begin{cases} 1 & x \\ 2 \end{cases}
$$

A slip: $\frac{1}{$ and $\left( x$ and $x^$ and $\nosuch{y}$.

**Table 1.** Sizes

| Name | Size |
|---|--:|
| a\|b | 61 |
| | 50 |

![The rows](figures/scatter.png)

**Figure 1.** Rows

![A photo](../../secret.png) ![Remote](https://example.org/a.png)

![Not ours](figures/other.png)

### 1.1 Notes

3. third
   - nested

     with a second paragraph
4. fourth

> Quoted [file](file:///etc/hosts)

---

```python
if a < b:
	print("\\")
```
"""


@pytest.fixture(scope="module")
def run(run_table):
    return run_table(ROOT / "configs" / "iris_k3.yaml")


@pytest.fixture(scope="module")
def written(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    document = formats.parse(OUTLINE, figures.available(run))
    figures.draw_figures(run, document.figures, folder)
    for name in ("md", "html", "docx", "pdf"):
        formats.write_document(name, document, run, folder)
    return folder


def test_escaped_text_comes_back_unchanged_wherever_it_stands():
    pieces = [*"\\`*_[]()<>|$~#&!-+=.:1a 温", "&amp;", "1. ", "**", "$$", "http://a.b", "---"]
    rng = random.Random(1)
    for _ in range(600):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 6))).strip() or "x"
        safe = quoting.escape(text)
        outline = f"## {safe}\n\n{safe}\n\n- {safe}\n\n| {safe} | b |\n|---|---|\n\n"
        outline += f"{quoting.code(text)}\n\n{quoting.fence(text)}"
        heading, paragraph, items, table, inline, block = formats.parse(outline, []).blocks
        lines = [heading.line, paragraph.line, items.items[0][0].line, table.rows[0][0]]
        assert [plain(line) for line in [*lines, inline.line]] == [text] * 5
        assert block.text == text
        assert all(len(line) == 1 and line[0].kind == "text" for line in lines)


def test_only_the_runs_own_figures_are_embedded(written):
    assert [path.name for path in (written / "figures").iterdir()] == ["scatter.png"]
    page = html.parse(written / "report.html")
    assert [source[:15] for source in page.xpath("//@src")] == ["data:image/png;"]
    assert not page.xpath("//script | //link | //math//b")
    assert page.xpath("//main//@href") == ["https://example.org/?a=1&b=2"]
    assert "A photo Remote" in page.getroot().text_content()


def test_contents_lead_to_the_headings(written):
    page = html.parse(written / "report.html")
    assert page.xpath("//nav//@href") == ["#1-first", "#11-notes"]
    assert page.xpath("//h2/@id | //h3/@id") == ["1-first", "11-notes"]
    markdown = (written / "report.md").read_text(encoding="utf-8")
    assert "**Contents**\n\n- [1 First](#1-first)\n\n## 1 First" in markdown


def test_html_embeds_a_font_only_for_chinese(written, run, tmp_path):
    page = (written / "report.html").read_text(encoding="utf-8")
    font = TTFont(BytesIO(b64decode(re.search(r"font/woff;base64,([^)]+)", page)[1])))
    assert set(map(chr, font.getBestCmap())) == set(" 温度")
    formats.write_document("html", formats.parse("# Plain", []), run, tmp_path)
    assert "@font-face" not in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_word_is_a4_with_styles_captions_and_formulas(written):
    file = docx.Document(written / "report.docx")
    section = file.sections[0]
    assert (round(section.page_width.mm), round(section.page_height.mm)) == (210, 297)
    assert "PAGE" in section.footer._element.xml
    styled = [(paragraph.style.name, paragraph.text) for paragraph in file.paragraphs]
    for expected in [
        ("Title", "A title"),
        ("Heading 1", "1 First"),
        ("Heading 2", "1.1 Notes"),
        ("Caption", "Table 1. Sizes"),
        ("Caption", "Figure 1. Rows"),
    ]:
        assert expected in styled
    table = file.tables[-1]
    assert table.style.name == "Three Lines"
    assert [cell.text for cell in table.rows[1].cells] == ["a|b", "61"]
    (total,) = file.element.iter(f"{M}nary")
    assert total.find(f"{M}e/{M}sSup/{M}e/{M}d/{M}dPr/{M}begChr").get(f"{M}val") == "‖"
    assert len(file.inline_shapes) == 1


def test_word_carries_its_own_chinese_font(written):
    with zipfile.ZipFile(written / "report.docx") as package:
        key = re.search(r'fontKey="(.+?)"', package.read("word/fontTable.xml").decode())[1]
        font = bytearray(package.read("word/fonts/font1.odttf"))
    for index in range(32):
        font[index] ^= UUID(key).bytes[15 - index % 16]
    assert set("温度") <= set(map(chr, TTFont(BytesIO(font)).getBestCmap()))


# The order that ECMA-376 prescribes. LibreOffice forgives any other; Word does not.
SCHEMA_ORDER = {
    "pPr": "pStyle keepNext keepLines pageBreakBefore widowControl numPr pBdr shd snapToGrid "
    "spacing ind contextualSpacing jc outlineLvl",
    "rPr": "rStyle rFonts b i strike noProof color sz szCs u vertAlign lang",
    "style": "name basedOn next qFormat pPr rPr tblPr tblStylePr",
    "tblPr": "tblStyle tblW jc tblBorders tblLayout tblCellMar tblLook",
    "tcPr": "tcW tcBorders vAlign",
    "sectPr": "footerReference pgSz pgMar titlePg",
    "lvl": "start numFmt lvlText lvlJc pPr",
    "numbering": "abstractNum num",
    "settings": "zoom embedTrueTypeFonts saveSubsetFonts defaultTabStop characterSpacingControl "
    "compat mathPr themeFontLang",
}


def test_word_elements_are_in_schema_order_and_styles_exist(written):
    with zipfile.ZipFile(written / "report.docx") as package:
        names = [name for name in package.namelist() if re.fullmatch(r"word/\w+\.xml", name)]
        elements = [node for name in names for node in etree.XML(package.read(name)).iter()]
    seen = set()
    for element in elements:
        if order := SCHEMA_ORDER.get(element.tag.removeprefix(W)):
            places = [order.split().index(etree.QName(child).localname) for child in element]
            assert places == sorted(places), etree.tostring(element)
            seen.add(element.tag.removeprefix(W))
    assert seen == set(SCHEMA_ORDER)
    used = {node.get(f"{W}val") for node in elements if node.tag.endswith("Style")} - {None}
    assert used <= {node.get(f"{W}styleId") for node in elements}


def test_pdf_is_a4_and_keeps_text_as_text(written):
    pages = PdfReader(written / "report.pdf").pages
    assert [round(side) for side in pages[0].mediabox[2:]] == [595, 842]
    text = "".join("".join(page.extract_text().split()) for page in pages)
    for expected in ["温度", '#panic("typst")', "$5to$10", "a|b", r"\frac{1}{", 'print("\\\\")']:
        assert expected in text


def documents_of(run, outline, folder, **settings):
    run = replace(run, config=changed(run.config, "report", **settings))
    for name in ("md", "html", "docx", "pdf"):
        formats.write_document(name, formats.parse(outline, []), run, folder)
    return docx.Document(folder / "report.docx"), PdfReader(folder / "report.pdf").pages


def test_contents_carry_page_numbers_or_are_left_out(written):
    first, second = PdfReader(written / "report.pdf").pages[:2]
    assert re.search(r"Contents\s+1 First[\s.]+2", first.extract_text())
    assert second.extract_text().startswith("1 First")
    file = docx.Document(written / "report.docx")
    assert "TOC" not in file.element.xml and "updateFields" not in file.settings.element.xml


def test_figures_in_the_pdf_are_vectors(written):
    pages = PdfReader(written / "report.pdf").pages
    assert not [image for page in pages for image in page.images]
    assert sum(len(page.get_contents().get_data()) for page in pages) > 30_000


def test_a_brief_has_no_cover_page_and_no_contents(run, tmp_path):
    outline = "# Title\n\n- **Date**: today\n\n## Summary\n\nText."
    word, pages = documents_of(run, outline, tmp_path, style="brief")
    assert len(pages) == 1 and "pageBreakBefore" not in word.element.xml
    texts = [(tmp_path / f"report.{kind}").read_text("utf-8") for kind in ("md", "html")]
    for text in [*texts, pages[0].extract_text(), word.element.xml]:
        assert "today" in text and "Contents" not in text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_chinese_is_justified_and_raises_its_citations(run, tmp_path, language):
    outline = f"算法[1]用到{quoting.escape('Q[1]')}。\n\n\\[1\\] LLOYD S P."
    word, _ = documents_of(run, outline, tmp_path, language=language)
    text, entry = word.paragraphs[-2:]
    raised = [piece.text for line in (text, entry) for piece in line.runs if piece.font.superscript]
    assert raised == ["[1]"] * (language == "zh")
    assert (text.style.paragraph_format.alignment == 3) == (language == "zh")
    assert entry.style.paragraph_format.first_line_indent < 0
    assert html.parse(tmp_path / "report.html").xpath("//cite/text()") == ["[1]"]


def test_any_formula_and_any_text_can_be_set(run, tmp_path):
    rng = random.Random(2)
    tex = [*"x1^_{}()[]|,;&#\"'/*<", r"\sum", r"\frac", r"\bar", r"\\", r"\,", r"\min", "温"]
    marks = [*"\\\"#$[]*_`@<>/-=+'~;.(){} a温\t", "a_very_long_name_" * 4]
    outline = "# Title\n\n"
    for _ in range(150):
        formula = " ".join(rng.choices(tex, k=rng.randint(1, 6)))
        text = quoting.escape("".join(rng.choices(marks, k=8)))
        outline += f"{text} ${formula}$ {text}\n\n$$\n{formula}\n$$\n\n"
    document = formats.parse(outline, [])
    for name in ("html", "docx", "pdf"):
        formats.write_document(name, document, run, tmp_path)
    assert len(html.parse(tmp_path / "report.html").xpath("//math[@display]")) == 150
    assert len(list(docx.Document(tmp_path / "report.docx").element.iter(f"{M}oMathPara"))) == 150


@pytest.mark.parametrize(
    "text",
    ["、".join(f"“FEATURE_{n}”" for n in range(20)), "x" * 200, f"`{'0f' * 100}`", "a_b" * 70],
)
def test_no_line_of_the_pdf_runs_off_the_page(run, tmp_path, text):
    outline = f"{text}\n\n| {text} | {text} |\n|---|---|\n"
    formats.write_document("pdf", formats.parse(outline, []), run, tmp_path)
    pieces = []
    page = PdfReader(tmp_path / "report.pdf").pages[-1]
    page.extract_text(visitor_text=lambda piece, cm, tm, *_: pieces.append((piece, cm[4] + tm[4])))
    # No glyph in these is narrower than 3 points.
    assert max(left + 3 * len(piece.strip()) for piece, left in pieces) < 530


@pytest.mark.parametrize(("words", "kept"), [(1, 4), (90, 2)])
def test_a_table_of_few_but_tall_rows_may_break_over_a_page(run, tmp_path, words, kept):
    word, _ = documents_of(run, "| a |\n|---|\n" + f"| {'word ' * words}|\n" * 4, tmp_path)
    assert len(word.element.xpath("//w:tc//w:keepNext")) == kept
