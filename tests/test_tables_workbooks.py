"""What a workbook shows beyond its values."""

import openpyxl
import pytest
import xlsxwriter
import xlwt
from odf import opendocument, table, text
from table_files import load, matrix, save_book

from kmeans_report.errors import InputError

NAMES = ["id", "zone", "secret", "share", "x"]
ROWS = [[f"r{i}", "ns"[i // 3] * (i % 3 == 0), 7001 + i * i, i / 8, 5 * i % 7] for i in range(6)]
TOTAL = ["Total", "", 42061, 1.875, 19]


def save_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.set_column(2, 2, options={"hidden": True})
        sheet.set_column(3, 3, cell_format=book.add_format({"num_format": "0.0%"}))
        sheet.set_column(4, 4, cell_format=book.add_format({"num_format": '0"%"'}))
        for top in (1, 4):
            sheet.merge_range(top, 1, top + 2, 1, "")
        for i, row in enumerate([NAMES, *ROWS, TOTAL]):
            sheet.write_row(i, 0, row)


def save_xls(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data", cell_overwrite_ok=True)
    sheet.col(2).hidden = True
    styles = [xlwt.easyxf(num_format_str=code) for code in ["General"] * 3 + ["0%", '0"%"']]
    for top in (1, 4):
        sheet.merge(top, top + 2, 1, 1)
    for i, row in enumerate([NAMES, *ROWS, TOTAL]):
        for j, value in enumerate(row):
            sheet.write(i, j, value, styles[j])
    book.save(path)


def save_ods(path):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    sheet.addElement(table.TableColumn(numbercolumnsrepeated=2))
    sheet.addElement(table.TableColumn(visibility="collapse"))
    for values in [NAMES, *ROWS, TOTAL]:
        sheet.addElement(row := table.TableRow())
        for j, value in enumerate(values):
            if value == "":
                cell = table.CoveredTableCell()
            elif isinstance(value, str):
                cell = table.TableCell(valuetype="string", numberrowsspanned=3 ** (value in "ns"))
                cell.addElement(text.P(text=value))
            else:
                cell = table.TableCell(valuetype="percentage" if j == 3 else "float", value=value)
            row.addElement(cell)
    book.spreadsheet.addElement(sheet)
    book.save(path)


@pytest.mark.parametrize("save", [save_xlsx, save_xls, save_ods])
def test_hidden_merged_and_percent_cells(tmp_path, save):
    save(path := tmp_path / "book")
    found = load(path).table
    assert (found.names, found.hidden) == (["id", "zone", "share", "x"], ["secret"])
    assert found.percent == ["share"]
    assert found.column("zone").to_pylist() == list("nnnsss")
    assert [row.text for row in found.skipped.first] == ["Total | 1.875 | 19"]
    assert list(load(path, "features=[3, 4]").features) == ["share", "x"]
    assert load(path, "features=[Secret, x]").features["secret"][0] == 7001


def save_cells(path, more, **sheets):
    rows = [["id", "x", "y"], *([f"r{i}", i * i % 11, i / 4] for i in range(40))]
    book = openpyxl.load_workbook(save_book(path, Data=rows, **sheets))
    for place, value in more.items():
        book["Data"][place] = value
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("place", "value"), [("B900", 5), ("A1048576", "x"), ("XFD1048576", 1), ("C60000", "=1+1")]
)
def test_a_stray_cell_far_below_is_no_row(tmp_path, place, value):
    found = load(save_cells(tmp_path / "book.xlsx", {place: value})).table
    assert (found.names, len(found)) == (["id", "x", "y"], 40)
    assert [row.row for row in found.skipped.first] == [int(place.lstrip("ABCDFX"))]


def test_a_stray_cell_far_to_the_right_is_no_column(tmp_path):
    found = load(save_cells(tmp_path / "book.xlsx", {"XFD2": 5, "ZZ9": "x"})).table
    assert (found.names, len(found)) == (["id", "x", "y"], 40)
    assert [row.text for row in found.skipped.first] == ["XFD2", "ZZ9"]


@pytest.mark.parametrize(("down", "right", "place"), [(10**6, 1, "B1000005"), (1, 701, "ZZ6")])
def test_stray_cells_in_opendocument(tmp_path, down, right, place):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    for values in [(1.5, 7), (4, 2), (3, 3), (8, 1)]:
        sheet.addElement(row := table.TableRow())
        for value in values:
            row.addElement(table.TableCell(valuetype="float", value=value))
    sheet.addElement(table.TableRow(numberrowsrepeated=down))
    sheet.addElement(row := table.TableRow())
    row.addElement(table.TableCell(numbercolumnsrepeated=right))
    row.addElement(table.TableCell(valuetype="float", value=5))
    book.spreadsheet.addElement(sheet)
    book.save(path := tmp_path / "book.ods")
    found = load(path)
    assert matrix(found).tolist() == [[1.5, 7], [4, 2], [3, 3], [8, 1]]
    assert [(row.kind, row.text) for row in found.table.skipped.first] == [("stray", place)]


def test_formulas_without_values_are_named(tmp_path):
    formulas = {"D1": "sum"} | {f"D{i}": f"=B{i}+C{i}" for i in range(2, 42)}
    path = save_cells(tmp_path / "book.xlsx", formulas)
    with pytest.raises(InputError, match=r"row 2 .* formulas whose values are not stored"):
        load(path)
    assert matrix(load(path, "exclude=sum")).shape == (40, 2)
    save_cells(path, {"A42": "Total", "B42": "=SUM(B2:B41)", "C42": "=SUM(C2:C41)"})
    assert len(load(path).table) == 40


def test_the_zeros_that_stand_in_for_formulas_are_not_values(tmp_path):
    def save(values):
        with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_column(0, 0, ["x", 1.5, 0, 4])
            sheet.write(0, 1, "twice")
            for i, value in enumerate(values, start=1):
                sheet.write_formula(i, 1, f"=2*A{i + 1}", value=value)
        return path

    with pytest.raises(InputError, match="not stored"):
        load(save([0, 0, 0]))
    assert load(save([3, 0, 8])).features["twice"].tolist() == [3, 0, 8]


def test_sheets_of_notes_are_passed_over_and_a_small_table_is_not(tmp_path):
    fields = [[f"field {i}", "NUMBER", 8, "raw", "what it means"] for i in range(9)]
    numbers = [["p", "q"], *([i, 3 * i] for i in range(5))]
    path = save_cells(tmp_path / "book.xlsx", {}, Fields=fields, 数据说明=numbers)
    assert len(load(path).table) == 40
    with pytest.raises(InputError, match=r"data\.sheet"):
        load(save_cells(path, {}, More=numbers))


def test_an_error_cell_is_a_gap_by_name(tmp_path):
    dataset = load(save_cells(tmp_path / "book.xlsx", {"B3": "#DIV/0!", "B5": None}))
    x = dataset.features["x"]
    [gaps] = dataset.table.gap_cells("x", x != x)
    assert (gaps.text, gaps.count, gaps.rows) == ("#DIV/0!", 1, [2])
