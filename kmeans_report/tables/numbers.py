"""Numbers as people write them: 1,234.5 and 1.234,5, 12%, $5, (7), 3 kg."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.errors import InputError
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.arrays import Cells

Kind = Literal["missing", "number", "word"]
OTHER_MARK = {".": ",", ",": "."}

_WRITTEN = re.compile(
    rf"'?(?P<open>\()?(?P<sign>[-+]?) ?(?P<before>{patterns.MONEY})? ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)(?P<power>e[-+]?[0-9]+)?"
    rf" ?(?P<after>[%‰]|{patterns.MONEY}|{patterns.UNIT})?(?(open)\)|(?P<last_sign>-?))"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}([{other}' ])(?:\d{{3}}\1|\d\d,)*\d{{3}})(?:[{mark}]\d*)?"
    )
    for mark, other in OTHER_MARK.items()
}
_SIGNS = str.maketrans("−–’。", "--'.")
_SYMBOL = re.compile(rf"|[%‰]|{patterns.MONEY}")
_TWO_WAYS = r"(^|[^0-9.,])[1-9][0-9]{0,2}[.,][0-9]{3}($|[^0-9.,eE])"


class Written(NamedTuple):
    values: dict[str, float]  # by the decimal marks under which the cell is a number
    unit: str


@dataclass(frozen=True)
class Notation:
    decimal: str = "."
    fixed: bool = False  # by data.decimal, so that a cell with the other mark is no number


@dataclass(frozen=True)
class Numbers:
    values: NDArray[np.float64]  # NaN where missing or stray
    stray: NDArray[np.intp]  # the rows that hold words
    written: NDArray[np.intp] = field(default_factory=lambda: np.zeros(0, np.intp))  # not plain
    units: frozenset[str] = frozenset()  # on any cell


@lru_cache(maxsize=2**16)
def read_cell(cell: str) -> Written | None:
    text = patterns.fold(cell).translate(_SIGNS)
    if text.lstrip("+-") in ("inf", "infinity", "∞") and len(text) < 10:
        return Written(dict.fromkeys(".,", -np.inf if text[0] == "-" else np.inf), "")
    found = _WRITTEN.fullmatch(text) if len(text) < 400 else None
    if not found:
        return None
    signs = found["open"], found["sign"].strip("+"), found["late_sign"], found["last_sign"]
    sign = "-" if any(signs) else ""
    values = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(found["digits"]):
            digits = re.sub(rf"[^0-9{mark}]", "", found["digits"]).replace(",", ".")
            values[mark] = float(sign + digits + (found["power"] or ""))
    return Written(values, found["after"] or found["before"] or "") if values else None


@lru_cache(maxsize=2**16)
def kind_of(cell: str) -> Kind:
    if cell.isascii() and cell.removeprefix("-").replace(".", "", 1).isdigit():
        return "number"
    folded = patterns.fold(cell)
    if patterns.MISSING.fullmatch(folded) or patterns.NO_NUMBER.fullmatch(folded):
        return "missing"
    return "number" if read_cell(cell) else "word"


def value_of(cell: str, decimal: str = ".") -> float:
    written = read_cell(cell)
    if not written:
        return np.nan
    return written.values.get(decimal, written.values.get(OTHER_MARK[decimal], np.nan))


def find_decimal(columns: Iterable[list[str]], separator: str, where: str) -> str:
    """The mark that most sampled cells prove. 1,234 and 1.234 prove nothing."""
    votes: Counter[str] = Counter()
    doubtful = ""
    for column in columns:
        if 2 * sum(kind_of(cell) == "word" for cell in column) > len(column):
            continue
        has_whole = any(cell.isdigit() for cell in column)
        for cell in column:
            written = read_cell(cell) if "." in cell or "," in cell else None
            if not written:
                continue
            if len(written.values) == 1:
                votes.update(list(written.values))
            elif written.unit in ("$", "£", "¥", "元"):
                votes["."] += 1
            elif "," in cell:
                doubtful = doubtful or (cell if separator != "," else "")
            elif separator == ";" or written.unit == "€" or (separator == "tab" and has_whole):
                doubtful = doubtful or cell  # signs of a country that writes 1.234 for 1234
        if votes.total() > 2000:
            break
    if doubtful and not votes:
        raise _two_readings(where, doubtful)
    return "," if votes[","] > votes["."] else "."


def _two_readings(where: str, cell: str) -> InputError:
    return InputError(
        f"{where}: {cell.strip()} is {value_of(cell, '.'):g} with a decimal point and "
        f"{value_of(cell, ','):g} with a decimal comma. Set data.decimal to point or comma."
    )


def read_numbers(column: Cells, notation: Notation, where: str) -> Numbers:
    """Plain cells are cast in bulk, and each different other cell is read once."""
    mark = notation.decimal
    values = np.full(len(column), np.nan)
    odd = np.zeros(len(column), bool)
    start = 0
    for chunk in column.chunks:
        part = slice(start, start := start + len(chunk))
        if len(chunk):
            _cast_plain(chunk, mark, values[part], odd[part])
    rows = np.flatnonzero(odd)
    if not len(rows):
        return Numbers(values, rows)

    spellings, codes = arrays.distinct(column.filter(odd))
    written = [read_cell(cell) for cell in spellings]
    # 1,2 is no number in a column of ticked options that also holds 1,2,4.
    if notation.fixed or any(re.fullmatch(r"\d\d?(,\d\d?){2,}", cell) for cell in spellings):
        written = [cell if cell and mark in cell.values else None for cell in written]
    elif any(cell and mark not in cell.values for cell in written):
        two_ways = column.filter(arrays.matches(column, _TWO_WAYS))
        if len(two_ways):
            raise _two_readings(where, two_ways[0].as_py())
    units = _usable_units(written, values[~odd], where)
    usable = [cell is not None and cell.unit in units for cell in written]
    found = [value_of(c, mark) if ok else np.nan for c, ok in zip(spellings, usable, strict=True)]
    stray = [not ok and kind_of(c) != "missing" for c, ok in zip(spellings, usable, strict=True)]
    values[rows] = np.array(found)[codes]
    seen = frozenset(cell.unit for cell in written if cell)
    return Numbers(values, rows[np.array(stray)[codes]], rows, seen)


def _cast_plain(
    chunk: pa.Array, mark: str, values: NDArray[np.float64], odd: NDArray[np.bool_]
) -> None:
    """Fills `values`, and sets `odd` where a cell needs a closer look."""
    if mark == ".":
        try:
            # A cast that fails is slow, so try a few cells first.
            chunk.slice(0, 100).cast(pa.float64())
            values[:] = np.from_dlpack(chunk.cast(pa.float64()))
            return
        except pa.ArrowInvalid:
            pass
    chunk = pc.ascii_trim_whitespace(chunk)
    plain = arrays.matches(chunk, rf"^-?[0-9]+([{mark}][0-9]+)?([eE][-+]?[0-9]+)?$")
    digits = pc.replace_substring(chunk.filter(plain), ",", ".")
    values[plain] = arrays.to_numpy(digits.cast(pa.float64()))
    odd[:] = ~plain


def _usable_units(
    written: list[Written | None], plain: NDArray[np.float64], where: str
) -> set[str]:
    """A sign such as $ may be left off some cells. A unit such as kg must be on all."""
    units = {cell.unit for cell in written if cell}
    symbols = {unit for unit in units if _SYMBOL.fullmatch(unit)}
    if len({"¥" if unit == "元" else unit for unit in symbols - {""}}) > 1:
        raise InputError(
            f"{where} mixes {' and '.join(sorted(symbols - {''}))}. Convert it to one unit, or "
            "name it in data.exclude."
        )
    if "%" in units and plain.any() and np.abs(plain).max() < 1:
        raise InputError(
            f"{where} mixes percentages with fractions such as {plain[plain != 0][0]:g}. Write "
            "them one way, or name it in data.exclude."
        )
    return units if len(units) == 1 and not plain.any() else symbols
