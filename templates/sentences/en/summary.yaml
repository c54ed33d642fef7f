divided: "K-means divides the {n:rows} into {k} clusters by {by}."
one_cluster: "With K = 1, all {n:rows} form a single cluster, described by {by}."
by_named: "{features}"
by_counted: "{features:# feature|# features}"
largest: "The {shown} largest are:"
cluster: "**Cluster {profile.cluster}: {name}**, {profile.size:rows} ({share:0%})."
all_of_class: "{count:It is|All are} {label:name}."
of_class: "Of these, {count} are {label:name}."
members: "{ids:It is|They are} {ids}."
examples: "Typical of it {ids:is|are} {ids}."
profile: "{figure[profile]} shows what sets each cluster apart."
profile_caption: "What sets each group of {rows} apart."
classes: "The clusters match the known classes for {agreement.correct} of the {agreement.rows:rows}
  ({agreement.accuracy:%})."
evidence_yes: "Yes: {backing} of the {criteria:# other criterion|# other criteria} {backing:picks|pick} it."
evidence_some: "In part: {backing} of the {criteria} other criteria {backing:picks|pick} it."
evidence_none: "Not from the other criteria: none of them picks it."
evidence_score: "K = {k} is a compromise, with the highest combined score."
evidence_untried: "Not from the criteria, which were compared for K = {selection.k_min} to
  {selection.k_max} only."
evidence_all: "Yes: every other criterion picks it."
evidence_misfit: None that can be trusted, since k-means does not fit the shapes in this data.
evidence_few: Nothing conclusive.
evidence_noise: "No. The gap statistic finds no more structure here than in uniform noise, so the
  other criteria only rank arbitrary divisions."
evidence_one: "Yes. The gap statistic finds no more structure here than in uniform noise, and that is
  what a single cluster expresses."
evidence_unscanned: No.
evidence_classes: "K = {k} also equals the number of known classes."
