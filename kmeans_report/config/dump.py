"""Settings as YAML text."""

import json
import os
from pathlib import Path
from typing import Any

import yaml

from kmeans_report.config import Config
from kmeans_report.config.schema import nested, values_of


def dump_config(config: Config, folder: Path) -> str:
    """YAML of every setting, which loads back equal from a file in `folder`."""
    settings = portable_paths(nested(dict(values_of(config))), folder)
    return yaml.dump(settings, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def portable_paths(value: Any, folder: Path) -> Any:
    """The value, with every path in it as a config in `folder` would write it."""
    if isinstance(value, dict):
        return {name: portable_paths(item, folder) for name, item in value.items()}
    if isinstance(value, list):
        return [portable_paths(item, folder) for item in value]
    if not isinstance(value, Path):
        return value
    try:
        text = Path(os.path.relpath(value, folder)).as_posix()
    except ValueError:  # on another drive
        return value.as_posix()
    # A bare word could be read back as a keyword or a home folder.
    return text if value.suffix and not text.startswith("~") else f"./{text}"


class _Dumper(yaml.SafeDumper):
    """Writes each value on one line, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    ),
)


def on_one_line(value: Any) -> str:
    """Any value, as it would follow its key."""
    plain = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30
    )[1:-2]
    return json.dumps(value, ensure_ascii=False) if "\n" in plain else plain
