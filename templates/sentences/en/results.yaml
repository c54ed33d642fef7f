sizes: "{table[sizes]} lists the {k:cluster|clusters}."
sizes_caption: "Size and fit of {k:the|each} cluster."
sizes_head: [Cluster, Name, "{Rows}", Share, "{Cost}", Silhouette]
fit: "The {cost_in_full} is {results.inertia:full}."
fit_explained: "Their {cost_in_full} is {results.inertia:full}, so they account for {share:%} of the
  variance on the scale that was clustered."

plane:
  line: "{figure[scatter]} shows the {rows} along their only feature."
  features: "{figure[scatter]} shows the {rows} on their two features."
  component: "{figure[scatter]} shows the {rows} on the first principal component, which holds
    {share:0%} of the variance."
  components: "{figure[scatter]} shows the {rows} on the first two principal components, which hold
    {share:0%} of the variance."
plane_partial: Clusters that overlap in this view may be apart in the dimensions that it leaves out.
axes: "{figure[scatter_axes]} shows them by {config.report.axes:name}."
scatter_caption: "The {rows} and {k:their centroid|the centroids of their clusters}."
scatter_axes_caption: "The {rows} by {config.report.axes:name}."
beside_classes: The second panel shows the known classes.
silhouette:
  ungraded: "The mean silhouette is {results.silhouette:score} ({figure[silhouette]})."
  strong_structure: "The mean silhouette is {results.silhouette:score} ({figure[silhouette]}); above
    0.5, clusters count as compact."
  moderate_structure: "The mean silhouette is {results.silhouette:score} ({figure[silhouette]}); from
    0.25 to 0.5, clusters count as moderately compact."
  weak_structure: "The mean silhouette is {results.silhouette:score} ({figure[silhouette]}); below
    0.25, clusters count as loose."
extremes: "It is highest in {best:cluster|clusters} {best}, and lowest in
  {worst:cluster|clusters} {worst}."
negative: "A negative mean says that {rows} tend to lie closer to another cluster than to their own."
silhouette_caption: "The silhouette of each {row}, by cluster."
heat_map_caption: Cluster means, in standard deviations from the overall mean.
boxes_caption: Box plots by cluster.
restarts_caption: "The {cost} at the end of each restart."

means_are_centroids: "The means of the features are the {k:centroid|centroids} in original units."
centroids_median: "The {k:centroid|centroids} in {table[centroids]} {k:holds|hold} the members' medians."
centroids_unsettled: "The centroids in {table[centroids]} date from the last update, after which
  some {rows} changed cluster once more."
centroids_caption: "{k:The centroid|Centroids} in original units."
centroids_head: [Feature, All]

best_run: The best restart
only_run: The iteration
ending:
  converged: "{run} converged after {rounds:# round|# rounds}."
  tolerated: "{run} converged, within its tolerance, after {rounds:# round|# rounds}."
  stopped: "{run} was stopped after {rounds:# round|# rounds}, before it had converged."
fall:
  from_start: "Its {cost} fell by {share:%}, from {first} at the starting centres to {last} ({figure[convergence]})."
  from_round_1: "Its {cost} fell from {first} after the first round to {last} ({figure[convergence]})."
  none: "Its {cost} was {last} throughout ({figure[convergence]})."
last_assignment: "Assigning the {rows} once more brought it to {search.best}."
convergence_caption: "The {cost} after each round."
restarts:
  same: "All {starts} restarts ended at this same {cost}."
  near: "All {starts} restarts ended within 0.1% of this {cost}."
  spread: "Of the {starts} restarts, {near} ended within 0.1% of this {cost}, and the worst at
    {search.worst}."
polish_gain: "Polishing then lowered it by {gain:%}, to the final {results.inertia:full}."
polish_none: Polishing found nothing better.

confusion: "{figure[confusion]} sets the {k:cluster|clusters} against the
  {agreement.classes:# known class|# known classes}."
unlabelled: "Only the {agreement.rows:rows} whose class is known are counted."
scores: "When each class is matched to one cluster in the best way, the accuracy is
  {agreement.accuracy:%} ({agreement.correct} of {agreement.rows}). Purity is {agreement.purity:%},
  the ARI {agreement.ari:score} and the normalised mutual information {agreement.nmi:score}."
classes_perfect: The clusters reproduce the classes exactly.
classes_baseline: With one cluster, the accuracy is just the share of the largest class.
classes_exact: "{exact:The class|The classes} {exact} {exact:has a cluster|each have a cluster} to
  {exact:itself|themselves}."
astray: "Misplaced are {groups:clauses}."
astray_most: "Among the misplaced are {groups:clauses}."
astray_group: "{count} {name} in cluster {cluster}"
astray_named: "{count} {name} in cluster {cluster} ({ids})"
confusion_caption: "The number of {rows} of each known class in each cluster."
