"""Files that were once misread without a word."""

import numpy as np
import pandas as pd
import pytest
from paths import BARE, CASES
from table_files import load, load_text, roles


def cells(dataset, name):
    return dataset.table.column(name).to_pylist()


def test_a_company_named_total_is_not_dropped(cli):
    path = CASES / "named-total" / "data.csv"
    stopped = cli("run", path, *(f"--set={setting}" for setting in BARE))
    assert stopped.code
    assert "data.footer" in stopped.err
    assert len(load(path, "footer=0").table) == 14


def test_a_rising_first_row_is_data():
    assert len(load(CASES / "rising-first-row" / "data.csv").table) == 60


@pytest.mark.parametrize("between", " ;|")
def test_a_column_of_lists_does_not_decide_the_separator(tmp_path, between):
    text = (CASES / "list-column" / "data.csv").read_text("utf-8")
    assert list(load_text(tmp_path, text.replace(" ", between)).features) == ["a", "b"]


@pytest.mark.parametrize(("file", "name"), [("gbk", "学号"), ("bom", "id"), ("units", "temp °C")])
def test_short_files_keep_their_letters(file, name):
    assert name in load(CASES / "encodings" / f"{file}.csv").table.names


def test_the_region_na_is_no_gap():
    path = CASES / "region-na" / "data.csv"
    region = load(path).categories["region"]
    assert (region.levels, np.bincount(region.codes).tolist()) == (("APAC", "EU", "NA"), [20] * 3)
    assert len(load(path, "label=region").labels.levels) == 3


@pytest.mark.parametrize(
    ("values", "gap", "is_level"),
    [("DE FR ZA", "", True), ("DE FR ZA", "NA", False), ("F M", "", False), ("YES NO", "", False)],
)
def test_na_is_a_level_only_among_places(tmp_path, values, gap, is_level):
    rows = [f"{value},{x}\n" for value in [*values.split(), "NA"] for x in (1.5, 4, 7, gap)]
    table = load_text(tmp_path, "kind,x\n" + "".join(rows)).table
    assert ("NA" in table.category("kind").levels) == is_level


def test_cells_merged_downwards_hold_for_all_their_rows():
    dataset = load(CASES / "merged-down" / "data.xlsx")
    assert cells(dataset, "zone_rent")[:30] == ["10.5"] * 30
    assert "" not in cells(dataset, "zone")


def test_a_long_number_keeps_the_digits_that_the_spreadsheet_shows():
    assert load(CASES / "long-number-id" / "data.xlsx").ids[0].as_py() == "110101199003077000"


def test_a_pandas_range_index_is_the_id():
    dataset = load(CASES / "pandas-index" / "data.parquet")
    assert (dataset.id_column, dataset.ids[0].as_py()) == ("student_id", "2024001")


def test_a_pandas_period_is_a_date(tmp_path):
    months = pd.PeriodIndex(["2024-01", "2024-03", None, "2023-12"], freq="M")
    pd.DataFrame({"x": [1.5, 7, 3, 4], "when": months}).to_parquet(tmp_path / "table.parquet")
    dataset = load(tmp_path / "table.parquet")
    assert cells(dataset, "when") == ["2024-01-01", "2024-03-01", "", "2023-12-01"]
    assert list(dataset.features) == ["x"]


def test_arff_as_weka_reads_it():
    folder = CASES / "arff"
    assert roles(load(folder / "nominal_codes.arff"))["colour"][0] == "category"
    assert set(load(folder / "inline_comment.arff").labels.levels) <= {"p", "q", "r"}
    quoted = load(folder / "mixed_quotes.arff")
    assert (cells(quoted, "s")[0], cells(quoted, "t")[0]) == ("a b", "c,d")
    assert cells(load(folder / "escapes.arff"), "s")[0] == "line\none\t0 it's"


def test_a_hidden_column_is_nowhere_in_the_run(cli):
    path = CASES / "hidden-column" / "data.xlsx"
    salaries = cells(load(path, "features=[income, salary]"), "salary")
    done = cli("run", path, "-k", 2, *(f"--set={setting}" for setting in BARE))
    assert "Hidden in the workbook, so not read: salary" in done.out
    [copy] = (done.path / "input").iterdir()
    assert "salary" not in pd.read_parquet(copy)
    words = set()
    for file in done.path.rglob("*.*"):
        words.update(file.read_bytes().replace(b",", b" ").split())
    assert not words & {salary.encode() for salary in salaries}
    assert cli("verify", done.path, "--time-limit", 0).code == 0
