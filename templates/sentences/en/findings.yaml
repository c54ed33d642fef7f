# A finding's headline and detail are statements, fit for the report. Its advice is for the author.
# A case that extends a code, such as wrong_model_paved, replaces the code's sentence where it applies.
item: "**{finding.headline}.** {finding.detail}"
callout: "**{finding.headline}.** {finding.detail}"
line: "{finding.headline}. {finding.advice}"

headline:
  wrong_model: K-means is the wrong model for the shapes in this data
  no_structure: The data shows no more cluster structure than noise
  no_structure_few: "There are too few {rows} to tell clusters from chance"
  not_converged: The run stopped before it converged
  strong_structure: The silhouette is high
  moderate_structure: The silhouette is moderate
  weak_structure: The silhouette is low
  misleading_silhouette: The silhouette is no proof of real groups here
  k_differs: "The evidence favours K = {selection.k} over K = {k}"
  classes_differ: "The recommended K is {selection.k}, but there are {classes} known classes"
  criteria_disagree: The criteria disagree about K
  unclear_elbow: "The {cost} shows no clear elbow"
  k_at_edge: "The best K, {selection.k}, is the largest that was tried"
  k_range_capped: "K could only be tried up to {selection.k_max}"
  dominant_feature: "The feature {found.feature:name} dominates the distance"
  long_tail: "The {found.features:feature|features} {found.features:name} {found.features:has a long tail|have long tails}"
  code_feature: "The {found.features:feature|features} {found.features:name} {found.features:looks like a code|look like codes}"
  many_features: "The distances add up {found.features} features"
  rows_changed: "Preparation dropped or altered {found.share:%} of the {rows}"
  unstable_restarts: "Only {found.count} of {starts} restarts came within 0.1% of the best one"
  unstable_clusters: "{found.clusters:Cluster|Clusters} {found.clusters} {found.clusters:is|are} not stable under resampling"
  unstable_clusters_many: "{found.clusters:#|#} of the {k} clusters are not stable under resampling"
  tiny_clusters: "{found.clusters:Cluster|Clusters} {found.clusters} {found.clusters:is|are} very small"
  tiny_clusters_many: "{found.clusters:#|#} of the {k} clusters are very small"
  empty_refilled: An empty cluster had to be refilled
  empty_dropped: "{search.dropped_clusters:An empty cluster was|# empty clusters were} dropped"

detail:
  wrong_model: "Linked to their nearest neighbours, the {rows} form {found.groups} large groups. The clusters
    cut {found.cut:%} of the {rows} off from their group and put {found.mixed:%} among another, as happens
    when groups are curved, elongated or nested."
  wrong_model_paved: "Linked to their nearest neighbours, the {rows} form {found.groups} large groups, which
    k-means does not find at K = {found.groups}. The {k} clusters chop them into pieces, and cut
    {found.cut:%} of the {rows} off from their group."
  no_structure: "K-means divides the {rows} no better than it does once each column is shuffled by itself,
    and no single feature falls into groups. Any clusters are a division of convenience."
  no_structure_one_column: "Beyond the steps in which it is recorded, the only feature shows no clear gap, so
    any clusters are bands of one range."
  no_structure_by_gap: "By the gap statistic, no K from {selection.k_min} to {selection.k_max} beats a single
    cluster by a clear margin. Any clusters are a division of convenience."
  no_structure_few: "So few random points often fall into apparent groups: {n:rows} can neither confirm
    clusters nor rule them out."
  not_converged: "{Rows} were still changing cluster at the limit of {config.restarts.max_iter:# round|# rounds},
    so a centroid need not be the centre of its present members."
  strong_structure: "Its mean is {results.silhouette:score}: on average, {rows} lie much closer to their own
    cluster than to the next."
  moderate_structure: "Its mean is {results.silhouette:score}: the clusters differ, but many {rows} lie near a border."
  weak_structure: "Its mean is {results.silhouette:score}: on average, {rows} lie little closer to their own
    cluster than to the next."
  misleading_silhouette: "Its mean is {results.silhouette:score}, but it rewards compact clusters whether or not
    they are real groups."
  k_differs: The recommendation rests on the features alone, and knows nothing of what the clusters are for.
  classes_differ: A class may consist of subgroups, or have a shape that takes several centres to cover.
  classes_differ_fewer: "The criteria reward the widest gaps, so they can merge classes that lie closer to
    each other than to the rest."
  classes_differ_overlap: "The classes {pair.first:name} and {pair.second:name} overlap, and criteria that look
    for gaps tend to count such classes as one."
  criteria_disagree: "They pick K = {picks}, and only {backing} of the {answers} {backing:backs|back} the
    recommended K = {selection.k}."
  criteria_disagree_all: "They pick K = {picks}, and none backs the recommended K = {selection.k}."
  unclear_elbow: "No K from {selection.k_min} to {selection.k_max} turns a steep fall into a slow one."
  k_at_edge: A larger K might score better still.
  k_range_capped: "The {rows} take only {selection.distinct_rows:# distinct set|# distinct sets} of values."
  dominant_feature: "It carries {found.share:%} of the variance that was clustered, so the others have less say."
  long_tail: "A few very large values pull the centroids towards them and squeeze the other {rows} together."
  code_feature: If the numbers stand for categories, their differences mean nothing, yet they count as distance.
  many_features: "Distances grow more alike as features are added. Here
    {found.components:# principal component holds|# principal components hold} 85% of the variance."
  rows_changed: "That is {found.count} of {results.rows_in}, enough for the treatment of gaps and outliers to
    shape the clusters."
  unstable_restarts: "Their {cost} ranged from {search.best} to {search.worst}, so there are several local optima."
  unstable_clusters: "When the {rows} are resampled and clustered again, {found.clusters:its|their} members are
    often grouped differently."
  tiny_clusters: "With {members:rows}{found.clusters:| in all}, {found.clusters:it|they} may stand for rare cases or
    for outliers, and {found.clusters:its profile is|their profiles are} uncertain."
  empty_refilled: "A centre was left without members and was given the {row} farthest from its own centre,
    a sign of a poor start or of too large a K."
  empty_dropped: "A centre that lost all its members was removed, which left {k:# cluster|# clusters}."

advice:
  wrong_model: "Do not read these clusters as natural groups. Set `studies.alternatives: true` to see what
    DBSCAN and spectral clustering find."
  wrong_model_tried: "Do not read these clusters as natural groups. Use a method that follows density or
    connectivity, such as DBSCAN or spectral clustering."
  no_structure: If you expect groups, look for features that express them (`data.features`).
  no_structure_few: "Present the clusters as a description of these {rows}; a wider claim needs more of them."
  not_converged: Raise `restarts.max_iter`, unless you meant the run to stop early.
  strong_structure: Check that the profiles make sense for the subject.
  moderate_structure: "Be careful with decisions about single {rows} far from their centroid (`dist2centroid`)."
  weak_structure: Fewer, more relevant features (`data.features`) may separate the clusters better.
  misleading_silhouette: Do not argue from the silhouette.
  k_differs: "Give your reason for K = {k} in `report.notes`, or compare the two with `studies.k: [{selection.k}]`."
  k_differs_compared: "Give your reason for keeping K = {k} in `report.notes`."
  k_differs_start: "The given start fixes K. To follow the evidence, remove `restarts.start` and set `k: auto`."
  classes_differ: "Use `k: {classes}` to recover the known classes, and `k: {selection.k}` to describe the groups
    that the features show."
  classes_differ_followed: "Matching the classes is a reason for K = {k} that you can give."
  criteria_disagree: Compare the candidates with `studies.k`, and keep the one that is easiest to explain.
  unclear_elbow: Argue for K from the other criteria and from what the clusters are for.
  k_at_edge: Raise `select_k.max` and run again.
  k_range_capped: "If you expect more clusters, add {rows}, or features that tell them apart."
  dominant_feature: "Unless you intend that weight, set `prep.scale: zscore`."
  dominant_feature_scaled: Unless you intend that weight, put it in `data.exclude` and compare the two runs.
  long_tail: "List {found.features:it|them} in `prep.log` and compare the two runs."
  code_feature: "If so, move {found.features:it|them} to `data.categorical` or `data.exclude`."
  many_features: "PCA may help: set `prep.pca: 0.85` and compare the two runs."
  rows_changed: Read `data_quality.log`, then try another `prep.impute` or `prep.outliers` and compare the two runs.
  unstable_restarts: "Raise `restarts.count` or set `restarts.polish: true`."
  unstable_restarts_polished: Run with another `seed`; if the clusters differ, raise `restarts.count`.
  unstable_clusters: "Draw no conclusion from {found.clusters:it|them} alone, and try another `k`."
  tiny_clusters: "Look {found.clusters:its|their} members up in `clustered_result.csv`, and correct any errors."
  empty_refilled: Check the smallest clusters, and try another `restarts.start` or a smaller `k`.
  empty_dropped: "Set `restarts.empty: singleton` to keep the number of clusters, or try another start."
