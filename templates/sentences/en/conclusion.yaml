one_cluster: "Taken as one cluster, the {n:rows} give the {cost} {results.inertia:full}, the baseline
  against which any division is measured."
few: "The {k} clusters describe these {n:rows}, which are too few to show whether the groups are real."
grave:
  wrong_model: "K-means does not suit this data: its {k} clusters cut up the groups that the {rows}
    really form."
  no_structure: "The {k} clusters are one convenient division of the {rows}, and not natural groups."
  not_converged: "The run stopped before converging, so its {k} clusters are provisional."
apart: "The {rows} form {k} distinct groups."
divided: "The {rows} can be described as {k} groups."
feature: "These differ most in {features}, where the grouping accounts for {share:0%} of the variance."
classes: "Without seeing the known classes, k-means recovers them for {agreement.accuracy:%} of the {rows}."
overlap: "The classes {pair.first:name} and {pair.second:name} overlap in these features."
