"""The parameters of generated classes."""

from kmeans_report.config.generate import Gaussians
from kmeans_report.language import numbers
from kmeans_report.language.lists import trailing_off
from kmeans_report.language.wording import Text
from kmeans_report.stages.render.page import MAX_ACROSS, MAX_DOWN, Page
from kmeans_report.tables.generate import CLASS_COLUMN, class_name


def generated_classes(page: Page) -> Text:
    classes = Gaussians(**page.run.config.data.generate)
    width = len(classes.means[0])

    def listed(values: list[float]) -> str:
        shown = [numbers.number(value, 7).replace(",", "") for value in values[:MAX_ACROSS]]
        return ", ".join(trailing_off(shown, MAX_ACROSS, width))

    def covariance(spread: float | list[list[float]]) -> str:
        if isinstance(spread, list):
            return f"[{'; '.join(map(listed, spread[:MAX_ACROSS]))}]"
        return "I" if spread == 1 else f"{numbers.number(spread, 7)} I"

    lines = zip(classes.sizes, classes.means, classes.spreads, strict=True)
    rows = [
        (page.label(class_name(at), CLASS_COLUMN), size, f"({listed(mean)})", covariance(spread))
        for at, (size, mean, spread) in enumerate(lines)
    ]
    return page.table(
        "generated.parameters",
        rows[:MAX_DOWN],
        any(isinstance(one, float) for one in classes.spreads) and "generated.identity",
        any(isinstance(one, list) for one in classes.spreads) and "generated.by_rows",
        (width > MAX_ACROSS or len(rows) > MAX_DOWN) and "generated.shortened",
    )
