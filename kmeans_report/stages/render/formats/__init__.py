r"""One Markdown outline in, one document per format out.

    document = parse(markdown, figures.available(run))
    figures.draw_figures(run, document.figures, folder)
    write_document("html", document, run, folder)

The dialect is CommonMark with GitHub's tables, strikethrough and dollar math, and no raw HTML.
On top of that, a few shapes that read well on GitHub have a meaning:

    # Title                            the first block, and the only heading of level 1
    - **Author**: A. Student           a list right after the title is the cover; optional

    ## 1 Section                       levels 2 and 3 make the contents, which follow the
    ### 1.1 Subsection                 cover; numbers are part of the text

    As was shown [2].                  a citation, if its brackets are not escaped
    \[2\] A. Author. A book.           a paragraph that opens so is an entry of the references

    **Table 1.** Caption               a paragraph before a table, opening with a bold word
                                       and number (`**表 1** 标题`), is the table's caption
    | Feature | Mean |
    |---|--:|                          numbers are aligned right; `:-:` centres

    ![Short description](figures/scatter.png)

    **Figure 1.** Caption              the same shape, after an image that stands alone

    Inline $x_i$, and displayed:       LaTeX; `\tag` is optional

    $$
    J = \sum_{i=1}^{n} \lVert x_i - \mu \rVert^2 \tag{1}
    $$

Quotes (set as call-outs), lists, links, rules and fenced code are as usual. A table fits on paper
up to about nine short columns. Only the run's figures and the pictures in its input/ are
embedded: any other image becomes its description, so no other file or address is ever read. Users'
text goes through quoting.py.
"""

from importlib import import_module
from pathlib import Path

from kmeans_report.config.report import Format
from kmeans_report.records.run import Run
from kmeans_report.stages.render.formats.document import Document
from kmeans_report.stages.render.formats.parser import parse

__all__ = ["Document", "check_word_template", "parse", "write_document"]


def write_document(format: Format, document: Document, run: Run, folder: Path) -> list[str]:
    """Write report.FORMAT into `folder`, which holds the figures. Returns any warnings.

    `mat` writes k_selection.mat and clusters.mat instead. `pdf` needs the `typst` package.
    """
    # Imported on demand: most formats bring a library that is slow to load.
    return import_module(f"{__name__}.{format}").write(document, run, folder) or []


def check_word_template(path: Path) -> None:
    """Raise InputError for a file that cannot serve as one."""
    import_module(f"{__name__}.word_template").open_template(path)
