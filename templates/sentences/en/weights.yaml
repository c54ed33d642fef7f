basis: "Shares and means are weighted by {results.weighting.column:name}; counts are not."
spread: "Each {row} counts by its weight in {results.weighting.column:name}, from
  {results.weighting.lightest:short} to {results.weighting.heaviest:short}. The {n:rows} that were
  clustered are thus as precise as about {effective} of equal weight (Kish's effective sample size)."
composition: "{table[composition]} shows what weighting does to the shares."
composition_caption: "The {results.rows_in:rows} in the file, before and after weighting."
composition_head: [Variable, "{Rows}", Unweighted, Weighted]
tests: "F and χ² allow for the weights by a first-order Rao–Scott correction{cite[rao]}, which takes
  the {rows} as sampled independently."
accuracy: "These scores count each {row} once; by weight, the accuracy is {results.weighting.accuracy:%}."
worked:
  mean: "For example, the weighted mean {worked.feature:name} of cluster {worked.cluster} is ({sum}) /
    {worked.weight:full} = {worked.total:full} / {worked.weight:full} = {worked.value:full}, where
    the divisor is the members' total weight."
  median: "For example, the values of {worked.feature:name} in cluster {worked.cluster} are {values},
    with the weighted median {worked.value:full}."
# On the terminal and in advice.md.
unused: "{column:code} looks like a sampling weight, but this run counts all {rows} alike. To
  describe the population, set `data.weight: {column}`."

# What a run with weights says in place of these keys, or cases of keys, in the other files.
instead:
  terminal.size: "{size:rows} ({share:%} by weight)"
  figures.size: "{size:rows} ({share:%} by weight)"
  summary.cluster: "**Cluster {profile.cluster}: {name}**, {profile.size:rows} ({share:0%} by weight)."
  brief.segments_head: ["No.", Segment, "{Rows}", Weighted share]
  data.features_caption: The features in original units, with weighted means and standard deviations.
  method.notation: 'K-means divides the {rows} into $K$ clusters. Cluster $C_j$ has members $x$ of
    weight $w_x$, the total weight $W_j$ and the centre, or centroid, $\mu_j$. Every mean and median
    below is weighted.'
  method.number: Number the clusters by falling total weight.
  results.sizes_head: [Cluster, Name, "{Rows}", Weighted share, "{Cost}", Silhouette]
  results.scatter_caption: "The {rows}, drawn alike whatever their weight, and
    {k:their centroid|the centroids of their clusters}."
  profiles.variables_caption: "The variables by cluster: weighted mean (standard deviation), or
    unweighted count (weighted share)."
  profiles.numbers_caption: "The variables by cluster: weighted mean (standard deviation)."
  profiles.means_caption: Weighted means and shares by cluster.
  profiles.indices_caption: "The clusters against all {rows}, by weight."
  data.scale.zscore: 'Each measurement was z-scored, $x'' = (x - m) / s$, with its weighted mean $m$
    and standard deviation $s$, so that units do not decide its influence.'
  explore.histograms_caption: Weighted histograms of the features, in original units.
  explore.correlations_caption: Weighted correlations between the features.
  alternatives.opening: "The same prepared data was also clustered by
    {others:one other method|# other methods} ({table[alternatives]}, {figure[alternatives]}), without
    the weights, which most such methods cannot take. The scores here are unweighted too."
  reproducibility.same_seeded: "Yes. Every random choice follows from the seed {config.seed:plain},
    and sums are taken in a fixed order. Clusters are numbered by falling weight, and each number has
    a fixed colour."
  brief.categories_caption: Weighted shares within each segment.
