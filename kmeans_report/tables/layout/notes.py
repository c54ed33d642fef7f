"""Footnotes: rows below the data whose make-up is not that of a record."""

from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.grid import Grid, Rows
from kmeans_report.tables.layout import words
from kmeans_report.tables.layout.head import filled
from kmeans_report.tables.numbers import kind_of

STRAY_GAP = 5  # blank rows, below which a lone cell belongs to no table


def is_note(grid: Grid, body: Rows, numeric: list[int]) -> bool:
    """Of the last row of `body`. An ID whose measurements are all missing is no note."""
    row, above = grid.row(body[-1]), body[:-1]
    cells, top = filled(row), grid.rows(above[:5])
    fewer = len(cells) < max(len(filled(other)) for other in top)
    lone, gap = fewer and len(cells) == 1, body[-1] - body[-2] - 1
    if lone and gap >= STRAY_GAP:
        return True
    text = patterns.fold(cells[0])
    if kind_of(text) != "word" or patterns.DATE.fullmatch(text):
        return False
    j = next(j for j, cell in enumerate(row) if cell.strip())
    # Where the IDs look like #12, a # marks nothing.
    marked = words.FOOTNOTE.match(text) and not words.FOOTNOTE.match(patterns.fold(top[0][j]))
    if any(kind_of(row[k]) == "number" for k in numeric):
        return bool(marked) and ":" in text and fewer
    if j in numeric and (marked or fewer):
        return True
    if marked or not lone:
        return bool(marked) and (fewer or text.endswith(":"))
    short = grid.widths is not None and grid.widths[body[-1]] < grid.widths[above[:5]].max()
    longest = max(map(len, arrays.sample(grid.columns[j][above[0] : above[-1] + 1], 200)))
    return bool(short or len(text) > (longest if gap else max(2 * longest, 12)))
