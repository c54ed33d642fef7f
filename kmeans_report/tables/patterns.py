"""The words by which cells and column names give themselves away."""

import re
import unicodedata


def fold(text: str) -> str:
    """Without regard to case, width or surrounding spaces."""
    return unicodedata.normalize("NFKC", text).casefold().strip(" \t\r\n\0\u200b\ufeff")


def squeeze(name: str) -> str:
    """Also without spaces and joining marks: `Sepal.Length` equals `sepal length`."""
    return re.sub(r"[\s_.\-]+", "", fold(name))


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


# In any column. "None" or "unknown" may be a real category, but never a number.
MISSING = re.compile(
    _any_of(r"na n/a n\.a\.? <na> -?nan nat null \(null\) \\n \?+ [-–—−]+ \.+ / #n/a 缺失 空")
    + r"|#(?:div/0|value|ref|name|num|null|spill|calc)[!?]|"
)
NO_NUMBER = re.compile(
    _any_of(r"none nil missing unknown undefined n\.?d\.? not\savailable \*+ : \\ 无 暂无 未知 缺")
)

MONEY = _any_of(r"(?:us|hk|nt|r|a|c)?\$ [€£¥₹₩₽₺฿] usd eur gbp cny rmb jpy chf 元")
UNIT = _any_of(
    r"[kcmμun]?m[23]? [kmμu]?g [md]?l lbs? oz ft mi mph km/h m/s kwh? [km]?hz k?pa k?cal ppm "
    r"°[cf]? secs? ms mins? hrs? hours? days? months? years? yrs? [kmgt]b "
    r"[万亿千]?(?:元|美元|人|吨) 万 亿 岁 分 次 个 件 天 米 厘米 毫米 公里 千克 公斤 克 平方?米"
)
# What stands in a row of units or of types below the names.
UNITS_CELL = re.compile(
    rf"[(\[].*[)\]]|(?:in )?(?:{UNIT}|{MONEY}|[%‰stha]|in|mm?ol|mmhg)(?:/\w+)?|"
    + _any_of(
        r"units?:? 单位:?.* 没有单位 count percent points? numeric number continuous discrete "
        r"string text int(?:eger)?\d* float\d* double"
    )
)

TOTAL = re.compile(
    _any_of(
        r"(?:grand|column)?totals? totale sum summe gesamt(?:summe)? insgesamt overall "
        r"averages? avg mean mittelwert 合计 总计 共计 总和 汇总 合計 總計 求和 总分 均[值分] "
        r"(?:class|overall)(?:average|mean|total) "
        r"(?:班级?|年级|全[班校级]|各?[科项]|总)?平均(?:[值数分]|成绩)?"
    )
    + r"(?:\(.*\))?:?"
)
# These also name people and things, so they count only where the numbers agree.
STATISTIC = re.compile(
    _any_of(
        r"all count n median max(?:imum)? min(?:imum)? sd stde?v? standarddeviation var(?:iance)? "
        r"计数 中位数 最[大小]值 最[高低]分 标准差 方差"
    )
    + ":?"
)
# No person or place among the others, whatever its numbers are.
YARDSTICK = re.compile(
    _any_of(
        r"满分值? 分值 (?:不?及格|合格|优秀|良好|参考|实考)(?:率|人数) 全[国省市] "
        r"passrate (?:full|max)marks"
    )
    + r"(?:\(.*\))?:?"
)
SUBTOTAL = re.compile(r"(?:subtotal|zwischensumme|小[计計]):?")
ENDS_IN_TOTAL = r"(?i)(total|summe|[小合总][计計]|汇总)[:：]?\s*$"  # searched for by pyarrow
FOOTNOTE = re.compile(
    r"[*#%※†`]|(?:sources?|notes?|generated|exported|end of)\b|注|备注|说明|(?:数据|资料)?来源"
    r"|.*[:。]|\(?\d+ (?:rows?|records?)"
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d\d(?:\d\d)?|\d{4}[-/]\d\d?|\d\d?/\d{4}"
    rf"|(?:\w+, )?(?:\d\d?[- ])?{_MONTH}[- ]\d\d?(?:,? ?\d\d(?:\d\d)?)?|\d\d?-{_MONTH}"
    r"|\d{4}年\d\d?月(?:\d\d?日)?|\d\d?月\d\d?日|\d{4}[- ]?q[1-4]|\d+:\d\d(?::\d\d)?(?:\.\d+)?)"
    r"(?:[ t]\d\d?:\d\d.*| ?[ap]m)?"
)
COMPACT_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])")

# The patterns below match a name as spaced by `name_words`.
DATE_NAME = re.compile(
    r"\b(?:(?<!\bto )date(?:time)?|timestamp|dob|birthday)\b|^(?:day|month|time|dt)$|ed (?:at|on)$"
    r"|日期|时间戳|年月|^(?!.*since ).*\b(?:born|joined|created|updated|opened|since)$"
)
# Such a column may count up in ones or hold long numbers, and is a measurement all the same.
MEASURE_NAME = re.compile(
    r"\b(?:age|population|pop|gdp|revenues?|sales|income|salary|profit|price|amount|cost|budget"
    r"|gross|assets|cap|value|volume|area|views|followers|score|height|weight)\b"
    r"(?!.* (?:order|no|nr|num|number|key|code|ref|rank)$)"
    r"|(?:年龄|人口|收入|支出|利润|资产|面积|成绩|[额值量价])\b"
)
_THING = _any_of(
    "cust customer client user member student employee emp patient subject participant "
    "respondent passenger person player sample case record row serial order invoice account "
    "product item store shop movie roll"
)
ID_NAME = re.compile(
    rf"(?:.* )?(?:id|uuid|guid)|id .*|{_THING} ?(?:id|no|nr|number|code(?: number)?)|row ?names?"
    r"|.*(?:(?:编|序|学|学籍|工|考|卡|账|单|证|户|会员|座位?|id)号"
    r"|編號|學號|准考证|代码|编码|[^ -~]id)(?: ?\(.*\))?"
)
# An ID only where no value repeats: NO is also a gas, and an index also a measurement.
WEAK_ID_NAME = re.compile(
    rf"(?:.* )?(?:no|nr|num|number|#|key|code)|{_THING}(?:num|key)?|.*nummer|index|idx|obs|instant"
    r"|[cpsu]id|sku|.*(?<!信)号码?|用户|客户|顾客|会员|学生|样本|样品"
)
NAME_NAME = re.compile(r"(?:.* )?name|.*(?:姓名|名称|名字)")
CONTACT_NAME = re.compile(
    r"(?:.* )?(?:zip|zip ?code|post(?:al)? ?code|(?:tele)?phone (?:no|number))"
    r"|phone|telephone|tel|手机|.*(?:邮编|电话|手机号|电话号码|手机号码|身份证|身份证号码)"
)
UNNAMED = re.compile(r"|unnamed:? 0(?: \d)?")
PLACE_NAME = re.compile(
    r"country(?: code)?|state|city|region|province|地区|省份|省市|城市|国家|指标"
)
LABEL_NAME = re.compile(
    r"(?:true |class |target )?(?:class|classes|labels?|species)(?: name| id)?|ground truth"
    r"|(?:真实)?(?:类别|類別|标签|標籤)|类标|类别标签|物种"
)
WEAK_LABEL_NAME = re.compile(
    r"target(?: names?)?|variety|cultivar|diagnosis|outcome|y true|类|分类|种类|品种"
)
# As text these are ordinary categories. As numbers they must not pass for measurements.
CODED_LABEL_NAME = re.compile(r"type|category|(?:customer )?segment|类型")
CLASSROOM_NAME = re.compile(r"班|班级|班别|班号|考场")
CODE_NAME = re.compile(r"channel|region|group|sex|gender|性别|地区|组别")
EARLIER_RESULT = re.compile(r"(?:cluster|dist2centroid)(?:_input)*(?:_\d+)?")
GENDERS = frozenset(["m", "f", "male", "female", "man", "woman", "男", "女"])


def name_words(name: str) -> str:
    """`CustomerID`, `CUSTOMER_ID` and `customer.id` all give `customer id`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return re.sub(r"[\s_.\-]+", " ", fold(spaced)).strip()
