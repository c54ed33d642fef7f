"""LaTeX as a small tree of terms, which each format then spells in its own way."""

import html
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element


@dataclass(frozen=True)
class Atom:
    kind: Literal["variable", "number", "sign", "function", "text", "space"]
    text: str


@dataclass(frozen=True)
class Row:
    terms: tuple["Term", ...]
    opening: str = ""  # its brackets, if any
    closing: str = ""


@dataclass(frozen=True)
class Scripts:
    base: "Term"
    below: "Term | None"
    above: "Term | None"
    stacked: bool  # under and over the base, rather than beside it


@dataclass(frozen=True)
class Fraction:
    numerator: "Term"
    denominator: "Term"


@dataclass(frozen=True)
class Root:
    radicand: "Term"
    degree: "Term | None"


@dataclass(frozen=True)
class Accent:
    base: "Term"
    mark: str  # a combining character


@dataclass(frozen=True)
class Matrix:
    rows: tuple[tuple["Term", ...], ...]


Term = Atom | Row | Scripts | Fraction | Root | Accent | Matrix

MACRON = "\u0304"
_ACCENTS = {"¯": MACRON, "―": MACRON, "^": "\u0302", "~": "\u0303", "˙": "\u0307", "→": "\u20d7"}
_BRACKETS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉", "|": "|", "‖": "‖"}
# Common spellings that the converter does not know.
_RESPELT = {
    r"\operatorname*": r"\operatorname",
    r"\arg\min": r"\operatorname{argmin}",
    r"\arg\max": r"\operatorname{argmax}",
    r"{arg\,m": "{argm",
    r"\begin{aligned}": r"\begin{array}{rl}",
    r"\end{aligned}": r"\end{array}",
}
_TAKE_LIMITS = {"min", "max", "argmin", "argmax", "lim"}


@lru_cache(maxsize=256)
def read_formula(latex: str, display: bool) -> Term:
    source = latex
    for old, new in _RESPELT.items():
        source = source.replace(old, new)
    try:
        return _term(convert_to_element(source, display="block" if display else "inline"), display)
    except Exception:  # The converter's errors share no base class.
        # A slip in an author's formula should show on the page, not cost the report.
        return Atom("text", latex)


def is_tall(term: Term | None) -> bool:
    """Whether brackets around the term have to grow."""
    match term:
        case Row():
            return any(is_tall(inner) for inner in term.terms)
        case Scripts():
            return term.stacked or is_tall(term.base)
    return isinstance(term, Fraction | Matrix | Root)


def _term(element: Element, display: bool) -> Term:
    parts = [_term(child, display) for child in element]
    match element.tag, parts:
        case "mi" | "mn" | "mo" | "mtext" | "mspace", []:
            return _atom(element)
        case "mover", [base, Atom(text=mark)] if mark in _ACCENTS:
            return Accent(base, _ACCENTS[mark])
        case "msub" | "munder", [base, below]:
            limits = display and isinstance(base, Atom) and base.text in _TAKE_LIMITS
            return Scripts(base, below, None, limits or element.tag == "munder")
        case "msup" | "mover", [base, above]:
            return Scripts(base, None, above, element.tag == "mover")
        case "msubsup" | "munderover", [base, below, above]:
            return Scripts(base, below, above, element.tag == "munderover")
        case "mfrac", [numerator, denominator] if element.get("linethickness") == "0":
            return Matrix(((numerator,), (denominator,)))
        case "mfrac", [numerator, denominator]:
            return Fraction(numerator, denominator)
        case "msqrt", _:
            return Root(_row(parts), None)
        case "mroot", [radicand, degree]:
            return Root(radicand, degree)
        case "mtable", _:
            return Matrix(tuple(tuple(_term(cell, display) for cell in row) for row in element))
        case "mrow", [Atom(text=opening), Matrix() as cases] if opening in _BRACKETS:
            return Row((cases,), opening)
        case "mrow", [_, *_] if all(child.get("mathvariant") == "normal" for child in element):
            return Atom("text", "".join(part.text for part in parts if isinstance(part, Atom)))
    return _row(parts)


def _atom(element: Element) -> Atom:
    text = html.unescape(element.text or "").replace("\xa0", " ")
    if element.tag == "mspace":
        ems = float(element.get("width", "1em").rstrip("abcdefghijklmnopqrstuvwxyz") or 0)
        return Atom("space", "\u2003" * round(ems) if ems > 0.6 else "\u2009" * (ems > 0))
    if element.tag == "mtext" or element.get("mathvariant") == "normal":
        return Atom("text", text)
    if element.tag == "mn":
        return Atom("number", text)
    if len(text) > 1 and text.lstrip("\\").isalpha():
        return Atom("function", text.lstrip("\\"))
    return Atom("variable" if text.isalpha() else "sign", text)


def _row(terms: list[Term]) -> Term:
    """The terms in a row, with each pair of brackets made one term."""
    row: list[Term] = []
    unclosed: list[tuple[int, str]] = []
    for term in terms:
        # In `(a)^2` the converter hangs the power on the closing bracket.
        base = term.base if isinstance(term, Scripts) else term
        sign = base.text if isinstance(base, Atom) and base.kind == "sign" else ""
        if unclosed and sign == _BRACKETS[unclosed[-1][1]]:
            start, opening = unclosed.pop()
            group = Row(tuple(row[start + 1 :]), opening, sign)
            row[start:] = [replace(term, base=group) if isinstance(term, Scripts) else group]
            continue
        if sign in _BRACKETS and base is term:
            unclosed.append((len(row), sign))
        row.append(term)
    return row[0] if len(row) == 1 else Row(tuple(row))


def needs_gap(first: Term, second: Term) -> bool:
    """Whether a thin space belongs between two neighbours, as in `log x` but not `log(x)`."""

    def core(term: Term) -> Term:
        return term.base if isinstance(term, Scripts) else term

    def is_a(kind: str, term: Term) -> bool:
        return isinstance(atom := core(term), Atom) and atom.kind == kind

    if is_a("sign", first) or is_a("sign", second):
        return False
    bracket = isinstance(group := core(second), Row) and group.opening in ("(", "[", "{")
    return is_a("function", second) or (is_a("function", first) and not bracket)
