histograms: "{figure[histograms]} shows how the features are distributed."
histograms_caption: "Histograms of the features, in original units. The height counts {rows}."
skewed: "Of those shown, {found.skewed:name} {found.skewed:has|have} a long tail on one side."
strong: "A correlation of 0.7 or more, in either direction, links {found.strong_pairs:# pair|# pairs} of features.
  The closest is between {found.strongest.first:name} and {found.strongest.second:name}
  (r = {found.strongest.r:score}), and what such features share counts more than once in the distances."
weak: "No two features are strongly correlated: the closest are {found.strongest.first:name} and
  {found.strongest.second:name} (r = {found.strongest.r:score})."
correlations: "{figure[correlations]} gives the coefficients."
correlations_caption: Correlations between the features.
correlation: Pearson's r
pairs: "{figure[pairs]} plots the features in pairs."
pairs_caption: "The {rows} on each pair of features, before clustering."
components: "The first two principal components hold {two:0%} of the variance of the prepared data. Holding 80% takes
  {most:# component|# components}, and 95% takes {nearly_all} ({figure[components]})."
components_caption: The share of the variance that each principal component holds.
