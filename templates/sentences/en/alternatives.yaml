word:
  hierarchical: hierarchical clustering
  gmm: the Gaussian mixture
  fcm: fuzzy c-means
  bisecting: bisecting k-means
  dbscan: DBSCAN
  spectral: spectral clustering
opening: "The same prepared data was also clustered by {others:one other method|# other methods}
  ({table[alternatives]}, {figure[alternatives]})."
euclidean: "Unlike the main result, {methods} {methods:measures|measure} Euclidean distances."
unweighted: These methods, and all the scores in this comparison, ignore the weights.
about:
  ward: "**Hierarchical clustering** starts with each {row} alone, and by Ward's criterion{cite[ward]} keeps merging the two
    clusters whose union adds least to the sum of squares. A merge is never undone, and the tree was cut
    into {k} clusters."
  average: "**Hierarchical clustering** starts with each {row} alone, and by average linkage{cite[sokal]} keeps merging the two
    clusters whose members are nearest on average. A merge is never undone, and the tree was cut
    into {k} clusters."
  full: "**A Gaussian mixture** takes the data for {k} normal distributions, each with its own weight, mean and
    covariance matrix, so its clusters may be ellipses of any size and direction. The EM algorithm{cite[dempster]}
    estimates in turn each {row}'s probability of belonging to each, and their parameters; the best of
    {settings[starts]} runs took {settings[rounds]:# round|# rounds}."
  diag: "**A Gaussian mixture** takes the data for {k} normal distributions, each with its own weight, mean and
    variances; the {rows} are too few to estimate covariances too. The EM algorithm{cite[dempster]}
    estimates in turn each {row}'s probability of belonging to each, and their parameters; the best of
    {settings[starts]} runs took {settings[rounds]:# round|# rounds}."
  fcm: "**Fuzzy c-means**{cite[bezdek]} gives each {row} a membership in all {k} clusters, which with the exponent m = 2
    is inversely proportional to its squared distance from the centre. It updates in turn the memberships and
    the centres, as means weighted by the squared memberships; the best of {settings[starts]} runs took
    {settings[rounds]:# round|# rounds}."
  bisecting: "**Bisecting k-means**{cite[steinbach]} starts from one cluster, and keeps splitting the one with the largest
    sum of squares in two until there are {k}. Each split is the best of {settings[starts]} runs of k-means, and is
    never revised."
  dbscan: "**DBSCAN**{cite[ester]} joins dense regions, here those with at least {settings[min_samples]:rows} within a
    radius of {settings[eps]:short}, and leaves the rest as noise. It needs no K; the radius was widened from the
    knee of the sorted distances to near neighbours, to where the partition changes least."
  spectral: "**Spectral clustering**{cite[luxburg]} links each {row} to its {settings[neighbors]} nearest neighbours. It cuts
    this graph into {k} parts by the eigenvectors of its Laplacian, so its clusters must be connected, but need not be compact."
alternatives_caption: What each algorithm found.
alternatives_head: [Algorithm, Cluster sizes, Noise, Silhouette, ARI with k-means, ARI with classes, Accuracy]
without_noise: Silhouettes leave out noise.
picture_caption: The clusters of each algorithm.

scored: "{method} (ARI {ari:score})"
same: "{methods} {methods:finds|find} exactly the clusters of k-means."
close: "{methods} {methods:agrees|agree} closely with k-means."
unlike: "{methods} {methods:departs|depart} from the partition of k-means."
moved: "With {method}, {ids} {ids:changes|change} cluster."
agreed: "The result thus does not hinge on the choice among these algorithms."
depends: The grouping therefore depends in part on the algorithm and its settings.
better: "The known classes are matched best by {methods}, with an ARI of {best.ari_with_classes:score} against
  {own.ari_with_classes:score} for k-means."
why_gmm: Unlike k-means, a mixture does not assume that the clusters are round and equally wide.
kmeans_best: "K-means matches the known classes best, with an ARI of {own.ari_with_classes:score} against at most
  {best.ari_with_classes:score}."
no_better: "No other method matches the known classes clearly better than k-means (ARI {own.ari_with_classes:score})."
worse: "{methods} {methods:matches|match} them clearly worse than k-means."
upshot_better: "{methods} {methods:recovers|recover} the known classes better than k-means does."
upshot_unlike: "{methods} {methods:draws|draw} some borders elsewhere."
upshot_alike: "{methods} {methods:finds|find} much the same clusters."

undecided: "Under soft membership each {row} was counted in its likeliest cluster. That membership is below 0.6 for {counts}."
count: "{one.undecided:rows} under {method}"
centres: "{table[centres]} compares the centres."
centres_caption: The centres of each algorithm, in original units.
centres_head: [Cluster, Algorithm]

levels: "Of the levels of bisecting k-means, the one with {best} clusters has the highest silhouette ({table[levels]})."
levels_caption: The silhouette after each split of bisecting k-means.
levels_head: [Clusters, Silhouette]

dendrogram: "{figure[dendrogram]} shows the order of the merges."
gap_here: "The longest stretch without a merge leaves {k} clusters, so the tree supports K = {k}."
gap_elsewhere: "The longest stretch without a merge leaves {tree.widest_gap} clusters, so the tree alone would suggest that
  number rather than {k}."
dendrogram_caption: The dendrogram. Branches have the colours of hierarchical clustering, and markers those of k-means.
branches: Only the last merges are shown, and a branch has the marker of most of its members.
height: Distance at the merge
cut: "Cut into {k} clusters"
