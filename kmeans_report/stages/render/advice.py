"""advice.md: what the author should check or decide before handing the report on."""

from kmeans_report.language.wording import Text
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.stages.render.notes import Notes
from kmeans_report.stages.render.page import Page, blocks
from kmeans_report.stages.render.passages.code import AboutCode
from kmeans_report.stages.render.passages.findings import describe
from kmeans_report.stages.render.passages.image import image_advice
from kmeans_report.stages.render.passages.weights import unused_weights


def advice(run: Run) -> str:
    page = Page(run, Notes())
    parts = _on_image(run, page) if isinstance(run, ImageRun) else _on_table(run, page)
    sections = (
        blocks(f"## {page.say(key)}", page.bullets(*lines)) for key, lines in parts.items() if lines
    )
    opening = "advice.opening" if any(parts.values()) else "advice.nothing"
    return blocks(f"# {page.say('advice.title')}", page.say(opening), *sections).rstrip() + "\n"


def _on_image(run: ImageRun, page: Page) -> dict[str, list[Text]]:
    return {
        "advice.result": image_advice(run, page),
        "advice.wording": [] if run.config.report.title else [page.say("advice.title_missing")],
    }


def _on_table(run: Run, page: Page) -> dict[str, list[Text]]:
    findings = unused_weights(run.results, page) + [
        page.say("advice.finding", finding=one)
        for one in describe(run.results, run.config, page)
        if one.warning and one.advice
    ]
    findings += AboutCode(page).advice()
    return {"advice.result": findings, "advice.wording": _on_wording(page)}


def _on_wording(page: Page) -> list[Text]:
    run, report = page.run, page.run.config.report
    names = cluster_names(run)
    unnamed = [
        n for n in range(1, len(names) + 1) if n not in report.cluster_names and len(names) > 1
    ]
    spare = sorted(number for number in report.cluster_names if number > len(names))
    lines = [
        unnamed and "advice.names",
        spare and "advice.spare_names",
        page.subject.many == page.entry("words.rows") and "advice.row_name",
        not page.subject.labels and "advice.labels",
        not report.title and "advice.title_missing",
    ]
    values = {"unnamed": unnamed, "spare": spare, "feature": run.results.features[0]}
    return [page.say(line, **values) for line in lines if line]
