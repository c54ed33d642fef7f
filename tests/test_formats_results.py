"""Whole runs in every format: names stay literal, and the numbers are the run's."""

import csv
import shutil
import subprocess
import warnings

import docx
import numpy as np
import openpyxl
import pytest
from lxml import html
from matplotlib.text import Text
from paths import CASES, ROOT
from pypdf import PdfReader
from scipy.io import loadmat

from kmeans_report.stages.render import figures, formats
from kmeans_report.stages.render.formats import xlsx

EVERY_FORMAT = "report.formats=[html,md,docx,pdf,xlsx,mat]"


def sheets_of(folder):
    book = openpyxl.load_workbook(folder / "report.xlsx")
    assert not [c for page in book for row in page for c in row if c.data_type == "f"]
    return {page.title: list(page.values) for page in book}


def texts_of(folder):
    """What a reader sees in each document, without white space."""
    markdown = formats.parse((folder / "report.md").read_text(encoding="utf-8"), [])
    cells = [c for block in markdown.blocks for row in getattr(block, "rows", []) for c in row]
    texts = {
        "md": "".join(span.text for cell in cells for span in cell if span.kind != "math"),
        "html": html.parse(folder / "report.html").find("body").text_content(),
        "docx": "".join(docx.Document(folder / "report.docx").element.xpath("//w:t/text()")),
        "pdf": "".join(page.extract_text() for page in PdfReader(folder / "report.pdf").pages),
        "xlsx": str(sheets_of(folder)),
    }
    return {name: "".join(text.split()) for name, text in texts.items()}


def words_in(run, name):
    with figures.drawn(run, name) as (figure, missing):
        assert not missing
        return {text.get_text() for text in figure.findobj(Text)}


def test_label_markup(run_table):
    names = ["cost_$_per_$", "_score", "in|out", "age<b"]
    run = run_table(CASES / "label-markup" / "data.csv", EVERY_FORMAT, k=2)
    for format, text in texts_of(run.path).items():
        assert all(name in text for name in names), format
    for figure in ("heat_map", "profile"):
        assert set(names) <= set(words_in(run, figure))
    assert [cell[0] for cell in loadmat(run.path / "clusters.mat")["features"][:, 0]] == names


@pytest.mark.parametrize("language", ["en", "zh"])
def test_cjk_plot(run_table, language):
    table = CASES / "cjk-plot" / "data.csv"
    run = run_table(table, EVERY_FORMAT, f"report.language={language}", "report.style=brief", k=2)
    for format, text in texts_of(run.path).items():
        assert "温度变化" in text and "利润" in text, format
    assert {"温度变化", "利润"} <= words_in(run, "scatter")


def test_a_script_without_a_font_costs_no_figure_and_no_warning(run_table, tmp_path):
    (tmp_path / "t.csv").write_text(
        "온도\U00016f00,b\n0,0\n0,1\n9,9\n9,8\n1,0\n8,9\n", encoding="utf-8"
    )
    run = run_table(tmp_path / "t.csv", k=2)
    with warnings.catch_warnings(action="error"):
        figures.draw_figures(run, ["scatter"], tmp_path)
    assert (tmp_path / "figures" / "scatter.png").stat().st_size


def test_workbook_and_mat_files_hold_the_runs_numbers(run_table):
    run = run_table(ROOT / "configs" / "iris_k3.yaml", "report.formats=[xlsx,mat]")
    with (run.path / "clustered_result.csv").open(encoding="utf-8-sig", newline="") as file:
        clusters = [int(row["cluster"]) for row in csv.DictReader(file)]
    sheets, saved = sheets_of(run.path), loadmat(run.path / "clusters.mat")
    assert [row[1] for row in sheets["Rows"][1:]] == saved["idx"][:, 0].tolist() == clusters
    sizes = [(row[0], row[2]) for row in sheets["Clusters"][1:]]
    assert sizes == [(1, 61), (2, 50), (3, 39), (None, None), (None, 150)]
    assert sheets["Rows"][1][4:] == (5.1, 3.5, 1.4, 0.2, "setosa")
    assert saved["C"].tolist() == run.results.centroids
    assert np.allclose([row[3:] for row in sheets["Centroids"][1:]], saved["C"])
    assert saved["sumd"].sum() == pytest.approx(6.982216)
    curves = loadmat(run.path / "k_selection.mat")
    assert curves["k"][2, 0] == 3 and curves["sse"][2, 0] == pytest.approx(6.982216)
    assert np.isnan(curves["silhouette"][0, 0])


def test_workbook_keeps_text_and_continues_a_full_sheet(run_table, tmp_path, monkeypatch):
    notes = ["=1+1", "@a", "{=A1}", "http://example.org", "<r>x</r>", "1e5", "007"]
    lines = [f"00{i},{i // 3 * 9 + i % 3},{note}" for i, note in enumerate(notes)]
    lines[-1] = "006,,007"
    (tmp_path / "t.csv").write_text("\n".join(["id,=x,note", *lines]), encoding="utf-8")
    monkeypatch.setattr(xlsx, "MAX_ROWS", 5)
    run = run_table(tmp_path / "t.csv", "report.formats=[xlsx,mat]", "prep.impute=drop", k=2)
    sheets = sheets_of(run.path)
    header = ("id", "Cluster", "Name", "Distance to centroid", "=x", "note")
    assert sheets["Rows"][0] == sheets["Rows 2"][0] == header
    rows = sheets["Rows"][1:] + sheets["Rows 2"][1:]
    assert [(row[0], row[5]) for row in rows] == [(f"00{i}", n) for i, n in enumerate(notes)]
    assert rows[-1][1] is None
    assert np.isnan(loadmat(run.path / "clusters.mat")["idx"][-1, 0])


def test_workbook_reads_decimal_commas_as_the_run_did(run_table, tmp_path):
    text = "id;x\na;1,5\nb;2,25\nc;n/a\nd;1.200,5\ne;1.300,5\nf;3,5\n"
    (tmp_path / "t.csv").write_text(text, encoding="utf-8")
    run = run_table(tmp_path / "t.csv", "report.formats=[xlsx]", "report.language=zh", k=2)
    cells = [row[4] for row in sheets_of(run.path)["样本"][1:]]
    assert cells == [1.5, 2.25, "n/a", 1200.5, 1300.5, 3.5]


def test_workbook_is_ready_to_work_in(run_table, tmp_path):
    lines = [f"{i},{i % 2 * 9 + i / 50},{i * 7.5},{i}%,0{i},{'ab'[i % 2]}" for i in range(1, 41)]
    (tmp_path / "t.csv").write_text("\n".join(["id,x,income,rate,zip,kind", *lines]), "utf-8")
    names = ("report.cluster_names=[Ours,Theirs]", "report.labels={x: Width, a: Alpha}")
    run = run_table(
        tmp_path / "t.csv",
        "data.features=[x]",
        "data.label=none",
        "report.formats=[xlsx]",
        *names,
        k=2,
    )
    book, sheets = openpyxl.load_workbook(run.path / "report.xlsx"), sheets_of(run.path)
    assert all(page.auto_filter.ref for page in book)
    assert sheets["Rows"][1][0] == 1 and sheets["Rows"][1][5:] == (7.5, 0.01, "01", "b")
    assert {row[1:3] for row in sheets["Rows"][1:]} == {(1, "Ours"), (2, "Theirs")}
    for cell in (book["Rows"]["G2"], book["Clusters"]["D2"], book["Categories"]["D2"]):
        assert cell.number_format == "0.0%" and 0 <= cell.value <= 1
    assert sheets["Profiles"][0][3] == "Width" and sheets["Categories"][1][1] == "Alpha"
    assert sheets["Profiles"][-1][1:4] == ("All", 40, pytest.approx(4.91))
    assert "D2:D3" in [str(cells.sqref) for cells in book["Profiles"].conditional_formatting]


@pytest.mark.parametrize(
    ("text", "cut"),
    [("x" * 32_767, 0), ("x" * 32_768, 1), ("😀" * 20_000, 1)],
    ids=["fits", "long", "astral"],
)
def test_a_cell_too_long_for_excel_says_so(run_table, tmp_path, text, cut):
    (tmp_path / "t.csv").write_text(f"id,x,note\na,1,{text}\nb,2,c\nc,8,d\nd,9,e\n", "utf-8")
    run = run_table(tmp_path / "t.csv", k=2)
    said = formats.write_document("xlsx", formats.parse("", []), run, tmp_path)
    cell = sheets_of(tmp_path)["Rows"][1][-1]
    assert len(cell.encode("utf-16-le")) <= 2 * 32_767
    assert len(said) == cut and all("Rows!F2" in line for line in said)
    assert cell.endswith("clustered_result.csv]") if cut else cell == text


def test_chinese_mat(run_table):
    run = run_table(CASES / "chinese-mat" / "data.csv", "report.formats=[mat]", k=2)
    saved = loadmat(run.path / "clusters.mat")
    assert [cell[0] for cell in saved["features"][:, 0]] == ["语文", "数学"]
    assert [cell[0] for cell in saved["id"][:2, 0]] == ["张三一", "李小四万"]
    if not shutil.which("octave-cli"):
        pytest.skip("only Octave shows whether the text is UTF-16")
    script = "load clusters.mat; id = cellstr(id); printf('%s|', features{:}, id{1:2})"
    shown = subprocess.run(["octave-cli", "--eval", script], cwd=run.path, capture_output=True)
    assert shown.stdout.decode().startswith("语文|数学|张三一|李小四万|")
