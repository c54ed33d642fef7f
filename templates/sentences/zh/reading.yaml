# How the file was read, for the terminal.
read: "已读取 {file}：{height} × {width}"
read_with: "已读取 {file}：{height} × {width}（{settings}）"
guessed: "读取方式：{settings}"
skipped:
  title: "第{number}行是标题，已跳过：{text} [data.header]"
  units: "第{number}行是单位或说明，已跳过：{text}"
  header: "第{number}行是重复的表头，已跳过：{text}"
  total: "第{number}行是汇总行，已跳过：{text} [data.footer]"
  note: "第{number}行是注释，已跳过：{text} [data.footer]"
  footer: "第{number}行已跳过：{text} [data.footer]"
  stray: "第{number}行有一个零散的单元格，已跳过：{text}"
more_skipped: "另有{more}行同样已跳过。"
hidden: "工作簿中隐藏的列未读取：{columns} [data.features]"
