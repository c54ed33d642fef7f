settings: "The run used these settings, and the defaults for all others; `config.yaml` has them all."
code: "The loop and the function that computed the centroids, copied from the source that ran."
programs: "kmeans-report wrote this experiment out as {mains:a plain program|plain programs}, {mains:code}.
  {mains:It reads|Each reads} `code/data.csv`, scans K, and runs restarts of its own."
start:
  given: A last run, from the given start, ends in exactly the clusters of this report.
  winner: A last run, from the start that won here, ends in exactly the clusters of this report.
  polished: A last run, from the polished centres, ends in exactly the clusters of this report.
  final: "It ends in exactly the clusters of this report by taking their final centres, since on the way from the
    start a tie or an emptied cluster can be settled in more than one way."
file: "{path:code}:"
own_file: "My own program, {path:code}:"
excerpt: "{source.function:code} in {source.file:code}, lines {source.first_line:plain}–{source.last_line:plain}:"
