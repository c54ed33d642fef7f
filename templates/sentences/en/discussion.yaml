separate: "The clusters are separate groups: between any two of them, the {rows} thin out to a gap."
segments: "The clusters are segments of a continuum: they run into one another without a clear gap, so
  {rows} near a border resemble those across it."
apart: "{apart:Cluster|Clusters} {apart} {apart:stands apart as a group of its own|stand apart, each a group of its own}."
gaps_between: "Gaps divide the {rows} into {groups} groups."
joined: "Elsewhere the borders are drawn through a continuum: {joined:clauses}."
joined_group: "clusters {clusters} run into one another"
some_gaps: "Gaps divide the {rows} into {groups} groups; the further borders between the {k} clusters are
  drawn through a continuum."
beyond_shuffles: "The data holds more pattern than chance would give: with just {test.k} clusters, its
  {cost} is already {test.gain:0%} lower than if the values in each column were shuffled."
trough: "The data holds more pattern than chance would give: {feature:name} falls into groups by itself."
resampled:
  all: "The clusters come out much the same when the {rows} are resampled."
  some: "Of the {k} clusters, {stable:# comes|# come} out much the same when the {rows} are resampled."
  none: "No cluster comes out the same when the {rows} are resampled."
preparation: Another preparation of the features can give noticeably different clusters.

shape: "K-means looks for compact clusters of similar spread, and puts every {row} into exactly one, however
  poorly it fits."
direction: "This distance sees only direction, so {rows} of very different magnitude can share a cluster."
local: The algorithm guarantees only a local optimum.
local_given: "The result belongs to the given start; another may reach a lower {cost}."
outliers: "Outlying values were kept in {quality.rows_with_outliers:rows}, and squared distances give them a
  strong pull on the centroids."
features: The result holds for these features, and describes the data without showing any cause.
