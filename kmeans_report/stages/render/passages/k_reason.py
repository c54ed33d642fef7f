"""Why this K, and whether its clusters nest: for the report and the terminal alike."""

from kmeans_report.language.wording import Text, Wording
from kmeans_report.records.run import Run
from kmeans_report.records.verdicts import asked_k, k_standing


def why_k(run: Run, words: Wording) -> Text:
    results, asked = run.results, asked_k(run.results)
    selection, standing = results.selection, k_standing(results)
    given = run.config.k != "auto" or results.search.start == "given"
    as_classes = results.agreement and len(results.agreement.classes) == asked > 1
    origin = "data" if not given else "classes" if as_classes else "author"
    case: str = standing
    if standing in ("agrees", "differs") and asked in selection.tied:
        case = "tie"
    elif standing == "differs" and asked > selection.k_max:
        case = "beyond"
    elif standing == "agrees" and not given:
        case = "chosen"
    return words.pick(
        "choice.why",
        case,
        origin=words.pick("choice.origin", origin, asked=asked),
        confidence=words.pick("choice.confidence", selection.confidence),
        others=[k for k in selection.tied if k != asked],
    )


def nesting(run: Run, words: Wording) -> Text:
    """Empty where the clusters do not nest."""
    found = run.results.nesting
    if found is None or run.results.evidence.wrong_model:
        return Text()
    counts = [len(parts) for parts in found.parts]
    divided = [count for count in counts if count > 1]
    case = "one" if len(divided) == 1 else "each" if len(set(counts)) == 1 else "some"
    return words.pick(
        "choice.nesting",
        case,
        coarse=len(counts),
        fine=sum(counts),
        divided=len(divided),
        parts=divided[0],
    )
