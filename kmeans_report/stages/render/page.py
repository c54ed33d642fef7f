"""The building blocks of the outline, in Markdown, with everything numbered as it appears."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.run import Run
from kmeans_report.stages.render.formats.quoting import code, escape, fence
from kmeans_report.stages.render.notes import STRAY, Notes

MAX_ACROSS = 6  # columns of numbers that fit on paper beside a name and a total
MAX_DOWN = 30

# What a template writes for an omitted subsection lies between these, and is taken out.
_CUT, _RESUME = "\ufdd0", "\ufdd1"
_UNNUMBERED = ("summary", "references", "appendix")
_NUMBER = re.compile(r"(\\[<>])?[−\d][\d,.e+–-]*%?( / \d+| \(.*\))?|–|")


class Numbering(dict[str, Text]):
    """Gives each name the next number when it is first mentioned."""

    def __init__(self, page: "Page", key: str | Text) -> None:
        self.page, self.key = page, key

    def __missing__(self, name: str) -> Text:
        label = self.page.say(self.key, number=len(self) + 1)
        return label if self.page.cutting else self.setdefault(name, label)


class Page(Wording):
    """Sentences refer to `{figure[NAME]}`, `{table[NAME]}` and `{cite[NAME]}`."""

    def __init__(self, run: Run, notes: Notes) -> None:
        super().__init__(run.config.report.language, run.config.report.template)
        self.run, self.notes = run, notes
        self.figures, self.tables = Numbering(self, "words.figure"), Numbering(self, "words.table")
        cites = self.shows("references") and run.config.report.style == "lab"
        self.citations = Numbering(self, "words.citation" if cites else Text())
        self.cutting = False
        self._formulas = self._sections = self._subsections = 0
        self._numbered = self._replaced = False
        self.about(run.results, run.config, run.manifest.input)
        self.values.update(
            figure=self.figures,
            table=self.tables,
            cite=self.citations,
            file=run.manifest.input.name,
            manifest=run.manifest,
            details=run.details,
            quality=run.results.quality,
            studies=run.results.studies,
        )

    def literal(self, value: Any) -> Text:
        return Text(escape(value))

    def name(self, value: Any) -> Text:
        return self.say("words.name", name=value)

    def code(self, value: Any) -> Text:
        return Text(code(value))

    def bare(self, name: str) -> Text:
        """A column's label without its unit, set off from the sentence."""
        return self.name(self.subject.without_unit(name)[0])

    def is_yes(self, category: str, level: str) -> bool:
        """A 1 is a yes only beside a 0: among 0, 1 and 2 children it is a count."""
        word = self.label(level, category).lower()
        coded = self.run.results.overall.shares.get(category, {}).keys() <= {"0", "1"}
        return word in self.entry("words.yes") and (coded or not word.isdigit())

    def capitalized_label(self, name: str) -> Text:
        """For the head of a row. A column's own name keeps its spelling."""
        label = self.literal(self.label(name))
        return self.capitalized(label) if name in self.subject.labels else label

    def level(self, category: str, level: str, inset: bool = False) -> Text:
        """A category's value. Where that is a mere yes, the category's name says it all."""
        value = self.label(level, category)
        if inset:
            return Text(f"&emsp;{self.literal(value)}")
        if self.is_yes(category, level):
            return self.capitalized_label(category)
        return self.say("words.level", category=category, level=value)

    def shows(self, name: str) -> bool:
        return name not in self.run.config.report.omit

    def section(self, name: str) -> Text:
        self._numbered = name not in _UNNUMBERED and self.run.config.report.style == "lab"
        self._sections, self._subsections = self._sections + self._numbered, 0
        return self._heading(2, f"{self._sections} ", name)

    def stray_notes(self) -> Text:
        """A section for the author's text that no heading has claimed; empty if there is none."""
        return self.section(STRAY) if self.notes.gather_strays() else Text()

    def subsection(self, name: str) -> Text:
        if not self.shows(name):
            self.notes.take(name)
            self.cutting = True
            return Text(_CUT)
        self._subsections += 1
        return self._heading(3, f"{self._sections}.{self._subsections} ", name)

    def _heading(self, level: int, number: str, name: str) -> Text:
        title = f"{'#' * level} {number * self._numbered}{self.say(f'headings.{name}')}"
        resume = _RESUME * self.cutting
        self.cutting, self._replaced = False, self.notes.replaces(name)
        return Text(resume + blocks(title, self.notes.take(name)))

    def _prose(self, text: str) -> Text:
        """Nothing, where the author's notes replace it. Figures and tables stay."""
        return Text() if self._replaced else blocks(text)

    def paragraph(self, *sentences: Any, **values: Any) -> Text:
        return self._prose(self.say(*sentences, **values))

    def paragraphs(self, *texts: Text) -> Text:
        return self._prose(blocks(*texts))

    def callout(self, *sentences: Any, **values: Any) -> Text:
        return self._prose(f"> {self.say(*sentences, **values)}")

    def bullets(self, *items: Any, **values: Any) -> Text:
        return self._prose("\n".join(f"- {self.say(item, **values)}" for item in items if item))

    def steps(self, *items: Any, **values: Any) -> Text:
        lines = [self.say(item, **values) for item in items if item]
        return self._prose("\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1)))

    def formula(self, latex: str) -> Text:
        self._formulas += not (self.cutting or self._replaced)
        return self._prose(f"$$\n{latex} \\tag{{{self._formulas}}}\n$$")

    def listing(self, text: str, language: str = "") -> Text:
        return blocks(fence(text, language))

    def figure(self, key: str, *more: Any, name: str = "", **values: Any) -> Text:
        """The figure that `key` ends in, with the caption KEY_caption and any `more` notes."""
        name = name or key.partition(".")[2]
        image = f"![{self.say(f'{key}_caption', **values)}](figures/{name}.png)"
        return blocks(image, self._caption(self.figures[name], key, more, values))

    def table(
        self,
        key: str,
        rows: Iterable[Sequence[Any]],
        *more: Any,
        head: Sequence[Any] = (),
        name: str = "",
        **values: Any,
    ) -> Text:
        """As `figure`, under the headings KEY_head. A column with no value at all is left out."""
        label = self.tables[name or key.partition(".")[2]]
        columns = [
            [self.show(title), *(numbers.BLANK if x is None else self.show(x) for x in cells)]
            for title, *cells in zip(head or self.heads(key), *rows, strict=True)
            if any(cell not in (None, "", numbers.BLANK) for cell in cells)
        ]
        lines = [f"| {' | '.join(row)} |" for row in zip(*columns, strict=True)]
        aligns = ["--:" if all(map(_NUMBER.fullmatch, cells[1:])) else "---" for cells in columns]
        lines.insert(1, f"|{'|'.join(aligns)}|")
        return blocks(self._caption(label, key, more, values), "\n".join(lines))

    def cell(self, items: Sequence[Any]) -> Text:
        """IDs in a table. Word processors find no line break at a Chinese comma between digits."""
        return Text(", ".join(map(self.show, items)))

    def _caption(self, label: Text, key: str, more: Sequence[Any], values: dict[str, Any]) -> Text:
        notes = [self.say(note, **values) for note in more if note]
        return self.say(
            "words.caption_with_notes" if notes else "words.caption",
            label=label,
            caption=self.say(f"{key}_caption", **values),
            notes=Text(self.entry("words.between_notes").join(notes)),
        )

    def heads(self, key: str) -> list[Text]:
        return [self.fill(title, self.values) for title in self.entry(f"{key}_head")]


def without_cuts(text: str) -> str:
    return re.sub(f"{_CUT}[^{_RESUME}]*{_RESUME}?", "", text)


def blocks(*texts: str) -> Text:
    """Markdown blocks, each with the blank line that ends it."""
    return Text("".join(f"{text.strip()}\n\n" for text in texts if text))


def scores(values: Iterable[float | None]) -> list[str | None]:
    return [None if value is None else numbers.score(value) for value in values]
