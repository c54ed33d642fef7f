"""report.docx: the file's parts. Its text is set in word_body.py."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from uuid import UUID

import docx
from docx.document import Document as WordFile
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement as Element
from docx.parts.numbering import NumberingPart

from kmeans_report.records.run import Run
from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.formats import word_template
from kmeans_report.stages.render.formats.boilerplate import fill
from kmeans_report.stages.render.formats.document import Document, Heading, plain
from kmeans_report.stages.render.formats.paper import Paper
from kmeans_report.stages.render.formats.word_body import Body, field

_NAMESPACES = nsdecls("w", "m", "r", "wp", "a", "pic")
_OBFUSCATED_FONT = "application/vnd.openxmlformats-officedocument.obfuscatedFont"
_A4 = """<w:sectPr>
<w:footerReference w:type="default" r:id="{footer}"/><w:pgSz w:w="11906" w:h="16838"/>
<w:pgMar w:top="1418" w:right="1418" w:bottom="1418" w:left="1418" w:header="709" w:footer="709"
w:gutter="0"/><w:titlePg/></w:sectPr>"""
_VAL, _ID = qn("w:val"), qn("w:styleId")


def write(document: Document, run: Run, folder: Path) -> list[str]:
    paper, template = Paper(run, folder), run.config.report.word_template
    styles = _parse(fill("word-styles.xml.j2", paper=paper, word=paper.words.entry("paper.word")))
    file = word_template.open_template(template) if template else _blank(document, styles)
    place, warnings = word_template.fill_placeholders(file, run, plain(document.title))
    own_front, new_page = place is None and not word_template.has_pages(file), False
    if place is None:
        place, new_page = word_template.place_at_end(file)

    numbering = _numbering(file)
    ids = numbering.xpath("w:num/@w:numId | w:abstractNum/@w:abstractNumId")
    taken = max(map(int, ids), default=0)
    body = Body(file.part, paper, word_template.text_width(place), taken, new_page)
    blocks = _parse((body.front(document) if own_front else "") + body.blocks(document.blocks))
    if template:
        _join_styles(file, styles, blocks)
    word_template.insert(blocks, place)
    # Word wants every definition of a list before the first list.
    at = len(numbering.xpath("w:numPicBullet | w:abstractNum"))
    numbering[at:at] = _parse(fill("word-lists.xml.j2", lists=body.lists, taken=taken))
    for prompt in file.settings.element.xpath("w:updateFields"):
        prompt.getparent().remove(prompt)

    about = file.core_properties
    about.title, about.author = plain(document.title)[:255], (run.config.report.author or "")[:255]
    about.comments = about.last_modified_by = ""
    about.created = about.modified = run.manifest.time
    file.save(str(folder / "report.docx"))
    return warnings


def _parse(xml: str) -> list[Element]:
    return list(parse_xml(f"<w:body {_NAMESPACES}>{xml}</w:body>"))


def _blank(document: Document, styles: list[Element]) -> WordFile:
    """An empty A4 file in our styles."""
    file = docx.Document()
    # What python-docx's blank document brings, and would contradict ours.
    unwanted = ("stylesWithEffects", "thumbnail", "fontTable", "customXml", "numbering")
    for owner in (file.part, file.part.package):
        for key, relation in list(owner.rels.items()):
            if relation.reltype.endswith(unwanted):
                del owner.rels[key]
    footer, footer_id = file.part.add_footer_part()
    file.element.body[:] = _parse(_A4.format(footer=footer_id))
    footer.element[:] = _parse(
        f'<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>{field("PAGE")}</w:p>'
    )
    file.styles.element[:] = styles
    file.settings.element[:] = _parse(fill("word-settings.xml.j2"))
    if fonts.has_chinese(document.markdown):
        lines = [document.title, *(b.line for b in document.blocks if isinstance(b, Heading))]
        _embed_fonts(file.part, document.markdown, "".join(map(plain, lines)))
    return file


def _numbering(file: WordFile) -> Element:
    """A file without lists has no such part, and python-docx cannot make one."""
    if all(link.reltype != RELATIONSHIP_TYPE.NUMBERING for link in file.part.rels.values()):
        name, empty = PackURI("/word/numbering.xml"), parse_xml(f"<w:numbering {nsdecls('w')}/>")
        part = NumberingPart(name, CONTENT_TYPE.WML_NUMBERING, empty, file.part.package)
        file.part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
    return file.part.numbering_part.element


def _join_styles(file: WordFile, ours: list[Element], blocks: Iterable[Element]) -> None:
    """Use the template's style of the same name, whatever its ID, and add those that it lacks."""
    theirs, ids, added = file.styles.element, {}, []
    known = {(style.name_val or "").lower(): style.get(_ID) for style in theirs.xpath("w:style")}
    normal = {rule.tag for rule in theirs.xpath("w:style[@w:default='1']/w:pPr/*")}
    for style in (style for style in ours if style.get(_ID)):
        own = style.get(_ID)
        ids[own] = known.get(style.name_val.lower(), f"Report{own}")
        if style.name_val.lower() not in known:
            style.set(_ID, ids[own])
            added.append(style)
            if own == "BodyText":  # a school that sets no such style sets its text in Normal
                style.pPr[:] = [rule for rule in style.pPr if rule.tag not in normal]
    theirs.extend(added)
    links = map(qn, ("w:pStyle", "w:rStyle", "w:tblStyle", "w:basedOn", "w:next"))
    for link in [link for tag in links for part in (*added, *blocks) for link in part.iter(tag)]:
        link.set(_VAL, ids[link.get(_VAL)])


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
