"""Which columns hold numbers, in digits or in words, and how each is read."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import pyarrow.compute as pc

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.errors import InputError
from kmeans_report.records.columns import Reading
from kmeans_report.tables import arrays
from kmeans_report.tables.measures.answers import (
    MOST_ANSWERS,
    find_answers,
    find_ticks,
    is_declined,
    read_answers,
)
from kmeans_report.tables.measures.marks import read_column, read_marked
from kmeans_report.tables.measures.missing import blank_codes, find_codes
from kmeans_report.tables.numbers import kind_of, value_of
from kmeans_report.tables.table import Table


@dataclass(frozen=True)
class Measure:
    values: Floats  # NaN where missing or stray
    stray: Indices  # the rows that hold other text
    reading: Reading


def sample_of(table: Table, name: str) -> list[str]:
    size = max(30, min(300, 20_000 // len(table.names)))
    return [cell for cell in arrays.sample(table.column(name), size) if kind_of(cell) != "missing"]


def measure_columns(
    table: Table, names: Sequence[str], missing: Mapping[str, list[str]], optional: Collection[str]
) -> dict[str, Measure]:
    """Those of the columns that hold numbers.

    `missing` gives the codes that the user named; in other columns they are looked for. A fault
    in the numbers of an `optional` column only makes it text.
    """
    table, blanked = without_words(table, missing)
    samples = {name: sample_of(table, name) for name in names}
    few = {
        name: spellings.to_pylist()
        for name in names
        if len(set(samples[name])) <= MOST_ANSWERS
        and len(spellings := table.column(name).unique()) <= MOST_ANSWERS
    }
    measures = {}
    for name in names:
        with suppress(*[InputError] * (name in optional)):
            if measure := _in_digits(table, name, samples[name]):
                measures[name] = measure
    worded = {n: cells for n, cells in few.items() if n not in measures or len(measures[n].stray)}
    for name, reading in (find_answers(worded) | find_ticks(few, table.positions)).items():
        if name not in missing and name not in optional:
            declined = {cell.strip() for cell in few[name] if is_declined(cell)}
            table, also = without_words(table, {name: sorted(declined - {*reading.answers})})
            blanked |= also
        numbers = read_answers(table, name, reading)
        measures[name] = Measure(numbers.values, numbers.stray, reading)

    found = find_codes({n: one.values for n, one in measures.items() if n not in missing})
    for name, measure in measures.items():
        given = missing[name] if name in missing else _declined(table, name)
        values, counts = blank_codes(measure.values, [*found.get(name, []), *numbers_among(given)])
        facts = {
            "missing": blanked.get(name, {}) | counts,
            "fractions": is_within_one(values) or name in table.percent,
        }
        measures[name] = Measure(values, measure.stray, measure.reading.model_copy(update=facts))
    return measures


def is_within_one(values: Floats) -> bool:
    return bool(max(np.fmax.reduce(values), -np.fmin.reduce(values)) <= 1)


def numbers_among(codes: Collection[str]) -> list[float]:
    return [value_of(code) for code in codes if kind_of(code) == "number"]


def without_words(
    table: Table, missing: Mapping[str, Collection[str]]
) -> tuple[Table, dict[str, dict[str, int]]]:
    """The table with `n/a` in place of the codes that are words, and how many cells each had."""
    columns, counts = list(table.columns), defaultdict[str, dict[str, int]](dict)
    for name, codes in missing.items():
        for word in [code for code in codes if kind_of(code) != "number"]:
            cells = columns[table.positions[name]]
            coded = pc.equal(pc.utf8_lower(pc.utf8_trim_whitespace(cells)), word.lower())
            counts[name][word] = pc.sum(coded).as_py()
            columns[table.positions[name]] = pc.if_else(coded, "n/a", cells)
    return (replace(table, columns=columns) if counts else table), counts


def _in_digits(table: Table, name: str, sample: list[str]) -> Measure | None:
    """Numbers, but for a few stray words, or one or two that recur, such as `absent`."""
    words = [cell for cell in sample if kind_of(cell) == "word" and not read_marked(cell)]
    if len(sample) >= 30 and len(words) > 0.8 * len(sample):
        return None
    column = read_column(table, name)
    values, stray = column.numbers.values, column.numbers.stray
    count = int(np.count_nonzero(~np.isnan(values)))
    recurring = len(set(words)) in (1, 2) and not re.search(r"\d", "".join(words))
    if not column.is_one_quantity or len(stray) >= count:
        return None
    if len(stray) > max(count // 4, 1) and not recurring:
        return None
    reading = Reading(
        unit=column.units[0] if len(column.units) == 1 else "",
        abbreviated=column.abbreviated,
        marked=column.marked,
        marks=column.examples,
    )
    return Measure(values, stray, reading)


def _declined(table: Table, name: str) -> list[str]:
    """The codes that the file itself labels "Don't know" or "Refused"."""
    labels = table.value_labels.get(name, {})
    return [code for code, label in labels.items() if is_declined(label)]
