# The words inside the figures. Their captions stand with the sections that show them.
cluster: Cluster
cluster_named: "{cluster}: {name}"
class_named: "Class {name}"
clusters: Clusters
classes: Known classes
no_class: unknown
centroid: Centroid
size: "{size:rows} ({share:%})"
overall: "All {rows}"
cost: "{Cost}"

profile_key_logged: "Numbers are means; bars run left if below average, right if above, with long tails as logarithms"
profile_key: "Numbers are means; bars run left if below the overall mean, right if above"
mean_rating: Mean answer
z: Standard deviations from the overall mean
separating: "The {shown} of {total} features that separate the clusters most"
some_features: "top {shown} of {total} features"
some_boxes: "{shown} of the {total} features: the measurements that separate the clusters most"
largest_clusters: "{shown} largest of {total} clusters"
largest_classes: "The {shown} largest of {total} classes"
confusion: "{Rows} by known class and cluster"
mean_of_each: Mean silhouette
k_and_mean: "K = {count}, mean {mean:score}"
mean_silhouette: "Mean {results.silhouette:score}"

k: Number of clusters K
k_marked: "K = {k}: {roles}"
k_roles: {used: used, elbow: the elbow, recommended: recommended}
k_used: "K = {k}, as used"
pick: The criterion's pick
criteria:
  silhouette: Silhouette
  calinski_harabasz: Calinski–Harabasz
  davies_bouldin: Davies–Bouldin
  gap: Gap statistic
  score: Combined score

component: "PC{number}"
component_share: "PC{number} ({share:%})"
components: Principal component
variance: Share of variance (%)
kept: Kept
left_out: Left out
cumulative: Cumulative
loading: Loading
some_components: "The first {shown} of {total} components"
heaviest: "The {shown} of {total} features with the largest loadings"
jitter: "{Rows} are spread vertically so that each can be seen"
some_rows: "A sample of {shown} of the {total:rows}"

round: Round
round_n: "Round {number}"
polished: After polish
restart: Restart
winner: Best restart
final: Final result
first_centre: First centre
final_centre: Final centre
round_centre: Centre at the start of the round
jaccard: Jaccard index
verdicts: Stable from 0.75, dissolved below 0.5
true_classes: true classes
noise: Noise
shapes: {gaussians: Gaussians, half_rings: Half rings}
methods:
  random: Random
  spread: Spread
  farthest: Farthest
  kmeans++: k-means++
  kmeans: K-means
  hierarchical: Hierarchical
  gmm: Gaussian mixture
  fcm: Fuzzy c-means
  bisecting: Bisecting k-means
  dbscan: DBSCAN
  spectral: Spectral clustering

flow_prepare: Prepare the data
flow_start: "Choose {k:# starting centre|# starting centres}"
flow_given: "Take {k:the given centre|the # given centres}"
flow_assign: "Assign each {row} to its nearest centre"
flow_mean: Move each centre to its cluster's mean
flow_median: Move each centre to its cluster's median
flow_settled: Settled?
flow_restarts: "{count} runs done?"
flow_best: Keep the best run
flow_polish: Polish the partition
flow_end: Clusters and centroids
"yes": "yes"
"no": "no"
