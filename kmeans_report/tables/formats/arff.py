"""Weka's ARFF: declarations above comma-separated rows.

scipy.io.arff refuses string attributes, sparse rows and any letter outside ASCII, and it
does not keep cells as written. So the rows go through the csv module.
"""

import csv
import re
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.tables.formats.delimited import split_records
from kmeans_report.tables.table import Table

ATTRIBUTE = re.compile(
    r"""@attribute\s+('(?:\\.|[^'\\])*'|"[^"]*"|[^\s{]+)\s*(.+)""", re.IGNORECASE
)


def is_arff(text: bytes) -> bool:
    lines = (line.strip() for line in text[: 2**18].splitlines())
    first = next((line for line in lines if line and not line.startswith(b"%")), b"")
    return first.lower().startswith(b"@relation")


def read_arff(text: bytes, path: Path, encoding: str) -> Table:
    numbered = enumerate((line.decode("utf-8").strip() for line in text.splitlines()), start=1)
    lines = ((number, line) for number, line in numbered if line and not line.startswith("%"))
    names, kinds = [], []
    for _, line in lines:
        if line.lower().startswith("@data"):
            break
        if declared := ATTRIBUTE.match(line):
            names.append(declared[1].strip("'\"").replace("\\", ""))
            kinds.append(declared[2].strip())
    # A sparse row leaves out zeros and each nominal attribute's first value.
    defaults = [_split(kind[1:].rstrip("}"))[0] if kind[0] == "{" else "0" for kind in kinds]

    def record(number: int, line: str) -> list[str]:
        cells = _sparse(line, defaults) if line.startswith("{") else _split(line)
        if len(cells) != len(names):
            raise InputError(
                f"{path}, line {number} does not hold one value for each of the {len(names)} "
                "attributes. Correct it, with ? for a missing value."
            )
        return cells

    columns, widths = split_records((record(*line) for line in lines), path)
    if not len(widths):
        raise InputError(f"{path} has no rows below @data. Check the file.")
    nominal = [index for index, kind in enumerate(kinds) if kind[0] == "{"]
    named = [index for index in nominal if names[index].lower() == "class"]
    last = [index for index in nominal if index == len(names) - 1]
    reading = {"format": "arff", "encoding": encoding}
    return Table(path, names, columns, class_index=next(iter(named + last), None), reading=reading)


def _split(line: str) -> list[str]:
    quote = next((mark for mark in line if mark in "'\""), "'")
    delimiter = "," if "," in line else " "
    line = line.replace("\t", " ")
    reader = csv.reader(
        [line], delimiter=delimiter, quotechar=quote, escapechar="\\", skipinitialspace=True
    )
    cells = [cell.strip() for cell in next(reader)] or [""]
    return cells[:-1] if len(cells) > 1 and re.fullmatch(r"(\{.*\})?", cells[-1]) else cells


def _sparse(line: str, defaults: list[str]) -> list[str]:
    cells = list(defaults)
    for index, value in re.findall(r"""(\d{1,9})\s+('[^']*'|"[^"]*"|[^,}]+)""", line):
        if int(index) >= len(cells):
            return []
        cells[int(index)] = value.strip().strip("'\"")
    return cells
