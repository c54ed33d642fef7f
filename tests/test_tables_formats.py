"""Every format gives the CSV's cells, and what we write reads back."""

import csv
import datetime
import shutil
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyreadstat
import pytest
import scipy.io
import scipy.sparse
import xlwt
from table_files import load, load_text, matrix, save_book

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.tables.arrays import as_text
from kmeans_report.tables.read import read_table
from kmeans_report.tables.roles import load_dataset
from kmeans_report.tables.write import restore_text, save_input, write_csv

NAMES = ["p", "q", "r"]


def random_frame(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(20, 3)) * 10.0 ** rng.integers(-8, 9, 3)
    frame = pd.DataFrame(values, columns=NAMES).map(lambda value: float(f"{value:.12g}"))
    frame.iloc[rng.integers(20), rng.integers(3)] = np.nan
    return frame.assign(species=rng.choice(["山鸢尾", "blue flag"], 20))


def save_xls(frame, path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    for i, row in enumerate([list(frame), *frame.to_numpy().tolist()]):
        for j, value in enumerate(row):
            sheet.write(i, j, value if value == value else None)
    book.save(path)


def save_arff(frame, path):
    lines = ["% a comment", "@RELATION r", *(f"@attribute '{name}' real" for name in NAMES)]
    lines += ["@attribute species {山鸢尾,'blue flag'}", "@data"]
    rows = frame.to_csv(index=False, header=False, na_rep="?").replace("blue flag", "'blue flag'")
    path.write_text("\n".join([*lines, rows]), "utf-8")


def save_mat(frame, path):
    species = frame["species"].to_numpy(object)
    scipy.io.savemat(path, {"meas": frame[NAMES].to_numpy(), "species": species, "n": 20})


WRITERS = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "xlsx": lambda frame, path: frame.to_excel(path, index=False, startrow=2, startcol=1),
    "ods": lambda frame, path: frame.to_excel(path, index=False),
    "xls": save_xls,
    "parquet": lambda frame, path: frame.to_parquet(path),
    "sav": lambda frame, path: pyreadstat.write_sav(frame, path),
    "dta": lambda frame, path: frame.to_stata(path, write_index=False, version=118),
    "xpt": lambda frame, path: pyreadstat.write_xport(frame, path),
    "csv.gz": lambda frame, path: frame.to_csv(path, index=False),
    "csv.bz2": lambda frame, path: frame.to_csv(path, index=False),
    "csv.xz": lambda frame, path: frame.to_csv(path, index=False),
    "zip": lambda frame, path: frame.to_csv(path, index=False),
    "arff": save_arff,
    "mat": save_mat,
}


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("seed", range(2))
def test_a_random_table_reads_back_and_so_does_its_saved_copy(tmp_path, suffix, seed):
    frame, path = random_frame(seed), tmp_path / f"table.{suffix}"
    WRITERS[suffix](frame, path)
    dataset = load(path.rename(path.with_suffix(".dat")))
    assert np.array_equal(matrix(dataset), frame[NAMES], equal_nan=True)
    assert [dataset.labels.levels[code] for code in dataset.labels.codes] == list(frame["species"])

    data = DataConfig(path=dataset.table.path)
    copy = load_dataset(save_input(dataset.table, data, tmp_path / "input"))
    assert (copy.columns, copy.notices) == (dataset.columns, dataset.notices)
    assert all(map(pa.ChunkedArray.equals, copy.table.columns, dataset.table.columns))


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls", "parquet", "sav", "mat", "dta", "zip"])
def test_a_truncated_file_gets_a_message(tmp_path, suffix):
    path = tmp_path / f"table.{suffix}"
    WRITERS[suffix](random_frame(0), path)
    path.write_bytes(path.read_bytes()[:400])
    with pytest.raises(InputError, match="damaged"):
        load(path)


SALES = [
    ["Sales in 2024"],
    ["id", "day", "x", "x", None],
    *([f"00{i}", datetime.date(2024, 1, i + 1), i * i, i / 4, f"{i},5"] for i in range(6)),
    ["Total", None, 55, 3.75],
]


def test_a_sheet_is_found_or_asked_for(tmp_path):
    path = save_book(tmp_path / "one.xlsx", Cover=[["Read me"], ["Year", 2024]], Sales=SALES)
    dataset = load(path)
    assert dataset.table.reading["sheet"] == "Sales"
    assert [column[2].as_py() for column in dataset.table.columns[:3]] == ["002", "2024-01-03", "4"]
    assert matrix(dataset)[2].tolist() == [4, 0.5, 2.5]

    path = save_book(tmp_path / "two.xlsx", Old=SALES[:-2], New=SALES)
    with pytest.raises(InputError, match=r"Old, New\. Choose one with data\.sheet"):
        load(path)
    assert [len(load(path, f"sheet={sheet}").table) for sheet in ("old", "3")] == [5, 6]
    with pytest.raises(InputError, match="no such sheet"):
        load(path, "sheet=Newest")


def test_a_run_keeps_only_the_sheet_that_it_read(tmp_path, run_table, cli):
    path = save_book(tmp_path / "book.xlsx", Sales=SALES, Private=[["confidential"]])
    run = run_table(path, k=2)
    [copy] = (run.path / "input").iterdir()
    assert copy.suffix == ".parquet"
    assert pd.read_parquet(copy)["id"].tolist() == [f"00{i}" for i in range(6)]
    path.unlink()
    assert cli("verify", shutil.move(run.path, tmp_path / "moved"), "--time-limit", 0).code == 0


def test_matlab_variables(tmp_path):
    path, X = tmp_path / "data.mat", np.random.default_rng(0).random((8, 2))
    y = np.array([1, 2] * 4)
    scipy.io.savemat(path, {"X": X, "y": y, "old": {"X": X, "y": y}})
    assert load(path).label_column == "y"
    assert load(path, "variable=old.X").label_column == "old.y"

    scipy.io.savemat(path, {"X": X, "Xval": scipy.sparse.csc_array(X[:5])})
    with pytest.raises(InputError, match=r"Xval \(5 x 2\)\. Choose one with data\.variable"):
        load(path)
    assert np.array_equal(matrix(load(path, "variable=Xval")), X[:5])

    scipy.io.savemat(path, {"height": X[:, 0], "weight": X[:, 1]})
    assert list(load(path).features) == ["height", "weight"]

    path.write_bytes(b"MATLAB 7.3 MAT-file" + bytes(600))
    with pytest.raises(InputError, match="-v7"):
        load(path)


def test_sparse_arff(tmp_path):
    text = "@relation r\n@attribute a real\n@attribute b real\n@attribute c {no,yes}\n@data\n"
    dataset = load_text(tmp_path, text + "{0 2.5}\n{1 4, 2 yes}\n{}\n")
    assert matrix(dataset).tolist() == [[2.5, 0], [0, 4], [0, 0]]
    assert dataset.labels.codes.tolist() == [0, 1, 0]
    with pytest.raises(InputError, match="line 7"):
        load_text(tmp_path, text + "1,2,no\n1,2\n")


def assert_copy_is_whole(table, folder):
    copy = read_table(save_input(table, DataConfig(path=table.path), folder / "input"))
    assert replace(copy, path=table.path, reading=table.reading) == table


def test_stata_labels_and_missing_codes(tmp_path):
    frame = pd.DataFrame({"zone": [1, 2, 1, 2], "pay": [3.5, "a", 1.25, 9.0]})
    pyreadstat.write_dta(
        frame,
        path := tmp_path / "wages.dta",
        version=12,
        column_labels={"pay": "Hourly pay"},
        variable_value_labels={"zone": {1: "north", 2: "south"}},
        missing_user_values={"pay": ["a"]},
    )
    dataset = load(path)
    assert dataset.categories["zone"].levels == ("north", "south")
    assert np.array_equal(dataset.features["pay"], [3.5, np.nan, 1.25, 9], equal_nan=True)
    assert dataset.table.variable_labels == {"pay": "Hourly pay"}
    assert [gaps.rows for gaps in dataset.table.declared_gaps] == [[2]]


def test_only_the_table_of_an_archive_is_kept(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "sent.zip", "w") as archive:
        archive.writestr("lab/data.csv", "Survey\nx,y\n1,5\n4,2\n8,8\n")
        for name in ("README.txt", "Metadata_x.csv", "__MACOSX/lab/._data.csv", "letter.docx"):
            archive.writestr(name, "confidential")
    table = load(path).table
    assert (len(table), table.skipped.count) == (3, 1)
    assert_copy_is_whole(table, tmp_path)
    assert [file.name for file in (tmp_path / "input").iterdir()] == ["sent.parquet"]
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("more.csv", "x\n1\n")
    with pytest.raises(InputError, match=r"several tables: lab/data\.csv, more\.csv"):
        load(path)


def test_a_file_that_unpacks_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    pd.DataFrame({"x": [1] * 2000}).to_csv(path := tmp_path / "table.csv.gz")
    monkeypatch.setattr(limits, "FILE_BYTES", 10_000)
    with pytest.raises(InputError, match="unpacks to more"):
        load(path)


def test_spss_codes_and_the_missing_extra(tmp_path, monkeypatch):
    path = tmp_path / "survey.sav"
    frame = pd.DataFrame(
        {"sex": [1.0, 2, 1, 2], "agree": [1.0, 2, 2, 1], "age": [30.0, 99, 41, 25]}
    )
    pyreadstat.write_sav(
        frame,
        path,
        variable_value_labels={"sex": {1: "man", 2: "woman"}, "agree": {1: "no", 2: "yes"}},
        column_labels={"age": "Age"},
        variable_measure={"sex": "nominal", "agree": "ordinal"},
        missing_ranges={"age": [99]},
    )
    dataset = load(path)
    assert dataset.categories["sex"].levels == ("man", "woman")
    assert np.array_equal(matrix(dataset)[:2], [[1, 30], [2, np.nan]], equal_nan=True)
    assert dataset.table.reading["labels"] == {"age": "Age", "agree=1": "no", "agree=2": "yes"}
    [gaps] = dataset.table.gap_cells("age", np.isnan(dataset.features["age"]))
    assert (gaps.text, gaps.rows) == ("99", [2])
    assert_copy_is_whole(dataset.table, tmp_path)
    monkeypatch.setitem(sys.modules, "pyreadstat", None)
    with pytest.raises(InputError, match=r"pip install pyreadstat"):
        load(path)


def test_a_pandas_index_in_parquet_is_the_id(tmp_path):
    random_frame(0).iloc[[5, 2, 9, 1]].to_parquet(tmp_path / "table.parquet")
    assert load(tmp_path / "table.parquet").ids.to_pylist() == ["5", "2", "9", "1"]


def written(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_formulas_are_made_inert_and_numbers_are_not(tmp_path):
    formulas = ["=1+1", "+cmd", "-2+3", "@SUM(A1)", "\t=1", " =1", "-A1", "＝1"]
    others = ["-5", "-1,5", "-1.2e-3", "+7", "-12%", "-", "007", "a=b", "'quoted", ""]
    write_csv(tmp_path / "out.csv", ["=name", "n"], [formulas + others, np.arange(18) - 9.5])
    header, *rows = written(tmp_path / "out.csv")
    assert header == ["'=name", "n"]
    assert [row[0] for row in rows] == [f"'{cell}" for cell in formulas] + others
    assert rows[0][1] == "-9.5"
    restored = restore_text(pa.chunked_array([[row[0] for row in rows]]))
    assert restored.to_pylist() == formulas + others


def test_random_cells_and_numbers_are_written_exactly(tmp_path):
    rng = np.random.default_rng(0)
    cells = ["".join(rng.choice(list('a镕 ,;"\n\r\t=-1'), rng.integers(6))) for _ in range(500)]
    values = rng.normal(size=500) * 10.0 ** rng.integers(-30, 30, 500)
    chunked = pa.chunked_array([cells[:100], cells[100:]])
    write_csv(tmp_path / "out.csv", ["a", "b", "c"], [chunked, values, [None, np.nan] * 250])
    texts, numbers, gaps = zip(*written(tmp_path / "out.csv")[1:], strict=True)
    assert restore_text(pa.chunked_array([texts])).to_pylist() == cells
    assert list(map(float, numbers)) == values.tolist()
    assert set(gaps) == {""}


def test_floats_have_one_spelling_whatever_holds_them():
    known = {2.5e17: "2.5e+17", 1e-7: "1e-07", 13800138000.0: "13800138000", -0.0: "0", 0.1: "0.1"}
    assert as_text(np.array([*known, np.nan])).to_pylist() == [*known.values(), ""]
    assert as_text(np.float32([0.1, 1e-7])).to_pylist() == ["0.1", "1e-07"]
    rng = np.random.default_rng(0)
    values = rng.normal(size=20_000) * 10.0 ** rng.integers(-9, 19, 20_000)
    values[::3] = values[::3].round()
    assert as_text(values).equals(as_text(values.tolist()))
