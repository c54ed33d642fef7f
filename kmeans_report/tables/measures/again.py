"""A new table's column, read as a run read its own."""

import numpy as np

from kmeans_report.errors import InputError
from kmeans_report.records.columns import Reading
from kmeans_report.tables.measures import is_within_one, numbers_among, without_words
from kmeans_report.tables.measures.answers import read_answers
from kmeans_report.tables.measures.marks import read_column
from kmeans_report.tables.measures.missing import blank_codes
from kmeans_report.tables.numbers import Numbers, value_of
from kmeans_report.tables.table import Table


def read_again(table: Table, name: str, reading: Reading) -> Numbers:
    table, _ = without_words(table, {name: reading.missing})
    codes = numbers_among(reading.missing)
    if reading.answers:
        numbers = read_answers(table, name, reading)
        cells = table.column(name).take(numbers.stray).to_pylist()
        stray = numbers.stray[~np.isin([value_of(cell) for cell in cells], codes)]
        return Numbers(blank_codes(numbers.values, codes)[0], stray)
    column = read_column(table, name, reading.abbreviated)
    values, _ = blank_codes(column.numbers.values, codes)
    if reading.unit and (others := [unit for unit in column.units if unit != reading.unit]):
        raise InputError(
            f"{table.where(name)} is in {others[0]}, where the run's was in {reading.unit}. "
            f"Convert it to {reading.unit}."
        )
    # 12% is 12 in a text file, and 0.12 in a workbook.
    as_fractions = name in table.percent or (is_within_one(values) and not reading.fractions)
    if "%" in column.units and not reading.unit and reading.fractions:
        values = values / 100
    elif reading.unit == "%" and not column.units and as_fractions:
        values = values * 100
    return Numbers(values, column.numbers.stray)
