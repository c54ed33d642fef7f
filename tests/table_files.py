"""Small helpers for the tests of tables."""

import numpy as np
import openpyxl

from kmeans_report.config.file import load_config
from kmeans_report.tables.roles import load_dataset


def load(path, *settings):
    """`settings` are keys of `data`, as in `header=2`."""
    return load_dataset(load_config(path, [f"data.{setting}" for setting in settings]).data)


def load_text(folder, text, *settings, name="table.csv", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text.encode(encoding))
    return load(path, *settings)


def save_book(path, **sheets):
    book = openpyxl.Workbook()  # its first sheet stays empty
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def matrix(dataset):
    return np.column_stack(list(dataset.features.values()))


def roles(dataset):
    return {column.name: (column.role, column.reason) for column in dataset.columns}
