"""Formulas for Word, in the markup of its equation editor."""

from html import escape

from kmeans_report.stages.render.formats.formula import (
    Accent,
    Atom,
    Fraction,
    Matrix,
    Root,
    Row,
    Scripts,
    Term,
    needs_gap,
    read_formula,
)

_BIG_SIGNS = frozenset("∑∏∫⋃⋂")
_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
_BLANK = Atom("space", "\u200b")


def omml(latex: str, display: bool = False) -> str:
    formula = _tag("oMath", _spell(read_formula(latex, display)))
    return _tag("oMathPara", formula) if display else formula


def _spell(term: Term | None) -> str:
    match term:
        case Atom(kind, text):
            # LibreOffice reads a bare asterisk as a product that lacks its factors.
            upright = kind in ("function", "text", "space") or text in ("*", "∗")
            text = f'<m:t xml:space="preserve">{escape(text)}</m:t>'
            return _tag("r", _tag("rPr", "<m:nor/>") * upright + _FONT + text)
        case Row(terms, "", ""):
            return _sequence(terms)
        case Row(terms, opening, closing):
            brackets = _tag("dPr", _setting("begChr", opening) + _setting("endChr", closing))
            return _tag("d", brackets + _tag("e", _sequence(terms)))
        case Scripts(base, below, above, stacked=True):
            stack = _spell(base)
            for tag, limit in (("limLow", below), ("limUpp", above)):
                stack = _tag(tag, _tag("e", stack) + _parts(lim=limit)) if limit else stack
            return stack
        case Scripts(base, None, Atom(text="′") as prime):  # raised already
            return _spell(base) + _spell(prime)
        case Scripts(base, below, None):
            return _tag("sSub", _parts(e=base, sub=below))
        case Scripts(base, None, above):
            return _tag("sSup", _parts(e=base, sup=above))
        case Scripts(base, below, above):
            return _tag("sSubSup", _parts(e=base, sub=below, sup=above))
        case Fraction(numerator, denominator):
            return _tag("f", _parts(num=numerator, den=denominator))
        case Root(radicand, degree):
            hidden = _tag("radPr", _setting("degHide", str(int(not degree))))
            return _tag("rad", hidden + _parts(deg=degree, e=radicand))
        case Accent(base, mark):
            return _tag("acc", _tag("accPr", _setting("chr", mark)) + _parts(e=base))
        case Matrix(rows):
            width = max(map(len, rows), default=0)
            full = ((*row, *[_BLANK] * (width - len(row))) for row in rows)
            return _tag("m", "".join(_tag("mr", "".join(_parts(e=c) for c in r)) for r in full))
    return ""


def _sequence(terms: tuple[Term, ...]) -> str:
    """The terms in a row. In Word a sum holds what it sums: here, the term that follows it."""
    spelt: list[str] = []
    for index in reversed(range(len(terms))):
        term = terms[index]
        if (
            isinstance(term, Scripts)
            and isinstance(term.base, Atom)
            and term.base.text in _BIG_SIGNS
        ):
            settings = (
                _setting("chr", term.base.text)
                + _setting("limLoc", "undOvr" if term.stacked else "subSup")
                + _setting("subHide", "1") * (not term.below)
                + _setting("supHide", "1") * (not term.above)
            )
            limits, summand = _parts(sub=term.below, sup=term.above), spelt.pop() if spelt else ""
            spelt.append(_tag("nary", _tag("naryPr", settings) + limits + _tag("e", summand)))
        else:
            spelt.append(_spell(term))
        if index and needs_gap(terms[index - 1], term):
            spelt[-1] = _spell(Atom("space", "\u2009")) + spelt[-1]
    return "".join(reversed(spelt))


def _parts(**parts: Term | None) -> str:
    return "".join(_tag(name, _spell(term)) for name, term in parts.items())


def _setting(name: str, value: str) -> str:
    return f'<m:{name} m:val="{value}"/>'


def _tag(name: str, inside: str) -> str:
    return f"<m:{name}>{inside}</m:{name}>"
