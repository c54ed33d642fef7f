"""The look of a sheet in Excel's old format."""

import io

from kmeans_report.tables.formats.workbook.look import ROWS_SEEN, Look, is_percent


def xls_look(raw: bytes, name: str) -> Look:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=raw,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    )
    sheet = book.sheet_by_name(name)
    formats = {key for key, found in book.format_map.items() if is_percent(found.format_str or "")}
    return Look(
        hidden={j for j, column in sheet.colinfo_map.items() if column.hidden or not column.width},
        percent={
            (i, j)
            for i in range(min(sheet.nrows, ROWS_SEEN))
            for j in range(sheet.row_len(i))
            if book.xf_list[sheet.cell_xf_index(i, j)].format_key in formats
        },
    )
