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
    _any_of(r"none nil missing unknown undefined n\.?d\.? not\savailable \*+ \\ 无 暂无 未知 缺")
    + r"|:(?: [a-z]{1,3})?"
)

MONEY = _any_of(r"(?:us|hk|nt|r|a|c)?\$ [€£¥₹₩₽₺฿] usd eur gbp cny rmb jpy chf 元")
UNIT = _any_of(
    r"[kcmμun]?m[23]? [kmμu]?g [md]?l lbs? oz ft mi mph km/h m/s kwh? [km]?hz k?pa k?cal ppm "
    r"°[cf]? secs? ms mins? hrs? hours? days? months? years? yrs? [kmgt]b "
    r"[万亿千]?(?:元|美元|人|吨) 万 亿 岁 分 次 个 件 天 米 厘米 毫米 公里 千克 公斤 克 平方?米"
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
    r"|turnover|rent|wage|fee|gross|assets|cap|value|volume|area|views|followers|score|height|weight)\b"
    r"(?!.* (?:order|no|nr|num|number|key|code|ref|rank)$)"
    r"|(?:年龄|人口|收入|支出|利润|资产|面积|成绩|[额值量价])\b"
)
_THING = _any_of(
    "cust customer client user member student employee emp patient subject participant "
    "respondent passenger person player sample case record row serial order invoice account "
    "product item store shop movie roll"
)
ID_NAME = re.compile(
    rf"(?:.* )?(?:id#?|uuid|guid)|id .*|{_THING} ?(?:id|no|nr|number|code(?: number)?)|row ?names?"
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
CODE_NAME = re.compile(
    r"(?:.* )?(?:channel|region|district|province|state|country|zone|group|race|ethnicity|religion"
    r"|occupation|industry|sector|department|branch|party|status|type|category|\w*code|key)"
    r"|.*(?:地区|省份|组别|职业|行业|民族|部门|专业|类型|渠道|状况)"
)
KEY_NAME = re.compile(r".*(?<! of) (?:key|code)|.*line ?(?:no|number)")
PERIOD_NAME = re.compile(
    r"(?:survey |data |study )?(?:wave|round|period|batch|cohort|generation|season|quarter|month"
    r"|year|yr)|年份|年度|月份|季度|批次|轮次|期数"
)
# A year with such a name tells of the thing itself, and not of when it was recorded.
OWN_YEAR_NAME = re.compile(
    r"birth|born|\byob\b|buil[dt]|model|found|establish|release|join|hire|start|since|生|建|成立|入"
)
WEIGHT_NAME = re.compile(r"(?:weights?|wt|wgt|wght)(?: .*|\d+)?|w|权重|权数")
SAMPLING_WEIGHT_NAME = re.compile(
    r"(?:sampl(?:e|ing)|survey|design|post ?strat\w*) (?:weights?|wt|wgt)"
    r"|[pd]weight|pspwght|anweight|fnlwgt|perwt|hhwt|wtssall|(?:抽样|样本)权[重数]"
)
COUNT_NAME = re.compile(r"\b(?:n|num|number|count|no of|times|rating|score)\b|[数次分]$")
SIGNED_NAME = re.compile(r"\b(?:temp\w*|change|diff\w*|delta|net|balance|growth|gd)\b|温|增|差")
# One of these shows which platform exported a survey; the others count only beside it.
PLATFORM_NAME = re.compile(
    r"duration \(in seconds\)|user language|distribution channel|recorded date|collector id"
    r"|location l(?:at|ong)itude|startlanguage|lastpage|completion time|提交答卷时间|来自ip"
)
BESIDE_PLATFORM_NAME = re.compile(
    r"status|progress|finished|(?:start|end) (?:date|time)|ip ?address|recipient .*|email|seed"
    r"|external (?:data )?reference|q (?:recaptcha|relevant|total).*|custom data.*|interviewtime"
    r"|.* (?:(?:first|last) click|page submit|click count)|所用时间|来源|来源详情|总分"
)
CLOCK_NAME = re.compile(
    r"\b(?:start|end|arriv\w*|depart\w*|clock|hour|at|of day|timestamp)\b|时刻|开始|结束"
)
EARLIER_RESULT = re.compile(
    r"(?:cluster(?:_name)?(?:_before)?|cluster_changed|dist2centroid|gaps_filled)(?:_input)*(?:_\d+)?"
)
CLUSTERING_NAME = re.compile(
    r"(?:.* )?(?:clusters?|k ?means)(?: ?(?:id|no|number|labels?|\d+))?|qcl \d+|.*聚类.*|簇"
)
GENDERS = frozenset(["m", "f", "male", "female", "man", "woman", "男", "女"])


def name_words(name: str) -> str:
    """`CustomerID`, `CUSTOMER_ID` and `customer.id` all give `customer id`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return re.sub(r"[\s_.\-]+", " ", fold(spaced)).strip()
