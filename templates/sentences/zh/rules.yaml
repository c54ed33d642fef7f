opening: "用一棵浅层决策树{cite[breiman]}拟合聚类结果，阈值取原始单位下较整的数，得到{found.rules:#|#}条规则（{table[rules]}），每{one}{row}恰好符合其中一条。"
right: "按表中的规则判别，{found.right:0%}的{rows}能归入正确的簇。"
rough: 因此这些规则只能作粗略的参考。
missed: "簇{found.missed}被识别出的成员不足一半。"
gaps: 缺失值按填补后的值判别。
rules_caption: 各簇的判别规则
rules_head: [簇, 规则, "{Rows}数", 正确率]
brief: "按下列简单规则，{found.right:0%}的{rows}能归入正确的群体："
brief_line: "**群体{cluster}**：{rules}"
and: "，且 "
or: "；或 "
below: "{column:label} < {high}"
from: "{column:label} ≥ {low}"
within: "{low} ≤ {column:label} < {high}"
is: "{column:label}为{level}"
is_not: "{column:label}不为{level}"
