# How documents in this language are set, and the few words that the formats add.
contents: Contents
replace: replace  # after a heading in the notes, in brackets
justified: "no"
raised_citations: "no"
indent: 0  # of a paragraph's first line, in characters

html: {language: en, fonts: "var(--latin), Han", leading: 1.6}
pdf: {language: en, leading: 0.62, size: 10.5, wide_punctuation: "no"}
word:
  language: en-GB
  hint: default  # whose font sets quotation marks and dashes
  body_font: Times New Roman
  heading_font: Arial
  size: 21  # in half points
  caption_size: 19
  leading: 264  # 240 is single spacing
  after: 100  # a paragraph, in twentieths of a point

# What a Word template may call each of its placeholders, in any language.
placeholders:
  title: [title]
  author: [author, name]
  student_id: [student_id]
  course: [course]
  date: [date]
  report: [report]
unfilled: "The Word template has {names}, which no setting fills. Give the text in report.cover."
blank: "The Word template's {names} stayed blank. Set {keys}."
unplaced: "The Word template has no place for {keys}. Add {names} to it."
