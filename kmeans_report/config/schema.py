"""What each key takes, read off the settings' types, and typed text brought into that shape."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from kmeans_report.config import Config
from kmeans_report.config.base import Settings
from kmeans_report.config.plain_yaml import Key


def _fields(model: type[Settings], prefix: Key = ()) -> Iterator[tuple[Key, FieldInfo]]:
    for name, info in model.model_fields.items():
        if isinstance(info.annotation, type) and issubclass(info.annotation, Settings):
            yield from _fields(info.annotation, (name,))
        else:
            yield (*prefix, name), info


FIELDS = dict(_fields(Config))
SECTIONS = list(dict.fromkeys(key[0] for key in FIELDS if len(key) == 2))
KEY_WORDS = frozenset(word for key in FIELDS for word in key)


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def takes(key: Key, kind: type) -> bool:
    return any(kind in (part, get_origin(part)) for part in _parts(FIELDS[key].annotation))


def keywords(key: Key) -> list[str]:
    parts = _parts(FIELDS[key].annotation)
    return [word for part in parts if get_origin(part) is Literal for word in get_args(part)]


def takes_paths(key: Key) -> bool:
    return get_origin(FIELDS[key].annotation) is list and takes(key, Path)


def takes_many(key: Key) -> bool:
    return takes(key, list) or takes(key, dict)


def _fold(word: str) -> str:
    return re.sub(r"[-_\s]", "", unicodedata.normalize("NFKC", word).casefold())


def shape(key: Key, value: Any) -> Any:
    """`Z-Score` becomes the keyword zscore, and `a,b` a list where the key takes one."""
    spelled = {_fold(word): word for word in keywords(key)}
    if isinstance(value, list) and not takes(key, str):
        return [spelled.get(_fold(item), item) if isinstance(item, str) else item for item in value]
    if not isinstance(value, str):
        return value
    switch = takes(key, bool) and takes(key, list)  # true for all, or else a list of some
    if switch and _fold(value) in ("true", "false", "yes", "no", "on", "off", "1", "0"):
        return value
    only_lists = switch or get_origin(FIELDS[key].annotation) in (list, dict)
    if _fold(value) in spelled and not only_lists:
        return spelled[_fold(value)]
    if not takes_many(key):
        return (
            value if takes(key, str) or takes(key, Path) else unicodedata.normalize("NFKC", value)
        )
    one_path = "," not in value or Path(value).suffix[1:].isalpha()
    if takes(key, Path) and one_path and not only_lists:
        return value
    if value == "none":
        return [] if takes(key, list) else {}
    items = value.split(",") if takes(key, list) and takes(key, str) else re.split("[,，]", value)
    return shape(key, [item.strip() for item in items if item.strip()])


def nearest(word: str, choices: list[str]) -> str:
    """A question to append to a message, or nothing when no choice is close."""
    folded = {_fold(choice): choice for choice in choices}
    close = difflib.get_close_matches(_fold(word), folded, n=1)
    return f" Did you mean {folded[close[0]]}?" if close else ""


def unknown_key(key: Key) -> str:
    name = ".".join(key)
    if tuple(name.split(".")) in FIELDS:
        section, _, leaf = name.partition(".")
        return f"write {name} on two lines: '{section}:', and indented below it '{leaf}: ...'."
    siblings = [known[-1] for known in FIELDS if known[:-1] == key[:-1]]
    siblings += SECTIONS if len(key) == 1 else []
    if homes := [".".join(known) for known in FIELDS if known[-1] == key[-1]]:
        hint = f" Did you mean {' or '.join(homes)}?"
    elif key[-1] in SECTIONS:
        hint = f" {key[-1]} is a section: do not indent it."
    else:
        hint = nearest(key[-1], siblings) or nearest(name, [".".join(known) for known in FIELDS])
    return f"unknown key {name}.{hint or ' The keys here are ' + ', '.join(siblings) + '.'}"


def settings_by_key(config: Config) -> dict[str, Any]:
    """Every setting under its dotted key, such as `prep.scale`."""
    return {".".join(key): value for key, value in values_of(config)}


def values_of(config: Config) -> Iterator[tuple[Key, Any]]:
    for key in FIELDS:
        yield key, reduce(getattr, key, config)


def nested(values: dict[Key, Any]) -> dict[str, Any]:
    sections: dict[str, Any] = {}
    for key, value in values.items():
        (sections.setdefault(key[0], {}) if len(key) == 2 else sections)[key[-1]] = value
    return sections
