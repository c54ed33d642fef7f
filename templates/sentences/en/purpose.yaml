aim: "The aim is to find out which kinds of {row} there are in {file}: how many groups the data
  supports, and what sets each apart."
baseline: "The aim is to describe the {rows} in {file} as one group, the baseline for any division."
compare: "The result is then compared with the known {results.label_column:name}."
probe: Further experiments show how far the clusters depend on the choices made along the way.
