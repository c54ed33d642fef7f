"""The outline's Markdown, parsed once into a Document."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from kmeans_report.run_folder.note_pictures import COPIED_PICTURE
from kmeans_report.stages.render.fonts import WIDE
from kmeans_report.stages.render.formats.document import (
    CITATION,
    Block,
    Caption,
    Code,
    Document,
    Figure,
    Formula,
    Heading,
    Items,
    Line,
    Paragraph,
    Quote,
    Rule,
    Span,
    TableBlock,
    plain,
)

_LABEL = re.compile(r"(\D+?)(\d+)([.:：]?)")
_TAG = re.compile(r"\\tag\{([^{}]*)\}")
_FIGURE = re.compile(r"figures/(\w+)\.png")
_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
# XML, and so Word, cannot hold these.
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SOFT_BREAK = re.compile(f"(?<=[{WIDE}])\n(?=[{WIDE}])")


def parse(markdown: str, figures: Collection[str]) -> Document:
    """Read the outline. `figures` names the pictures that it may show."""
    markdown = _CONTROL.sub("\ufffd", markdown)
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # Strict about spaces and digits, so that "from $5 to $10" in an author's notes stays text.
    strict = {"allow_space": False, "allow_digits": False, "allow_labels": False}
    parser.use(dollarmath_plugin, double_inline=True, **strict)
    parser.inline.ruler.before("link", "citation", _citation)
    nodes = list(SyntaxTreeNode(parser.parse(markdown)).children)
    title: Line = []
    cover: list[Line] = []
    if nodes and nodes[0].tag == "h1":
        title = _line(nodes.pop(0))
        if nodes and nodes[0].type == "bullet_list":
            cover = [_line(item) for item in nodes.pop(0).children]
    reader = _Reader(figures)
    blocks = reader.blocks(nodes)
    body_line = nodes[0].map[0] if nodes and nodes[0].map else markdown.count("\n") + 1
    return Document(markdown, title, cover, blocks, body_line, list(dict.fromkeys(reader.shown)))


def _citation(state: StateInline, silent: bool) -> bool:
    if not (state.pos and (found := CITATION.match(state.src, state.pos, state.posMax))):
        return False
    if not silent:
        state.push("citation", "", 0).content = found[0]
    state.pos = found.end()
    return True


class _Reader:
    def __init__(self, figures: Collection[str]) -> None:
        self.figures = figures
        self.shown: list[str] = []
        self.anchors: set[str] = set()

    def blocks(self, nodes: list[SyntaxTreeNode]) -> list[Block]:
        blocks: list[Block] = []
        for node in nodes:
            block, last = self.block(node), blocks[-1] if blocks else None
            if isinstance(block, TableBlock) and (caption := _caption(last)):
                blocks[-1] = replace(block, caption=caption)
            elif isinstance(last, Figure) and not last.caption and (caption := _caption(block)):
                blocks[-1] = replace(last, caption=caption)
            else:
                blocks.append(block)
        return blocks

    def block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                line = _line(node)
                return Heading(max(int(node.tag[1]) - 1, 1), line, self.anchor(plain(line)))
            case "paragraph":
                return self.figure(node) or Paragraph(_line(node))
            case "table":
                rows = [row.children for part in node.children for row in part.children]
                aligns = [str(cell.attrs.get("style", "left")).split(":")[-1] for cell in rows[0]]
                return TableBlock([[_line(cell) for cell in row] for row in rows], aligns, None)
            case "fence" | "code_block" if node.info.strip() != "math":
                return Code(node.content.rstrip("\n").expandtabs(4), node.info.strip())
            case "math_block" | "fence":
                tag = _TAG.search(node.content)
                return Formula(_TAG.sub("", node.content).strip(), tag[1] if tag else None)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return Items([self.blocks(item.children) for item in node.children], start)
            case "blockquote":
                return Quote(self.blocks(node.children))
        return Rule()

    def figure(self, paragraph: SyntaxTreeNode) -> Figure | None:
        inline = paragraph.children[0].children
        if len(inline) != 1 or inline[0].type != "image":
            return None
        source = str(inline[0].attrs["src"])
        if re.fullmatch(f"input/{COPIED_PICTURE.pattern}", source):
            return Figure(source, plain(_line(paragraph)), None, drawn=False)
        path = _FIGURE.fullmatch(source)
        if not path or path[1] not in self.figures:
            return None
        self.shown.append(path[1])
        return Figure(path[1], plain(_line(paragraph)), None)

    def anchor(self, text: str) -> str:
        """The name that GitHub gives a heading, so that report.md can link to it."""
        anchor = stem = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
        repeats = 0
        while anchor in self.anchors:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        self.anchors.add(anchor)
        return anchor


def _caption(block: Block | None) -> Caption | None:
    if not isinstance(block, Paragraph) or not block.line or not block.line[0].bold:
        return None
    label = _LABEL.fullmatch(block.line[0].text)
    return Caption(label[1], int(label[2]), label[3], block.line[1:]) if label else None


def _line(node: SyntaxTreeNode) -> Line:
    """All the text under a node, with neighbours of one style joined."""
    line: Line = []
    for span in _spans(node, Span("")):
        if line and span.kind == "text" and replace(line[-1], text=span.text) == span:
            line[-1] = replace(span, text=line[-1].text + span.text)
        elif span.text:
            line.append(span)
    # A wrapped line of Chinese continues without a space.
    return [
        replace(span, text=_SOFT_BREAK.sub("", span.text).replace("\n", " "))
        if "\n" in span.text
        else span
        for span in line
    ]


def _spans(node: SyntaxTreeNode, style: Span) -> Iterator[Span]:
    match node.type:
        case "text" | "text_special":
            yield replace(style, text=node.content)
        case "softbreak":
            yield replace(style, text="\n")
        case "citation":
            yield replace(style, text=node.content, kind="citation")
        case "hardbreak":
            yield replace(style, text=" ", kind="break")
        case "code_inline":
            yield replace(style, text=node.content, kind="code")
        case "math_inline" | "math_inline_double":
            yield replace(style, text=node.content, kind="math")
        case "link" if _LINK.match(address := str(node.attrs["href"])):
            style = replace(style, link=address)
        case "strong":
            style = replace(style, bold=True)
        case "em":
            style = replace(style, italic=True)
        case "s":
            style = replace(style, struck=True)
    for child in node.children:
        yield from _spans(child, style)
