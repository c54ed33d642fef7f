"""The first rows of a grid, and which of their cells are numbers."""

from statistics import median_high

from kmeans_report.tables import patterns
from kmeans_report.tables.grid import Grid, filled
from kmeans_report.tables.numbers import Kind, kind_of

Row = list[str]
TELLING = (patterns.ID_NAME, patterns.NAME_NAME, patterns.LABEL_NAME, patterns.PLACE_NAME)


class Head:
    """The first rows that are not blank, by their index in the grid."""

    def __init__(self, grid: Grid, indices: list[int]) -> None:
        self.grid = grid
        self.rows = dict(zip(indices, grid.rows(indices), strict=True))
        usual = median_high(len(filled(row)) for row in self.rows.values())
        self.wide = [i for i, row in self.rows.items() if 2 * len(filled(row)) > usual]
        # An unnamed index and one column give a header of a single cell.
        if usual == 2 and self.wide[0] - 1 in self.rows and self.has_blank_corner(self.wide[0] - 1):
            self.wide.insert(0, self.wide[0] - 1)
        body = [self.rows[index] for index in self.wide[1:] or self.wide]
        kinds = [list(map(kind_of, column)) for column in zip(*body, strict=True)]
        self.numeric = [
            j for j, k in enumerate(kinds) if k.count("number") >= max(k.count("word"), 1)
        ]
        self.used = [j for j, k in enumerate(kinds) if 2 * k.count("missing") < len(k)]

    def cells(self, index: int, kind: Kind) -> list[str]:
        """The row's cells of this kind in the numeric columns."""
        row = self.rows[index]
        return [row[j].strip() for j in self.numeric if kind_of(row[j]) == kind]

    def is_data(self, index: int) -> bool:
        return len(self.cells(index, "number")) > len(self.cells(index, "word"))

    def below(self, index: int) -> list[int]:
        return [other for other in self.rows if other > index]

    def recurs(self, index: int, j: int) -> bool:
        return any(self.rows[other][j] == self.rows[index][j] for other in self.below(index))

    def has_blank_corner(self, index: int) -> bool:
        """As pandas and R write the header above row names: all but its first cell is filled."""
        corner, *names = self.rows[index]
        ids = [self.rows[other][0].strip() for other in self.below(index)[:10]]
        return not corner.strip() and bool(names and names[0].strip() and ids) and all(ids)

    def names_every_column(self, index: int) -> bool:
        """Each has a name of its own, except perhaps a first one of row names."""
        names = [self.rows[index][j].strip() for j in self.used]
        names = names[1:] if names[:1] == [""] and len(names) > 1 else names
        return all(names) and len(set(names)) == len(names)

    def has_telling_name(self, index: int) -> bool:
        """A cell such as `ID` or `country`, which is no value of its column."""
        return any(
            pattern.fullmatch(name) and not has_digit(name) and not self.recurs(index, j)
            for j, name in enumerate(map(patterns.name_words, self.rows[index]))
            for pattern in TELLING
        )


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
