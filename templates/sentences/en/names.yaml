only: "All {rows}"
average: Near the average
between: ", "
pair: "{first} and {second}"
years: "values in {first}–{last}"
level:
  very_high: "very high {theme}"
  high: "high {theme}"
  middle: "medium {theme}"
  low: "low {theme}"
  very_low: "very low {theme}"
rate:
  very_high: "most often {theme}"
  high: "often {theme}"
  middle: "sometimes {theme}"
  low: "seldom {theme}"
  very_low: "least often {theme}"
overall:
  very_high: very high overall
  high: high overall
  middle: medium overall
  low: low overall
  very_low: very low overall
# A name that several labels share neither begins nor ends with one of these.
small_words: [a, and, at, by, for, from, in, of, "on", per, the, to, with]
with_mean: "{name} (about {mean})"
with_feature_mean: "{name} ({feature} about {mean})"
with_number: "{name} (cluster {cluster})"
