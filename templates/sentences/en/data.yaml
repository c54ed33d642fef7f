source: "The data are {results.rows_in:rows} from {file}. {table[columns]} shows how each column
  was used."
no_id: "The {rows} are numbered from 1, in the order of the file."
label: "The known classes in {results.label_column:name} only score the result; the clustering never
  sees them."
columns_caption: The columns and their roles.
columns_head: [Role, Columns, Reason]

skipped: "{count:One line of the file is no data and was|# lines of the file are no data and were}
  skipped: {places}."
skipped_row:
  title: "line {number:plain} (a title, {text:code})"
  units: "line {number:plain} (units or descriptions, {text:code})"
  header: "line {number:plain} (the header again)"
  total: "line {number:plain} (a total, {text:code})"
  note: "line {number:plain} (a note, {text:code})"
  footer: "line {number:plain} (the footer, {text:code})"
  stray: "a stray cell in line {number:plain} ({text:code})"
gap_marks: "In {names}, {marks:code} {marks:was|were} read as missing ({count:# cell|# cells})."

describe: "{table[features]} describes the {d:feature|# features}."
complete: No value is missing.
features_caption: The features, in original units.
features_head: [Feature, Minimum, Maximum, Mean, SD, Missing, Outliers, Log unit u]
features_treated: "The figures are for the clustered {rows}, with any values that were filled in or
  replaced."
features_capped: "The first {shown} of {d} are shown; `data_quality.log` has them all."

steps: "The data were prepared in these steps:"
by_id: "{ids:ID|IDs} {ids}"
by_number: "{ids:number|numbers} {ids}"
among: "among them {ids}"
left_out:
  weightless: "Having a weight of 0, {count:rows} {count:was|were} left out ({ids})."
  empty: "Having no value in any feature, {count:rows} {count:was|were} left out ({ids})."
  aggregate: "As {count:an aggregate|aggregates} of other {rows}, {count:# entry was|# entries were}
    left out ({ids})."
  sparse: "Lacking over half of the features, {count:rows} {count:was|were} left out ({ids})."
  missing: "Having missing values, {count:rows} {count:was|were} left out ({ids})."
  outlier: "Having an outlier, {count:rows} {count:was|were} left out ({ids})."
dropped:
  missing: "{config.prep.max_missing:%} or more missing"
  constant: the same value throughout
filled:
  auto: "In {names:name}, {cells:the one missing value was|each of the # missing values was} filled
    with the median of the five {rows} that are most alike in the other features."
  median: "In {names:name}, {cells:# missing value was|# missing values were} filled with the
    column's median."
  mean: "In {names:name}, {cells:# missing value was|# missing values were} filled with the
    column's mean."
  linear: "In {names:name}, {cells:# missing value was|# missing values were} filled by linear
    interpolation between the entries above and below."
  nearest: "In {names:name}, {cells:# missing value was|# missing values were} filled from the
    nearest entry above or below."
donor_sample: "These were sought in a random sample of {size}."
filled_category: "Gaps in {names:name} were filled with each value's share of the {rows}, which
  favours none of them."
logged: '{names:The feature|The features} {names:name} {names:was|were} taken as $\ln(1 + x)$, which
  draws in large values.'
long_tails: '{names:The feature|The features} {names:name} {names:has a long tail|have long tails}.
  So that a few large values do not decide the clusters, {names:it was|they were} taken as
  $\ln(1 + x / u)$, where $u$ is the lower quartile of the feature''s positive values.'
negatives: "In {names:name}, {cells:# negative value counts|# negative values count} as 0 there."
one_wild: "One value lay so far out that it would have dominated the distances, and was pulled in:
  {example}."
wild: "In {names:name}, {cells} values lay so far out that they would have dominated the distances,
  and were pulled in. For example, {example}."
wild_value: "{name:name} of {value} ({id}) counts as {limit}"
outlier_rule: "An outlier lies more than {config.prep.outlier_z} robust standard deviations
  (1.4826 × MAD) from its column's median."
outliers:
  flag: "The {cells:one|#} in {names:name} {cells:was|were} kept unchanged."
  clip: "The {cells:one|#} in {names:name} {cells:was|were} clipped to that limit."
  impute: "The {cells:one|#} in {names:name} {cells:was|were} replaced by the {usual} of the
    column's other values."
mean: mean
median: median
scale:
  zscore: 'Each measurement was z-scored, $x'' = (x - m) / s$, with its mean $m$ and standard
    deviation $s$ (divisor $n - 1$), so that units do not decide its weight.'
  minmax: 'Each measurement was min-max scaled to the range 0 to 1,
    $x'' = (x - x_{{\min}}) / (x_{{\max}} - x_{{\min}})$, so that units do not decide its weight.'
  robust: "Each measurement was centred on its median and divided by its interquartile range, so
    that neither units nor a few extreme values set its scale."
  none: The measurements were not scaled, so distances follow the spread of each in its own units.
flags: "The two-valued {names:feature|features} {names:name} {names:was|were} coded 0 and {high} and
  not scaled, so that a rare value gains no extra weight."
encoded: "{names:The category|The categories} {names:name} became one 0/1 column per value, divided
  by √2 so that two different values lie 1 apart."
pca: "Principal component analysis (PCA) kept {quality.pca.kept:# component|# components}, with
  {share:%} of the variance."
whitened: Each component was then scaled to unit variance (whitening).
outcome: "This leaves {n:rows} in {dimensions:# dimension|# dimensions}."
as_read: Distances and scores are measured after these steps; centroids and profiles are in original units.
pca_figures: "{figure[pca_variance]} shows how the variance accumulates over the components, and
  {figure[pca_loadings]} how much each feature contributes to them."
pca_variance_caption: Each component's share of the variance, and the cumulative share.
pca_loadings_caption: Loadings of the features on the principal components.

# For the terminal.
line_dropped: "Columns left out: {names} ({why})"
line_filled: "{cells:# gap|# gaps} filled {method}: {names}"
line_method:
  auto: from similar rows
  median: with the median
  mean: with the mean
  linear: by interpolation
  nearest: from the next row
line_logged: "Logarithm taken: {names}"
line_one_wild: "Wild value: {example}"
line_wild: "{cells} wild values in {names}; for example, {example}"
line_outliers:
  clip: "Outliers clipped: {names}"
  impute: "Outliers replaced: {names}"
