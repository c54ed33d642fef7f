"""Text tables as people save them give the clean table's numbers, or a message."""

import numpy as np
import pytest
from table_files import load, load_text, matrix

from kmeans_report import limits
from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.tables.explain import decisions
from kmeans_report.tables.read import read_table

HEADER = "id,height,weight\n"
BODY = "a,1.5,60\nb,1.75,82\nc,1.6,55\nd,1.9,91\ne,1.8,70\n"
CLEAN = HEADER + BODY
VALUES = [[1.5, 60], [1.75, 82], [1.6, 55], [1.9, 91], [1.8, 70]]

SAME = {
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "german": CLEAN.replace(",", ";").replace(".", ","),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "spaces and decimal commas": CLEAN.replace(",", "  ").replace(".", ","),
    "chinese commas": CLEAN.replace(",", "，"),
    "padded": CLEAN.replace(",", ", "),
    "separators at line ends": CLEAN.replace("\n", ",,\n"),
    "separators at the ends of data lines": HEADER + BODY.replace("\n", ",\n"),
    "empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "markdown": "|id|height|weight|\n|---|--:|---|\n|"
    + BODY.replace(",", "|").replace("\n", "|\n|"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "excel hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Survey of 2024\n\n" + CLEAN,
    "title with a comma": "Heights, weights\n" + CLEAN,
    "title from a sheet": "Survey,,\n,,Unit: m\n" + CLEAN,
    "export details": "Exported:,2024-05-01\nRows:,5\n\n" + CLEAN,
    "export details without colons": "Author,Someone\nRows,5\n\n" + CLEAN,
    "comments": "# made by a script, version 2\n" + CLEAN.replace("c,", "# checked\nc,"),
    "units": HEADER + ",m,kg\n" + BODY,
    "units in brackets": HEADER + "-,(m),(kg)\n" + BODY,
    "no units": HEADER + ",-,-\n" + BODY,
    "descriptions": HEADER + "编号,身高,体重\n没有单位,米,千克\n" + BODY,
    "groups above": ",body,\n" + CLEAN,
    "groups repeated above": "who,body,body\n" + CLEAN,
    "merged cells": "id,body,\n,height,weight\n" + BODY,
    "blank rows": CLEAN.replace("c,", "\n,,\n  \nc,") + ",,\n,,\n",
    "total": CLEAN + "Total,8.55,358\n",
    "total without a name": CLEAN + ",8.55,358\n",
    "total and mean": CLEAN + "合 计,8.55,358\n平均,1.71,71.6\nMax,1.9,91\n",
    "total first": HEADER + "全国,8.55,358\n" + BODY,
    "subtotal": CLEAN.replace("c,", "小计,3.25,142\nc,"),
    "group totals": CLEAN.replace("c,", "Total,3.25,142\nc,")
    + "Total,5.3,216\nGrand total,8.55,358\n",
    "means of groups": CLEAN.replace("c,", "平均分,1.63,71\nc,") + "平均分,1.77,72\n",
    "totals above their groups": HEADER
    + "North total,3.25,142\n"
    + BODY.replace("c,", "South total,5.3,216\nc,"),
    "total of more than is listed": HEADER + "合计,9.1,380\n" + BODY,
    "mean cut off, and the deviation": CLEAN + "平均分,1.7,71\n标准差,0.14,13.4\n",
    "total with a rate": CLEAN + "Total,1.68,358\n",
    "title as wide as the table": "Survey,Spring,Final\n" + CLEAN,
    "stray cell": CLEAN + ",,\n" * 9 + ",,7\n",
    "footnotes": CLEAN + "\nSource: a survey, 2024\n注：身高以米计,,\n",
    "footnote from a sheet": CLEAN + "Measured in the spring by the nurse,,\n",
    "more notes than rows": CLEAN + "注：1.初步核算。\n" + "2.按当年价格计算。\n" * 5,
    "whole lines in quotes": "".join(f'"{line}"\n' for line in CLEAN.splitlines()),
    "header again": CLEAN.replace("c,", HEADER + "c,"),
    "end-of-file mark": CLEAN + "\x1a",
}


@pytest.mark.parametrize("name", SAME)
def test_reads_as_the_clean_table(tmp_path, name):
    dataset = load_text(tmp_path, SAME[name])
    assert dataset.table.names == ["id", "height", "weight"]
    assert dataset.ids.to_pylist() == list("abcde")
    assert matrix(dataset).tolist() == VALUES


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (BODY, ["x1", "x2", "x3"], 5),
        ("A title\n" + BODY, ["x1", "x2", "x3"], 5),
        ("ID_1,1,5\nID_2,7,3\nID_3,4,4\n", ["x1", "x2", "x3"], 3),
        ("1,2\n1.5,1.8\n5.1,8.2\n8.3,8.4\n", ["x1", "x2"], 4),
        ("1,2,3\n4,5,6\n7,8,10\n", ["x1", "x2", "x3"], 3),
        ("1.5,,\n2,3,4\n5,6,1\n3,3,3\n", ["x1", "x2", "x3"], 4),
        (",7,-19.8\n3.5,2,4\n5.25,6,1\n", ["x1", "x2", "x3"], 3),
        ("3.5,1.25\n", ["x1", "x2"], 1),
        ("x,y\n3.5,1.25\n", ["x", "y"], 1),
        ("Some title\nx\n4\n2\n9\n", ["x"], 3),
        ("land,2019,2020\nA,5,7\nB,3,4\nC,9,2\n", ["land", "2019", "2020"], 3),
        ("Output\n,2019,2020\nA,5,7\nB,3,4\nC,9,2\n", ["column_1", "2019", "2020"], 3),
        ("地区,2019年,2020年\n甲,5,7\n乙,3,4\n丙,9,2\n", ["地区", "2019年", "2020年"], 3),
        ("country,2019\nA,5\nB,3\nC,9\n", ["country", "2019"], 3),
        ("gene,0,30,90\ng1,.5,.2,.7\ng2,.1,.9,.3\n", ["gene", "0", "30", "90"], 2),
        ("p,0 mg,5 mg,20 mg\nfig,.7,.2,.4\nivy,.1,.9,.3\n", ["p", "0 mg", "5 mg", "20 mg"], 2),
        ("Al,$1,$5\nBo,7,2\nCy,3,9\n", ["x1", "x2", "x3"], 3),
        (",x,x\n,a,b\nid,,\n0,5,2\n1,1,9\n2,4,4\n", ["id", "a", "b"], 3),
        ("no,x,y\n1,5,2\n2,1,9\n3,4,4\n签字,,日期\n", ["no", "x", "y"], 3),
        ("0,1\n0.5,0.2\n0.1,0.9\n", ["0", "1"], 2),
        (",0,1\n0,5,2\n1,1,9\n2,4,4\n", ["column_1", "0", "1"], 3),
        ('"x" "y"\n"1" 5 2\n"2" 1 9\n"3" 4 4\n', ["column_1", "x", "y"], 3),
        ('"x","y"\n"Fiat 128",5,2\n"Volvo",1,9\n', ["column_1", "x", "y"], 2),
        ("# x y\n5 2\n1 9\n4 4\n", ["x", "y"], 3),
        ("city   area km  pop\nSan Jose  78  8.3\nLima   26  9.7\n", ["city", "area km", "pop"], 2),
        ('"","x"\n"1",850\n"2",740\n"3",900\n', ["column_1", "x"], 3),
        (",0\n0,850\n1,740\n2,900\n", ["column_1", "0"], 3),
        (",16.5,16.75,17.25\n71,0,0,1\n70,3,1,5\n", ["column_1", "16.5", "16.75", "17.25"], 2),
        ("id,x\na,\nb,absent\nc,5\nd,2\ne,9\n", ["id", "x"], 5),
        ("shop\tx\ty\nStore 1\t5\t2\nStore 2\t1\t9\n", ["shop", "x", "y"], 2),
        ("id,A,,B,\n,x,y,x,y\na,1,5,3,4\nb,5,2,7,8\n", ["id", "A x", "A y", "B x", "B y"], 2),
        ("id,x,y\nLi,absent,absent\nb,1,5\nc,5,2\nd,2,2\n", ["id", "x", "y"], 4),
        ("id,x\na,absent\nb,1\nc,5\nd,2\n", ["id", "x"], 4),
        ("id,x,x\na,absent,absent\nb,1,2\nc,5,1\nd,2,7\n", ["id", "x", "x_2"], 4),
        ("id,x,y\na,,\nb,1,5\nc,5,2\nd,,\n", ["id", "x", "y"], 4),
        ("id,x,y,remark\na,1,2\nb,1,5,late\nc,5,2\n", ["id", "x", "y", "remark"], 3),
        ("id,p,q,r,s,\n,,,,u,v\na,5,1,2,3,1\nb,1,7,2,1,1\n", ["id", "p", "q", "r", "u", "v"], 2),
        (CLEAN.replace("c,", "Total,"), ["id", "height", "weight"], 5),
        ('18.0  8  30.\t"a b"\n15.5  6  35.\t"c d e"\n', ["x1", "x2", "x3", "x4"], 2),
        ("x,y\n4,1\n2,2\n3,4\n1,3\n10,10\n", ["x", "y"], 5),
        ("id,x,y\n#1,1,2\n#2,5,1\n#3,3,3\n\n#4,,\n", ["id", "x", "y"], 4),
        (CLEAN + "Max,1.7,80\n", ["id", "height", "weight"], 6),
        ("rating,x,y\naverage,1,5\ngood,7,2\ngood,3,3\naverage,9,9\n", ["rating", "x", "y"], 4),
        ('id,x,note\na,1,"two\nlines"\nb,5,"a ""b"", c"\n', ["id", "x", "note"], 2),
    ],
)  # fmt: skip
def test_finds_the_names_and_keeps_every_row(tmp_path, text, names, rows):
    table = load_text(tmp_path, text).table
    assert (table.names, len(table)) == (names, rows)


@pytest.mark.parametrize(
    ("text", "message", "setting", "first_column"),
    [
        ("a;b\n1,234;5\n2,500;7\n", "data.decimal", "decimal=comma", [1.234, 2.5]),
        ("a;b\n1.234;5\n987;7\n", "data.decimal", "decimal=,", [1234, 987]),
        ("0,1,2\n51,30,18\n22,29,70\n", "data.header", "header=true", [51, 22]),
        ("p,0 mg,5 mg,20 mg\nfig,7,2,4\nivy,1,9,3\n", "data.header", "header=true", [7, 1]),
        (CLEAN + "\nTotal,2.5,95\n", "footer to 1", "footer=1", [1.5, 1.75, 1.6, 1.9, 1.8]),
        (CLEAN + "及格率,80,60\n", "footer to 1", "footer=1", [1.5, 1.75, 1.6, 1.9, 1.8]),
        ("n,x\n满分,3\na,2\nb,5\nc,9\n", "Delete it", "footer=0", [3, 2, 5, 9]),
        ("400.5,410,437\n1,2,3\n4,2,3\n", "header", "header=true", [1, 4]),
        ("0,1,2\n5,3,1\n2,2,0\n", "data.header", "header=false", [0, 5, 2]),
        ("5,high,1\n4,3,1\n2,2,0\n7,1,1\n", "data.header", "header=true", [4, 2, 7]),
        (CLEAN + "Total,1.55,80\n", "data.footer", "footer=1", [1.5, 1.75, 1.6, 1.9, 1.8]),
        (CLEAN + "Total,2.5,95\n", "data.footer", "footer=1", [1.5, 1.75, 1.6, 1.9, 1.8]),
        ("n,x\n\na,2\n\nb,9\n\nTotal,4\n", "data.footer", "footer=0", [2, 9, 4]),
        ("n,x\na,2\nb,5\nc,1\nMax,5\n", "data.footer", "footer=0", [2, 5, 1, 5]),
        (
            CLEAN + "Mean,1.71,71.6\nRank,3,2\n",
            "footer to 2",
            "footer=2",
            [1.5, 1.75, 1.6, 1.9, 1.8],
        ),
        (CLEAN + "Mean,1.9,91\n", "data.footer", "footer=0", [1.5, 1.75, 1.6, 1.9, 1.8, 1.9]),
        (CLEAN + "\nid,p,q\nf,1,2\ng,4,3\n", "second table", "header=8", [1, 4]),
        ("x\n1,5\n1,25\n3,5\n", "data.separator", "separator=none", [1.5, 1.25, 3.5]),
    ],
)
def test_two_readings_stop_and_a_key_settles_them(tmp_path, text, message, setting, first_column):
    with pytest.raises(InputError, match=message):
        load_text(tmp_path, text)
    assert matrix(load_text(tmp_path, text, setting))[:, 0].tolist() == first_column


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (",,\n,,\n", "is empty"),
        (HEADER, "no rows of data"),
        ("a,b\nred,up\nblue,up\n", "no numeric column"),
        (",a,b\n1,red,up\n2,blue,up\n3,red,down\n", r"no numeric column.* a \("),
        (CLEAN.replace("1.75", "1,75"), "line 3 .* has 4 cells"),
        (CLEAN.replace("1.75,", ""), "line 3 .* has 2 cells"),
        ("x y z\n1 2 9\n4 6\n7 8 1\n", "line 3 .* has 2 cells"),
        (CLEAN.replace("b,", '"b,'), "line 3 .* opens a quote"),
        (CLEAN.replace("82", "-inf"), "weight, data row 2: -inf is infinite"),
        (CLEAN.replace("82", "1e999"), "is infinite"),
        ("id,x\na,$5\nb,€7\n", r"mixes \$ and €"),
        ("id,x\na,0.5\nb,70%\n", "mixes percentages"),
        ('[{"x": 1}, {"x": 2}]', "JSON"),
        ("<html><table><tr><td>1</td></tr></table>", "web page"),
        (",".join(["1"] * (limits.COLUMNS + 1)), "over the limit of 20,000"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_text(tmp_path, text)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "12", "1,000,000"], [1234.5, 12, 1e6]),
        (["1.234,5", "12", "2.000"], [1234.5, 12, 2000]),
        (["1 234,5", "1\u00a0000", "1'000"], [1234.5, 1000, 1000]),
        (["12,34,567.5", ".5", "+3."], [1234567.5, 0.5, 3]),
        (["$1,200", "($35)", "-$2"], [1200, -35, -2]),
        (["12%", "7.5 %", "0"], [12, 7.5, 0]),
        (["１２．５", "−3", "1E+3"], [12.5, -3, 1000]),
        (["60 kg", "72kg", "5 kg"], [60, 72, 5]),
        (["5.1", "4,9", "3.25"], [5.1, 4.9, 3.25]),
    ],
)
def test_numbers_as_written(tmp_path, cells, values):
    text = "id\tx\n" + "".join(f"r{i}\t{cell}\n" for i, cell in enumerate(cells))
    assert load_text(tmp_path, text).features["x"].tolist() == values


def test_spellings_of_missing_are_gaps_and_other_words_are_reported(tmp_path):
    gaps = ["", "NA", "n/a", "NaN", "null", "None", "?", "-", ".", "#N/A", "#DIV/0!", "无"]
    cells = [*map(str, range(0, 40, 2)), *gaps, "lost"]
    dataset = load_text(tmp_path, "x,y\n" + "".join(f"{cell},1\n" for cell in cells))
    assert np.isnan(dataset.features["x"]).sum() == len(gaps) + 1
    [notice] = dataset.notices
    assert (notice.code, notice.rows, notice.cells) == ("stray_text", [len(cells)], ["lost"])


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "身高"),
        ("utf-8-sig", "Größe"),
        ("utf-16", "身高"),
        ("gbk", "身高"),
        ("cp1252", "Durée (€)"),
    ],
)
def test_encodings(tmp_path, encoding, name):
    dataset = load_text(tmp_path, CLEAN.replace("height", name), encoding=encoding)
    assert dataset.table.names == ["id", name, "weight"]


def test_a_given_encoding_wins_or_names_the_line(tmp_path):
    text = CLEAN.replace("b,", "Борис,")
    assert load_text(tmp_path, text, "encoding=cp1251", encoding="cp1251").ids[1].as_py() == "Борис"
    with pytest.raises(InputError, match="line 3 is not utf-8"):
        load_text(tmp_path, text, "encoding=utf-8", encoding="cp1251")


def test_skipped_rows_are_said(tmp_path):
    said = "\n".join(decisions(load_text(tmp_path, f"Survey\n{CLEAN}Total,8.55,358\n")))
    assert "Skipped row 1 as a title: Survey [data.header]" in said
    assert "Skipped row 8 as a total: Total | 8.55 | 358 [data.footer]" in said


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    load_text(tmp_path, CLEAN)
    with pytest.raises(InputError, match=r"Did you mean table\.csv"):
        load(tmp_path / "tabel.csv")


def random_text(rng, values, separator, decimal):
    """The values in a random dress, and whether they have a header."""
    group = rng.choice(["", {".": ",", ",": "."}[decimal]])
    quote_all = rng.random() < 0.3

    def cell(text):
        return (
            f'"{text}"'
            if quote_all or (separator.strip(" ") in text and separator[0] != " ")
            else text
        )

    rows = [
        [f"{value:,.2f}".translate(str.maketrans({",": group, ".": decimal})) for value in row]
        for row in values
    ]
    names = [f"m{j}" for j in range(values.shape[1])]
    if rng.random() < 0.5:
        names, rows = ["who", *names], [[f"样本{i}", *row] for i, row in enumerate(rows)]
    header = rng.random() < 0.7
    end = separator if rng.random() < 0.2 else ""
    lines = [separator.join(map(cell, row)) + end for row in [names] * header + rows]
    if rng.random() < 0.3:
        lines.insert(int(rng.integers(2, len(lines))), "")
    if rng.random() < 0.3:
        lines = ["Measurements", "", *lines]
    if rng.random() < 0.3:
        lines += ["", "Source: the lab"]
    return str(rng.choice(["\n", "\r\n"])).join(lines), header


@pytest.mark.parametrize("decimal", ".,")
@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|", " ", "   "])
def test_random_tables_read_back_in_every_dialect(tmp_path, separator, decimal):
    for seed in range(15):
        rng = np.random.default_rng([seed, *(separator + decimal).encode()])
        shape = rng.integers(3, 40), rng.integers(2, 7)
        values = (rng.normal(size=shape) * 10.0 ** rng.integers(0, 6, shape[1])).round(2)
        text, header = random_text(rng, values, separator, decimal)
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "gbk"])
        dataset = load_text(tmp_path, text, encoding=encoding)
        assert np.array_equal(matrix(dataset), values), text
        assert (dataset.table.header is not None) == header, text


@pytest.mark.parametrize(
    ("separator", "top", "bottom"),
    [(",", "", ""), (";", "Title\n\n", "\n\n"), (" ", "", ""), ("\t", "", "Source: none\n")],
)
def test_a_long_file_is_read_exactly_to_its_end(tmp_path, separator, top, bottom):
    values = np.random.default_rng(0).normal(size=(8000, 2))
    rows = [["id", "x", "y"], *([f"r{i}", *map(repr, v)] for i, v in enumerate(values.tolist()))]
    rows[7001][1], rows[7500][0], values[7000, 0] = "oops", "镕", np.nan
    dataset = load_text(tmp_path, top + "".join(separator.join(r) + "\n" for r in rows) + bottom)
    assert np.array_equal(matrix(dataset), values, equal_nan=True)
    assert (dataset.ids[7499].as_py(), dataset.notices[0].rows) == ("镕", [7001])


def test_damaged_text_is_read_or_refused_but_never_crashes(tmp_path):
    rng = np.random.default_rng(0)
    pieces = [*',;\t\n"# .-%\0', "Total", "inf", "1e400", "2020", "\n\n", "Max,1,1\n", "²", "٣"]
    outcomes = set()
    for text in [*SAME.values()] * 10:
        for _ in range(rng.integers(1, 6)):
            at = rng.integers(len(text) + 1)
            text = text[:at] + pieces[rng.integers(len(pieces))] + text[at + rng.integers(12) :]
        try:
            outcomes.add(bool(decisions(load_text(tmp_path, text))))
        except InputError:
            outcomes.add(False)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("", ",1.71,71.6\n"),
        ("", "班级平均,1.71,71.6\n"),
        ("", "Class average,1.71,71.6\n"),
        ("", "平均分,1.71,71.6\n及格率,80%,100%\n"),
        ("满分,2,100\n", "总分,8.55,358\n"),
        ("", "平均分,1.71,71.6\n及格人数,4,3\n及格率,80,60\n"),
    ],
)
def test_rows_about_the_whole_class_are_no_pupils(tmp_path, above, below):
    assert matrix(load_text(tmp_path, HEADER + above + BODY + below)).tolist() == VALUES


@pytest.mark.parametrize("whole", ["全国", "全市"])
def test_the_whole_country_is_an_aggregate_that_a_key_brings_back(run_table, tmp_path, whole):
    (path := tmp_path / "table.csv").write_text(f"{HEADER}{whole},1.7,68\n{BODY}", encoding="utf-8")
    [dropped] = run_table(path, k=2).results.quality.dropped_rows
    assert (dropped.reason, dropped.ids) == ("aggregate", [whole])
    assert run_table(path, "data.keep_rows=true", k=2).results.rows_clustered == 6


def test_a_last_row_without_an_id_stays(tmp_path):
    assert matrix(load_text(tmp_path, CLEAN + ",1.7,64\n")).tolist() == [*VALUES, [1.7, 64]]


@pytest.mark.parametrize(
    "text",
    ["n;a\nx;1.250\ny;12.400\n", "n\ta\nx\t1.250\ny\t870\n", "n,a\nx,1.250 €\ny,870 €\n"],
)
def test_a_point_that_may_mark_thousands_is_asked_about(tmp_path, text):
    with pytest.raises(InputError, match=r"data\.decimal"):
        load_text(tmp_path, text)
    assert matrix(load_text(tmp_path, text, "decimal=comma"))[0, 0] == 1250


@pytest.mark.parametrize("above", ["", "X =\n\n"])
def test_matlabs_scale_factor_is_no_row(tmp_path, above):
    with pytest.raises(InputError, match="writematrix"):
        load_text(tmp_path, above + "   1.0e+03 *\n\n" + "    1.2340    0.5000\n" * 4)


def test_no_row_of_a_plain_table_is_ever_skipped(tmp_path):
    """Small integers, sorted rows and names such as Max meet the rules' signs by chance."""
    rng, stops = np.random.default_rng(0), 0
    for _ in range(300):
        shape = rng.integers(8, 40), rng.integers(2, 16)
        values = rng.lognormal(rng.integers(4), rng.uniform(0.2, 1.5), shape).round(rng.integers(3))
        if rng.random() < 0.3:
            values = values.cumsum(axis=1).round(2)
        if rng.random() < 0.3:
            values = values[np.argsort(values[:, 0])]
        rows = [[f"{value:g}" for value in row] for row in values]
        if rng.random() < 0.5:
            names = [*(f"p{i}" for i in range(shape[0] - 1)), rng.choice(["Max", "SD", "Total"])]
            rows = [[name, *row] for name, row in zip(names, rows, strict=True)]
        text = "".join(",".join(row) + "\n" for row in rows)
        (tmp_path / "table.csv").write_text(text)
        try:
            assert len(read_table(DataConfig(path=tmp_path / "table.csv"))) == shape[0], text
        except InputError:
            stops += rows[-1][0] != "Total"
    assert stops <= 3
