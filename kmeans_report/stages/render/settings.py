"""Refusing `report` settings that cannot work."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

import jinja2

from kmeans_report.config.report import ReportConfig
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing
from kmeans_report.language.sentences import TEMPLATES
from kmeans_report.stages.render import outline
from kmeans_report.stages.render.formats import check_word_template
from kmeans_report.stages.render.notes import Notes
from kmeans_report.stages.render.passages.code import source_text
from kmeans_report.tables.names import find


def check(report: ReportConfig, features: Sequence[str]) -> None:
    if report.axes:
        axes(report.axes, features)
    if "pdf" in report.formats and find_spec("typst") is None:
        raise InputError(
            "report.formats has pdf, which needs the typst package. "
            "Install it with: pip install typst"
        )
    for path in report.own_code:
        source_text(path)
    if report.notes:
        Notes.load(report.notes)
    if report.word_template and "docx" in report.formats:
        check_word_template(report.word_template)
    if report.template:
        _check_template(report.template)


def axes(wanted: Sequence[str], features: Sequence[str]) -> list[str]:
    """The two features that `report.axes` names, as loosely as any setting may name a column."""

    def named(name: str) -> str | None:
        # A position counts the table's columns, of which the features are only some.
        position = re.fullmatch(r"-?\d+", name) and name not in features
        return None if position else find(features, name)

    found = []
    for item in wanted:
        # Typed with Chinese commas, a list arrives as one item.
        for name in [item] if named(item) else map(str.strip, re.split("[，、]", item)):
            if (feature := named(name)) is None:
                near = get_close_matches(name, features, 1)
                way_out = (
                    f"Did you mean {near[0]}?" if near else f"Name two of: {listing(features)}."
                )
                raise InputError(
                    f"report.axes names {name}, which is no clustered feature. {way_out}"
                )
            found.append(feature)
    if len(found) != 2 or found[0] == found[1]:
        raise InputError(
            f"report.axes is [{', '.join(wanted)}], but a scatter plot needs two different "
            "features. Name two, or remove the key."
        )
    return found


def _check_template(template: Path) -> None:
    if template.is_dir():
        names = [path.relative_to(template).as_posix() for path in template.rglob("*.md.j2")]
        shipped = [name for name in names if (TEMPLATES / name).exists()]
        if not shipped and not any(template.glob("sentences/*/*.yaml")):
            raise InputError(
                f"report.template: {template} holds nothing that replaces a template. Lay it out "
                "as report.md.j2, sections/NAME.md.j2 or sentences/LANGUAGE/NAME.yaml."
            )
    else:
        names = [outline.replaced_by(template)]
    try:
        environment = outline.environment(template)
        for name in names:
            environment.get_template(name)
    except OSError as error:
        raise InputError(
            f"report.template: cannot read {template} ({error.strerror}). "
            "Correct the path or remove it."
        ) from None
    except UnicodeDecodeError:
        raise InputError(f"report.template: {template} is not UTF-8. Save it as UTF-8.") from None
    except jinja2.TemplateSyntaxError as error:
        raise outline.template_fault(template, error) from None
