# How the file was read, for the terminal.
read: "已读取 {file}：{height} × {width}"
read_with: "已读取 {file}：{height} × {width}（{settings}）"
skipped:
  title: "第{number}行是标题，已跳过（data.header）：{text}"
  units: "第{number}行是单位或说明，已跳过：{text}"
  header: "第{number}行是重复的表头，已跳过：{text}"
  total: "第{number}行是汇总行，已跳过（data.footer）：{text}"
  note: "第{number}行是注释，已跳过（data.footer）：{text}"
  footer: "第{number}行已按 data.footer 跳过：{text}"
more_skipped: "另有{more}行同样已跳过。"
hidden: "未读取：{columns}（在工作簿中已隐藏；如需使用，请写入 data.features）"
