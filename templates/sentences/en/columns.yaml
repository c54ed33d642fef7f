# The terminal, data_quality.log and the report all take their words on columns from here.
role:
  id: ID
  label: Known class
  weight: Weight
  feature: Feature
  category: Category for profiles
  profile: Number for profiles
  ignored: Not used
reason:
  configured: named in the settings
  transactions: from the transactions
  telling_name: by its name
  counter: counts up in ones
  row_names: an unnamed index
  long_number: unique long numbers of one width
  unique_text: text that differs in every row
  class_column: the file's class column
  numeric: numeric
  few_values: text with few values
  date: dates or times
  free_text: text with many values
  empty: no values
  excluded: excluded in the settings
  not_listed: not listed in the settings
  earlier_result: an earlier clustering's result
  key: a key or serial number
  period: year or wave of collection
  sampling_weight: sampling weight
  platform: recorded by the survey platform
  code: codes for a category
  small_numbers: only three or four small whole numbers
  nearly_constant: the same value in nearly every row
  constant: the same text throughout
  two_valued: only two values
  mostly_two_valued: two values, like most columns
  answers: answers on a scale
  hidden: hidden in the workbook

notice:
  repeated_name: "The name {cells[0]:name} is repeated; the later column is called {column:name} here."
  blank_name: "A column has no name; it is called {column:name} here."
  blank_ids: "The ID {column:name} is blank in data {count:row|rows} {places}."
  repeated_ids: "{count:# row has|# rows have} a repeated ID in {column:name}: {places}."
  stray_text: "Text among the numbers of {column:name} counts as missing: {places}."
place: "{cell:code} in data row {number:plain}"
more_places: "{first} and {rest} more"
more_remarks: "`data_quality.log` lists the rest."

answers: "The answers in {names:name} were coded as {pairs}."
marks: "In {names:name}, {count:# cell with a mark was|# cells with a mark were} read as
  {count:its number|their numbers}, such as {pairs}."
durations: "The times in {names:name} were read in seconds, such as {pairs}."
missing: "In {names:name}, {codes:code} {codes:stands|stand} for a missing value
  ({count:# cell|# cells})."
pair: "{text:code} = {number:full}"
ticks: "In {names:name}, a blank means not ticked (0), and is no gap."

# Only on the terminal and in the log, which also name the key that undoes a decision.
undo: "{line} [{key}]"
why: "{names} ({reason})"
between_groups: "; "
line:
  id: "ID: {groups}"
  label: "Known classes: {groups}"
  weight: "Weighted by: {groups}"
  feature: "Features: {groups}"
  category: "Profiled, not clustered: {groups}"
  ignored: "Not used: {groups}"
no_id: "ID: none, so rows are numbered from 1"
