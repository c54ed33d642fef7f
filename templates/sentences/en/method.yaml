notation: 'K-means divides the {rows} into $K$ clusters. Cluster $C_j$ has $n_j$ members $x$ and the
  centre, or centroid, $\mu_j$.'
objective_sse: "It looks for the division with the smallest sum of squared errors (SSE):"
objective_sum: "It looks for the division with the smallest sum of distances to the centres, which
  takes the place of the usual sum of squared errors:"
why:
  sqeuclidean: "Under this squared Euclidean distance the best centre is the members' mean, so no
    round can raise the SSE:"
  cityblock: "The city-block distance does not square the differences, so extreme values have less
    pull. The best centre is the members' median, feature by feature:"
  cosine: "Cosine distance finds {rows} alike when their features stand in the same proportions. The
    best centre is the mean of the members, each scaled to length 1:"
  correlation: "Correlation distance compares the pattern of highs and lows across the features, so
    each $x$ first has its own mean subtracted. The best centre is the mean of the members, each
    scaled to length 1:"

lloyd: "The run follows Lloyd's algorithm{cite[lloyd]}, as drawn in {figure[flow_chart]}:"
start:
  kmeans++: "Choose the starting centres by k-means++{cite[arthur]}: the first is a random {row},
    and each further one is the best of a few {rows} drawn with a preference for those far from the
    centres so far."
  random: "Choose K {rows} at random as the starting centres."
  spread: "Take the {rows} number b, 2b, …, Kb as the starting centres, for a random step b of at most n / K."
  farthest: "Take a random {row} as the first centre, and then each time the one farthest from the
    centres so far."
  partition: "Put each {row} into one of K groups at random, and take the groups' centres as the
    starting centres."
  uniform: "Draw K points uniformly from the range of the prepared features, as the starting centres."
  given: Start from the centres that the author gave.
assign: "Assign each {row} to its nearest centre."
empty:
  singleton: A centre left without members takes the one that is farthest from its own centre.
  drop: A centre left without members is dropped.
  error: A centre left without members would end the run with an error.
update: Recompute each centre from its members.
repeat: "Repeat steps 2 and 3 until no {row} changes cluster, for at most
  {config.restarts.max_iter:# round|# rounds}."
repeat_tol: "Repeat steps 2 and 3 until no {row} changes cluster or no centre moves by more than
  {config.restarts.tol} times the spread of the data, for at most
  {config.restarts.max_iter:# round|# rounds}."
restarts: "Since the outcome depends on the start, do all this {count} times and keep the restart with
  the lowest {cost}."
polish: "Polish the result: move single {rows} to another cluster{cite[hartigan]}, and relocate one
  centre at a time and iterate again, keeping only changes that lower the SSE."
relocate: "Polish the result: relocate one centre at a time and iterate again, keeping only changes
  that lower the {cost}."
number: Number the clusters by falling size.
number_given: Number the clusters in the order of their starting centres.
flow_chart_caption: The steps of the run.

silhouette: "The silhouette{cite[rousseeuw]} of each {row} compares $a$, its mean distance to the rest
  of its cluster, with $b$, its mean distance to the members of the nearest other cluster:"
silhouette_range: It runs from −1 to 1, and is near 0 on the border between two clusters.
silhouette_euclidean: These distances are plain Euclidean ones, not squared.
silhouette_other: It uses the same distance as the clustering.
ari: "The adjusted Rand index (ARI){cite[hubert]} compares two partitions however their groups are
  numbered: it is 1 when they are identical and about 0 when they agree only by chance."
