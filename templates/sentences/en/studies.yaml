word:
  random: random
  spread: spread
  kmeans++: k-means++
  same_centers: same centres
  same_positions: same positions in the table
  raw: no scaling
  minmax: min-max scaling
  zscore: z-scores
  pca: PCA
  whitened: whitened PCA
  gaussians: three Gaussians
  half_rings: two half rings

k: "The {rows} were also clustered with K = {others} ({table[k]})."
k_searched: "The main result is one run from a given start, so K = {k} was searched again with restarts, as
  the others were, and the silhouettes are compared on that footing."
k_unlike: These had restarts, while the main result is one run from a given start, so their scores cannot be compared with it.
k_sample: "The silhouettes come from a sample of {results.silhouette_rows:rows}."
k_caption: The result for each K.
k_head: [K, Cluster sizes, "{Cost}", Silhouette, ARI with classes]
other_silhouettes: "{figure[other_silhouettes]} shows the silhouette of each {row} under each K."
other_silhouettes_caption: Silhouette plots for each K. A cluster keeps its colour.
k_own_start: "{k}, given start"
k_figure: "{shown} sets K = {other.k} beside the main result."
other_k_caption: "K = {k} beside K = {other.k}. A cluster keeps its colour, but each K has its own numbers."
other_k_axes_caption: "K = {k} beside K = {other.k}, on {config.report.axes:name}. A cluster keeps its colour,
  but each K has its own numbers."
k_split: "cluster {whole} splits into the new clusters {parts}"
k_splits: "From K = {few.k} to K = {many.k}, {parts:clauses}."
k_many_splits: "From K = {few.k} to K = {many.k}, {parts:#|#} clusters split."
k_clean: No other border moves.
k_regrouped: "Besides that, {other.rows_regrouped:rows} {other.rows_regrouped:changes|change} sides."
k_silhouette:
  first: "The silhouette favours K = {few.k} ({few.silhouette:score} against {many.silhouette:score})."
  second: "The silhouette favours K = {many.k} ({many.silhouette:score} against {few.silhouette:score})."
  neither: The silhouettes are all but equal, and favour neither.

starts: "Three kinds of start were each tried in {studies.starts.runs} single runs ({table[starts]}): random
  {rows}, {rows} spread at equal steps through the table, and k-means++{cite[arthur]}."
starts_caption: "The {cost} and the rounds of single runs, by start."
starts_head: [Start, Best, Mean, Worst, Within 0.1% of the lowest, Mean rounds]
starts_easy: "The start made no real difference to the {cost}: all {runs} runs ended within 0.1% of the lowest."
starts_matter: "Of the {runs} runs, {poorer} ended in a poorer local optimum, which is what restarts guard against."
starts_level: "No kind of start was clearly better in its mean {cost}."
starts_worse: "The mean {cost} was clearly higher from {worse} starts."
starts_slower: "Runs from {slower} starts took clearly more rounds."

row_order: "The {rows} were clustered in their original order and in {count} shuffled ones, in two single runs
  each: from the same centres, and from whichever {rows} stood at the same positions ({table[row_order]})."
row_order_caption: Single runs over all the orders.
row_order_head: [Start, "{Cost}", Rounds]
order_centers_same: From the same centres, every order gave the same clusters in the same number of rounds.
order_centers_differ: Even from the same centres the runs differed, since order decides ties and rounding.
order_positions:
  original: From the same positions, every shuffled order reached a better optimum than the original one.
  optimum: "From the same positions, {poorer} of the {orders} orders ended in a poorer local optimum."
  partition: "From the same positions, the clusters varied, but the {cost} by no more than 0.1%."
  rounds: From the same positions, only the number of rounds varied.
  nothing: From the same positions, neither the clusters nor the number of rounds changed.
order_through_start: Order thus matters only through the choice of the starting centres.

preprocessing: "The {rows} were clustered again under {study.variants:#|#} preparations ({table[preprocessing]})."
preprocessing_pca: "PCA was applied to the z-scores and kept {study.components:# component|# components}."
preprocessing_logs: All keep the logarithms of the main result.
preprocessing_caption: Agreement of the clusters under each preparation with the main result.
preprocessing_head: [Preparation, ARI with the main result, ARI with classes]
preprocessing_effect:
  none: Each gives the very clusters of the main result, so the choice does not matter here.
  slight: "Each gives much the same clusters as the main result (ARI {lowest:score} or more)."
  large: "The choice matters: with {unlike}, the clusters differ noticeably from the main result."
  unclear: "With {unlike}, the clusters differ noticeably from the main result. So they do when the search is
    merely repeated, and the preparation need not be the cause."
preprocessing_classes: "The known classes are matched best with {best}."

stability: "The {rows} were resampled with replacement {studies.stability.resamples} times and clustered again.
  The Jaccard index{cite[hennig]} says how well each cluster is found again, from 0 to 1; a mean of 0.75
  counts as stable ({figure[stability]})."
stability_caption: Mean Jaccard index of each cluster over the resamples.
stability_all: "Every cluster is stable: the lowest mean is {lowest:score}."
stability_of:
  stable: "{some:Cluster|Clusters} {some} {some:is|are} stable."
  doubtful: "{some:Cluster|Clusters} {some} {some:is|are} found again, but with shifting members."
  dissolved: "{some:Cluster|Clusters} {some} {some:dissolves|dissolve}."
stability_counts: "Of the {k} clusters, {parts}."
stability_count:
  stable: "{some:# is|# are} stable"
  doubtful: "{some:# has|# have} shifting members"
  dissolved: "{some:# dissolves|# dissolve}"
stability_not_proof: Stability does not make a cluster real, since k-means can make the same arbitrary cut every time.

synthetic: "To see where the method fails, it was run on two generated data sets whose classes are known:
  three Gaussian clouds, and two concentric half rings with radii 1 and 2 and noise 0.05
  ({figure[synthetic]}, {table[synthetic]})."
synthetic_picture_caption: The true classes of the generated data beside the clusters found.
synthetic_caption: K-means on generated data.
synthetic_head: [Data, Points, K, Purity, ARI, Silhouette of clusters, Silhouette of classes]
gaussians_found: "K-means recovers the Gaussians (purity {blobs.purity:%}), which are round and apart, as
  it assumes."
gaussians_missed: "Even on the Gaussians, k-means reaches a purity of only {blobs.purity:%}."
rings_found: "It recovers the half rings too (purity {rings.purity:%})."
rings_missed: "It fails on the half rings (purity {rings.purity:%}): the boundary between two centres is a
  straight line, which cannot separate one ring from the other."
rings_noticed: "The silhouette notices: it rates these clusters ({rings.silhouette:score}) below the true
  rings ({rings.true_silhouette:score})."
rings_unnoticed: "The silhouette, at {rings.silhouette:score}, does not reveal the failure."
rings_preferred: "It rates the wrong clusters above the true rings ({rings.true_silhouette:score}), because
  it favours compact groups just as k-means does."

trace: "{table[trace]} follows the iteration from its starting centres. Each round assigns the {rows} and
  then moves the centres; in the first round, every {row} counts as moved."
trace_drawn: "{figure[trace]} shows the assignments."
trace_start: Start
trace_caption: The centres after each round, in original units.
trace_head: [Round, "{Rows} moved", "{Cost}", Cluster]
trace_some_rounds: The first rounds and the last are shown.
trace_some_features: "Only the first {shown} features are shown."
trace_some_clusters: "Only the first {clusters} clusters are shown."
trace_picture_caption: Each round's assignment, and the centres from which it was made.
trace_fall: "The {cost} falls from {first.sse:full} after round 1 to {last.sse:full} after round
  {last.round}."
trace_settled: "In round {last.round} no {row} changes cluster, so the centres stay where they are and the
  iteration ends."
trace_moving: "In round {last.round}, the last, {last.moved:rows} still moved."
trace_polished: "Polishing afterwards gave the final {results.inertia:full}."

sampled: "The {studies:study|studies} of {studies} {studies:uses|use} a sample of {size} of the {n:rows}."
subjects: {starts: starting centres, row_order: order, preprocessing: scaling, stability: stability}
