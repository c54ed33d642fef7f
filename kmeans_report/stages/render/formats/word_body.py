"""The outline's blocks as WordprocessingML.

Word refuses a file whose properties are out of the schema's order, so each list of them here is
written in that order.
"""

from html import escape

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.parts.document import DocumentPart
from docx.shared import Pt
from lxml.etree import tostring

from kmeans_report.stages.render.formats import document as outline
from kmeans_report.stages.render.formats import paper
from kmeans_report.stages.render.formats.omml import omml

_KEEP = "<w:keepNext/>"
_BEGIN, _SEPARATE, _END = (
    f'<w:r><w:fldChar w:fldCharType="{part}"/></w:r>' for part in ("begin", "separate", "end")
)
# A heading's number is in its text, and a template's style must not add another.
_UNNUMBERED = '<w:numPr><w:numId w:val="0"/></w:numPr>'
_LONG_CODE = 24  # characters
_INDENT = 420  # of a list's level, in twentieths of a point


class Body:
    def __init__(
        self, part: DocumentPart, sheet: paper.Paper, width: float, taken: int, new_page: bool
    ) -> None:
        """`taken` is the highest number that the file's own lists have."""
        self.part, self.sheet, self.width = part, sheet, width
        self.taken, self.new_page = taken, new_page
        self.lists: list[tuple[int, int | None]] = []  # each one's depth and first number
        self.captions: dict[str, int] = {}  # the last number of each kind
        self.pictures = part.next_id

    def front(self, document: outline.Document) -> str:
        """The cover. There are no contents: only Word knows on which page a heading falls."""
        if self.sheet.brief:
            title = self.line(document.title, '<w:sz w:val="36"/>')
            xml = _paragraph("Title", title, '<w:spacing w:before="0" w:after="80"/>')
            byline = self.line(paper.byline(document.cover), '<w:sz w:val="20"/>')
            return xml + _paragraph("Subtitle", byline, '<w:spacing w:after="0"/>')
        self.new_page = True
        size = f'<w:sz w:val="{2 * paper.title_size(document.title)}"/>'
        xml = _paragraph("Title", self.line(document.title, size))
        return xml + "".join(_paragraph("Subtitle", self.line(line)) for line in document.cover)

    def blocks(self, blocks: list[outline.Block], style: str = "BodyText", depth: int = 0) -> str:
        return "".join(
            self.block(block, style, depth, leads) for block, leads in paper.leading(blocks)
        )

    def block(self, block: outline.Block, style: str, depth: int, leads: bool) -> str:
        page = "<w:pageBreakBefore/>" * self.new_page
        self.new_page = False
        match block:
            case outline.Heading(level, line):
                return _paragraph(f"Heading{level}", self.line(line), page + _UNNUMBERED)
            case outline.Paragraph(line) if block.is_reference:
                return _paragraph("Bibliography", self.line(line), page)
            case outline.Paragraph(line):
                indent = f'<w:ind w:left="{_INDENT * depth}"/>' * (depth > 0)
                # A long name in code cannot be broken, and would spread a justified line thin.
                ragged = any(span.kind == "code" and len(span.text) > _LONG_CODE for span in line)
                indent += _align("left") * ragged
                return _paragraph(style, self.line(line), _KEEP * leads + page + indent)
            case outline.TableBlock():
                return self.caption(block.caption, _KEEP) + self.table(block)
            case outline.Figure():
                picture = _paragraph("Figure", self.picture(block), _KEEP * bool(block.caption))
                return picture + self.caption(block.caption)
            case outline.Formula(latex, None):
                return _paragraph("Formula", omml(latex, display=True))
            case outline.Formula(latex, tag):
                # In a table, since a formula that shares its line is set small, as in a sentence.
                formula = _paragraph("Formula", omml(latex, display=True))
                label = _paragraph("Formula", _run(f"({tag})"), '<w:jc w:val="right"/>')
                widths = [35.0, self.width - 70, 35]
                return _table("TableNormal", widths, [["<w:p/>", formula, label]])
            case outline.Code(text):
                *lines, last = text.split("\n")
                keep = _KEEP * (len(lines) < paper.SHORT_CODE)
                xml = "".join(_paragraph("SourceCode", _run(line), keep) for line in lines)
                return xml + _paragraph("SourceCode", _run(last))
            case outline.Items():
                return self.items(block, min(depth, 8))
            case outline.Quote(blocks):
                return self.blocks(blocks, "Quote", depth)
        return _paragraph("Rule", "")

    def items(self, block: outline.Items, depth: int) -> str:
        self.lists.append((depth, block.start))
        number = self.taken + len(self.lists)
        mark = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
        xml = ""
        for item in block.items:
            match item:
                case [outline.Paragraph(line), *rest]:
                    pass
                case _:
                    line, rest = [], item
            xml += _paragraph("ListParagraph", self.line(line), mark)
            xml += self.blocks(rest, "ListParagraph", depth + 1)
        return xml

    def table(self, table: outline.TableBlock) -> str:
        fit, count = paper.fit_table(table, self.width), len(table.rows)
        size = f'<w:sz w:val="{round(2 * fit.size)}"/>'
        rows = []
        for index, row in enumerate(table.rows):
            keep = index < count - 1 and (not fit.long or index in (0, count - 2))
            rows.append(
                [
                    _paragraph("TableText", self.line(cell, size), _KEEP * keep + _align(side))
                    for cell, side in zip(row, table.aligns, strict=True)
                ]
            )
        return _table("ThreeLines", fit.widths, rows, header=True)

    def caption(self, caption: outline.Caption | None, properties: str = "") -> str:
        if not caption:
            return ""
        kind, number = "_".join(caption.word.split()), caption.number
        # A number out of sequence, as in an author's notes, must survive an update of the fields.
        restart = f" \\r {number}" * (number != self.captions.get(kind, 0) + 1)
        self.captions[kind] = number
        counter = field(f"SEQ {kind} \\* ARABIC{restart}", _run(str(number)))
        label = _run(caption.word) + counter + _run(caption.stop)
        return _paragraph("Caption", label + self.line(caption.line), properties)

    def picture(self, figure: outline.Figure) -> str:
        size = map(Pt, self.sheet.size(figure, self.width))
        inline = self.part.new_pic_inline(str(self.sheet.file(figure)), *size)
        self.pictures += 1
        inline.docPr.attrib.update(
            {"id": str(self.pictures), "name": figure.name, "descr": figure.description}
        )
        return f"<w:r><w:drawing>{tostring(inline, encoding='unicode')}</w:drawing></w:r>"

    def line(self, line: outline.Line, size: str = "") -> str:
        return "".join(self.span(span, size) for span in line)

    def span(self, span: outline.Span, size: str) -> str:
        if span.kind == "break":
            return "<w:r><w:br/></w:r>"
        if span.kind == "math":
            return omml(span.text)
        style = "Hyperlink" if span.link else "Code" if span.kind == "code" else ""
        look = f'<w:rStyle w:val="{style}"/>' * bool(style)
        look += "<w:b/>" * span.bold + "<w:i/>" * span.italic + "<w:strike/>" * span.struck
        raised = span.kind == "citation" and self.sheet.raised_citations
        run = _run(span.text, look + size + '<w:vertAlign w:val="superscript"/>' * raised)
        if not span.link:
            return run
        link = self.part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        return f'<w:hyperlink r:id="{link}">{run}</w:hyperlink>'


def field(instruction: str, shown: str = "") -> str:
    """Something that Word works out, and the runs that stand for it until then."""
    text = f'<w:instrText xml:space="preserve"> {escape(instruction)} </w:instrText>'
    return f"{_BEGIN}<w:r>{text}</w:r>{_SEPARATE}{shown}{_END}"


def _paragraph(style: str, runs: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>'


def _run(text: str, properties: str = "") -> str:
    properties = properties and f"<w:rPr>{properties}</w:rPr>"
    return text and f'<w:r>{properties}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def _align(side: str) -> str:
    return f'<w:jc w:val="{side}"/>'


def _table(style: str, widths: list[float], rows: list[list[str]], header: bool = False) -> str:
    twips = [round(20 * width) for width in widths]
    xml = (
        f'<w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{sum(twips)}" w:type="dxa"/>'
        f'{_align("center")}<w:tblLayout w:type="fixed"/>'
        '<w:tblLook w:val="0620" w:firstRow="1" w:noHBand="1" w:noVBand="1"/></w:tblPr>'
    )
    xml += "<w:tblGrid>" + "".join(f'<w:gridCol w:w="{twip}"/>' for twip in twips) + "</w:tblGrid>"
    for index, row in enumerate(rows):
        xml += f"<w:tr><w:trPr><w:cantSplit/>{'<w:tblHeader/>' * (header and not index)}</w:trPr>"
        for twip, cell in zip(twips, row, strict=True):
            properties = f'<w:tcW w:w="{twip}" w:type="dxa"/><w:vAlign w:val="center"/>'
            xml += f"<w:tc><w:tcPr>{properties}</w:tcPr>{cell}</w:tc>"
        xml += "</w:tr>"
    # Without a paragraph between them, Word joins two tables.
    return f"<w:tbl>{xml}</w:tbl>" + _paragraph("TableEnd", "")
