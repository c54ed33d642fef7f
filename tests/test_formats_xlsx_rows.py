"""The table's sheet, against another library's reading of it."""

import numpy as np
from made_up import blobs, save
from python_calamine import CalamineWorkbook

from kmeans_report.stages.render.formats import xlsx_rows

PIECES = [
    "a",
    "中",
    "😀",
    " ",
    "&",
    "<r>",
    "</r>",
    "&amp;",
    '"',
    "\n",
    "\t",
    "\x07",
    "_x0041_",
    "]]>",
]


def test_any_text_comes_back_as_it_went_in(run_table, tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx_rows, "_BATCH_CELLS", 100)
    rng, X = np.random.default_rng(0), blobs()
    notes = ["x" + "".join(rng.choice(PIECES, rng.integers(6))) + "x" for _ in X]
    notes[3], X[7, 1] = "", np.nan
    run = run_table(save(tmp_path, X, note=notes), "report.formats=xlsx", "select_k.max=3", k=3)
    book = CalamineWorkbook.from_path(run.path / "report.xlsx")
    sheet = book.get_sheet_by_name("Rows", load_merged_cells=False)
    _, *rows = sheet.to_python()
    assert [row[-1] for row in rows] == notes
    assert [row[5] for row in rows] == ["" if x != x else x for x in X[:, 1]]
    assert sorted(path.suffix for path in run.path.glob("report.*")) == [".xlsx"]
