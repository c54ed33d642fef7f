source: "The file {file} has {results.rows_in:# row|# rows} and {quality.columns:# column|# columns},
  whose roles are listed in {table[columns]}."
no_id: It has no ID column, so rows are identified by their number, counted from 1.
label: "The known classes in the column {results.label_column:name} only score the result; the clustering never
  sees them."
columns_caption: The columns and their roles.
columns_head: [Role, Columns, Reason]

notices: "Reading the table showed the following:"

describe: "{table[features]} describes the {d:feature|features} in original units."
features_caption: The features before scaling.
features_head: [Feature, Minimum, Maximum, Mean, Variance, Missing, Outliers]
features_treated: Only clustered rows count, with any values that were filled in or replaced.
mean: mean
median: median
features_capped: "The first {shown} of {d} are shown; `data_quality.log` has them all."

steps: "The data was prepared in these steps:"
dropped_missing: "{names:The column|The columns} {names:name} {names:was|were} dropped for missing
  {config.prep.max_missing:%} or more of {names:its|their} values."
dropped_constant: "{names:The column|The columns} {names:name} {names:was|were} dropped for being
  constant."
ids_all: "{ids}"
ids_some: "among them {first}"
left_missing: "{count:# row has|# rows have} missing values and {count:was|were} left out ({ids})."
left_outlier: "{count:# row holds|# rows hold} an outlier and {count:was|were} left out ({ids})."
complete: The clustered features have no missing values, so nothing was filled in.
filled_auto: "In {names:name}, {cells:# missing value was|# missing values were} filled from the five nearest rows."
filled_median: "In {names:name}, {cells:# missing value was|# missing values were} filled with
  the column's median."
filled_mean: "In {names:name}, {cells:# missing value was|# missing values were} filled with
  the column's mean."
filled_linear: "In {names:name}, {cells:# missing value was|# missing values were} filled by
  linear interpolation between the rows above and below."
filled_nearest: "In {names:name}, {cells:# missing value was|# missing values were} filled from
  the nearest row in the table that has a value."
filled_category: "Gaps in {categories:name} were filled with each value's share of the rows, which
  favours none of them."
logged: "{names:The feature|The features} {names:name} {names:was|were} replaced by log(1 + x), which
  draws in large values."
outlier_rule: "A value counts as an outlier if it lies more than {config.prep.outlier_z} robust
  standard deviations (1.4826 × MAD) from its column's median; a column whose MAD is 0 has none."
outliers_none: No outlier was found.
outliers_flag: "The {cells:one outlier was left as it is|# outliers were left as they are},
  since a small real cluster can look the same."
outliers_clip: "The {cells:one outlier was|# outliers were} clipped to that limit."
outliers_impute: "The {cells:one outlier was|# outliers were} replaced by the {usual} of the
  column's other values."
outliers_drop: Rows with an outlier were left out.
encoded: "{names:The category|The categories} {names:name} became one 0/1 column per value, divided
  by √2 so that two different values lie 1 apart. These columns are not scaled further."
scale_zscore: 'Each numeric feature was z-scored, $x'' = (x - m) / s$, with its mean $m$ and standard
  deviation $s$ (divisor $n - 1$), so that units do not decide its weight.'
scale_minmax: 'Each numeric feature was min-max scaled to the range 0 to 1,
  $x'' = (x - x_{{\min}}) / (x_{{\max}} - x_{{\min}})$, so that units do not decide its weight.'
scale_robust: "Each numeric feature was centred on its median and divided by its interquartile range,
  so that neither units nor a few extreme values set its scale."
scale_none: No scaling was applied, so distances follow the spread of each feature in its own units.
pca: "Principal component analysis (PCA) kept {quality.pca.kept:# component|# components}, with
  {share:%} of the variance."
whitened: Each component was then scaled to unit variance (whitening).
outcome: "This leaves {n:# row|# rows} in {dimensions:# dimension|# dimensions}. All distances and
  scores are measured in this prepared space."
pca_figures: "{figure[pca_variance]} shows how the variance accumulates over the components, and
  {figure[pca_loadings]} how much each feature contributes to them."
pca_variance_caption: Each component's share of the variance, and the cumulative share.
pca_loadings_caption: Loadings of the features on the principal components.
