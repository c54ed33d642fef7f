between_sentences: " "
between_items: ", "
and: "{first} and {last}"
between_clauses: ", "
and_clause: "{first}, and {last}"
and_more: "{first} and {rest} more"
name: "*{name}*"
sse: SSE
sse_in_full: sum of squared errors (SSE)
distance_sum: sum of distances
figure: "Figure {number}"
table: "Table {number}"
caption: "**{label}.** {caption}"
caption_with_notes: "**{label}.** {caption} {notes}"
between_notes: " "
citation: ' [{number}]'
cluster: "Cluster {cluster}"
sample: "This was computed on a sample of {size} of the {n:rows}."
title: "K-means clustering of {file}"
cover_line: "**{heading}**: {text}"
author: "**Author**: {config.report.author}"
student_id: "**Student ID**: {config.report.student_id}"
course: "**Course**: {config.report.course}"
date: "**Date**: {date}"

capitals: "yes"
spaced_seam: ""  # a pattern for two characters that get a space between them

# What was clustered. report.row_name gives `many`, or `one|many`.
rows: rows
script: '[A-Za-z]'
row: "{subject.one}"
one_row: "{count} {subject.one}"
many_rows: "{count} {subject.many}"
one_from_many: {people$: person, children$: child, men$: man, species$: species, movies$: movie,
  ies$: y, '(ss|ch|sh|x)es$': '\1', s$: ""}
# For `auto`: a name, and what gives it away in the name of the ID column or of the file.
row_names:
  users: '\busers?\b|用户'
  students: '\b(students?|pupils?)\b|学号|学生|成绩'
  respondents: '\b(resp|respondents?|participants?|responses)\b|受访|问卷'
  patients: '\bpatients?\b|患者'
  employees: '\bemployees?\b|员工|工号'
  customers: '\b(cust|customers?|clients?|churn|marketing|rfm)\b|客户|顾客'
  players: '\bplayers?\b|球员'
  countries: '\bcountr(y|ies)\b|国家'
  provinces: '\bprovinces?\b|省'
  cities: '\bcit(y|ies)\b|城市'
  regions: '\bregions?\b|地区'
  companies: '\b(compan(y|ies)|firms?)\b|公司|企业'
  shops: '\b(shops?|stores?)\b|门店'
  products: '\bproducts?\b|商品|产品'

level: "{category:label}: {level}"
"yes": ["1", "yes", "y", "true", 是, 有]

# Units that are written with every number, and where.
signs: {$: "${}", €: "€{}", £: "£{}", ¥: "¥{}", US$: "US${}", "%": "{}%"}
# A pattern in a name, and what one says instead.
idioms: {'high (height)$': 'great \1'}
# A theme is called so if most of its labels match.
topics:
  spending: '\b(mnt|spen[dt]|spending|expenditures?|expenses?)\b|消费|支出'
