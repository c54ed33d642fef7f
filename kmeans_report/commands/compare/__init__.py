"""`compare`: runs and tables of labels, each against each."""

from collections.abc import Sequence

from kmeans_report.commands.compare.comparison import compare_all
from kmeans_report.commands.compare.printing import as_json, as_text
from kmeans_report.commands.compare.sides import edited, open_sides
from kmeans_report.commands.console import say, shown, warn
from kmeans_report.commands.exits import DIFFERENT, DONE


def main(names: Sequence[str], min_ari: float, json: bool) -> int:
    sides = open_sides(names)
    for path in edited(sides):
        warn(f"Warning: {shown(path)} was changed after the run, and is compared as it is now.")
    pairs = compare_all(sides)
    say(*(as_json if json else as_text)([side.partition.name for side in sides], pairs, min_ari))
    return DONE if all(pair.passes(min_ari) for pair in pairs.values()) else DIFFERENT
