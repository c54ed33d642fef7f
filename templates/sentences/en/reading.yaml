# How the file was read, for the terminal.
read: "Read {file}: {height} x {width}"
read_with: "Read {file}: {height} x {width} ({settings})"
guessed: "Read with {settings}"
skipped:
  title: "Skipped row {number} as a title: {text} [data.header]"
  units: "Skipped row {number} as units or descriptions: {text}"
  header: "Skipped row {number} as the header again: {text}"
  total: "Skipped row {number} as a total: {text} [data.footer]"
  note: "Skipped row {number} as a note: {text} [data.footer]"
  footer: "Skipped row {number}: {text} [data.footer]"
  stray: "Skipped a stray cell in row {number}: {text}"
more_skipped: "Skipped {more:# more such row|# more such rows}."
hidden: "Hidden in the workbook, so not read: {columns} [data.features]"
