# How the file was read, for the terminal.
read: "Read {file}: {height} x {width}"
read_with: "Read {file}: {height} x {width} ({settings})"
skipped:
  title: "Skipped row {number} as a title (data.header): {text}"
  units: "Skipped row {number} as units or descriptions: {text}"
  header: "Skipped row {number} as the header again: {text}"
  total: "Skipped row {number} as a total (data.footer): {text}"
  note: "Skipped row {number} as a note (data.footer): {text}"
  footer: "Skipped row {number} as part of data.footer: {text}"
more_skipped: "Skipped {more:# more such row|# more such rows}."
hidden: "Not read: {columns} (hidden in the workbook; name one in data.features to read it)"
