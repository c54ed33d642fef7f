"""A config for a table, filled in from it, with a comment on each choice."""

from importlib.resources import files
from typing import Any

import yaml
from pydantic_core import to_jsonable_python

from kmeans_report.config import Config
from kmeans_report.config.data import DataConfig
from kmeans_report.config.dump import on_one_line
from kmeans_report.config.schema import settings_by_key
from kmeans_report.tables.dataset import Dataset
from kmeans_report.tables.explain import decisions

_MOST_LISTED = 60  # more columns than this stay `auto`
_COMMENT_COLUMN = 28


def commented_config(config: Config, dataset: Dataset, table: str, notes: str) -> str:
    comments = _comments("comments", config)
    if not dataset.table.transactions:
        del comments["data.transactions"]
    found = ["# What init found:", *(f"#   {line}" for line in decisions(dataset)), ""]
    return "\n".join([*found, _settings(config, comments, _roles(dataset), table, notes)])


def image_config(config: Config, image: str, notes: str) -> str:
    shared = {
        key: comment
        for key, comment in _comments("comments", config).items()
        if key.startswith("report.") and key not in ("report.row_name", "report.labels")
    }
    return _settings(config, _comments("image", config) | shared, {}, image, notes)


def _comments(name: str, config: Config) -> dict[str, str]:
    source = files("kmeans_report.templates") / "init" / f"{name}.{config.report.language}.yaml"
    return yaml.safe_load(source.read_bytes())


def _settings(
    config: Config, comments: dict[str, str], roles: dict[str, Any], path: str, notes: str
) -> str:
    values = to_jsonable_python(settings_by_key(config))
    defaults = to_jsonable_python(settings_by_key(Config(data=DataConfig(path=config.data.path))))
    given = {key: value for key, value in values.items() if value != defaults[key]}
    values |= roles | given | {"data.path": path, "report.notes": notes}
    lines: list[str] = []
    section = ""
    for key, value in values.items():
        if key not in comments and key not in given:
            continue
        parent, _, name = key.rpartition(".")
        if parent != section:
            lines += ["", f"{(section := parent)}:"]
        setting = f"{'  ' * bool(parent)}{name}: {'' if value is None else on_one_line(value)}"
        comment = comments.get(key)
        lines.append(f"{setting:<{_COMMENT_COLUMN}} # {comment}" if comment else setting.rstrip())
    return "\n".join(lines) + "\n"


def _roles(dataset: Dataset) -> dict[str, Any]:
    roles: dict[str, Any] = {"data.label": dataset.label_column or "none"}
    if dataset.table.transactions:  # its columns follow from the transactions'
        return roles
    if dataset.id_column:
        roles["data.id"] = dataset.id_column
    if len(dataset.columns) <= _MOST_LISTED:
        roles["data.id"] = dataset.id_column or "none"
        roles["data.categorical"] = list(dataset.categories)
        if not dataset.flags:  # once listed, they would be scaled like measurements
            roles["data.features"] = list(dataset.features)
    return roles
