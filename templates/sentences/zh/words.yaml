# 占位符两侧不必加空格：中文与西文、数字相接处会自动补上。
between_sentences: ""
between_items: "、"
and: "{first}和{last}"
between_clauses: "，"
and_clause: "{first}，{last}"
and_more: "{first}等（共{total}个）"
name: "{name}"
sse: SSE
sse_in_full: 误差平方和（SSE）
distance_sum: 距离之和
figure: "图{number}"
table: "表{number}"
caption: "**{label}** {caption}"
caption_with_notes: "**{label}** {caption}（{notes}）"
between_notes: "；"
citation: '[{number}]'
cluster: "簇{cluster}"
sample: "此项计算使用了从{n:rows}中抽取的{size}个。"
title: "{file}的 K-means 聚类实验报告"
cover_line: "**{heading}**：{text}"
author: "**姓名**：{config.report.author}"
student_id: "**学号**：{config.report.student_id}"
course: "**课程**：{config.report.course}"
date: "**日期**：{date}"

capitals: "no"
# 汉字与西文、数字相接处补一个空格；Markdown 的 * 和引文的方括号除外。
spaced_seam: '[一-鿿][!-)+-Z^-~−]|[!-)+-Z^-~−][一-鿿]'

# 聚类对象的称呼。report.row_name 写名词（省份），或“量词|名词”（位|客户）。
rows: 样本
script: '[一-鿿]'
row: "{subject.many}"
one_row: "{count}{subject.one}{subject.many}"
many_rows: "{count}{subject.one}{subject.many}"
one_from_many: {'.*(客户|顾客|用户|受访者)$': 位, '.*(学生|患者|员工|球员)$': 名,
  '.*(公司|企业|门店)$': 家, '.+': 个}
# 供 auto 使用：称呼，以及编号列或文件名中透露它的字样。
row_names:
  用户: '\busers?\b|用户'
  学生: '\b(students?|pupils?)\b|学号|学生|成绩'
  受访者: '\b(resp|respondents?|participants?|responses)\b|受访|问卷'
  患者: '\bpatients?\b|患者'
  员工: '\bemployees?\b|员工|工号'
  客户: '\b(cust|customers?|clients?|churn|marketing|rfm)\b|客户|顾客'
  球员: '\bplayers?\b|球员'
  国家: '\bcountr(y|ies)\b|国家'
  省份: '\bprovinces?\b|省'
  城市: '\bcit(y|ies)\b|城市'
  地区: '\bregions?\b|地区'
  企业: '\b(compan(y|ies)|firms?)\b|公司|企业'
  门店: '\b(shops?|stores?)\b|门店'
  商品: '\bproducts?\b|商品|产品'

level: "{category:label}为{level}"
"yes": ["1", "yes", "y", "true", 是, 有]

signs: {$: "${}", €: "€{}", £: "£{}", ¥: "¥{}", "%": "{}%", 元: "{} 元", 万元: "{} 万元"}
# 名称中不合习惯的说法及其改法：尺寸和年龄论大小，不论高低。
idioms:
  '([长宽厚深]度|面积|体积|[直半]径|年龄|规模)偏高$': '\1较大'
  '([长宽厚深]度|面积|体积|[直半]径|年龄|规模)偏低$': '\1较小'
  '([长宽厚深]度|面积|体积|[直半]径|年龄|规模)很高$': '\1很大'
  '([长宽厚深]度|面积|体积|[直半]径|年龄|规模)很低$': '\1很小'
# 一个主题的标签多数与右侧相符时，用左侧的词作名称。
topics:
  消费: '\b(mnt|spen[dt]|spending|expenditures?|expenses?)\b|消费|支出'
