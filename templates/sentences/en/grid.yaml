setting:
  k: K
  seed: seed
  data.features: features
  data.exclude: columns left out
  data.categorical: categories
  data.missing: missing codes
  data.keep_rows: keeping all records
  prep.max_missing: limit of gaps
  prep.impute: gap filling
  prep.log: logarithms
  prep.outliers: outlier treatment
  prep.outlier_z: outlier limit
  prep.scale: scaling
  prep.pca: PCA
  prep.whiten: whitening
  select_k.min: smallest K
  select_k.max: largest K
  select_k.gap_references: reference sets
  select_k.gap_reference: reference box
  select_k.sample: sample
  restarts.count: restarts
  restarts.start: start
  restarts.distance: distance
  restarts.max_iter: round limit
  restarts.tol: tolerance
  restarts.empty: empty-cluster rule
  restarts.polish: polish
value:
  auto: automatic
  none: none
  all: all
  "true": "yes"
  "false": "no"
  unscaled: no scaling
  zscore: z-scores
  minmax: min-max
  robust: robust scaling
  median: median
  mean: mean
  linear: interpolated
  nearest: nearest value
  drop: dropped
  flag: kept
  clip: clipped
  impute: replaced
  kmeans++: k-means++
  random: random
  spread: spread
  farthest: farthest
  partition: random partition
  uniform: uniform
  sqeuclidean: Euclidean
  cityblock: Manhattan
  cosine: cosine
  correlation: correlation
  singleton: refilled
  error: error
  pca: principal axes
  box: feature axes
named:
  k: "K = {value}"
  seed: "seed {value}"
  prep.scale: "{value}"
  restarts.distance: "{value} distance"
  restarts.start: "{value}"
  listed: "from {value}"
named_fully: "{setting}: {value}"
run: "Run {number}"
numbered: "({number}) {text}"
cost: cost
left_out: Not clustered

varied: "{table[grid]} compares {runs} runs that differ in their {varied}."
unvaried: "{table[grid]} shows a further run."
fixed: "Held fixed: {fixed}."
single: Each is a single run, without restarts.
restarted: "Each keeps the best of {count} restarts."
some_restarted: "{restarted:Run|Runs} {restarted} {restarted:keeps|keep} the best of several restarts."
polished: "Each result was then polished, which can make up for a poor start."
some_polished: "{polished:Run|Runs} {polished} {polished:was|were} then polished."
scales: Costs and silhouettes can be compared only under the same preparation and distance.
medians: Under the Manhattan distance, a centre is its members' median and the cost is the sum of distances.
grid_caption: The result of each run.
grid_head: [Run, Cluster sizes, Rounds, Silhouette, ARI with classes]

effect:
  none: "The choice of {setting} makes no difference to the clusters."
  slight: "The choice of {setting} changes the clusters only slightly (ARI {most.ari:score} or more)."
  large: "The choice of {setting} changes the clusters, most of all between runs {most.runs[0]} and {most.runs[1]} (ARI {most.ari:score})."
same_at: "At K = {ks} it leaves them exactly the same."
same_in: "In {same} of the {cases} cases it leaves them exactly the same."
level: "The runs end within 0.1% of the same {cost}."
level_each: "Runs with the same K, preparation and distance end within 0.1% of the same {cost}."
spread: "The {cost} is lowest in {leaders:run|runs} {leaders}: {best.sse}, or {saved:%} below the
  {worst.sse} of run {worst.number}."
spread_where: "With {where}, the {cost} is lowest in {leaders:run|runs} {leaders}: {best.sse}, or
  {saved:%} below the {worst.sse} of run {worst.number}."
many_uneven: "In {uneven} of {cases} cases, runs with the same K, preparation and distance end more
  than 0.1% apart. The widest gap is the following."
local_optima: These runs all converged, so the poorer ones are local optima that their starts led into.
cut_short: "{cut:Run|Runs} {cut} stopped before converging, and might have fallen further."
best_k: "Of the K tried, the silhouette is highest at K = {best.k} ({best.silhouette:score}, run {best.number})."
k_in: "K = {best.k} ({runs:run|runs} {runs})"
one_k: "Under every preparation and distance, the silhouette is highest at {picks}."
many_k: "Which K has the highest silhouette depends on the preparation or distance: {picks}."
classes_same: "All runs match the known classes equally well (ARI {high:score})."
classes_level: "All runs match the known classes about equally well (ARI {low:score} to {high:score})."
classes_best: "The known classes are matched best in {best:run|runs} {best} (ARI {high:score}, against
  {low:score} at worst)."
upshot:
  large: "In the runs side by side, the clusters depended on the {large}."
  small: "In the runs side by side, the clusters depended little or not at all on the {small}."
  both: "In the runs side by side, the clusters depended on the {large}, but little or not at all on the {small}."
upshot_k: "Of the K compared, K = {best} gave the highest silhouette."

panels: "{shown} {shown:shows|show} the clusters of each run, all on the axes of the main result and in its colours."
panels_caption: The clusters of each run.
grid_silhouettes: "{figure[grid_silhouettes]} sets their silhouettes against K."
grid_silhouettes_caption: The mean silhouette at each K.
curves: "{shown} {shown:follows|follow} the {cost} from round 0, before any update."
best_curves: "{shown} {shown:follows|follow} the {cost} of each run's best restart, before any polish,
  from round 0."
measured: "Here it is measured after each {row} has gone to the nearest of the moved centres."
curves_caption: "The {cost} of each run, round by round."
falls: "{table[falls]} gives its fall."
falls_caption: "The {cost} at the start, and the share by which it has fallen after some rounds."
falls_head: [Run, At the start, At the end]
after: "After {rounds}"
