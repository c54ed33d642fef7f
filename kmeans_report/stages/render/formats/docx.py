"""report.docx: the file's parts. Its text is set in word_body.py."""

from hashlib import sha256
from pathlib import Path
from uuid import UUID

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.oxml.xmlchemy import BaseOxmlElement

from kmeans_report.records.run import Run
from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.formats.boilerplate import fill
from kmeans_report.stages.render.formats.document import CONTENTS, Document, Heading, plain
from kmeans_report.stages.render.formats.word_body import Body, field

_NAMESPACES = nsdecls("w", "m", "r", "wp", "a", "pic")
_OBFUSCATED_FONT = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_A4 = """<w:sectPr>
<w:footerReference w:type="default" r:id="{footer}"/><w:pgSz w:w="11906" w:h="16838"/>
<w:pgMar w:top="1418" w:right="1418" w:bottom="1418" w:left="1418" w:header="709" w:footer="709"
w:gutter="0"/><w:titlePg/></w:sectPr>"""


def write(document: Document, run: Run, folder: Path) -> None:
    language = run.config.report.language
    file = docx.Document()
    # What python-docx's blank document brings, and would contradict ours.
    for owner in (file.part, file.part.package):
        for key, relation in list(owner.rels.items()):
            if relation.reltype.endswith(
                ("stylesWithEffects", "thumbnail", "fontTable", "customXml")
            ):
                del owner.rels[key]

    body = Body(file.part, folder)
    text = body.front(document, CONTENTS[language]) + body.blocks(document.blocks)
    footer, footer_id = file.part.add_footer_part()
    _refill(file.element.body, text + _A4.format(footer=footer_id))
    _refill(footer.element, f'<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>{field("PAGE")}</w:p>')
    _refill(file.styles.element, fill("word-styles.xml.j2", chinese=language == "zh"))
    _refill(file.part.numbering_part.element, fill("word-lists.xml.j2", lists=body.lists))
    _refill(file.settings.element, fill("word-settings.xml.j2"))
    if fonts.has_chinese(words := document.markdown + CONTENTS[language]):
        lines = [document.title, *(b.line for b in document.blocks if isinstance(b, Heading))]
        _embed_fonts(file.part, words, "".join(map(plain, lines)) + CONTENTS[language])

    about = file.core_properties
    about.title, about.author = plain(document.title)[:255], (run.config.report.author or "")[:255]
    about.comments = about.last_modified_by = ""
    about.created = about.modified = run.manifest.time
    file.save(str(folder / "report.docx"))


def _refill(element: BaseOxmlElement, xml: str) -> None:
    element[:] = parse_xml(f"<w:body {_NAMESPACES}>{xml}</w:body>")


def _embed_fonts(document: Part, body: str, headings: str) -> None:
    """Add stand-ins for 宋体 and 黑体, for machines that lack them."""
    package, keys, parts = document.package, {}, []
    for family, file, text in (("宋体", fonts.SERIF, body), ("黑体", fonts.SANS, headings)):
        font = fonts.subset(file, text, family)
        # The format wants a font's first 32 bytes masked with a key, which it stores beside it.
        key = keys[family] = UUID(bytes=sha256(font).digest()[:16])
        masked = bytes(a ^ b for a, b in zip(font, key.bytes[::-1] * 2, strict=False)) + font[32:]
        name = PackURI(f"/word/fonts/font{len(keys)}.odttf")
        parts.append(Part(name, _OBFUSCATED_FONT, masked, package))
    xml = fill("word-fonts.xml.j2", keys=keys).encode("utf-8")
    table = Part(PackURI("/word/fontTable.xml"), CONTENT_TYPE.WML_FONT_TABLE, xml, package)
    for number, part in enumerate(parts, 1):
        table.load_rel(RELATIONSHIP_TYPE.FONT, part, f"rId{number}")
    document.relate_to(table, RELATIONSHIP_TYPE.FONT_TABLE)
