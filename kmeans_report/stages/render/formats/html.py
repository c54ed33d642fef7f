"""report.html: one file that needs nothing else, fonts included."""

from base64 import b64encode
from html import escape
from pathlib import Path

from kmeans_report.records.run import Run
from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.formats import document as outline
from kmeans_report.stages.render.formats.boilerplate import fill, fixed_text
from kmeans_report.stages.render.formats.mathml import mathml
from kmeans_report.stages.render.formats.paper import Paper, byline

_PIXELS_PER_POINT = 1.6


def write(document: outline.Document, run: Run, folder: Path) -> None:
    paper = Paper(run, folder)
    text = document.markdown + paper.contents_title
    cover = [byline(document.cover)] if paper.brief else document.cover
    font = fonts.subset(fonts.SANS, text, "Han", woff=True) if fonts.has_chinese(text) else b""
    page = fill(
        "page.html.j2",
        paper=paper,
        html=paper.words.entry("paper.html"),
        name=outline.plain(document.title),
        title=_line(document.title),
        cover=[_line(line) for line in cover],
        contents=[(h.level, h.anchor, outline.plain(h.line)) for h in paper.contents(document)],
        body=_blocks(document.blocks, paper),
        style=fixed_text("page.css"),
        font=b64encode(font).decode(),
    )
    (folder / "report.html").write_text(page, encoding="utf-8", newline="\n")


def _blocks(blocks: list[outline.Block], paper: Paper) -> str:
    return "\n".join(_block(block, paper) for block in blocks)


def _block(block: outline.Block, paper: Paper) -> str:
    match block:
        case outline.Heading(level, line, anchor):
            return f'<h{level + 1} id="{escape(anchor)}">{_line(line)}</h{level + 1}>'
        case outline.Paragraph(line):
            return f"<p>{_line(line)}</p>"
        case outline.TableBlock():
            return f'<figure class="table">{_caption(block.caption)}{_table(block)}</figure>'
        case outline.Figure():
            return f"<figure>{_image(block, paper)}{_caption(block.caption)}</figure>"
        case outline.Formula(latex, tag):
            number = f"<span>({escape(tag)})</span>" if tag else ""
            return f'<div class="formula"><div>{mathml(latex, display=True)}</div>{number}</div>'
        case outline.Code(text):
            return f"<pre><code>{escape(text)}</code></pre>"
        case outline.Items(items, start):
            inside = "\n".join(f"<li>{_blocks(item, paper)}</li>" for item in items)
            return f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'
        case outline.Quote(blocks):
            return f"<blockquote>{_blocks(blocks, paper)}</blockquote>"
    return "<hr>"


def _image(figure: outline.Figure, paper: Paper) -> str:
    width, height = (round(side * _PIXELS_PER_POINT) for side in paper.size(figure, tallest=600))
    path, description = paper.file(figure), escape(figure.description)
    kind = "png" if path.suffix == ".png" else "jpeg"
    source = f"data:image/{kind};base64,{b64encode(path.read_bytes()).decode()}"
    return f'<img alt="{description}" width="{width}" height="{height}" src="{source}">'


def _table(table: outline.TableBlock) -> str:
    def row(cells: list[outline.Line], tag: str) -> str:
        html = ""
        for cell, align in zip(cells, table.aligns, strict=True):
            # A phone scrolls a wide table sideways, rather than squeezing its sentences.
            classes = [align] * (align != "left") + ["long"] * (len(outline.plain(cell)) > 24)
            attribute = f' class="{" ".join(classes)}"' if classes else ""
            html += f"<{tag}{attribute}>{_line(cell)}</{tag}>"
        return f"<tr>{html}</tr>\n"

    head, body = row(table.rows[0], "th"), "".join(row(cells, "td") for cells in table.rows[1:])
    return f"<div><table><thead>{head}</thead><tbody>{body}</tbody></table></div>"


def _caption(caption: outline.Caption | None) -> str:
    if not caption:
        return ""
    label = escape(f"{caption.word}{caption.number}{caption.stop}")
    return f"<figcaption><strong>{label}</strong>{_line(caption.line)}</figcaption>"


def _line(line: outline.Line) -> str:
    return "".join(map(_span, line))


def _span(span: outline.Span) -> str:
    if span.kind == "citation":
        return f"<cite>{span.text}</cite>"
    if span.kind == "break":
        return "<br>"
    html = mathml(span.text) if span.kind == "math" else escape(span.text, quote=False)
    tags = {"code": span.kind == "code", "strong": span.bold, "em": span.italic, "s": span.struck}
    for tag, applies in tags.items():
        html = f"<{tag}>{html}</{tag}>" if applies else html
    return f'<a href="{escape(span.link)}">{html}</a>' if span.link else html
