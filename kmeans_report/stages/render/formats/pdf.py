"""report.pdf, set by typst. All text goes in as strings, so none of it can be markup."""

import re
from pathlib import Path

import typst

from kmeans_report.records.run import Run
from kmeans_report.stages.render import figures, fonts
from kmeans_report.stages.render.formats import document as outline
from kmeans_report.stages.render.formats import paper
from kmeans_report.stages.render.formats.boilerplate import fixed_text
from kmeans_report.stages.render.formats.typst_math import string, typst_math

_WORD = re.compile(f"([^\\s{fonts.WIDE}]+)")
_PIECES = re.compile(r"[^_/.=]{1,4}[_/.=]*|[_/.=]+")
_PAGE_EMS = 20  # a longer word in a paragraph may be broken


def write(document: outline.Document, run: Run, folder: Path) -> None:
    sheet = paper.Paper(run, folder)
    look = sheet.words.entry("paper.pdf")
    cover = [paper.byline(document.cover)] if sheet.brief else document.cover
    settings = {
        "name": string(outline.plain(document.title)),
        "title": _line(document.title),
        "title-size": f"{paper.title_size(document.title)}pt",
        "cover": _array([_line(line) for line in cover]),
        "brief": _flag(sheet.brief),
        "contents": string(sheet.contents_title) if sheet.contents(document) else "none",
        "language": string(look["language"]),
        "size": f"{float(look['size'])}pt",
        "leading": f"{float(look['leading'])}em",
        "indent": f"{sheet.indent}em",
        "justified": _flag(sheet.justified),
        "raised-citations": _flag(sheet.raised_citations),
        "wide-punctuation": _flag(look["wide_punctuation"] == "yes"),
    }
    arguments = ", ".join(f"{key}: {value}" for key, value in settings.items())
    body = _blocks(document.blocks, sheet)
    source = f"{fixed_text('report.typ')}\n#show: report.with({arguments})\n#{body}"
    # The package's annotations want its three paths to be of one type, and the source too.
    pdf = typst.compile(  # type: ignore[misc]
        source.encode("utf-8"),
        root=run.path,
        font_paths=[fonts.SANS.parent],
        ignore_system_fonts=True,
    )
    (folder / "report.pdf").write_bytes(pdf)


def _blocks(blocks: list[outline.Block], sheet: paper.Paper) -> str:
    parts = [
        f"#block(sticky: true, par({_block(block, sheet)}))"
        if leads
        else f"#{_block(block, sheet)}"
        for block, leads in paper.leading(blocks)
    ]
    return "[" + "\n\n".join(parts) + "]"


def _block(block: outline.Block, sheet: paper.Paper) -> str:
    match block:
        case outline.Heading(level, line):
            return f"heading(level: {level}, {_line(line)})"
        case outline.Paragraph(line):
            return f"reference({_line(line)})" if block.is_reference else _line(line)
        case outline.TableBlock():
            return _table(block)
        case outline.Figure():
            return f"picture({_image(block, sheet)}, {_caption(block.caption)})"
        case outline.Formula(latex, tag):
            number = string(f"({tag})") if tag else "none"
            return f"formula({typst_math(latex, display=True)}, {number})"
        case outline.Code(text, language):
            code = f"raw(block: true, lang: {string(language)}, {string(text)})"
            return (
                code if text.count("\n") >= paper.SHORT_CODE else f"block(breakable: false, {code})"
            )
        case outline.Items(items, start):
            inside = ", ".join(_blocks(item, sheet) for item in items)
            return f"list({inside})" if start is None else f"enum(start: {start}, {inside})"
        case outline.Quote(blocks):
            return f"callout({_blocks(blocks, sheet)})"
    return "line(length: 100%, stroke: 0.5pt)"


def _image(figure: outline.Figure, sheet: paper.Paper) -> str:
    """Figures go in as vectors."""
    if figure.drawn:
        source = f"bytes({string(figures.as_svg(sheet.run, figure.name))})"
    else:
        source = string(f"/{figure.name}")
    width = f"{sheet.size(figure)[0]:.1f}pt"
    return f"image({source}, width: {width}, alt: {string(figure.description)})"


def _flag(value: bool) -> str:
    return str(value).lower()


def _table(table: outline.TableBlock) -> str:
    fit = paper.fit_table(table)
    rooms = [(width - 2 * paper.CELL_PADDING) / fit.size for width in fit.widths]
    head, *body = (
        [_line(cell, room) for cell, room in zip(row, rooms, strict=True)] for row in table.rows
    )
    arguments = [
        _caption(table.caption),
        _array(head),
        _array([cell for row in body for cell in row]),
        f"widths: {_array([f'{width:.1f}pt' for width in fit.widths])}",
        f"aligns: {_array(table.aligns)}",
        f"size: {fit.size}pt",
        f"long: {_flag(fit.long)}",
    ]
    return f"three-lines({', '.join(arguments)})"


def _caption(caption: outline.Caption | None) -> str:
    if not caption:
        return "none"
    label = outline.Span(f"{caption.word}{caption.number}{caption.stop}", bold=True)
    return _line([label, *caption.line])


def _array(items: list[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"


def _line(line: outline.Line, room: float = _PAGE_EMS) -> str:
    return "[" + "".join(f"#{_span(span, room)};" for span in line) + "]"


def _span(span: outline.Span, room: float) -> str:
    if span.kind == "citation":
        return f"[#text({string(span.text)})<citation>]"
    if span.kind == "break":
        return "linebreak()"
    if span.kind == "math":
        return f"[{typst_math(span.text)}]"
    code = span.kind == "code"
    pieces = [f"raw({string(p)})" if code else string(p) for p in _pieces(span.text, room, code)]
    # An empty box allows a line break, and adds nothing to text that is copied.
    source = f"[#{'#box()#'.join(pieces)}]"
    for style, applies in {"strong": span.bold, "emph": span.italic, "strike": span.struck}.items():
        source = f"{style}({source})" if applies else source
    return f"link({string(span.link)}, {source})" if span.link else source


def _pieces(text: str, room: float, code: bool) -> list[str]:
    """The text, cut inside each word that is too long: typst would let it run off the edge."""
    pieces = [""]
    for part in _WORD.split(text):
        too_long = _WORD.fullmatch(part) and fonts.ems(part, code) > room
        first, *others = _PIECES.findall(part) if too_long else [part]
        # Nor does it find a break in a list such as “a”、“b”.
        if part.startswith("“") and pieces[-1].endswith(tuple("、，；。）")):
            pieces.append("")
        pieces[-1] += first
        pieces += others
    return pieces
