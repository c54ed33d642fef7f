folder: "The run folder holds the table, every setting and every result. Inside it,
  `kmeans-report verify .` repeats the analysis, and prints the fingerprint {manifest.fingerprint:code}
  if it gets the same results."
checks: "A separate calculation confirmed that each {row} is at its nearest centre, and each centre in
  the middle of its members."
checks_unsettled: "A separate calculation confirmed that each {row} is at its nearest centre."

same_question: "**Will the numbers and the colours be the same on another machine?**"
same_seeded: "Yes. Every random choice follows from the seed {config.seed:plain}, and sums are taken in
  a fixed order. Clusters are numbered by falling size, and each number has a fixed colour."
same_given: "Yes. The starting centres are given, any random choice follows from the seed
  {config.seed:plain}, and sums are taken in a fixed order. Clusters keep the order of their starting
  centres, and each number has a fixed colour."
same_except: Only the comparison with other algorithms may differ.
evidence_question: "**Is there evidence for K = {k} beyond a bend in the elbow plot?**"
code_question: "**Which line of code computed this centroid?**"
code_line: "In {script.path:code} it is line {script.centroid_line:plain}, {line:code}."
code: "In kmeans-report, the function {source.function:code} in {source.file:code}, lines
  {source.first_line:plain}–{source.last_line:plain}."
worked:
  mean: "For example, the mean {worked.feature:name} of cluster {worked.cluster} is ({sum}) /
    {worked.size} = {worked.total:full} / {worked.size} = {worked.value:full}."
  median: "For example, the values of {worked.feature:name} in cluster {worked.cluster} are {values},
    with the median {worked.value:full}."
worked_filled: Gaps enter as they were filled.
worked_unsettled: These are the members at the last update.
