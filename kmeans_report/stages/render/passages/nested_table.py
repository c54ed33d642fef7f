"""The run's profiles beside those of the rival K: each group, and under it its parts."""

from string import ascii_lowercase

from kmeans_report.language import numbers
from kmeans_report.language.wording import Text
from kmeans_report.stages.render.page import Page


def nested_table(page: Page) -> Text:
    results, rival = page.run.results, page.run.results.nesting
    if rival is None:
        return Text()
    finer = rival.k > results.k
    coarse, fine = (results, rival) if finer else (rival, results)
    lines = []  # the values of K, a name, a size and a centre
    for group, parts in enumerate(rival.parts, 1):
        size = coarse.sizes[group - 1]
        name = str(group) if finer else " + ".join(map(str, parts))
        same = len(parts) == 1 and fine.sizes[parts[0] - 1] == size
        ks = page.cell([coarse.k, fine.k] if same else [coarse.k])
        lines.append((ks, name, size, coarse.centroids[group - 1]))
        for letter, part in zip(ascii_lowercase, [] if same else parts, strict=False):
            name = f"{group}{letter}" if finer else str(part)
            lines.append(
                (page.cell([fine.k]), name, fine.sizes[part - 1], fine.centroids[part - 1])
            )

    columns = [
        numbers.aligned([centre[at] for *_, centre in lines], 2, results.overall.deviations[at])
        for at in map(results.features.index, rival.features)
    ]
    return page.table(
        "choice.nested",
        [(*line[:3], *means) for line, *means in zip(lines, *columns, strict=True)],
        len(rival.features) < len(results.features) and "choice.nested_features",
        rival.regrouped and "choice.nested_strays",
        head=[*page.heads("choice.nested"), *map(page.label, rival.features)],
        coarse=coarse.k,
        fine=fine.k,
        nesting=rival,
    )
