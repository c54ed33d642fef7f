method: "{shown} sets the labels from my own program against this run, on the same prepared features.
  A finished k-means is at a fixed point: each {row} is nearest to the centroid of its own cluster."
labels_caption: My own program against this run
labels_head: [Labels, K, "{Cost}", ARI, "{Rows} placed differently"]
this_run: This run
verdict:
  agrees: "The labels in {path:code} agree with this run: every {row} is in the same cluster, whatever its number."
  higher: "The labels in {path:code} are another local optimum: a fixed point, with a higher {cost} than this run's."
  lower: "The labels in {path:code} are another local optimum, and a better one: a fixed point, with a lower
    {cost} than this run's."
  local_optimum: "The labels in {path:code} are another local optimum: a fixed point, with the same {cost} as this run's."
  other_k: "The labels in {path:code} are a local optimum for K = {own.k}. They are a fixed point, but their {cost}
    cannot be set against that for K = {k}."
  no_fixed_point: "The labels in {path:code} are no fixed point of k-means: another round would move
    {own.misplaced:rows}, beginning with {own.misplaced_ids}."
unprepared: They are one on the features as read, before their preparation.
check: "{path:code} is no finished k-means. Check that your program repeats until no label changes, assigns
  once more after its last update, and uses the run's features and distance."
check_scaling: "{path:code} seems to come from unscaled features. Prepare them as the run does, or set
  `prep.scale: none`."
