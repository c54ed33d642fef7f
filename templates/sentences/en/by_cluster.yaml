profiles: "{shown} describes these clusters."
profiles_caption: "The clusters at K = {other.k}, with their means in original units."
profiles_head: [Cluster, Character, Size]
some_features: "These are the {shown} features that separate them most."
largest: Only the largest are shown.
classes: "{shown} counts the known classes in them: their purity is {other.agreement.purity:%}, and
  their accuracy {other.agreement.accuracy:%} when each class gets one cluster at most."
classes_caption: "The known classes in each cluster at K = {other.k}."
classes_head: [Cluster]

scores: "In {table[scores]}, each cluster stands for its most common class."
scores_defined: "A class's precision is its share of the {rows} in its clusters, its recall is the share
  of its {rows} that lie in them, and F is the harmonic mean of the two."
b_cubed_defined: "B-cubed needs no such matching: it scores each {row} by its own cluster and class, and
  averages over the {rows}."
scores_caption: The clusters as a classifier of the known classes.
scores_head: [Class, Clusters, Precision, Recall, F, Centroid to class mean]
first: Only the first classes are shown.
macro: Macro average
b_cubed: B-cubed
scores_found: "The macro-averaged F is {study.macro.f:score}, and the B-cubed F {study.b_cubed.f:score}."
offsets: "On average, a centroid lies {study.mean_offset} from the mean of its class, by Euclidean
  distance in original units."
