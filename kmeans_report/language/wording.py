"""The sentences of one language, with their placeholders filled in.

The key `results.sizes` is the entry `sizes` of templates/sentences/LANGUAGE/results.yaml.
A placeholder names a value, as in `str.format`, and may say how to show it:

    {x}                  text as it is, a number to four digits, a list as "a, b and c"
    {x:short}            three digits
    {x:full}             seven digits
    {x:plain}            a whole number without separators
    {x:score}            three decimals
    {x:%}                a percentage
    {x:name}             a name from the table, set off from the sentence
    {x:clauses}          a list of clauses
    {x:code}             as code
    {x:# row|# rows}     singular or plural, by a number or the length of a list
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from kmeans_report.config import Config
from kmeans_report.config.report import Language
from kmeans_report.language import numbers
from kmeans_report.records.results import Results

TEMPLATES = Path(str(files("kmeans_report.templates")))
LISTED = 8  # a longer list ends in "and 5 more"

_FORMATTER = Formatter()
_STYLES = {
    "full": lambda value: numbers.number(value, 7),
    "short": lambda value: numbers.aligned([value], 3)[0],
    "plain": str,
    "score": numbers.score,
    "%": numbers.percent,
}
_HAN, _LATIN = "[\u4e00-\u9fff]", r"[!-)+-Z^-~−]"  # all but Markdown's * and a citation's brackets
_NEEDS_SPACE = re.compile(f"{_HAN}{_LATIN}|{_LATIN}{_HAN}")


class Text(str):
    """Finished text, which is never escaped again."""


class Wording:
    """Plain text, for the terminal and for names. `page.Page` is the same in Markdown."""

    def __init__(self, language: Language, folders: Sequence[Path] = ()) -> None:
        self.language = language
        self.folders = [*folders, TEMPLATES]
        self.values: dict[str, Any] = {}

    def about(self, results: Results, config: Config) -> None:
        """Offer the values that any sentence may use."""
        squares = config.restarts.distance == "sqeuclidean"
        cost = self.say("words.sse" if squares else "words.distance_sum")
        self.values.update(
            results=results,
            config=config,
            selection=results.selection,
            search=results.search,
            agreement=results.agreement,
            k=results.k,
            n=results.rows_clustered,
            d=len(results.features),
            cost=cost,
            cost_in_full=self.say("words.sse_in_full") if squares else cost,
            Cost=self.capitalized(cost),
        )

    def say(self, *sentences: Any, **values: Any) -> Text:
        """Join sentences, each a key or finished text. Empty ones are left out."""
        scope = self.values | values
        finished = [
            sentence if isinstance(sentence, Text) else self.fill(self.entry(sentence), scope)
            for sentence in sentences
            if sentence
        ]
        return Text(self.entry("words.between_sentences").join(finished))

    def sample(self, rows: int) -> Text:
        """The sentence that owns up to a sample; empty when all rows were used."""
        return self.say(rows < self.values["n"] and "words.sample", rows=rows)

    def entry(self, key: str) -> Any:
        file, _, name = key.partition(".")
        for folder in self.folders:
            entries = read_sentences(folder / "sentences" / self.language / f"{file}.yaml")
            if name in entries:
                return entries[name]
        raise KeyError(key)

    def fill(self, sentence: str, scope: Mapping[str, Any]) -> Text:
        text = ""
        for literal, field, style, _ in _FORMATTER.parse(sentence):
            text = self._extend(text, literal)
            if field is not None:
                value = _FORMATTER.get_field(field, (), scope)[0]
                if value is None:
                    raise LookupError(f"{field} has no value in: {sentence}")
                text = self._extend(text, self.show(value, style or ""))
        return Text(text)

    def show(self, value: Any, style: str = "") -> Text:
        is_list = isinstance(value, list | tuple)
        if "|" in style:
            count = len(value) if is_list else value
            return Text(style.split("|")[count != 1].replace("#", self.show(count)))
        if style == "clauses":
            *first, last = value
            opening = Text(self.entry("words.between_clauses").join(first))
            return self.say("words.and_clause", first=opening, last=last) if first else last
        if is_list:
            return self._listed([self.show(item, style) for item in value])
        if style == "name":
            return self.name(value)
        if style == "code":
            return self.code(value)
        if style:
            return self.literal(_STYLES[style](value))
        if isinstance(value, int | float):
            return Text(numbers.number(value))
        return value if isinstance(value, Text) else self.literal(value)

    def joined(self, items: Sequence[Any]) -> Text:
        """All the items, without an "and"."""
        return Text(self.entry("words.between_items").join(map(self.show, items)))

    def capitalized(self, text: Text) -> Text:
        """Chinese has no capitals, and its phrases may open with a name from the table."""
        return text if self.language == "zh" else Text(text[:1].upper() + text[1:])

    def literal(self, value: Any) -> Text:
        return Text(" ".join(str(value).splitlines()))

    def name(self, value: Any) -> Text:
        return self.literal(value)

    def code(self, value: Any) -> Text:
        return self.literal(value)

    def _listed(self, items: list[Text]) -> Text:
        if len(items) > LISTED:
            shown = LISTED - 2
            first, rest = self.joined(items[:shown]), len(items) - shown
            return self.say("words.and_more", first=first, rest=rest, total=len(items))
        if len(items) < 2:
            return self.joined(items)
        return self.say("words.and", first=self.joined(items[:-1]), last=items[-1])

    def _extend(self, text: str, more: str) -> str:
        """Chinese sets a space between its own characters and Latin ones or digits."""
        seam = text[-1:] + more[:1]
        spaced = self.language == "zh" and _NEEDS_SPACE.match(seam)
        return f"{text} {more}" if spaced else text + more


@cache
def read_sentences(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    # The base loader keeps "No" and "1.0" as text; PyYAML may be built without its C parser.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load(path.read_bytes(), Loader=loader) or {}
