"""The words by which a row shows that it is no data. Cells are matched as `fold` leaves them."""

import re

from kmeans_report.tables import patterns


def _names(words: str) -> re.Pattern[str]:
    """Matches a row's name without its spaces, and with any remark in brackets."""
    return re.compile(rf"(?:{'|'.join(words.split())})(?:\(.*\))?:?")


UNITS = re.compile(
    rf"[(\[].*[)\]]|(?:in )?(?:{patterns.UNIT}|{patterns.MONEY}|[%‰stha]|in|mm?ol|mmhg)(?:/\w+)?"
    r"|units?:?|单位:?.*|没有单位|count|percent|points?|numeric|number|continuous|discrete"
    r"|string|text|int(?:eger)?\d*|float\d*|double"
)
COMMENT = re.compile(r"[#%]|//|```")
FOOTNOTE = re.compile(
    r"[*#%※†`]|(?:sources?|notes?|generated|exported|end of)\b|注|备注|说明|(?:数据|资料)?来源"
    r"|.*[:。]|\(?\d+ (?:rows?|records?)"
)

# The name of a summary row, which may be empty, and the statistics that it may hold.
SUMMARIES = {
    _names("(?:) .*totals? totale sum .*summe (?:ins)?gesamt overall all .*[小合总總共][计計] "
           ".*汇总 总和 求和 总分"): ("sum", "mean"),
    _names("(?:class|overall)?(?:averages?|avg|mean) mittelwert 均[值分] "
           ".{0,4}平均(?:[值数分]|成绩)?"): ("mean",),
    _names("median 中位数"): ("median",),
    _names("max(?:imum)? 最大值 最高分"): ("max",),
    _names("min(?:imum)? 最小值 最低分"): ("min",),
    _names("sd stde?v? standarddeviation 标准差"): ("sd",),
    _names("var(?:iance)? 方差"): ("variance",),
    _names("n count 计数 (?:不?及格|合格|优秀|良好|参考|实考)人数"): ("count",),
    _names("满分值? 分值 (?:full|max)marks"): ("ceiling",),
    _names("(?:不?及格|合格|优秀|良好)率 passrate"): ("rate",),
}  # fmt: skip
# These are people and places too, so they raise no doubt where the numbers disagree.
ALSO_A_NAME = _names("(?:) all max min sd var n count")
# These are nobody's name and no rating, so they raise doubt wherever they stand.
YARDSTICK = _names("满分值? 分值 .+(?:率|人数) passrate .+marks")
# For pyarrow, which finds the few rows inside a table that are worth a closer look.
MAY_SUMMARISE = r"(?i)total|summe|average|avg|mean|[计計]|汇总|均|最[高低大小]|率"
