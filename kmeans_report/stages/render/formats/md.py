"""report.md: the outline itself, with its contents."""

from pathlib import Path

from kmeans_report.records.run import Run
from kmeans_report.stages.render.formats.document import Document, plain
from kmeans_report.stages.render.formats.paper import Paper
from kmeans_report.stages.render.formats.quoting import escape


def write(document: Document, run: Run, folder: Path) -> None:
    paper, lines = Paper(run, folder), document.markdown.split("\n")
    sections = [heading for heading in paper.contents(document) if heading.level == 1]
    if sections:
        links = [f"- [{escape(plain(heading.line))}](#{heading.anchor})" for heading in sections]
        title = f"**{paper.contents_title}**"
        lines[document.body_line : document.body_line] = [title, "", *links, ""]
    (folder / "report.md").write_text("\n".join(lines), encoding="utf-8", newline="\n")
