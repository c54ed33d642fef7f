"""YAML to plain lists, mappings and text. Nothing is typed, so `No` and `010` stay as written."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

import yaml

from kmeans_report import limits
from kmeans_report.errors import InputError

Key = tuple[str, ...]
Place = Callable[[int], str]  # names a line, counted from 1, for a message

# Spaces that come with text copied from a web page or typed in a Chinese input method.
ODD_SPACES = str.maketrans("\u00a0\u3000", "  ")
LINE_START = re.compile(r"^[^\S\n]*(?:[\w.]+[^\S\n]*:[^\S\n]*)?", re.MULTILINE)


@dataclass
class ParsedYaml:
    value: Any = None
    lines: dict[Key, int] = field(default_factory=dict)
    escaped: set[Key] = field(default_factory=set)  # values in which a backslash was swallowed
    size: int = 0


def parse_yaml(text: str, place: Place) -> ParsedYaml:
    """An empty value becomes "", and null becomes None."""
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"(?m)^```\w*[ ]*$", "", text)
    text = LINE_START.sub(lambda start: start[0].translate(ODD_SPACES), text)
    document = ParsedYaml()
    try:
        _check_shape(text, place)
        root = yaml.compose(text, Loader=yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, place) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{place(line)}: there is a control character. Delete it.") from None
    except InputError:
        raise
    except (OverflowError, ValueError):  # PyYAML's own, for an escape beyond Unicode
        line = text.count("\n", 0, text.find("\\U")) + 1
        raise InputError(f"{place(line)}: \\U starts an escape here. Use single quotes.") from None
    if root is not None:
        document.value = _plain(root, (), 0, document, text, place)
    return document


def mistyped_colon(text: str, place: Place, known_keys: Collection[str]) -> str | None:
    """Why a config failed to load, if a key lacks its `: `. YAML blames another line for that."""
    value_indent = None  # of the last key with a value, below which deeper lines continue it
    for number, line in enumerate(text.splitlines(), start=1):
        indent = len(line) - len(line.lstrip())
        if not line.strip() or (value_indent is not None and indent > value_indent):
            continue
        value_indent = indent if re.match(r"[^#]*?:\s+[^\s#]", line) else None
        typed = re.match(r"\s*(\w+) *(：|=(?!.*: )|:(?=\S))", line)
        if typed and typed[1] in known_keys:
            fault = {"：": "a full-width colon (：)", "=": "an equals sign"}.get(
                typed[2], "no space after its colon"
            )
            value = line[typed.end() :].strip()
            return f"{place(number)}: {typed[1]} has {fault}. Write {typed[1]}: {value}"
    return None


def _check_shape(text: str, place: Place) -> None:
    """Runs on the stream of events, since composing recurses."""
    depth = aliases = 0
    for event in yaml.parse(text, Loader=yaml.SafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        where = place(event.start_mark.line + 1 if event.start_mark else 1)
        if depth > limits.YAML_DEPTH:
            raise _too_deep(where)
        if aliases > limits.YAML_ALIASES:
            raise InputError(
                f"{where}: the limit is {limits.YAML_ALIASES} aliases. Write the values out."
            )


def _too_deep(where: str) -> InputError:
    return InputError(
        f"{where}: nesting goes beyond the limit of {limits.YAML_DEPTH} levels. "
        "No setting needs more than 4."
    )


def _plain(
    node: yaml.Node, key: Key, depth: int, document: ParsedYaml, text: str, place: Place
) -> Any:
    where = place(node.start_mark.line + 1)
    document.size += 1
    if depth > limits.YAML_DEPTH:
        raise _too_deep(where)
    if document.size > limits.YAML_VALUES:
        raise InputError(
            f"{where}: with its aliases expanded, the config is over the limit of "
            f"{limits.YAML_VALUES:,} values. Remove the aliases."
        )
    if not re.fullmatch(r"tag:yaml\.org,2002:\w+", node.tag):
        raise InputError(f"{where}: YAML tags are not read. Put text that starts with ! in quotes.")
    if isinstance(node, yaml.ScalarNode):
        source = text[node.start_mark.index : node.end_mark.index]
        if node.style == '"' and "\\" in source.replace("\\\\", ""):
            document.escaped.add(key)
        return None if node.tag.endswith(":null") and node.value else node.value
    if isinstance(node, yaml.SequenceNode):
        items = [_plain(item, key, depth + 1, document, text, place) for item in node.value]
        # In a list, null can only be a name.
        return [n.value if v is None else v for n, v in zip(node.value, items, strict=True)]
    mapping: dict[str, Any] = {}
    for name_node, value_node in node.value:
        name, line = name_node.value, name_node.start_mark.line + 1
        if not isinstance(name, str):
            raise InputError(f"{place(line)}: a key must be a word. Put the value in quotes.")
        inner = (*key, name)
        if name in mapping:
            raise InputError(
                f"{place(line)}: {'.'.join(inner)} is given twice, first on line "
                f"{document.lines[inner]}. Keep one."
            )
        document.lines[inner] = line
        mapping[name] = _plain(value_node, inner, depth + 1, document, text, place)
    return mapping


def _syntax_error(error: yaml.MarkedYAMLError, text: str, place: Place) -> InputError:
    problem, context = error.problem or "", error.context or ""
    # An unclosed bracket or quote is noticed far below the line that opened it.
    opened = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if opened else None) or error.problem_mark
    line = mark.line + 1 if mark else 1
    source = [*text.split("\n"), ""][line - 1]
    if "'\\t'" in problem:
        advice = "YAML does not allow a tab here. Use spaces."
    elif "double-quoted" in context and "\\" in source:
        advice = "In double quotes a backslash starts an escape. Use / or single quotes."
    elif "：" in source and ":" not in source:
        advice = "Replace the full-width colon (：) with a colon and a space."
    elif "flow" in context or "quoted" in context:
        advice = "Close the bracket or quote that opens here."
    elif "single document" in context:
        advice = "Keep one config in a file."
    else:
        advice = "Check the indentation, and put text that holds a colon or a symbol in quotes."
    return InputError(f"{place(line)}: not valid YAML ({problem}): {source.strip()[:80]}\n{advice}")
