capped: "The {shown} largest are described here."
portrait: "**Cluster {profile.cluster}: {name}.**"
traits: "For {profile.size:this|these} {profile.size:rows}, {traits:clauses}."
no_traits: "On average, these {rows} are much like the rest."
mean: "{label} averages {own} against {usual} overall"
next_mean: "{label} {own} against {usual}"
rate: "the rate of {label} is {share:0%} against {usual:0%} overall"
share: "{label} is {level} for {share:0%} of them against {usual:0%} overall"
others: "Beyond what was clustered, {others:clauses}."
total: "With {share:0%} of the {rows}, they account for {held:0%} of all {label}."
members: "Members: {members}."
numbered_members: "Members, by their place in the table: {members}."

variables: "{table[variables]} {k:describes the cluster|compares the clusters} on each variable."
means_and_tests: "{table[means]} compares the clusters on each variable, and {table[tests]} measures
  the differences."
why_no_p: "η² is the share of a variable's variance that lies between the clusters. No p-value is
  given, because k-means forms the clusters so that they differ on these very variables, and would
  do so in random data too."
why_some_p: "η² and Cramér's V run from 0, for no link with the clusters, to 1. Only the variables
  that were not clustered have a p-value: k-means makes the clusters differ on the others, and would
  do so in random data too."
sparse: "{sparse:name} {sparse:has|have} too few {rows} per cell for a χ² test."
variables_caption: "The variables by cluster: mean (standard deviation), or count (share)."
variables_head: [Variable, All, "F, χ²", "η², V", p]
numbers_caption: "The variables by cluster: mean (standard deviation)."
numbers_head: [Variable, All, F, η², p]
means_caption: Means and shares by cluster.
means_head: [Variable, All]
tests_caption: How far the clusters differ on each variable.
clustered: Clustered
unclustered: Not clustered
some_features: "Of the {d} features, the {shown} that differ most are shown."
some_others: "Of the {unclustered} variables that were not clustered, {described} are shown:
  any outcome, and those that differ most."
partial: "This is a part of the table; `centroids.csv` has every centroid."

indices: "{table[indices]} sets each cluster against all {rows}."
indices_caption: "The clusters against all {rows}."
indices_head: [Variable, All]
index: Mean or rate, with all at 100
of_total: Share of the total

pair: "{apart} for clusters {a} and {b}"
few_distances: "On the scale that was clustered, the distance between the centres is {pairs:clauses}."
distances: "{table[distances]} shows which clusters lie closest together."
distances_caption: Distances between the centres, on the scale that was clustered.
distances_head: [Cluster]
