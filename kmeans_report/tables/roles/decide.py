"""The order of the rules: what the settings name, the label, the ID, bookkeeping, and the rest."""

from kmeans_report.config.data import DataConfig
from kmeans_report.records.columns import Reason, Role
from kmeans_report.records.transactions import RFM
from kmeans_report.tables import patterns
from kmeans_report.tables.roles.bookkeeping import (
    find_bookkeeping,
    find_nearly_constant,
    find_small_codes,
)
from kmeans_report.tables.roles.given import Given, keyword
from kmeans_report.tables.roles.ids import find_ids
from kmeans_report.tables.roles.label import find_label
from kmeans_report.tables.roles.traits import FEW_ROWS, FEW_VALUES, Roles, Traits
from kmeans_report.tables.table import Table

OUTNUMBER = 3  # two-valued columns to each measurement, for them to be features


def decide(table: Table, traits: dict[str, Traits], given: Given, data: DataConfig) -> Roles:
    roles: Roles = dict.fromkeys(given["exclude"], ("ignored", "excluded"))
    for name in given["profile"]:
        is_number = traits[name].measure and not traits[name].is_two_valued
        roles[name] = ("profile" if is_number else "category", "configured")
    roles |= dict.fromkeys(given["categorical"], ("category", "configured"))
    roles |= dict.fromkeys(given["features"], ("feature", "configured"))
    roles |= dict.fromkeys(given["id"], ("id", "configured"))
    roles |= dict.fromkeys(given["label"], ("label", "configured"))
    roles |= dict.fromkeys(given["weight"], ("weight", "configured"))
    for name in table.names[: 1 + len(RFM)] if table.transactions else ():
        if name in (*given["id"], *given["features"]):
            roles[name] = (roles[name][0], "transactions")
    for name in table.names:
        assigned = name == "far" and "gaps_filled" in table.positions
        if assigned or patterns.EARLIER_RESULT.fullmatch(patterns.fold(name)):
            roles.setdefault(name, ("ignored", "earlier_result"))

    def free() -> list[Traits]:
        return [column for name, column in traits.items() if name not in roles]

    if keyword(table, data.label) == "auto":
        roles |= find_label(table, free())
    roles |= find_ids(free(), keyword(table, data.id))
    roles |= find_bookkeeping(table, free())
    rest = {column.name: _by_content(column) for column in free()}
    if data.features == "auto":
        rest |= _choose_features([traits[name] for name in rest], rest)
    roles |= rest
    return {name: _if_wanted(*roles[name], data) for name in table.names}


def _by_content(column: Traits) -> tuple[Role, Reason]:
    """What a column is if it is not clustered."""
    if column.is_empty:
        return "ignored", "empty"
    if column.is_date:
        return "ignored", "date"
    if column.is_two_valued:
        return "category", "two_valued"
    if column.measure:
        return "profile", "not_listed"
    if column.has_levels(1):
        return "ignored", "constant"
    return ("category", "few_values") if column.has_levels(FEW_VALUES) else ("ignored", "free_text")


def _choose_features(columns: list[Traits], roles: Roles) -> Roles:
    numbers = [column for column in columns if roles[column.name][0] == "profile"]
    chosen: Roles = {c.name: ("feature", "numeric" if c.is_numeric else "answers") for c in numbers}
    varying = [column for column in numbers if len(column.few) != 1]
    flags = [column for column in columns if roles[column.name][1] == "two_valued"]
    # Text alone needs more than one column of a few rows to be worth clustering.
    usable = any(c.measure or (len(flags) > 1 and len(c.cells) >= FEW_ROWS) for c in flags)
    if usable and len(flags) >= OUTNUMBER * len(varying):
        return chosen | {column.name: ("feature", "mostly_two_valued") for column in flags}
    return chosen | find_nearly_constant(varying) | find_small_codes(varying)


def _if_wanted(role: Role, reason: Reason, data: DataConfig) -> tuple[Role, Reason]:
    if role not in ("category", "profile") or reason == "configured":
        return role, reason
    if data.profile != "auto" or (role == "category" and data.categorical == []):
        return "ignored", "not_listed"
    return role, reason
