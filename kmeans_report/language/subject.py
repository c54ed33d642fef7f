"""What the table is about: the name of its rows, and the labels of its columns and values."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kmeans_report.language.sentences import Sentences

_UNIT = re.compile(r"(.+?)\s*[(（\[]([^()（）\[\]]{1,12})[)）\]]")
_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Za-z][a-z]*\d*|\d+|[^\W_]")


@dataclass(frozen=True)
class Subject:
    """`one` is the singular in English, and the measure word in Chinese."""

    one: str
    many: str
    labels: Mapping[str, str] = field(default_factory=dict)

    def label(self, name: str, column: str | None = None) -> str:
        """Of a column, of a value, or of a value in one `column`."""
        if column is not None and f"{column}={name}" in self.labels:
            return self.labels[f"{column}={name}"]
        category, equals, value = name.partition("=")
        if equals and name not in self.labels and self.labels.keys() & {category, value}:
            return f"{self.label(category)}={self.label(value)}"
        return self.labels.get(name, name)

    def without_unit(self, name: str) -> tuple[str, str]:
        """A label such as `petal length (cm)`, as its words and its unit."""
        label = self.label(name)
        parts = _UNIT.fullmatch(label) if name in self.labels else None
        # In `score (before)` and `score (after)`, the brackets tell two columns apart.
        if not parts or self._stems[parts[1]] > 1:
            return label, ""
        return parts[1], parts[2]

    @cached_property
    def _stems(self) -> Counter[str]:
        found = map(_UNIT.fullmatch, set(self.labels.values()))
        return Counter(parts[1] for parts in found if parts)


def find_subject(
    sentences: Sentences, row_name: str, labels: Mapping[str, str], hints: Sequence[str] = ()
) -> Subject:
    """On `auto`, the rows are named after the first of the `hints` that tells what they are."""
    # A name in another script, left from a report in another language, is only a hint too.
    if row_name == "auto" or not re.search(sentences.entry("words.script"), row_name):
        hints = [row_name, *hints]
        known = sentences.entry("words.row_names")
        spaced = [" ".join(split_words(hint)).replace("_", " ").lower() for hint in hints]
        told = (
            name
            for pair in zip(hints, spaced, strict=True)
            for name, pattern in known.items()
            if any(re.search(pattern, text) for text in pair)
        )
        row_name = next(told, sentences.entry("words.rows"))
    one, bar, many = map(str.strip, row_name.rpartition("|"))
    if not bar:
        rules = sentences.entry("words.one_from_many").items()
        one = next((re.sub(old, new, many) for old, new in rules if re.search(old, many)), many)
    return Subject(one, many, labels)


def split_words(name: str) -> list[str]:
    """`MntWines` and `mnt_wines` have two words; in Chinese, each character counts as one."""
    return _WORD.findall(name)
