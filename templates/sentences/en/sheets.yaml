# The words of report.xlsx. A sheet's name has 31 characters at most.
names:
  summary: Summary
  clusters: Clusters
  profiles: Profiles
  centroids: Centroids
  medians: Medians
  categories: Categories
  composition: Weighting
  choice: Choice of K
  restarts: Restarts
  confusion: Confusion
  rows: Rows
heads:
  key: Measure
  value: Value
  cluster: Cluster
  name: Name
  size: Size
  share: Share
  weighted_share: Weighted share
  weight: All shares and means are weighted by
  total_weight: Total weight
  effective_rows: Effective sample size
  distance: Distance to centroid
  category: Category
  k: K
  inertia: "{Cost}"
  sse: "{Cost}"
  silhouette: Silhouette
  calinski_harabasz: Calinski–Harabasz
  davies_bouldin: Davies–Bouldin
  gap: Gap statistic
  gap_se: Standard error of the gap
  second_difference: Second difference
  bend: Bend
  score: Combined score
  rows_in: "{Rows} read"
  rows_clustered: "{Rows} clustered"
  converged: Converged
  seed: Seed
  accuracy: Accuracy
  purity: Purity
  ari: ARI
  nmi: NMI
  restart: Restart
  n_iter: Rounds
  refills: Empty clusters refilled
overall: All
cluster_named: "{cluster}: {name}"
share_of: "Share of {name:label}"
cut_mark: " … [cut here; whole in clustered_result.csv]"
cut: "report.xlsx cuts {count:# cell|# cells} at Excel's limit of 32,767 characters, first {place}. clustered_result.csv holds the whole text."
