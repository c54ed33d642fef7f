"""Passages on the programs: ours in `code/`, the author's own, and the labels that theirs gave."""

from functools import cached_property
from pathlib import Path

from kmeans_report.errors import InputError
from kmeans_report.files import decoded, read_bytes
from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.limits import CODE_BYTES
from kmeans_report.records.code import OwnLabels
from kmeans_report.records.verdicts import own_standing
from kmeans_report.stages.render import programs
from kmeans_report.stages.render.page import Page, blocks, scores

_LANGUAGES = {".py": "python", ".m": "matlab"}


class AboutCode:
    def __init__(self, page: Page) -> None:
        self.page, self.run = page, page.run
        self.retracing = programs.retracing(page.run)
        self.languages = [name for name in programs.FILES if name in page.run.config.report.code]

    @cached_property
    def scripts(self) -> list[programs.Script]:
        return programs.scripts(self.run, self.languages or ["python"])

    def ours(self) -> Text:
        """The programs that `report.code` lists, in full."""
        page = self.page
        if not self.retracing:
            return Text()
        opening = page.paragraph(
            "appendix.programs",
            page.pick("appendix.start", self.retracing.origin),
            mains=[one.path for one in self.scripts if Path(one.path).stem == "main"],
        )
        return blocks(opening, self.listings())

    def listings(self) -> Text:
        page = self.page
        listings = [
            blocks(page.say("appendix.file", path=one.path), page.listing(one.text, one.language))
            for one in self.scripts
            if one.language in self.languages
        ]
        return blocks(*listings)

    def authors(self) -> Text:
        return blocks(
            *(
                blocks(
                    self.page.say("appendix.own_file", path=path.name),
                    self.page.listing(source_text(path), _LANGUAGES.get(path.suffix.lower(), "")),
                )
                for path in self.run.config.report.own_code
            )
        )

    def centroid_lines(self) -> Text:
        return self.page.say(
            *(
                self.page.say("reproducibility.code_line", script=one, line=_centroid_code(one))
                for one in self.scripts
                if one.centroid_line
            )
        )

    def own(self) -> list[tuple[str, OwnLabels]]:
        names = (path.name for path in self.run.config.studies.own)
        return list(zip(names, self.run.results.studies.own, strict=False))

    def own_table(self) -> Text:
        results, (names, found) = self.run.results, zip(*self.own(), strict=True)
        columns = [
            [self.page.say("own.this_run"), *names],
            [results.k, *(one.k for one in found)],
            numbers.aligned([results.inertia, *(one.sse for one in found)], 7),
            scores([None, *(one.ari for one in found)]),
            [None, *(one.differing for one in found)],
        ]
        return self.page.table("own.labels", zip(*columns, strict=True), name="own_labels")

    def own_verdict(self, name: str, own: OwnLabels) -> Text:
        page, case = self.page, own_standing(self.run.results, own)
        return page.say(
            page.pick("own.verdict", case, path=name, own=own),
            case == "no_fixed_point" and own.fixed_unprepared and "own.unprepared",
        )

    def advice(self) -> list[Text]:
        return [
            self.page.say("own.check_scaling" if own.fixed_unprepared else "own.check", path=name)
            for name, own in self.own()
            if own.verdict == "no_fixed_point"
        ]


def source_text(path: Path) -> str:
    """An author's file as text, in whatever encoding their editor saved it."""
    text = decoded(read_bytes(path, CODE_BYTES), path)
    if "\0" in text or not text.strip():
        raise InputError(
            f"report.code names {path}, which is empty or no text file. Save the program as "
            "plain text, such as .py or .m."
        )
    return "\n".join(text.expandtabs(4).splitlines())


def _centroid_code(script: programs.Script) -> str:
    return script.text.splitlines()[(script.centroid_line or 0) - 1].strip()
