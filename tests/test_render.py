"""The finished documents: they agree with the results, and keep users' text as text."""

import csv
import html
import re
from collections import Counter

import docx
import pytest
from paths import CASES, ROOT
from reading import LANGUAGES, assert_sound, visible, written

from kmeans_report.stages.render import formats

HOSTILE = ["*a*", "_b_", "[c](d)", "# e", "`f`", "{{ g }}", "h\ni", "<j>&amp;", "1. k", "l\\"]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def tables_of(run):
    """Each document's tables, as rows of cells."""
    markdown = (run.path / "report.md").read_text(encoding="utf-8")
    page = (run.path / "report.html").read_text(encoding="utf-8")
    cells = r"(?s)<t[dh]\b[^>]*>(.*?)</t[dh]>"
    return {
        "md": [
            [line[2:-2].split(" | ") for line in table.splitlines() if line.startswith("| ")]
            for table in re.findall(r"(?m)(?:^\|.*\n)+", markdown)
        ],
        "html": [
            [
                [without_tags(cell) for cell in re.findall(cells, row)]
                for row in table.split("</tr>")[:-1]
            ]
            for table in re.findall(r"(?s)<table.*?</table>", page)
        ],
        "docx": [
            [[cell.text for cell in row.cells] for row in table.rows]
            for table in docx.Document(run.path / "report.docx").tables
        ],
    }


def without_tags(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def test_documents_figures_and_csvs_agree_on_numbers_and_sizes(run_table):
    # From this start the clusters are not in order of size, so a renumbering anywhere would show.
    overrides = ["restarts.start=[1,101,51]", "select_k.max=4", "report.formats=md,html,docx"]
    run = run_table(ROOT / "configs" / "iris_k3.yaml", *overrides)
    rows = read_csv(run.path / "clustered_result.csv")
    sizes = Counter(row["cluster"] for row in rows)
    assert sizes == {"1": 50, "2": 39, "3": 61}
    assert {
        row["cluster"]: int(row["size"]) for row in read_csv(run.path / "centroids.csv")
    } == sizes
    for name, tables in tables_of(run).items():
        head, *body = next(table for table in tables if "Silhouette" in table[0])
        assert {row[0]: int(row[head.index("Flowers")]) for row in body} == sizes, name

    # What the scatter, silhouette and confusion figures are drawn from.
    points = run.details.points
    drawn = dict(zip(points.ids, map(str, points.clusters), strict=True))
    assert drawn == {row["id"]: row["cluster"] for row in rows}
    assert [len(values) for values in run.details.silhouettes] == [50, 39, 61]
    assert [sum(counts) for counts in zip(*run.results.agreement.confusion, strict=True)] == [
        50,
        39,
        61,
    ]
    shown = re.findall(r"\(figures/(\w+\.png)\)", (run.path / "report.md").read_text("utf-8"))
    assert sorted(shown) == sorted(path.name for path in (run.path / "figures").iterdir())


def test_label_markup(run_table):
    run = run_table(CASES / "label-markup" / "data.csv", "report.formats=md,html,docx", k=2)
    names = ["cost_$_per_$", "_score", "in|out", "age<b"]
    documents = tables_of(run)
    for kind in ("html", "docx"):
        first_columns = [[row[0] for row in table[1:]] for table in documents[kind]]
        assert first_columns.count(names) == 2, kind  # the features, and the variables by cluster
    text = visible(run, (run.path / "report.md").read_text(encoding="utf-8"))
    assert all(text.splitlines().count(name) == 2 for name in names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_markup_in_any_cell_stays_text(run_table, tmp_path, language):
    with (tmp_path / "_a_ [b].csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "class", "kind", *HOSTILE])
        for row in range(30):
            values = [(row % 3 == column % 3) * 5 + (row * column) % 7 / 9 for column in range(10)]
            writer.writerow([f"*{row}*|", HOSTILE[row % 4], HOSTILE[4 + row % 3], *values])
    run = run_table(tmp_path / "_a_ [b].csv", "data.id=id", "select_k.max=4", k=3)
    report = written(run, "report.cluster_names={1: '**x**'}", language=language)
    text = visible(run, report)
    for name in [*HOSTILE, "_a_ [b].csv", "**x**", run.results.profiles[0].typical[0].id]:
        assert " ".join(name.split()) in text
    assert text.count("**") == text.count("**x**") * 2
    assert_sound(run, written(run, language=language))


def test_a_failing_format_spares_the_others(cli, monkeypatch):
    write = formats.write_document

    def all_but_html(name, *arguments):
        if name == "html":
            raise OSError("no room")
        return write(name, *arguments)

    monkeypatch.setattr(formats, "write_document", all_but_html)
    outcome = cli(
        "run", CASES / "label-markup" / "data.csv", "--set", "report.omit=results,studies"
    )
    assert outcome.code == 3
    assert "html output could not be written: no room" in outcome.err
    assert [path.name for path in outcome.path.glob("report.*")] == ["report.md"]
