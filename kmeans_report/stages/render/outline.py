"""A run -> the report in Markdown, through the templates."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any, get_args

import jinja2
import yaml

from kmeans_report.config.dump import portable_paths
from kmeans_report.config.report import Section
from kmeans_report.errors import InputError
from kmeans_report.language.sentences import TEMPLATES
from kmeans_report.language.wording import Text
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.stages.render import figures
from kmeans_report.stages.render.formats.quoting import escape
from kmeans_report.stages.render.notes import Notes
from kmeans_report.stages.render.page import Page, without_cuts
from kmeans_report.stages.render.passages.alternatives import AboutAlternatives
from kmeans_report.stages.render.passages.classes import AboutClasses
from kmeans_report.stages.render.passages.clusters import AboutClusters
from kmeans_report.stages.render.passages.code import AboutCode
from kmeans_report.stages.render.passages.data import AboutData
from kmeans_report.stages.render.passages.findings import describe
from kmeans_report.stages.render.passages.generated import generated_classes
from kmeans_report.stages.render.passages.grid import AboutGrid
from kmeans_report.stages.render.passages.image import AboutImage
from kmeans_report.stages.render.passages.k import AboutK
from kmeans_report.stages.render.passages.profiles import AboutProfiles
from kmeans_report.stages.render.passages.runs import AboutRuns
from kmeans_report.stages.render.passages.search import AboutSearch
from kmeans_report.stages.render.passages.segments import AboutSegments
from kmeans_report.stages.render.passages.studies import AboutStudies
from kmeans_report.stages.render.passages.transactions import AboutTransactions
from kmeans_report.stages.render.passages.variables import AboutVariables
from kmeans_report.stages.render.passages.weights import weighting

OUTLINE = "report.md.j2"

_BLOCKS = (
    "say", "section", "subsection", "paragraph", "callout", "bullets", "steps", "formula",
    "listing", "sample", "figure", "table", "stray_notes", "pick", "shows", "label",
)  # fmt: skip
_BLANK_LINES = re.compile(r"^(`{3,}).*?^\1$|\n{3,}", re.MULTILINE | re.DOTALL)


def compose(run: Run) -> str:
    template, image = run.config.report.template, isinstance(run, ImageRun)
    page = Page(run, Notes.load(run.config.report.notes))
    try:
        templates = environment(template, image) if template else _shipped(image)
        text = templates.get_template(OUTLINE).render(_context(run, page))
    except (jinja2.TemplateError, yaml.YAMLError, LookupError, AttributeError, TypeError) as error:
        if template is None:
            raise
        raise template_fault(template, error) from None
    return (
        _BLANK_LINES.sub(lambda match: match[0] if match[1] else "\n\n", without_cuts(text)).strip()
        + "\n"
    )


def environment(template: Path | None, image: bool = False) -> jinja2.Environment:
    """The shipped templates, behind an image's own sections and those of `report.template`."""
    loaders: list[jinja2.BaseLoader] = [
        jinja2.FileSystemLoader([TEMPLATES / "image"] * image + [TEMPLATES])
    ]
    if template and template.is_dir():
        loaders.insert(0, jinja2.FileSystemLoader(template, encoding="utf-8-sig"))
    elif template:
        source = template.read_text(encoding="utf-8-sig")
        loaders.insert(0, jinja2.DictLoader({replaced_by(template): source}))
    result = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        undefined=jinja2.StrictUndefined,
        finalize=_escaped,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # compiling a template costs more than running it
    )
    result.filters["markdown"] = Text
    return result


@cache
def _shipped(image: bool) -> jinja2.Environment:
    return environment(None, image)


def replaced_by(file: Path) -> str:
    """A single file replaces the shipped template of its name, or else the whole outline."""
    namesakes = (path for path in TEMPLATES.glob("*/*.md.j2") if path.name == file.name)
    return next((path.relative_to(TEMPLATES).as_posix() for path in namesakes), OUTLINE)


def template_fault(template: Path, error: Exception) -> InputError:
    where = str(template)
    if isinstance(error, jinja2.TemplateSyntaxError):
        where = f"{error.filename or template}, line {error.lineno}"
    return InputError(
        f"report.template: {where}: {' '.join(str(error).split())} ({type(error).__name__}). "
        "Correct the template; docs/report.md lists the values that it may use."
    )


def _escaped(value: Any) -> str:
    if value is None:
        raise jinja2.UndefinedError("a value to be shown is missing from this run")
    return value if isinstance(value, Text) else escape(value)


def chosen_settings(run: Run) -> str:
    """The settings that bear on the results and are not defaults, as YAML."""
    config = run.config
    chosen = portable_paths(config.model_dump(exclude_defaults=True, exclude={"report"}), run.path)
    chosen = {"seed": config.seed, "k": config.k} | {key: one for key, one in chosen.items() if one}
    return yaml.safe_dump(chosen, sort_keys=False, allow_unicode=True, default_flow_style=None)


def _context(run: Run, page: Page) -> dict[str, Any]:
    omitted = run.config.report.omit
    # First, since an image's passages add to the page's values.
    passages = (
        {"about_image": AboutImage(run, page)}
        if isinstance(run, ImageRun)
        else _table_passages(run, page)
    )
    return {
        **passages,
        **page.values,
        **{name: getattr(page, name) for name in _BLOCKS},
        "model": run.model,
        "config_text": run.config_text,
        "chosen_settings": chosen_settings(run),
        "sections": [name for name in get_args(Section) if name not in omitted],
        "available": figures.available(run),
        "notes": page.notes,
        "figures": page.figures,
        "tables": page.tables,
        "cited": page.citations,
        "about_code": AboutCode(page),
        "about_search": AboutSearch(page),
    }


def _table_passages(run: Run, page: Page) -> dict[str, Any]:
    agreement, purchases = run.results.agreement, run.results.quality.transactions
    return {
        "findings": describe(run.results, run.config, page),
        "weighting": partial(weighting, page),
        "about_data": AboutData(page),
        "generated_classes": partial(generated_classes, page),
        "about_transactions": purchases and AboutTransactions(page, purchases),
        "about_grid": partial(AboutGrid, page),
        "about_k": AboutK(page),
        "about_clusters": AboutClusters(page),
        "about_profiles": AboutProfiles(page),
        "about_variables": AboutVariables(page),
        "about_classes": agreement and AboutClasses(page, agreement),
        "about_alternatives": AboutAlternatives(page),
        "about_segments": AboutSegments(page),
        "about_runs": AboutRuns(page),
        "about_studies": AboutStudies(page),
    }
