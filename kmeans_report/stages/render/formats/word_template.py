"""A school's Word file: its placeholders are filled in, and the report goes into its pages."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from pathlib import Path
from typing import get_args
from zipfile import BadZipFile

import docx
from docx.document import Document as WordFile
from docx.opc.constants import CONTENT_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement as Element
from lxml.etree import XMLSyntaxError

from kmeans_report.config.report import Language
from kmeans_report.errors import InputError
from kmeans_report.language.sentences import Sentences
from kmeans_report.language.wording import Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.formats.paper import TEXT_WIDTH

_PLACEHOLDER = re.compile(r"[{｛]{2}\s*([^{}｛｝]+?)\s*[}｝]{2}")
_SHOWS = ".//w:t[normalize-space()] | .//w:drawing | .//w:pict | .//w:object | .//w:sectPr"
_PAGE_BREAKS = ".//w:br[@w:type='page']"


def open_template(path: Path) -> WordFile:
    try:
        with path.open("rb") as file:
            return docx.Document(file)
    except OSError as error:
        fault = f"cannot read {path} ({error.strerror}). Correct the path or remove it."
    except (BadZipFile, OpcError, XMLSyntaxError, KeyError, ValueError):
        fault = f"{path} is not a .docx file. Open it in Word and save it as a Word Document."
    raise InputError(f"report.word_template: {fault}")


def fill_placeholders(file: WordFile, run: Run, title: str) -> tuple[Element | None, list[str]]:
    """Returns the paragraph that held {{report}}, and what the author should know."""
    report, words, aliases = run.config.report, Wording.of(run), _aliases()
    settings = {key: getattr(report, key) or "" for key in ("author", "student_id", "course")}
    settings |= {"title": title, "date": str(run.manifest.time.date())}
    given = {_key(name, aliases): text for name, text in report.cover.items()}
    values = settings | given | {"report": ""}
    seen: dict[str, str] = {}  # each key, and its placeholder as written
    place = None
    for paragraph in _paragraphs(file):
        found = _substitute(paragraph, values, aliases)
        if "report" in found and place is None and file.element.body in paragraph.iterancestors():
            place = paragraph
        seen |= found

    unknown = [seen[key] for key in seen if key not in values]
    blank = [key for key in seen if key in settings and not values[key]]
    lost = [name for name in report.cover if _key(name, aliases) not in seen]
    lost += [key for key in ("author", "student_id", "course") if values[key] and key not in seen]
    warnings = [
        words.say(bool(unknown) and "paper.unfilled", names=unknown),
        words.say(
            bool(blank) and "paper.blank",
            names=[seen[key] for key in blank],
            keys=[f"report.{key}" for key in blank],
        ),
        words.say(
            bool(lost) and (place is not None or has_pages(file)) and "paper.unplaced",
            keys=lost,
            names=["{{" + key + "}}" for key in lost],
        ),
    ]
    return place, [warning for warning in warnings if warning]


def has_pages(file: WordFile) -> bool:
    """False for a file of styles, margins and headers alone."""
    return any(block.xpath(_SHOWS) for block in file.element.body.xpath("w:p | w:tbl")) or bool(
        file.element.body.xpath("w:sdt")
    )


def place_at_end(file: WordFile) -> tuple[Element, bool]:
    """A paragraph after the template's pages, and whether it must begin a new page itself."""
    body = file.element.body
    while (last := body.xpath("*[not(self::w:sectPr)][last()][self::w:p]")) and not last[0].xpath(
        _SHOWS
    ):
        body.remove(last[0])
    for mark in body.xpath(f"w:p[last()]/{_PAGE_BREAKS}[not(following::w:t)]"):
        mark.getparent().remove(mark)
    new_page = has_pages(file) and not (last and last[0].xpath(".//w:sectPr"))
    return body.add_p(), new_page


def insert(blocks: list[Element], place: Element) -> None:
    """After the paragraph `place`, which goes if nothing is left in it."""
    for row in place.xpath("ancestor::w:tr"):  # a form's cell must be free to grow over pages
        for rule in row.xpath("w:trPr/w:cantSplit | w:trPr/w:trHeight[@w:hRule='exact']"):
            rule.getparent().remove(rule)
    parent = place.getparent()
    at = parent.index(place) + (not place.xpath(".//w:sectPr"))
    parent[at:at] = blocks
    if blocks and not place.xpath(f"{_SHOWS} | {_PAGE_BREAKS}"):
        parent.remove(place)


def text_width(place: Element) -> float:
    """In points: of the cell that holds the paragraph, or else between its section's margins."""
    if cells := place.xpath("ancestor::w:tc[1]/w:tcPr/w:tcW[@w:type='dxa']/@w:w"):
        return float(cells[0]) / 20 - 12
    for section in place.xpath("(.//w:sectPr | following::w:sectPr)[1][w:pgSz][w:pgMar]"):
        return (section.page_width - section.left_margin - section.right_margin) / 12700
    return TEXT_WIDTH


def _paragraphs(file: WordFile) -> Iterator[Element]:
    """Those in tables, text boxes, headers and footers too."""
    margins = (CONTENT_TYPE.WML_HEADER, CONTENT_TYPE.WML_FOOTER)
    parts = [part for part in file.part.package.iter_parts() if part.content_type in margins]
    for root in [file.element, *(part.element for part in parts)]:
        yield from root.iter(qn("w:p"))


def _substitute(
    paragraph: Element, values: Mapping[str, str], aliases: Mapping[str, str]
) -> dict[str, str]:
    """Word splits text into runs as it is edited: a value takes the look of the first brace."""
    nodes = [
        node
        for node in paragraph.iter(qn("w:t"))
        if next(node.iterancestors(qn("w:p"))) is paragraph  # not those of a text box within
    ]
    texts = [node.text or "" for node in nodes]
    starts, found = [0, *accumulate(map(len, texts))], {}
    for match in reversed(list(_PLACEHOLDER.finditer("".join(texts)))):
        key = _key(match[1], aliases)
        found[key] = match[0]
        if key not in values:
            continue
        value = "".join(letter if letter >= " " else " " for letter in values[key])
        for node, start, end in zip(nodes, starts, starts[1:], strict=False):
            if start < match.end() and end > match.start():
                before, after = max(match.start() - start, 0), match.end() - start
                node.text, value = node.text[:before] + value + node.text[after:], ""
                node.set(qn("xml:space"), "preserve")
    return found


def _aliases() -> dict[str, str]:
    known = (Sentences(name).entry("paper.placeholders").items() for name in get_args(Language))
    return {_key(name, {}): key for items in known for key, names in items for name in names}


def _key(name: str, aliases: Mapping[str, str]) -> str:
    folded = re.sub(r"[\s_]+", "", name.casefold())
    return aliases.get(folded, folded)
