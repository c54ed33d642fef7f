"""A category's levels, named and in their natural order."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from kmeans_report.engine.arrays import Floats
from kmeans_report.records.columns import Reading
from kmeans_report.tables import patterns
from kmeans_report.tables.measures import numbers_among
from kmeans_report.tables.measures.answers import answer_key
from kmeans_report.tables.measures.marks import read_marked
from kmeans_report.tables.measures.scales import step_of
from kmeans_report.tables.numbers import value_of
from kmeans_report.tables.table import Category

_AMOUNT = re.compile(r"(?:(?<![\w.])-)?\d[\d,]*(?:\.\d+)?(?:[km]\b|[万千亿])?")
_SHARED_POWER = re.compile(r"\b([\d.]{1,3}) ?[-–~] ?\$?([\d.]+)([km万千亿])")  # $40-75k
_BELOW = re.compile(r"[<≤]|\b(?:under|below|less|fewer|up to)\b|以[下内]|不[足到]|[小低少]于")
_ABOVE = re.compile(r"[>≥+]|\b(?:over|above|more)\b|以上|超过|[大高多]于")
_INTERVAL = re.compile(r"^[(\[]([^,]+),.*[)\]]$")  # (10,100], as R and pandas cut them
_DAYS = {"min": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 360}
_DAYS |= dict(zip(["分钟", "小时", "天", "周", "个月", "年"], _DAYS.values(), strict=True))
_PERIOD = re.compile(rf"\d\+? ?({'|'.join(_DAYS)})")
_ORDERS = [
    "very low,low,lower middle,medium|middle|mid|moderate|normal|average,"
    "upper middle,high,very high",
    "xs,s|small,m|medium,l|large,xl|extra large",
    "很低,低,较低,中|中等|一般,较高,高,很高",
    "不及格|不合格|差,及格|合格,中|中等,良|良好,优|优秀",
    "小学.*,初中.*,高中.*|中专.*,大专.*|专科,.*本科.*,硕士.*|研究生.*,博士.*",
    "uneducated|no (?:formal )?(?:education|schooling),less than high.*|primary.*|basic,"
    "high school.*|secondary.*,some college.*|associate.*,college.*|bachelor.*|graduation,"
    "master.*|graduate.*,post.?graduate.*,ph\\.?d|doctor.*",
    "never.*,rarely.*|seldom.*,sporadic.*|occasional.*|sometimes,"
    "often|regular.*|frequent.*,always.*",
    "none,mild|light|minor,moderate,severe|heavy|major,very severe|extreme",
    "child(?:ren)?,teen.*|youth,young.*,adults?,middle.aged?,old.*|seniors?|elderly",
    "儿童,少年|青少年,青年,中年,老年",
    "freshman,sophomore,junior,senior",
    "first.*,second.*,third.*,fourth.*,fifth.*",
    "bronze,silver,gold,platinum,diamond",
    "mon(?:day)?,tue(?:sday)?,wed(?:nesday)?,thur?(?:sday)?,fri(?:day)?,sat(?:urday)?,sun(?:day)?",
    "jan.*,feb.*,mar.*,apr.*,may,jun.*,jul.*,aug.*,sep.*,oct.*,nov.*,dec.*",
    "spring|春季?,summer|夏季?,autumn|fall|秋季?,winter|冬季?",
    ",".join(f"[^一二三四五六]*{digit}[^一二三四五六]*" for digit in "一二三四五六"),
]


def tick_levels(reading: Reading) -> tuple[str, str]:
    tick = max(reading.answers)
    return "0" if tick == "1" else "–", tick


def as_ticks(ticked: Floats, reading: Reading) -> Category:
    return Category(tick_levels(reading), np.nan_to_num(ticked, nan=-1).astype(np.int32))


def without_codes(category: Category, codes: Collection[str]) -> Category:
    numbers, words = numbers_among(codes), set(map(patterns.fold, codes))
    kept = [
        level
        for level in category.levels
        if patterns.fold(level) not in words and value_of(level) not in numbers
    ]
    return _arranged(category, kept)


def in_order(
    category: Category, labels: Mapping[str, str] | None = None, order: Sequence[str] = ()
) -> Category:
    """The file's `order`, or else the values themselves, give the order; its `labels` the names."""
    declared = [level for level in order if level in category.levels]
    whole = len(declared) == len(category.levels)
    category = _arranged(category, declared if whole else natural_order(category.levels))
    named = tuple((labels or {}).get(level, level) for level in category.levels)
    return Category(named, category.codes) if len(set(named)) == len(named) else category


def _arranged(category: Category, levels: Sequence[str]) -> Category:
    place = {level: code for code, level in enumerate(levels)}
    recode = [place.get(level, -1) for level in category.levels]
    return Category(tuple(levels), np.array([*recode, -1], np.int32)[category.codes])


def natural_order(levels: Sequence[str]) -> list[str]:
    """By the order that places most levels. The others, such as "Other", follow as they come."""
    folded = [patterns.fold(level).replace("_", " ") for level in levels]
    orders: list[list[Any]] = [
        [{"0": 0, "1": 1}.get(answer_key(level)) for level in folded],
        [step.rank if (step := step_of(level)) else None for level in folded],
        *([_place(level, order) for level in folded] for order in _ORDERS),
        [_period(level) for level in folded],
        [_amount(level) for level in folded],
    ]
    ranks = max(orders, key=lambda order: len(order) - order.count(None))
    ranked = [(rank, level) for rank, level in zip(ranks, levels, strict=True) if rank is not None]
    if len(ranked) < max(2, len(levels) / 2):
        return list(levels)
    first = [level for _, level in sorted(ranked)]
    return first + [level for level in levels if level not in first]


def _place(level: str, order: str) -> int | None:
    level = re.sub(r" (?:income|risk)$|收入$", "", level)
    return next((i for i, words in enumerate(order.split(",")) if re.fullmatch(words, level)), None)


def _amount(level: str) -> tuple[float, int] | None:
    """Where a band starts. `under 18` comes before `18-29`, and `over 60` after `60`."""
    level = _SHARED_POWER.sub(r"\1\3-\2\3", _INTERVAL.sub(r"\1", level))
    found = _AMOUNT.search(level)
    start = read_marked(found[0], ".", True) if found else None
    if not start:
        return None
    return start.value, -1 if _BELOW.search(level) else bool(_ABOVE.search(level))


def _period(level: str) -> tuple[float, int] | None:
    """Where a band of time starts, in days: `6 months to 1 year` comes before `1-3 years`."""
    level = level.replace("半年", "6个月")
    unit, start = _PERIOD.search(level), _amount(level)
    return (start[0] * _DAYS[unit[1]], start[1]) if unit and start else None
