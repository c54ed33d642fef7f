"""Weka's ARFF: declarations above comma-separated rows.

scipy.io.arff refuses string attributes, sparse rows and any letter outside ASCII, and it
does not keep cells as written.
"""

import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.tables.formats.delimited import split_records
from kmeans_report.tables.table import Table

# As for Weka, commas and spaces both separate, and % starts a comment outside quotes.
TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{}]|[^\s,{}%]+""")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


def is_arff(text: bytes) -> bool:
    lines = (line.strip() for line in text[: 2**18].splitlines())
    first = next((line for line in lines if line and not line.startswith(b"%")), b"")
    return first.lower().startswith(b"@relation")


def read_arff(text: bytes, path: Path, encoding: str) -> Table:
    numbered = enumerate((_tokens(line.decode("utf-8")) for line in text.splitlines()), start=1)
    lines = ((number, tokens) for number, tokens in numbered if tokens)
    names: list[str] = []
    defaults, nominal = [], []  # a sparse row leaves out zeros and a nominal's first value
    for _, (keyword, *declared) in lines:
        if keyword.lower() == "@data":
            break
        if keyword.lower() == "@attribute" and len(declared) > 1:
            is_nominal = declared[1] == "{" and len(declared) > 2
            nominal += [len(names)] * is_nominal
            names.append(_value(declared[0]))
            defaults.append(_value(declared[2]) if is_nominal else "0")

    def record(number: int, tokens: list[str]) -> list[str]:
        if len(tokens) > 3 and tokens[-3] == "{":  # the row's weight
            tokens = tokens[:-3]
        cells = _sparse(tokens[1:-1], defaults) if tokens[0] == "{" else list(map(_value, tokens))
        if len(cells) != len(names):
            raise InputError(
                f"{path}, line {number} does not hold one value for each of the {len(names)} "
                "attributes. Correct it, with ? for a missing value and quotes around spaces."
            )
        return cells

    columns, widths = split_records((record(*line) for line in lines), path)
    if not len(widths):
        raise InputError(f"{path} has no rows below @data. Check the file.")
    named = [index for index in nominal if names[index].lower() == "class"]
    last = [index for index in nominal if index == len(names) - 1]
    reading = {"format": "arff", "encoding": encoding}
    table = Table(path, names, columns, class_index=next(iter(named + last), None), reading=reading)
    return replace(table, nominal=[table.names[index] for index in nominal])


def _tokens(line: str) -> list[str]:
    tokens = TOKEN.findall(line)
    return tokens[:-1] if tokens and tokens[-1].startswith("%") else tokens


def _value(token: str) -> str:
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _sparse(tokens: list[str], defaults: list[str]) -> list[str]:
    """Empty if the tokens are no pairs of a position and a value."""
    cells = list(defaults)
    for position, token in zip_longest(tokens[::2], tokens[1::2]):
        if token is None or not re.fullmatch("[0-9]{1,9}", position) or int(position) >= len(cells):
            return []
        cells[int(position)] = _value(token)
    return cells
