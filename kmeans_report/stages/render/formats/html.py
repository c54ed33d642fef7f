"""report.html: one file that needs nothing else, fonts included."""

from base64 import b64encode
from html import escape
from pathlib import Path

from kmeans_report.records.run import Run
from kmeans_report.stages.render import fonts
from kmeans_report.stages.render.formats import document as outline
from kmeans_report.stages.render.formats.boilerplate import fill, shell_text
from kmeans_report.stages.render.formats.mathml import mathml
from kmeans_report.stages.render.formats.paper import figure_size

_PIXELS_PER_POINT = 1.6


def write(document: outline.Document, run: Run, folder: Path) -> None:
    language = run.config.report.language
    text = document.markdown + outline.CONTENTS[language]
    font = fonts.subset(fonts.SANS, text, "Han", woff=True) if fonts.has_chinese(text) else b""
    page = fill(
        "page.html.j2",
        language="zh-CN" if language == "zh" else "en",
        name=outline.plain(document.title),
        title=_line(document.title),
        cover=[_line(line) for line in document.cover],
        contents_title=outline.CONTENTS[language],
        contents=[(h.level, h.anchor, outline.plain(h.line)) for h in document.contents],
        body=_blocks(document.blocks, folder),
        style=shell_text("page.css"),
        font=b64encode(font).decode(),
    )
    (folder / "report.html").write_text(page, encoding="utf-8", newline="\n")


def _blocks(blocks: list[outline.Block], folder: Path) -> str:
    return "\n".join(_block(block, folder) for block in blocks)


def _block(block: outline.Block, folder: Path) -> str:
    match block:
        case outline.Heading(level, line, anchor):
            return f'<h{level + 1} id="{escape(anchor)}">{_line(line)}</h{level + 1}>'
        case outline.Paragraph(line):
            return f"<p>{_line(line)}</p>"
        case outline.TableBlock():
            return f'<figure class="table">{_caption(block.caption)}{_table(block)}</figure>'
        case outline.Figure(name, description, caption):
            image = _image(folder / "figures" / f"{name}.png", description)
            return f"<figure>{image}{_caption(caption)}</figure>"
        case outline.Formula(latex, tag):
            number = f"<span>({escape(tag)})</span>" if tag else ""
            return f'<div class="formula"><div>{mathml(latex, display=True)}</div>{number}</div>'
        case outline.Code(text):
            return f"<pre><code>{escape(text)}</code></pre>"
        case outline.Items(items, start):
            inside = "\n".join(f"<li>{_blocks(item, folder)}</li>" for item in items)
            return f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'
        case outline.Quote(blocks):
            return f"<blockquote>{_blocks(blocks, folder)}</blockquote>"
    return "<hr>"


def _image(path: Path, description: str) -> str:
    width, height = (round(side * _PIXELS_PER_POINT) for side in figure_size(path))
    source = "data:image/png;base64," + b64encode(path.read_bytes()).decode()
    return f'<img alt="{escape(description)}" width="{width}" height="{height}" src="{source}">'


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
    if span.kind == "break":
        return "<br>"
    html = mathml(span.text) if span.kind == "math" else escape(span.text, quote=False)
    tags = {"code": span.kind == "code", "strong": span.bold, "em": span.italic, "s": span.struck}
    for tag, applies in tags.items():
        html = f"<{tag}>{html}</{tag}>" if applies else html
    return f'<a href="{escape(span.link)}">{html}</a>' if span.link else html
