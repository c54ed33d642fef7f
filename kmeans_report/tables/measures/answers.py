"""Answers in words as numbers: yes and no, ticks, scales, and `5 - Very much`."""

import re
from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from kmeans_report.records.columns import Reading
from kmeans_report.tables import arrays, patterns
from kmeans_report.tables.measures.marks import read_marked
from kmeans_report.tables.measures.scales import ranks_of, scale_of, step_of
from kmeans_report.tables.numbers import Numbers, kind_of
from kmeans_report.tables.table import Table

MOST_ANSWERS = 30  # spellings in one column

_YES = re.compile(r"yes|y|true|t|checked|selected|ja|oui|[x✓✔√☑]|是的?|有|对|选中")
_NO = re.compile(r"no|n|false|f|unchecked|not selected|nein|non|[✗✘×]|否|不是|无|没有|错|未选中")
_DECLINED = re.compile(
    r".*\b(?:(?:don.?t|do not) know|prefer not|rather not|refused?|no (?:answer|opinion|response)"
    r"|not applicable|n/a|can.?t say)\b.*|dk|不知道|不清楚|不适用|拒[绝答].*|\(?[跳空]过?\)?"
)
_NUMBERED = re.compile(
    r"\(?([-+]?\d\d?)(?:[ \-–=:.、)(分]+[^\W\d]\D*)?|[^\W\d]\D*?[(=!] ?([-+]?\d\d?)\)?"
)
_DEGREE = re.compile(
    r"\b(?:very|not|extremely|somewhat|strongly|low(?:est)?|high(?:est)?|least|most)\b|非常|很|完全"
)

Answers = dict[str, float]


def answer_key(cell: str) -> str:
    """What the spellings of one answer share: Yes, TRUE and 1.0 all give `1`."""
    text = " ".join(patterns.fold(cell).split()).rstrip(".")
    if _YES.fullmatch(text) or _NO.fullmatch(text):
        return "1" if _YES.fullmatch(text) else "0"
    number = read_marked(text) if kind_of(text) == "number" else None
    return f"{number.value:.15g}" if number else text


def find_ticks(
    spellings: Mapping[str, list[str]], positions: Mapping[str, int]
) -> dict[str, Reading]:
    """Columns of 1 or blank; and neighbours that each hold one option's own words or blank."""
    ticks = {}
    for name, cells in spellings.items():
        keys = set(map(answer_key, cells))
        if len(keys) == 2 and "" in keys and (tick := max(cells, key=str.strip).strip()):
            ticks[name] = tick
    options = {positions[name] for name, tick in ticks.items() if kind_of(tick) == "word"}
    return {
        name: Reading(answers={"": 0, tick: 1})
        for name, tick in ticks.items()
        if answer_key(tick) == "1"
        or (positions[name] in options and options & {positions[name] - 1, positions[name] + 1})
    }


def find_answers(spellings: Mapping[str, list[str]]) -> dict[str, Reading]:
    """Columns on one scale are numbered together, so an answer has one number in all of them."""
    readings = {}
    on_scale: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, cells in spellings.items():
        given = sorted({cell.strip() for cell in cells if _is_answer(cell)})
        if set(map(answer_key, given)) == {"0", "1"}:
            readings[name] = Reading(answers={cell: float(answer_key(cell)) for cell in given})
        elif scale := scale_of(given):
            on_scale[scale][name] = given
        elif numbered := _numbered(given):
            readings[name] = Reading(answers=numbered)
    for columns in on_scale.values():
        answers = {answer for given in columns.values() for answer in given}
        if len(set(map(step_of, answers))) > 2:
            steps = ranks_of(answers)
            for name, given in columns.items():
                numbers = {answer: _on_steps(answer, steps) for answer in given}
                readings[name] = Reading(answers=numbers, steps=steps)
    return readings


def is_declined(answer: str) -> bool:
    return bool(_DECLINED.fullmatch(patterns.fold(answer))) and kind_of(answer) != "missing"


def _is_answer(cell: str) -> bool:
    return answer_key(cell) == "0" or not (kind_of(cell) == "missing" or is_declined(cell))


def _number_in(answer: str) -> float:
    found = _NUMBERED.fullmatch(patterns.fold(answer))
    return float(found[1] or found[2]) if found else np.nan


def _numbered(given: list[str]) -> Answers:
    """`1 - Retail` is a code, so a scale must have bare numbers too, or words of degree."""
    numbers = {answer: _number_in(answer) for answer in given}
    words = [patterns.fold(re.sub(r"[\d\W]+", " ", answer)) for answer in given]
    graded = any(not text or _DEGREE.search(text) or step_of(text) for text in words)
    return numbers if graded and not np.isnan(list(numbers.values())).any() else {}


def _on_steps(answer: str, steps: list[int]) -> float:
    """An answer that the scale lacks lies between its neighbours, or at the end."""
    step = step_of(answer)
    if not step:
        return np.nan
    below, up_to = np.searchsorted(steps, [step.rank, step.rank + 1])
    return float(np.clip((below + up_to + 1) / 2, 1, len(steps)))


def read_answers(table: Table, name: str, reading: Reading) -> Numbers:
    known = {answer_key(answer): number for answer, number in reading.answers.items()}
    if "" in known:
        known = {"0": 0, "1": 1} | known
    is_flag = set(known.values()) == {0, 1}

    def number(cell: str) -> float:
        if cell.strip() in reading.answers:
            return reading.answers[cell.strip()]
        if (key := answer_key(cell)) in known:
            return known[key]
        if is_flag:  # perhaps one of two numbers with marks, as in "36 months"
            marked = read_marked(cell, table.notation.decimal)
            return known.get(f"{marked.value if marked else _number_in(cell):.15g}", np.nan)
        if reading.steps and step_of(cell):
            return _on_steps(cell, reading.steps)
        return _number_in(cell)

    spellings, codes = arrays.distinct(table.column(name))
    values = np.array([number(cell) for cell in spellings], float)
    stray = np.isnan(values) & [kind_of(cell) != "missing" for cell in spellings]
    return Numbers(values[codes], np.flatnonzero(stray[codes]))
