"""Formulas for browsers."""

from html import escape

from kmeans_report.stages.render.formats.formula import (
    MACRON,
    Accent,
    Atom,
    Fraction,
    Matrix,
    Root,
    Row,
    Scripts,
    Term,
    is_tall,
    needs_gap,
    read_formula,
)

_TAGS = {"variable": "mi", "function": "mi", "number": "mn", "sign": "mo"}
_SPACING_ACCENTS = {MACRON: "¯", "\u0302": "^", "\u0303": "~", "\u0307": "˙", "\u20d7": "→"}


def mathml(latex: str, display: bool = False) -> str:
    mode = ' display="block"' if display else ""
    return f"<math{mode}>{_spell(read_formula(latex, display))}</math>"


def _spell(term: Term | None) -> str:
    match term:
        case Atom(kind="sign", text="(" | ")" | "[" | "]" | "{" | "}" | "|" | "/"):
            return _bracket(term.text, grows=False)
        case Atom():
            return _tag(_TAGS.get(term.kind, "mtext"), escape(term.text).replace(" ", "\xa0"))
        case Row(terms):
            inside = "".join(
                '<mspace width="0.17em"/>' * (index > 0 and needs_gap(terms[index - 1], inner))
                + _spell(inner)
                for index, inner in enumerate(terms)
            )
            opening, closing = (_bracket(b, is_tall(term)) for b in (term.opening, term.closing))
            return _tag("mrow", opening + inside + closing)
        case Scripts(base, below, above, stacked):
            low, high = ("under", "over") if stacked else ("sub", "sup")
            tag = "m" + low * bool(below) + high * bool(above)
            return _tag(tag, _spell(base) + _spell(below) + _spell(above))
        case Fraction(numerator, denominator):
            return _tag("mfrac", _spell(numerator) + _spell(denominator))
        case Root(radicand, degree):
            return _tag("mroot" if degree else "msqrt", _spell(radicand) + _spell(degree))
        case Accent(base, mark):
            return f'<mover accent="true">{_spell(base)}<mo>{_SPACING_ACCENTS[mark]}</mo></mover>'
        case Matrix(rows):
            cells = ("".join(_tag("mtd", _spell(cell)) for cell in row) for row in rows)
            return _tag("mtable", "".join(_tag("mtr", row) for row in cells))
    return ""


def _bracket(sign: str, grows: bool) -> str:
    return sign and f'<mo stretchy="{str(grows).lower()}" lspace="0" rspace="0">{sign}</mo>'


def _tag(name: str, inside: str) -> str:
    return f"<{name}>{inside}</{name}>"
