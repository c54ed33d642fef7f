"""What the settings say of the columns."""

from itertools import combinations

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.tables import patterns
from kmeans_report.tables.names import matching, resolve_column, resolve_columns
from kmeans_report.tables.table import Table

Given = dict[str, list[str]]

_TOGETHER = [("features", "categorical"), ("categorical", "profile")]


def named_columns(table: Table, data: DataConfig) -> Given:
    """The columns that each key of `data` names."""
    given: Given = {}
    for key in ("id", "label", "weight", "features", "categorical", "profile", "exclude"):
        value = getattr(data, key)
        if isinstance(value, list):
            unread = [
                i for i in value if matching(table.hidden, i) and not matching(table.names, i)
            ]
            wanted = [item for item in value if key != "exclude" or item not in unread]
            given[key] = resolve_columns(table, wanted, f"data.{key}")
        elif key == "weight" and keyword(table, value) == "auto":
            raise InputError("data.weight is never guessed. Name the column, or write none.")
        elif keyword(table, value):
            given[key] = []
        else:
            given[key] = [resolve_column(table, value, f"data.{key}")]
    # A range or a pattern may well span a column that is excluded, or the weights.
    apart = given["exclude"] + given["weight"]
    for key in ("features", "profile"):
        given[key] = [name for name in given[key] if name not in apart]
    for one, other in combinations(given, 2):
        both = [name for name in given[one] if name in given[other]]
        if both and (one, other) not in _TOGETHER:
            raise InputError(
                f"{table.where(both[0])} is named in both data.{one} and data.{other}. "
                "Take it out of one."
            )
    return given


def keyword(table: Table, value: str) -> str | None:
    """`None` is the keyword too, unless a column has that name."""
    folded = patterns.fold(value)
    is_word = folded in ("auto", "none") and (value == folded or value not in table.positions)
    return folded if is_word else None


def named_codes(table: Table, data: DataConfig) -> dict[str, list[str]]:
    """The missing codes of the columns for which `data.missing` settles them."""
    if isinstance(data.missing, dict):
        return {
            name: codes
            for wanted, codes in data.missing.items()
            for name in resolve_columns(table, [wanted], "data.missing")
        }
    if data.missing == "auto":
        return {}
    return dict.fromkeys(table.names, [] if data.missing == "none" else data.missing)
