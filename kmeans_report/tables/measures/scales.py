"""Scales in words, English and Chinese: which scale an answer is on, and how far up."""

import re
from collections.abc import Collection
from typing import NamedTuple

from kmeans_report.tables import patterns


class Step(NamedTuple):
    scale: str  # empty for a middle answer, which fits any
    rank: int


# Scales with two sides: an opinion, perhaps negated, and how strongly it is held.
_OPINION = re.compile(
    r"(?P<before>.*?) ?(?P<negated>dis|un|不)?(?P<scale>agree|satisfied|likely|important|useful"
    r"|favou?rabl[ey]|happy|interested|concerned|confident|comfortable|helpful|like"
    r"|同意|赞同|赞成|认同|满意|符合|重要|愿意|喜欢|了解|可能|反对) ?(?P<after>.*)"
)
_SAME_OPINION = dict.fromkeys(["赞同", "赞成", "认同", "反对"], "同意")
_STRENGTHS = {
    "slightly|a little|mildly|有点|有些|略微?|稍微?": 1,
    "somewhat|moderately|fairly|rather|quite|mostly|partly|tend to|比?较|基本|部分": 2,
    "": 3,
    "strongly|very|highly|a lot|很": 4,
    "very strongly|extremely|completely|totally|entirely|definitely|非常|十分|完全|极其?|强烈": 5,
    "not (?:very|too|so|that)|不[太大]|不怎么": -2,
    "not|do not|don't": -3,
    "not at all": -5,
}
_MIDDLE = re.compile(
    r"neutral|neither\b.*|undecided|uncertain|unsure|not sure|一般|中立|不确定|说不清|无所谓"
    r"|既不.*也不.*"
)
# Scales that only rise.
_LADDERS = {
    "frequency": [
        "never|not at all|none of the time|从不|从[未来]不?|从来?没有",
        "almost never|very rarely|hardly ever|几乎不|几乎从不|极少",
        "rarely|seldom|a little of the time|很少|较少",
        "less than once a year",
        "once a year|yearly|annually|每年",
        "(?:a few|several) times a year|every (?:three|few|six) months|less than once a month",
        "once a month|monthly|每月(?:一次)?",
        "(?:a few|several) times a month|每月[几数]次",
        "once a week|weekly|每周(?:一次)?",
        "(?:a few|several) times a week|more than once a week|每周[几数]次",
        "occasionally|偶尔",
        "sometimes|some of the time|several days|有时候?",
        "about half the time|more than half the days",
        "(?:fairly )?often|frequently|经常|常常|时常",
        "usually|most of the time|通常",
        "very (?:often|frequently)|almost always|(?:nearly|almost) every day|频繁|几乎每天",
        "always|all (?:of )?the time|daily|every day|总是|一直|每天",
    ],
    "quality": [
        "terrible|very (?:poor|bad)|很差|非常差|极差",
        "poor|bad|较?差",
        "fair|average|ok(?:ay)?",
        "good|较?好|良好",
        "very good|很好",
        "excellent|非常好|极好|优秀",
    ],
}
_MIDDLE_OF = {"frequency": 11, "quality": 2}


def step_of(answer: str) -> Step | None:
    text = " ".join(patterns.fold(answer).replace("_", " ").split()).rstrip(".")
    if _MIDDLE.fullmatch(text):
        return Step("", 0)
    for scale, ladder in _LADDERS.items():
        for rank, words in enumerate(ladder):
            if re.fullmatch(words, text):
                return Step(scale, rank - _MIDDLE_OF[scale])
    if opinion := _OPINION.fullmatch(text):
        side = -1 if opinion["negated"] or opinion["scale"] == "反对" else 1
        degree = f"{opinion['before']} {opinion['after']}".strip()
        for words, strength in _STRENGTHS.items():
            if re.fullmatch(words, degree):
                return Step(_SAME_OPINION.get(opinion["scale"], opinion["scale"]), side * strength)
    return None


def scale_of(answers: Collection[str]) -> str | None:
    """The one scale that all these answers are on."""
    steps = [step_of(answer) for answer in answers]
    scales = {step.scale for step in steps if step} - {""}
    return scales.pop() if all(steps) and len(scales) == 1 else None


def ranks_of(answers: Collection[str]) -> list[int]:
    """The scale's steps in order, with any that the other side shows to exist but nobody chose."""
    ranks = {step.rank for answer in answers if (step := step_of(answer))}
    against, towards = ({abs(r) for r in ranks if r * side > 0} for side in (-1, 1))
    one_sided = any(patterns.fold(answer).startswith("not ") for answer in answers)
    if (
        scale_of(answers) not in _LADDERS
        and not one_sided
        and (against < towards or towards < against)
    ):
        ranks |= {-rank for rank in ranks}
    return sorted(ranks)
