"""The sentences of one language, with their placeholders filled in.

The key `results.sizes` is the entry `sizes` of templates/sentences/LANGUAGE/results.yaml.
A placeholder names a value, as in `str.format`, and may say how to show it:

    {x}                  text as it is, a number to four digits, a list as "a, b and c"
    {x:short}            three digits
    {x:full}             seven digits
    {x:plain}            a whole number without separators
    {x:score}            three decimals
    {x:%}                a percentage; {x:0%} rounds it to a whole one
    {x:name}             a column or a value by its label, without a unit, set off from the sentence
    {x:label}            the whole label, not set off
    {x:rows}             a count of what was clustered, as in "150 flowers"
    {x:clauses}          a list of clauses
    {x:code}             as code
    {x:# gap|# gaps}     singular or plural, by a number or the length of a list

`{row}`, `{rows}` and `{Rows}` are the name of what was clustered: flower, flowers, Flowers.
`{one}` is its measure word, in a language that has them.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Formatter
from typing import Any

from kmeans_report.config import Config
from kmeans_report.language import numbers
from kmeans_report.language.sentences import Sentences
from kmeans_report.language.subject import Subject, find_subject
from kmeans_report.records.image import ImageResults
from kmeans_report.records.results import Results
from kmeans_report.records.run import Run, Source

LISTED = 8  # a longer list ends in "and 5 more"

_FORMATTER = Formatter()
_STYLES = {
    "full": lambda value: numbers.number(value, 7),
    "short": lambda value: numbers.aligned([value], 3)[0],
    "plain": str,
    "score": numbers.score,
    "%": numbers.percent,
    "0%": numbers.whole_percent,
}


class Text(str):
    """Finished text, which is never escaped again."""


class Wording(Sentences):
    """Plain text, for the terminal and for names. `page.Page` is the same in Markdown."""

    def __init__(self, language: str, template: Path | None = None, rows: str = "auto") -> None:
        super().__init__(language, [template] if template else [])
        self.values: dict[str, Any] = {}
        self._speak_of(find_subject(self, rows, {}))

    @classmethod
    def of(cls, run: Run) -> "Wording":
        """In the run's language, with its names, labels and sentences."""
        words = cls(run.config.report.language, run.config.report.template)
        words.about(run.results, run.config, run.manifest.input)
        return words

    def about(self, results: Results, config: Config, source: Source | None = None) -> None:
        """Offer the values that any sentence may use."""
        labels = (source.reading.get("labels", {}) if source else {}) | config.report.labels
        hints = [results.id_column or "", source.name if source else ""]
        row_name = config.report.row_name
        if isinstance(results, ImageResults):
            row_name = self.entry("image.pixels") if row_name == "auto" else row_name
        elif results.quality.transactions:
            labels, hints = self.entry("transactions.labels") | labels, ["customers"]
        self._speak_of(find_subject(self, row_name, labels, hints))
        if isinstance(results, Results) and results.weighting:
            self.instead = self.entry("weights.instead")
        if config.report.style == "brief":
            self.instead = self.instead | self.entry("brief.instead")
        squares = config.restarts.distance == "sqeuclidean"
        cost = self.cost_name(config.restarts.distance)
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

    def cost_name(self, distance: str) -> Text:
        return self.say("words.sse" if distance == "sqeuclidean" else "words.distance_sum")

    def _speak_of(self, subject: Subject) -> None:
        self.subject = subject
        rows = self.literal(subject.many)
        self.values.update(
            row=self.say("words.row", subject=subject),
            one=self.literal(subject.one),
            rows=rows,
            Rows=self.capitalized(rows),
        )

    def label(self, name: str, column: str | None = None) -> str:
        """The user's words for a column, a value, or a value in one `column`. Plain text."""
        return self.subject.label(name, column)

    def pick(self, key: str, case: str, /, **values: Any) -> Text:
        """One case of a key that holds a mapping."""
        return self.fill(self.entry(key, case), self.values | values)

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
        return self.say(rows < self.values["n"] and "words.sample", size=rows)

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
            bare = value if isinstance(value, Text) else self.subject.without_unit(str(value))[0]
            return self.name(bare)
        if style == "label":
            return self.literal(self.label(str(value)))
        if style == "rows":
            key = "words.one_row" if value == 1 else "words.many_rows"
            return self.say(key, count=value, subject=self.subject)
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
        return Text(text[:1].upper() + text[1:]) if self.entry("words.capitals") == "yes" else text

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
        seam = self.entry("words.spaced_seam")
        return f"{text} {more}" if seam and re.match(seam, text[-1:] + more[:1]) else text + more
