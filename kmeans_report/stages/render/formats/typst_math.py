"""Formulas for typst."""

from kmeans_report.stages.render.formats.formula import (
    Accent,
    Atom,
    Fraction,
    Matrix,
    Root,
    Row,
    Scripts,
    Term,
    read_formula,
)


def typst_math(latex: str, display: bool = False) -> str:
    formula = _spell(read_formula(latex, display))
    return f"$ {formula} $" if display else f"${formula}$"


def string(text: str) -> str:
    """A typst string, in which nothing is markup."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def _spell(term: Term) -> str:
    match term:
        case Atom("function", text):
            return f"op({string(text)})"
        case Atom("variable" | "sign", text) if text:
            return " ".join(map(_symbol, text))
        case Atom("space", text):
            return " ".join("quad" if space == "\u2003" else "thin" for space in text) or '""'
        case Atom(_, text):
            return f"upright({string(text)})"
        case Row(terms, opening, closing):
            inside = " ".join(map(_spell, terms)) or '""'
            return f"lr({_symbol(opening)} {inside} {_symbol(closing)})" if opening else inside
        case Scripts(base, below, above, stacked):
            sides = (("b", below), ("t", above))
            scripts = "".join(f", {side}: {_spell(script)}" for side, script in sides if script)
            return f"attach({'limits' if stacked else 'scripts'}({_spell(base)}){scripts})"
        case Fraction(numerator, denominator):
            return f"frac({_spell(numerator)}, {_spell(denominator)})"
        case Root(radicand, degree):
            return f"root({_spell(degree) if degree else '#none'}, {_spell(radicand)})"
        case Accent(base, mark):
            return f"accent({_spell(base)}, #{string(mark)})"
        case Matrix(rows):
            cells = "; ".join(", ".join(map(_spell, row)) for row in rows if row)
            return f"mat(delim: #none, align: #left, {cells})"


def _symbol(character: str) -> str:
    if character.isalpha() or not character:
        return character
    return f"\\u{{{ord(character):x}}}"
