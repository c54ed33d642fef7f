# 中文文档的排版惯例，以及各格式自己添加的少量文字。
contents: 目录
replace: 替换  # 写在笔记标题之后的括号里
justified: "yes"
raised_citations: "yes"
indent: 2  # 首行缩进的字数

# 内嵌字体 Han 不含西文字母；把它放在最前，引号才是全角的。
html: {language: zh-CN, fonts: "Han, var(--latin)", leading: 1.8}
pdf: {language: zh, leading: 0.85, size: 10.5, wide_punctuation: "yes"}
word:
  language: en-US  # 西文部分的语言
  hint: eastAsia  # 引号和破折号用哪种字体
  body_font: Times New Roman
  heading_font: Arial
  size: 24  # 单位为半磅，即小四
  caption_size: 21
  leading: 300  # 240 为单倍行距
  after: 40  # 段后间距，单位为 1/20 磅

# Word 模板中各占位符的写法。
placeholders:
  title: [标题, 题目, 实验名称]
  author: [姓名, 作者]
  student_id: [学号]
  course: [课程, 课程名称]
  date: [日期]
  report: [正文, 报告]
unfilled: "Word 模板中的{names}没有对应的设置，请在 report.cover 中填写。"
blank: "Word 模板中的{names}留空了，请设置{keys}。"
unplaced: "Word 模板中没有{keys}的位置，请在模板中加入{names}。"
