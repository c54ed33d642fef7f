"""Changing `report` settings in a config's text, whose comments and layout stay as they are."""

from collections.abc import Mapping
from typing import Any

import yaml

from kmeans_report.config.dump import on_one_line
from kmeans_report.config.plain_yaml import LINE_START, ODD_SPACES
from kmeans_report.errors import InputError


def with_report_settings(text: str, settings: Mapping[str, Any]) -> str:
    if settings:  # indented as the reader takes it
        text = LINE_START.sub(lambda start: start[0].translate(ODD_SPACES), text)
    try:
        for key, value in settings.items():
            text = _with_entry(text, key, f"{key}: {on_one_line(value)}")
            yaml.compose(text)
    except yaml.YAMLError:
        raise InputError(
            f"The run's config.yaml is written in a way in which report.{key} cannot be changed "
            "for you. Change it there, and render without --set."
        ) from None
    return text


def _with_entry(text: str, key: str, entry: str) -> str:
    section = _find(yaml.compose(text), "report")
    if section is None:
        return f"{text.rstrip()}\nreport:\n  {entry}\n"
    heading, report = section
    if not isinstance(report, yaml.MappingNode) or not report.value:
        return f"{text[: heading.start_mark.index]}report: {{{entry}}}{text[_end(report, text) :]}"
    if old := _find(report, key):
        return text[: old[0].start_mark.index] + entry + text[_end(old[1], text) :]
    first = report.value[0][0].start_mark
    gap = ", " if report.flow_style else "\n" + " " * first.column
    return text[: first.index] + entry + gap + text[first.index :]


def _find(mapping: Any, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    return next((pair for pair in mapping.value if pair[0].value == key), None)


def _end(node: yaml.Node, text: str) -> int:
    """Where a value ends. PyYAML's own mark lies past the line ends and comments after a block."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(last[1] if isinstance(last, tuple) else last, text)
    return len(text[: node.end_mark.index].rstrip())
