"""Comments, text and numbers as Python and MATLAB spell them, for the templates in code/."""

import json
import re
import textwrap
from collections.abc import Sequence
from typing import Any

from kmeans_report.language.wording import Wording
from kmeans_report.stages.render.fonts import has_chinese

_WIDTH = 92
_INLINE = 60  # a matrix of more numbers goes into a file beside the program

Matrix = Sequence[Sequence[float]]


def is_inline(matrix: Matrix) -> bool:
    return len(matrix) * len(matrix[0]) <= _INLINE


class Python:
    """Whatever the author named stays a comment or a string, and never becomes code."""

    comment, first_index = "#", 0

    def __init__(self, words: Wording, facts: dict[str, Any]) -> None:
        self.words, self.facts = words, facts

    def context(self) -> dict[str, Any]:
        names = self._axis_names()
        helpers = ("note", "doc", "text", "quoted", "named", "columns", "matrix")
        return self.facts | {
            "axis_names": names,
            "chinese": has_chinese("".join([*names, self._say("code.score")])),
            **{name: getattr(self, name) for name in helpers},
        }

    def note(self, key: str, case: str | None = None) -> str:
        lines = self._say(key, case).splitlines()
        return "\n".join(f"{self.comment} {_printable(line)}" for line in lines)

    def doc(self, key: str, case: str | None = None) -> str:
        lines = (self.quoted(line)[1:-1] for line in self._say(key, case).splitlines())
        return '"""' + "\n    ".join(lines) + '"""'

    def text(self, key: str, case: str | None = None) -> str:
        return self.quoted(self._say(key, case))

    def quoted(self, text: str) -> str:
        return json.dumps(_printable(text), ensure_ascii=False)

    def named(self, feature: int) -> str:
        return f"{self.comment} {_printable(self.facts['features'][feature])}"

    def columns(self, positions: list[int]) -> str:
        return self._row([position + self.first_index for position in positions], 4)

    def matrix(self, name: str, indent: int) -> str:
        matrix, inset = self.facts["matrices"][name], " " * (indent + 4)
        if not is_inline(matrix):
            return f'np.loadtxt(HERE / "{name}.csv", delimiter=",", ndmin=2)'
        rows = "".join(f"{inset}{self._row(row, indent + 1)},\n" for row in matrix)
        return f"np.array([\n{rows}{' ' * indent}])"

    def _row(self, values: Sequence[float], indent: int, joint: str = "") -> str:
        lines = textwrap.wrap(", ".join(map(repr, values)), _WIDTH - 8, break_on_hyphens=False)
        return "[" + f"{joint}\n{' ' * (indent + 4)}".join(lines) + "]"

    def _say(self, key: str, case: str | None = None, **values: Any) -> str:
        said = self.words.fill(self.words.entry(key, case), self.words.values | self.facts | values)
        return said.replace("`", "")

    def _axis_names(self) -> list[str]:
        facts, names = self.facts, []
        changed = facts["scale"] != "none" or facts["logged"] or facts["levels"] or facts["angular"]
        for j in range(min(facts["dimensions"], 2)):
            if facts["components"] or facts["dimensions"] > 2:
                names.append(self._say("code.component", number=j + 1))
            elif changed:
                names.append(self._say("code.prepared", feature=facts["features"][j]))
            else:
                names.append(self.words.label(facts["features"][j]))
        return [*names, self._say("code.cluster")][:2]


class Matlab(Python):
    comment, first_index = "%", 1

    def quoted(self, text: str) -> str:
        return "'" + _printable(text).replace("'", "''") + "'"

    def matrix(self, name: str, indent: int) -> str:
        matrix = self.facts["matrices"][name]
        if not is_inline(matrix):
            return f"load(fullfile(fileparts(mfilename('fullpath')), '{name}.csv'), '-ascii')"
        return "[\n" + "".join(f"    {self._row(row, 4)[1:-1]}\n" for row in matrix) + "]"

    def _row(self, values: Sequence[float], indent: int, joint: str = " ...") -> str:
        return super()._row(values, indent, joint)


DIALECTS = {"python": Python, "matlab": Matlab}


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]", " ", text)
