scan: "The {rows} were clustered for each K from 1 to {selection.k_max}."
scan_sample: "A sample of {selection.scan_rows} of the {n:rows} was clustered for each K from 1 to
  {selection.k_max}."
capped: "With only {selection.distinct_rows} distinct {rows}, the range ends there."
elbow: "The elbow in {figure[elbow]} is at K = {elbow}: the {cost} falls by {into} from K = {before} to
  {elbow}, and by {out} from {elbow} to {after}."
last_elbow: "The elbow is at K = {elbow}, the last point in {figure[elbow]}."
no_elbow: "The {cost} in {figure[elbow]} shows no clear elbow."
chance_elbow: "The {cost} in {figure[elbow]} bends, but noise can bend as much, so that is no elbow."
elbow_caption: "The {cost} against K."

criteria: "{figure[k_curves]} gives the other criteria."
measures:
  silhouette: The mean silhouette is highest where the clusters are best separated.
  calinski_harabasz: "The Calinski–Harabasz index{cite[calinski]} is the variance between clusters over
    that within them."
  davies_bouldin: "The Davies–Bouldin index{cite[davies]} is their spread over their distance, so lower is
    better."
  gap: "The gap statistic{cite[tibshirani]} compares the fit with that on uniform noise, and takes the
    smallest K within one standard error of its maximum."
silhouette_sample: "Silhouettes come from a sample of {selection.silhouette_rows:rows}."
gap_sample: "The gap comes from a sample of {selection.gap_rows:rows}."
k_curves_caption: The other criteria against K.
criterion:
  silhouette: the silhouette
  calinski_harabasz: Calinski–Harabasz
  davies_bouldin: Davies–Bouldin
  gap: the gap statistic
picked: "{by} {by:picks|pick} K = {pick}"
picks: "{picks:clauses}."
last_pick: "That is where the range ends, so they may favour a larger K still."
all_pick: "All of them pick K = {pick}."

rule: "The recommendation is the K with the highest combined score:"
factors: "Here $s_K$ is the mean silhouette, and the second factor is the sharpness of the elbow. $d_K$ is
  the distance between the closest two clusters, in standard deviations and at most 5; it drops when one
  more cluster cuts through a group. The last factor discounts what chance gives among $n$ distinct {rows}."
rule_unweighted: "The recommendation is the K with the highest combined score: the mean silhouette times the
  bend, which is the fall of log SSE into K over its fall out of K."
rule_silhouette: Under this distance, the score of each K is its mean silhouette, and the highest is recommended.
refitted: "The leaders, K = {leaders}, were scored again on all {rows}."
lead: "K = {selection.k} scores {score}, and its nearest rival, K = {selection.runner_up}, scores
  {rival_score}."
only: "K = {selection.k} is the only candidate."
passed_over:
  no_bend: "K = {passed} scores higher, but the SSE bends too little there to justify so many clusters."
  grid: "K = {passed} scores higher, but its clusters are mostly combinations of repeated values."
at_edge: "K = {selection.k} ends the range, so a larger K may be better still."
silhouettes: "The mean silhouette is {used.silhouette:score} at K = {used.k} and {best.silhouette:score} at
  K = {best.k}."
outside: "K = {k} itself lies outside the range that was compared."
better_scan: "From other starts, this comparison reached a lower {cost} at K = {k} ({used.sse:full}) than
  the final fit did ({results.inertia:full})."

origin:
  data: "K = {asked} was chosen from the data"
  author: "K = {asked} was set by the author"
  classes: "K = {asked}, the number of known classes, was set by the author"
confidence: {high: high, medium: medium, low: low}
why:
  chosen: "{origin}, with {confidence} confidence."
  agrees: "{origin}, and the data supports it with {confidence} confidence."
  differs: "{origin}; the data favours K = {selection.k}, with {confidence} confidence."
  beyond: "{origin}, beyond the range that was compared; up to {selection.k_max}, K = {selection.k} scores best."
  tie: "{origin}; it ties with K = {others} for the best score."
  noise: "{origin}, but no K fits the data clearly better than it fits noise."
  noise_one: "{origin}, and no larger K fits the data clearly better than it fits noise."
  few: "{origin}; the {rows} are too few to confirm any K."
  misfit: "{origin}, but the criteria assume compact clusters and are no guide to these shapes."
  unscanned: "{origin}; there are too few distinct {rows} to compare values of K."

nesting:
  one: "The clusters nest: {coarse} groups, one of which divides into {parts}."
  each: "The clusters nest: {coarse} groups, each of which divides into {parts}."
  some: "The clusters nest: {coarse} groups, {divided} of which divide to make {fine} in all."
nested: "{table[nested]} shows how the smaller clusters nest in the larger."
nested_caption: "The centres at K = {coarse} and at K = {fine}."
nested_head: [K, Cluster, "{Rows}"]
nested_features: These features differ most between the parts.
nested_strays: "{nesting.regrouped:rows} {nesting.regrouped:changes|change} groups between the two."
overlap: "The known classes {pair.first:name} and {pair.second:name} overlap, and criteria that look for
  gaps tend to count such classes as one."

evidence:
  all: "Yes: every other criterion picks it."
  most: "Yes: of the {asked:# other criterion|# other criteria}, {backing} {backing:picks|pick} it."
  some: "In part: of the {asked} other criteria, {backing} {backing:picks|pick} it."
  none: "No: none of the other criteria picks it."
  score: "Only the combined score: none of the other criteria picks it alone."
  untried: "Not from the criteria, which were compared for K = {selection.k_min} to {selection.k_max} only."
  misfit: None that can be trusted, since k-means does not fit the shapes in this data.
  few: Nothing conclusive.
  noise: "No: without structure, the criteria only rank arbitrary divisions."
  noise_one: "Yes: no structure was found, which is what a single cluster expresses."
  unscanned: No.
