"""report.md: the outline itself, with its contents."""

from pathlib import Path

from kmeans_report.records.run import Run
from kmeans_report.stages.render.formats.document import CONTENTS, Document, plain
from kmeans_report.stages.render.formats.quoting import escape


def write(document: Document, run: Run, folder: Path) -> None:
    lines = document.markdown.split("\n")
    sections = [heading for heading in document.contents if heading.level == 1]
    if sections:
        links = [f"- [{escape(plain(heading.line))}](#{heading.anchor})" for heading in sections]
        title = f"**{CONTENTS[run.config.report.language]}**"
        lines[document.body_line : document.body_line] = [title, "", *links, ""]
    (folder / "report.md").write_text("\n".join(lines), encoding="utf-8", newline="\n")
